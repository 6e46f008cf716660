#include "lowering/state_lowering.hpp"

#include <algorithm>
#include <utility>

namespace maximin::combat {
namespace {

using engine::Id;
using engine::Object;
using engine::State;
using engine::Type;

int in_range(std::int64_t number, int least) {
  return static_cast<int>(std::clamp<std::int64_t>(number, least, max_number));
}

std::optional<int> life_for_board(const engine::Reader& reader, Side side) {
  if (!reader.setup().starting_life[static_cast<std::size_t>(side)]) return std::nullopt;
  return in_range(reader.life(side), 1);
}

int poison_for_board(const State& state, Side side) {
  return std::min(state.counters_on(engine::id_of(side), engine::Counter::poison), max_poison);
}

/// The creature within the ranges of a `Board`, and without `dropped`.
Creature fit_for_board(Creature creature, engine::SetOf<Keyword> dropped) {
  dropped.add({Keyword::by_rules_text, Keyword::without_effect, Keyword::persist, Keyword::undying});
  std::erase_if(creature.abilities, [&](const Ability& ability) { return dropped.has(ability.keyword); });
  creature.power = in_range(creature.power, -max_number);
  creature.toughness = in_range(creature.toughness, 1);
  creature.damage = in_range(
      has(creature, Keyword::indestructible) ? creature.damage : std::min(creature.damage, creature.toughness - 1), 0);
  if (creature.commander_damage)
    creature.commander_damage = std::min(*creature.commander_damage, lethal_commander_damage - 1);
  creature.can_block.reset();
  creature.must_block.clear();
  return creature;
}

/// What the death of `id` costs its controller, with its Auras, given how the turn would `end` without it.
Points cost_of_death(const engine::Setup& setup, const State& now, const State& end, Id id) {
  Points cost;
  for (Id part = 2; part < now.size(); ++part) {
    const bool goes_too = part == id || (now[part].attached_to == id && now[part].view.is(Type::aura));
    if (!goes_too || end[part].zone != Zone::battlefield) continue;
    const Points worth = worth_of(setup, end, part);
    cost = end[part].controller == now[id].controller ? cost + worth : cost - worth;
  }
  return cost;
}

bool is_played_by_fast_solvers(const engine::Live& ability, const Steadiness& steadiness) {
  const engine::Clause& clause = *ability.clause;
  switch (clause.effect.kind) {
    case Effect::Kind::static_ability:
      return steadiness.is_steady(ability);
    case Effect::Kind::triggered:
      return clause.native;
    case Effect::Kind::activated:
      // With nothing to spend it on.
      return clause.mana_ability;
    case Effect::Kind::replacement:
    case Effect::Kind::spell:
    case Effect::Kind::unread:
      return false;
  }
  return false;
}

bool is_plain_object(const engine::Reader& reader, const Steadiness& steadiness, Id id, Span span) {
  const State& state = reader.state();
  const Object& object = state[id];
  const engine::View& view = object.view;
  if (object.zone != Zone::battlefield) return true;
  if (!steadiness.has_no_telling_rule(id) || object.band >= 0) return false;
  // A board's planeswalker has no end of loyalty, and cannot be gone.
  if (object.attacking && object.attacks >= 2) return false;
  const bool is_attackable = view.is(Type::planeswalker) || view.is(Type::battle);
  if (span == Span::whole_race) {
    if (is_attackable || object.phased_out || object.skips_untap || state.counters_on(id, engine::Counter::stun) > 0)
      return false;
  }
  if (!steadiness.is_mortal(id) || !view.is(Type::creature)) return !is_attackable || !steadiness.is_mortal(id);
  const bool within_limits = std::abs(view.power) <= max_number && view.toughness >= 1 &&
                             view.toughness <= max_number &&
                             (object.damage < view.toughness || view.has(Keyword::indestructible));
  return within_limits && !is_attackable && object.regenerations == 0 &&
         state.counters_on(id, engine::Counter::shield) == 0 &&
         (view.colors_known || (span == Span::rest_of_combat && !steadiness.has_protection()));
}

}  // namespace

std::vector<engine::Pair> LoweredCombat::pairs_of(const Block& block) const {
  std::vector<engine::Pair> pairs;
  pairs.reserve(block.size());
  for (const Pairing pairing : block) {
    pairs.push_back(
        {defenders[static_cast<std::size_t>(pairing.defender)], attackers[static_cast<std::size_t>(pairing.attacker)]});
  }
  return pairs;
}

Block LoweredCombat::block_of(const std::vector<engine::Pair>& pairs) const {
  const auto index = [](const std::vector<Id>& ids, Id id) {
    return static_cast<int>(std::ranges::find(ids, id) - ids.begin());
  };
  Block block;
  for (const engine::Pair pair : pairs) block.push_back({index(defenders, pair.first), index(attackers, pair.second)});
  return block;
}

LoweredCombat sketch_combat(const engine::Reader& reader, const engine::BlockRules& rules) {
  const State& state = reader.state();
  const engine::Setup& setup = reader.setup();
  const Side defending = state.defending();
  // What is due to leave at the end of the turn is lost either way.
  const bool ends_as_it_is = state.lingering.empty() && state.loans.empty() && state.boosts.empty();
  const State cleaned = ends_as_it_is ? State{} : after_cleanup(setup, state);
  const State& end = ends_as_it_is ? state : cleaned;
  const bool protection =
      std::ranges::any_of(state.objects, [](const Object& o) { return o.view.has(Keyword::protection); });

  LoweredCombat lowered{.board = {.life = life_for_board(reader, defending),
                                  .poison = poison_for_board(state, defending),
                                  .weights = setup.weights},
                        .offset = standing(setup, end, defending) - standing(setup, end, state.active)};
  const auto add = [&](Id id, std::vector<Creature>& side, std::vector<Id>& ids) -> Creature& {
    // Protection may ask for any of its qualities.
    engine::SetOf<Keyword> dropped = spent_keywords;
    if (protection) dropped.remove({Keyword::flying});
    Creature& creature = side.emplace_back(fit_for_board(reader.as_creature(id), dropped));
    if (state[id].view.lost_abilities) creature.block_bonus = {};
    const Points cost = cost_of_death(setup, state, end, id);
    creature.value = std::clamp(cost, Points{}, max_value);
    lowered.values_are_exact = lowered.values_are_exact && creature.value == cost;
    lowered.offset = state[id].attacking ? lowered.offset + *creature.value : lowered.offset - *creature.value;
    ids.push_back(id);
    return creature;
  };
  for (const engine::BlockRules::Attacker& attacker : rules.attackers()) {
    Creature& creature = add(attacker.id, lowered.board.attackers, lowered.attackers);
    creature.min_blockers = attacker.least;
    creature.max_blockers = attacker.most < engine::max_objects ? std::optional(attacker.most) : std::nullopt;
    creature.target = engine::is_player(state[attacker.id].attacks) ? Target::player : Target::planeswalker;
  }
  for (const engine::BlockRules::Blocker& blocker : rules.blockers()) {
    Creature& creature = add(blocker.id, lowered.board.defenders, lowered.defenders);
    creature.can_block = blocker.may_block;
    for (std::size_t at = 0; at < blocker.may_block.size() && rules.has_requirements(); ++at) {
      const int lures =
          reader.instances(lowered.attackers[static_cast<std::size_t>(blocker.may_block[at])], Keyword::lure);
      creature.must_block.insert(creature.must_block.end(), static_cast<std::size_t>(blocker.meets[at] - lures),
                                 blocker.may_block[at]);
    }
  }
  return lowered;
}

bool has_plain_objects(const engine::Reader& reader, const Steadiness& steadiness, Span span) {
  const State& state = reader.state();
  for (Id id = 0; id < state.size(); ++id) {
    if (!is_plain_object(reader, steadiness, id, span)) return false;
    // Counters of wither outlast a bonus, and take nothing from an Aura's price.
    const bool dies_later = state[id].in_play() && state[id].attached_to >= 0 && state[id].view.is(Type::aura);
    if (steadiness.has_wither() && dies_later) return false;
  }
  const auto is_telling = [&](const engine::Boost& boost) {
    return steadiness.has_wither() || (boost.change != nullptr && boost.change->data->switches_power_and_toughness);
  };
  const std::optional<int> life = reader.setup().starting_life[static_cast<std::size_t>(state.defending())];
  return std::ranges::none_of(state.boosts, is_telling) && state.stack.empty() && state.waiting.empty() &&
         (!life || reader.life(state.defending()) <= max_number) &&
         std::ranges::none_of(state.loans,
                              [&](const engine::Loan& loan) {
                                return span == Span::whole_race ||
                                       (loan.expiry.source >= 0 && steadiness.is_mortal(loan.expiry.source));
                              }) &&
         std::ranges::none_of(state.boosts, [&](const engine::Boost& boost) {
           const bool ends_early = boost.expiry.duration == Duration::end_of_combat;
           return ends_early || (boost.expiry.source >= 0 && steadiness.is_mortal(boost.expiry.source));
         });
}

bool is_plain(const engine::Reader& reader, const engine::Prospects& prospects, Span span) {
  if (!prospects.players_with_plays.empty()) return false;
  const Steadiness steadiness(reader, span);
  return has_plain_objects(reader, steadiness, span) &&
         std::ranges::all_of(prospects.abilities, [&](const engine::Live& ability) {
           return is_played_by_fast_solvers(ability, steadiness);
         });
}

LoweredRace sketch_race(const engine::Reader& reader, Side attacker) {
  const State& state = reader.state();
  const engine::Setup& setup = reader.setup();
  const Side defender = other_side(attacker);
  LoweredRace race{.board = {.weights = setup.weights,
                             .life = life_for_board(reader, defender),
                             .poison = poison_for_board(state, defender),
                             .lands = setup.unlisted_lands[static_cast<std::size_t>(defender)],
                             .attacker_life = life_for_board(reader, attacker),
                             .attacker_poison = poison_for_board(state, attacker),
                             .attacker_lands = setup.unlisted_lands[static_cast<std::size_t>(attacker)]}};
  const auto add = [&](Id id) {
    const Object& object = state[id];
    const bool attacks = object.controller == attacker;
    const Card* card = object.prototype->card.get();
    Creature& creature =
        (attacks ? race.board.attackers : race.board.defenders).emplace_back(fit_for_board(reader.as_creature(id), {}));
    if (object.attacking && !engine::is_player(object.attacks)) creature.target = Target::planeswalker;
    (attacks ? race.attackers : race.defenders).push_back(id);
    (attacks ? race.backgrounds.attacker : race.backgrounds.defender)
        .mana_values.push_back(card != nullptr && card->mana_cost ? mana_value(*card->mana_cost) : 0);
  };
  for (const bool attacking : {true, false}) {
    for (Id id = 2; id < state.size(); ++id) {
      if (state[id].is_creature_in_play() && state[id].attacking == attacking) add(id);
    }
  }
  for (const Object& land : state.objects) {
    if (!land.in_play() || !land.view.is(Type::land)) continue;
    std::vector<std::string>& lands = land.controller == attacker ? race.board.attacker_lands : race.board.lands;
    for (int type = static_cast<int>(Type::plains); type <= static_cast<int>(Type::forest); ++type) {
      const std::string& word = setup.type_words()[static_cast<std::size_t>(type)];
      if (land.view.is(static_cast<Type>(type)) && std::ranges::count(lands, word) == 0) lands.push_back(word);
    }
  }
  return race;
}

}  // namespace maximin::combat
