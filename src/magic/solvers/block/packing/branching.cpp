#include "block/packing/branching.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace maximin::combat::packing {

bool Branch::chooses(const Program& program, int column) const {
  if (sort == Sort::column) return column == other;
  const auto terms = program.terms(column);
  if (terms[0].row != row) return false;
  if (sort == Sort::with_row) return std::ranges::find(terms, other, &Term::row) != terms.end();
  return sort == Sort::all || program.column(column).marked;
}

std::optional<Branch> Brancher::on_fraction(const Node& node) {
  constexpr double tolerance = 1e-5;
  const Program& program = node.program;
  shares_.clear();
  for (const int column : node.simplex.basis()) {
    const double value = node.simplex.value(column);
    if (column < program.rows() || value < tolerance) continue;
    const auto terms = program.terms(column);
    const double weight = std::abs(static_cast<double>(program.column(column).gain)) + 1;
    const auto share = [&](Branch::Sort sort, int other) {
      shares_.push_back({sort, terms[0].row, other, value, weight});
    };
    share(Branch::Sort::column, column);
    share(Branch::Sort::all, 0);
    if (program.column(column).marked) share(Branch::Sort::marked, 0);
    for (const Term& term : terms.subspan(1)) {
      if (program.row(term.row).packs && !program.row(term.row).is_cut) share(Branch::Sort::with_row, term.row);
    }
  }
  const auto key = [](const Share& share) { return std::tuple(share.sort, share.row, share.other); };
  std::ranges::sort(shares_, {}, key);

  std::optional<Branch> best;
  double best_merit = 0;
  for (auto first = shares_.begin(), end = first; first != shares_.end(); first = end) {
    if (best && first->sort > std::max(best->sort, Branch::Sort::marked)) break;
    double value = 0;
    double weight = 0;
    for (; end != shares_.end() && key(*end) == key(*first); ++end) {
      value += end->value;
      weight = std::max(weight, end->weight);
    }
    const double below = std::floor(value + tolerance);
    const double fraction = value - below;
    if (fraction < tolerance) continue;
    const double merit = fraction * (1 - fraction) * weight;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = {first->sort, first->row, first->other, static_cast<std::int64_t>(below), fraction > 0.49};
  }
  return best;
}

std::optional<Branch> Brancher::anyhow(const Node& node, std::span<const char> keep) {
  int best = -1;
  for (int column = node.program.rows(); column < node.program.columns(); ++column) {
    if (keep[column] != 0 && (best < 0 || node.simplex.value(column) > node.simplex.value(best))) best = column;
  }
  if (best < 0) return std::nullopt;
  const double value = std::min(static_cast<double>(node.program.column(best).most), node.simplex.value(best) + 0.5);
  return Branch{.other = best, .below = value > 1 ? static_cast<std::int64_t>(value) - 1 : 0};
}

}  // namespace maximin::combat::packing
