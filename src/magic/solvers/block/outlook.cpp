#include "block/outlook.hpp"

#include <algorithm>

namespace maximin::combat {

std::int64_t Outlook::cost(const Draft& draft) {
  constexpr std::int64_t too_many = std::int64_t{1} << 24;
  const std::int64_t states =
      2 * (draft.first_power + draft.second_power + 1) * (std::max<std::int64_t>(draft.deadly, 0) + 1);
  return std::min(states, too_many) * (draft.recruits[draft.first_ordinary].count_left + 1);
}

void Outlook::compute(const Draft& draft, const Prices& prices) {
  first_ = draft.first_ordinary;
  damages_ = draft.first_power + draft.second_power + 1;
  missings_ = std::max<std::int64_t>(draft.deadly, 0) + 1;
  layer_size_ = 2 * damages_ * missings_;
  const auto recruits = draft.recruits.subspan(first_);
  worths_.resize((recruits.size() + 1) * layer_size_);

  std::int64_t* layer = worths_.data() + recruits.size() * layer_size_;
  for (const bool spills : {false, true}) {
    for (std::int64_t damage = 0; damage < damages_; ++damage) {
      std::int64_t* row = layer + place({damage, 0, spills});
      std::fill_n(row, missings_, spills ? -damage * prices.spill : 0);
      row[0] += prices.kill_worth;
    }
  }
  for (auto recruit = recruits.rbegin(); recruit != recruits.rend(); ++recruit) {
    std::copy_n(layer, layer_size_, layer - layer_size_);
    layer -= layer_size_;
    for (int copy = 0; copy < recruit->count; ++copy) add_copy(draft, *recruit, prices, layer);
  }
}

/// Lets the defender name one such recruit before those that `layer` already stands for.
void Outlook::add_copy(const Draft& draft, const Recruit& recruit, const Prices& prices, std::int64_t* layer) {
  before_.assign(layer, layer + layer_size_);
  const std::int64_t death = prices.value * recruit.kill.value;
  const std::int64_t price = prices.defenders[recruit.kind] + prices.value * recruit.flanked_value;
  for (const bool spills : {false, true}) {
    for (std::int64_t damage = 0; damage < damages_; ++damage) {
      const std::int64_t takes = spills ? recruit.most_soak : recruit.kill.damage;
      const bool dies_early = recruit.kill.damage <= damage - draft.second_power;
      for (std::int64_t missing = 0; missing < missings_; ++missing) {
        std::int64_t worth = before_[place({damage, missing - recruit.harm, false})];
        if (takes <= damage) {
          worth = std::min(worth,
                           before_[place({damage - takes, missing - (dies_early ? 0 : recruit.harm), spills})] - death);
        }
        std::int64_t& best = layer[place({damage, missing, spills})];
        best = std::max(best, worth - price);
      }
    }
  }
}

}  // namespace maximin::combat
