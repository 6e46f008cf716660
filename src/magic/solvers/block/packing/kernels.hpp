#pragma once

#include <cstddef>
#include <span>

namespace maximin::combat::packing {

/// One step of elimination, in which the simplex spends most of a pivot: from each row of `matrix` that `rows` lists,
/// take `factors[row]` times `source`. Rows are `stride` long, a multiple of 4, and none of them is `source`.
using Eliminate = void (*)(double* matrix, std::size_t stride, std::span<const int> rows, const double* factors,
                           const double* source);

/// For any processor.
void eliminate_portably(double* matrix, std::size_t stride, std::span<const int> rows, const double* factors,
                        const double* source);

/// The quickest version that this processor runs. All give the same bits, since none fuses a multiplication with an
/// addition where another does not.
[[nodiscard]] Eliminate best_eliminate();

}  // namespace maximin::combat::packing
