#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/bounds_table.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/detail/move_order.hpp"
#include "maximin/search/result.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

template <class G>
concept HasWorthStoring = requires(G& game, PositionOf<G>& position) {
  game.worth_storing(position);
};

/// The values that a search must tell apart: those strictly between `alpha` and `beta`.
struct Window {
  Value alpha;
  Value beta;

  /// Any window, brought within the range of values. One that lies outside becomes the outermost, which asks more.
  static Window within_range(Value alpha, Value beta) {
    return {std::clamp(alpha, -unbounded, unbounded - 1), std::clamp(beta, -unbounded + 1, unbounded)};
  }
};

/// One call of fail-soft alpha-beta (Knuth and Moore; Fishburn), in negamax form, on a table that outlives it.
///
/// Near the root it recurses from inside the rules' own loop over moves, so a move is made only when it is needed.
/// Once that has used its share of the thread's stack it goes on with a stack of its own. Both try the same moves in
/// the same order.
template <Game G>
class AlphaBeta {
 public:
  using Position = PositionOf<G>;
  using Move = MoveOf<G>;

  AlphaBeta(const G& game, BoundsTable<G>& table, Budget& budget, std::size_t table_bytes, std::size_t stack_bytes)
      : game_(game),
        table_(table),
        budget_(budget),
        table_bytes_(table_bytes),
        stack_bytes_(stack_bytes),
        stack_base_(stack_address()) {
    table_.shrink_to(game_, table_room());
  }

  /// The value if it is inside `window`; otherwise a bound on it that is not inside either.
  Value search(Position position, Window window) {
    Node node{std::move(position), window};
    if (open(node)) return node.best;
    // Where moves are listed first, recursion would gain nothing.
    if (Reordered<G> || stack_used() >= stack_bytes_) return search_on_heap(std::move(node));

    const auto try_move = [&](const Move& move, std::size_t place) {
      absorb(node, search_move(node.position, move, node.rest()), place);
      return !node.cut_off();
    };
    const std::size_t favourite = node.best_place;
    if (favourite != 0) {
      list_moves(game_, node.position, budget_, [&](const Move& move, std::size_t place) {
        if (place == favourite) try_move(move, place);
        return place < favourite;
      });
    }
    if (!node.cut_off()) {
      list_moves(game_, node.position, budget_, [&](const Move& move, std::size_t place) {
        return (favourite != 0 && place == favourite) || try_move(move, place);
      });
    }
    return close(node);
  }

  /// The same for what `move` is worth to its maker.
  Value search_move(const Position& position, const Move& move, Window window) {
    Position next = game_.play(position, move);
    const Step step = step_to(position, move, next);
    return step.back(search(std::move(next), step.forward(window)));
  }

 private:
  using Key = typename BoundsTable<G>::Key;

  static Value in_range(Value value) {
    if (value <= -unbounded || value >= unbounded) throw InputError("PrunedSolver needs values of less than 2^62");
    return value;
  }

  /// Translates between the mover's view before a move and the mover's view after it.
  struct Step {
    Value reward = 0;
    bool again = false;

    [[nodiscard]] Window forward(Window window) const {
      return again ? Window::within_range(window.alpha - reward, window.beta - reward)
                   : Window::within_range(reward - window.beta, reward - window.alpha);
    }
    [[nodiscard]] Value back(Value value) const { return in_range(again ? reward + value : reward - value); }
  };

  struct Node {
    Position position;
    Window window;
    /// What was proven before any move was tried.
    Bounds known{};
    /// The best of the moves so far, and after `open` or `close` has settled the node, its answer.
    Value best = -unbounded;
    std::size_t best_place = 0;
    /// Empty if the position is not worth storing.
    std::optional<Key> key{};
    std::uint32_t hash = 0;
    std::uint64_t nodes_before = 0;

    [[nodiscard]] bool cut_off() const { return best >= window.beta; }
    /// The window for the remaining moves, which matter only if they beat the best.
    [[nodiscard]] Window rest() const { return {std::max(window.alpha, best), window.beta}; }

    /// Takes the answer from what is known, if that is enough.
    bool settle() {
      if (known.lower > known.upper) throw contradiction();
      if (known.lower < known.upper && known.lower < window.beta && known.upper > window.alpha) return false;
      best = in_range(known.upper <= window.alpha ? known.upper : known.lower);
      return true;
    }
    void learn(const auto& bounds) {
      const auto& [lower, upper] = bounds;
      known = {std::max<Value>(known.lower, lower), std::min<Value>(known.upper, upper)};
    }
  };

  /// A node on the search's own stack, with the move that is being tried.
  struct Frame {
    Node node;
    MoveQueue<G> moves{};
    Step step{};
    std::size_t place = 0;
    /// Its share of `path_bytes_`.
    std::size_t bytes = 0;
  };

  static InputError contradiction() {
    return InputError("the rules contradict themselves: `bounds`, `key` or `canonical` is untrue of a position");
  }

  static std::uintptr_t stack_address() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }
  [[nodiscard]] std::size_t stack_used() const {
    const std::uintptr_t here = stack_address();
    return std::max(here, stack_base_) - std::min(here, stack_base_);
  }

  [[nodiscard]] std::size_t table_room() const {
    return std::min(table_bytes_, budget_.limits().memory - std::min(budget_.limits().memory, path_bytes_));
  }

  [[nodiscard]] Step step_to(const Position& position, const Move& move, const Position& next) const {
    return {in_range(reward_of(game_, position, move)), moves_again(game_, position, next)};
  }

  /// Learns all that needs no move. True if that settles the node.
  bool open(Node& node) {
    if (const std::optional<Value> result = declared_result(game_, node.position)) {
      require(!budget_.exhausted(), budget_);
      node.best = in_range(*result);
      return true;
    }
    if constexpr (HasCanonical<G>) node.position = game_.canonical(node.position);
    // Without scores or results a game is won or lost, so the first winning move ends the search.
    if constexpr (!HasReward<G> && !HasResult<G>) node.known = {-1, 1};
    [[maybe_unused]] const bool met_before = recall(node);
    if (node.settle()) return true;

    node.nodes_before = budget_.nodes();
    require(budget_.spend_node(), budget_);
    if constexpr (HasBounds<G>) {
      if (!met_before) node.learn(game_.bounds(node.position));
    }
    if constexpr (HasWindowBounds<G>) {
      if (!node.settle()) node.learn(game_.bounds(node.position, node.window.alpha, node.window.beta));
    }
    require(!budget_.exhausted(), budget_);
    if (node.settle()) {
      remember(node);
      return true;
    }
    node.window = {std::max(node.window.alpha, node.known.lower), std::min(node.window.beta, node.known.upper)};
    return false;
  }

  bool recall(Node& node) const {
    if constexpr (HasWorthStoring<G>) {
      if (!game_.worth_storing(node.position)) return false;
    }
    node.key.emplace(table_key(game_, node.position));
    node.hash = table_.hash(game_, *node.key);
    const auto* entry = table_.find(*node.key, node.hash);
    if (entry == nullptr) return false;
    node.known = entry->bounds;
    node.best_place = entry->best_place;
    return true;
  }

  void remember(Node& node) {
    if (!node.key) return;
    table_.store(game_, std::move(*node.key), node.hash, node.known, node.best_place,
                 budget_.nodes() - node.nodes_before, table_room());
  }

  static void absorb(Node& node, Value value, std::size_t place) {
    if (value <= node.best) return;
    node.best = value;
    // Up to alpha, values are only upper bounds, and say nothing of which move is best.
    if (value > node.window.alpha) node.best_place = place;
  }

  /// Ends a node whose moves are all tried or cut off, and gives its answer.
  Value close(Node& node) {
    if (node.best == -unbounded) {
      node.best = value_without_moves<G>;
      node.learn(Bounds{node.best, node.best});
    } else {
      node.learn(
          Bounds{node.best > node.window.alpha ? node.best : -unbounded, node.cut_off() ? unbounded : node.best});
    }
    if (node.known.lower > node.known.upper) throw contradiction();
    remember(node);
    return node.best;
  }

  /// Searches an open node without recursion. Frames are used again, so that their lists need no new memory.
  Value search_on_heap(Node root) {
    std::size_t depth = 0;
    enter(std::move(root), depth);
    while (true) {
      Frame& frame = *path_[depth];
      const auto* item = frame.node.cut_off() ? nullptr : frame.moves.next(game_, frame.node.position, budget_);
      if (item == nullptr) {
        const Value value = close(frame.node);
        if (depth == 0) return value;
        Frame& parent = *path_[--depth];
        absorb(parent.node, parent.step.back(value), parent.place);
        continue;
      }
      Position next = game_.play(frame.node.position, item->move);
      frame.step = step_to(frame.node.position, item->move, next);
      frame.place = item->place;
      Node child{std::move(next), frame.step.forward(frame.node.rest())};
      if (open(child)) {
        absorb(frame.node, frame.step.back(child.best), frame.place);
      } else {
        count_memory(frame);
        enter(std::move(child), ++depth);
      }
    }
  }

  void enter(Node node, std::size_t depth) {
    if (depth == path_.size()) {
      path_.push_back(std::make_unique<Frame>(Frame{std::move(node)}));
    } else {
      path_[depth]->node = std::move(node);
    }
    path_[depth]->moves.reset(path_[depth]->node.best_place);
    if (depth > 0) refuse_cycle(depth);
  }

  /// A search that loops descends for ever, so it is enough to look back to the last power of two (Brent).
  void refuse_cycle(std::size_t depth) const {
    const std::size_t earlier = std::bit_floor(depth) - 1;
    if (!(path_[earlier]->node.position == path_[depth]->node.position)) return;
    std::vector<Position> cycle;
    for (std::size_t at = earlier; at < depth; ++at) cycle.push_back(path_[at]->node.position);
    throw CycleError<Position>(std::move(cycle));
  }

  /// The path cannot be forgotten, so the table makes way for it.
  void count_memory(Frame& frame) {
    constexpr std::size_t allocations = 64;
    const std::size_t bytes =
        sizeof(Frame) + allocations + frame.moves.bytes() + 2 * owned_bytes(game_, frame.node.position);
    if (bytes <= frame.bytes) return;
    path_bytes_ += bytes - frame.bytes;
    frame.bytes = bytes;
    require(budget_.allows_memory(path_bytes_), budget_);
    table_.shrink_to(game_, table_room());
  }

  const G& game_;
  BoundsTable<G>& table_;
  Budget& budget_;
  std::size_t table_bytes_;
  std::size_t stack_bytes_;
  std::uintptr_t stack_base_;
  std::vector<std::unique_ptr<Frame>> path_;
  std::size_t path_bytes_ = 0;
};

}  // namespace maximin::search::detail
