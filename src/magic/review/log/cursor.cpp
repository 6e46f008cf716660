#include "log/cursor.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <tuple>

#include "maximin/internal/letters.hpp"

namespace maximin::arena {

void Cursor::fail() {
  failed_ = true;
  at_ = text_.size();
}

void Cursor::skip_spaces() {
  while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
}

bool Cursor::accept(char expected) {
  skip_spaces();
  if (at_ == text_.size() || text_[at_] != expected) return false;
  ++at_;
  return true;
}

bool Cursor::open(char opening, char closing) {
  if (accept(opening)) return !accept(closing);
  if (scalar() != "null") fail();
  return false;
}

std::string_view Cursor::string() {
  if (!accept('"')) fail();
  const std::size_t start = at_;
  while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
  if (at_ < text_.size()) return text_.substr(start, at_++ - start);
  fail();
  return {};
}

std::string_view Cursor::scalar() {
  skip_spaces();
  const std::size_t start = at_;
  const auto ends = [](char c) { return c == ',' || c == ' ' || c == '}' || c == ']'; };
  while (at_ < text_.size() && !ends(text_[at_])) ++at_;
  if (at_ == start) fail();
  return text_.substr(start, at_ - start);
}

std::string_view Cursor::word() {
  constexpr std::size_t longest = 40;
  skip_spaces();
  // An enumerator that is newer than the client is written as its number.
  std::string_view name = text_.substr(at_).starts_with('"') ? string() : scalar();
  name.remove_prefix(name.find('_') + 1);
  const bool plain = std::ranges::all_of(name, [](char c) { return is_latin_letter(c) || is_digit(c); });
  return plain && name.size() <= longest ? name : std::string_view();
}

int Cursor::integer() {
  constexpr std::int64_t largest = 1'000'000'000;
  const std::string_view digits = scalar();
  std::int64_t number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) fail();
  return static_cast<int>(std::clamp(number, -largest, largest));
}

std::vector<int> Cursor::integers() {
  std::vector<int> numbers;
  array([&] { numbers.push_back(integer()); });
  return numbers;
}

bool Cursor::boolean() { return scalar() == "true"; }

void Cursor::skip_value() {
  const char first = at_ < text_.size() ? text_[at_] : ' ';
  if (first != '{' && first != '[') {
    std::ignore = first == '"' ? string() : scalar();
    return;
  }
  for (std::size_t depth = 0; at_ < text_.size();) {
    const char c = text_[at_];
    if (c == '"') {
      std::ignore = string();
      continue;
    }
    ++at_;
    if (c == '{' || c == '[') ++depth;
    if ((c == '}' || c == ']') && --depth == 0) return;
  }
  fail();
}

}  // namespace maximin::arena
