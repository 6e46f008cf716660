#include <map>

#include "block/reports.hpp"

namespace maximin::combat {
namespace {

/// The best blocks seen so far that differ.
class Leaderboard {
 public:
  Leaderboard(Model& model, const Objective& goal, std::size_t size) : model_(model), goal_(goal), size_(size) {}

  /// The least score that can still enter.
  [[nodiscard]] std::int64_t target() const {
    return entries_.size() < size_ ? std::numeric_limits<std::int64_t>::min() : -entries_.rbegin()->first.first + 1;
  }

  void offer(const Defence& defence, Budget& budget) {
    if (defence.tally.score < target() || model_.leaves_loner(defence)) return;
    Defence lean = defence;
    idle_.remove(model_, goal_, lean, budget);
    if (budget.exhausted()) return;
    entries_.try_emplace({-lean.tally.score, shape_of(lean.gangs)}, lean);
    if (entries_.size() > size_) entries_.erase(std::prev(entries_.end()));
  }

  /// Those that score `least` or more, best first.
  [[nodiscard]] std::vector<RankedBlock> blocks(std::int64_t least) const {
    std::vector<RankedBlock> blocks;
    Declarer declarer;
    for (const auto& [key, defence] : entries_) {
      if (defence.tally.score < least) break;
      blocks.push_back(
          {declarer.declare(model_.kinds(), defence.gangs), Points::from_thousandths(defence.tally.score)});
    }
    return blocks;
  }

 private:
  /// How often each gang blocks each kind of attacker: all that tells two blocks apart.
  using Shape = std::map<std::pair<int, std::vector<Member>>, int>;

  static Shape shape_of(const GangList& gangs) {
    Shape shape;
    for (const Gang& gang : gangs) {
      if (gang.times == 0) continue;
      std::vector members(gangs.members(gang).begin(), gangs.members(gang).end());
      std::ranges::sort(members);
      shape[{gang.attacker, std::move(members)}] += gang.times;
    }
    return shape;
  }

  Model& model_;
  const Objective& goal_;
  std::size_t size_;
  IdleRemover idle_;
  std::map<std::pair<std::int64_t, Shape>, Defence> entries_;
};

}  // namespace

Ranking rank_blocks(BlockSolver& solver, const Board& board, int count, Budget& budget) {
  solver.reset(board, Kinds::Merge::equal);
  const Incumbent& best = solver.best_surviving(budget);
  if (!best.proven) return {.stop = budget.stop()};
  if (!best.found) return {};

  Objective goal = solver.settled_goal();
  goal.every_block = true;
  // Uniqueness takes a look at the runner-up.
  Leaderboard leaders(solver.model(), goal, std::max(count, 2));
  leaders.offer(best.best, budget);
  const auto keep = [&](const Defence& defence) {
    leaders.offer(defence, budget);
    return leaders.target();
  };
  Optimiser& optimiser = solver.optimiser();
  optimiser.start(solver.model(), goal, leaders.target(), budget, keep);
  optimiser.finish(leaders.target(), budget, keep);

  // At a limit, a place is certain only if no block that is still unseen could take it.
  const bool complete = optimiser.done() && !budget.exhausted();
  const std::int64_t unseen =
      complete ? std::numeric_limits<std::int64_t>::min() : std::min(optimiser.bound(), best.bound);
  Ranking ranking{leaders.blocks(unseen), std::nullopt, complete ? Stop::none : budget.stop()};
  if (ranking.blocks.size() > 1) {
    ranking.unique = ranking.blocks[1].score < ranking.blocks[0].score;
  } else if (unseen < best.bound) {
    ranking.unique = true;
  }
  if (std::ssize(ranking.blocks) > count) ranking.blocks.resize(count);
  return ranking;
}

}  // namespace maximin::combat
