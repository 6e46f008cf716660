#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "block/heuristics/idle.hpp"
#include "block/master/optimiser.hpp"
#include "block/model/declaration.hpp"
#include "block/model/model.hpp"
#include "block/small/subset_table.hpp"
#include "maximin/combat/block.hpp"

namespace maximin::combat {

/// The state of a search for one goal.
struct Incumbent {
  /// Whether `best` holds a block that the goal admits.
  bool found = false;
  /// Whether no better block exists; if none was found, whether none exists.
  bool proven = false;
  /// No block has a greater value. Meaningless if it is proven that there is none.
  std::int64_t bound = 0;
  Defence best;
};

/// Puts the questions about one board in order: the requirements, survival, the floor, the score.
/// It keeps its memory from board to board, so that a solve allocates nothing but its answer.
class BlockSolver {
 public:
  /// `board` must be valid, and outlive the calls below.
  void reset(const Board& board, Kinds::Merge merge = Kinds::Merge::alike) { reset(board, board.weights, merge); }
  void reset(const Board& board, const Weights& weights, Kinds::Merge merge);

  /// As `solve_block`.
  [[nodiscard]] BlockAnswer solve(Budget& budget);

  /// The part of `solve` that finds the best surviving block, which holds the floor if any does. It may stop, unproven,
  /// at a score of `enough` thousandths. The block may have idle blockers.
  const Incumbent& best_surviving(Budget& budget, std::int64_t enough = no_cap);

  /// The legal block that poison and commanders do not kill and that has the least `FightTotals::deepest_loss`,
  /// whatever the board's life. It may stop, unproven, at a loss of `tolerable`.
  const Incumbent& safest(Budget& budget, std::int64_t tolerable = 0);

  /// The most requirements that a block can meet; empty if the budget ran out.
  [[nodiscard]] std::optional<std::int64_t> most_requirements(Budget& budget);

  /// The best block for a goal of score that has at least the caps of `survival`.
  const Incumbent& best_for(const Objective& goal, Budget& budget);

  /// After the requirements are known: legality, and survival whatever the floor.
  [[nodiscard]] Objective survival() const;
  /// After `best_surviving`: its goal, with the floor if that is held.
  [[nodiscard]] const Objective& settled_goal() const { return goal_; }

  /// The block by index, without its idle blockers.
  [[nodiscard]] Block declare(const Defence& defence, const Objective& goal, Budget& budget);

  [[nodiscard]] Model& model() { return model_; }
  [[nodiscard]] Optimiser& optimiser() { return optimiser_; }

 private:
  enum class Effort : std::uint8_t { until_proven, unless_none_turns_up };

  void optimise(const Objective& goal, Incumbent& incumbent, Effort effort, Budget& budget);
  void offer(const Defence& defence, const Objective& goal, Incumbent& incumbent);
  void offer_greedy(const Objective& goal, Incumbent& incumbent);
  [[nodiscard]] Objective legality() const;
  [[nodiscard]] Block last_hope();
  [[nodiscard]] bool appraise_legal_block(Budget& budget);

  const Board* board_ = nullptr;
  Model model_;
  Optimiser optimiser_;
  SubsetTable subsets_;
  IdleRemover idle_;
  Declarer declarer_;

  /// A legal block, and whether its tally is complete; known once `most_requirements` has succeeded.
  Incumbent legal_;
  bool legal_appraised_ = false;
  bool legal_tried_ = false;
  Incumbent safest_;
  Incumbent best_;
  Objective goal_;
  std::optional<bool> holds_floor_;
  Defence scratch_;
};

/// This thread's `BlockSolver`, or a new one if that is in use, as when a cancellation hook solves a board itself.
class SolverLease {
 public:
  /// `budget` must outlive it. After a large search the solver is dropped, so that its memory is given back.
  explicit SolverLease(const Budget& budget);
  ~SolverLease();
  SolverLease(const SolverLease&) = delete;
  SolverLease& operator=(const SolverLease&) = delete;

  BlockSolver* operator->() { return solver_.get(); }
  BlockSolver& operator*() { return *solver_; }

 private:
  const Budget& budget_;
  std::unique_ptr<BlockSolver> solver_;
};

}  // namespace maximin::combat
