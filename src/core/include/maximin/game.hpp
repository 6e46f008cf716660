#pragma once

#include <concepts>
#include <cstdint>
#include <utility>

namespace maximin {

/// What a player gains and the other loses, in the game's own unit. More than 0 is a win, 0 a draw.
using Value = std::int64_t;

/// Receives items one by one: a reference to a callable, which must outlive it. A call may throw, to stop the listing.
template <class T>
class Sink {
 public:
  template <class Receiver>
  requires(!std::same_as<Receiver, Sink> && std::invocable<const Receiver&, T>) Sink(const Receiver& receiver)
      : receiver_(&receiver),
        call_([](const void* to, T&& item) { (*static_cast<const Receiver*>(to))(std::move(item)); }) {}

  /// The same, where the receiver sets `done`, which must outlive the sink, once it ignores all further items.
  template <std::invocable<T> Receiver>
  Sink(const Receiver& receiver, const bool& done) : Sink(receiver) {
    done_ = &done;
  }

  /// Whether no more items are wanted. A long listing may ask, and end early; going on is harmless.
  [[nodiscard]] bool done() const { return done_ != nullptr && *done_; }

  void operator()(T&& item) const { call_(receiver_, std::move(item)); }
  void operator()(const T& item) const { call_(receiver_, T(item)); }

 private:
  const void* receiver_;
  void (*call_)(const void*, T&&);
  const bool* done_ = nullptr;
};

/// The rules of a two-player, zero-sum game without chance or hidden information.
///
///     struct Subtraction {
///       using Position = int;
///       using Move = int;
///       void moves(int heap, Sink<int> add) const { for (int take : {2, 3, 7}) if (take <= heap) add(take); }
///       int play(int heap, int take) const { return heap - take; }
///     };
///
/// With no more than that, the players alternate and whoever cannot move loses. These members are optional:
///
///     auto turn(position)                    Whose move it is, as anything with ==. Lets a player move twice.
///     Value reward(position, move)           What the move gains for its maker. Having no move is then worth 0.
///     std::optional<Value> result(position)  If the game is over, what the player to move gains by that.
///     Position canonical(position)           One representative for all positions that are the same by symmetry.
///     void split(position, Sink<Position>)   For Grundy values: the games of which this is the sum; none if whole.
///     std::size_t hash(position)             Replaces the built-in hash.
///     std::size_t heap_bytes(position)       Replaces the built-in count of memory that a position owns.
///
/// All are const or static, answer the same each time, and may throw. The built-in hash and count cover numbers, types
/// with `std::hash`, structs of integers without padding, containers, tuples and optionals of those, and any struct
/// that lists its members: `auto fields() const { return std::tie(stacks, turn); }`.
template <class G>
concept Game = std::copyable<typename G::Position> && std::equality_comparable<typename G::Position> &&
    std::copyable<typename G::Move> && requires(const G& game, const typename G::Position& position,
                                                const typename G::Move& move, Sink<typename G::Move> add) {
  game.moves(position, add);
  { game.play(position, move) } -> std::convertible_to<typename G::Position>;
};

}  // namespace maximin
