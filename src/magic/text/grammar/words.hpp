#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The words of rules text.
namespace maximin::cards {

struct Word {
  /// In lower case. Each of `, . : ; " — • 's` is a word, and so is the `non` of "nonblack" and a run of mana symbols.
  std::string text;
  bool capital = false;
};

using Words = std::vector<Word>;

/// Splits `line`. Wordings that have changed over the years come out as today's: "enters the battlefield" as "enters",
/// and "this creature" as `~`. O(length).
[[nodiscard]] Words words_of(std::string_view line);

/// As `words_of`, with each full stop or comma that ends a quotation moved behind it, and without the last full stop.
[[nodiscard]] Words words_of_line(std::string_view line);

/// The words with a space between each two.
[[nodiscard]] std::string spaced(const Words& words, std::size_t begin = 0, std::size_t end = std::string::npos);

/// Whether one of `phrases`, which are parted by `|`, stands in `words`. O(words x phrases).
[[nodiscard]] bool has_words(const Words& words, std::string_view phrases);

/// The place of the first `word` at or after `from`, or the number of words. O(words).
[[nodiscard]] std::size_t find_word(const Words& words, std::string_view word, std::size_t from = 0);

[[nodiscard]] Words slice(const Words& words, std::size_t begin, std::size_t end = std::string::npos);

/// The value of `3`, `three` or `ninety-nine`, up to `combat::max_number`. O(length).
[[nodiscard]] std::optional<int> number_in(std::string_view word);

/// The subtype (205.3) of which `word` is the singular or the plural. O(log of their number).
[[nodiscard]] std::optional<std::string_view> subtype_in(std::string_view word);

/// Whether the lower-case `subtype` is one that creatures have, and not lands, artifacts or the like.
[[nodiscard]] bool is_creature_subtype(std::string_view subtype);

}  // namespace maximin::cards
