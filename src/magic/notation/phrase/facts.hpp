#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/table.hpp"
#include "phrase/cues.hpp"
#include "scan/scanner.hpp"

/// What is said of a player or of the whole question, and not of a card.
namespace maximin::combat::notation {

/// The most abilities or types of a creature, and facts of a board, so that a long text cannot fill the memory.
inline constexpr std::size_t longest_list = 1000;

struct Fact {
  enum class Kind : std::uint8_t {
    life,
    poison,
    /// `words` are land types.
    land_types,
    unknown_cards,
    tapped_out,
    /// `words[0]` names them.
    counters,
    exalted,
    /// Of `Seat::this_turn[tally]`.
    tally,
    commander_damage,
    /// "It is my turn".
    turn,
  };

  Kind kind = Kind::life;
  /// Unknown in "at 5 life".
  Player player{};
  /// "We are both at 20".
  bool of_both = false;
  int number = 0;
  std::vector<std::string> words{};
  std::size_t tally = 0;
  std::size_t offset = 0;
};

/// `I'm at 4`, `life: 5`, `opponent has 3 poison`, `two cards in hand`, `lands swamp/island`. These end an entry.
std::optional<Fact> read_fact(Scanner& in);

/// `exalted 2`, `14 commander damage`, `on my turn`: facts that are read only where no entry has begun.
std::optional<Fact> read_standalone_fact(Scanner& in);

/// What the text sets for the whole question.
struct Settings {
  /// Its seats stay empty.
  Table table{};
  std::optional<Moment> moment{};
  std::size_t moment_offset = 0;
};

/// Reads `life weight 0.25`, `turns 3`, `after attack triggers` or another setting.
bool read_setting(Scanner& in, Settings& settings);

/// Passes a question that says nothing of the board, such as "how should I block?", or a word such as "so".
bool accept_small_talk(Scanner& in);

/// Whether what comes next is no fact, setting, question or cue, and so may be a card.
[[nodiscard]] bool sees_card(Scanner in);

/// Passes words or quoted texts parted by slashes, as in `human/soldier`, or else throws. Words go through `parse`.
std::vector<std::string> expect_word_list(Scanner& in, std::string_view what, std::string (*parse)(std::string_view));

}  // namespace maximin::combat::notation
