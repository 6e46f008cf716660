#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "maximin/internal/race.hpp"

/// Whole games of made-up cards. Both seats cast their spells by the same rules of thumb, so that the players differ
/// only in how they attack and block.
namespace maximin::bench::games {

struct Decision {
  combat::RaceMove move;
  /// The player's own view of it, if they have one.
  std::optional<combat::Prospect> prospect{};
};

/// Attacks or blocks. It sees the table, the mana values, the size of each hand and whether the opponent has mana open.
using Strategy = std::function<Decision(const combat::Race&)>;

/// What the evaluation is not told of a player: their lands up to 5, the mana in the creatures and in the removal that
/// they hold, and the mana in the creatures that they could cast next.
using Unseen = std::array<int, 4>;

/// Is shown the table after each combat, as the next attacker would find it if no spell were cast, with their seat and
/// what is unseen of them and of the other.
using Spectator = std::function<void(const combat::Race&, int seat, const std::array<Unseen, 2>&)>;

/// Plays the game of `seed`, which decides both decks and their order. Seat 0 starts. Returns the winner's seat.
[[nodiscard]] int play_game(std::uint64_t seed, const std::array<Strategy, 2>& players,
                            const Spectator& spectator = {});

}  // namespace maximin::bench::games
