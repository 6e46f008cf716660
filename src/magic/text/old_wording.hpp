#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/cards/face.hpp"

/// Rules text as lines, and the means to match their wording.
namespace maximin::cards {

/// One ability of a card.
struct RulesLine {
  /// As printed, without reminder text. The modes or dice results under it are joined to it.
  std::string printed;
  /// The same in lower case, with `~` wherever the card speaks of itself, and without a heading that is only a name.
  std::string words;
  /// It is a level or a station's threshold, with all that follows it on the card.
  bool levelled = false;
};

/// O(text).
[[nodiscard]] std::vector<RulesLine> rules_lines(const Face& face);

/// Whether `words` has one of `phrases` as whole words. Phrases are parted by `|`; one that ends in `*` may run on, so
/// `block*` finds "blocked". O(words x phrases).
[[nodiscard]] bool mentions(std::string_view words, std::string_view phrases);

/// The same, at the start of `words` only. O(phrases).
[[nodiscard]] bool opens_with(std::string_view words, std::string_view phrases);

/// Matches all of `words` against `pattern`, in which `(a|b|)` offers alternatives and one `{}` stands for any text.
/// Returns that text, which is empty if there is no `{}`. O(words x alternatives).
[[nodiscard]] std::optional<std::string_view> match_wording(std::string_view pattern, std::string_view words);

}  // namespace maximin::cards
