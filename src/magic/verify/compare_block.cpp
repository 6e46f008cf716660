#include <algorithm>
#include <numeric>
#include <set>

#include "comparison.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

const Verdict& verdict_on(const Verdicts& verdicts, const Block& block, std::string_view source) {
  const auto found = verdicts.find(block);
  expect(found != verdicts.end(), fmt::format("{} gives {}, which is illegal or not ascending", source, shown(block)));
  return found->second;
}

void compare_best(const Board& board, const Verdicts& verdicts) {
  const BlockAnswer answer = solve_block(board);
  const BlockAnswer right = best_block(board, verdicts);
  expect_same("proven", answer.proven, true);
  expect_same("survives", answer.survives, right.survives);
  expect_same("holds_floor", answer.holds_floor, right.holds_floor);
  expect_same("score", answer.score, right.score);
  expect_same("bound", answer.bound, right.bound);
  expect_same("life_needed", answer.life_needed, right.life_needed);

  const Verdict& verdict = verdict_on(verdicts, answer.blocks, "solve_block");
  const std::string best = "the best block " + shown(answer.blocks);
  expect_same("score of " + best, answer.score, verdict.score);
  if (board.life_floor) expect_same("floor of " + best, answer.holds_floor, verdict.holds_floor);
  if (!answer.score) expect_same("life needed by " + best, answer.life_needed, verdict.life_needed);
  expect(!has_idle_blocker(verdicts, answer.blocks), best + " has an idle blocker");
}

/// A search that is cut short still gives a legal block, its true score and a true bound.
void compare_cut_short(const Board& board, const Verdicts& verdicts, std::uint64_t nodes) {
  const BlockAnswer answer = solve_block(board, {.nodes = nodes});
  const BlockAnswer right = best_block(board, verdicts);
  const std::string limit = fmt::format(" within {} nodes", nodes);
  const Verdict& verdict = verdict_on(verdicts, answer.blocks, "solve_block" + limit);
  if (answer.score) expect_same("score" + limit, answer.score, verdict.score);
  if (answer.survives) expect_same("survives" + limit, answer.survives, right.survives);
  if (answer.proven) expect_same("proven score" + limit, answer.score, right.score);
  expect(answer.bound >= right.score, "the bound" + limit + " is below the best score");
}

void compare_grade(const Board& board, const Verdicts& verdicts, const Block& block) {
  const BlockGrade grade = grade_block(board, block);
  const auto found = verdicts.find(block);
  expect_same("legality of " + shown(block), grade.legal, found != verdicts.end());
  if (!grade.legal) return expect(!grade.reason.empty(), shown(block) + " is illegal without a reason");
  const std::optional<Points>& right = found->second.score;
  expect_same("survival of " + shown(block), grade.survives, right.has_value());
  expect_same("score of " + shown(block), grade.score, right);

  const Explanation explanation = explain_block(board, block);
  expect_same("explained score of " + shown(block), explanation.score, right);
  expect_same("explained loss of " + shown(block), explanation.loss.has_value(), !right);
  Table table = set_up(board);
  replay(table, block, explanation.fights);
  expect_same("replayed score of " + shown(block), explanation.score,
              table.defending.loss ? std::nullopt : std::optional(score(table)));
}

/// Grades a sample of the legal blocks, and as many declarations of any sort.
void compare_grades(const Board& board, const Verdicts& verdicts) {
  constexpr int samples = 4;
  search::Random random(verdicts.size());
  const auto attackers = std::ssize(by_index(board.attackers));
  for (int sample = 0; sample < samples; ++sample) {
    compare_grade(board, verdicts, std::next(verdicts.begin(), random.between(0, std::ssize(verdicts) - 1))->first);
    Block block;
    for (int defender = 0; defender < std::ssize(by_index(board.defenders)); ++defender) {
      const auto attacker = static_cast<int>(random.between(nobody, attackers - 1));
      if (attacker != nobody) block.push_back({defender, attacker});
    }
    compare_grade(board, verdicts, block);
  }
}

/// Two creatures of one side changing places.
struct Swap {
  int Pairing::*side;
  int first;
  int second;

  Block operator()(Block block) const {
    for (Pairing& pairing : block) {
      int& index = pairing.*side;
      index = index == first ? second : index == second ? first : index;
    }
    std::ranges::sort(block);
    return block;
  }
};

/// The swaps that change no verdict: the most that a solver may treat as equal.
std::vector<Swap> harmless_swaps(const Board& board, const Verdicts& verdicts) {
  std::vector<Swap> swaps;
  for (const auto side : {&Pairing::attacker, &Pairing::defender}) {
    const auto size = std::ssize(by_index(side == &Pairing::attacker ? board.attackers : board.defenders));
    for (int second = 0; second < size; ++second) {
      for (int first = 0; first < second; ++first) swaps.push_back({side, first, second});
    }
  }
  std::erase_if(swaps, [&](const Swap& swap) {
    return std::ranges::any_of(verdicts, [&](const auto& entry) {
      const auto image = verdicts.find(swap(entry.first));
      return image == verdicts.end() || image->second.score != entry.second.score ||
             image->second.holds_floor != entry.second.holds_floor;
    });
  });
  return swaps;
}

/// Of `swaps`, those between creatures that are written alike: the least that a solver must treat as equal.
std::vector<Swap> swaps_of_copies(const Board& board, std::vector<Swap> swaps) {
  std::erase_if(swaps, [&](const Swap& swap) {
    const auto side = by_index(swap.side == &Pairing::attacker ? board.attackers : board.defenders);
    Creature copy = *side[swap.first];
    copy.count = side[swap.second]->count;
    const auto tells_apart = [&](const std::vector<int>& list) {
      return std::ranges::count(list, swap.first) != std::ranges::count(list, swap.second);
    };
    const auto is_partial = [&](const Creature& defender) {
      return tells_apart(defender.must_block) || (defender.can_block && tells_apart(*defender.can_block));
    };
    return copy != *side[swap.second] ||
           (swap.side == &Pairing::attacker && std::ranges::any_of(board.defenders, is_partial));
  });
  return swaps;
}

/// Adds to `blocks` everything that `swaps` can make of `block`.
void add_images(const Block& block, const std::vector<Swap>& swaps, std::set<Block>& blocks) {
  if (!blocks.insert(block).second) return;
  for (const Swap& swap : swaps) add_images(swap(block), swaps, blocks);
}

void compare_ranking(const Board& board, const Verdicts& verdicts) {
  constexpr int count = 4;
  const Ranking ranking = best_blocks(board, count);
  std::vector<Block> candidates = counted_blocks(verdicts);
  std::erase_if(candidates, [&](const Block& block) { return has_idle_blocker(verdicts, block); });
  const std::vector<Swap> harmless = harmless_swaps(board, verdicts);
  const std::vector<Swap> of_copies = swaps_of_copies(board, harmless);

  std::set<Block> repeats;
  std::set<Block> covered;
  for (const auto& [block, block_score] : ranking.blocks) {
    expect_same("score of ranked " + shown(block), block_score, verdict_on(verdicts, block, "best_blocks").score);
    expect(std::ranges::count(candidates, block) == 1, "ranked " + shown(block) + " is idle or misses the floor");
    expect(!repeats.contains(block), "ranked " + shown(block) + " repeats a better one");
    add_images(block, of_copies, repeats);
    add_images(block, harmless, covered);
  }
  expect(std::ranges::is_sorted(ranking.blocks, std::greater(), &RankedBlock::score), "the ranking is out of order");
  expect(ranking.blocks.size() <= count, "the ranking is too long");
  for (const Block& block : candidates) {
    const bool ranks = ranking.blocks.size() < count || verdicts.at(block).score > ranking.blocks.back().score;
    expect(!ranks || covered.contains(block), "the ranking misses " + shown(block));
  }
  const auto& ranked = ranking.blocks;
  const bool tied = ranked.size() > 1 && ranked[1].score == ranked[0].score;
  expect_same("unique", ranking.unique, ranked.empty() ? std::nullopt : std::optional(!tied));
}

void compare_tradeoff(const Board& board, const Verdicts& verdicts) {
  const auto outline = [](const std::vector<TradeoffPoint>& points) {
    std::vector<std::vector<Points>> pairs;
    pairs.reserve(points.size());
    for (const TradeoffPoint& point : points) pairs.push_back({Points::whole(point.life_lost), point.material});
    return pairs;
  };
  const std::vector<TradeoffPoint> points = life_tradeoff(board).points;
  expect_same("trade-off", outline(points), outline(tradeoff(verdicts)));
  for (const TradeoffPoint& point : points) {
    const Verdict& verdict = verdict_on(verdicts, point.blocks, "life_tradeoff");
    expect(verdict.score && verdict.life_lost == point.life_lost && verdict.material == point.material,
           "the trade-off's " + shown(point.blocks) + " does not do what it says");
  }
}

}  // namespace

std::optional<std::string> compare(const Board& board) {
  const Verdicts verdicts = judge_all(board);
  return first_difference([&] {
    compare_grades(board, verdicts);
    compare_best(board, verdicts);
    compare_cut_short(board, verdicts, verdicts.size() % 4);
    compare_ranking(board, verdicts);
    compare_tradeoff(board, verdicts);
  });
}

}  // namespace maximin::combat::referee
