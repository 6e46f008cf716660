#pragma once

#include <vector>

#include "maximin/questions/review.hpp"

/// A review, for people.
namespace maximin::cli {

struct ReviewedDecision {
  arena::Decision decision;
  questions::Assessment graded{};
};

struct ReviewedGame {
  const arena::GameRecord* record = nullptr;
  /// Its place among the games of the logs, from 1.
  int index = 1;
  std::vector<ReviewedDecision> decisions{};
};

/// The few decisions that mattered, then each game with each of its decisions, then the counts. `in_full` adds each
/// whole table, and the command that explores it.
void print_review(const std::vector<ReviewedGame>& games, bool in_full);

}  // namespace maximin::cli
