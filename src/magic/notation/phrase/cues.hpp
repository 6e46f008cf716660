#pragma once

#include <cstdint>
#include <optional>

#include "maximin/combat/table.hpp"
#include "scan/scanner.hpp"

/// The words that tell whose cards are meant, where they are, and what they do.
namespace maximin::combat::notation {

enum class Person : std::uint8_t { me, opponent };

constexpr Person other_person(Person person) { return person == Person::me ? Person::opponent : Person::me; }

/// What is known of a player.
struct Player {
  std::optional<Side> role{};
  std::optional<Person> person{};

  [[nodiscard]] bool known() const { return role || person; }
};

/// Where a card is. On the `battlefield`, its type and its stance choose between the two lists that follow.
enum class Place : std::uint8_t { battlefield, creatures, permanents, hand, graveyard, may_have };

/// What the text says that a creature does.
enum class Stance : std::uint8_t {
  /// It stands on one side of a `vs`, or under "Blockers:".
  listed,
  /// "They have a 5/5", which does not say whether it attacks.
  owned,
  attacking,
  home,
  /// "I block with the 3/3".
  blocking,
};

/// What a heading or the start of a sentence says of the entries that follow it.
struct Opening {
  /// Unknown in "Hand:" and "and attacks with", which go on about the player before.
  Player player{};
  Place place = Place::battlefield;
  /// Empty where the stance before goes on, as after "Creatures:".
  std::optional<Stance> stance = Stance::owned;
  bool heading = false;
  /// "I also have": these are not the ones named before.
  bool also = false;
  /// The 2 of "Attackers (2):" and of "I have 2 blockers:".
  std::optional<int> announced{};
};

/// `I`, `my opponent`, `their`, `the defending player`.
std::optional<Player> read_player(Scanner& in);

/// `my`, `their`, `the opponent's`.
std::optional<Person> read_possessive(Scanner& in);

/// A heading such as `Attackers:`, `My creatures:` or `Hand:`.
std::optional<Opening> read_heading(Scanner& in);

/// The start of a sentence that lists a player's cards: `they attack with`, `I have`, `he may have`.
std::optional<Opening> read_opening(Scanner& in);

/// A player and a verb that takes an object: `they attack`, before "my Jace with a 3/3".
std::optional<Player> read_attack_on(Scanner& in);

/// The same for `I block` or `I chump`, before "the 5/5 with the 3/3".
std::optional<Player> read_block_of(Scanner& in);

/// What is said after creatures.
struct Verb {
  enum class Kind : std::uint8_t { attack, block, be_blocked, be_able_to_block, stay_home };

  Kind kind = Kind::attack;
  /// "Attack me" tells whose they are.
  std::optional<Person> person{};
};

/// `attack`, `are attacking me`, `blocked by`, `stays home`.
std::optional<Verb> read_verb(Scanner& in);

/// `vs` and its like.
bool accept_versus(Scanner& in);

/// Whether `both`, `all` or `each` comes next, which may speak of several entries.
[[nodiscard]] bool sees_collective(const Scanner& in);

/// Whether something comes next that parts two creatures of a side, or the text ends.
[[nodiscard]] bool sees_separator(const Scanner& in);

}  // namespace maximin::combat::notation
