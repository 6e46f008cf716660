#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/detail/keys.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

template <class G>
concept HasPriority = requires(G& game, PositionOf<G>& position, MoveOf<G>& move) {
  game.priority(position, move);
};

template <class G>
concept HasBounds = requires(G& game, PositionOf<G>& position) {
  game.bounds(position);
};
template <class G>
concept HasWindowBounds = requires(G& game, PositionOf<G>& position, Value alpha, Value beta) {
  game.bounds(position, alpha, beta);
};

/// A game that says nothing but its moves is won by leaving the other player none, so the moves that leave the fewest
/// replies are the likeliest to win, and the quickest to check.
template <class G>
concept OrderedByReplies = ImpartialGame<G> && !HasPriority<G> && !HasBounds<G> && !HasWindowBounds<G>;

/// Whether moves are listed before any is tried.
template <class G>
concept Reordered = HasPriority<G> || OrderedByReplies<G>;

/// Calls `visit(move, place)` for the moves in the rules' order, until it returns false. Places count from 0.
template <Game G>
void list_moves(const G& game, const PositionOf<G>& position, Budget& budget, const auto& visit) {
  bool done = false;
  std::size_t place = 0;
  const auto receive = [&](MoveOf<G>&& move) {
    require(budget.spend_steps(steps_per_move), budget);
    if (!done) done = !visit(std::move(move), place++);
  };
  game.moves(position, Sink<MoveOf<G>>(receive, done));
  // Rules that share the budget may have cut their list short.
  require(!budget.exhausted(), budget);
}

/// Hands out the moves of one position in the order of search: a favourite first, and the others by falling
/// `priority` (or by rising replies, if they are few) and then in the rules' order. Without priorities it lists them in
/// batches that double, so that a cut-off after n moves has listed O(n).
template <Game G>
class MoveQueue {
 public:
  struct Item {
    MoveOf<G> move;
    std::size_t place = 0;
    std::int64_t priority = 0;
  };

  /// Starts anew, with the move at the place `favourite`.
  void reset(std::size_t favourite) {
    items_.clear();
    favourite_ = favourite;
    next_ = listed_ = heap_bytes_ = 0;
    complete_ = false;
  }

  [[nodiscard]] std::size_t bytes() const { return items_.capacity() * sizeof(Item) + heap_bytes_; }

  /// Null after the last move. Valid until the next call.
  const Item* next(const G& game, const PositionOf<G>& position, Budget& budget) {
    if (next_ == items_.size() && !complete_) refill(game, position, budget);
    return next_ < items_.size() ? &items_[next_++] : nullptr;
  }

 private:
  static constexpr std::size_t first_batch = 64;

  void refill(const G& game, const PositionOf<G>& position, Budget& budget) {
    const std::size_t from = listed_;
    listed_ = std::max({first_batch, 2 * from, favourite_ + 1});
    items_.clear();
    next_ = heap_bytes_ = 0;
    complete_ = true;
    list_moves(game, position, budget, [&](MoveOf<G>&& move, std::size_t place) {
      if (place < from) return true;
      heap_bytes_ += heap_bytes_of(move);
      items_.push_back({std::move(move), place});
      require(budget.allows_memory(bytes()), budget);
      complete_ = HasPriority<G> || place + 1 < listed_;
      return complete_;
    });
    if constexpr (HasPriority<G>) {
      for (Item& item : items_) item.priority = game.priority(position, item.move);
      sort();
    } else if constexpr (OrderedByReplies<G>) {
      if (from == 0 && items_.size() > 1 && items_.size() < first_batch) {
        for (Item& item : items_) item.priority = -count_replies(game, game.play(position, item.move), budget);
        sort();
      }
    }
    if (from == 0 && favourite_ < items_.size()) {
      const auto favourite = items_.begin() + static_cast<std::ptrdiff_t>(favourite_);
      std::rotate(items_.begin(), favourite, favourite + 1);
    }
  }

  static std::int64_t count_replies(const G& game, const PositionOf<G>& position, Budget& budget) {
    std::int64_t replies = 0;
    list_moves(game, position, budget,
               [&](const MoveOf<G>&, std::size_t) { return ++replies < std::int64_t{first_batch}; });
    return replies;
  }

  void sort() {
    std::sort(items_.begin(), items_.end(), [](const Item& a, const Item& b) {
      return a.priority != b.priority ? a.priority > b.priority : a.place < b.place;
    });
    for (std::size_t place = 0; place < items_.size(); ++place) items_[place].place = place;
  }

  std::vector<Item> items_;
  std::size_t favourite_ = 0;
  std::size_t next_ = 0;
  std::size_t listed_ = 0;
  std::size_t heap_bytes_ = 0;
  bool complete_ = false;
};

}  // namespace maximin::search::detail
