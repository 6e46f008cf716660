#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/attack.hpp"

/// The rules around a combat: who may attack, and what is left for the next turn. Boards here are valid, and each
/// function is linear in its board.
namespace maximin::combat::planning {

/// What keeps the creature at home whoever else attacks (508.1a, 508.1c); empty if nothing does.
[[nodiscard]] std::string_view hindrance(const Creature& creature);

/// Why `attack` is illegal; empty if it is legal. Throws `InputError` for an index out of range.
[[nodiscard]] std::string fault_of(const AttackBoard& board, const Attack& attack);

/// Throws that fault as an `InputError`, if there is one.
void require_legal(const AttackBoard& board, const Attack& attack);

/// `declare_attack` without the checks.
[[nodiscard]] Board combat_of(const AttackBoard& board, const Attack& attack);

/// A creature that lives on into the second turn, with the -1/-1 counters that it got in the first.
struct Survivor {
  int index = 0;
  std::int64_t counters = 0;
};

/// The second turn, as a game of one turn in which the defending player moves. Its attackers are `defenders`, and its
/// defenders are `guards`: those of the mover's survivors that are untapped.
[[nodiscard]] AttackBoard next_turn(const AttackBoard& board, std::span<const Survivor> defenders,
                                    std::span<const Survivor> guards, std::int64_t life_gained);

/// The value of the first side less that of the second.
[[nodiscard]] Points material_lead(const std::vector<Creature>& side, const std::vector<Creature>& other_side);

/// Whether some creature of `side` has `keyword`.
[[nodiscard]] bool any_has(const std::vector<Creature>& side, Keyword keyword);

/// Whether some creature of `side` is itself required to block.
[[nodiscard]] bool any_must_block(const std::vector<Creature>& side);

}  // namespace maximin::combat::planning
