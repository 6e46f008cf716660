#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace maximin::arena {

/// Walks once through one line of JSON, and builds nothing. Most of a message is of no use to us, and is passed over by
/// counting brackets. After the first fault every value is empty, and `failed` is true.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  /// Calls `member(key)` at each value of an object. A value that it does not read is passed over.
  template <class Member>
  void object(Member member) {
    if (!open('{', '}')) return;
    do {
      const std::string_view key = string();
      if (!accept(':')) return fail();
      visit([&] { member(key); });
    } while (accept(','));
    if (!accept('}')) fail();
  }

  /// Likewise `item()` at each value of an array.
  template <class Item>
  void array(Item item) {
    if (!open('[', ']')) return;
    do {
      visit(item);
    } while (accept(','));
    if (!accept(']')) fail();
  }

  /// With its escapes as they stand.
  [[nodiscard]] std::string_view string();
  /// What follows the prefix of an enumerator, `Elf` of `SubType_Elf`; empty unless that is letters and digits.
  [[nodiscard]] std::string_view word();
  /// A whole number, held to within a billion.
  [[nodiscard]] int integer();
  [[nodiscard]] std::vector<int> integers();
  [[nodiscard]] bool boolean();

  [[nodiscard]] bool failed() const { return failed_; }

 private:
  template <class Read>
  void visit(Read read) {
    skip_spaces();
    const std::size_t start = at_;
    read();
    if (at_ == start) skip_value();
  }

  /// False if the container is empty, or is none.
  bool open(char opening, char closing);
  bool accept(char expected);
  void skip_spaces();
  void skip_value();
  std::string_view scalar();
  void fail();

  std::string_view text_;
  std::size_t at_ = 0;
  bool failed_ = false;
};

}  // namespace maximin::arena
