#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "fight/fighter.hpp"
#include "maximin/internal/race.hpp"
#include "race/advice/evaluation.hpp"
#include "race/rules/position.hpp"

namespace maximin::combat::race {

/// What creatures that can change places have in common. A creature becomes another unit when it changes for good: by
/// counters, by the commander damage that it deals, or when the first turn's damage and bonuses end.
struct Unit {
  /// One of them, untapped. Its lists hold the board's indices.
  Creature creature;
  int side = 0;
  /// The index of one of them on the board.
  int index = 0;
  /// What it is in the next turn if nothing happens to it.
  int rested = gone;
  /// What its death costs: thousandths of a point for the goal `score`, and `Odds` for `win`.
  std::int64_t value = 0;
  Figure figure{};
  Fighter blocker{};

  bool can_attack = false;
  bool must_attack = false;
  bool cant_attack_alone = false;
  bool vigilant = false;
  /// Its owner can always keep it out of the game, so that having it is never worse than not having it.
  bool can_idle = false;
  int exalted = 0;
  int battle_cries = 0;
};

/// What one side's creatures, living or dead, can bring about.
struct Quirks {
  /// When it attacks, some block may be required, or a blocker may need company.
  bool constrains_blocks = false;
  /// It has exalted or battle cry.
  bool boosts = false;
};

/// The units of one race, numbered as they turn up. References to them stay valid.
class Units {
 public:
  /// Both must outlive it. O(size of the board), apart from sorting.
  Units(const Race& race, const EvaluationWeights& weights);

  [[nodiscard]] const Unit& operator[](int unit) const { return *units_[unit]; }
  [[nodiscard]] int size() const { return static_cast<int>(units_.size()); }
  [[nodiscard]] const Race& race() const { return race_; }
  [[nodiscard]] const EvaluationWeights& weights() const { return weights_; }
  [[nodiscard]] ValueScale scale() const { return scale_; }
  [[nodiscard]] const Quirks& quirks(int side) const { return quirks_[side]; }
  /// Instances of exalted on that side's permanents that are not listed.
  [[nodiscard]] int exalted(int side) const { return side == 0 ? race_.board.exalted : race_.board.defender_exalted; }

  [[nodiscard]] const Position& start() const { return start_; }
  /// By index, the unit of each of that side's creatures at the start.
  [[nodiscard]] const std::vector<int>& at_start(int side) const { return at_start_[side]; }

  /// What `unit` is in the next turn, with so many more -1/-1 counters and so much dealt to the other player.
  [[nodiscard]] int after(int unit, std::int64_t counters, std::int64_t dealt);
  /// `unit` with `bonus` until the end of the turn.
  [[nodiscard]] int pumped(int unit, Bonus bonus);
  /// How `unit` attacks, with `boost` from all the exalted and battle cries of the attack.
  [[nodiscard]] Fighter attacker(int unit, Bonus boost) const;
  /// What `unit` is worth in the next turn; 0 if it is `gone`.
  [[nodiscard]] std::int64_t value(int unit) const { return unit == gone ? 0 : units_[unit]->value; }

 private:
  void learn_quirks();
  void add_side(int side);
  int add(Creature creature, int side, int index, std::optional<int> rested);

  const Race& race_;
  const EvaluationWeights& weights_;
  ValueScale scale_;
  /// By attacking side: a board with every creature of the race, to give out the bits of their qualities.
  std::array<Board, 2> boards_;
  std::array<FighterBuilder, 2> builders_;
  std::array<Quirks, 2> quirks_;
  /// By side: whether one of its creatures can be drawn into combat by a requirement on another.
  std::array<bool, 2> is_dragged_{};
  /// Whether an attacker can be the worse for a bonus.
  bool size_can_hurt_ = false;
  std::vector<std::unique_ptr<Unit>> units_;
  std::map<std::tuple<int, std::int64_t, std::int64_t>, int> changed_;
  /// By unit: the unit from which it came by counters and commander damage, and with how many counters.
  std::vector<std::pair<int, std::int64_t>> origins_;
  std::array<std::vector<int>, 2> at_start_;
  Position start_;
};

}  // namespace maximin::combat::race
