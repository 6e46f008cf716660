#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "footprint.hpp"
#include "interpreter.hpp"
#include "maximin/game.hpp"
#include "maximin/search/rules.hpp"

/// Rules written in Python, as a `Game`. Everything here needs the GIL, and throws what the Python code raises.
namespace maximin::python {

/// A position, a move or a player: any Python value, compared by Python's `==`.
struct Object {
  py::object value;

  friend bool operator==(const Object& a, const Object& b) {
    const int equal = call_python([&] { return PyObject_RichCompareBool(a.value.ptr(), b.value.ptr(), Py_EQ); });
    if (equal < 0) throw py::error_already_set();
    return equal != 0;
  }
};

[[nodiscard]] py::list to_list(const std::vector<Object>& objects);

/// Whose move it is. In a game without `turn` it is nobody's, who equals no one, so that the players alternate.
struct Turn {
  Object player;

  friend bool operator==(const Turn& a, const Turn& b) { return a.player.value && a.player == b.player; }
};

/// The functions of a `maximin.Rules`. One that the game lacks is `None`.
struct Hooks {
  Hooks() = default;
  explicit Hooks(py::handle rules);

  py::object moves, play, result, reward, turn, canonical, split, priority, bounds, predecessors;
  /// The solver asks whose turn it is before each move from a position; the rules are asked once.
  Object last_expanded;
  Turn last_turn;
};

/// What all games have. The search looks for the other members at compile time, hence a type for each kind of game.
struct CommonRules {
  using Position = Object;
  using Move = Object;

  Hooks* hooks = nullptr;

  void moves(const Object& position, Sink<Object> add) const {
    for_each(call(hooks->moves, position.value), [&](py::object move) { add({std::move(move)}); });
  }

  [[nodiscard]] Object play(const Object& position, const Object& move) const {
    return hooks->play.is_none() ? move : Object{call(hooks->play, position.value, move.value)};
  }

  [[nodiscard]] Object canonical(const Object& position) const {
    return hooks->canonical.is_none() ? position : Object{call(hooks->canonical, position.value)};
  }

  [[nodiscard]] static std::size_t hash(const Object& position) {
    const Py_hash_t hash = call_python([&] { return PyObject_Hash(position.value.ptr()); });
    if (hash == -1) throw py::error_already_set();
    return hash;
  }

  [[nodiscard]] static std::size_t heap_bytes(const Object& position) { return footprint(position.value); }
};

/// For Grundy values.
struct ImpartialRules : CommonRules {
  void split(const Object& position, Sink<Object> add) const;
};

/// A game without rewards, which whoever cannot move loses.
struct PlainRules : CommonRules {
  void moves(const Object& position, Sink<Object> add) const;
  [[nodiscard]] std::optional<Value> result(const Object& position) const;

  [[nodiscard]] Turn turn(const Object& position) const {
    if (hooks->turn.is_none()) return {};
    return position.value.is(hooks->last_expanded.value) ? hooks->last_turn : Turn{{call(hooks->turn, position.value)}};
  }
};

struct RewardRules : PlainRules {
  [[nodiscard]] Value reward(const Object& position, const Object& move) const;
};

/// For the retrograde solver, with `predecessors`.
struct ReversibleRules : PlainRules {
  void predecessors(const Object& position, Sink<Object> add) const {
    for_each(call(hooks->predecessors, position.value), [&](py::object before) { add({std::move(before)}); });
  }
};

[[nodiscard]] std::int64_t priority_of(const Hooks& hooks, const Object& position, const Object& move);
[[nodiscard]] search::Bounds bounds_of(const Hooks& hooks, const Object& position);

/// For the pruned solver.
template <class Rules>
struct Guided : Rules {
  [[nodiscard]] std::int64_t priority(const Object& position, const Object& move) const {
    return priority_of(*this->hooks, position, move);
  }
  [[nodiscard]] search::Bounds bounds(const Object& position) const { return bounds_of(*this->hooks, position); }
};

}  // namespace maximin::python
