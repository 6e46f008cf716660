#include "block/pricing/gang_cache.hpp"

#include <algorithm>

namespace maximin::combat {

void GangCache::reset(Model& model, const Objective& goal) {
  model_ = &model;
  goal_ = &goal;
  truncate(0);
}

void GangCache::truncate(int size) {
  gangs_.truncate(size);
  notes_.resize(size);
  slots_.assign(32, -1);
  filled_ = 0;
  for (std::vector<int>& gangs : by_attacker_) gangs.clear();
}

int GangCache::find(int attacker, std::span<const Member> members, Budget& budget) {
  constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
  std::uint64_t mixed = (attacker + 1) * mixer;
  for (const Member& member : members) mixed = (mixed + (std::uint64_t(member.kind) << 16) + member.count) * mixer;
  const auto hash = static_cast<std::uint32_t>(mixed >> 32) | 1U << 31;
  std::size_t slot = hash & (slots_.size() - 1);
  for (; slots_[slot] >= 0; slot = (slot + 1) & (slots_.size() - 1)) {
    const int index = slots_[slot];
    if (notes_[index].hash == hash && gangs_[index].attacker == attacker &&
        std::ranges::equal(gangs_.members(gangs_[index]), members)) {
      return index;
    }
  }

  // Each gang may come to be held here, in the program and in the simplex, in vectors that are half full.
  if (!budget.spend_steps(16 * members.size()) || !budget.allows_memory(6 * gangs_.bytes())) return -1;
  const std::optional<Appraisal> appraisal = model_->appraise(attacker, members, *goal_, budget);
  if (!appraisal) return -1;
  const int index = slots_[slot] = add(attacker, members, *appraisal);
  notes_.back().hash = hash;
  if (attacker >= std::ssize(by_attacker_)) by_attacker_.resize(attacker + 1);
  by_attacker_[attacker].push_back(index);
  if (2 * ++filled_ > slots_.size()) grow();
  return index;
}

void GangCache::grow() {
  slots_.assign(4 * slots_.size(), -1);
  for (int index = 0; index < gangs_.size(); ++index) {
    if (notes_[index].hash == 0) continue;
    std::size_t slot = notes_[index].hash & (slots_.size() - 1);
    while (slots_[slot] >= 0) slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = index;
  }
}

}  // namespace maximin::combat
