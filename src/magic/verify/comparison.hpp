#pragma once

#include <fmt/core.h>

#include <concepts>
#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/internal/referee.hpp"

/// What the comparisons of blocks and of attacks share. A check throws at the first difference.
namespace maximin::combat::referee {

inline std::string shown(std::integral auto number) { return fmt::format("{}", number); }
inline std::string shown(Points points) { return to_string(points); }
inline std::string shown(Pairing pairing) { return fmt::format("[{},{}]", pairing.defender, pairing.attacker); }
inline std::string shown(const AttackValue& value) {
  return value.score ? to_string(*value.score) : std::string(to_string(value.outcome));
}

template <class T>
std::string shown(const std::optional<T>& item) {
  return item ? shown(*item) : "none";
}

template <class T>
std::string shown(const std::vector<T>& items) {
  std::string text;
  for (const T& item : items) text += (text.empty() ? "" : ",") + shown(item);
  return "[" + text + "]";
}

inline void expect(bool holds, const std::string& fault) {
  if (!holds) throw std::logic_error(fault);
}

void expect_same(std::string_view what, const auto& solver, const auto& referee) {
  if (solver == referee) return;
  throw std::logic_error(fmt::format("{}: the solver says {}, the referee {}", what, shown(solver), shown(referee)));
}

/// What `checks` throws, if anything. A solver that throws on a valid board disagrees too.
std::optional<std::string> first_difference(const auto& checks) {
  try {
    checks();
  } catch (const std::exception& difference) {
    return difference.what();
  }
  return std::nullopt;
}

/// Plays the blocks and the damage that `fights` report, to the end of the turn or to a loss. Expects each assignment
/// to be legal and to do what is reported.
void replay(Table& table, const Block& block, const std::vector<Fight>& fights);

}  // namespace maximin::combat::referee
