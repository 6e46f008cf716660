#include "old_wording.hpp"

#include <algorithm>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::cards {
namespace {

bool is_word_byte(char c) { return (c & 0x80) != 0 || is_latin_letter(c) || is_digit(c); }

bool is_word_edge(std::string_view text, std::size_t at) {
  return at == 0 || at >= text.size() || !is_word_byte(text[at - 1]) || !is_word_byte(text[at]) ||
         text.substr(at).starts_with("—");
}

/// Whether `test` accepts one of the `|`-parted `choices`.
template <class Test>
bool any_choice(std::string_view choices, Test test) {
  while (true) {
    const std::size_t bar = choices.find('|');
    if (test(choices.substr(0, bar))) return true;
    if (bar == std::string_view::npos) return false;
    choices.remove_prefix(bar + 1);
  }
}

bool has_phrase(std::string_view words, std::string_view phrase, std::size_t latest_start) {
  const bool runs_on = phrase.ends_with('*');
  if (runs_on) phrase.remove_suffix(1);
  const std::string_view searched = words.substr(0, latest_start + phrase.size());
  for (std::size_t at = searched.find(phrase); at != std::string_view::npos; at = searched.find(phrase, at + 1)) {
    if (is_word_edge(words, at) && (runs_on || is_word_edge(words, at + phrase.size()))) return true;
  }
  return false;
}

std::string with_words_replaced(std::string_view text, std::string_view words, std::string_view replacement) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = text.find(words); !words.empty() && at != std::string_view::npos;) {
    const std::size_t end = at + words.size();
    if (is_word_edge(text, at) && is_word_edge(text, end)) {
      result.append(text.substr(copied, at - copied)).append(replacement);
      copied = end;
    }
    at = text.find(words, end);
  }
  return result.append(text.substr(copied));
}

/// `line` with straight apostrophes and without what stands in parentheses.
std::string without_reminders(std::string_view line) {
  constexpr std::string_view curly_apostrophe = "’";
  std::string kept;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '(') {
      if (depth++ == 0 && kept.ends_with(' ')) kept.pop_back();
    } else if (depth > 0) {
      depth -= line[i] == ')' ? 1 : 0;
    } else if (line.substr(i).starts_with(curly_apostrophe)) {
      kept += '\'';
      i += curly_apostrophe.size() - 1;
    } else {
      kept += line[i];
    }
  }
  return std::string(trim_spaces(kept));
}

/// What the text may call the card, longest first. A legend has a short name, which is some start of its full one.
std::vector<std::string> own_names(const Face& face) {
  constexpr std::size_t longest_short_name = 40;
  std::vector<std::string> names{without_reminders(face.name)};
  const std::string name = names[0].substr(names[0].starts_with("A-") ? 2 : 0);  // Arena's rebalanced cards
  names.push_back(name);
  if (!mentions(face.type_line, "Legendary")) return names;
  for (std::size_t end = std::min(name.size(), longest_short_name); end-- > 1;) {
    if (name[end] != ' ' && name[end] != ',') continue;
    const std::string start = name.substr(0, end);
    // "Sliver" on Sliver Queen is the creature type.
    if (!start.ends_with(',') && start != "The" && !mentions(face.type_line, start)) names.push_back(start);
  }
  return names;
}

/// `line` after a heading such as "Landfall — ", which has no rules meaning (207.2c, 207.2d). A heading that does
/// have one, as a condition or a Saga's chapter, stays.
std::string_view without_heading(std::string_view line) {
  constexpr std::string_view dash = " — ";
  const std::size_t at = line.find(dash);
  if (at == std::string_view::npos || line.substr(0, at).find_first_of(",:{•") != std::string_view::npos ||
      line.substr(at).starts_with(" — •") ||
      opens_with(line, "Max speed|Max Speed|Solved|To solve|I|II|III|IV|V|VI|When|Whenever|At the|Choose")) {
    return line;
  }
  return line.substr(at + dash.size());
}

std::string words_of(std::string line, const std::vector<std::string>& names) {
  for (const std::string& name : names) line = with_words_replaced(line, name, "~");
  line = lower_case(line);
  for (const std::string_view self : {"this creature", "this permanent", "this token", "this card", "this vehicle"}) {
    line = with_words_replaced(line, self, "~");
  }
  return line;
}

/// The `15+` of a station's `15+ | Flying`, or the `1—9` of a table of dice results.
std::string_view row_heading(std::string_view line) {
  const std::size_t bar = line.find(" | ");
  return bar < 12 && line[0] >= '0' && line[0] <= '9' ? line.substr(0, bar) : "";
}

}  // namespace

std::vector<RulesLine> rules_lines(const Face& face) {
  std::vector<RulesLine> lines;
  for (const std::string_view raw : split_at(face.text, "\r\n")) {
    const std::string line = without_reminders(raw);
    if (line.empty()) continue;
    const bool in_level = !lines.empty() && lines.back().levelled;
    if (!in_level && (opens_with(line, "LEVEL|STATION") || row_heading(line).ends_with('+'))) {
      lines.push_back({.printed = line, .levelled = true});
    } else if (in_level || (!lines.empty() && (line.starts_with("•") || !row_heading(line).empty()))) {
      lines.back().printed.append(in_level ? "; " : " ").append(line);
    } else {
      lines.push_back({.printed = line});
    }
  }
  const std::vector<std::string> names = own_names(face);
  for (RulesLine& line : lines) line.words = words_of(std::string(without_heading(line.printed)), names);
  return lines;
}

bool mentions(std::string_view words, std::string_view phrases) {
  return any_choice(phrases, [&](std::string_view phrase) { return has_phrase(words, phrase, words.size()); });
}

bool opens_with(std::string_view words, std::string_view phrases) {
  return any_choice(phrases, [&](std::string_view phrase) { return has_phrase(words, phrase, 0); });
}

std::optional<std::string_view> match_wording(std::string_view pattern, std::string_view words) {
  const std::size_t fixed = std::min(pattern.find_first_of("({"), pattern.size());
  if (!words.starts_with(pattern.substr(0, fixed))) return std::nullopt;
  pattern.remove_prefix(fixed);
  words.remove_prefix(fixed);
  if (pattern.empty()) return words.empty() ? std::optional(words) : std::nullopt;
  if (pattern.starts_with("{}")) {
    for (std::size_t length = 1; length <= words.size(); ++length) {
      if (match_wording(pattern.substr(2), words.substr(length))) return words.substr(0, length);
    }
    return std::nullopt;
  }
  const std::size_t close = pattern.find(')');
  std::optional<std::string_view> filling;
  any_choice(pattern.substr(1, close - 1), [&](std::string_view choice) {
    if (words.starts_with(choice)) filling = match_wording(pattern.substr(close + 1), words.substr(choice.size()));
    return filling.has_value();
  });
  return filling;
}

}  // namespace maximin::cards
