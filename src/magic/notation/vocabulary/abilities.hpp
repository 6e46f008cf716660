#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/ability.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// The longest ability of the table that comes next, as printed or as players say it, unless it is a refused one.
/// "Protection from red and from black" is two. O(rows of the table).
std::vector<Ability> read_abilities(Scanner& in);

/// Words that must not pass for a name.
struct Objection {
  std::string cause;
  /// Just after them.
  Scanner end;
  /// The likeness is slight, as of "Protector" to "protection", or the keyword would change nothing.
  bool faint = false;
};

/// Objects to a refused ability, to one that lacks its number, and to a likely typing slip for a keyword.
[[nodiscard]] std::optional<Objection> objection_to(const Scanner& in);

/// Objects to the start or the end of a keyword, such as "tramp" or "strike".
[[nodiscard]] std::optional<Objection> objection_to_fragment(const Scanner& in);

}  // namespace maximin::combat::notation
