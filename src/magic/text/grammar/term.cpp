#include "grammar/term.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace maximin::cards {
namespace {

std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

bool take_byte(std::string_view& text, char byte) {
  if (!text.starts_with(byte)) return false;
  text.remove_prefix(1);
  return true;
}

Term take_term(std::string_view& text) {
  Term term;
  const bool quoted = take_byte(text, '`');
  term.head = take_until(text, quoted ? "`" : " \n()=");
  if (quoted ? !take_byte(text, '`') : term.head.empty()) throw std::logic_error("bad term at: " + std::string(text));
  if (take_byte(text, '=')) {
    Term labelled = take_term(text);
    labelled.label = term.head;
    return labelled;
  }
  if (!take_byte(text, '(')) return term;
  while (!take_byte(text, ')')) {
    if (!take_byte(text, ' ') && !take_byte(text, '\n')) term.parts.push_back(take_term(text));
  }
  return term;
}

}  // namespace

const Term* Term::find(std::string_view name) const {
  const auto part = std::ranges::find(parts, name, &Term::label);
  return part == parts.end() ? nullptr : &*part;
}

bool Term::holds(std::string_view name) const {
  return head == name || std::ranges::any_of(parts, [name](const Term& part) { return part.holds(name); });
}

std::vector<const Term*> Term::items(std::string_view joint) const {
  if (head != joint) return {this};
  std::vector<const Term*> all;
  for (const Term& part : parts) std::ranges::copy(part.items(joint), std::back_inserter(all));
  return all;
}

Term parse_term(std::string_view text) {
  Term term = take_term(text);
  if (!text.empty()) throw std::logic_error("text after a term: " + std::string(text));
  return term;
}

std::string to_string(const Term& term) {
  std::string text = term.label.empty() ? "" : term.label + '=';
  text += term.head.find(' ') == std::string::npos ? term.head : '`' + term.head + '`';
  for (const Term& part : term.parts) text += (&part == term.parts.data() ? "(" : " ") + to_string(part);
  return term.parts.empty() ? text : text + ')';
}

}  // namespace maximin::cards
