#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "block/model/model.hpp"

namespace maximin::combat {

/// The best block of a small plain board, from a table over the sets of blockers. On such a board that takes less time
/// than to set up the linear program. It keeps its memory from board to board.
class SubsetTable {
 public:
  [[nodiscard]] static bool suits(const Model& model, const Objective& goal);

  /// Sets `best` to the block with the best score, whatever life it loses. O(attackers x 3^defenders) at worst.
  void solve(const Model& model, Defence& best);

 private:
  using Set = std::uint32_t;

  struct Sums {
    std::int64_t power = 0;
    std::int64_t least_power = 0;
    /// The damage that kills them all, and what they are worth.
    std::int64_t toughness = 0;
    std::int64_t value = 0;
  };

  struct Choice {
    Set gang = 0;
    std::int64_t gain = 0;
  };

  void add_up(const Kinds& kinds);
  void list_gangs(const Model& model, int attacker);
  void take_in(std::size_t attacker);
  [[nodiscard]] std::span<const Member> members_of(Set gang);
  [[nodiscard]] std::int64_t most_killed(Set gang, std::int64_t power) const;

  /// By blocker, and by attacker: its kind.
  std::vector<int> defenders_;
  std::vector<int> attackers_;
  /// All the blockers.
  Set all_ = 0;
  /// By set of blockers.
  std::vector<Sums> sums_;
  /// The gangs that gain something, for each attacker in turn, and where each attacker's end.
  std::vector<Choice> choices_;
  std::vector<std::size_t> ends_;
  /// A row for each number of attackers: the most that a set of blockers gains against so many of the first.
  std::vector<std::int64_t> gains_;
  std::vector<Member> members_;
};

}  // namespace maximin::combat
