#pragma once

#include <utility>
#include <vector>

#include "maximin/combat/attack.hpp"
#include "maximin/internal/engine/play.hpp"

namespace maximin::combat {

/// One combat as a fast solver has played it, from which the engine takes its moves.
class Playbook {
 public:
  /// The objects for the combat's indices.
  Playbook(std::vector<engine::Id> attackers, std::vector<engine::Id> defenders, Combat combat)
      : attackers_(std::move(attackers)), defenders_(std::move(defenders)), combat_(std::move(combat)) {}

  /// The declaration or the split of damage; at any other decision, the first option. O(size of the combat).
  [[nodiscard]] engine::Move move_at(const engine::Position& position) const;
  /// Whether the defender with that index dies.
  [[nodiscard]] bool kills(int defender) const;

 private:
  std::vector<engine::Id> attackers_;
  std::vector<engine::Id> defenders_;
  Combat combat_;
};

}  // namespace maximin::combat
