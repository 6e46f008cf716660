#include "grammar/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "maximin/combat/creature.hpp"
#include "maximin/internal/letters.hpp"

namespace maximin::cards {
namespace {

constexpr auto marks = std::to_array<std::string_view>({",", ".", ":", ";", "\"", "—", "•", "|", "!"});

/// What a card calls itself after "this".
constexpr auto own_nouns = std::to_array<std::string_view>(
    {"creature", "permanent",    "token",     "card",  "vehicle",    "artifact", "enchantment",
     "land",     "aura",         "equipment", "spell", "spacecraft", "saga",     "class",
     "case",     "planeswalker", "battle",    "siege", "mount",      "room"});

std::size_t mark_length(std::string_view text) {
  const auto mark = std::ranges::find_if(marks, [&](std::string_view each) { return text.starts_with(each); });
  return mark == marks.end() ? 0 : mark->size();
}

void add_word(std::string_view printed, Words& words) {
  constexpr std::string_view minus = "−";
  std::string text = lower_case(printed);
  const bool capital = text[0] != printed[0];
  for (std::size_t at = 0; (at = text.find(minus)) != std::string::npos;) text.replace(at, minus.size(), "-");
  const auto ends_in = [&](std::size_t back, std::string_view word) {
    return words.size() >= back && words[words.size() - back].text == word;
  };
  if (text.size() > 4 && text.starts_with("non")) {
    words.push_back({"non"});
    add_word(printed.substr(text[3] == '-' ? 4 : 3), words);
  } else if (const std::size_t owner = text.ends_with("'s")   ? 2
                                       : text.ends_with("s'") ? 1
                                                              : 0;
             owner != 0 && text.size() > 2) {
    add_word(printed.substr(0, printed.size() - owner), words);
    words.push_back({"'s"});
  } else if (ends_in(1, "this") && std::ranges::find(own_nouns, text) != own_nouns.end()) {
    words.back() = {"~"};
  } else if (text == "battlefield" && ends_in(1, "the") &&
             (ends_in(2, "enters") || ends_in(2, "enter") || ends_in(2, "entered"))) {
    words.pop_back();
  } else {
    words.push_back({std::move(text), capital});
  }
}

}  // namespace

Words words_of(std::string_view line) {
  Words words;
  while (!line.empty()) {
    std::size_t length = mark_length(line);
    if (length == 0) {
      while (length < line.size() && line[length] != ' ' && line[length] != '\n' &&
             mark_length(line.substr(length)) == 0)
        ++length;
    }
    if (length > 0) add_word(line.substr(0, length), words);
    line.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return words;
}

Words words_of_line(std::string_view line) {
  Words words = words_of(line);
  bool in_quotes = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].text != "\"") continue;
    if (in_quotes && (words[i - 1].text == "." || words[i - 1].text == ",")) std::swap(words[i - 1], words[i]);
    in_quotes = !in_quotes;
  }
  if (!words.empty() && words.back().text == ".") words.pop_back();
  return words;
}

std::string spaced(const Words& words, std::size_t begin, std::size_t end) {
  std::string text;
  for (std::size_t i = begin; i < std::min(end, words.size()); ++i) text.append(i > begin ? " " : "") += words[i].text;
  return text;
}

bool has_words(const Words& words, std::string_view phrases) {
  const std::string text = ' ' + spaced(words) + ' ';
  for (std::size_t begin = 0; begin < phrases.size();) {
    const std::string_view phrase = phrases.substr(begin, phrases.find('|', begin) - begin);
    for (std::size_t at = text.find(phrase); at != std::string::npos; at = text.find(phrase, at + 1)) {
      if (text[at - 1] == ' ' && text[at + phrase.size()] == ' ') return true;
    }
    begin += phrase.size() + 1;
  }
  return false;
}

std::size_t find_word(const Words& words, std::string_view word, std::size_t from) {
  while (from < words.size() && words[from].text != word) ++from;
  return std::min(from, words.size());
}

Words slice(const Words& words, std::size_t begin, std::size_t end) {
  end = std::min(end, words.size());
  return {words.begin() + std::min(begin, end), words.begin() + end};
}

std::optional<int> number_in(std::string_view word) {
  constexpr auto units = std::to_array<std::string_view>(
      {"zero", "one",    "two",    "three",    "four",     "five",    "six",     "seven",     "eight",    "nine",
       "ten",  "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
  constexpr auto tens =
      std::to_array<std::string_view>({"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});
  if (is_numeral(word)) {
    int number = 0;
    const bool fits = std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc();
    return fits && number <= combat::max_number ? std::optional(number) : std::nullopt;
  }
  if (const auto unit = std::ranges::find(units, word); unit != units.end()) return int(unit - units.begin());
  const std::size_t hyphen = word.find('-');
  const auto ten = std::ranges::find(tens, word.substr(0, hyphen));
  if (ten == tens.end()) return std::nullopt;
  const auto unit =
      hyphen == std::string_view::npos ? 0 : std::ranges::find(units, word.substr(hyphen + 1)) - units.begin();
  return unit < 10 ? std::optional(int(20 + 10 * (ten - tens.begin()) + unit)) : std::nullopt;
}

}  // namespace maximin::cards
