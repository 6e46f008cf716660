#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "maximin/error.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::cards {

/// A cursor over JSON text of any length, which holds only the part near it. It finds where values end and leaves
/// their reading to a parser; simdjson alone streams JSON Lines, but not one large document.
class JsonWindow {
 public:
  /// So many bytes after a value may be read.
  static constexpr std::size_t padding = 64;

  /// The source must outlive it.
  explicit JsonWindow(ByteSource& source) : stream_(source) {}

  /// Skips white space and returns the byte at the cursor, or 0 at the end.
  [[nodiscard]] char peek();

  /// The text of the value at the cursor, by its quotes and brackets alone; valid until the next call. Empty if the
  /// text ends first or the value is longer than `limit`. O(the lesser of those).
  [[nodiscard]] std::optional<std::string_view> value(std::size_t limit);

  void advance(std::size_t bytes) { cursor_ += bytes; }

  /// Of the cursor. O(the text passed since the last call).
  [[nodiscard]] Location location();

  /// Whether all the text has been taken in.
  [[nodiscard]] bool has_seen_the_end() const { return ended_; }

 private:
  [[nodiscard]] std::string_view ahead() const { return std::string_view(buffer_).substr(cursor_, size_ - cursor_); }
  bool read_more();

  TextStream stream_;
  std::string buffer_;  // size_ bytes of text, then the padding
  std::size_t size_ = 0;
  std::size_t cursor_ = 0;
  std::size_t located_ = 0;
  Location location_{1, 1};  // of the byte at located_
  bool ended_ = false;
};

}  // namespace maximin::cards
