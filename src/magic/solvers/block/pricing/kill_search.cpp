#include "block/pricing/kill_search.hpp"

#include <numeric>

namespace maximin::combat {

void KillSearch::clear(std::int64_t damage_unit, std::int64_t value_unit) {
  items_.clear();
  damage_unit_ = damage_unit;
  value_unit_ = value_unit;
  fits_ = true;
}

void KillSearch::add(const Blocker& blocker) {
  // A table holds the values of at most `table_size` blockers.
  constexpr std::int64_t largest_value = (1 << 29) / table_size;
  const std::int64_t value = blocker.kill.value / value_unit_;
  const std::int64_t damage = std::min<std::int64_t>(blocker.kill.damage / damage_unit_, table_size);
  fits_ &= value < largest_value;
  items_.push_back({.harm = blocker.harm,
                    .damage = static_cast<std::int32_t>(damage),
                    .value = static_cast<std::int32_t>(std::min(value, largest_value)),
                    .kind = blocker.kind,
                    .count = blocker.count});
}

void KillSearch::set_prices(std::span<const std::int64_t> prices, std::int64_t value_price) {
  value_price_ = value_price * value_unit_;
  floor_capacity_ = -1;
  calls_ = 0;
  // A lower rate only weakens the bound. This cap keeps its product with any harm that can be missing within range.
  const std::int64_t highest_rate = items_.empty() ? 0 : (std::int64_t{1} << 60) / (deepest * items_.back().harm);
  Item later{.cheapest = std::int64_t{1} << 60, .harm_rate = highest_rate};
  for (auto item = items_.rbegin(); item != items_.rend(); ++item) {
    item->price = prices[item->kind];
    item->harm_left = later.harm_left += item->count * item->harm;
    item->cheapest = later.cheapest = std::min(later.cheapest, item->price);
    item->harm_rate = later.harm_rate = std::min(later.harm_rate, item->price / item->harm);
  }
}

void KillSearch::start_table(std::span<const Kill> kills) {
  while (std::ssize(tables_) * items_.back().harm < missing_)
    std::fill_n(tables_.emplace_back().begin(), table_size, impossible);
  std::int32_t* table = tables_[0].data() + table_size;
  const int end = (capacity_ | 7) + 1;
  std::fill_n(table, end, 0);
  for (const Kill& kill : kills.subspan(1)) {
    std::fill(table + kill.damage / damage_unit_, table + end,
              static_cast<std::int32_t>(std::min<std::int64_t>(kill.value / value_unit_, 1 << 29)));
  }
}

// A floor is a lower bound on the cost of completing a gang. It is the value of a game that favours the defender, who
// names its blockers one by one while the attacker must say at once whether it kills each; see `SplitGame`. The table
// pays only in a long search, so it is filled once the search has cost about as much.
void KillSearch::compute_floors() {
  constexpr std::int64_t never = std::int64_t{1} << 61;
  constexpr std::int64_t most_floors = 4'000'000;
  harm_unit_ = 0;
  for (const Item& item : items_) harm_unit_ = std::gcd(harm_unit_, item.harm);
  const std::int64_t harms = (missing_ + harm_unit_ - 1) / harm_unit_ + 1;
  const std::int64_t width = capacity_ + 1;
  const std::int64_t layer_size = harms * width;
  if (layer_size * (size() + 1) > std::min(most_floors, 24 * calls_)) return;

  floors_.resize(layer_size * (size() + 1));
  std::int64_t* layer = floors_.data() + layer_size * size();
  std::fill(std::fill_n(layer, width, 0), layer + layer_size, never);
  for (auto item = items_.rbegin(); item != items_.rend(); ++item) {
    std::copy_n(layer, layer_size, layer - layer_size);
    layer -= layer_size;
    const std::int64_t harm = item->harm / harm_unit_;
    const std::int64_t value = item->value * value_price_;
    for (std::int64_t copy = 0; copy < item->count && copy * harm < harms; ++copy) {
      for (std::int64_t missing = harms - 1; missing > 0; --missing) {
        std::int64_t* without = layer + missing * width;
        const std::int64_t* rest = layer + std::max<std::int64_t>(missing - harm, 0) * width;
        for (int damage = 0; damage < width; ++damage) {
          const std::int64_t killing = damage >= item->damage ? value + rest[damage - item->damage] : 0;
          without[damage] = std::min(without[damage], item->price + std::max(rest[damage], killing));
        }
      }
      *steps_ -= layer_size / 2;
    }
  }
  floor_capacity_ = capacity_;
  floor_missing_ = missing_;
  floor_harms_ = harms;
  has_floors_ = true;
  calls_ = 0;
}

std::span<const Member> KillSearch::members(int depth) {
  members_.clear();
  for (const int kind : std::span(path_).first(depth)) add_member(members_, {kind, 1});
  return members_;
}

}  // namespace maximin::combat
