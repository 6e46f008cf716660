#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

/// Splits the text of a table. Results are views into that text, so they know their place in it.
namespace maximin::coins {

/// Removes from `text` all up to the first `delimiter` outside quotes, and that too. Returns what came before it.
std::string_view take_field(std::string_view& text, char delimiter);

/// What parts the numbers of `text`: a semicolon, a tab, a comma, or else a blank. O(text).
[[nodiscard]] char detect_delimiter(std::string_view text);

/// The cells of one row, without their quotes and outer spaces. With a blank as delimiter, they are its words.
class Cells {
 public:
  /// It passes over the columns in `hidden`, which count from 0 and ascend.
  Cells(std::string_view row, char delimiter, std::span<const std::size_t> hidden = {})
      : rest_(row), delimiter_(delimiter), hidden_(hidden) {}

  /// Nothing after the last cell.
  std::optional<std::string_view> next();

 private:
  std::string_view rest_;
  char delimiter_;
  std::span<const std::size_t> hidden_;
  std::size_t column_ = 0;
};

/// Whether `cell` is a name or a heading, and not a number or a slip in typing one.
[[nodiscard]] bool is_wording(std::string_view cell);

}  // namespace maximin::coins
