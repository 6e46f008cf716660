#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"

namespace maximin::judge {

struct BlockTest {
  std::string_view family;
  combat::Board board;
};

/// Plain boards aimed at the known mistakes. Neither side is empty, and a program may try every block: no board has
/// more than 1,024. Numbers are as small as in the published examples; `large_numbers` adds a family in which they
/// reach `combat::max_number`.
[[nodiscard]] std::vector<BlockTest> block_tests(std::uint64_t seed, bool large_numbers);

/// With fewer creatures, or one smaller number.
[[nodiscard]] std::vector<BlockTest> smaller_tests(const BlockTest& test);

}  // namespace maximin::judge
