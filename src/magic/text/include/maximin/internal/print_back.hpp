#pragma once

#include <string>
#include <vector>

#include "maximin/cards/face.hpp"

namespace maximin::cards {

/// A line that is read, printed again from its term alone.
struct PrintedBack {
  std::string printed;
  /// Empty if the grammar could not print it.
  std::string again;
  /// It is the line word for word, but for the spellings that the rules state in brackets.
  bool same_words = false;
  /// That, or else the line has a rule that is stated to be a spelling of another, and `again` reads as the same term.
  bool holds = false;
};

/// The check that the grammar drops no word and gives no two wordings one meaning unawares. Some milliseconds a line.
[[nodiscard]] std::vector<PrintedBack> print_back(const Face& face);

}  // namespace maximin::cards
