#include "block/pricing/completion_bound.hpp"

#include <algorithm>

namespace maximin::combat {

std::int64_t CompletionBound::cost(const Matchup& matchup) {
  constexpr std::int64_t too_many = std::int64_t{1} << 24;
  const std::int64_t states =
      2 * (matchup.first_power + matchup.second_power + 1) * (std::max<std::int64_t>(matchup.deadly, 0) + 1);
  return std::min(states, too_many) * (matchup.candidates[matchup.first_ordinary].count_left + 1);
}

void CompletionBound::compute(const Matchup& matchup, const Prices& prices) {
  first_ = matchup.first_ordinary;
  damages_ = matchup.first_power + matchup.second_power + 1;
  missings_ = std::max<std::int64_t>(matchup.deadly, 0) + 1;
  layer_size_ = 2 * damages_ * missings_;
  const auto candidates = matchup.candidates.subspan(first_);
  worths_.resize((candidates.size() + 1) * layer_size_);

  std::int64_t* layer = worths_.data() + candidates.size() * layer_size_;
  for (const bool spills : {false, true}) {
    for (std::int64_t damage = 0; damage < damages_; ++damage) {
      std::int64_t* row = layer + place({damage, 0, spills});
      std::fill_n(row, missings_, spills ? -damage * prices.spill : 0);
      row[0] += prices.kill_worth;
    }
  }
  for (auto candidate = candidates.rbegin(); candidate != candidates.rend(); ++candidate) {
    std::copy_n(layer, layer_size_, layer - layer_size_);
    layer -= layer_size_;
    for (int copy = 0; copy < candidate->count; ++copy) add_copy(matchup, *candidate, prices, layer);
  }
}

/// Lets the defender name one such candidate before those that `layer` already stands for.
void CompletionBound::add_copy(const Matchup& matchup, const Candidate& candidate, const Prices& prices,
                               std::int64_t* layer) {
  before_.assign(layer, layer + layer_size_);
  const std::int64_t death = prices.value * candidate.kill.value;
  const std::int64_t price = prices.defenders[candidate.kind] + prices.value * candidate.flanked_value;
  for (const bool spills : {false, true}) {
    for (std::int64_t damage = 0; damage < damages_; ++damage) {
      const std::int64_t takes = spills ? candidate.most_soak : candidate.kill.damage;
      const bool dies_early = candidate.kill.damage <= damage - matchup.second_power;
      for (std::int64_t missing = 0; missing < missings_; ++missing) {
        std::int64_t worth = before_[place({damage, missing - candidate.harm, false})];
        if (takes <= damage) {
          worth = std::min(
              worth, before_[place({damage - takes, missing - (dies_early ? 0 : candidate.harm), spills})] - death);
        }
        std::int64_t& best = layer[place({damage, missing, spills})];
        best = std::max(best, worth - price);
      }
    }
  }
}

}  // namespace maximin::combat
