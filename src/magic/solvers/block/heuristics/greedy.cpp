#include "block/heuristics/greedy.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace maximin::combat {
namespace {

/// The pairs that are tried in all.
constexpr std::size_t greedy_trials = 200'000;

class Greedy {
 public:
  Greedy(Model& model, const Objective& goal, Defence& defence) : model_(model), goal_(goal), defence_(defence) {
    for (const Kind& kind : model.kinds().attackers()) unblocked_.push_back(kind.count);
    for (const Kind& kind : model.kinds().defenders()) free_.push_back(kind.count);
    for (const Gang& gang : defence.gangs) take(gang.attacker, defence.gangs.members(gang), gang.times);
    for (int kind = 0; kind < std::ssize(free_); ++kind) {
      if (free_[kind] > 0) available_.push_back(kind);
    }
    window_ = std::max<std::size_t>(greedy_trials / std::max(model.kinds().attacker_count(), 1), 1);
  }

  void run() {
    std::vector<int> order(unblocked_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int kind) { return std::pair(merit(model_.unblocked(kind)), kind); });
    for (const int attacker : order) {
      while (unblocked_[attacker] > 0 && block_one(attacker))
        std::erase_if(available_, [&](int kind) { return free_[kind] == 0; });
    }
  }

 private:
  /// Compared in order: first whatever is still over its cap, then the goal's value.
  using Merit = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] Merit merit(const FightTotals& change) const {
    std::int64_t relief = 0;
    for (int load = 0; load < load_count; ++load) {
      if (defence_.tally.load[load] > goal_.caps[load]) relief -= change.load[load];
    }
    return {relief, goal_.aim == Objective::Aim::life ? -change.load[life_in_all] : goal_.value(change)};
  }

  void take(int attacker, std::span<const Member> gang, int times) {
    unblocked_[attacker] -= times;
    for (const Member& member : gang) free_[member.kind] -= times * member.count;
  }

  /// Tries each defender of a moving window as the leader of a gang of the least legal size.
  bool block_one(int attacker) {
    const Fighter& fighter = model_.kinds().attacker(attacker);
    if (fighter.min_blockers > std::min(fighter.max_blockers, model_.kinds().defender_count())) return false;
    const std::size_t window = std::min(window_, available_.size());
    std::vector<Member> best;
    FightTotals best_change;
    for (std::size_t leader = 0; leader < window; leader += fighter.min_blockers) {
      gang_.clear();
      int missing = fighter.min_blockers;
      for (std::size_t i = leader; i < window && missing > 0; ++i) {
        const int kind = available_[(cursor_ + i) % available_.size()];
        if (!model_.may_pair(attacker, kind, goal_)) break;
        missing -= gang_.emplace_back(Member{kind, std::min(missing, free_[kind])}).count;
      }
      const auto appraisal = missing > 0 ? std::nullopt : model_.appraise(attacker, gang_, budget_);
      if (appraisal && merit(appraisal->tally) > merit(best_change))
        std::tie(best, best_change) = std::tie(gang_, appraisal->tally);
    }
    cursor_ += window;
    if (best.empty()) return false;
    defence_.add(attacker, best, best_change, 1);
    take(attacker, best, 1);
    return true;
  }

  Model& model_;
  const Objective& goal_;
  Defence& defence_;
  const Limits limits_{.time = std::chrono::milliseconds::max(), .nodes = 10'000};
  Budget budget_{limits_};
  std::vector<int> unblocked_;
  std::vector<int> free_;
  std::vector<int> available_;
  std::vector<Member> gang_;
  std::size_t window_ = 0;
  std::size_t cursor_ = 0;
};

}  // namespace

void block_greedily(Model& model, const Objective& goal, Defence& defence) { Greedy(model, goal, defence).run(); }

}  // namespace maximin::combat
