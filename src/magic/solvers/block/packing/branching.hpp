#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "block/packing/node.hpp"

namespace maximin::combat::packing {

/// A choice between "the chosen columns are taken more than `below` times in all" and "at most so often".
struct Branch {
  enum class Sort : std::uint8_t {
    /// Those that start with `row`.
    all,
    /// Those of them that are marked.
    marked,
    /// Those of them that have a term in the row `other`.
    with_row,
    /// Only the column `other`.
    column,
  };

  Sort sort = Sort::column;
  int row = 0;
  int other = 0;
  std::int64_t below = 0;
  bool more_first = true;

  /// Whether the column, which is no slack, is one of the chosen.
  [[nodiscard]] bool chooses(const Program& program, int column) const;
};

/// Picks what to branch on.
class Brancher {
 public:
  /// A count that is fractional in the node's optimal solution, if there is one. Broad counts come first: they move the
  /// bound, where a single column's place would be taken by another like it.
  [[nodiscard]] std::optional<Branch> on_fraction(const Node& node);

  /// For a node that is whole or numerically troubled, and yet not closed. Empty if no column is left in `keep`.
  [[nodiscard]] static std::optional<Branch> anyhow(const Node& node, std::span<const char> keep);

 private:
  struct Share {
    Branch::Sort sort = Branch::Sort::column;
    int row = 0;
    int other = 0;
    double value = 0;
    double weight = 0;
  };

  std::vector<Share> shares_;
};

}  // namespace maximin::combat::packing
