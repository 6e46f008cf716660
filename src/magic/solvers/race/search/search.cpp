#include "race/search/search.hpp"

#include <algorithm>
#include <utility>

namespace maximin::combat::race {
namespace {

std::int64_t life_left(const Player& player) {
  return race::life_left(player.life == unlimited_life ? std::nullopt : std::optional(player.life), player.poison);
}

}  // namespace

void Search::observe(int turns, Observer observer, bool is_patient) {
  observed_turns_ = turns;
  observer_ = std::move(observer);
  is_patient_ = is_patient;
}

Search::Frame& Search::frame(int turns) {
  if (turns > deepest) planning::require_memory(rules_.budget(), planning::unaffordable);
  while (std::ssize(frames_) <= turns) frames_.push_back({.turns = static_cast<int>(frames_.size())});
  return frames_[turns];
}

Value Search::value(const Position& position, int turns, Window window) {
  constexpr std::uint64_t steps_per_position = 32;
  rules_.spend(steps_per_position + 4 * (position.mover.squads.size() + position.waiter.squads.size()));
  if (turns == 0) return estimates_odds() ? evaluate(position) : 0;
  const auto settles = [&](const Bounds& known) {
    return known.lower >= window.beta || known.upper <= window.alpha || known.lower == known.upper;
  };
  const auto nearer = [&](const Bounds& known) { return known.lower >= window.beta ? known.lower : known.upper; };
  const Bounds possible = threats_.bounds(position, turns, aim_ == Aim::outcome ? 0 : decisive);
  if (settles(possible)) return nearer(possible);

  Frame& here = frame(turns);
  here.armies = memory_.armies(position);
  Bounds& known = memory_.bounds(here.armies, position, std::int64_t{turns} << 2 | static_cast<int>(aim_));
  known = {std::max(known.lower, possible.lower), std::min(known.upper, possible.upper)};
  if (settles(known)) return nearer(known);
  planning::require_memory(rules_.budget(), memory_.bytes() / 2);

  window = {std::max(window.alpha, known.lower), std::min(window.beta, known.upper)};
  const std::optional<Value> solved = turns == 1 ? solve_last_turn(here, position, window) : std::nullopt;
  // An estimate can contradict an earlier one, as the moves that it tries depend on the window.
  const Value found = std::clamp(solved ? *solved : search_attacks(here, position, window), known.lower, known.upper);
  if (found > window.alpha) known.lower = found;
  if (found < window.beta) known.upper = found;
  return found;
}

Value Search::choose_attack(const Position& position, int turns, Window window) {
  Frame& here = frame(turns);
  here.armies = memory_.armies(position);
  return search_attacks(here, position, window);
}

Value Search::choose_block(const Position& position, const Counts& attack, int turns, Window window) {
  Frame& here = frame(turns);
  here.armies = memory_.armies(position);
  return search_blocks(here, position, attack, window);
}

Value Search::gain_of(const Result& result) const {
  if (aim_ == Aim::outcome) return 0;
  if (estimates_odds()) return result.paid;
  const Weights& weights = rules_.units.race().board.weights;
  const PlayerDamage& damage = result.damage;
  return result.material + result.paid + weights.poison.thousandths() * damage.poison +
         weights.life.thousandths() * (damage.life_lost[after_regular_damage] + damage.attacker_life_gained);
}

/// The attacker's value, if the combat gains so much and leaves `frame.next`.
Value Search::follow(Frame& frame, Value gain, Window window) {
  const Window theirs = Window{plus(window.alpha, -gain), plus(window.beta, -gain)}.turned();
  const Value later = value(frame.next, frame.turns - 1, theirs);
  if (frame.turns == observed_turns_) observer_(frame.next, theirs, later);
  return plus(-later, gain);
}

Value Search::choose_splits(const DeclaredAttack& attack, const Defence& block, int turns, Window window) {
  constexpr int most_to_estimate = 4;
  Frame& here = frame(turns);
  here.splits.assign(block.size(), 0);
  Value best = -infinite;
  int tried = 0;
  do {
    const bool looks_ahead = turns > 1 || estimates_odds();
    if (looks_ahead) here.next = attack.untouched();
    Value gain = 0;
    for (std::size_t place = 0; place < block.size(); ++place) {
      const Result& result = rules_.fights.resolve(block[place]).results[here.splits[place]];
      gain += gain_of(result);
      if (looks_ahead) attack.apply(*block[place], result, here.next);
    }
    rules_.spend(8 * block.size());
    const Value found = looks_ahead ? follow(here, gain, {std::max(window.alpha, best), window.beta}) : gain;
    if (found > best) {
      best = found;
      here.best_splits = here.splits;
    }
  } while (best < window.beta && (aim_ != Aim::estimate || ++tried < most_to_estimate) && advance(here.splits, block));
  return best;
}

Value Search::evaluate(const Position& position) {
  const Backgrounds& backgrounds = rules_.units.race().backgrounds;
  const auto camp = [&](const Player& player, int side) {
    troops_[side].clear();
    for (const Squad& squad : player.squads) {
      troops_[side].push_back({&rules_.units[squad.unit].figure, squad.count, squad.tapped});
    }
    return Camp{troops_[side], life_left(player), (side == 0 ? backgrounds.attacker : backgrounds.defender).cards};
  };
  return race::evaluate(camp(position.mover, position.side), camp(position.waiter, 1 - position.side),
                        rules_.units.weights());
}

Prices Search::prices(const Position& position) const {
  if (rules_.units.race().goal == Goal::score) {
    const Weights& weights = rules_.units.race().board.weights;
    return {weights.life.thousandths(), weights.poison.thousandths(), weights.life.thousandths()};
  }
  const EvaluationWeights& weights = rules_.units.weights();
  const std::int64_t life = price_of_life(life_left(position.waiter), weights);
  return {life, 2 * life, price_of_life(life_left(position.mover), weights)};
}

std::array<Prices, 3> Search::likely_prices(const Position& position) const {
  const Prices usual = prices(position);
  return {usual, Prices{3 * usual.life, 3 * usual.poison, usual.life_gained},
          Prices{usual.life / 2, usual.poison / 2, usual.life_gained, usual.life}};
}

}  // namespace maximin::combat::race
