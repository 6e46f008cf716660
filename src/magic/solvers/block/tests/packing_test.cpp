// Branch and cut against plain enumeration, on programs that have nothing to do with combat.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "block/packing/tree.hpp"
#include "block/tests/boards.hpp"

namespace maximin::combat::testing {
namespace {

using Solution = std::map<int, std::int64_t>;

/// Each column starts in one of the first three rows, which bound it. The last row has both signs.
packing::Program random_program(search::Random& random) {
  constexpr int rows = 7;
  const std::int64_t scale = random.one_in(3) ? 999'983 : 1;
  packing::Program program;
  program.reset(1000 * scale);
  for (int row = 0; row < rows - 1; ++row) program.add_row({between(random, 1, 3), 3});
  program.add_row({between(random, 0, 4) * scale, 6 * scale, false});
  for (int column = 0; column < 11; ++column) {
    const int first = between(random, 0, 2);
    program.add_term(first, 1);
    for (int row = 3; row < rows - 1; ++row) {
      if (random.one_in(2)) program.add_term(row, between(random, 1, 2));
    }
    program.add_term(rows - 1, random.between(-3 * scale, 5 * scale));
    program.end_column(random.between(-2 * scale, 9 * scale), program.capacity(first), -1, random.one_in(2));
  }
  return program;
}

void enumerate(packing::Program program, int column, Solution solution, std::int64_t gain,
               std::map<Solution, std::int64_t>& all) {
  const auto fits = [&](int rows) {
    for (int row = 0; row < rows; ++row) {
      if (program.capacity(row) < 0) return false;
    }
    return true;
  };
  if (column == program.columns()) {
    if (fits(program.rows())) all[solution] = gain;
    return;
  }
  for (; fits(program.rows() - 1); program.take(column, 1), ++solution[column], gain += program.column(column).gain) {
    enumerate(program, column + 1, solution, gain, all);
  }
}

TEST(Kernels, TheQuickestGivesTheSameBitsAsThePortableOne) {
  search::Random random(17);
  for (std::size_t stride = 4; stride <= 40; stride += 4) {
    std::vector<double> portable(5 * stride);
    for (double& entry : portable) entry = static_cast<double>(random.between(-1000, 1000)) / 7;
    std::vector<double> quick = portable;
    const double before = portable[3 * stride + 1];
    const std::array rows{3, 0};
    const std::array factors{0.1, 0.0, 0.0, -1.0 / 3};
    packing::eliminate_portably(portable.data(), stride, rows, factors.data(), &portable[4 * stride]);
    packing::best_eliminate()(quick.data(), stride, rows, factors.data(), &quick[4 * stride]);
    EXPECT_EQ(quick, portable);
    EXPECT_NEAR(portable[3 * stride + 1], before + portable[4 * stride + 1] / 3, 1e-9);
  }
}

TEST(Tree, ReportsExactlyTheSolutionsThatReachTheTarget) {
  search::Random random(6);
  const Limits limits{.time = std::chrono::hours(1)};
  packing::Tree tree;
  for (int trial = 0; trial < trials(300); ++trial) {
    const packing::Program program = random_program(random);
    std::map<Solution, std::int64_t> expected;
    enumerate(program, program.rows(), {}, 0, expected);
    std::set<std::int64_t, std::greater<>> gains;
    for (const auto& [solution, gain] : expected) gains.insert(gain);
    const std::int64_t target = *std::next(gains.begin(), std::min<std::size_t>(trial % 4, gains.size() - 1));
    std::erase_if(expected, [&](const auto& entry) { return entry.second < target; });

    Budget budget(limits);
    packing::Simplex simplex;
    simplex.reset(program, 1e-6);
    // The simplex is only a guide: from a basis that is not even optimal, the answer must be the same.
    if (trial % 5 != 0) simplex.run_primal(budget);
    std::map<Solution, std::int64_t> found;
    ASSERT_TRUE(tree.search(program, simplex, {target, packing::unbounded, 1'000'000}, budget,
                            [&](auto picks, std::int64_t gain) {
                              Solution solution;
                              for (const auto [column, times] : picks) solution[column] += times;
                              found[solution] = gain;
                              return target;
                            }));
    ASSERT_EQ(found, expected) << "trial " << trial;
  }
}

}  // namespace
}  // namespace maximin::combat::testing
