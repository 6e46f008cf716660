#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maximin/heaps/rules.hpp"
#include "maximin/heaps/sequence.hpp"
#include "maximin/limits.hpp"

namespace maximin::heaps {

struct Options {
  /// Go on until the rule's period is proved, even if the heaps do not need it.
  bool prove_period = false;
  Limits limits{};
  /// Whoever makes the last move loses. The answer then has only `wins` and `move`.
  bool misere = false;
};

struct Answer {
  /// The position's Grundy value; the player to move wins unless it is 0. Empty if a limit came first.
  std::optional<std::int64_t> grundy;
  /// A winning move, if there is one. In misère play, who has no move wins without one.
  std::optional<Move> move;
  /// The Grundy value of each heap; empty for those past `known_to`.
  std::vector<std::optional<std::int64_t>> values;
  /// The rule's period, if it was asked for, needed, or quick to prove.
  std::optional<Period> period;
  /// As `Sequence::known_to`.
  Heap known_to = 0;
  /// False if a limit, which `stop` names, left `wins` or a period that was asked for empty.
  bool proven = false;
  Stop stop = Stop::none;
  /// Whether the player to move wins. Empty if a limit came first.
  std::optional<bool> wins{};
};

/// Solves a position. Throws `InputError` for one that `validate` refuses. Costs O(h log h) for h heaps, beside what
/// the `Sequence` takes to reach the largest heap that has no equal to cancel it.
///
/// In misère play that is the cost for Nim, "take at most half" and subtraction games, but no heaps cancel. Other rules
/// are searched, at a cost of up to the number of sets of heaps that can arise. Asking for a period throws `InputError`
/// there, and for Grundy's game.
[[nodiscard]] Answer solve(const Rule& rule, const Position& position, const Options& options = {});

/// The same, using and extending the values that `sequence` already has.
[[nodiscard]] Answer solve(Sequence& sequence, const Position& position, const Options& options = {});

}  // namespace maximin::heaps
