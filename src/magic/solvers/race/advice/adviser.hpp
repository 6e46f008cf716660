#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "race/question.hpp"

namespace maximin::combat::race {

/// A move, with what is known of it.
struct Candidate {
  Move move;
  /// By the deepest estimate that it has had. Exact if it is near the best, and otherwise no less than the truth.
  Value value = -infinite;
  /// The last such value that was no win or loss.
  Odds odds = 0;
  /// What is taken from `value` for the harm that a trick would do.
  Odds exposure = 0;
  /// The combats of that estimate.
  int depth = 0;

  [[nodiscard]] Value merit() const { return plus(value, -exposure); }
};

/// The goal `win`. It estimates the likely moves, and then takes the best of them that the proof of who wins allows.
class Adviser {
 public:
  /// `question` must outlive it.
  explicit Adviser(Question& question) : question_(question) {}

  /// Finds the best move. Empty if no block survives, or if a limit came at once.
  [[nodiscard]] std::optional<Candidate> advise();

  // After `advise`:

  /// What is proven and estimated of its move. Empty if a limit came before the first combat was settled.
  [[nodiscard]] std::optional<Prospect> prospect() const;
  /// The same of any legal move. It is proven over as many combats, if a fixed amount of work allows.
  [[nodiscard]] std::optional<Prospect> rate(const Move& move);
  /// Those that were estimated, best first.
  [[nodiscard]] const std::vector<Candidate>& candidates() const { return candidates_; }
  /// Whether they are all the moves but for those that are sure to be no better than another.
  [[nodiscard]] bool lists_all() const { return lists_all_; }
  /// The combats of the estimate.
  [[nodiscard]] int depth() const { return depth_; }

 private:
  // estimate.cpp
  void estimate();
  void list_candidates();
  void search_candidates(int depth);
  /// What a search with no unknown card misses in `move`.
  [[nodiscard]] Odds unseen_merit(const Move& move);
  /// Exact if it is above `least`.
  [[nodiscard]] Value estimate_of(const Move& move, int depth, Value least = -infinite);
  bool assess(std::size_t place, int depth, Value& best);
  void add(const Move& move);
  void add_neighbours(const Move& move);
  void weigh_tricks();
  void sort_candidates();

  // adviser.cpp
  void prove();
  void prove_turn(int turn);
  [[nodiscard]] Prospect prospect_of(const Candidate& candidate, Value outcome, int turns) const;

  Question& question_;
  std::vector<Candidate> candidates_;
  bool lists_all_ = false;
  int depth_ = 0;

  Candidate chosen_;
  /// The value of the position and of `chosen_` over `turns_` combats: 0, or a win or loss in the last of them.
  Value outcome_ = 0;
  int turns_ = 0;
};

}  // namespace maximin::combat::race
