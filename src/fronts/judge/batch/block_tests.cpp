#include "batch/block_tests.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "batch/smaller.hpp"
#include "maximin/combat/block.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/search/verify.hpp"

namespace maximin::judge {
namespace {

struct Range {
  int low;
  int high;
};

struct SideShape {
  Range count;
  Range power;
  Range toughness;
};

struct BoardFamily {
  std::string_view name;
  /// These catch the family's mistakes whatever the seed.
  std::vector<std::string_view> fixed;
  int drawn = 0;
  SideShape attackers{};
  SideShape defenders{};
  /// A drawn board is kept only if its best block puts so many on one attacker.
  int least_gang = 0;
};

std::vector<BoardFamily> board_families() {
  return {
      {"published examples",
       {"[[2,2],[3,3]] [[1,4],[1,1],[0,1]]", "[[3,3],[3,3]] [[2,3],[2,2],[2,2]]", "[[3,1],[7,2]] [[0,4],[1,1]]",
        "[[2,2]] [[1,1]]"}},
      {"tough attackers",
       {"[[1,2]] [[0,1]]", "[[0,3],[1,1]] [[0,2]]"},
       12,
       {{1, 3}, {0, 3}, {3, 9}},
       {{1, 3}, {0, 2}, {1, 3}}},
      {"powerful attackers", {"[[3,1]] [[0,1]]"}, 12, {{1, 3}, {4, 9}, {1, 4}}, {{1, 3}, {0, 2}, {1, 3}}},
      {"gang blocks",
       {"[[1,2]] [[1,2],[1,2]]", "[[1,6]] [[1,1],[1,1],[1,1],[1,1],[1,1],[1,1]]"},
       25,
       {{1, 3}, {1, 5}, {3, 8}},
       {{2, 5}, {1, 4}, {1, 4}},
       2},
      {"damage splits",
       {"[[8,9]] [[4,5],[4,3],[4,4],[4,4],[4,1]]", "[[8,8]] [[1,3],[4,1],[2,3],[2,1],[1,5]]"},
       50,
       {{1, 2}, {4, 9}, {8, 16}},
       {{5, 6}, {1, 7}, {1, 6}},
       3},
      {"random boards", {}, 50, {{1, 3}, {0, 6}, {1, 6}}, {{1, 5}, {0, 6}, {1, 6}}},
      {"wide attacks", {}, 10, {{4, 9}, {0, 9}, {1, 9}}, {{2, 3}, {0, 9}, {1, 9}}},
      {"overflow",
       {"[[1000000,1000000]] [[1000000,1]]", "[[65536,65537]] [[65536,1]]", "[[999999,1]] [[0,500000]]"},
       8,
       {{1, 2}, {1, combat::max_number}, {1, combat::max_number}},
       {{1, 2}, {1, combat::max_number}, {1, combat::max_number}}},
  };
}

std::vector<combat::Creature> draw_side(const SideShape& shape, search::Random& random) {
  const auto draw = [&random](Range range) { return static_cast<int>(random.between(range.low, range.high)); };
  std::vector<combat::Creature> side(draw(shape.count));
  for (combat::Creature& creature : side) creature = {draw(shape.power), draw(shape.toughness)};
  return side;
}

int largest_gang(const combat::Board& board) {
  std::vector<int> gangs(board.attackers.size());
  for (const combat::Pairing pairing : combat::solve_block(board).blocks) ++gangs[pairing.attacker];
  return std::ranges::max(gangs);
}

}  // namespace

std::vector<BlockTest> block_tests(std::uint64_t seed, bool large_numbers) {
  search::Random random(seed);
  std::vector<BlockTest> tests;
  for (const BoardFamily& family : board_families()) {
    if (family.name == "overflow" && !large_numbers) continue;
    for (const std::string_view text : family.fixed) tests.push_back({family.name, combat::parse_contest_board(text)});
    for (int kept = 0; kept < family.drawn;) {
      combat::Board board{draw_side(family.attackers, random), draw_side(family.defenders, random)};
      if (largest_gang(board) < family.least_gang) continue;
      tests.push_back({family.name, std::move(board)});
      ++kept;
    }
  }
  return tests;
}

std::vector<BlockTest> smaller_tests(const BlockTest& test) {
  constexpr std::array sides{&combat::Board::attackers, &combat::Board::defenders};
  std::vector<BlockTest> tests;
  for (const auto side : sides) {
    for (auto& creatures : shorter_lists(test.board.*side)) tests.emplace_back(test).board.*side = std::move(creatures);
  }
  for (const auto side : sides) {
    for (std::size_t i = 0; i < (test.board.*side).size(); ++i) {
      const combat::Creature& creature = (test.board.*side)[i];
      for (const int power : smaller_numbers(creature.power, 0))
        (tests.emplace_back(test).board.*side)[i].power = power;
      for (const int toughness : smaller_numbers(creature.toughness, 1)) {
        (tests.emplace_back(test).board.*side)[i].toughness = toughness;
      }
    }
  }
  return tests;
}

}  // namespace maximin::judge
