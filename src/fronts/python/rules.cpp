#include "rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/error.hpp"

namespace maximin::python {
namespace {

[[noreturn]] void refuse_return(std::string_view expectation, py::handle returned) {
  throw py::type_error(fmt::format("{}, not {}", expectation, Py_TYPE(returned.ptr())->tp_name));
}

Value to_value(py::handle returned, std::string_view expectation) {
  if (!PyIndex_Check(returned.ptr())) refuse_return(expectation, returned);
  int overflow = 0;
  const Value value = PyLong_AsLongLongAndOverflow(returned.ptr(), &overflow);
  if (overflow != 0) throw InputError("a number that the rules gave is more than 64 bits hold");
  if (value == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  return value;
}

}  // namespace

py::list to_list(const std::vector<Object>& objects) {
  py::list list;
  for (const Object& object : objects) list.append(object.value);
  return list;
}

Hooks::Hooks(py::handle rules)
    : moves(rules.attr("moves")),
      play(rules.attr("play")),
      result(rules.attr("result")),
      reward(rules.attr("reward")),
      turn(rules.attr("turn")),
      canonical(rules.attr("canonical")),
      split(rules.attr("split")),
      priority(rules.attr("priority")),
      bounds(rules.attr("bounds")),
      predecessors(rules.attr("predecessors")) {}

void ImpartialRules::split(const Object& position, Sink<Object> add) const {
  if (hooks->split.is_none()) return;
  const py::object parts = call(hooks->split, position.value);
  if (!parts.is_none()) for_each(parts, [&](py::object part) { add({std::move(part)}); });
}

void PlainRules::moves(const Object& position, Sink<Object> add) const {
  if (!hooks->turn.is_none()) {
    hooks->last_turn = turn(position);
    hooks->last_expanded = position;
  }
  CommonRules::moves(position, add);
}

std::optional<Value> PlainRules::result(const Object& position) const {
  constexpr std::string_view expectation = "result() must return an int, or None while the game goes on";
  if (hooks->result.is_none()) return std::nullopt;
  const py::object returned = call(hooks->result, position.value);
  if (returned.is_none()) return std::nullopt;
  // False, meant as "not over", would be read as a draw.
  if (PyBool_Check(returned.ptr())) refuse_return(expectation, returned);
  return to_value(returned, expectation);
}

Value RewardRules::reward(const Object& position, const Object& move) const {
  return to_value(call(hooks->reward, position.value, move.value), "reward() must return an int");
}

std::int64_t priority_of(const Hooks& hooks, const Object& position, const Object& move) {
  if (hooks.priority.is_none()) return 0;
  return to_value(call(hooks.priority, position.value, move.value), "priority() must return an int");
}

search::Bounds bounds_of(const Hooks& hooks, const Object& position) {
  constexpr std::string_view expectation = "bounds() must return None, or a pair of which each is an int or None";
  // The search cannot tell from these types that a game is only won or lost.
  search::Bounds bounds = hooks.result.is_none() && hooks.reward.is_none() ? search::Bounds{-1, 1} : search::Bounds{};
  if (hooks.bounds.is_none()) return bounds;
  const py::object returned = call(hooks.bounds, position.value);
  if (returned.is_none()) return bounds;
  if (!py::isinstance<py::tuple>(returned) || py::len(returned) != 2) refuse_return(expectation, returned);
  const auto pair = returned.cast<py::tuple>();
  if (!pair[0].is_none()) bounds.lower = std::max(bounds.lower, to_value(pair[0], expectation));
  if (!pair[1].is_none()) bounds.upper = std::min(bounds.upper, to_value(pair[1], expectation));
  return bounds;
}

}  // namespace maximin::python
