#include <algorithm>

#include "race/search/search.hpp"

namespace maximin::combat::race {
namespace {

/// Up to so many, listing the blocks is quicker than asking the block solver.
constexpr std::int64_t few_blocks = 256;

bool has_few_blocks(const DeclaredAttack& attack, std::int64_t few = few_blocks) {
  return attack.count_blocks(few + 1) <= few;
}

}  // namespace

/// Searches `block`, which is acceptable, unless it was tried. True if no other block is needed.
bool Search::try_block(Frame& frame, const Defence& block, Window window) {
  constexpr std::size_t most_remembered = 5;
  const std::span<Engagement* const> tried = frame.tried_blocks;
  for (std::size_t start = 0; start < tried.size(); start += block.size()) {
    if (std::ranges::equal(tried.subspan(start, block.size()), block)) return false;
  }
  if (tried.size() < most_remembered * block.size()) {
    frame.tried_blocks.insert(frame.tried_blocks.end(), block.begin(), block.end());
  }
  const Value found =
      choose_splits(frame.declared, block, frame.turns, {window.alpha, std::min(window.beta, frame.best_block_value)});
  if (found < frame.best_block_value) {
    frame.best_block_value = found;
    frame.best_block = block;
  }
  return frame.best_block_value <= window.alpha;
}

/// Tries the blocks that are likely to be best, and sets the demands. True if no other block is needed.
bool Search::try_likely_blocks(Frame& frame, const Defence& remembered, Window window) {
  const DeclaredAttack& attack = frame.declared;
  const Position& position = attack.position();
  const auto settles = [&](const Defence& block) {
    // The quick block is overwritten by the search below, so each is tried as a copy.
    return is_acceptable(rules_.units, rules_.fights, attack, block, frame.demands) &&
           try_block(frame, frame.block = block, window);
  };
  const auto settles_by_solver = [&](planning::Gain enough) {
    const std::optional<SolverBlock> found = ask_block_solver(rules_, attack, enough);
    if (found) frame.demands = found->demands;
    return !found || try_block(frame, found->block, window);
  };
  frame.demands = {};
  for (const Engagement* fight : remembered) frame.demands.requirements += fight->requirements;
  const bool knows_demands = position.life_floor == 0 && (!attack.is_constrained() || !remembered.empty());
  if (!knows_demands && settles_by_solver(any_gain)) return true;
  if (!remembered.empty() && settles(remembered)) return true;
  // The local search cannot find its own way to a block that meets requirements, or that only just survives.
  bool needs_a_start = frame.demands.requirements > 0;
  const auto settles_quickly = [&](const Prices& prices) {
    const bool has_start = needs_a_start && !frame.best_block.empty();
    return settles(quick_block_.find(attack, prices, has_start ? frame.best_block : attack.unblocked()));
  };
  const auto [usual, cautious, racing] = likely_prices(position);
  if (settles_quickly(usual)) return true;

  const bool is_last = frame.turns == 1 && !estimates_odds();
  if (!has_few_blocks(attack)) {
    // In the last turn the block solver's best is the best.
    if (is_last && aim_ == Aim::score) {
      settles_by_solver(window.alpha <= -decisive ? planning::lost : std::min(window.alpha, any_gain));
      return true;
    }
    if (frame.best_block.empty()) {
      needs_a_start = true;
      if (settles_by_solver(any_gain) || settles_quickly(usual)) return true;
    }
  }
  if (is_last || attack.guards().empty()) return false;
  return settles_quickly(cautious) || settles_quickly(racing);
}

/// A lower bound on the outcome of an attack that some block survives: all that can be blocked die for nothing, and
/// every lifelinker gains all that it can. Any real result leaves the attacker with no less, and the defender with no
/// more.
Value Search::at_worst(Frame& frame, Window window) {
  const DeclaredAttack& attack = frame.declared;
  frame.next = attack.untouched();
  for (Engagement* fight : attack.unblocked()) {
    const Unit& unit = rules_.units[fight->assailant->unit];
    const auto may_block = [&](const Member& guard) { return rules_.fights.may_block(*fight->assailant, guard.kind); };
    if (std::ranges::none_of(attack.guards(), may_block)) {
      attack.apply(*fight, rules_.fights.resolve(fight).results.front(), frame.next);
      continue;
    }
    // A defender that survives with counters may be the better for them.
    if (!unit.can_idle || fight->assailant->fighter.has(has_wither)) return -infinite;
    frame.next.waiter.add(unit.rested, -1, unit.vigilant ? 0 : -1);
  }
  for (const auto [unit, count] : attack.guards()) {
    const Fighter& guard = rules_.units[unit].blocker;
    if (!rules_.units[unit].can_idle) return -infinite;
    if (guard.has(has_lifelink)) frame.next.mover.gain_life(count * total_power(blocking_body(guard, {}), guard));
  }
  return follow(frame, 0, {window.beta - 1, window.beta});
}

Value Search::search_blocks(Frame& frame, const Position& position, const Counts& attack, Window window) {
  constexpr std::uint64_t steps_per_attack = 64;
  constexpr std::int64_t few_to_estimate = 4;
  constexpr std::int64_t few_to_bound = 16;
  DeclaredAttack& declared = frame.declared;
  declared.reset(rules_.units, rules_.fights, position, attack);
  rules_.spend(steps_per_attack + 4 * declared.unblocked().size() * (1 + declared.guards().size()));
  frame.tried_blocks.clear();
  frame.best_block.clear();
  frame.best_block_value = win_with(frame.turns);
  if (window.alpha >= frame.best_block_value) return frame.best_block_value;
  if (declared.guards().empty()) {
    if (is_acceptable(rules_.units, rules_.fights, declared, declared.unblocked(), {})) {
      try_block(frame, declared.unblocked(), window);
    }
    return frame.best_block_value;
  }
  // No block does better in the last turn than to survive.
  if (frame.turns == 1 && aim_ == Aim::outcome) window.alpha = std::max<Value>(window.alpha, 0);

  Defence& remembered = memory_.good_block(frame.armies, attack);
  bool is_settled = try_likely_blocks(frame, remembered, window);
  if (!is_settled && !frame.best_block.empty()) {
    if (aim_ == Aim::estimate) is_settled = !has_few_blocks(declared, few_to_estimate);
    if (aim_ == Aim::outcome && !has_few_blocks(declared, few_to_bound)) {
      const Value hoped_for = std::min(window.beta, frame.best_block_value);
      if (at_worst(frame, {window.alpha, hoped_for}) >= hoped_for) return hoped_for;
    }
  }
  if (!is_settled) {
    frame.cursor.reset(rules_.units, rules_.fights, rules_.budget(), declared, frame.demands,
                       BlockCursor::Omit::dominated);
    while (frame.cursor.next() && !try_block(frame, frame.cursor.block(), window)) {
    }
  }
  if (!frame.best_block.empty()) remembered = frame.best_block;
  return frame.best_block_value;
}

}  // namespace maximin::combat::race
