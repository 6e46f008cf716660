#include "block/packing/kernels.hpp"

namespace maximin::combat::packing {
namespace {

[[gnu::always_inline]] inline void eliminate_rows(double* matrix, std::size_t stride, std::span<const int> rows,
                                                  const double* factors, const double* __restrict source) {
  for (const int row : rows) {
    double* __restrict target = matrix + row * stride;
    const double factor = factors[row];
    for (std::size_t i = 0; i < stride / 4 * 4; ++i) target[i] -= factor * source[i];
  }
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void eliminate_with_avx2(double* matrix, std::size_t stride, std::span<const int> rows,
                                                 const double* factors, const double* source) {
  eliminate_rows(matrix, stride, rows, factors, source);
}
#endif

}  // namespace

void eliminate_portably(double* matrix, std::size_t stride, std::span<const int> rows, const double* factors,
                        const double* source) {
  eliminate_rows(matrix, stride, rows, factors, source);
}

Eliminate best_eliminate() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return eliminate_with_avx2;
#endif
  return eliminate_portably;
}

}  // namespace maximin::combat::packing
