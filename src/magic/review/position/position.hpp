#pragma once

#include <map>
#include <optional>
#include <vector>

#include "maximin/combat/event.hpp"
#include "position/pieces.hpp"

namespace maximin::arena {

/// A snapshot as a table, without hands and graveyards.
struct Position {
  combat::Table table{};
  /// Where each player, and each permanent that is not attached, stands on it.
  std::map<int, combat::ObjectId> places{};

  /// The index of `id` among the `creatures` of `side`, if it is one.
  [[nodiscard]] std::optional<int> creature(int id, combat::Side side) const;
};

/// `moment` is `declaring_attackers` or `after_attack_triggers`. For a block, the `creatures` are those that attack and
/// those that are untapped. O(objects x annotations), besides working out what the pieces show.
[[nodiscard]] Position position_of(const Snapshot& snapshot, int attacking_seat, combat::Moment moment,
                                   PieceMaker& maker, Doubt& doubt);

}  // namespace maximin::arena
