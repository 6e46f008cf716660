#include "maximin/internal/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <utility>

#include "maximin/internal/output.hpp"
#include "maximin/internal/utf8.hpp"

namespace maximin::cli {
namespace {

constexpr std::chrono::milliseconds time_between_draws{100};

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) { return ::isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

/// Removes the character that `text` starts with, which is not ASCII, and returns its width.
std::size_t take_wide_character(std::string_view& text) {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto [code, length] = first_character(text);
  const locale_t before = ::uselocale(utf8);
  const int width = length > 0 ? ::wcwidth(static_cast<wchar_t>(code)) : 1;
  ::uselocale(before);
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return width < 0 ? 1 : width;
}

}  // namespace

bool has_color() {
  static const bool color = environment("NO_COLOR").empty() && is_capable_terminal(STDOUT_FILENO);
  return color;
}

std::string styled(Style style, std::string_view text) {
  static constexpr std::array codes{1, 2, 31, 32, 33, 36};
  if (!has_color() || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<std::size_t>(style)), text);
}

std::string printable(std::string_view text, Lines lines) {
  std::string safe;
  while (!text.empty()) {
    if (text[0] == '\n' || text[0] == '\t' || text[0] == '\r') {
      safe += text[0] == '\n' && lines == Lines::keep ? '\n' : ' ';
      text.remove_prefix(1);
    } else {
      text.remove_prefix(append_harmless(safe, text));
    }
  }
  return safe;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    if (text.front() == '\x1b') {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
    } else if (static_cast<unsigned char>(text.front()) < 0x80) {
      text.remove_prefix(1);
      ++width;
    } else {
      width += take_wide_character(text);
    }
  }
  return width;
}

Progress::Progress(std::string label)
    : label_(std::move(label)),
      enabled_(is_capable_terminal(STDERR_FILENO)),
      next_draw_(std::chrono::steady_clock::now() + time_between_draws) {}

void Progress::update(std::uint64_t done, std::uint64_t total) {
  if (!enabled_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + time_between_draws;
  drawn_ = true;
  std::string amount = std::to_string(done);
  if (total != 0) {
    const int percent =
        static_cast<int>(100.0 * static_cast<double>(std::min(done, total)) / static_cast<double>(total));
    amount = fmt::format("[{:<25}] {:3}%", std::string(percent / 4, '#'), percent);
  }
  print_error(fmt::format("\r{} {}\x1b[K", printable(label_), amount));
}

void Progress::clear() noexcept {
  if (std::exchange(drawn_, false)) print_error("\r\x1b[K");
}

}  // namespace maximin::cli
