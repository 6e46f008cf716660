#pragma once

#include <cstdint>
#include <span>

namespace maximin::combat {

/// A row of `SplitGame`'s table is worked on in blocks of this many entries. So its length is a multiple of that, and
/// its first entry stands `row_block - 1` times more just before it, for a block that reaches past the start.
inline constexpr int row_block = 4;

/// Where one reply of the attacker leads: entry i becomes `worth + row[max(i - shift, 0)]`.
struct ShiftedRow {
  const std::int64_t* row = nullptr;
  int shift = 0;
  std::int64_t worth = 0;
};

/// Sets each of the `length` entries of `row` to the least that `replies`, of which there must be one, make of it; or
/// to that of `floor`, if there is a floor and that is greater. Most of the table's time is spent here.
void minimax_row(std::span<const ShiftedRow> replies, const std::int64_t* floor, int length, std::int64_t* row);

}  // namespace maximin::combat
