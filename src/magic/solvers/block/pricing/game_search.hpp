#pragma once

#include <cstdint>
#include <vector>

#include "block/pricing/gang_cache.hpp"
#include "block/pricing/split_game.hpp"

namespace maximin::combat {

/// Pricing for fights that are large or restricted: finds the gangs of two or more that are worth their price, with
/// the `SplitGame` as its bound.
///
/// It decides the candidates in the game's order. For the gang so far it keeps the attacker's most promising *plans*,
/// one split each. As the attacker may choose among them once it has seen that much of the gang,
///
///     worth(any completion) <= min over plans (the plan's worth + the game's value from the plan's position).
///
/// That holds for any selection of plans, and it closes in on the true worth as the gang is completed.
class GameSearch {
 public:
  enum class Result : std::uint8_t { complete, gave_up, unfit };

  /// Visits every gang on `attacker` that the restriction allows and that is worth `threshold` or more, but for those
  /// that a part of themselves matches, and those that lose the game alone. `SplitGame::cost` must accept the matchup.
  /// It gives up after `patience` steps beyond those of the tables. `unfit` means that the prices are too large.
  [[nodiscard]] Result run(const SplitGame::Rules& rules, int attacker, GangCache& cache, std::int64_t threshold,
                           std::int64_t patience, Budget& budget, const VisitGang& visit);

 private:
  struct Plan {
    SplitGame::Position position;
    int number = 0;
    /// The members' shares of the gang's worth under this plan.
    std::int64_t worth = 0;
  };

  /// A gang, as sums over its members.
  struct Frame {
    int size = 0;
    /// Of the blocker that was decided last.
    int copies = 0;
    /// If the attacker averts none; and of that, in the first step.
    std::int64_t harm = 0;
    std::int64_t first_harm = 0;
    /// The harm that is left if the attacker spends its first strike on averting the most.
    std::int64_t sure_harm = 0;
    /// The trample damage that it holds back at least.
    std::int64_t soak = 0;
    std::int64_t bound = 0;
    /// Its places in `plans_`, and in `least_harms_`.
    std::uint32_t first_plan = 0;
    std::uint32_t end_plan = 0;
    std::uint32_t least_harms = 0;
  };

  void search();
  void extend(int index, const Frame& frame);
  void list_children(int index, const Frame& frame);
  [[nodiscard]] bool add_member(int index, Frame& frame);
  void add_sure_harm(const SplitGame::Blocker& blocker, Frame& frame);
  void add_to_plans(int index, Frame& frame);
  [[nodiscard]] std::int64_t bound(const Frame& frame, int index);
  [[nodiscard]] bool is_needless(const Candidate& member, const Frame& frame, std::int64_t harm_to_come) const;
  [[nodiscard]] bool is_dominated(const Frame& frame, std::int64_t harm_to_come) const;
  void offer(const Frame& frame);
  void pay();

  SplitGame game_;
  SplitGame::Rules rules_;
  bool ends_early_ = false;
  int attacker_ = 0;
  GangCache* cache_ = nullptr;
  Budget* budget_ = nullptr;
  const VisitGang* visit_ = nullptr;
  std::int64_t threshold_ = 0;
  /// Steps left before it gives up, and those taken that the budget has not been charged for.
  std::int64_t patience_ = 0;
  std::int64_t unpaid_ = 0;

  /// The gang so far. Here a member's `kind` is its index among the game's blockers.
  std::vector<Member> path_;
  std::vector<Member> members_;
  /// For each blocker, the harm of all those from it on.
  std::vector<std::int64_t> harm_left_;
  // Stacks that grow and shrink with the search.
  std::vector<Frame> children_;
  std::vector<Plan> plans_;
  /// For each amount of first-strike damage, the least harm that the attacker takes if it spends no more.
  std::vector<std::int64_t> least_harms_;
  /// For each position, where in `plans_` it was last reached.
  std::vector<std::uint32_t> places_;
};

}  // namespace maximin::combat
