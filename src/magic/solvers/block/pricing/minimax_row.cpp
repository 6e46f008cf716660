#include "block/pricing/minimax_row.hpp"

#include <algorithm>
#include <cstring>

namespace maximin::combat {
namespace {

using RowBlock [[gnu::vector_size(row_block * sizeof(std::int64_t))]] = std::int64_t;

[[gnu::always_inline]] inline void minimax_blocks(std::span<const ShiftedRow> replies, const std::int64_t* floor,
                                                  int length, std::int64_t* row) {
  for (int first = 0; first < length; first += row_block) {
    RowBlock best = RowBlock{} + INT64_MAX;
    RowBlock other;
    for (const ShiftedRow& reply : replies) {
      std::memcpy(&other, reply.row + std::max(first - reply.shift, 1 - row_block), sizeof other);
      other += reply.worth;
      best = other < best ? other : best;
    }
    if (floor != nullptr) {
      std::memcpy(&other, floor + first, sizeof other);
      best = other > best ? other : best;
    }
    std::memcpy(row + first, &best, sizeof best);
  }
  std::fill(row + 1 - row_block, row, row[0]);
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void minimax_with_avx2(std::span<const ShiftedRow> replies, const std::int64_t* floor,
                                               int length, std::int64_t* row) {
  minimax_blocks(replies, floor, length, row);
}
#endif

}  // namespace

void minimax_row(std::span<const ShiftedRow> replies, const std::int64_t* floor, int length, std::int64_t* row) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return minimax_with_avx2(replies, floor, length, row);
#endif
  minimax_blocks(replies, floor, length, row);
}

}  // namespace maximin::combat
