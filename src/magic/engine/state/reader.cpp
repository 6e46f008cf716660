#include "maximin/internal/engine/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/error.hpp"
#include "maximin/internal/quality.hpp"
#include "maximin/path_error.hpp"

namespace maximin::combat::engine {
namespace {

/// Whether `list` has the same entries for `a` as for `b`, in the same order. `rest` is an entry without its object.
template <class Entry>
bool same_entries(const std::vector<Entry>& list, Id Entry::*object, Id a, Id b, const auto& rest) {
  auto one = list.begin();
  auto two = list.begin();
  while (true) {
    one = std::ranges::find(one, list.end(), a, object);
    two = std::ranges::find(two, list.end(), b, object);
    if (one == list.end() || two == list.end()) return one == two;
    if (rest(*one++) != rest(*two++)) return false;
  }
}

}  // namespace

std::int64_t Reader::life(Side side) const {
  const std::optional<int> start = setup_.starting_life[static_cast<std::size_t>(side)];
  if (!start) {
    throw PathError(side == Side::attackers ? "attacker_life" : "life",
                    fmt::format("a card asks for the {} player's life total, so give it",
                                side == Side::attackers ? "attacking" : "defending"));
  }
  return *start - state_.player(side).life_lost;
}

int Reader::cards_in_hand(Side side) const {
  const auto held = [side](const Object& card) {
    return card.zone == Zone::hand && card.owner == side && !card.supposed;
  };
  return state_.player(side).unknown_cards + static_cast<int>(std::ranges::count_if(state_.objects, held));
}

Colors Reader::colors(Id id, const View& view) const {
  if (!view.colors_known) {
    throw InputError(
        fmt::format("the answer depends on the colours of {}, which are not known; give them, or import a "
                    "card file that has them",
                    label(id)));
  }
  return view.colors;
}

int Reader::mana_value(Id id) const {
  const Prototype& prototype = *state_[id].prototype;
  if (is_player(id) || prototype.face_down || (prototype.token && !prototype.card)) return 0;
  if (!prototype.card || !prototype.card->mana_cost_known) {
    throw InputError(fmt::format(
        "the answer depends on the mana cost of {}, which is not known; give it, or import a card file that has it",
        label(id)));
  }
  return prototype.card->mana_cost ? combat::mana_value(*prototype.card->mana_cost) : 0;
}

std::string Reader::label(Id id) const {
  if (is_player(id)) return id == id_of(Side::attackers) ? "the attacker" : "the defender";
  const Creature& body = state_[id].prototype->body;
  return body.name.empty() ? fmt::format("{}/{}", body.power, body.toughness) : body.name;
}

Creature Reader::as_creature(Id id) const {
  const Object& object = state_[id];
  const View& view = object.view;
  Creature creature = object.prototype->body;
  creature.power = view.power;
  creature.toughness = view.toughness;
  creature.colors = view.colors;
  creature.damage = object.damage;
  creature.tapped = object.tapped;
  creature.summoning_sick = object.summoning_sick;
  if (creature.commander_damage) creature.commander_damage = object.commander_damage;
  creature.abilities.clear();
  each_grant(id, [&](const Grant& grant, const Granted*) {
    std::ranges::copy_if(grant.abilities, std::back_inserter(creature.abilities),
                         [&](const Ability& ability) { return view.has(ability.keyword); });
  });
  const TypeSet& printed = object.prototype->printed.types;
  if (view.types == printed && !view.lost_subtypes) return creature;

  const std::vector<std::string>& words = setup_.type_words();
  std::erase_if(creature.types, [&](const std::string& word) {
    const auto number = static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
    return number < words.size() ? !view.types[number] : view.lost_subtypes;
  });
  for (std::size_t number = 0; number < words.size(); ++number) {
    if (view.types[number] && !printed[number]) creature.types.push_back(words[number]);
  }
  return creature;
}

bool Reader::has_quality(Id id, std::string_view quality) const {
  const Object& object = state_[id];
  const View& view = object.view;
  if (quality == "everything") return true;
  // The qualities of a `Creature` take it for one.
  if (!view.is(Type::creature) && quality.find("creature") != std::string_view::npos) return false;
  if (view.colors_known && view == object.prototype->printed)
    return combat::has_quality(object.prototype->body, quality);
  Creature creature = as_creature(id);
  const bool has = combat::has_quality(creature, quality);
  for (int colors = 0; colors <= any_color && !view.colors_known; ++colors) {
    creature.colors = static_cast<Colors>(colors);
    if (combat::has_quality(creature, quality) != has) return Reader::colors(id) != Colors::none;
  }
  return has;
}

Context Reader::context_of_rule(Id id, const Granted* granted) const {
  Context context = context_of(granted != nullptr && granted->source >= 0 ? granted->source : id);
  if (granted != nullptr && granted->context != nullptr) context = *granted->context;
  context.each = id;
  return context;
}

int Reader::instances(Id id, Keyword keyword) const {
  int count = 0;
  each_ability(id, keyword, [&](const Ability&) { ++count; });
  return count;
}

int Reader::rules_about(Id id, Rule::Kind kind, Id other) const {
  int count = 0;
  each_rule(id, kind,
            [&](const Rule& rule, const Context& context) { count += matches(rule.objects, other, context); });
  return count;
}

bool Reader::is_protected(Id id, Id source) const {
  bool is = rules_about(id, Rule::Kind::protection, source) > 0;
  each_ability(id, Keyword::protection,
               [&](const Ability& ability) { is = is || has_quality(source, ability.quality); });
  return is;
}

bool Reader::may_target(Id id, Id source, Side caster) const {
  if (state_[id].zone != Zone::battlefield) return true;
  const bool hexproof = state_[id].controller != caster && rules_about(id, Rule::Kind::hexproof, source) > 0;
  return !hexproof && !state_[id].view.has(Rule::Kind::shroud) && !is_protected(id, source);
}

bool Reader::is_pointed_at(Id id) const {
  const auto any = [](const auto& list, const auto& test) { return std::ranges::any_of(list, test); };
  const auto in_item = [id](const Item& item) { return item.context.points_at(id); };
  return any(state_.objects,
             [id](const Object& o) { return o.in_play() && (o.attached_to == id || o.attacks == id); }) ||
         any(state_.boosts,
             [id](const Boost& boost) {
               return boost.expiry.source == id || (boost.context && boost.context->points_at(id));
             }) ||
         any(state_.lingering,
             [id](const Lingering& effect) { return effect.guards == id || effect.context->points_at(id); }) ||
         any(state_.loans, [id](const Loan& loan) { return loan.object == id || loan.expiry.source == id; }) ||
         any(state_.damaged, [id](Pair pair) { return pair.first == id || pair.second == id; }) ||
         any(state_.assigned, [id](const Blow& blow) { return blow.source == id || blow.to == id; }) ||
         any(state_.stack, in_item) || any(state_.waiting, in_item);
}

bool Reader::are_twins(Id a, Id b) const {
  if (state_[a].prototype != state_[b].prototype || !setup_.options.shortcuts) return false;
  Object renamed = state_[b];
  renamed.origin = state_[a].origin;
  if (!setup_.names_attackers) renamed.number = state_[a].number;
  return renamed == state_[a] &&
         same_entries(state_.counters, &CounterPile::object, a, b,
                      [](const CounterPile& pile) { return std::pair(pile.kind, pile.count); }) &&
         same_entries(state_.boosts, &Boost::object, a, b,
                      [](const Boost& boost) {
                        return std::tie(boost.expiry, boost.change, boost.power, boost.toughness, boost.context);
                      }) &&
         same_entries(state_.uses, &Use::object, a, b,
                      [](const Use& use) { return std::pair(use.clause, use.count); }) &&
         same_entries(state_.blocks, &Pair::first, a, b, [](Pair pair) { return pair.second; }) &&
         same_entries(state_.blocks, &Pair::second, a, b, [](Pair pair) { return pair.first; }) && !is_pointed_at(a) &&
         !is_pointed_at(b);
}

}  // namespace maximin::combat::engine
