#include "maximin/internal/print_back.hpp"

#include "reading.hpp"

namespace maximin::cards {
namespace {

/// With `inflect`, a verb gets back the "s" that it has in the line, which may be all that ties it to its subject.
bool reads_as(const std::string& text, const LineEffects& line, bool inflect) {
  // The printer writes no capitals, so they are taken from the line.
  Words words = words_of(text);
  for (Word& word : words) {
    if (inflect && !has_words(line.line.words, word.text) && has_words(line.line.words, word.text + 's'))
      word.text += 's';
    word.capital = subtype_in(word.text).has_value();
    for (const Word& original : line.line.words) word.capital |= original.capital && original.text == word.text;
  }
  const std::optional<Parse> again = parse(Grammar::of_rules_text(), line.kind, words);
  return again && again->term == line.parse->term;
}

}  // namespace

std::vector<PrintedBack> print_back(const Face& face) {
  std::vector<PrintedBack> results;
  for (const LineEffects& line : read_lines(face)) {
    if (!line.parse) continue;
    PrintedBack& result = results.emplace_back();
    result.printed = line.line.printed;
    result.again = print(Grammar::of_rules_text(), line.kind, line.parse->term).value_or("");
    result.same_words = result.again == line.parse->respelled;
    result.holds = result.same_words || (!line.parse->respelled &&
                                         (reads_as(result.again, line, false) || reads_as(result.again, line, true)));
  }
  return results;
}

}  // namespace maximin::cards
