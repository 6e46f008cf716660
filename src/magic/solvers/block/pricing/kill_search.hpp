#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "block/damage/knapsack.hpp"
#include "block/model/kinds.hpp"

namespace maximin::combat {

/// The inner loop of pricing: completes a gang with ordinary blockers to a minimal set that kills the attacker, within
/// an allowance for their price and for the value that the attacker kills.
///
/// It does what `GangSearch` does in general, several times as fast, for fights of a usual size. There the attacker's
/// knapsack is a short table, counted in the greatest units that divide all toughnesses and all values.
class KillSearch {
 public:
  struct Blocker {
    int kind = 0;
    int count = 0;
    std::int64_t harm = 0;
    Kill kill;
  };

  /// Starts a list of blockers. Every damage in it is a multiple of `damage_unit`, every value of `value_unit`.
  void clear(std::int64_t damage_unit, std::int64_t value_unit);
  /// Blockers come in order of falling harm, which is above 0.
  void add(const Blocker& blocker);
  /// Sets the price of each kind, and that of a thousandth of a point of value killed. O(blockers).
  void set_prices(std::span<const std::int64_t> prices, std::int64_t value_price);

  [[nodiscard]] int size() const { return static_cast<int>(items_.size()); }
  /// The first blocker that does less harm than this.
  [[nodiscard]] int first_below(std::int64_t harm) const {
    return static_cast<int>(std::ranges::count_if(items_, [&](const Item& item) { return item.harm >= harm; }));
  }

  /// Whether `run` can take on an attacker of this power that still lacks so much harm.
  [[nodiscard]] bool can_handle(std::int64_t power, std::int64_t missing) const {
    return fits_ && power < table_size * damage_unit_ && (items_.empty() || missing <= deepest * items_.back().harm);
  }

  struct Start {
    /// The first blocker to try, and how many of it the gang has already.
    int blocker = 0;
    int copies = 0;
    std::int64_t missing = 0;
    std::int64_t power = 0;
    /// The Pareto list of the gang so far.
    std::span<const Kill> kills;
    std::int64_t allowance = 0;
  };

  /// Calls `visit` with the members to add, for each completion within the allowance. `visit` returns by how much the
  /// allowance shrinks. Each blocker tried takes one from `steps`; now and then `go_on` is asked whether to.
  template <class GoOn, class Visit>
  void run(const Start& start, std::int64_t& steps, GoOn go_on, Visit visit) {
    if (start.blocker >= size() || items_[start.blocker].harm_left < start.missing) return;
    capacity_ = static_cast<int>(start.power / damage_unit_);
    allowance_ = start.allowance;
    steps_ = &steps;
    stopped_ = false;
    missing_ = start.missing;
    has_floors_ = floor_capacity_ >= capacity_ && floor_missing_ >= missing_;
    start_table(start.kills);
    extend(start.blocker, start.copies, start.missing, 0, 0, go_on, visit);
  }

 private:
  static constexpr int table_size = 256;
  static constexpr int deepest = 256;
  static constexpr std::int32_t impossible = -(1 << 30);

  struct Item {
    std::int64_t harm = 0;
    std::int64_t price = 0;
    // Over this blocker and the later ones: all their harm, the least price, and the least price of a point of harm.
    std::int64_t harm_left = 0;
    std::int64_t cheapest = 0;
    std::int64_t harm_rate = 0;
    std::int32_t damage = 0;
    std::int32_t value = 0;
    int kind = 0;
    int count = 0;
  };

  /// The most value that each amount of damage kills, from `table_size` on. Before that, `impossible` spares a test.
  using Table = std::array<std::int32_t, 2 * table_size>;

  void compute_floors();
  /// By the attacker's damage: the least that blockers from `first` on cost, in price and value killed, to do this
  /// harm.
  [[nodiscard]] const std::int64_t* floors(int first, std::int64_t missing) const {
    const std::int64_t harm = (missing + harm_unit_ - 1) / harm_unit_;
    return floors_.data() + (first * floor_harms_ + harm) * (floor_capacity_ + 1);
  }
  void start_table(std::span<const Kill> kills);
  [[nodiscard]] std::span<const Member> members(int depth);

  [[nodiscard]] static std::int64_t least_price(const Item& first, std::int64_t missing) {
    return std::max(first.cheapest, missing * first.harm_rate);
  }

  template <class GoOn, class Visit>
  void extend(int first, int copies, std::int64_t missing, std::int64_t paid, int depth, GoOn& go_on, Visit& visit) {
    const std::int32_t* table = tables_[depth].data() + table_size;
    const std::int32_t killed = table[capacity_];
    const std::int64_t spent = paid + killed * value_price_;
    const int end = size();
    if (has_floors_ && exceeds_allowance(table, first, missing, paid)) return;
    int index = first;
    for (; index < end; ++index) {
      const Item& item = items_[index];
      if (item.harm_left < missing || spent + least_price(item, missing) > allowance_) break;
      const std::int64_t cost =
          paid + item.price + std::max(killed, table[capacity_ - item.damage] + item.value) * value_price_;
      const int taken = (index == first ? copies : 0) + 1;
      const int next = taken < item.count ? index : index + 1;
      const std::int64_t rest = missing - item.harm;
      if (cost + (rest > 0 ? least_price(items_[std::min(next, end - 1)], rest) : 0) > allowance_) continue;
      path_[depth] = item.kind;
      if (rest <= 0) {
        allowance_ -= visit(members(depth + 1));
      } else if (next < end && !stopped_) {
        add_to_table(table, item, tables_[depth + 1].data() + table_size);
        extend(next, next == index ? taken : 0, rest, paid + item.price, depth + 1, go_on, visit);
      }
    }
    *steps_ -= index - first + 1;
    if (++calls_ % 128 != 0) return;
    if (!has_floors_) compute_floors();
    stopped_ |= !go_on();
  }

  /// However the attacker shares its damage between the gang so far and the rest, it achieves at least this.
  [[nodiscard]] bool exceeds_allowance(const std::int32_t* table, int first, std::int64_t missing, std::int64_t paid) {
    const std::int64_t* floor = floors(first, missing);
    std::int64_t least = 0;
    for (int rest = 0; rest <= capacity_; ++rest)
      least = std::max(least, table[capacity_ - rest] * value_price_ + floor[rest]);
    *steps_ -= 1 + capacity_ / 2;
    return paid + least > allowance_;
  }

  void add_to_table(const std::int32_t* __restrict table, const Item& item, std::int32_t* __restrict next) const {
    const std::int32_t* shifted = table - item.damage;
    const std::int32_t value = item.value;
    for (int block = 0, last = capacity_; block <= last; block += 8) {
      for (int i = block; i < block + 8; ++i) next[i] = std::max(table[i], shifted[i] + value);
    }
  }

  std::vector<Item> items_;
  std::int64_t damage_unit_ = 1;
  std::int64_t value_unit_ = 1;
  std::int64_t value_price_ = 0;
  bool fits_ = true;

  int capacity_ = 0;
  std::int64_t allowance_ = 0;
  std::int64_t* steps_ = nullptr;
  std::int64_t calls_ = 0;
  bool stopped_ = false;
  std::int64_t missing_ = 0;
  std::vector<Table> tables_;
  std::array<int, deepest> path_{};
  std::vector<Member> members_;

  /// See `floors`. They hold for the current prices, up to this damage and this missing harm.
  std::vector<std::int64_t> floors_;
  int floor_capacity_ = -1;
  std::int64_t floor_missing_ = 0;
  std::int64_t floor_harms_ = 0;
  std::int64_t harm_unit_ = 1;
  bool has_floors_ = false;
};

}  // namespace maximin::combat
