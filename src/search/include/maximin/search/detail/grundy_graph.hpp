#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/detail/keys.hpp"
#include "maximin/search/detail/position_set.hpp"
#include "maximin/search/detail/tight_loop.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

/// The Grundy values found so far, and the depth-first walk that finds more, on a stack of its own.
///
/// By the Sprague-Grundy theorem a sum is worth the xor of its parts, and any other position the least value that no
/// move leads to. A sum that a move leads to is never stored: n parts can make n^2 sums, each needed only once.
template <Game G>
class GrundyGraph {
 public:
  using Position = PositionOf<G>;

  explicit GrundyGraph(G game) : game_(std::move(game)) {}

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] std::size_t solved() const { return solved_; }

  /// Whatever is thrown, all that was solved is kept and the graph stays usable.
  Value solve(Position position, Budget& budget) {
    require(budget.spend_steps(steps_per_move), budget);
    Walk walk(table_, budget);
    add_option(std::move(position), walk);
    for (std::size_t next = 0; next < walk.waiting.size(); ++next) {
      if (const Id part = walk.waiting[next].part; !table_[part].solved()) solve_part(part, walk);
    }
    collect(0, walk);
    return walk.values.front();
  }

 private:
  using Table = PositionSet<Position>;
  using Id = typename Table::Id;
  using Entry = typename Table::Entry;

  /// A part that was unsolved when it was met. Its value is still to be xored into `values[option]`.
  struct Waiting {
    Id part;
    std::size_t option;
  };

  /// The latest entry that a series of look-ups found, and its distance from the one before.
  struct Trail {
    Id last = 0;
    Id stride = 0;
  };

  struct Frame {
    Id id;
    std::size_t first_value;
    std::size_t first_waiting;
    std::size_t next_waiting;
    /// Whether the one value is the position's own, and not a move's.
    bool is_sum = false;
    bool listed_all = false;
  };

  /// The path from the root, and for all positions on it the values of their moves so far and the parts that those
  /// wait for. Those of the last position run to the end.
  struct Walk {
    Walk(Table& of, Budget& within) : table(of), budget(within) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    ~Walk() {
      for (const Frame& frame : path) table[frame.id].plies = Entry::unsolved;
    }

    /// Counted double, for the copy that a vector makes as it grows.
    [[nodiscard]] std::size_t bytes() const {
      return 2 * (path.size() * sizeof(Frame) + values.size() * sizeof(Value) + waiting.size() * sizeof(Waiting));
    }

    Table& table;
    Budget& budget;
    std::vector<Frame> path;
    std::vector<Value> values;
    std::vector<Waiting> waiting;
    /// Whether the last move led to a sum, so that the next probably does too.
    bool expects_sum = false;
    /// The first and the second parts of sums each run through the table in their own way.
    std::array<Trail, 2> trails{};
  };

  [[gnu::noinline]] void require_memory(const Walk& walk, std::size_t more = 0) const {
    require(walk.budget.allows_memory(table_.bytes_after_add() + heap_bytes_ + walk.bytes() + more), walk.budget);
  }

  [[nodiscard]] Position representative(Position position) const {
    if constexpr (HasCanonical<G>) return game_.canonical(position);
    return position;
  }

  /// The value of `part` if it is solved; otherwise 0, and the next of the walk's values waits for it.
  Value value_of(Position&& part, std::size_t place, Walk& walk) {
    // Rules tend to list parts in the order in which they first listed them. So where comparing is cheap, it first
    // tries the entry that goes on from the last two, which needs no hash and no scattered read.
    Trail& trail = walk.trails[place % 2];
    if constexpr (std::is_trivially_destructible_v<Position>) {
      if (const Id guess = trail.last + trail.stride; guess < table_.size()) {
        if (const Entry& entry = table_[guess]; entry.position == part && entry.solved()) {
          trail.last = guess;
          return entry.value;
        }
      }
    }
    return look_up(std::move(part), trail, walk);
  }

  [[gnu::noinline]] Value look_up(Position part, Trail& trail, Walk& walk) {
    const std::uint32_t hash = hash_position(game_, part);
    Id id = table_.find(part, hash);
    if (id == Table::none) {
      const std::size_t owned = owned_bytes(game_, part);
      require_memory(walk, owned);
      if (table_.size() == Table::max_size) throw Interrupt{Stop::memory};
      heap_bytes_ += owned;
      id = table_.add(std::move(part), hash);
    }
    trail = {id, id - trail.last};
    if (table_[id].solved()) return table_[id].value;
    walk.waiting.push_back({id, walk.values.size()});
    return 0;
  }

  /// Appends the value of `position` to the walk's, as far as it is known.
  void add_option(Position position, Walk& walk) {
    position = representative(std::move(position));
    Value value = 0;
    std::size_t parts = 0;
    if constexpr (HasSplit<G>) {
      // A position in the table needs no split, which may be costly; a sum is not there, and needs no look-up.
      if (!walk.expects_sum) {
        const Id id = table_.find(position, hash_position(game_, position));
        if (id != Table::none && table_[id].solved()) return walk.values.push_back(table_[id].value);
      }
      const auto add_part = [&](Position&& part) { value ^= value_of(representative(std::move(part)), parts++, walk); };
      game_.split(position, Sink<Position>(add_part));
      walk.expects_sum = parts > 0;
    }
    if (parts == 0) value = value_of(std::move(position), 0, walk);
    walk.values.push_back(value);
  }

  void solve_part(Id root, Walk& walk) {
    enter(root, walk);
    while (!walk.path.empty()) {
      Frame& frame = walk.path.back();
      if (frame.next_waiting < walk.waiting.size()) {
        const Id next = walk.waiting[frame.next_waiting++].part;
        if (table_[next].plies == Entry::on_path) throw cycle_from(next, walk);
        if (!table_[next].solved()) enter(next, walk);
        continue;
      }
      collect(frame.first_waiting, walk);
      frame.next_waiting = frame.first_waiting;
      if (frame.listed_all) {
        leave(walk);
      } else {
        tight_loop<Position>([&] { list_more(frame, walk); });
      }
    }
  }

  void enter(Id id, Walk& walk) {
    require(walk.budget.spend_node(), walk.budget);
    Frame& frame = walk.path.emplace_back(Frame{id, walk.values.size(), walk.waiting.size(), walk.waiting.size()});
    table_[id].plies = Entry::on_path;
    if constexpr (HasSplit<G>) {
      // A part may itself be a sum, unless it is among its own parts.
      const Position& position = table_[id].position;
      std::vector<Position> parts;
      const auto keep = [&](Position&& part) { parts.push_back(representative(std::move(part))); };
      game_.split(position, Sink<Position>(keep));
      if (parts.empty() || std::find(parts.begin(), parts.end(), position) != parts.end()) return;
      Value value = 0;
      for (Position& part : parts) value ^= value_of(std::move(part), 0, walk);
      walk.values.push_back(value);
      frame.is_sum = frame.listed_all = true;
    }
  }

  /// Plays the moves not yet played, until many parts are waiting. Solving those first tends to solve the parts of
  /// the later moves too, so the walk does not hold every move of every position on its path. The allowance grows
  /// with the moves played, so that m moves are listed O(log m) times.
  void list_more(Frame& frame, Walk& walk) {
    constexpr std::size_t moves_between_checks = 64;
    const Position& position = table_[frame.id].position;
    const std::size_t played = walk.values.size() - frame.first_value;
    const std::size_t most_waiting = frame.first_waiting + 64 + 8 * played;
    std::size_t listed = 0;
    bool done = false;
    const auto follow = [&](const MoveOf<G>& move) {
      if (++listed % moves_between_checks == 0) {
        require(walk.budget.spend_steps(moves_between_checks * steps_per_move), walk.budget);
        // Moves that are passed over now will need a value each, so a list that ignores `done` cannot go on for ever.
        require_memory(walk, done ? 2 * sizeof(Value) * listed : 0);
        done = walk.waiting.size() >= most_waiting;
      }
      if (!done && listed > played) add_option(game_.play(position, move), walk);
    };
    game_.moves(position, Sink<MoveOf<G>>(follow, done));
    require(walk.budget.spend_steps(listed % moves_between_checks * steps_per_move), walk.budget);
    frame.listed_all = !done;
    require_memory(walk);
  }

  /// Xors in the parts that wait from `first` on, which are all solved.
  void collect(std::size_t first, Walk& walk) const {
    for (; walk.waiting.size() > first; walk.waiting.pop_back()) {
      walk.values[walk.waiting.back().option] ^= table_[walk.waiting.back().part].value;
    }
  }

  void leave(Walk& walk) {
    const Frame frame = walk.path.back();
    Entry& entry = table_[frame.id];
    entry.value = frame.is_sum ? walk.values.back() : least_missing(walk.values, frame.first_value);
    entry.plies = 0;
    ++solved_;
    walk.values.resize(frame.first_value);
    walk.path.pop_back();
  }

  /// Among n values, one of 0 to n is missing; larger values all mark place n + 1.
  Value least_missing(const std::vector<Value>& values, std::size_t first) {
    const auto count = static_cast<Value>(values.size() - first);
    reached_.assign(count + 2, 0);
    std::uint8_t* const reached = reached_.data();
    std::for_each(values.end() - count, values.end(), [=](Value value) { reached[std::min(value, count + 1)] = 1; });
    return std::find(reached_.begin(), reached_.end(), 0) - reached_.begin();
  }

  [[nodiscard]] CycleError<Position> cycle_from(Id start, const Walk& walk) const {
    std::vector<Position> cycle;
    for (const Frame& frame : walk.path) {
      if (frame.id == start || !cycle.empty()) cycle.push_back(table_[frame.id].position);
    }
    return CycleError<Position>(std::move(cycle));
  }

  G game_;
  Table table_;
  std::size_t heap_bytes_ = 0;
  std::size_t solved_ = 0;
  std::vector<std::uint8_t> reached_;
};

}  // namespace maximin::search::detail
