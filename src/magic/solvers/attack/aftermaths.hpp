#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "attack/declaration.hpp"
#include "attack/gain.hpp"
#include "attack/opponent.hpp"
#include "attack/roster.hpp"
#include "fight/damage.hpp"

namespace maximin::combat::planning {

/// What became of one creature of a group.
struct Fate {
  static constexpr std::int64_t gone = -1;

  int group = 0;
  /// Its -1/-1 counters, or `gone`.
  std::int64_t counters = 0;

  friend auto operator<=>(const Fate&, const Fate&) = default;
};

/// `Fate::counters` once the turn has ended.
[[nodiscard]] inline std::int64_t counters_left(const Body& body, const Fighter& fighter) {
  return is_gone_after_turn(body, fighter) ? Fate::gone : body.counters;
}

/// All that the second turn depends on, or one fight's part of it. The defending player's life is not among it: they
/// can lose none when they attack. The lists are ascending.
struct Aftermath {
  /// The mover's creatures that are alive and untapped.
  std::vector<Fate> guards;
  /// The defenders that died or got counters.
  std::vector<Fate> casualties;
  /// The mover's, if their life is limited.
  std::int64_t life_gained = 0;

  friend auto operator<=>(const Aftermath&, const Aftermath&) = default;
};

/// Numbers the distinct aftermaths, and keeps what is known of the second turn of each.
class Aftermaths {
 public:
  /// Both must outlive it.
  Aftermaths(const Roster& roster, Opponent& opponent);

  [[nodiscard]] int number(Aftermath aftermath);
  [[nodiscard]] const Aftermath& operator[](int number) const { return *entries_[number].aftermath; }
  /// The number of both together. O(1) when asked again.
  [[nodiscard]] int sum(int first, int second);
  /// The number of the guards that `attack` leaves at home.
  [[nodiscard]] int at_home(const Counts& attack);

  /// The mover's gain in the second turn under best play, if that is between `alpha` and `beta`. Otherwise a bound: the
  /// gain is no more than `alpha` or less, or no less than `beta` or more. A call may search one turn.
  [[nodiscard]] Gain second_turn(int number, Gain alpha, Gain beta);
  /// Whether the last good attack back holds that gain to `alpha`. It takes one call of the block solver at most.
  [[nodiscard]] bool holds_to(int number, Gain alpha);

  /// The most that the second turn can gain the mover: 0 if the opponent may stay home, and `won` if it is not known.
  [[nodiscard]] Gain most_gain() const { return most_gain_; }
  /// Whether more guards, dead defenders and life are never worse for the mover in the second turn, by more than
  /// `most_gain` in all, and not at all unless one that dies must attack.
  [[nodiscard]] bool is_monotone() const { return is_monotone_; }
  [[nodiscard]] bool must_attack(int defenders) const { return must_attack_[defenders]; }
  /// Whether `better` is sure to serve the mover as well as `worse`, whatever is added to both.
  [[nodiscard]] bool covers(int better, int worse) const;

 private:
  struct Entry {
    const Aftermath* aftermath = nullptr;
    /// Of the second turn's gain.
    Gain lower = lost;
    Gain upper = won;
  };

  /// The second turn, with the last good attack back by its indices.
  struct NextTurn {
    std::vector<Survivor> attackers;
    AttackBoard board;
    Attack good_attack;
  };

  [[nodiscard]] NextTurn next_turn_of(const Aftermath& aftermath);

  const Roster& roster_;
  Opponent& opponent_;
  Gain most_gain_;
  bool is_monotone_;
  /// By group of defenders.
  std::vector<bool> must_attack_;
  /// By defender: whether it was in the last good attack back.
  std::vector<bool> went_;
  std::map<Aftermath, int> numbers_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint64_t, int> sums_;
  std::size_t bytes_ = 0;
};

}  // namespace maximin::combat::planning
