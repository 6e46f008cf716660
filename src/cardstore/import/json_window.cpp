#include "import/json_window.hpp"

#include <algorithm>

namespace maximin::cards {
namespace {

/// Finds the end of a string, array or object in text that arrives in pieces.
class ValueScan {
 public:
  /// `text` starts at the value and has grown since the last call. Returns the value's length, or `npos` until it is
  /// all there.
  std::size_t resume(std::string_view text) {
    std::size_t at = scanned_;
    while (at < text.size()) {
      if (in_string_) {
        at = std::min(text.find('"', at), text.size());
        if (at == text.size()) break;
        in_string_ = is_escaped(text, at++);
        if (!in_string_ && depth_ == 0) return at;
        continue;
      }
      const char c = text[at++];
      if (c == '"') {
        in_string_ = true;
      } else if (c == '{' || c == '[') {
        ++depth_;
      } else if ((c == '}' || c == ']') && --depth_ == 0) {
        return at;
      }
    }
    scanned_ = at;
    return std::string_view::npos;
  }

 private:
  /// The string's opening quote stops the count.
  static bool is_escaped(std::string_view text, std::size_t quote) {
    std::size_t backslashes = 0;
    while (text[quote - 1 - backslashes] == '\\') ++backslashes;
    return backslashes % 2 == 1;
  }

  std::size_t scanned_ = 0;
  std::size_t depth_ = 0;
  bool in_string_ = false;
};

}  // namespace

Location JsonWindow::location() {
  location_ = locate(std::string_view(buffer_).substr(located_), cursor_ - located_, location_);
  located_ = cursor_;
  return location_;
}

bool JsonWindow::read_more() {
  const std::string_view piece = ended_ ? "" : stream_.next();
  ended_ = piece.empty();
  if (ended_) return false;
  location_ = location();
  buffer_.resize(size_);
  buffer_.erase(0, cursor_).append(piece);
  cursor_ = 0;
  located_ = 0;
  size_ = buffer_.size();
  buffer_.append(padding, ' ');
  return true;
}

char JsonWindow::peek() {
  std::uint64_t blanks = 0;
  do {
    if (blanks > max_text_bytes) throw InputError("more than 64 MB of blanks in a row", location());
    blanks += size_ - cursor_;
    for (; cursor_ < size_; ++cursor_) {
      if (const char c = buffer_[cursor_]; c != ' ' && c != '\n' && c != '\t') return c;
    }
  } while (read_more());
  return 0;
}

std::optional<std::string_view> JsonWindow::value(std::size_t limit) {
  const char first = peek();
  const bool delimited = first == '{' || first == '[' || first == '"';
  ValueScan scan;
  do {
    const std::string_view text = ahead().substr(0, limit);
    const std::size_t length = delimited ? scan.resume(text) : text.find_first_of(",]} \n\t", 1);
    if (length != std::string_view::npos) return text.substr(0, length);
  } while (ahead().size() < limit && read_more());
  return std::nullopt;
}

}  // namespace maximin::cards
