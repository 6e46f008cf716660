#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "maximin/combat/board.hpp"
#include "maximin/internal/quality.hpp"

namespace maximin::combat {

inline constexpr int no_limit = std::numeric_limits<int>::max();

/// What a fighter does with damage, and the few flags that are no number.
enum Trait : std::uint32_t {
  strikes_first = 1U << 0,
  strikes_second = 1U << 1,
  has_deathtouch = 1U << 2,
  has_trample = 1U << 3,
  has_lifelink = 1U << 4,
  has_wither = 1U << 5,
  has_infect = 1U << 6,
  is_indestructible = 1U << 7,
  is_decayed = 1U << 8,
  attacks_planeswalker = 1U << 9,
  needs_company = 1U << 10,  ///< Can't block alone.
  is_tapped = 1U << 11,
};

/// A creature on its side of one board once attackers are declared, with its keywords turned into general terms.
/// What cannot matter there is left out, so that creatures which fight alike compare equal.
struct Fighter {
  /// In thousandths of a point.
  std::int64_t value = 0;
  std::int64_t hit_value = 0;
  /// What each -1/-1 counter takes from `value`.
  std::int64_t counter_price = 0;

  // Sets of qualities, one bit each; `FighterBuilder` gives out the bits.
  std::uint64_t qualities = 0;  ///< Those that it has, of those that the other side asks about.
  std::uint64_t needs = 0;      ///< It is paired only with creatures that have all of these,
  std::uint64_t shuns = 0;      ///< and none of these,
  int least_power = -no_limit;  ///< and whose power lies in this range.
  int most_power = no_limit;
  std::uint64_t shield = 0;  ///< Damage from a creature with one of these is prevented.

  /// When blockers are declared, so after the attack triggers.
  int power = 0;
  int toughness = 0;
  /// Once the turn's bonuses have ended.
  int lasting_toughness = 0;
  int damage = 0;
  Bonus block_bonus;
  std::uint32_t traits = strikes_second;
  /// On a blocker, only whether it has any.
  int flanking = 0;
  /// Met by any block that it is part of: "must be blocked" or "blocks each combat".
  int requirements = 0;

  // Attackers only.
  int lures = 0;
  int toxic = 0;
  int rampage = 0;
  int afflict = 0;
  /// The damage to the player with which it wins as a commander; 0 if it is none.
  int commander_lethal = 0;
  int min_blockers = 1;
  int max_blockers = no_limit;

  /// Whether it has one of `any`.
  [[nodiscard]] bool has(std::uint32_t any) const { return (traits & any) != 0; }
  friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// Whether no evasion ability or restriction keeps this pair apart (rule 509.1b). Counting rules are separate.
[[nodiscard]] inline bool evasion_allows(const Fighter& attacker, const Fighter& blocker) {
  const auto accepts = [](const Fighter& one, const Fighter& other) {
    return ((one.needs & ~other.qualities) | (one.shuns & other.qualities)) == 0 && other.power >= one.least_power &&
           other.power <= one.most_power;
  };
  return accepts(attacker, blocker) && accepts(blocker, attacker);
}

/// Whether it is nothing but a power, a toughness, marked damage and what it is worth. A field that this does not know
/// makes it false, unless the field has its default.
[[nodiscard]] bool is_vanilla(const Fighter& fighter);

/// Turns the creatures of one valid board into fighters. Each keyword's rule is one case in fighter.cpp.
class FighterBuilder {
 public:
  /// `board` must outlive the calls below. Throws `InputError` if one side names more qualities than there are bits.
  /// O(abilities on the board).
  void reset(const Board& board);

  /// `creature` must be one of the board's attackers.
  [[nodiscard]] Fighter attacker(const Creature& creature) const;
  /// `creature` must be one of the board's defenders. Its `can_block` and `must_block` are the caller's to apply.
  [[nodiscard]] Fighter defender(const Creature& creature) const;

 private:
  /// What one side's abilities ask about the other side's creatures.
  struct Questions {
    std::uint64_t asked = 0;
    std::vector<std::string> named;

    void note(const Creature& creature, const Ability& ability);
    [[nodiscard]] std::uint64_t bit_of(std::string_view quality) const;
    [[nodiscard]] std::uint64_t answers(const Creature& creature) const;
  };

  void add_evasion(Fighter& fighter, const Creature& creature, const Ability& ability) const;

  const Board* board_ = nullptr;
  Questions by_attackers_;
  Questions by_defenders_;
  int exalted_ = 0;
  int battle_cries_ = 0;
};

}  // namespace maximin::combat
