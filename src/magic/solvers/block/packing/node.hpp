#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/packing/program.hpp"
#include "block/packing/simplex.hpp"

namespace maximin::combat::packing {

/// A column of the first program, taken so many times.
struct Pick {
  int column = 0;
  std::int64_t times = 0;
};

/// Rows for a node's child, over the node's own columns.
class NewRows {
 public:
  void clear(int columns) {
    columns_ = columns;
    rows_.clear();
    coefficients_.clear();
  }

  /// Adds a row "at most `capacity`", and returns its coefficients, all 0, to be filled in for all but the slacks.
  std::span<std::int64_t> add(std::int64_t capacity, bool is_cut) {
    rows_.push_back({capacity, 1, true, is_cut});
    coefficients_.resize(coefficients_.size() + columns_);
    return std::span(coefficients_).last(columns_);
  }

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] const Program::Row& row(int index) const { return rows_[index]; }
  [[nodiscard]] std::span<const std::int64_t> coefficients(int index) const {
    return std::span(coefficients_).subspan(static_cast<std::size_t>(index) * columns_, columns_);
  }

 private:
  int columns_ = 0;
  std::vector<Program::Row> rows_;
  std::vector<std::int64_t> coefficients_;
};

/// What is left to decide at one point of the search, as a program of its own. Programs shrink fast on the way down,
/// so a copy that leaves out what is settled costs less than carrying it along. Labels are the first program's columns.
struct Node {
  Program program;
  Simplex simplex;
  /// What was taken on the way here, and its gain.
  std::vector<Pick> picks;
  std::int64_t gain = 0;

  Node() = default;
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;

  void take(int column, std::int64_t times) {
    picks.push_back({program.column(column).label, times});
    gain += times * program.column(column).gain;
    simplex.take(column, times);
    program.take(column, times);
  }

  /// Bans the columns that no longer fit a row whose coefficients are not negative. O(terms).
  void ban_misfits();

  [[nodiscard]] std::size_t bytes() const {
    return Simplex::bytes(program.rows(), program.rows()) +
           2 * (program.term_count() * sizeof(Term) + program.columns() * sizeof(Program::Column));
  }
};

/// Makes a node's children.
class Copier {
 public:
  /// Fills `copy` with `program` and `added`, less the nonbasic columns that are not in `keep`, and the rows that can
  /// no longer matter. Basic columns and slacks that are not in `keep` are banned. O(terms).
  void copy(const Program& program, const Simplex& simplex, std::span<const char> keep, const NewRows& added,
            bool relabel, Program& copy);

  /// Gives `child`, whose program is the last copy, the basis of `parent`. O(rows^2).
  void pass_basis(const Simplex& parent, Node& child) const {
    child.simplex.inherit(parent, child.program, kept_rows_, new_index_);
  }

  /// Where the last copy put a column; -1 if it was left out.
  [[nodiscard]] int new_index(int column) const { return new_index_[column]; }

 private:
  std::vector<char> used_;
  std::vector<int> kept_rows_;
  std::vector<int> new_index_;
};

}  // namespace maximin::combat::packing
