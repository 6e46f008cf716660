#pragma once

#include <vector>

#include "block/model/model.hpp"

namespace maximin::combat {

/// Takes idle blockers out of a block: those that can leave with the restrictions kept, the goal's caps met and its
/// value no lower.
class IdleRemover {
 public:
  /// `goal` must admit `defence`. Returns whether any blocker left. If the budget runs out, some may stay.
  /// One appraisal for each member of each gang, and again after each removal.
  bool remove(Model& model, const Objective& goal, Defence& defence, Budget& budget);

 private:
  [[nodiscard]] bool remove_from(int index, int kind, Budget& budget);
  [[nodiscard]] bool can_shrink(int index, const FightTotals& smaller, int times);

  Model* model_ = nullptr;
  const Objective* goal_ = nullptr;
  Defence* defence_ = nullptr;
  std::vector<Member> rest_;
};

}  // namespace maximin::combat
