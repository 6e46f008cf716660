#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "maximin/byte_source.hpp"
#include "maximin/error.hpp"

/// Help for the tests of readers.
namespace maximin::kit {

/// The message of the `InputError` that `action` throws.
std::string refusal(const auto& action) {
  try {
    static_cast<void>(action());
  } catch (const InputError& error) {
    return error.what();
  }
  return "nothing was refused";
}

/// Gives its bytes a few at a time, as a slow pipe does.
class Trickle final : public ByteSource {
 public:
  Trickle(std::string_view bytes, std::size_t step) : source_(bytes), step_(step) {}

  std::size_t read(std::span<char> buffer) override {
    return source_.read(buffer.first(std::min(step_, buffer.size())));
  }

 private:
  MemorySource source_;
  std::size_t step_;
};

/// Repeats one byte for ever.
class Endless final : public ByteSource {
 public:
  explicit Endless(char byte) : byte_(byte) {}

  std::size_t read(std::span<char> buffer) override {
    std::ranges::fill(buffer, byte_);
    return buffer.size();
  }

 private:
  char byte_;
};

}  // namespace maximin::kit
