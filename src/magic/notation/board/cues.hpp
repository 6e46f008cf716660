#pragma once

#include <cstdint>
#include <optional>

#include "maximin/combat/notation.hpp"
#include "scan/scanner.hpp"

/// The words that tell whose creatures are meant.
namespace maximin::combat::notation {

enum class Person : std::uint8_t { me, opponent };

/// What is known of a player.
struct Player {
  std::optional<Side> role{};
  std::optional<Person> person{};

  [[nodiscard]] bool known() const { return role || person; }
};

/// `I`, `my opponent`, `their`, `the defending player`.
std::optional<Player> read_player(Scanner& in);

/// A heading such as `Attackers:` or `My creatures:`.
std::optional<Player> read_heading(Scanner& in);

/// The start of a sentence that lists a player's creatures: `they attack with`, `I have`.
std::optional<Player> read_opening(Scanner& in);

/// `my`, `their`, `the opponent's`.
std::optional<Player> read_possessive(Scanner& in);

/// A verb after creatures, which tells of their player: `attack`, `are attacking me`, `blocked by`.
std::optional<Player> read_verb(Scanner& in);

/// `vs` and its like.
bool accept_versus(Scanner& in);

/// Whether `both`, `all` or `each` comes next, which may speak of several entries.
[[nodiscard]] bool sees_collective(const Scanner& in);

/// Whether something comes next that parts two creatures of a side, or the text ends.
[[nodiscard]] bool sees_separator(const Scanner& in);

}  // namespace maximin::combat::notation
