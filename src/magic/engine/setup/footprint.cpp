#include "maximin/internal/engine/footprint.hpp"

#include <algorithm>
#include <array>

// No switch here has a default, so the compiler asks what a new kind of effect reads and writes.
namespace maximin::combat::engine {
namespace {

constexpr SetOf<Happening> on_leaving{Happening::leaves, Happening::dies};
constexpr SetOf<Happening> on_damage{Happening::deals_damage_to, Happening::deals_damage, Happening::is_dealt_damage,
                                     Happening::loses_life,      Happening::gains_life,   Happening::gets_counters,
                                     Happening::leaves,          Happening::dies};

struct Consequence {
  SetOf<Aspect> writes{};
  SetOf<Happening> raises{};
};

/// Whatever changes `presence` may end static effects, which `commute` sees through their readers' `presence`.
Consequence consequence_of(const Action& action) {
  using enum Action::Kind;
  using enum Aspect;
  switch (action.kind) {
    case unread:
      return {SetOf<Aspect>::all()};
    case nothing:
    case sequence:
    case conditional:
    case for_each:
    case delay:
      return {};
    case deal_damage:
    case divide_damage:
    case fight:
      return {{presence, wounds, life, counters, numbers, history, graveyard}, on_damage};
    case gain_life:
      return {{life, history}, {Happening::gains_life}};
    case lose_life:
      return {{life, history}, {Happening::loses_life}};
    case set_life:
    case lose_game:
      return {{life, history}, {Happening::gains_life, Happening::loses_life}};
    case destroy:
      return {{presence, history, graveyard}, on_leaving};
    case sacrifice:
      return {{presence, history, graveyard}, {Happening::leaves, Happening::dies, Happening::is_sacrificed}};
    case exile:
    case return_to_hand:
    case put_in_library:
      return {{presence, history, graveyard, hand}, {Happening::leaves, Happening::leaves_graveyard}};
    case exile_while_self_remains:
    case put_on_battlefield:
    case create_token:
      return {{presence, history, graveyard, hand, combat},
              {Happening::enters, Happening::leaves, Happening::leaves_graveyard, Happening::gets_counters}};
    case gain_control:
    case attach:
    case phase_out:
      return {{presence, combat, numbers, abilities}};
    case transform:
    case turn_face_up:
      return {{presence, types, numbers, abilities}, {Happening::transforms, Happening::is_turned_face_up}};
    case tap:
    case untap:
    case skip_untap:
      return {{tapped}, {Happening::becomes_tapped, Happening::becomes_untapped}};
    case remove_from_combat:
      return {{combat}};
    case regenerate:
      return {{abilities}, {Happening::becomes_tapped}};
    case put_counters:
    case copy_counters:
    case divide_counters:
    case remove_counters:
    case mark:
      return {{counters, numbers, abilities}, {Happening::gets_counters}};
    case modify:
      return {};
    case establish:
      return {{presence, abilities, numbers}};
    case counter_spell:
      return {{stack, graveyard}};
    case add_mana:
      return {{mana}, {Happening::taps_for_mana}};
    case draw:
      return {{hand, history}, {Happening::draws}};
    case discard:
      return {{hand, graveyard}, {Happening::discards}};
    case put_away:
      return {{hand}};
    case mill:
      return {{graveyard}, {Happening::mills}};
    case scry:
      return {{}, {Happening::scries}};
    case surveil:
      return {{graveyard}, {Happening::surveils}};
    case gain_card:
      return {{hand}, {Happening::gains_card}};
    case optional:
    case one_of:
      return {{choices}};
    case pay:
      return {{choices, mana, tapped, presence}, {Happening::becomes_tapped}};
  }
  return {SetOf<Aspect>::all()};
}

SetOf<Aspect> aspects_of(const Filter& filter) {
  using enum Filter::Kind;
  switch (filter.kind) {
    case all_of:
    case any_of:
    case is:
    case player:
    case owned:
    case has_flash:
    case named:
    case token:
    case face_down:
    case mana_value:
      return {};
    case in_zone:
      if (filter.zone == Zone::graveyard) return {Aspect::graveyard};
      if (filter.zone == Zone::hand) return {Aspect::hand};
      return {Aspect::presence, Aspect::stack};
    case controlled_by:
    case controller_of:
    case bears:
    case attached_to:
      return {Aspect::presence};
    case type:
    case color:
    case multicolored:
      return {Aspect::presence, Aspect::types};
    case keyword:
      return {Aspect::presence, Aspect::abilities};
    case tapped:
      return {Aspect::presence, Aspect::tapped};
    case attacking:
    case attacking_alone:
    case blocking:
      return {Aspect::presence, Aspect::combat};
    case blocked:
    case unblocked:
    case blocks:
    case blocked_by:
    case banded_with_self:
      return {Aspect::presence, Aspect::combat, Aspect::blocks};
    case has_counter:
      if (is_of_this_turn(filter.word)) return {Aspect::counters, Aspect::history};
      [[fallthrough]];
    case modified:
      return {Aspect::presence, Aspect::counters};
    case entered_this_turn:
    case attacked_this_turn:
      return {Aspect::history};
    case damaged_this_turn:
    case damaged_by_self:
      return {Aspect::wounds};
    case power:
    case toughness:
    case toughness_above_power:
      return {Aspect::presence, Aspect::numbers};
    case targets:
      return {Aspect::stack};
  }
  return SetOf<Aspect>::all();
}

SetOf<Aspect> aspects_of(const Amount& amount) {
  using enum Amount::Kind;
  switch (amount.kind) {
    case number:
    case x:
    case of_event:
    case of_last_action:
    case sum:
    case product:
    case least:
    case greatest:
    case half_rounded_down:
    case half_rounded_up:
      return {};
    case count:
    case mana_value:
    case greatest_mana_value:
    case devotion:
      return {Aspect::presence};
    case power:
    case toughness:
    case greatest_power:
    case greatest_toughness:
    case least_toughness:
    case distinct_powers:
      return {Aspect::presence, Aspect::numbers};
    case counters:
      return {Aspect::counters};
    case life:
      return {Aspect::life};
    case cards_in_hand:
      return {Aspect::hand};
    case this_turn:
    case phase:
      return {Aspect::history};
    case distinct_colors:
    case distinct_card_types:
    case distinct_basic_land_types:
      return {Aspect::presence, Aspect::types};
  }
  return SetOf<Aspect>::all();
}

bool is_a_player(const Filter& filter) {
  return is_only(filter, Ref::you) || is_only(filter, Ref::opponent) || is_only(filter, Ref::defending_player) ||
         is_only(filter, Ref::active_player) || (filter.kind == Filter::Kind::player && !filter.negated);
}

bool is_land_type(const Filter& filter) {
  constexpr std::array words{"snow", "plains", "island", "swamp", "mountain", "forest"};
  return filter.kind == Filter::Kind::type && std::ranges::count(words, filter.word) > 0;
}

/// Whether a land that is nothing else may pass `filter`. A `Ref` is covered where its object is chosen.
bool may_be_plain_land(const Filter& filter) {
  using enum Filter::Kind;
  if (filter.kind == type && filter.negated) return filter.word != "land";
  if (filter.negated) return true;
  if (filter.kind == all_of) return std::ranges::all_of(filter.parts, may_be_plain_land);
  if (filter.kind == any_of) return std::ranges::any_of(filter.parts, may_be_plain_land);
  if (filter.kind == type) return filter.word == "land" || filter.word == "basic" || is_land_type(filter);
  if (filter.kind == in_zone) return filter.zone == Zone::battlefield;
  return filter.kind != is && filter.kind != player && filter.kind != controller_of && filter.kind != attacking &&
         filter.kind != blocking && filter.kind != blocks && filter.kind != blocked_by;
}

}  // namespace

bool is_only(const Filter& filter, Ref ref) {
  if (filter.negated) return false;
  if (filter.kind == Filter::Kind::is) return filter.ref == ref;
  return filter.kind == Filter::Kind::all_of &&
         std::ranges::any_of(filter.parts, [ref](const Filter& part) { return is_only(part, ref); });
}

void Footprint::add(const Footprint& other) {
  asks.add(other.asks);
  reads.add(other.reads);
  writes.add(other.writes);
  raises.add(other.raises);
  actions.add(other.actions);
  refs.add(other.refs);
  amounts.add(other.amounts);
  tallies.add(other.tallies);
  keywords.add(other.keywords);
  rules.add(other.rules);
  lowers_toughness |= other.lowers_toughness;
  ends_with_combat |= other.ends_with_combat;
  minds_lands |= other.minds_lands;
  minds_land_types |= other.minds_land_types;
  mana_asked |= other.mana_asked;
}

void Footprint::add(const ManaCost& cost) {
  for (const ManaSymbol& symbol : cost.symbols) mana_asked |= symbol.kinds;
}

void Footprint::add(const Filter& filter) {
  asks.add(aspects_of(filter));
  reads.add(asks);
  if (filter.kind == Filter::Kind::is) refs.add(filter.ref);
  minds_land_types |= is_land_type(filter);
  const auto asks_if_tapped = [](const Filter& part) { return part.kind == Filter::Kind::tapped; };
  minds_lands |= std::ranges::any_of(filter.parts, asks_if_tapped) && may_be_plain_land(filter);
}

void Footprint::add(const TargetSpec& target) { minds_lands |= may_be_plain_land(target.objects); }

void Footprint::add(const Amount& amount) {
  asks.add(aspects_of(amount));
  reads.add(asks);
  amounts.add(amount.kind);
  minds_land_types |= amount.kind == Amount::Kind::distinct_basic_land_types;
  if (amount.kind == Amount::Kind::this_turn) tallies.add(amount.tally);
}

void Footprint::add(const Modification& modification) {
  const Modification& m = modification;
  reads.add(Aspect::presence);
  const bool retypes = m.loses_card_types || m.loses_creature_types || !m.adds_types.empty() ||
                       !m.removes_types.empty() || m.sets_colors;
  const bool removes = m.loses_all_abilities || !m.removes_keywords.empty();
  const bool sets = m.sets_power || m.sets_toughness || m.switches_power_and_toughness;
  if (retypes) writes.add(Aspect::types);
  if (removes || !m.adds_keywords.empty() || !m.adds_rules.empty() || !m.adds_effects.empty()) {
    writes.add(Aspect::abilities);
  }
  if (sets || m.power != Amount{} || m.toughness != Amount{}) writes.add(Aspect::numbers);
  // Of two such changes the later one holds, and each may kill.
  if (retypes || removes || sets || !is_natural(m.toughness)) {
    reads.add({Aspect::numbers, Aspect::abilities});
    writes.add({Aspect::presence, Aspect::graveyard, Aspect::history});
    raises.add(on_leaving);
    lowers_toughness = true;
  }
  for (const Ability& ability : m.adds_keywords) keywords.add(ability.keyword);
  for (const Rule& rule : m.adds_rules) rules.add(rule.kind);
}

void Footprint::add(const Action& action) {
  using enum Action::Kind;
  actions.add(action.kind);
  ends_with_combat |= action.duration == Duration::end_of_combat;
  minds_lands |= may_be_plain_land(action.objects);
  Consequence consequence = consequence_of(action);
  if (action.kind == deal_damage && is_a_player(action.objects)) {
    consequence.writes = {Aspect::life, Aspect::history};
    consequence.raises.remove(on_leaving);
    reads.add(Aspect::abilities);
  }
  const bool counters = consequence.writes.has(Aspect::counters) && action.kind != mark;
  if (counters && (action.kind == remove_counters || action.word != "+1/+1")) {
    consequence.writes.add({Aspect::presence, Aspect::graveyard, Aspect::history});
    consequence.raises.add(on_leaving);
    lowers_toughness = true;
  }
  writes.add(consequence.writes);
  raises.add(consequence.raises);
  if (action.token && !action.token->token) raises.add(Happening::gains_card);
  const bool from_hand = action.kind == discard || action.kind == put_away;
  if (action.selection || from_hand) writes.add(Aspect::choices);
  for (const Cost& cost : action.cost) add(cost.mana);

  // What an action finds decides what it does.
  if (!is_a_player(action.objects) || consequence.writes.has(Aspect::presence)) reads.add(Aspect::presence);
  if (consequence.writes.has(Aspect::presence)) reads.add({Aspect::numbers, Aspect::abilities});
  for (const Aspect aspect : {Aspect::choices, Aspect::tapped, Aspect::mana, Aspect::stack}) {
    if (writes.has(aspect)) reads.add(aspect);
  }
  if (from_hand) reads.add(Aspect::hand);
  if (action.kind == copy_counters) asks.add(Aspect::counters);
  reads.add(asks);
  // Gains of one's own and losses of the opponent's may come in any order. Any other can end the game too early.
  const bool favourable =
      action.kind == gain_life ? is_only(action.objects, Ref::you) : is_only(action.objects, Ref::opponent);
  if (consequence.writes.has(Aspect::life) && (!favourable || action.kind == set_life)) reads.add(Aspect::life);
}

}  // namespace maximin::combat::engine
