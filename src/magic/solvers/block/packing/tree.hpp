#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "block/packing/branching.hpp"
#include "block/packing/cuts.hpp"
#include "block/packing/node.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat::packing {

/// Branch and cut over the columns of a `Program`. The simplex proposes; a branch is closed only by a bound that
/// was recomputed in integers, and a solution is reported only once it was checked in integers.
class Tree {
 public:
  /// Told of a solution, without its slacks, and its gain. Returns the least gain that is still of interest.
  using Report = std::function<std::int64_t(std::span<const Pick>, std::int64_t)>;

  struct Scope {
    /// The least gain of interest.
    std::int64_t target = 0;
    /// No solution gains more.
    std::int64_t ceiling = 0;
    /// Give up after so many nodes.
    std::uint64_t patience = 0;
    /// Use only so many of the first columns.
    int columns = std::numeric_limits<int>::max();
  };

  /// Reports every solution that reaches the target of the moment, some perhaps twice. True if it got through them
  /// all. `simplex` should be optimal for `program`.
  bool search(const Program& program, const Simplex& simplex, Scope scope, Budget& budget, const Report& report);

 private:
  /// A node whose second branch is still to come.
  struct Fork {
    std::unique_ptr<Node> node;
    std::vector<char> keep;
    Branch branch;
  };

  [[nodiscard]] bool visit(Budget& budget, const Report& report);
  [[nodiscard]] bool tighten(const Program& program, const Simplex& simplex, std::int64_t gain);
  void report_if_feasible(const Program& program, const Simplex* simplex, const Node* node, const Report& report);
  void follow(const Fork& fork, bool more);
  void descend(const Node& parent, std::span<const char> keep, Node& child);

  const Program* first_program_ = nullptr;
  Scope scope_;
  std::unique_ptr<Node> current_ = std::make_unique<Node>();
  std::unique_ptr<Node> spare_ = std::make_unique<Node>();
  /// Those past `depth_` are kept only for their memory.
  std::vector<Fork> forks_;
  std::size_t depth_ = 0;
  std::size_t fork_bytes_ = 0;

  Copier copier_;
  CutFinder cut_finder_;
  Brancher brancher_;
  NewRows new_rows_;
  Prices prices_;
  /// For each column of the current node, whether a solution of interest can use it.
  std::vector<char> keep_;
  std::vector<std::int64_t> reduced_;
  std::vector<Pick> picks_;
  std::vector<std::int64_t> slacks_;
};

}  // namespace maximin::combat::packing
