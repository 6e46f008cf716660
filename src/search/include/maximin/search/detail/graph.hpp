#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "maximin/limits.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/detail/keys.hpp"
#include "maximin/search/detail/position_set.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

/// The positions of a game that were met so far, and the depth-first walk that solves them, on a stack of its own.
///
/// What is solved for is up to a `Method`, which has
///
///     using Label                                    what an edge carries beside its target
///     void expand(game, position, add)               calls add(next, label) for each position this one depends on
///     void settle(entry, edges, table)               fills in the entry, once all of those are solved
///
/// `expand` may instead return a value, which is the position's.
template <Game G, class Method>
class Graph {
 public:
  using Position = PositionOf<G>;
  using Id = typename PositionSet<Position>::Id;
  using Entry = typename PositionSet<Position>::Entry;

  struct Edge {
    Id target;
    typename Method::Label label;
  };

  explicit Graph(G game) : game_(std::move(game)) {}

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] std::size_t solved() const { return solved_; }
  [[nodiscard]] std::size_t bytes() const { return table_.bytes_after_add() + heap_bytes_; }

  /// The solved entry of `position`. Whatever is thrown, all that was solved is kept and the graph stays usable.
  const Entry& solve(const Position& position, Budget& budget) {
    require(budget.spend_steps(steps_per_move), budget);
    Walk walk(table_);
    const Id root = intern(key_of(position), walk, budget);
    if (!table_[root].solved()) enter(root, walk, budget);
    while (!walk.path.empty()) {
      Frame& frame = walk.path.back();
      if (frame.next_edge == walk.edges.size()) {
        leave(walk);
      } else if (const Id next = walk.edges[frame.next_edge++].target; !table_[next].solved()) {
        if (table_[next].plies == Entry::on_path) throw cycle_from(next, walk);
        enter(next, walk, budget);
      }
    }
    return table_[root];
  }

 private:
  static constexpr std::size_t batch_size = 16;

  struct Key {
    Position position;
    std::uint32_t hash;
  };

  struct Frame {
    Id id;
    std::size_t first_edge;
    std::size_t next_edge;
  };

  /// The path from the root, and the edges of all positions on it. Those of the last position run to the end.
  struct Walk {
    explicit Walk(PositionSet<Position>& of) : table(of) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    ~Walk() {
      for (const Frame& frame : path) table[frame.id].plies = Entry::unsolved;
    }

    /// Counted double, for the copy that a vector makes as it grows.
    [[nodiscard]] std::size_t bytes() const { return 2 * (path.size() * sizeof(Frame) + edges.size() * sizeof(Edge)); }

    PositionSet<Position>& table;
    std::vector<Frame> path;
    std::vector<Edge> edges;
    /// Edges not yet looked up. Gathering a few lets their cache misses overlap.
    std::vector<std::pair<Key, typename Method::Label>> batch;
  };

  /// Interrupts unless the graph and `more` bytes fit the limit.
  void require_memory(std::size_t more, Budget& budget) const { require(budget.allows_memory(bytes() + more), budget); }

  [[nodiscard]] Key key_of(Position position) const {
    if constexpr (HasCanonical<G>) position = game().canonical(position);
    const std::uint32_t hash = hash_position(game(), position);
    table_.prefetch(hash);
    return {std::move(position), hash};
  }

  Id intern(Key&& key, const Walk& walk, Budget& budget) {
    auto& [position, hash] = key;
    if (const Id id = table_.find(position, hash); id != table_.none) return id;

    const std::size_t owned = owned_bytes(game(), position);
    require_memory(owned + walk.bytes(), budget);
    if (table_.size() == table_.max_size) throw Interrupt{Stop::memory};
    heap_bytes_ += owned;
    return table_.add(std::move(position), hash);
  }

  void link_batch(Walk& walk, Budget& budget) {
    for (auto& [key, label] : walk.batch) walk.edges.push_back({intern(std::move(key), walk, budget), label});
    walk.batch.clear();
    require_memory(walk.bytes(), budget);
  }

  void enter(Id id, Walk& walk, Budget& budget) {
    require(budget.spend_node(), budget);
    Entry& entry = table_[id];
    const std::size_t first_edge = walk.edges.size();
    const auto value = method_.expand(game(), entry.position, [&](Position next, typename Method::Label label) {
      require(budget.spend_steps(steps_per_move), budget);
      walk.batch.emplace_back(key_of(std::move(next)), label);
      if (walk.batch.size() == batch_size) link_batch(walk, budget);
    });
    link_batch(walk, budget);
    if (value) {
      entry.value = *value;
      entry.plies = 0;
      ++solved_;
    } else {
      walk.path.push_back({id, first_edge, first_edge});
      entry.plies = Entry::on_path;
    }
  }

  void leave(Walk& walk) {
    const Frame frame = walk.path.back();
    method_.settle(table_[frame.id], std::span<const Edge>(walk.edges).subspan(frame.first_edge), table_);
    ++solved_;
    walk.edges.resize(frame.first_edge);
    walk.path.pop_back();
  }

  [[nodiscard]] CycleError<Position> cycle_from(Id start, const Walk& walk) const {
    std::vector<Position> cycle;
    auto frame = std::find_if(walk.path.begin(), walk.path.end(), [&](const Frame& on) { return on.id == start; });
    for (; frame != walk.path.end(); ++frame) cycle.push_back(table_[frame->id].position);
    return CycleError<Position>(std::move(cycle));
  }

  G game_;
  Method method_;
  PositionSet<Position> table_;
  std::size_t heap_bytes_ = 0;
  std::size_t solved_ = 0;
};

}  // namespace maximin::search::detail
