#include <algorithm>
#include <array>

#include "grammar/grammar.hpp"

namespace maximin::cards {
namespace {

using Bindings = std::array<std::optional<Term>, 9>;

/// Whether `term` has the shape of `pattern`, whose `$1` and so on are then bound.
bool fits(const Term& pattern, const Term& term, Bindings& bindings) {
  if (pattern.head.starts_with('$')) {
    // In `$1(a b)`, it stands for the head alone.
    Term value{.head = term.head, .parts = pattern.parts.empty() ? term.parts : std::vector<Term>{}};
    std::optional<Term>& bound = bindings.at(pattern.head[1] - '1');
    if (bound && *bound != value) return false;
    bound = std::move(value);
    if (pattern.parts.empty()) return true;
  } else if (pattern.head != term.head) {
    return false;
  }
  return std::ranges::equal(pattern.parts, term.parts, [&](const Term& part_pattern, const Term& part) {
    return part_pattern.label == part.label && fits(part_pattern, part, bindings);
  });
}

std::optional<std::string> print_phrase(const Grammar& grammar, int kind, const Term& term, bool spellings);

std::optional<std::string> print_slot(const Grammar& grammar, const Element& element, const Term& term,
                                      bool spellings) {
  if (element.slot == Element::Slot::phrase) return print_phrase(grammar, element.kind, term, spellings);
  std::string words = slot_words(term);
  bool fitting = term.parts.empty();
  if (element.slot == Element::Slot::choice) {
    fitting &= std::ranges::any_of(element.spellings, [&](const auto& each) { return grammar.spelled(each) == words; });
  } else if (element.slot <= Element::Slot::word) {
    fitting = read_slot(element.slot, {words, true}) == term;
  }
  return fitting ? std::optional(std::move(words)) : std::nullopt;
}

std::optional<std::string> print_rule(const Grammar& grammar, const Production& production, const Term& term,
                                      bool spellings) {
  if (!production.term.starts_with('$') && !production.term.starts_with('`') && !production.term.starts_with(term.head))
    return std::nullopt;
  Bindings bindings;
  if (!fits(parse_term(production.term), term, bindings)) return std::nullopt;
  std::string text;
  std::size_t slot = 0;
  for (const Element& element : production.elements) {
    if (element.slot == Element::Slot::imperative) continue;
    std::optional<std::string> words;
    if (element.slot == Element::Slot::spelling) {
      words = grammar.spelled(element.spellings[0]);
    } else if (const std::optional<Term>& bound = bindings.at(slot++)) {
      words = print_slot(grammar, element, *bound, spellings);
    }
    if (!words) return std::nullopt;
    if (!words->empty()) text.append(text.empty() ? "" : " ") += *words;
  }
  return text;
}

std::optional<std::string> print_phrase(const Grammar& grammar, int kind, const Term& term, bool spellings) {
  for (const Production& production : grammar.productions(kind)) {
    if (production.is_spelling && !spellings) continue;
    if (std::optional<std::string> words = print_rule(grammar, production, term, spellings)) return words;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> print(const Grammar& grammar, std::string_view kind, const Term& term) {
  std::optional<std::string> words = print_phrase(grammar, grammar.kind(kind), term, false);
  return words ? words : print_phrase(grammar, grammar.kind(kind), term, true);
}

}  // namespace maximin::cards
