#include "syntax.hpp"

#include <fmt/core.h>

#include <bit>
#include <cctype>
#include <cstring>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/utf8.hpp"

namespace maximin::json {
namespace {

constexpr bool is_json_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

/// How many of the eight bytes at `at` come before the first that is a quote, a backslash, a control or not ASCII.
///
/// Subtracting n from a byte below n sets its top bit. The borrow may mark later bytes too, but never an earlier one.
int plain_bytes(const char* at) {
  if constexpr (std::endian::native != std::endian::little) return 0;
  constexpr std::uint64_t each = 0x0101'0101'0101'0101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  const std::uint64_t marks =
      ((bytes ^ each * '"') - each) | ((bytes ^ each * '\\') - each) | (bytes - each * ' ') | bytes;
  return std::countr_zero(marks & each * 0x80) / 8;
}

/// Recursive descent, one function for each rule of the grammar. Each takes the place where its rule starts, and gives
/// the place after it.
class Tokenizer {
 public:
  Tokenizer(std::string_view text, const Document& document)
      : begin_(text.data()), end_(text.data() + text.size()), document_(&document) {}

  std::vector<Token> whole_text() && {
    constexpr std::size_t usual_tokens = 256;
    tokens_.reserve(usual_tokens);
    const char* const at = past_space(value(past_space(begin_), 0));
    if (at != end_) expected(at, "nothing more after the request");
    return std::move(tokens_);
  }

 private:
  [[gnu::always_inline]] const char* value(const char* at, int depth) {
    const char first = peek(at);
    if (first == '"') return string(at);
    if (first == '{' || first == '[') return container(at, depth);
    // Most numbers are one digit.
    const char second = is_digit(first) ? peek(at + 1) : '\0';
    return add(at, second == ',' || second == ']' || second == '}' ? at + 1 : number_or_word(at));
  }

  const char* container(const char* at, int depth) {
    const char closer = *at == '{' ? '}' : ']';
    if (depth == Document::max_depth) refuse(at + 1, fmt::format("the JSON is nested more than {} deep", depth));
    const std::size_t opening = tokens_.size();
    at = past_space(add(at, at + 1));
    for (bool more = peek(at) != closer; more;) {
      if (closer == '}') at = key(at);
      at = value(at, depth + 1);
      if (peek(at) != ',' && peek(at) != closer) at = past_space(at);
      more = peek(at) == ',';
      if (more) at = past_space(at + 1);
    }
    if (peek(at) != closer) expected(at, closer == '}' ? "a comma or }" : "a comma or ]");
    tokens_[opening].extent = static_cast<std::uint32_t>(tokens_.size() - opening);
    return add(at, at + 1);
  }

  [[gnu::always_inline]] const char* key(const char* at) {
    if (peek(at) != '"') expected(at, "a field's name in double quotes");
    at = string(at);
    if (peek(at) != ':') at = past_space(at);
    if (peek(at) != ':') expected(at, "a colon");
    return past_space(at + 1);
  }

  [[gnu::always_inline]] const char* string(const char* const start) {
    const char* at = start + 1;
    for (int plain = 8; plain == 8 && end_ - at >= 8; at += plain) plain = plain_bytes(at);
    return peek(at) == '"' ? add(start, at + 1) : rest_of_string(start, at);
  }

  const char* rest_of_string(const char* start, const char* at) {
    bool has_escapes = false;
    while (peek(at) != '"') {
      const auto byte = static_cast<unsigned char>(peek(at));
      if (byte < ' ') expected(at, "a closing quote");
      if (byte == '\\') {
        has_escapes = true;
        at = rest_of_escape(at + 1);
        continue;
      }
      const std::size_t length = byte < 0x80 ? 1 : first_character(rest(at)).length;
      if (length == 0) refuse(at, fmt::format("the text is not UTF-8; {}", how_to_save));
      at += length;
    }
    return add(start, at + 1, has_escapes);
  }

  const char* rest_of_escape(const char* at) const {
    if (peek(at) != 'u') {
      if (std::string_view("\"\\/bfnrt").find(peek(at)) == std::string_view::npos)
        expected(at, "an escape such as \\n");
      return at + 1;
    }
    for (int digit = 0; digit < 4; ++digit) {
      if (std::isxdigit(static_cast<unsigned char>(peek(++at))) == 0) expected(at, "four hexadecimal digits after \\u");
    }
    return at + 1;
  }

  const char* number_or_word(const char* at) const {
    if (peek(at) != '-' && !is_digit(peek(at))) {
      for (const std::string_view word : {"true", "false", "null"}) {
        if (rest(at).starts_with(word)) return at + word.size();
      }
      expected(at, "a JSON value");
    }
    if (peek(at) == '-') ++at;
    at = peek(at) == '0' ? at + 1 : digits(at);
    if (peek(at) == '.') at = digits(at + 1);
    if (peek(at) != 'e' && peek(at) != 'E') return at;
    return digits(peek(at + 1) == '+' || peek(at + 1) == '-' ? at + 2 : at + 1);
  }

  const char* digits(const char* at) const {
    if (!is_digit(peek(at))) expected(at, "a digit");
    while (is_digit(peek(at))) ++at;
    return at;
  }

  [[gnu::always_inline]] const char* past_space(const char* at) const {
    while (static_cast<unsigned char>(peek(at)) <= ' ' && is_json_space(peek(at))) ++at;
    return at;
  }

  [[gnu::always_inline]] const char* add(const char* start, const char* end, bool has_escapes = false) {
    tokens_.push_back(
        {static_cast<std::uint32_t>(start - begin_), static_cast<std::uint32_t>(end - start), has_escapes});
    return end;
  }

  [[nodiscard]] char peek(const char* at) const { return at != end_ ? *at : '\0'; }
  [[nodiscard]] std::string_view rest(const char* at) const { return {at, static_cast<std::size_t>(end_ - at)}; }

  [[noreturn]] void expected(const char* at, std::string_view wanted) const {
    if (at == end_) refuse(at, fmt::format("the JSON is cut short; expected {}", wanted));
    const std::size_t length = first_character(rest(at)).length;
    if (length == 0 || *at == '\0') refuse(at, fmt::format("expected {}, not binary data; {}", wanted, how_to_save));
    const std::string found = *at == '"' ? "a quote" : quoted_excerpt(rest(at).substr(0, length));
    refuse(at, fmt::format("expected {}, not {}", wanted, found));
  }

  [[noreturn]] void refuse(const char* at, const std::string& cause) const {
    throw InputError(cause, document_->location(at));
  }

  const char* begin_;
  const char* end_;
  const Document* document_;
  std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const Document& document) {
  return Tokenizer(text, document).whole_text();
}

}  // namespace maximin::json
