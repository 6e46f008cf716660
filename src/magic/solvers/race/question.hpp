#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "attack/spent_limits.hpp"
#include "race/search/search.hpp"

namespace maximin::combat::race {

/// A move of the player who asks. For a block, `attack` is the declared one.
struct Move {
  Counts attack;
  Defence block;

  friend bool operator==(const Move&, const Move&) = default;
};

/// The first decision of a race, as the player who asks sees it: every value here is theirs.
class Question {
 public:
  /// All must outlive it.
  Question(const Race& race, const EvaluationWeights& weights, const Limits& limits);
  Question(const Question&) = delete;
  Question& operator=(const Question&) = delete;
  ~Question() = default;

  /// Runs `part`, which may call all below, on at most `nodes` of what the limits have left. False if it was cut short.
  bool run(std::optional<std::uint64_t> nodes, const std::function<void()>& part);
  /// The caller's limit that has come, if any.
  [[nodiscard]] Stop stop() const { return stop_; }
  /// Spent by the parts that have ended.
  [[nodiscard]] std::uint64_t nodes() const { return limits_.nodes(); }

  [[nodiscard]] const Race& race() const { return rules_.units.race(); }
  [[nodiscard]] bool asks_block() const { return race().declared.has_value(); }
  [[nodiscard]] const Position& start() const { return rules_.units.start(); }
  [[nodiscard]] Rules& rules() { return rules_; }
  [[nodiscard]] Search& search() { return search_; }

  /// A legal move that takes no search. Empty if a block is asked for and none survives.
  [[nodiscard]] std::optional<Move> first_move();
  /// The declared attack and what it demands, once `first_move` has given a block.
  [[nodiscard]] const DeclaredAttack& declared() const { return declared_; }
  [[nodiscard]] const BlockDemands& demands() const { return demands_; }
  [[nodiscard]] const AttackRange& range() const { return range_; }

  [[nodiscard]] Value value(const Move& move, int turns, Window window);
  /// The position's value, and the move that has it if it is above `alpha`.
  [[nodiscard]] std::pair<Value, Move> best(int turns, Window window);
  /// Visits each attack, or each block that survives, until `visit` returns false.
  void for_each_move(BlockCursor::Omit omit, const std::function<bool(const Move&)>& visit);

  [[nodiscard]] Move read(const RaceMove& move);
  [[nodiscard]] RaceMove write(const Move& move) const;
  /// The board's indices of the attackers of `move`, in the order of their fights.
  [[nodiscard]] std::vector<int> in_fight_order(Attack attack) const;
  /// What an exact `value` of a search of `turns` combats proves. It has no score.
  [[nodiscard]] static Prospect prospect_of(Value value, int turns);

 private:
  [[nodiscard]] Counts counts_of(const Attack& attack) const;

  planning::SpentLimits limits_;
  Stop stop_ = Stop::none;
  Rules rules_;
  Search search_;
  AttackRange range_;
  DeclaredAttack declared_;
  BlockDemands demands_;
};

}  // namespace maximin::combat::race
