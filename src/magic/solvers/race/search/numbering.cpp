#include "race/search/numbering.hpp"

#include <algorithm>
#include <utility>

namespace maximin::combat::race {

int Numbering::number(std::span<const std::int64_t> key) {
  constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;
  constexpr int half = 32;
  if (2 * size() >= slots_.size()) grow();
  std::uint64_t mixed = 0;
  for (const std::int64_t word : key) mixed = ((mixed ^ mixed >> half) + static_cast<std::uint64_t>(word)) * multiplier;
  const auto hash = static_cast<std::uint32_t>(mixed >> half);
  for (std::size_t place = hash;; ++place) {
    Slot& slot = slots_[place & (slots_.size() - 1)];
    if (slot.number < 0) {
      slot = {hash, static_cast<int>(size())};
      words_.insert(words_.end(), key.begin(), key.end());
      starts_.push_back(words_.size());
      return slot.number;
    }
    if (slot.hash != hash) continue;
    const std::size_t start = starts_[slot.number];
    if (std::ranges::equal(key, std::span(words_).subspan(start, starts_[slot.number + 1] - start))) return slot.number;
  }
}

void Numbering::grow() {
  constexpr std::size_t first_size = 256;
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::max(2 * slots_.size(), first_size)));
  for (const Slot& slot : old) {
    if (slot.number < 0) continue;
    std::size_t place = slot.hash;
    while (slots_[place & (slots_.size() - 1)].number >= 0) ++place;
    slots_[place & (slots_.size() - 1)] = slot;
  }
}

}  // namespace maximin::combat::race
