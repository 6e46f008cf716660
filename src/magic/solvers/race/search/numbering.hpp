#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace maximin::combat::race {

/// Numbers keys from 0 as they turn up. Whole keys are compared. It allocates nothing for each key.
class Numbering {
 public:
  /// The number of `key`, which is `size()` if it is new. O(its length) on average.
  [[nodiscard]] int number(std::span<const std::int64_t> key);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t bytes() const {
    return words_.capacity() * sizeof(std::int64_t) + starts_.capacity() * sizeof(std::size_t) +
           slots_.capacity() * sizeof(Slot);
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    int number = -1;
  };

  void grow();

  /// All the keys in a row, and where each starts.
  std::vector<std::int64_t> words_;
  std::vector<std::size_t> starts_{0};
  /// Open addressing, at most half full.
  std::vector<Slot> slots_;
};

}  // namespace maximin::combat::race
