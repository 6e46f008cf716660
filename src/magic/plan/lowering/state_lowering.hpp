#pragma once

#include <optional>
#include <vector>

#include "lowering/steadiness.hpp"
#include "maximin/combat/attack.hpp"
#include "maximin/internal/engine/declarations.hpp"
#include "maximin/internal/horizon.hpp"

/// From a state of the engine to the boards of the fast solvers.
namespace maximin::combat {

/// A value that outweighs all else on a board.
inline constexpr Points decisive = Points::whole(1'000'000);

/// A combat in which blockers are about to be declared.
struct LoweredCombat {
  Board board{};
  /// The object for each index of the board.
  std::vector<engine::Id> attackers{};
  std::vector<engine::Id> defenders{};
  /// What the defending player's score has beyond the board's.
  Points offset{};
  /// Whether each creature's `value` is all that its death changes.
  bool values_are_exact = true;

  [[nodiscard]] std::vector<engine::Pair> pairs_of(const Block& block) const;
  [[nodiscard]] Block block_of(const std::vector<engine::Pair>& pairs) const;
};

/// The creatures as they stand, with who may block whom. Any other effect is left out, so it is a guess at the combat
/// unless `is_plain` says otherwise. O(attackers x blockers).
[[nodiscard]] LoweredCombat sketch_combat(const engine::Reader& reader, const engine::BlockRules& rules);

/// Whether the fast solvers play all that can happen within `span`. It fails closed: it says yes only if it knows each
/// of the `prospects`, and each part of the state.
[[nodiscard]] bool is_plain(const engine::Reader& reader, const engine::Prospects& prospects, Span span);

/// Whether the state, its abilities apart, holds nothing that the fast solvers do not know.
[[nodiscard]] bool has_plain_objects(const engine::Reader& reader, const Steadiness& steadiness, Span span);

/// Creatures before an attack.
struct LoweredRace {
  AttackBoard board{};
  Backgrounds backgrounds{};
  std::vector<engine::Id> attackers{};
  std::vector<engine::Id> defenders{};
};

/// The creatures as they stand, with those of `attacker` as the board's attackers: first those that attack, and then
/// the rest. Like `sketch_combat`, it leaves other effects out. O(objects).
[[nodiscard]] LoweredRace sketch_race(const engine::Reader& reader, Side attacker);

}  // namespace maximin::combat
