#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "fight/fight.hpp"
#include "maximin/limits.hpp"

namespace maximin::combat {

/// Finds the damage splits of one fight that can be the attacker's best for some purpose.
///
/// It plans blocker by blocker, and keeps the plans that no other beats in every respect. A plan may leave damage
/// unassigned, because more damage to a blocker never hurts the attacker; `spare_one` covers the one exception.
/// Each plan is then completed and played by the rules, so every ending that it reports is a real one.
class SplitSearch {
 public:
  using Visit = std::function<void(const Ending&)>;

  /// Visits endings among which are a worst one for the defender's score at any weights, for life at each check, for
  /// poison and for damage to the player; and one in which the attacker lives, if it can. Equal blockers should be
  /// one pointer, repeated. False if the budget ran out first.
  /// The cost does not depend on the size of the numbers, unless the attacker has wither.
  [[nodiscard]] bool run(const Fighter& attacker, std::span<const Fighter* const> blockers, Budget& budget,
                         const Visit& visit);

 private:
  /// Damage planned for some blockers, and what it achieves.
  struct Plan {
    std::int64_t first = 0;
    std::int64_t second = 0;
    std::int64_t value_killed = 0;
    // What those blockers still do in the second step.
    std::int64_t harm = 0;
    std::int64_t counters = 0;
    std::int64_t life_gained = 0;
    /// The plan for the earlier layers, and this layer's option.
    std::uint32_t parent = 0;
    std::uint32_t option = 0;
  };

  /// Equal blockers that all get the same option.
  struct Layer {
    std::size_t first_blocker = 0;
    std::size_t size = 0;
  };

  void note_last_blow(const Fighter& blocker, const Body& body, Plan& plan) const;
  void survey_harm();
  void settle_harm(Plan& plan, std::size_t next) const;
  [[nodiscard]] bool search(Budget& budget, const Visit& visit);
  [[nodiscard]] bool list_options(std::size_t blocker, Budget& budget);
  void list_second_steps(const Fighter& blocker, const Body& body, Plan plan);
  [[nodiscard]] bool add_group(Layer group, Budget& budget);
  void extend_plans(Layer layer, std::size_t first_option, std::size_t end_option);
  [[nodiscard]] bool beats(const Plan& one, const Plan& other) const;
  void thin_candidates();
  [[nodiscard]] bool add_layer(Layer layer, std::size_t first_option, std::size_t end_option, Budget& budget);
  [[nodiscard]] bool is_outdone(std::size_t index) const;
  void unfold(std::size_t plan);
  void play(const Visit& visit);
  void spare_one(const Visit& visit);

  FightState start_;
  Ending ending_;
  Body attacker_after_first_;
  /// The harm in the second step that kills the attacker.
  std::int64_t deadly_harm_ = 0;
  std::int64_t first_power_ = 0;
  std::int64_t second_power_ = 0;
  std::size_t living_blockers_ = 0;
  /// Whether the attacker tramples over in each step.
  bool over_first_ = false;
  bool over_second_ = false;
  /// Whether spare damage of the first step may go toward what is planned for the second.
  bool pooled_ = false;

  /// The harm that the blockers from each one on do in the second step: if left alone; and at least, in a row of
  /// `harm_width_` entries, for each multiple of `damage_unit_` that the first strike has for them.
  std::vector<std::int64_t> most_harms_;
  std::vector<std::int64_t> least_harms_;
  std::int64_t harm_width_ = 0;
  std::int64_t damage_unit_ = 1;

  std::vector<Plan> options_;
  std::vector<Plan> plans_;
  std::vector<Plan> candidates_;
  std::vector<std::uint32_t> rivals_;
  std::vector<Layer> layers_;
  std::size_t frontier_ = 0;
};

}  // namespace maximin::combat
