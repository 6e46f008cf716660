#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fight/damage.hpp"
#include "fight/fighter.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat {

/// How the attacker assigns its damage in one step: so much to each blocker, and the rest to what it attacks.
using Split = std::vector<std::int64_t>;

/// One attacker and its blockers, played step by step. The fighters and the list of them must outlive it.
class FightState {
 public:
  /// Resolves the block triggers. No blockers means that the attacker is unblocked. O(blockers).
  void begin(const Fighter& attacker, std::span<const Fighter* const> blockers);

  /// What the attacker has to assign in the step `strike`: 0 if it does not strike or has no recipient.
  [[nodiscard]] std::int64_t power_to_assign(Trait strike) const;
  /// Whether `split` assigns that in full, to living blockers, and tramples only past lethal damage. O(blockers).
  [[nodiscard]] bool allows(const Split& split, Trait strike) const;
  /// Deals all damage of the step `strike`, with a `split` that it allows. O(blockers).
  void deal(const Split& split, Trait strike);

  /// Once both steps are dealt: the value that the attacker has lost less the blockers', in thousandths of a point.
  [[nodiscard]] std::int64_t material() const;
  /// Likewise, the fight's whole share of the defending player's score.
  [[nodiscard]] std::int64_t score(const Weights& weights) const {
    return material() - player_damage_.price(*attacker_, weights);
  }

  [[nodiscard]] const Fighter& attacker() const { return *attacker_; }
  [[nodiscard]] const Body& attacker_body() const { return attacker_body_; }
  [[nodiscard]] std::span<const Fighter* const> blockers() const { return blockers_; }
  [[nodiscard]] const std::vector<Body>& bodies() const { return bodies_; }
  [[nodiscard]] const PlayerDamage& player_damage() const { return player_damage_; }

 private:
  const Fighter* attacker_ = nullptr;
  std::span<const Fighter* const> blockers_;
  Body attacker_body_;
  std::vector<Body> bodies_;
  PlayerDamage player_damage_;
};

/// One way in which a fight can end, with the splits that lead there.
struct Ending {
  Split first;
  Split second;
  FightState state;
};

/// Every distinct ending of a fight, good for the attacker or not. Endings are the same when they have the same player
/// damage and leave each creature gone, or there with the same counters. Incomplete if the budget runs out. Exponential
/// in the blockers, so for small gangs; the block solver needs only the worst, and finds it faster.
[[nodiscard]] std::vector<Ending> all_endings(const Fighter& attacker, std::span<const Fighter* const> blockers,
                                              Budget& budget);

}  // namespace maximin::combat
