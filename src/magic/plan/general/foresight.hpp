#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "general/inquiry.hpp"

namespace maximin::combat::general {

/// The goal `win`, for any table. Two searches work side by side. One is exact, asks only who can force a win, and goes
/// as many turns deep as a fixed amount of work allows. The other plays this combat with likely declarations, and
/// estimates the chance of winning from where it ends by a race of the creatures as they then stand.
class Foresight {
 public:
  /// `table` and `limits` must outlive it. `given` is rated beside the moves that are found. Throws what
  /// `engine::play` throws in the first combat, or within `Table::turns`.
  Foresight(const Table& table, const Limits& limits, int moves, const std::optional<Declaration>& given = {});

  [[nodiscard]] BlockPlan best_block();
  [[nodiscard]] GradedBlock given_block();
  [[nodiscard]] RankedBlocks best_blocks(int count);
  [[nodiscard]] AttackPlan best_attack();
  [[nodiscard]] GradedAttack given_attack();
  [[nodiscard]] RankedAttacks best_attacks(int count);
  [[nodiscard]] Story given_story();

 private:
  struct Candidate {
    Declaration declaration{};
    Prelude prelude{};
    double chance = 0;
    /// What is proven of it: 0 for neither a win nor a loss within `turns` combats.
    Value proof = 0;
    int turns = 0;
    bool is_given = false;
  };

  void estimate(int moves, bool passive);
  void add_candidate(const Line& line);
  [[nodiscard]] double chance_after(const Line& line);
  [[nodiscard]] std::vector<Declaration> ideas_of_plain_race(const engine::State& state, int count) const;
  void prove(int turns, Budget& budget, std::size_t wanted);
  void sort();
  [[nodiscard]] Forecast forecast_of(const Candidate& candidate) const;
  [[nodiscard]] std::optional<Points> score_of(const Candidate& candidate);
  [[nodiscard]] const Candidate* given() const;

  const Table& table_;
  Table one_combat_;
  Budget budget_;
  Limits estimate_limits_;
  std::optional<Budget> estimate_budget_;
  std::unique_ptr<Inquiry> estimator_;
  std::optional<Declaration> given_;
  std::string given_fault_;
  std::vector<Candidate> candidates_;
  Stop stop_ = Stop::none;
};

}  // namespace maximin::combat::general
