#include "block/master/optimiser.hpp"

#include <algorithm>
#include <memory>
#include <queue>
#include <tuple>
#include <vector>

#include "block/master/branching.hpp"
#include "block/master/rough_bound.hpp"

namespace maximin::combat {
namespace {

/// A subproblem that was split, and what its two parts start from.
struct Parent {
  Subproblem subproblem;
  Branching branching;
  std::vector<double> prices;
  std::vector<int> gangs;
  /// `gangs` point into the cache only until it is next emptied.
  int cache_age = 0;

  [[nodiscard]] std::size_t bytes() const {
    std::size_t sum = sizeof(Parent) + prices.size() * sizeof(double) + gangs.size() * sizeof(int);
    for (const AttackerGroup& group : subproblem.groups)
      sum += sizeof(AttackerGroup) + group.restriction.ranges.size() * sizeof(Restriction::Range);
    return sum;
  }
};

/// A part that is still to be searched. The highest bound goes first, and among equals the newest.
struct OpenPart {
  std::int64_t bound = 0;
  std::uint64_t number = 0;
  std::shared_ptr<const Parent> parent;
  bool answer = false;

  friend bool operator<(const OpenPart& a, const OpenPart& b) {
    return std::tie(a.bound, a.number) < std::tie(b.bound, b.number);
  }
};

}  // namespace

void Optimiser::start(Model& model, const Objective& goal, std::int64_t target, Budget& budget, const Report& report) {
  formulated_ = master_.reset(model, goal, budget);
  bound_ = master_.scale().most;
  set_target(target);
  if (formulated_) {
    relaxation_.reset(master_, strategy_.pricing);
    relax(budget, report);
  }
  if (budget.exhausted()) bound_ = std::min(bound_, master_.scale().round_down(rough_bound(model, goal)));
}

void Optimiser::finish(std::int64_t target, Budget& budget, const Report& report) {
  set_target(target);
  if (!formulated_) return;
  const int priced_columns = master_.program().columns();
  close_gap(strategy_.most_listed, budget, report);
  if (done()) return;
  if (!budget.exhausted()) return branch_and_price(budget, report);
  if (!relaxation_.bound() || budget.stop() == Stop::memory) return;

  // Aiming high may have found nothing yet. So a search that is cut short ends with a brief dive for any better block.
  const Limits limits{.time = std::chrono::milliseconds::max(),
                      .nodes = std::min<std::uint64_t>(budget.nodes() / 4, 4000),
                      .memory = std::min(budget.limits().memory, std::size_t{64} << 20)};
  Budget brief(limits);
  master_.simplex().run_primal(brief);
  (void)search(target_, 2 * master_.program().rows(), brief, report, priced_columns);
}

void Optimiser::set_target(std::int64_t target) {
  const ValueRange& scale = master_.scale();
  target_ = target == no_cap ? no_cap : scale.round_down(std::max(target, scale.least) + scale.unit - 1);
}

/// Steps 1 and 2 for the master's subproblem.
void Optimiser::relax(Budget& budget, const Report& report) {
  using Round = Relaxation::Round;
  const std::uint64_t dive = master_.is_root() ? 2 * master_.program().rows() + 8 : 16;
  for (std::int64_t patience = 1 << 16; !budget.exhausted();) {
    const Round round = relaxation_.price(patience, budget);
    bound_ = std::min(bound_, relaxation_.bound().value_or(bound_));
    if (done()) return;
    if (round == Round::progress) continue;
    // Where pricing gave up, dive too, so that a limit finds a good block at hand. On an easy board that has a block
    // already, the dive looks only for one within a unit of the bound, since step 3 soon finds any other.
    const bool choosy = round == Round::converged && target_ > master_.scale().least && !relaxation_.is_dear();
    if (strategy_.dives)
      (void)search(choosy ? std::max(target_, bound_ - master_.scale().unit) : target_, dive, budget, report);
    if (round == Round::converged) return;
    patience = std::min(patience, no_cap / 8) * 8;
  }
}

/// Step 3 for the master's subproblem. It lowers the bound until it is done, or would have to list over `most_gangs`.
void Optimiser::close_gap(std::int64_t most_gangs, Budget& budget, const Report& report) {
  const std::int64_t unit = master_.scale().unit;
  const bool to_the_end = most_gangs == no_cap;
  const std::int64_t steps = to_the_end ? no_cap : 500 * (most_gangs + 100);
  const std::uint64_t branches = to_the_end ? no_cap : most_gangs / 4 + 4;
  // Aim high first: the nearer the bound, the fewer gangs can take part.
  for (std::int64_t reach = 0; !done() && !budget.exhausted(); reach = 2 * reach + unit) {
    reach = std::max(reach, (bound_ - target_) / unit / 1024 * unit);
    const std::int64_t aim = std::max(target_, bound_ - reach);
    const bool listed = relaxation_.list_gangs(aim, steps, most_gangs, budget);
    master_.simplex().run_primal(budget);
    // Even part of the list may hold a block that reaches the aim.
    const bool searched = search(aim, listed ? branches : std::min<std::uint64_t>(branches, 16), budget, report);
    if (!listed || !searched || budget.exhausted()) return;
    bound_ = std::min(bound_, std::max(aim, target_) - unit);
  }
}

/// Step 3 below the root, unless it has lately failed on so wide a gap. Each time that it is skipped it grows bolder.
void Optimiser::try_to_close_gap(Budget& budget, const Report& report) {
  const std::int64_t unit = master_.scale().unit;
  const std::int64_t gap = bound_ - target_;
  if (gap > closable_gap_ && !master_.goal().every_block) {
    closable_gap_ += unit / 8 + 1;
    return;
  }
  close_gap(strategy_.most_listed, budget, report);
  closable_gap_ = done() ? std::max(closable_gap_, gap + unit) : gap - unit;
}

/// Step 4, for a root that steps 1 to 3 have left open.
void Optimiser::branch_and_price(Budget& budget, const Report& report) {
  constexpr int largest_cache = 200'000;
  std::priority_queue<OpenPart> open;
  std::uint64_t parts = 0;
  std::size_t open_bytes = 0;
  int cache_age = 0;
  closable_gap_ = 2 * master_.scale().unit;
  while (!budget.exhausted()) {
    std::optional<OpenPart> next;
    const std::optional<Branching> branching = done() ? std::nullopt : choose_branching(master_);
    if (branching) {
      const auto parent =
          std::make_shared<const Parent>(Parent{master_.subproblem(), *branching, relaxation_.shared_prices(),
                                                relaxation_.best_gangs(6 * master_.program().rows()), cache_age});
      open_bytes += 2 * parent->bytes();
      open.push({bound_, ++parts, parent, !branching->likely});
      next = {bound_, ++parts, parent, branching->likely};
      // Going deeper finds blocks sooner, as long as this part's bound is in the upper half of the gap.
      if (bound_ - target_ < open.top().bound - bound_) open.push(*std::exchange(next, std::nullopt));
    } else {
      close_gap(no_cap, budget, report);
      if (!done()) break;
    }
    if (!next) {
      if (open.empty() || open.top().bound < target_) break;
      next = open.top();
      open.pop();
    }

    const Parent& parent = *next->parent;
    open_bytes -= parent.bytes();
    bound_ = next->bound;
    if (!budget.spend_node() || !budget.allows_memory(open_bytes)) break;
    if (master_.cache().gangs().size() > largest_cache) {
      master_.forget_large_gangs();
      ++cache_age;
    }
    master_.restrict_to(decide(parent.subproblem, parent.branching, next->answer, master_.model().kinds()),
                        parent.cache_age == cache_age ? parent.gangs : std::span<const int>(), budget);
    relaxation_.restart(parent.prices);
    relax(budget, report);
    if (!done()) try_to_close_gap(budget, report);
  }
  if (!open.empty()) bound_ = std::max(bound_, open.top().bound);
}

/// Searches the master's columns for blocks of value `target` or more. True if it got through them all.
bool Optimiser::search(std::int64_t target, std::uint64_t patience, Budget& budget, const Report& report, int columns) {
  const std::int64_t offset = master_.scale().offset;
  const auto translate = [&](std::span<const packing::Pick> picks, std::int64_t /*gain*/) {
    master_.translate(picks, defence_);
    set_target(report(defence_));
    return done() ? no_cap : std::max(target, target_) - offset;
  };
  return tree_.search(master_.program(), master_.simplex(), {target - offset, bound_ - offset, patience, columns},
                      budget, std::cref(translate));
}

}  // namespace maximin::combat
