#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maximin/error.hpp"

namespace maximin::combat::notation {

/// In bytes, with both faces.
inline constexpr std::size_t longest_card_name = 200;

enum class TokenKind : std::uint8_t { word, number, quoted, card, symbol, newline, end };

struct Token {
  TokenKind kind = TokenKind::newline;
  /// Byte offsets into the text.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// What the grammar compares. A word is in lower case without apostrophes, and a symbol in its ASCII form. Empty for
  /// the other kinds but numbers.
  std::string key;
};

/// A position in a text, with the token that starts there. It is a small value: to look ahead, advance a copy.
///
/// Blanks, comments, and hyphens between letters part tokens and are otherwise passed over. A control character
/// or an unclosed quote throws `InputError` when it is reached. The text, from `decode_text`, must outlive the scanner.
class Scanner {
 public:
  explicit Scanner(std::string_view text);

  [[nodiscard]] const Token& token() const { return token_; }
  [[nodiscard]] const std::string& key() const { return token_.key; }
  [[nodiscard]] bool is(TokenKind kind) const { return token_.kind == kind; }
  [[nodiscard]] bool at_line_start() const { return at_line_start_; }
  [[nodiscard]] bool at_line_end() const { return is(TokenKind::newline) || is(TokenKind::end); }
  /// Whether the token touches the one before it.
  [[nodiscard]] bool glued() const { return token_.begin == previous_end_; }
  /// Whether a hyphen joins it to the word before.
  [[nodiscard]] bool hyphenated() const { return token_.begin == previous_end_ + 1 && text_[previous_end_] == '-'; }
  [[nodiscard]] std::size_t offset() const { return token_.begin; }

  /// The token as typed.
  [[nodiscard]] std::string_view typed() const { return text_.substr(token_.begin, token_.end - token_.begin); }
  /// What was typed from the token at `start` up to the last one passed.
  [[nodiscard]] std::string_view typed_since(const Scanner& start) const;
  /// The text from this token on.
  [[nodiscard]] std::string_view rest() const { return text_.substr(token_.begin); }
  /// The blanks and the comment between this token and the one before.
  [[nodiscard]] std::string_view gap() const { return text_.substr(previous_end_, token_.begin - previous_end_); }
  /// Whether `bytes` stand anywhere near the start of the text, where its headings are. O(1).
  [[nodiscard]] bool text_has(std::string_view bytes) const {
    return text_.substr(0, 4096).find(bytes) != std::string_view::npos;
  }
  [[nodiscard]] bool first_line_has(char byte) const { return text_.find(byte) < text_.find('\n'); }
  /// What stands inside a quoted or a card token, with escapes undone.
  [[nodiscard]] std::string content() const;

  void advance();
  /// Goes to the end of the line, whatever stands before it.
  void skip_line();
  [[nodiscard]] Scanner next() const;

  /// Passes `phrase` if it comes next. A phrase is keys parted by spaces; `a|b` is either, and `?a` is optional.
  bool accept(std::string_view phrase);
  [[nodiscard]] bool sees(std::string_view phrase) const;

  /// Throws `InputError` at this token. O(text).
  [[noreturn]] void fail(const std::string& cause) const { fail_at(token_.begin, cause); }
  [[noreturn]] void fail_at(std::size_t offset, const std::string& cause) const;
  /// Throws "expected `wanted`, found ...".
  [[noreturn]] void expected(std::string_view wanted) const;

  /// The result of `read`, whose `InputError` is thrown again at this token.
  template <class Read>
  auto placing_errors(Read read) const {
    try {
      return read();
    } catch (const InputError& error) {
      fail(error.cause());
    }
  }

 private:
  /// Sets `end` to what follows the keys that match. Most calls fail on the first key, and so make no copy.
  bool matches(std::string_view phrase, std::optional<Scanner>& end) const;
  [[nodiscard]] std::size_t skip_blanks(std::size_t at) const;
  void scan_word();
  void scan_number();
  void scan_quoted();
  bool scan_card();

  std::string_view text_;
  Token token_;
  std::size_t previous_end_ = 0;
  bool at_line_start_ = true;
};

/// Whether the next word has a capital and is not all capitals, as the words of a name are.
[[nodiscard]] bool sees_capitalised(const Scanner& in);

/// Whether `word` is among `choices`, which are parted by `|`.
[[nodiscard]] bool is_one_of(std::string_view word, std::string_view choices);

}  // namespace maximin::combat::notation
