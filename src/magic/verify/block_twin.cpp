#include "maximin/internal/block_twin.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace maximin::combat::referee {
namespace {

/// The defending player's worst over all damage splits, in each respect by itself.
struct Worst {
  bool loses = false;
  std::int64_t most_life_lost = 0;
  std::int64_t life_lost = std::numeric_limits<std::int64_t>::min();
  Points score = Points::from_thousandths(std::numeric_limits<std::int64_t>::max());
  Points material = score;

  void add(Table& end) {
    end_turn(end);
    loses = loses || end.defending.loss;
    most_life_lost = std::max(most_life_lost, end.defending.most_life_lost);
    life_lost = std::max(life_lost, end.defending.life_lost);
    score = std::min(score, referee::score(end));
    end.weights.life = {};
    material = std::min(material, referee::score(end));
  }
};

}  // namespace

Verdict judge(const Table& table, const Block& block, std::optional<int> life_floor) {
  // No choice depends on the life total, so the combat is played with unlimited life and measured.
  Table blocked = table;
  blocked.defending.starting_life.reset();
  declare_blockers(blocked, block);
  Worst worst;
  Table struck;
  Table end;
  for (const Assignment& first : legal_assignments(blocked, Step::first_strike)) {
    struck = blocked;
    deal_damage(struck, Step::first_strike, first);
    for (const Assignment& second : legal_assignments(struck, Step::regular)) {
      end = struck;
      deal_damage(end, Step::regular, second);
      worst.add(end);
    }
  }

  Verdict verdict{.life_lost = worst.life_lost, .material = worst.material};
  if (worst.loses) return verdict;
  verdict.life_needed = worst.most_life_lost + 1;
  const std::optional<int> life = table.defending.starting_life;
  if (life && *life < *verdict.life_needed) return verdict;
  verdict.score = worst.score;
  verdict.holds_floor = !life || !life_floor || *life - worst.most_life_lost > *life_floor;
  return verdict;
}

Verdicts judge_all(const Board& board) {
  const Table table = set_up(board);
  Verdicts verdicts;
  for (const Block& block : legal_blocks(table)) verdicts[block] = judge(table, block, board.life_floor);
  return verdicts;
}

std::vector<Block> counted_blocks(const Verdicts& verdicts) {
  const bool floor_can_hold = std::ranges::any_of(verdicts, [](const auto& entry) { return entry.second.holds_floor; });
  std::vector<Block> blocks;
  for (const auto& [block, verdict] : verdicts) {
    if (verdict.score && verdict.holds_floor == floor_can_hold) blocks.push_back(block);
  }
  return blocks;
}

bool has_idle_blocker(const Verdicts& verdicts, const Block& block) {
  const Verdict& with = verdicts.at(block);
  return std::ranges::any_of(block, [&](Pairing leaving) {
    Block rest = block;
    std::erase(rest, leaving);
    const auto without = verdicts.find(rest);
    return without != verdicts.end() && without->second.score == with.score &&
           without->second.holds_floor == with.holds_floor &&
           (with.score || without->second.life_needed == with.life_needed);
  });
}

BlockAnswer best_block(const Board& board, const Verdicts& verdicts) {
  const auto merit = [](const auto& entry) {
    const auto& [block, verdict] = entry;
    const std::int64_t need = verdict.life_needed.value_or(std::numeric_limits<std::int64_t>::max());
    return std::tuple(verdict.holds_floor, verdict.score, verdict.score ? 0 : -need, -std::ssize(block));
  };
  const auto& [block, verdict] = *std::ranges::max_element(verdicts, {}, merit);
  BlockAnswer answer{block, verdict.score.has_value(), verdict.score, verdict.score};
  if (board.life_floor) answer.holds_floor = verdict.holds_floor;
  if (!verdict.score) answer.life_needed = verdict.life_needed;
  answer.proven = true;
  return answer;
}

std::vector<TradeoffPoint> tradeoff(const Verdicts& verdicts) {
  std::vector<TradeoffPoint> all;
  for (const auto& [block, verdict] : verdicts) {
    if (verdict.score) all.push_back({verdict.life_lost, verdict.material, block});
  }
  std::ranges::stable_sort(all, {},
                           [](const TradeoffPoint& point) { return std::pair(point.life_lost, -point.material); });
  std::vector<TradeoffPoint> points;
  for (const TradeoffPoint& point : all) {
    if (points.empty() || point.material > points.back().material) points.push_back(point);
  }
  return points;
}

}  // namespace maximin::combat::referee
