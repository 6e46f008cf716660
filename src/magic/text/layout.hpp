#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grammar/words.hpp"
#include "maximin/cards/face.hpp"

namespace maximin::cards {

/// A part of a card that counts only with so many counters on it: a level, or a station's threshold.
struct Tier {
  std::string counter;
  int least = 0;
  int most = 0;
};

/// One ability of a card.
struct PrintedLine {
  /// Without reminder text. The modes or dice results under it are joined to it.
  std::string printed;
  /// With `~` wherever the card speaks of itself, and without headings that have no meaning (207.2c, 207.2d).
  Words words{};
  std::optional<Tier> tier{};
};

/// The abilities in the face's text box. O(text).
[[nodiscard]] std::vector<PrintedLine> lines_of(const Face& face);

}  // namespace maximin::cards
