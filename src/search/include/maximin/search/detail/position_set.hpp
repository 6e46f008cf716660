#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "maximin/game.hpp"

namespace maximin::search::detail {

/// A position with room for its exact value.
template <class Position>
struct ValueEntry {
  static constexpr std::uint32_t unsolved = ~std::uint32_t{0};
  static constexpr std::uint32_t on_path = unsolved - 1;

  Position position;
  std::uint32_t hash = 0;
  std::uint32_t plies = unsolved;  ///< Or one of the two marks above.
  Value value = 0;

  [[nodiscard]] bool solved() const { return plies < on_path; }
};

/// A set of whole positions, numbered as they arrive. An entry starts with the members `position` and `hash`, and
/// only `keep_if` moves it.
///
/// Not Abseil's map: that would put a library in the public headers, and it stores entries in its slots, which with
/// the copy made on growing takes 300 MB for 5 x 4 Connect Four where this takes 130.
///
/// The index is probed linearly. A slot is 0 when free, and otherwise
///
///     | the bits of the hash that did not pick the slot | the entry's number + 1 |
///                                                        `---- log2(slots) -----'
template <class Position, class AnyEntry = ValueEntry<Position>>
class PositionSet {
 public:
  using Entry = AnyEntry;
  using Id = std::uint32_t;
  static constexpr Id none = ~Id{0};
  static constexpr std::size_t max_size = std::size_t{3} << 29;

  [[nodiscard]] std::size_t size() const { return size_; }
  Entry& operator[](Id id) { return chunks_[id / chunk_size][id % chunk_size]; }
  const Entry& operator[](Id id) const { return chunks_[id / chunk_size][id % chunk_size]; }

  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Entry) + slots_.size() * sizeof(Id); }
  /// The bytes held once one more position has been added.
  [[nodiscard]] std::size_t bytes_after_add() const {
    return (size_ + 1) * sizeof(Entry) + (crowded() ? grown_size() : slots_.size()) * sizeof(Id);
  }

  /// Starts to load what a `find` of this hash reads first.
  void prefetch(std::uint32_t hash) const {
    if (!slots_.empty()) __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
  }

  /// The number of `position`, or `none`. Expected O(1).
  [[nodiscard]] Id find(const Position& position, std::uint32_t hash) const {
    if (slots_.empty()) return none;
    const Id mask = slots_.size() - 1;
    for (Id at = hash & mask; slots_[at] != 0; at = (at + 1) & mask) {
      if ((slots_[at] ^ hash) > mask) continue;
      const Id id = (slots_[at] & mask) - 1;
      const Entry& entry = (*this)[id];
      if (entry.hash == hash && entry.position == position) return id;
    }
    return none;
  }

  /// Adds a position that is not there, to fewer than `max_size`. Amortised O(1). If it throws, nothing is lost.
  Id add(Position position, std::uint32_t hash) {
    if (crowded()) reindex(grown_size());
    if (size_ == chunks_.size() * chunk_size) {
      std::vector<Entry> chunk;
      chunk.reserve(chunk_size);
      chunks_.push_back(std::move(chunk));
    }
    chunks_.back().push_back({std::move(position), hash});
    index(size_, hash);
    return size_++;
  }

  /// Drops the entries that `keep` refuses, asking oldest first, and numbers the rest anew. O(size).
  void keep_if(const auto& keep) {
    Id kept = 0;
    for (Id id = 0; id < size_; ++id) {
      if (!keep((*this)[id])) continue;
      if (kept != id) (*this)[kept] = std::move((*this)[id]);
      ++kept;
    }
    for (; size_ > kept; --size_) {
      if (chunks_.back().empty()) chunks_.pop_back();
      chunks_.back().pop_back();
    }
    if (!chunks_.empty() && chunks_.back().empty()) chunks_.pop_back();
    std::size_t slots = least_slots;
    while (size_ >= capacity(slots)) slots *= 2;
    reindex(slots);
  }

 private:
  static constexpr std::size_t least_slots = 64;
  static constexpr std::size_t chunk_size = 1024;

  /// A small index lies in the processor's cache, where collisions cost more than empty slots do.
  [[nodiscard]] static std::size_t capacity(std::size_t slots) { return slots < (1 << 17) ? slots / 8 : slots / 4 * 3; }
  [[nodiscard]] bool crowded() const { return size_ >= capacity(slots_.size()); }
  [[nodiscard]] std::size_t grown_size() const { return std::max<std::size_t>(least_slots, slots_.size() * 2); }

  void index(Id id, std::uint32_t hash) {
    const Id mask = slots_.size() - 1;
    Id at = hash & mask;
    while (slots_[at] != 0) at = (at + 1) & mask;
    slots_[at] = (hash & ~mask) | (id + 1);
  }

  void reindex(std::size_t slots) {
    // The new index is not touched before the old one is freed, so the two are never resident together.
    std::vector<Id> fresh;
    fresh.reserve(slots);
    slots_ = std::move(fresh);
    slots_.resize(slots);
    constexpr Id ahead = 16;
    for (Id id = 0; id < size_; ++id) {
      if (id + ahead < size_) prefetch((*this)[id + ahead].hash);
      index(id, (*this)[id].hash);
    }
  }

  std::vector<std::vector<Entry>> chunks_;
  std::vector<Id> slots_;
  Id size_ = 0;
};

}  // namespace maximin::search::detail
