#include "scan/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "scan/characters.hpp"

namespace maximin::combat::notation {
namespace {

/// Keys are cut here, far past any word of the grammar, so that a copy of a scanner costs O(1).
constexpr std::size_t longest_key = 80;

}  // namespace

bool is_one_of(std::string_view word, std::string_view choices) {
  if (word.empty()) return false;
  for (std::size_t at = choices.find(word); at != std::string_view::npos; at = choices.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || choices[at - 1] == '|') && (end == choices.size() || choices[end] == '|')) return word != "|";
  }
  return false;
}

bool sees_capitalised(const Scanner& in) {
  const std::string_view word = in.typed();
  return in.is(TokenKind::word) && !is_lower(word[0]) && word.size() > 1 && !is_upper(word[1]);
}

Scanner::Scanner(std::string_view text) : text_(text) { advance(); }

std::string_view Scanner::typed_since(const Scanner& start) const {
  return text_.substr(start.offset(), std::max(previous_end_, start.offset()) - start.offset());
}

std::string Scanner::content() const {
  std::string_view inside = typed();
  if (is(TokenKind::card)) {
    inside = inside.substr(2, inside.size() - 4);
    return std::string(inside.substr(0, inside.find('|')));  // [[Name|SET]] picks a printing.
  }
  inside.remove_prefix(character_at(inside, 0).size);
  // The closing quote starts at the last byte that is not a continuation.
  while ((static_cast<unsigned char>(inside.back()) & 0xC0) == 0x80) inside.remove_suffix(1);
  inside.remove_suffix(1);
  return without_escapes(inside);
}

std::size_t Scanner::skip_blanks(std::size_t at) const {
  for (const std::size_t start = at;;) {
    const Character c = character_at(text_, at);
    const char after = character_at(text_, at + c.size).plain;
    const bool joins_words = c.plain == '-' && at == start && is(TokenKind::word) && is_letter(after);
    if (c.plain == ' ' || c.plain == '_' || c.plain == '`' || c.plain == '\'' || joins_words) {
      at += c.size;
    } else if (text_.substr(at).starts_with("**")) {  // Bold type in Markdown.
      at += 2;
    } else if (c.plain == '#' && after == ' ' && at > start && !at_line_start_) {
      return std::min(text_.find_first_of("\r\n", at), text_.size());
    } else {
      return at;
    }
  }
}

void Scanner::advance() {
  at_line_start_ = is(TokenKind::newline);
  previous_end_ = token_.end;
  token_.begin = skip_blanks(token_.end);
  token_.key.clear();
  const Character c = character_at(text_, token_.begin);
  token_.end = token_.begin + c.size;
  if (is_letter(c.plain)) return scan_word();
  if (is_digit(c.plain)) return scan_number();
  if (c.plain == '"') return scan_quoted();
  if (c.plain == '[' && scan_card()) return;
  if (c.plain == Character::unfit) fail(fmt::format("{} is a control character", in_quotes(typed())));
  token_.kind = c.plain == Character::end ? TokenKind::end : c.plain == '\n' ? TokenKind::newline : TokenKind::symbol;
  if (is(TokenKind::symbol)) token_.key = c.plain == Character::times ? 'x' : c.plain;
}

void Scanner::scan_word() {
  token_.kind = TokenKind::word;
  for (token_.end = token_.begin;;) {
    const Character c = character_at(text_, token_.end);
    const bool apostrophe = c.plain == '\'' && is_letter(character_at(text_, token_.end + c.size).plain);
    if (!is_letter(c.plain) && !apostrophe) break;
    if (!apostrophe && token_.key.size() < longest_key) {
      if (c.plain == Character::foreign) {
        token_.key += text_.substr(token_.end, c.size);
      } else {
        token_.key += to_lower(c.plain);
      }
    }
    token_.end += c.size;
  }
  if (token_.key == "cannot") token_.key = "cant";
}

void Scanner::scan_number() {
  token_.kind = TokenKind::number;
  for (token_.end = token_.begin;;) {
    const Character c = character_at(text_, token_.end);
    const bool point = c.plain == '.' && is_digit(character_at(text_, token_.end + c.size).plain);
    if (!is_digit(c.plain) && !point) break;
    if (token_.key.size() < longest_key) token_.key += c.plain;
    token_.end += c.size;
  }
  if (text_.substr(token_.end).starts_with(",000")) fail("write this number without commas");
}

void Scanner::scan_quoted() {
  token_.kind = TokenKind::quoted;
  for (bool closed = false; !closed;) {
    const Character c = character_at(text_, token_.end);
    if (c.plain == Character::end || c.plain == '\n') fail("this quotation mark is never closed");
    closed = c.plain == '"';
    const Character after = character_at(text_, token_.end + c.size);
    const bool escape = text_[token_.end] == '\\' && (after.plain == '"' || after.plain == '\\');
    token_.end += c.size + (escape ? after.size : 0);
  }
}

bool Scanner::scan_card() {
  const std::string_view ahead = rest().substr(0, longest_card_name);
  const std::size_t close = ahead.find_first_of("]\r\n");
  if (!ahead.starts_with("[[") || close == std::string_view::npos || !ahead.substr(close).starts_with("]]"))
    return false;
  if (ahead.find_first_not_of("[0123456789,-. \t") == close) return false;  // A list of numbers.
  token_.kind = TokenKind::card;
  token_.end = token_.begin + close + 2;
  return true;
}

void Scanner::skip_line() {
  if (at_line_end()) return;
  token_.end = std::min(text_.find('\n', token_.end), text_.size());
  advance();
}

Scanner Scanner::next() const {
  Scanner ahead = *this;
  ahead.advance();
  return ahead;
}

bool Scanner::matches(std::string_view phrase, std::optional<Scanner>& end) const {
  while (!phrase.empty()) {
    const std::string_view choices = phrase.substr(0, phrase.find(' '));
    phrase.remove_prefix(std::min(choices.size() + 1, phrase.size()));
    const bool optional = choices[0] == '?' && !choices.starts_with("?|");
    const Scanner& here = end ? *end : *this;
    if (is_one_of(here.key(), choices.substr(optional ? 1 : 0))) {
      end = here.next();
    } else if (!optional) {
      return false;
    }
  }
  return true;
}

bool Scanner::accept(std::string_view phrase) {
  std::optional<Scanner> end;
  if (!matches(phrase, end)) return false;
  if (end) *this = std::move(*end);
  return true;
}

bool Scanner::sees(std::string_view phrase) const {
  if (phrase.find(' ') == std::string_view::npos) return is_one_of(key(), phrase);
  std::optional<Scanner> end;
  return matches(phrase, end);
}

void Scanner::fail_at(std::size_t offset, const std::string& cause) const {
  throw InputError(cause, locate(text_, offset));
}

void Scanner::expected(std::string_view wanted) const {
  const std::string found = is(TokenKind::end)       ? "the end of the text"
                            : is(TokenKind::newline) ? "the end of the line"
                                                     : quoted_excerpt(typed());
  fail(fmt::format("expected {}, found {}", wanted, found));
}

}  // namespace maximin::combat::notation
