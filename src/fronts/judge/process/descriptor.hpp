#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace maximin::judge {

/// Returns `result`, or throws `std::system_error` for `errno` if it is negative: "cannot " + `action`.
int checked(int result, std::string_view action);

/// Owns a file descriptor, or none.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// -1 for none, which `poll` skips.
  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close() noexcept;

  /// Appends to `text` what has arrived, up to one pipe's worth, and says whether there was any. Closes the descriptor
  /// at the end of its data.
  bool read_into(std::string& text);

  /// Writes as much of `text` as fits, and removes that from it. Closes the descriptor if nobody reads any more.
  void write_from(std::string& text);

 private:
  int number_ = -1;
};

/// A connection to a program. The judge's end never blocks; the program's does. Both close on exec.
struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

[[nodiscard]] Channel pipe_from_program();
[[nodiscard]] Channel pipe_to_program();
/// Carries whole messages both ways.
[[nodiscard]] Channel message_channel();

/// A file without a name that holds `content`, positioned at its start.
[[nodiscard]] Descriptor memory_file(std::string_view content);

/// Reads as empty and swallows what is written.
[[nodiscard]] Descriptor null_device();

/// Before an exec: makes `descriptors` 0, 1, 2 and so on. False on failure, with `errno` set.
[[nodiscard]] bool renumber(std::span<int> descriptors);

/// `words` as an exec wants them. The result points into them.
[[nodiscard]] std::vector<char*> as_arguments(std::vector<std::string>& words);

}  // namespace maximin::judge
