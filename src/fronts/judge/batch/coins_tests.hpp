#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "maximin/coins/rules.hpp"

namespace maximin::judge {

struct CoinsTest {
  std::string_view family;
  coins::Position position;
};

/// Positions aimed at the known mistakes. They keep to the limits of Codeforces 388C, 1 to 100 stacks of 1 to 100 coins
/// worth 1 to 1,000. `large_numbers` adds a family in which a coin is worth up to `coins::max_coin`.
[[nodiscard]] std::vector<CoinsTest> coins_tests(std::uint64_t seed, bool large_numbers);

/// With fewer stacks, fewer coins, or one smaller coin.
[[nodiscard]] std::vector<CoinsTest> smaller_tests(const CoinsTest& test);

}  // namespace maximin::judge
