#pragma once

#include <cstdint>
#include <vector>

#include "race/rules/rules.hpp"

namespace maximin::combat::race {

/// What the defending player pays for a point of each, on the scale of `Unit::value`.
struct Prices {
  std::int64_t life = 0;
  std::int64_t poison = 0;
  /// For the attacking player's lifelink.
  std::int64_t life_gained = 0;
  /// For each creature that dies, whoever owns it. It may be negative.
  std::int64_t trade = 0;
};

/// Finds a good block by local search over small gangs. It proves nothing: it is a block to try first.
class QuickBlock {
 public:
  /// `rules` must outlive it.
  explicit QuickBlock(Rules& rules) : rules_(rules) {}

  /// Improves on `start`, whose fights have legal sizes. It looks first to survive, then to meet requirements, and then
  /// at the price. Polynomial in the board, but for playing out the fights. Throws `OutOfBudget`.
  [[nodiscard]] const Defence& find(const DeclaredAttack& attack, const Prices& prices, const Defence& start);

 private:
  /// First the excess of harm, and then the price. Less is better.
  using Cost = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] std::int64_t price_of(const Engagement& fight) const;
  [[nodiscard]] Cost cost() const { return {harm_.excess(attack_->position().waiter), price_}; }
  void assign(int attacker, Engagement* fight);
  bool refit(int attacker);
  void try_more(Engagement* fight, int first_guard);
  bool take_over(int taker, int giver);

  Rules& rules_;
  const DeclaredAttack* attack_ = nullptr;
  Prices prices_;
  Defence block_;
  /// By unit: how many could block and do not.
  std::vector<int> spare_;
  Harm harm_;
  std::int64_t price_ = 0;

  // While one attacker is refitted:
  Harm others_;
  Engagement* best_ = nullptr;
  Cost best_cost_;
};

}  // namespace maximin::combat::race
