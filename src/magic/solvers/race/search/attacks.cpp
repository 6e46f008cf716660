#include <algorithm>

#include "attack/attack_search.hpp"
#include "attack/declaration.hpp"
#include "race/search/search.hpp"

namespace maximin::combat::race {

/// Searches `attack` unless it is illegal, tried or not needed. True if it is the best so far.
bool Search::try_attack(Frame& frame, const Position& position, const Counts& attack, Window window) {
  constexpr std::size_t most_remembered = 64;
  if (frame.best_attack_value >= window.beta || !AttackRange::allows(rules_.units, position, attack)) return false;
  // This wraps round only in a range that no search can finish.
  std::uint64_t place = 0;
  for (std::size_t slot = 0; slot < attack.size(); ++slot) place = place * (frame.range.most[slot] + 1) + attack[slot];
  if (std::ranges::find(frame.tried_attacks, place) != frame.tried_attacks.end()) return false;
  if (frame.tried_attacks.size() < most_remembered) frame.tried_attacks.push_back(place);

  const Value found =
      search_blocks(frame, position, attack, {std::max(window.alpha, frame.best_attack_value), window.beta});
  if (found <= frame.best_attack_value) return false;
  frame.best_attack_value = found;
  frame.best_attack = attack;
  return true;
}

/// Changes one squad of the best attack at a time, while that helps.
void Search::climb(Frame& frame, const Position& position, Window window) {
  const std::size_t squads = frame.best_attack.size();
  for (std::size_t slot = 0, unchanged = 0; unchanged < squads && frame.best_attack_value < window.beta;
       slot = (slot + 1) % squads, ++unchanged) {
    const int least = frame.range.least[slot];
    const int most = frame.range.most[slot];
    const auto try_count = [&](int count) {
      frame.attack = frame.best_attack;
      return std::exchange(frame.attack[slot], count) != count && try_attack(frame, position, frame.attack, window);
    };
    // Halving steps cross a large squad in a few tries.
    for (int step = most - least; step > 0; step /= 2) {
      const int count = frame.best_attack[slot];
      if (try_count(std::min(count + step, most)) || try_count(std::max(count - step, least))) unchanged = 0;
    }
  }
}

Value Search::search_attacks(Frame& frame, const Position& position, Window window) {
  constexpr std::int64_t few_attacks = 8;
  const AttackRange& range = frame.range;
  frame.range.reset(rules_.units, position);
  frame.tried_attacks.clear();
  frame.best_attack_value = -infinite;
  // No attack does better than to win at once.
  window.beta = std::min(window.beta, std::max(win_with(frame.turns), window.alpha + 1));

  Counts& remembered = memory_.good_attack(frame.armies);
  if (is_patient_ && frame.turns == observed_turns_) try_attack(frame, position, range.least, window);
  // It is tried as a copy, since the same creatures may come up again in a later turn.
  if (!remembered.empty()) try_attack(frame, position, frame.attack = remembered, window);
  try_attack(frame, position, range.least, window);
  try_attack(frame, position, range.most, window);
  const bool has_few = range.size(few_attacks + 1) <= few_attacks;
  if (!has_few) climb(frame, position, window);
  if (has_few || aim_ != Aim::estimate) {
    frame.attack = range.least;
    while (frame.best_attack_value < window.beta && range.advance(frame.attack)) {
      try_attack(frame, position, frame.attack, window);
    }
  }
  if (frame.best_attack_value > window.alpha) remembered = frame.best_attack;
  return frame.best_attack_value;
}

/// The value of the last turn, where there is a quicker way to it than trying every attack.
std::optional<Value> Search::solve_last_turn(Frame& frame, const Position& position, Window window) {
  constexpr std::int64_t few_attacks = 32;
  if (aim_ == Aim::estimate) return std::nullopt;
  frame.range.reset(rules_.units, position);
  const Quirks& quirks = rules_.units.quirks(position.side);
  const auto feeds = [&](const Squad& squad) {
    return squad.untapped() > 0 && rules_.units[squad.unit].blocker.has(has_lifelink);
  };
  // One more attacker takes nothing from the others' damage unless it changes their fights or feeds lifelink.
  if (aim_ == Aim::outcome && !quirks.boosts && !quirks.constrains_blocks &&
      std::ranges::none_of(position.waiter.squads, feeds)) {
    return search_blocks(frame, position, frame.range.most, window);
  }
  if (frame.range.size(few_attacks + 1) <= few_attacks) return std::nullopt;

  const AttackBoard board = board_of(rules_.units, position);
  if (aim_ == Aim::outcome) return planning::winning_attack(board, *rules_.opponent) ? win_with(1) : 0;
  const planning::Gain alpha = window.alpha <= -decisive ? planning::lost : std::min(window.alpha, any_gain);
  planning::AttackSearch search(board, *rules_.opponent);
  Counts& remembered = memory_.good_attack(frame.armies);
  if (!remembered.empty()) search.suggest(indices_of(position, remembered));
  search.find_between(alpha, window.beta >= decisive ? planning::won : window.beta);
  if (!search.best_gain()) return alpha;
  remembered = counts_of(position, search.best_attack());
  return search.best_gain() == planning::won ? win_with(1) : *search.best_gain();
}

}  // namespace maximin::combat::race
