#include "grammar/grammar.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "maximin/internal/phrases.hpp"
#include "phrases/books.hpp"

namespace maximin::cards {
namespace {

/// Cuts the next rule or heading off `book`, with the lines that continue it.
std::string_view take_rule(std::string_view& book) {
  std::size_t end = book.find('\n');
  while (end != std::string_view::npos && book.substr(end).starts_with("\n    ")) end = book.find('\n', end + 1);
  const std::string_view rule = book.substr(0, end);
  book.remove_prefix(std::min(rule.size() + 1, book.size()));
  return rule;
}

}  // namespace

const Grammar& Grammar::of_rules_text() {
  static const Grammar grammar({books::objects, books::amounts, books::changes, books::actions, books::sentences,
                                books::cards, books::events, books::lines, books::keywords, books::heads});
  return grammar;
}

Grammar::Grammar(const std::vector<std::string_view>& books) {
  for (std::string_view book : books) {
    int current = 0;
    while (!book.empty()) {
      const std::string_view rule = take_rule(book);
      if (rule.empty() || rule.starts_with('#') || rule.starts_with("  #")) continue;
      if (rule.starts_with(' ')) {
        Production added = production(rule);
        productions_[current].push_back(std::move(added));
      } else {
        current = add_kind(rule.substr(0, rule.find(':')));
      }
    }
  }
  for (const auto& [name, kind] : kinds_) {
    if (productions_[kind].empty()) throw std::logic_error("no rule makes a phrase of the kind " + name);
  }
}

int Grammar::number_of(const std::string& word) const {
  const auto found = numbers_.find(word);
  return found == numbers_.end() ? -1 : found->second;
}

std::string Grammar::spelled(const std::vector<int>& words) const {
  std::string text;
  for (const int word : words) text.append(text.empty() ? "" : " ") += vocabulary_[word];
  return text;
}

int Grammar::add_kind(std::string_view name) {
  const auto [entry, added] = kinds_.try_emplace(std::string(name), kinds());
  if (added) productions_.emplace_back();
  return entry->second;
}

void Grammar::add_words(std::string_view text, std::vector<int>& words) {
  for (Word& word : words_of(text)) {
    const auto [entry, added] = numbers_.try_emplace(word.text, static_cast<int>(vocabulary_.size()));
    if (added) vocabulary_.push_back(std::move(word.text));
    words.push_back(entry->second);
  }
}

Element Grammar::alternatives(std::string_view text, Element::Slot slot) {
  Element element{slot};
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('|', start), text.size());
    add_words(text.substr(start, end - start), element.spellings.emplace_back());
    start = end + 1;
  }
  return element;
}

Element Grammar::slot_called(std::string_view name) {
  constexpr auto built_in = std::to_array<std::string_view>(
      {"n", "bonus", "size", "loyalty", "mana", "subtype", "word", "name", "any", "quoted", "rest"});
  if (name == "!s") return {Element::Slot::imperative};
  if (name.starts_with(':')) return alternatives(name.substr(1), Element::Slot::choice);
  const auto found = std::ranges::find(built_in, name);
  if (found == built_in.end()) return {Element::Slot::phrase, add_kind(name)};
  return {Element::Slot(int(Element::Slot::number) + (found - built_in.begin()))};
}

Production Grammar::production(std::string_view rule) {
  constexpr std::string_view blanks = " \n";
  const std::size_t arrow = std::min(rule.find(" => "), rule.find(" ~> "));
  Production made{.term = arrow == std::string_view::npos ? "$1" : rule.substr(arrow + 4),
                  .is_spelling = arrow != std::string_view::npos && rule[arrow + 1] == '~'};
  for (std::string_view rest = rule.substr(0, arrow); rest.find_first_not_of(blanks) != std::string_view::npos;) {
    rest.remove_prefix(rest.find_first_not_of(blanks));
    const bool bracket = rest[0] == '<' || rest[0] == '[';
    const std::size_t end = rest.find_first_of(rest[0] == '<' ? ">" : bracket ? "]" : " \n<[");
    if (bracket && end == std::string_view::npos) throw std::logic_error("open bracket in: " + std::string(rule));
    const std::string_view piece = bracket ? rest.substr(1, end - 1) : rest.substr(0, end);
    if (rest[0] == '<') {
      made.elements.push_back(slot_called(piece));
    } else if (const std::size_t ending = piece.find('('); ending != std::string_view::npos) {
      std::string both = std::string(piece.substr(0, ending)).append("|").append(piece);
      std::erase_if(both, [](char c) { return c == '(' || c == ')'; });
      made.elements.push_back(alternatives(both, Element::Slot::spelling));
    } else {
      made.elements.push_back(alternatives(piece, Element::Slot::spelling));
    }
    rest.remove_prefix(piece.size() + (bracket ? 2 : 0));
  }
  return made;
}

}  // namespace maximin::cards
