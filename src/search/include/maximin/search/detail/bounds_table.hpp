#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "maximin/game.hpp"
#include "maximin/search/detail/keys.hpp"
#include "maximin/search/detail/position_set.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

template <class G>
concept HasKey = requires(G& game, PositionOf<G>& position) {
  game.key(position);
};

template <Game G>
[[nodiscard]] auto table_key(const G& game, const PositionOf<G>& position) {
  if constexpr (HasKey<G>) {
    return game.key(position);
  } else {
    return position;
  }
}

/// The transposition table: proven bounds on values, by whole key. When full, it forgets the half that was cheapest
/// to find, which costs amortised O(1) for each entry.
template <Game G>
class BoundsTable {
 public:
  using Key = decltype(table_key(std::declval<const G&>(), std::declval<const PositionOf<G>&>()));

  struct Entry {
    Key position;
    std::uint32_t hash = 0;
    /// The place of the best move in the order of search. Unlike the move itself, a place is safe to use in any
    /// position that shares the key.
    std::uint32_t best_place : 24 = 0;
    /// The number of binary digits in the count of nodes that the bounds took.
    std::uint32_t effort : 8 = 0;
    Bounds bounds{};
  };

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t bytes() const { return entries_.bytes() + heap_bytes_; }

  [[nodiscard]] static std::uint32_t hash(const G& game, const Key& key) {
    if constexpr (std::is_same_v<Key, PositionOf<G>>) {
      return hash_position(game, key);
    } else {
      return static_cast<std::uint32_t>(scramble(hash_of(key)));
    }
  }

  /// Null if absent. Valid until the table changes.
  [[nodiscard]] const Entry* find(const Key& key, std::uint32_t hash) const {
    const auto id = entries_.find(key, hash);
    return id == entries_.none ? nullptr : &entries_[id];
  }

  /// Notes what `nodes` nodes of search found, if it can be done within `room` bytes in all.
  void store(const G& game, Key key, std::uint32_t hash, Bounds bounds, std::size_t best_place, std::uint64_t nodes,
             std::size_t room) {
    auto id = entries_.find(key, hash);
    if (id == entries_.none) {
      const std::size_t owned = owned_by(game, key);
      if (owned > room) return;
      shrink_to(game, room - owned);
      if (!has_room(room - owned)) return;
      id = entries_.add(std::move(key), hash);
      heap_bytes_ += owned;
    }
    Entry& entry = entries_[id];
    entry.bounds = bounds;
    entry.best_place = best_place < places ? best_place : 0;
    entry.effort = std::max<std::uint32_t>(entry.effort, std::bit_width(nodes));
  }

  /// Forgets entries until one more would fit in `room` bytes, or none is left.
  void shrink_to(const G& game, std::size_t room) {
    while (size() > 0 && !has_room(room)) forget_half(game);
  }

 private:
  static constexpr std::size_t places = std::size_t{1} << 24;

  [[nodiscard]] bool has_room(std::size_t room) const {
    return entries_.bytes_after_add() + heap_bytes_ <= room && size() < entries_.max_size;
  }

  static std::size_t owned_by(const G& game, const Key& key) {
    if constexpr (std::is_same_v<Key, PositionOf<G>>) {
      return owned_bytes(game, key);
    } else {
      return heap_bytes_of(key);
    }
  }

  void forget_half(const G& game) {
    // How many entries of each effort are to go.
    std::array<std::size_t, 65> doomed{};
    for (std::size_t id = 0; id < size(); ++id) ++doomed[entries_[id].effort];
    std::size_t left = (size() + 1) / 2;
    for (std::size_t& count : doomed) {
      count = std::min(count, left);
      left -= count;
    }
    entries_.keep_if([&](const Entry& entry) {
      if (doomed[entry.effort] == 0) return true;
      --doomed[entry.effort];
      return false;
    });
    heap_bytes_ = 0;
    for (std::size_t id = 0; id < size(); ++id) heap_bytes_ += owned_by(game, entries_[id].position);
  }

  PositionSet<Key, Entry> entries_;
  std::size_t heap_bytes_ = 0;
};

}  // namespace maximin::search::detail
