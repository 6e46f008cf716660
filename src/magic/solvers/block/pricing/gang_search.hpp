#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "block/model/model.hpp"
#include "block/pricing/dual_prices.hpp"
#include "block/pricing/gang_cache.hpp"
#include "block/pricing/kill_search.hpp"
#include "block/pricing/matchup.hpp"

namespace maximin::combat {

/// Pricing for any fight, with no preparation: finds the gangs of two or more that are worth their price.
///
/// It builds gangs one blocker at a time. A branch is dropped when a bound on its worth falls short, or when the next
/// blocker cannot be of use, so that every gang left out is matched in all respects by a part of itself.
class GangSearch {
 public:
  /// All four must outlive the calls below.
  void reset(const Model& model, const Objective& goal, Matchups& matchups, GangCache& cache);

  /// For the runs that follow, which `duals` must outlive. O(defender kinds).
  void set_prices(const DualPrices& duals);

  /// Visits every such gang on `attacker` whose change of tally, less its members' price, is worth `threshold` or more.
  /// False if it gave up after `patience` steps, or the budget ran out. Exponential in the gangs' size at worst.
  [[nodiscard]] bool run(int attacker, std::int64_t threshold, std::int64_t patience, Budget& budget,
                         const VisitGang& visit);

 private:
  /// One candidate under the duals.
  struct PricedCandidate {
    /// The most that one copy adds by itself, its price included.
    std::int64_t credit = 0;
    // The rest is taken over this candidate and all later ones. A candidate's *cost* is minus its credit, or 0.
    /// The sum of the positive credits.
    std::int64_t credit_left = 0;
    /// The least cost.
    std::int64_t cheapest = 0;
    /// The least cost / harm: adding h harm costs at least h times this.
    std::int64_t harm_rate = 0;
    /// The least cost / soak: holding back s trample damage costs at least s times this.
    std::int64_t soak_rate = 0;
    /// The least (cost + value) / soak: the same for blockers that die of the damage that they hold back.
    std::int64_t fatal_soak_rate = 0;
    /// The greatest soak.
    std::int64_t widest_soak = 0;
  };

  /// A gang on the search's path, as sums over its candidates.
  struct Frame {
    /// The candidate to try next, and the one that was added last.
    int next = 0;
    int last = -1;
    int size = 0;
    std::int64_t credit = 0;
    std::int64_t harm = 0;
    std::int64_t first_harm = 0;
    // The *greedy split* is one by which the attacker may survive. It goes through the members in order and kills each
    // one that it has the damage left for, in the first step if it can.
    /// What the greedy split kills in the first step, and in both.
    Kill early_kills;
    Kill all_kills;
    /// The harm that those killed in the first step never deal.
    std::int64_t averted = 0;
    std::int64_t counters = 0;
    std::int64_t least_soak = 0;
    std::int64_t most_soak = 0;
    /// The damage that it takes to kill all of the members that the gang does not need.
    std::int64_t needless_toughness = 0;
    /// Value that the attacker surely kills with its first strike alone, and with all its power.
    std::int64_t killed_first = 0;
    std::int64_t killed = 0;
    /// The Pareto list of its members, or of some of them, in `kills_`.
    std::uint32_t list = 0;
    std::uint32_t list_size = 0;
    bool strikes_early = false;
    bool shrinks_early = false;
    bool gains_life = false;
    /// Whether it is of use only if it dooms the attacker; see `Matchup::kill_or_nothing`.
    bool kill_or_nothing = false;
    /// Whether its last member may have made it better than it was.
    bool improved = false;

    /// Its harm; or if only a sure kill is of use, what the greedy split leaves of that.
    [[nodiscard]] std::int64_t useful_harm() const { return kill_or_nothing ? harm - averted : harm; }
  };

  void run_plain();
  void run_general();
  void price_candidates();
  [[nodiscard]] bool finish_with_kills(const Frame& frame, int index);
  void complete(KillSearch::Start start);
  void offer(std::span<const Member> members);
  [[nodiscard]] bool pay();
  [[nodiscard]] bool needs_only_a_kill(const Frame& frame, int index) const;
  [[nodiscard]] bool step();
  [[nodiscard]] Frame extended(const Frame& frame, int index) const;
  void descend(const Frame& child);
  void consider(const Frame& frame);
  [[nodiscard]] bool kills_surely(const Frame& frame);
  [[nodiscard]] bool may_spill(const Frame& frame) const;
  [[nodiscard]] bool rampage_can_help(const Frame& frame) const;
  [[nodiscard]] bool may_help(const Frame& frame, const Candidate& candidate);
  [[nodiscard]] bool may_hinder(const Frame& frame, const Candidate& candidate) const;
  [[nodiscard]] std::int64_t counters_worth(std::int64_t counters) const;
  [[nodiscard]] std::int64_t strike_cost(const Frame& frame, bool strikes_again, std::int64_t& spill) const;
  [[nodiscard]] std::int64_t survival_discount(const Frame& frame, bool strikes_again) const;
  [[nodiscard]] std::int64_t lifelink_cost(std::int64_t power) const;
  [[nodiscard]] std::int64_t own_bound(const Frame& frame) const;
  [[nodiscard]] std::int64_t extension_bound(const Frame& frame, int index) const;
  [[nodiscard]] int first_open(const Frame& frame) const;
  void remove_member();

  const Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  GangCache* cache_ = nullptr;
  Matchups* matchups_ = nullptr;
  /// On a plain board it holds all defenders for all attackers; otherwise the current matchup's ordinary candidates.
  KillSearch kill_search_;
  bool plain_ = false;
  bool kill_search_ready_ = false;

  // The current run.
  int attacker_ = 0;
  Matchup matchup_;
  const DualPrices* duals_ = nullptr;
  Budget* budget_ = nullptr;
  const VisitGang* visit_ = nullptr;
  std::int64_t threshold_ = 0;
  std::int64_t kill_worth_ = 0;
  std::int64_t spill_price_ = 0;
  /// Steps left before the run gives up, and as that stood when the budget was last charged.
  std::int64_t steps_ = 0;
  std::int64_t steps_when_paid_ = 0;
  std::vector<PricedCandidate> priced_;
  std::vector<Frame> path_;
  std::vector<Member> members_;
  std::vector<Member> completed_;
  std::vector<Kill> kills_;
};

}  // namespace maximin::combat
