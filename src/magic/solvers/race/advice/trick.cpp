#include "race/advice/trick.hpp"

#include <algorithm>

namespace maximin::combat::race {
namespace {

constexpr Bonus growth{3, 3};
constexpr int burn = 3;
/// About one combat in so many meets a trick.
constexpr Odds rarity = 6;
/// What a trick that wins the game is taken to cost.
constexpr Odds ruin = 4000;

/// `fight` with its attacker, or else its first blocker, pumped.
Engagement* with_growth(Rules& rules, Engagement* fight, bool on_attacker) {
  if (!on_attacker) {
    const int blocker = fight->blockers.front().kind;
    return rules.fights.with(rules.fights.without(fight, blocker), rules.units.pumped(blocker, growth));
  }
  Engagement* pumped =
      rules.fights.unblocked(rules.units.pumped(fight->assailant->unit, growth), fight->assailant->boost);
  for (const auto [unit, count] : fight->blockers) {
    for (int copy = 0; copy < count; ++copy) pumped = rules.fights.with(pumped, unit);
  }
  return pumped;
}

}  // namespace

Odds exposure_to_tricks(Question& question, const Move& move) {
  Rules& rules = question.rules();
  Search& search = question.search();
  const bool blocks = question.asks_block();
  Defence block = move.block;
  if (!blocks) {
    (void)search.choose_block(question.start(), move.attack, 1, {});
    block = search.best_block(1);
  }
  DeclaredAttack attack;
  const auto value_in = [&](const Position& position) {
    if (harm_of(rules.fights, block).excess(position.waiter) > 0) return blocks ? -infinite : infinite;
    attack.reset(rules.units, rules.fights, position, move.attack);
    const Value value = search.choose_splits(attack, block, 1, {});
    return blocks ? -value : value;
  };
  const Value plain = value_in(question.start());
  Position burnt = question.start();
  Player& asker = blocks ? burnt.waiter : burnt.mover;
  asker.gain_life(-std::min<std::int64_t>(burn, asker.life - 1));
  Value worst = value_in(burnt);
  for (Engagement*& fight : block) {
    if (!blocks && fight->size == 0) continue;
    Engagement* const declared = std::exchange(fight, with_growth(rules, fight, blocks));
    worst = std::min(worst, value_in(question.start()));
    fight = declared;
  }
  // The opponent does not spend a card on less than it is worth.
  return std::clamp<Odds>(plain - worst - rules.units.weights().mover[cards_held], 0, ruin) / rarity;
}

}  // namespace maximin::combat::race
