#include "syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/utf8.hpp"

namespace maximin::json {
namespace {

/// Recursive descent, one function for each rule of the grammar.
class SyntaxChecker {
 public:
  SyntaxChecker(std::string_view text, const Document& document)
      : at_(text.data()), end_(text.data() + text.size()), document_(&document) {}

  std::string_view whole_text() {
    skip_space();
    const char* start = at_;
    value(0);
    const std::string_view found(start, at_);
    skip_space();
    if (at_ != end_) expected("nothing more after the request");
    return found;
  }

 private:
  void value(int depth) {
    if (take('{')) {
      items(depth, '}');
    } else if (take('[')) {
      items(depth, ']');
    } else if (take('"')) {
      rest_of_string();
    } else if (take('-') || is_digit(peek())) {
      unsigned_number();
    } else if (!take_word("true") && !take_word("false") && !take_word("null")) {
      expected("a JSON value");
    }
  }

  void items(int depth, char closer) {
    if (depth == Document::max_depth) refuse(fmt::format("the JSON is nested more than {} deep", depth));
    skip_space();
    if (take(closer)) return;
    do {
      skip_space();
      if (closer == '}') key();
      value(depth + 1);
      skip_space();
    } while (take(','));
    if (!take(closer)) expected(closer == '}' ? "a comma or }" : "a comma or ]");
  }

  void key() {
    if (!take('"')) expected("a field's name in double quotes");
    rest_of_string();
    skip_space();
    if (!take(':')) expected("a colon");
    skip_space();
  }

  void rest_of_string() {
    while (!take('"')) {
      const auto byte = static_cast<unsigned char>(peek());
      if (byte < 0x20) expected("a closing quote");
      if (take('\\')) {
        rest_of_escape();
        continue;
      }
      const std::size_t length = byte < 0x80 ? 1 : first_character(rest()).length;
      if (length == 0) refuse(fmt::format("the text is not UTF-8; {}", how_to_save));
      at_ += length;
    }
  }

  void rest_of_escape() {
    if (take('u')) {
      for (int digit = 0; digit < 4; ++digit, ++at_) {
        if (std::isxdigit(static_cast<unsigned char>(peek())) == 0) expected("four hexadecimal digits after \\u");
      }
      return;
    }
    if (std::string_view("\"\\/bfnrt").find(peek()) == std::string_view::npos) expected("an escape such as \\n");
    ++at_;
  }

  void unsigned_number() {
    if (!take('0')) digits();
    if (take('.')) digits();
    if (take('e') || take('E')) {
      if (!take('+')) take('-');
      digits();
    }
  }

  void digits() {
    if (!is_digit(peek())) expected("a digit");
    while (is_digit(peek())) ++at_;
  }

  void skip_space() {
    while (is_json_space(peek())) ++at_;
  }

  [[nodiscard]] char peek() const { return at_ != end_ ? *at_ : '\0'; }
  [[nodiscard]] std::string_view rest() const { return {at_, end_}; }

  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  bool take_word(std::string_view word) {
    if (!rest().starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  [[noreturn]] void expected(std::string_view wanted) const {
    if (at_ == end_) refuse(fmt::format("the JSON is cut short; expected {}", wanted));
    const std::size_t length = first_character(rest()).length;
    if (length == 0 || peek() == '\0') refuse(fmt::format("expected {}, not binary data; {}", wanted, how_to_save));
    const std::string found = peek() == '"' ? "a quote" : quoted_excerpt(rest().substr(0, length));
    refuse(fmt::format("expected {}, not {}", wanted, found));
  }

  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(cause, document_->location(at_)); }

  const char* at_;
  const char* end_;
  const Document* document_;
};

}  // namespace

std::string_view checked_value(std::string_view text, const Document& document) {
  return SyntaxChecker(text, document).whole_text();
}

}  // namespace maximin::json
