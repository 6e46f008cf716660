#include <algorithm>
#include <functional>

#include "maximin/internal/engine/declarations.hpp"

namespace maximin::combat::engine {
namespace {

/// 702.14c.
bool walks_on_land(const Reader& reader, Id attacker) {
  const State& state = reader.state();
  const Side side = state.defending();
  bool walks = false;
  reader.each_ability(attacker, Keyword::landwalk, [&](const Ability& ability) {
    walks =
        walks || std::ranges::count(reader.setup().unlisted_lands[static_cast<std::size_t>(side)], ability.quality) > 0;
    for (Id id = 2; id < state.size() && !walks; ++id) {
      if (!state[id].in_play() || state[id].controller != side || !state[id].view.is(Type::land)) continue;
      const std::vector<std::string> types = reader.as_creature(id).types;
      const auto has = [&](std::string_view word) { return std::ranges::count(types, word) > 0; };
      const std::string_view quality = ability.quality;
      const std::size_t space = quality.find(' ');
      walks = quality == "nonbasic" ? !has("basic") : has(quality.substr(0, space)) && has(quality.substr(space + 1));
    }
  });
  return walks;
}

/// Whether one of the attacker's abilities keeps this blocker off it.
bool evades(const Reader& reader, Id attacker, Id blocker) {
  using enum Keyword;
  const View& a = reader.state()[attacker].view;
  const View& b = reader.state()[blocker].view;
  const auto any = [&](Keyword keyword, const auto& test) {
    bool found = false;
    reader.each_ability(attacker, keyword, [&](const Ability& ability) { found = found || test(ability); });
    return found;
  };
  const auto blocker_is = [&](const Ability& ability) { return reader.has_quality(blocker, ability.quality); };
  return a.has(cant_be_blocked) || (a.has(flying) && !b.has(flying) && !b.has(reach)) ||
         a.has(shadow) != b.has(shadow) || (a.has(horsemanship) && !b.has(horsemanship)) ||
         (a.has(skulk) && b.power > a.power) || walks_on_land(reader, attacker) ||
         any(cant_be_blocked_by_power_at_most, [&](const Ability& own) { return b.power <= own.number; }) ||
         any(cant_be_blocked_by_power_at_least, [&](const Ability& own) { return b.power >= own.number; }) ||
         (a.has(fear) && !b.is(Type::artifact) && !share_a_color(reader.colors(blocker), Colors::black)) ||
         (a.has(intimidate) && !b.is(Type::artifact) &&
          !share_a_color(reader.colors(attacker), reader.colors(blocker))) ||
         any(cant_be_blocked_by, blocker_is) || any(cant_be_blocked_except_by, std::not_fn(blocker_is)) ||
         reader.is_protected(attacker, blocker) ||
         reader.rules_about(attacker, Rule::Kind::cant_be_blocked_by, blocker) > 0;
}

/// The restrictions of 509.1b that concern one pair.
bool rules_allow(const Reader& reader, Id blocker, Id attacker) {
  const State& state = reader.state();
  const View& b = state[blocker].view;
  bool too_strong = false;
  reader.each_ability(blocker, Keyword::cant_block_power_at_least, [&](const Ability& ability) {
    too_strong = too_strong || state[attacker].view.power >= ability.number;
  });
  return !too_strong && !b.has(Keyword::cant_block) && !b.has(Keyword::decayed) &&
         (!b.has(Keyword::can_block_only_fliers) || state[attacker].view.has(Keyword::flying)) &&
         reader.rules_about(blocker, Rule::Kind::cant_block, attacker) == 0 && !evades(reader, attacker, blocker);
}

}  // namespace

bool may_block(const Reader& reader, Id blocker, Id attacker) {
  const State& state = reader.state();
  const std::optional<std::vector<int>>& listed = state[blocker].prototype->body.can_block;
  const State& opening = *reader.setup().opening;
  if (!listed || blocker >= opening.size() || attacker >= opening.size() || opening[attacker].number < 0) {
    return rules_allow(reader, blocker, attacker);
  }
  // The request's list replaces the rules as they stood on its table. What rules text has changed since still counts.
  const bool allowed = rules_allow(reader, blocker, attacker);
  if (reader.setup().climate.has_rules_text &&
      allowed != rules_allow(Reader(reader.setup(), opening), blocker, attacker))
    return allowed;
  return std::ranges::count(*listed, opening[attacker].number) > 0;
}

}  // namespace maximin::combat::engine
