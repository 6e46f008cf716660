#include "general/stakes.hpp"

#include <utility>

#include "lowering/state_lowering.hpp"

namespace maximin::combat::general {

AttackBoard next_attack(const engine::Reader& reader, const Stakes& stakes, Backgrounds& backgrounds) {
  const Side next = reader.state().defending();
  LoweredRace race = sketch_race(reader, next);
  for (Creature& creature : race.board.attackers) creature.tapped = creature.summoning_sick = false;
  backgrounds = std::move(race.backgrounds);
  const engine::Reader at_first(reader.setup(), *reader.setup().opening);
  const auto fill = [&](Background& background, Side side) {
    const Background& given = stakes.backgrounds[static_cast<std::size_t>(side)];
    // A hand of which nothing is known is taken for two cards, so that a card drawn or spent still counts.
    background.cards = std::max(given.cards.value_or(2) + reader.cards_in_hand(side) - at_first.cards_in_hand(side), 0);
    background.may_have_trick = given.may_have_trick;
  };
  fill(backgrounds.attacker, next);
  fill(backgrounds.defender, other_side(next));
  return std::move(race.board);
}

Value final_value(const engine::Setup& setup, const engine::State& state, const Stakes& stakes) {
  constexpr Side defender = Side::defenders;
  if (state.stuck) return seen_by(defender, *state.stuck, -2 * win_in(0));
  const engine::Player& defending = state.player(defender);
  const engine::Player& attacking = state.player(Side::attackers);
  // A floor narrows the first block, whatever a later turn would bring.
  const bool is_over_at_once = defending.lost || (attacking.lost && state.turn == 1);
  if (stakes.allowance && defending.most_life_lost > *stakes.allowance && !is_over_at_once) return -broken_floor;
  if (defending.lost || attacking.lost) {
    const Side loser = defending.lost == attacking.lost ? stakes.asker : defending.lost ? defender : Side::attackers;
    return seen_by(defender, loser, -win_in(state.turn));
  }
  const auto score = [&] { return standing(setup, state, defender) - standing(setup, state, Side::attackers); };
  switch (stakes.aim) {
    case Aim::score:
      return score().thousandths();
    case Aim::material:
      return (score() + setup.weights.life * (defending.life_lost - attacking.life_lost)).thousandths();
    case Aim::life:
      return -defending.life_lost * Points::scale;
    case Aim::nothing:
      return 0;
    case Aim::odds: {
      const engine::Reader reader(setup, state);
      Backgrounds backgrounds;
      const AttackBoard board = next_attack(reader, stakes, backgrounds);
      return seen_by(defender, state.defending(), odds_at_horizon(board, backgrounds, stakes.scale)) +
             odds_of_the_rest(setup, state);
    }
  }
  return 0;
}

Odds odds_of_the_rest(const engine::Setup& setup, const engine::State& state) {
  // About what a point of a creature's power or toughness is worth.
  constexpr std::int64_t odds_per_point = 80;
  const auto rest = [&](const engine::State& then) {
    Points total;
    for (engine::Id id = 2; id < then.size(); ++id) {
      if (then[id].zone != Zone::battlefield || then[id].view.is(engine::Type::creature)) continue;
      total = then[id].controller == Side::defenders ? total + worth_of(setup, then, id)
                                                     : total - worth_of(setup, then, id);
    }
    return total.thousandths();
  };
  return (rest(state) - rest(*setup.opening)) * odds_per_point / Points::scale;
}

}  // namespace maximin::combat::general
