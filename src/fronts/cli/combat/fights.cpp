#include "combat/fights.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "layout.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/output.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

using combat::Creature;

/// Each distinct item with how often it occurs, in the order of first occurrence.
template <class T>
std::vector<std::pair<T, int>> tally(const std::vector<T>& items) {
  std::vector<std::pair<T, int>> counts;
  std::map<T, std::size_t> places;
  for (const T& item : items) {
    const auto [place, is_new] = places.try_emplace(item, counts.size());
    if (is_new) counts.emplace_back(item, 0);
    ++counts[place->second].second;
  }
  return counts;
}

std::vector<std::string> with_counts(const std::vector<std::string>& names) {
  std::vector<std::string> texts;
  for (const auto& [name, count] : tally(names))
    texts.push_back(count == 1 ? name : fmt::format("{}x {}", count, name));
  return texts;
}

std::vector<std::string> with_repeats(const std::vector<std::string>& phrases) {
  std::vector<std::string> texts;
  for (const auto& [phrase, count] : tally(phrases)) {
    texts.push_back(count == 1 ? phrase : fmt::format("{} ({} times)", phrase, count));
  }
  return texts;
}

std::vector<std::string> names_at(const std::vector<std::string>& names, const std::vector<int>& indices) {
  std::vector<std::string> chosen;
  chosen.reserve(indices.size());
  for (const int index : indices) chosen.push_back(index < std::ssize(names) ? names[index] : "a newcomer");
  return with_counts(chosen);
}

/// Creatures that `others` refer to by index are not alike even if they look it, so they keep their own labels.
std::vector<std::string> cast_names(const std::vector<Creature>& side, const std::vector<Creature>& others) {
  if (std::ranges::any_of(others, [](const Creature& other) { return other.can_block || !other.must_block.empty(); })) {
    return labels(side);
  }
  std::vector<Creature> kinds;
  std::map<std::string, std::size_t> kind_by_text;
  std::vector<std::size_t> kind_by_index;
  for (Creature creature : side) {
    const int count = std::exchange(creature.count, 1);
    const auto [kind, is_new] = kind_by_text.try_emplace(to_string(creature), kinds.size());
    if (is_new) kinds.push_back(std::move(creature));
    kind_by_index.insert(kind_by_index.end(), count, kind->second);
  }
  std::vector<std::string> kind_names = labels(kinds);
  for (const auto& [text, kind] : kind_by_text) {
    // "2/2 flying" tells more than "2/2 #2".
    if (kinds[kind].name.empty() && kind_names[kind].find('#') != std::string::npos) kind_names[kind] = text;
  }
  std::vector<std::string> names;
  names.reserve(kind_by_index.size());
  for (const std::size_t kind : kind_by_index) names.push_back(kind_names[kind]);
  return names;
}

std::string damage_through(const combat::Fight& fight) {
  combat::FightStep sum;
  for (const combat::FightStep& step : fight.steps) {
    sum.to_player += step.to_player;
    sum.to_planeswalker += step.to_planeswalker;
    sum.poison += step.poison;
  }
  if (sum.to_planeswalker != 0) return fmt::format("{} to a planeswalker", sum.to_planeswalker);
  return sum.poison == 0 ? std::to_string(sum.to_player) : fmt::format("{} ({} poison)", sum.to_player, sum.poison);
}

Row fight_row(const combat::Fight& fight, const Cast& cast) {
  std::vector<std::string> dead = cast.defenders(fight.dead_defenders);
  for (std::string& name : dead) name = styled(Style::red, name);
  if (fight.attacker_dies) dead.insert(dead.begin(), styled(Style::green, "attacker"));
  return {cast.attacker(fight.attacker), fight.blockers.empty() ? "-" : listed(cast.defenders(fight.blockers)),
          dead.empty() ? "-" : listed(dead), damage_through(fight)};
}

}  // namespace

Cast::Cast(const std::vector<Creature>& attackers, const std::vector<Creature>& defenders)
    : attackers_(cast_names(attackers, defenders)), defenders_(cast_names(defenders, attackers)) {}

std::vector<std::string> Cast::attackers(const std::vector<int>& indices) const {
  return names_at(attackers_, indices);
}

std::vector<std::string> Cast::defenders(const std::vector<int>& indices) const {
  return names_at(defenders_, indices);
}

std::string block_in_words(const combat::Block& block, const Cast& cast) {
  std::map<int, std::vector<int>> gangs;
  for (const auto [defender, attacker] : block) gangs[attacker].push_back(defender);
  std::vector<std::string> fights;
  fights.reserve(gangs.size());
  for (const auto& [attacker, gang] : gangs) {
    fights.push_back(fmt::format("{} {} {}", listed(cast.defenders(gang), " and "),
                                 gang.size() == 1 ? "blocks" : "block", cast.attacker(attacker)));
  }
  return fights.empty() ? "no block" : joined(with_repeats(fights), "; ");
}

std::string attack_in_words(const std::vector<int>& attack, const Cast& cast) {
  return attack.empty() ? "stay home" : listed(cast.attackers(attack), " and ");
}

void print_events(const std::vector<combat::Event>& events) {
  static constexpr std::array titles{"Untap",
                                     "Upkeep",
                                     "Main phase",
                                     "Beginning of combat",
                                     "Attack",
                                     "Block",
                                     "First-strike damage",
                                     "Combat damage",
                                     "End of combat",
                                     "Second main phase",
                                     "End of turn",
                                     "Cleanup"};
  static_assert(titles.size() == static_cast<std::size_t>(combat::Phase::cleanup) + 1);
  std::string quoted;
  for (auto first = events.begin(); first != events.end();) {
    const auto is_another = [&](const combat::Event& event) {
      return event.phase != first->phase || event.text != first->text || event.cause != first->cause;
    };
    const auto last = std::find_if(first, events.end(), is_another);
    if (first == events.begin() || (first - 1)->phase != first->phase) {
      print_line("\n  " + styled(Style::cyan, titles.at(static_cast<std::size_t>(first->phase))));
    }
    const std::string times = last - first > 1 ? fmt::format(" ({} times)", last - first) : "";
    const std::string& cause = first->cause;
    // Rules text is quoted once, where it is used, and not again for each thing that it does.
    const bool told = cause.empty() || cause == "combat damage" || (!quoted.empty() && cause.ends_with(quoted));
    const bool is_rules_text = cause.ends_with('.');
    if (is_rules_text && !told) quoted = cause;
    const std::string why = told ? "." : is_rules_text ? fmt::format(". \"{}\"", cause) : fmt::format(": {}.", cause);
    print_line(fmt::format("    {}{}{}", printable(first->text), times, styled(Style::dim, printable(why))));
    first = last;
  }
}

void print_fights(const std::vector<combat::Fight>& fights, const Cast& cast) {
  std::vector<Row> rows;
  rows.reserve(fights.size());
  for (const combat::Fight& fight : fights) rows.push_back(fight_row(fight, cast));
  std::vector<Row> merged;
  for (auto& [row, count] : tally(rows)) {
    if (count > 1) row.front() = fmt::format("each of {}x {}", count, row.front());
    merged.push_back(std::move(row));
  }
  if (!merged.empty()) print_table({"Attacker", "Blocked by", "Dies", "Damage through"}, merged, "llll");
}

}  // namespace maximin::cli
