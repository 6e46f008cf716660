#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

#include "race/rules/rules.hpp"
#include "race/search/memory.hpp"
#include "race/search/quick_block.hpp"
#include "race/search/threat.hpp"

namespace maximin::combat::race {

/// What a search's values are, short of a win or a loss.
enum class Aim : std::uint8_t {
  /// The exact score, in thousandths of a point.
  score,
  /// 0. This is the quick way to prove who wins.
  outcome,
  /// The `Odds` at the horizon, or for the goal `score` the score. Only likely moves are tried, so not even a win is
  /// proven.
  estimate,
};

/// Alpha-beta over attacks, blocks and damage splits, for any number of turns.
///
/// In each call `turns` counts the combats that are left, this one included, and the value is the attacking player's,
/// within a `Window`. Calls throw `OutOfBudget`, after which the search can be used again.
class Search {
 public:
  /// Each turn takes some stack, so a search that needs more stops for want of memory.
  static constexpr int deepest = 1000;

  /// Is told each position that follows one combat, with its window and value.
  using Observer = std::function<void(const Position&, Window, Value)>;

  /// `rules` must outlive it.
  Search(Rules& rules, Aim aim) : rules_(rules), aim_(aim), threats_(rules.units), quick_block_(rules) {}

  void aim_at(Aim aim) { aim_ = aim; }
  /// Observes the combats that have `turns` left; 0 for none. They try the smallest attack first if `is_patient`.
  void observe(int turns, Observer observer = {}, bool is_patient = false);

  /// For a position after the first turn. `turns` may be 0.
  [[nodiscard]] Value value(const Position& position, int turns, Window window);
  /// The same for any position, by searching it afresh. It sets `best_attack`.
  [[nodiscard]] Value choose_attack(const Position& position, int turns, Window window);
  /// The value of one legal attack. It sets `best_block`.
  [[nodiscard]] Value choose_block(const Position& position, const Counts& attack, int turns, Window window);
  /// The value of one block that survives. It sets `best_splits`.
  [[nodiscard]] Value choose_splits(const DeclaredAttack& attack, const Defence& block, int turns, Window window);

  /// The move behind the value of the last such call with those `turns`. There is no block if all lose at once.
  [[nodiscard]] const Counts& best_attack(int turns) { return frame(turns).best_attack; }
  /// That attack's value so far, also if the search was cut short; `-infinite` if it has none.
  [[nodiscard]] Value best_attack_value(int turns) { return frame(turns).best_attack_value; }
  [[nodiscard]] const Defence& best_block(int turns) { return frame(turns).best_block; }
  [[nodiscard]] const Choices& best_splits(int turns) { return frame(turns).best_splits; }

  /// What a point of life and so on is likely to be worth to the defending player of `position`.
  [[nodiscard]] Prices prices(const Position& position) const;
  /// Those, the prices of a player who is behind and blocks for life, and those of one who keeps creatures to race.
  [[nodiscard]] std::array<Prices, 3> likely_prices(const Position& position) const;
  [[nodiscard]] Rules& rules() { return rules_; }
  [[nodiscard]] QuickBlock& quick_block() { return quick_block_; }

 private:
  /// The working space of one combat.
  struct Frame {
    int turns = 0;
    int armies = 0;

    AttackRange range;
    Counts attack;
    /// By their places in the range.
    std::vector<std::uint64_t> tried_attacks;
    Counts best_attack;
    Value best_attack_value = -infinite;

    DeclaredAttack declared;
    BlockDemands demands;
    BlockCursor cursor;
    Defence block;
    /// One after another.
    std::vector<Engagement*> tried_blocks;
    Defence best_block;
    Value best_block_value = 0;

    Choices splits;
    Choices best_splits;
    Position next;
  };

  [[nodiscard]] Frame& frame(int turns);

  // attacks.cpp
  [[nodiscard]] Value search_attacks(Frame& frame, const Position& position, Window window);
  [[nodiscard]] std::optional<Value> solve_last_turn(Frame& frame, const Position& position, Window window);
  bool try_attack(Frame& frame, const Position& position, const Counts& attack, Window window);
  void climb(Frame& frame, const Position& position, Window window);

  // blocks.cpp
  [[nodiscard]] Value search_blocks(Frame& frame, const Position& position, const Counts& attack, Window window);
  bool try_block(Frame& frame, const Defence& block, Window window);
  [[nodiscard]] bool try_likely_blocks(Frame& frame, const Defence& remembered, Window window);
  [[nodiscard]] Value at_worst(Frame& frame, Window window);

  [[nodiscard]] bool estimates_odds() const { return aim_ == Aim::estimate && rules_.units.race().goal == Goal::win; }
  [[nodiscard]] Value gain_of(const Result& result) const;
  [[nodiscard]] Value follow(Frame& frame, Value gain, Window window);
  [[nodiscard]] Value evaluate(const Position& position);

  Rules& rules_;
  Aim aim_;
  Memory memory_;
  Threats threats_;
  QuickBlock quick_block_;
  /// By turns left.
  std::deque<Frame> frames_;
  int observed_turns_ = 0;
  Observer observer_;
  bool is_patient_ = false;
  std::array<std::vector<Troop>, 2> troops_;
};

}  // namespace maximin::combat::race
