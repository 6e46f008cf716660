#pragma once

#include <cstdint>
#include <vector>

#include "race/rules/declared_attack.hpp"

namespace maximin::combat::race {

/// What narrows the defending player's choice among the blocks of one attack.
struct BlockDemands {
  /// The most requirements that any block meets.
  std::int64_t requirements = 0;
  /// Life must stay above this.
  int life_floor = 0;
};

/// Whether `block`, whose fights have legal sizes, is legal, survives and meets `demands`.
[[nodiscard]] bool is_acceptable(const Units& units, Fights& fights, const DeclaredAttack& attack, const Defence& block,
                                 const BlockDemands& demands);

/// Lists the acceptable blocks of one attack, up to equal creatures.
///
/// A block is a sorted sequence of (attacker, guard) pairs, and the list is a walk over the tree of those sequences.
class BlockCursor {
 public:
  enum class Omit : std::uint8_t {
    /// Blocks in which a blocker changes nothing.
    idle,
    /// Those, and blocks that are sure to be no better than one with a blocker less.
    dominated,
  };

  /// All must outlive the calls below.
  void reset(const Units& units, Fights& fights, Budget& budget, const DeclaredAttack& attack,
             const BlockDemands& demands, Omit omit);

  /// Moves to the next block; false after the last. Throws `OutOfBudget`.
  bool next();
  [[nodiscard]] const Defence& block() const { return block_; }

 private:
  struct Pair {
    int attacker = 0;
    int guard = 0;
  };

  struct Step {
    Pair pair;
    Engagement* before = nullptr;
  };

  bool descend(Pair from);
  bool may_pass(int attacker);
  [[nodiscard]] bool is_complete(int attacker);

  const Units* units_ = nullptr;
  Fights* fights_ = nullptr;
  Budget* budget_ = nullptr;
  const DeclaredAttack* attack_ = nullptr;
  BlockDemands demands_;
  Omit omit_ = Omit::idle;
  bool has_begun_ = false;
  /// Whether a blocker may be there only to keep another company.
  bool needs_company_ = false;

  Defence block_;
  std::vector<Step> path_;
  /// By guard: how many do not block.
  std::vector<int> spare_;
  /// By attacker: the harm of the fights before it, less the most life that any blockers can gain.
  std::vector<Harm> harm_before_;
};

}  // namespace maximin::combat::race
