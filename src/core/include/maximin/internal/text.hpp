#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "maximin/byte_source.hpp"
#include "maximin/error.hpp"

/// The one place where input bytes become text.
///
/// Input is UTF-8, with or without a byte order mark, and its lines end in LF, CRLF or CR. Text is UTF-8 without byte
/// order marks; its only control characters are tab and LF.
namespace maximin {

/// The most bytes of an input that is held in memory whole.
inline constexpr std::uint64_t max_text_bytes = std::uint64_t{64} << 20;

struct TextOptions {
  /// A longer input is refused.
  std::uint64_t max_bytes = std::numeric_limits<std::uint64_t>::max();
  /// Passes control characters and bytes that are not UTF-8 on, for a reader that refuses them one line at a time.
  /// A file that begins with the mark of UTF-16 has no lines to give, and is still refused.
  bool keep_noise = false;
};

/// Decodes a source, which must outlive it, in constant memory.
class TextStream {
 public:
  explicit TextStream(ByteSource& source, TextOptions options = {});

  /// The next whole characters, valid until the next call; empty only at the end. Throws `InputError`, with the
  /// place, for bytes that are not text and for too long an input. It never waits for more input while it has text to
  /// give. O(result).
  [[nodiscard]] std::string_view next();

  /// The place of the byte at `offset` in the latest piece. After the last piece, 0 is the end of the text. O(offset).
  [[nodiscard]] Location location(std::size_t offset) const;

 private:
  void fill();
  bool take_if_ascii();
  void decode();
  void take_characters(std::string_view valid);
  void emit(char32_t character);
  [[noreturn]] void refuse(const std::string& cause) const;

  ByteSource* source_;
  TextOptions options_;
  std::string buffer_;
  std::string_view undecoded_;  // in buffer_
  std::string decoded_;
  std::string_view piece_;  // in buffer_ if it was ASCII, else in decoded_
  Location piece_start_{1, 1};
  std::uint64_t bytes_read_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

/// All the text of `source`. Throws as `TextStream::next` does. O(input).
[[nodiscard]] std::string read_text(ByteSource& source, std::uint64_t max_bytes = max_text_bytes);

/// The same for bytes in memory. Text decodes to itself, so a parser may call this on whatever it is given.
[[nodiscard]] std::string decode_text(std::string_view bytes, std::uint64_t max_bytes = max_text_bytes);

/// The place of the byte at `offset` in `text`, which itself begins at `start`. O(offset).
[[nodiscard]] Location locate(std::string_view text, std::size_t offset, Location start = {1, 1});

/// The bytes of the space that `text` starts with, or 0: a blank, a tab, or one of Unicode's, such as the no-break
/// space that pasted text carries. A line end is no space. O(1).
[[nodiscard]] std::size_t space_length(std::string_view text);

/// Whether `text` begins a remark: with the fence of a Markdown code block, or with a `#` that is not part of a
/// number's label (`#1`) or of a spreadsheet's error (`#N/A`, `#REF!`). O(1).
[[nodiscard]] bool begins_remark(std::string_view text);

/// `text` without spaces and line ends at its ends. O(what is removed).
[[nodiscard]] std::string_view trim_spaces(std::string_view text);

}  // namespace maximin
