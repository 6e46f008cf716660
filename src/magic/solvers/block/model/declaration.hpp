#pragma once

#include <optional>
#include <string>
#include <vector>

#include "block/model/gang.hpp"
#include "block/model/kinds.hpp"
#include "maximin/combat/board.hpp"

/// Between blocks by index and blocks by kind.
namespace maximin::combat {

/// Gives out the indices of each kind's creatures, lowest first.
class Declarer {
 public:
  /// The ascending block that `gangs` describe. O(creatures).
  [[nodiscard]] Block declare(const Kinds& kinds, const GangList& gangs);

 private:
  /// For each kind, its runs that are not used up, as a linked list.
  struct Queue {
    std::vector<Run> runs;
    std::vector<int> heads;

    void reset(std::span<const Run> all, std::size_t kinds);
    /// Calls `use` with 0, 1, 2... and the next `count` indices of the kind.
    template <class Use>
    void take(int kind, int count, Use use);
  };

  Queue attackers_;
  Queue defenders_;
  std::vector<int> blocked_;
  std::vector<int> targets_;
};

/// The ascending blockers of each attacker. Throws `InputError` for an index that is out of range.
[[nodiscard]] std::vector<std::vector<int>> blockers_by_attacker(const Kinds& kinds, const Block& block);

/// The blockers as members, ascending by kind.
[[nodiscard]] std::vector<Member> members_of(const Kinds& kinds, const std::vector<int>& blockers);

/// Why the block breaks a restriction (rule 509.1b), if it does. `blockers` are from `blockers_by_attacker`.
[[nodiscard]] std::optional<std::string> broken_restriction(const Board& board, const Kinds& kinds,
                                                            const std::vector<std::vector<int>>& blockers);

}  // namespace maximin::combat
