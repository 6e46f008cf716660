#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace maximin::cli {

enum class Style : std::uint8_t { bold, dim, red, green, yellow, cyan };

/// Whether standard output takes colour: it is a terminal, not a dumb one, and `NO_COLOR` is unset or empty.
[[nodiscard]] bool has_color();

/// `text` in `style` if `has_color`, else as it is.
[[nodiscard]] std::string styled(Style style, std::string_view text);

enum class Lines : bool { join, keep };

/// A user's text made harmless for a terminal: tabs and line ends become spaces, and other controls `\x1b`.
[[nodiscard]] std::string printable(std::string_view text, Lines lines = Lines::join);

/// The terminal columns that UTF-8 `text` takes, leaving out what `styled` adds. O(length).
[[nodiscard]] std::size_t display_width(std::string_view text);

/// A progress bar on standard error. It shows only on a terminal, only once the work has taken a moment, and is wiped
/// when it ends. For one thread.
class Progress {
 public:
  explicit Progress(std::string label);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// With a `total` of 0 it shows `done` alone. Reads the clock; draws at most ten times a second.
  void update(std::uint64_t done, std::uint64_t total);

  /// Wipes the bar, so that a line can be printed. The next `update` draws it again.
  void clear() noexcept;

 private:
  std::string label_;
  bool enabled_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace maximin::cli
