#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/cues.hpp"
#include "maximin/combat/board.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// The most abilities or types of a creature, and facts of a board, so that a long text cannot fill the memory.
inline constexpr std::size_t longest_list = 1000;

/// Something said of a player and not of a creature.
struct Fact {
  enum class Kind : std::uint8_t { life, poison, lands };

  Kind kind = Kind::life;
  /// Unknown in "at 5 life".
  Player player{};
  int number = 0;
  std::vector<std::string> lands{};
  std::size_t offset = 0;
};

/// `I'm at 4`, `life: 5`, `opponent has 3 poison`, `two Swamps`.
std::optional<Fact> read_fact(Scanner& in);

/// Reads `life weight 0.25`, `exalted 2` or another setting of the whole board into `board`.
bool read_setting(Scanner& in, Table& board);

/// Passes words or quoted texts parted by slashes, as in `human/soldier`, or else throws. Words go through `parse`.
std::vector<std::string> expect_word_list(Scanner& in, std::string_view what, std::string (*parse)(std::string_view));

}  // namespace maximin::combat::notation
