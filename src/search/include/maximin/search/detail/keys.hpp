#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <tuple>
#include <type_traits>

/// The hash and the owned memory of a position, worked out from its type.
namespace maximin::search::detail {

template <class T>
concept ListsFields = requires(const T& item) {
  item.fields();
};
template <class T>
concept StdHashable = requires(const T& item) {
  std::hash<T>{}(item);
};
template <class T>
concept Container = requires(const T& item) {
  std::begin(item) != std::end(item);
};
template <class T>
concept TupleLike = requires {
  std::tuple_size<T>::value;
};
template <class T>
concept OptionalLike = requires(const T& item) {
  item.has_value(), *item;
};

/// The finaliser of SplitMix64: every bit of the result depends on every bit of `x`.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

constexpr std::uint64_t combine(std::uint64_t seed, std::uint64_t word) {
  const std::uint64_t product = (seed + word + 1) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 29);
}

template <class T>
inline std::uint64_t hash_of(const T& item) {
  std::uint64_t hash = 0;
  if constexpr (ListsFields<T>) {
    hash = hash_of(item.fields());
  } else if constexpr (StdHashable<T>) {
    hash = std::hash<T>{}(item);
  } else if constexpr (requires { typename T::hasher; }) {
    // Equal unordered containers may differ in order, so their elements are added up.
    for (const auto& element : item) hash += scramble(hash_of(element) + 1);
  } else if constexpr (Container<T>) {
    for (const auto& element : item) hash = combine(hash, hash_of(element));
  } else if constexpr (TupleLike<T>) {
    std::apply([&](const auto&... field) { ((hash = combine(hash, hash_of(field))), ...); }, item);
  } else if constexpr (OptionalLike<T>) {
    if (item.has_value()) hash = combine(0, hash_of(*item));
  } else {
    static_assert(std::has_unique_object_representations_v<T>,
                  "cannot hash this position: give it `auto fields() const { return std::tie(...); }`");
    std::uint64_t words[(sizeof(T) + 7) / 8] = {};
    std::memcpy(words, &item, sizeof(T));
    for (const std::uint64_t word : words) hash = combine(hash, word);
  }
  return hash;
}

/// An estimate of the memory that `item` owns outside itself.
template <class T>
std::size_t heap_bytes_of(const T& item) {
  constexpr std::size_t allocation_overhead = 16;
  constexpr std::size_t node_overhead = 32 + allocation_overhead;
  std::size_t bytes = 0;
  if constexpr (std::is_trivially_copyable_v<T> && !TupleLike<T>) {
    return 0;
  } else if constexpr (ListsFields<T>) {
    bytes = heap_bytes_of(item.fields());
  } else if constexpr (TupleLike<T> && !Container<T>) {
    std::apply([&](const auto&... field) { ((bytes += heap_bytes_of(field)), ...); }, item);
  } else if constexpr (Container<T>) {
    using Element = std::remove_cvref_t<decltype(*std::begin(item))>;
    if constexpr (requires { item.capacity(); }) {
      if (item.capacity() > 0) bytes = item.capacity() * sizeof(Element) + allocation_overhead;
    } else if constexpr (!TupleLike<T>) {
      bytes = std::distance(std::begin(item), std::end(item)) * (sizeof(Element) + node_overhead);
    }
    for (const auto& element : item) bytes += heap_bytes_of(element);
  } else if constexpr (OptionalLike<T>) {
    if (item.has_value()) bytes = heap_bytes_of(*item);
  }
  return bytes;
}

/// Inline, so that a small position is hashed in registers.
template <class G>
inline std::uint32_t hash_position(const G& game, const typename G::Position& position) {
  if constexpr (requires(G & any) { any.hash(position); }) {
    return static_cast<std::uint32_t>(scramble(game.hash(position)));
  } else {
    return static_cast<std::uint32_t>(scramble(hash_of(position)));
  }
}

template <class G>
std::size_t owned_bytes(const G& game, const typename G::Position& position) {
  if constexpr (requires(G & any) { any.heap_bytes(position); }) {
    return game.heap_bytes(position);
  } else {
    return heap_bytes_of(position);
  }
}

}  // namespace maximin::search::detail
