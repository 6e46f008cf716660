#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "maximin/internal/json_writer.hpp"
#include "maximin/internal/utf8.hpp"

namespace maximin::json {
namespace {

constexpr std::size_t longest_key = 60;

bool needs_no_escape(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

}  // namespace

Writer& Writer::key(std::string_view name) {
  // An append costs more than copying a name, so the parts go in one.
  std::array<char, longest_key + 4> text;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  if (name.size() > longest_key) return any_key(name);
  char* end = std::copy(name.begin(), name.end(), std::copy_n(",\"", 2, text.data()));
  end = std::copy_n("\":", 2, end);
  const char* const start = text.data() + (std::exchange(after_value_, false) ? 0 : 1);
  out_->append(start, end - start);
  return *this;
}

Writer& Writer::any_key(std::string_view name) {
  value(name);
  *out_ += ':';
  after_value_ = false;
  return *this;
}

Writer& Writer::value(std::string_view text) {
  separate();
  *out_ += '"';
  const std::size_t plain = std::ranges::find_if_not(text, needs_no_escape) - text.begin();
  out_->append(text.data(), plain);
  text.remove_prefix(plain);
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    if (length == 0) {
      *out_ += "\\ufffd";
    } else if (code == '"' || code == '\\') {
      out_->append({'\\', text.front()});
    } else if (is_control(code) || code == U'\u2028' || code == U'\u2029') {
      // A terminal would obey these, and some readers of lines split at them.
      *out_ += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      *out_ += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  *out_ += '"';
  return *this;
}

Writer& Writer::raw(std::string_view json) {
  separate();
  *out_ += json;
  return *this;
}

Writer& Writer::open(char bracket) {
  separate();
  *out_ += bracket;
  after_value_ = false;
  return *this;
}

Writer& Writer::close(char bracket) {
  *out_ += bracket;
  after_value_ = true;
  return *this;
}

Writer& Writer::integer(std::int64_t number) {
  if (number >= 0 && number <= 9) {
    separate();
    *out_ += static_cast<char>('0' + number);
    return *this;
  }
  constexpr std::int64_t largest_exact_double = std::int64_t{1} << 53;
  std::array<char, 20> buffer{};
  const std::string_view digits(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr);
  const bool big = number > largest_exact_double || number < -largest_exact_double;
  return big && big_as_string_ ? value(digits) : raw(digits);
}

void Writer::separate() {
  if (after_value_) *out_ += ',';
  after_value_ = true;
}

}  // namespace maximin::json
