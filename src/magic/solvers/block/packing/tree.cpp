#include "block/packing/tree.hpp"

#include <algorithm>
#include <cmath>

namespace maximin::combat::packing {
namespace {

constexpr double whole_tolerance = 1e-5;

bool is_whole(const Simplex& simplex) {
  return std::ranges::all_of(simplex.basic_values(), [](double value) {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): amounts are not negative, and lround is a library call.
    return std::abs(value - static_cast<double>(static_cast<std::int64_t>(value + 0.5))) < whole_tolerance;
  });
}

}  // namespace

bool Tree::search(const Program& program, const Simplex& simplex, Scope scope, Budget& budget, const Report& report) {
  first_program_ = &program;
  scope_ = scope;
  depth_ = fork_bytes_ = 0;
  // A search that is out of budget is offered the whole part of the simplex's solution, for want of better.
  if (is_whole(simplex) || budget.exhausted()) report_if_feasible(program, &simplex, nullptr, report);
  if (budget.exhausted()) return false;
  if (scope_.target > scope_.ceiling || !tighten(program, simplex, 0)) return true;
  std::fill(keep_.begin() + std::min(scope.columns, program.columns()), keep_.end(), 0);
  new_rows_.clear(program.columns());
  copier_.copy(program, simplex, keep_, new_rows_, true, current_->program);
  if (!budget.allows_memory(8 * current_->bytes())) return false;
  copier_.pass_basis(simplex, *current_);
  current_->picks.clear();
  current_->gain = 0;

  for (std::uint64_t nodes = 0; nodes < scope.patience && budget.spend_node(); ++nodes) {
    const bool forked = visit(budget, report);
    if (scope_.target > scope_.ceiling || (!forked && depth_ == 0)) return true;
    if (!forked) fork_bytes_ -= forks_[--depth_].node->bytes();
    if (!budget.allows_memory(fork_bytes_ + 3 * current_->bytes())) break;
    const Fork& fork = forks_[forked ? depth_ - 1 : depth_];
    follow(fork, fork.branch.more_first == forked);
  }
  return false;
}

/// Solves the current node. True if it became the top fork, false if it is closed.
bool Tree::visit(Budget& budget, const Report& report) {
  std::optional<Branch> branch;
  for (int round = 0; !branch; ++round) {
    Node& node = *current_;
    const auto missing = static_cast<double>(scope_.target - node.gain);
    const bool optimal =
        node.simplex.run_dual(missing - 1e-2 - 1e-10 * std::abs(missing), budget) == Simplex::Result::optimal;
    const bool whole = optimal && is_whole(node.simplex);
    if (whole) report_if_feasible(node.program, &node.simplex, &node, report);
    (void)budget.spend_steps(4 * node.program.term_count() + node.program.rows() * node.program.rows() / 2);
    if (scope_.target > scope_.ceiling || !tighten(node.program, node.simplex, node.gain)) return false;

    if (optimal && !whole && round < (depth_ == 0 ? 4 : 1)) {
      new_rows_.clear(node.program.columns());
      cut_finder_.find(node, keep_, 4, new_rows_);
      if (new_rows_.size() > 0) {
        descend(node, keep_, *spare_);
        std::swap(current_, spare_);
        continue;
      }
    }
    if (optimal && !whole) branch = brancher_.on_fraction(node);
    if (!branch) branch = Brancher::anyhow(node, keep_);
    if (!branch) {
      report_if_feasible(node.program, nullptr, &node, report);
      return false;
    }
  }
  if (forks_.size() == depth_) forks_.push_back({std::make_unique<Node>()});
  Fork& fork = forks_[depth_++];
  std::swap(fork.node, current_);
  std::swap(fork.keep, keep_);
  fork.branch = *branch;
  fork_bytes_ += fork.node->bytes();
  return true;
}

/// Computes the safe bound of a node that has `gain` already. False if that is below the target; otherwise notes in
/// `keep_` the columns that would not take it below.
bool Tree::tighten(const Program& program, const Simplex& simplex, std::int64_t gain) {
  program.round_prices(simplex.duals(), prices_);
  for (int row = 0; row < program.rows(); ++row) {
    if (program.column(row).most > 0) prices_.row[row] = std::max<std::int64_t>(prices_.row[row], 0);
  }
  reduced_.resize(program.columns());
  Wide room = program.worth(prices_) + prices_.wide(gain) - prices_.wide(scope_.target);
  for (int column = 0; column < program.columns(); ++column) {
    reduced_[column] = program.reduced_gain(column, prices_);
    if (reduced_[column] > 0) room += Wide{reduced_[column]} * program.column(column).most;
  }
  if (room < 0) return false;
  const auto least = static_cast<std::int64_t>(-std::min<Wide>(room, Wide{1} << 62));
  keep_.resize(program.columns());
  for (int column = 0; column < program.columns(); ++column)
    keep_[column] = static_cast<char>(reduced_[column] >= least && program.column(column).most > 0);
  return true;
}

/// Checks the node's picks, with the whole part of the values of `simplex`, against the first program in integers.
void Tree::report_if_feasible(const Program& program, const Simplex* simplex, const Node* node, const Report& report) {
  picks_.clear();
  if (node != nullptr) picks_ = node->picks;
  for (const int column : simplex != nullptr ? simplex->basis() : std::span<const int>()) {
    const auto times = static_cast<std::int64_t>(simplex->value(column) + whole_tolerance);
    if (column >= program.rows() && times > 0)
      picks_.push_back({node != nullptr ? program.column(column).label : column, times});
  }
  const Program& first = *first_program_;
  slacks_.resize(first.rows());
  for (int row = 0; row < first.rows(); ++row) slacks_[row] = first.capacity(row);
  std::int64_t gain = 0;
  for (const auto [column, times] : picks_) {
    if (times > first.column(column).most) return;
    gain += times * first.column(column).gain;
    for (const Term& term : first.terms(column))
      slacks_[term.row] -= times * static_cast<std::int64_t>(term.coefficient);
  }
  if (gain < scope_.target || std::ranges::any_of(slacks_, [](std::int64_t slack) { return slack < 0; })) return;
  scope_.target = report(picks_, gain);
}

void Tree::descend(const Node& parent, std::span<const char> keep, Node& child) {
  copier_.copy(parent.program, parent.simplex, keep, new_rows_, false, child.program);
  copier_.pass_basis(parent.simplex, child);
  child.picks = parent.picks;
  child.gain = parent.gain;
}

/// Makes one child of the fork the current node.
void Tree::follow(const Fork& fork, bool more) {
  const Program& program = fork.node->program;
  const Branch& branch = fork.branch;
  new_rows_.clear(program.columns());
  keep_ = fork.keep;
  // Taking a column, or ruling columns out, needs no row.
  const bool single = branch.sort == Branch::Sort::column;
  const bool fills_row =
      !single && more && branch.below + 1 == program.capacity(branch.row) && program.row(branch.row).packs;
  if (fills_row || (!more && branch.below == 0)) {
    for (int column = program.rows(); column < program.columns(); ++column) {
      const bool chosen = branch.chooses(program, column);
      if (fills_row ? !chosen && program.terms(column)[0].row == branch.row : chosen) keep_[column] = 0;
    }
    if (fills_row) keep_[branch.row] = 0;
  } else if (!single || !more) {
    const auto coefficients = new_rows_.add(more ? -branch.below - 1 : branch.below, false);
    for (int column = program.rows(); column < program.columns(); ++column) {
      if (branch.chooses(program, column)) coefficients[column] = more ? -1 : 1;
    }
  }
  descend(*fork.node, keep_, *current_);
  if (!single || copier_.new_index(branch.other) < 0) return;

  // Either way the column's range shrinks, so the search ends even if the simplex has lost its way.
  if (more) {
    current_->take(copier_.new_index(branch.other), branch.below + 1);
    current_->ban_misfits();
  } else {
    current_->program.lower_most(copier_.new_index(branch.other), branch.below);
  }
}

}  // namespace maximin::combat::packing
