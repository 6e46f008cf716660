#include "block/packing/node.hpp"

#include <algorithm>

namespace maximin::combat::packing {

void Node::ban_misfits() {
  for (int column = program.rows(); column < program.columns(); ++column) {
    for (const auto& [row, coefficient] : program.terms(column)) {
      if (static_cast<std::int64_t>(coefficient) > program.capacity(row) && program.row(row).packs) program.ban(column);
    }
  }
}

void Copier::copy(const Program& program, const Simplex& simplex, std::span<const char> keep, const NewRows& added,
                  bool relabel, Program& copy) {
  const auto stays = [&](int column) { return keep[column] != 0 || simplex.is_basic(column); };
  used_.assign(program.rows(), 0);
  for (int column = program.rows(); column < program.columns(); ++column) {
    if (!stays(column)) continue;
    for (const Term& term : program.terms(column)) used_[term.row] = 1;
  }

  copy.reset(program.gain_reach());
  kept_rows_.clear();
  new_index_.assign(program.columns(), -1);
  for (int row = 0; row < program.rows(); ++row) {
    const std::int64_t capacity = program.capacity(row);
    const bool settled = used_[row] == 0 && (capacity == 0 || (capacity > 0 && keep[row] != 0));
    const bool loose_cut = program.row(row).is_cut && keep[row] != 0 && simplex.value(row) > 1e-3;
    if (simplex.is_basic(row) && (settled || loose_cut)) continue;
    kept_rows_.push_back(row);
    new_index_[row] = copy.add_row(program.row(row));
    if (keep[row] == 0) copy.ban(new_index_[row]);
  }
  for (int index = 0; index < added.size(); ++index) {
    const auto [least, most] = std::ranges::minmax(added.coefficients(index));
    copy.add_row({added.row(index).capacity, std::max(most, -least), least >= 0, added.row(index).is_cut});
  }

  for (int column = program.rows(); column < program.columns(); ++column) {
    if (!stays(column)) continue;
    for (const auto& [row, coefficient] : program.terms(column)) {
      if (new_index_[row] >= 0) copy.add_term(new_index_[row], static_cast<std::int64_t>(coefficient));
    }
    for (int index = 0; index < added.size(); ++index) {
      const std::int64_t coefficient = added.coefficients(index)[column];
      if (coefficient != 0) copy.add_term(static_cast<int>(kept_rows_.size()) + index, coefficient);
    }
    const Program::Column& old = program.column(column);
    new_index_[column] =
        copy.end_column(old.gain, keep[column] != 0 ? old.most : 0, relabel ? column : old.label, old.marked);
  }
}

}  // namespace maximin::combat::packing
