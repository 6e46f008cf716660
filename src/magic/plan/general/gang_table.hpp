#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lowering/state_lowering.hpp"
#include "maximin/game.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat::general {

/// The score of each gang on each attacker of a board, and from those the best that any blockers can do against the
/// attackers from each on. With it, the blocks above a score are listed in little more than the time to write them.
class GangTable {
 public:
  static constexpr std::size_t most_blockers = 12;

  /// `rules` must have gangs that stand alone, and no more than `most_blockers`. O(attackers x 3^blockers).
  GangTable(const LoweredCombat& combat, const engine::BlockRules& rules, Budget& budget);

  /// Calls `visit` for each legal block, twins merged, that may survive and whose score with the offset is above
  /// `least`. `visit` returns the new `least`.
  void list(Value least, const std::function<Value(const Block&)>& visit);

 private:
  using Mask = std::uint32_t;

  struct Entry {
    Value score;
    /// The most that the attacker can take, net of gains.
    std::int64_t life;
  };

  [[nodiscard]] std::size_t place(std::size_t attacker, Mask blockers) const {
    return (attacker << rules_.blockers().size()) + blockers;
  }
  void value_gangs(std::size_t attacker);
  void extend(std::size_t attacker, Mask free, Entry so_far);

  const LoweredCombat& combat_;
  const engine::BlockRules& rules_;
  Budget& budget_;
  /// By attacker: who may block it.
  std::vector<Mask> able_;
  std::vector<Entry> gangs_;
  /// The best score, and apart from it the least life, with those blockers free.
  std::vector<Entry> rest_;
  Block block_;
  Value least_ = 0;
  const std::function<Value(const Block&)>* visit_ = nullptr;
};

}  // namespace maximin::combat::general
