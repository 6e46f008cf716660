#include "batch/coins_tests.hpp"

#include <cstddef>
#include <utility>

#include "batch/smaller.hpp"
#include "maximin/search/verify.hpp"

namespace maximin::judge {
namespace {

struct StacksFamily {
  std::string_view name;
  /// These catch the family's mistakes whatever the seed.
  std::vector<std::vector<coins::Stack>> fixed;
  int drawn = 0;
  int most_stacks = 0;
  int most_coins = 0;
  coins::Coin largest_coin = 0;
  bool odd_stacks = false;
};

std::vector<StacksFamily> stacks_families() {
  const auto full = [](coins::Coin coin) { return std::vector(100, coins::Stack(100, coin)); };
  return {
      {"smallest positions", {{{1}}, {{1, 2}}, {{1, 2, 3}}, {{2}, {1}}}},
      {"tempting coins",
       {{{2, 1, 9}, {1}}, {{1, 9}, {2, 1}}, {{2, 9, 1}, {1, 1}}, {{5, 1}, {1, 1}, {1, 9, 1, 1}}},
       25,
       4,
       6,
       20},
      {"middle coins", {{{1}, {2}}, {{2}, {1}, {3}}, {{9, 1, 9}, {1, 2, 1}}, {{9}, {10}}}, 25, 7, 5, 1000, true},
      {"ties", {}, 10, 6, 5, 2},
      {"large positions", {full(1000)}, 10, 100, 100, 1000},
      {"overflow",
       {std::vector(10, coins::Stack{coins::max_coin}), full(coins::max_coin)},
       5,
       100,
       100,
       coins::max_coin},
  };
}

coins::Position draw_position(const StacksFamily& family, search::Random& random) {
  coins::Position position;
  position.stacks.resize(random.between(2, family.most_stacks));
  for (coins::Stack& stack : position.stacks) {
    stack.resize(random.between(1, family.most_coins) | (family.odd_stacks ? 1 : 0));
    for (coins::Coin& coin : stack) coin = static_cast<coins::Coin>(random.between(1, family.largest_coin));
  }
  return position;
}

}  // namespace

std::vector<CoinsTest> coins_tests(std::uint64_t seed, bool large_numbers) {
  search::Random random(seed);
  std::vector<CoinsTest> tests;
  for (const StacksFamily& family : stacks_families()) {
    if (family.name == "overflow" && !large_numbers) continue;
    for (const std::vector<coins::Stack>& stacks : family.fixed) tests.push_back({family.name, {stacks}});
    for (int i = 0; i < family.drawn; ++i) tests.push_back({family.name, draw_position(family, random)});
  }
  return tests;
}

std::vector<CoinsTest> smaller_tests(const CoinsTest& test) {
  // Each step is a copy of the test, so those that change one coin wait until there are few.
  constexpr std::size_t few_coins = 200;
  const std::vector<coins::Stack>& stacks = test.position.stacks;
  std::vector<CoinsTest> tests;
  const auto copy_of_stack = [&](std::size_t i) -> coins::Stack& {
    return tests.emplace_back(test).position.stacks[i];
  };

  for (std::vector<coins::Stack>& fewer : shorter_lists(stacks)) tests.push_back({test.family, {std::move(fewer)}});
  std::size_t coin_count = 0;
  for (std::size_t i = 0; i < stacks.size(); ++i) {
    coin_count += stacks[i].size();
    // As much off each end keeps the middle coin in the middle.
    const std::size_t margin = (stacks[i].size() + 1) / 4;
    if (margin > 0) copy_of_stack(i).assign(stacks[i].begin() + margin, stacks[i].end() - margin);
  }
  if (coin_count > few_coins) return tests;
  for (std::size_t i = 0; i < stacks.size(); ++i) {
    for (coins::Stack& shorter : shorter_lists(stacks[i])) copy_of_stack(i) = std::move(shorter);
    for (std::size_t j = 0; j < stacks[i].size(); ++j) {
      for (const coins::Coin coin : smaller_numbers(stacks[i][j], 1)) copy_of_stack(i)[j] = coin;
    }
  }
  return tests;
}

}  // namespace maximin::judge
