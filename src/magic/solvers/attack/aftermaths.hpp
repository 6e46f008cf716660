#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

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

/// Numbers the distinct aftermaths, and solves the second turn of each once.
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

  /// The mover's gain in the second turn, under best play. The first call is a search of one turn.
  [[nodiscard]] Gain second_turn(int number);

  /// Whether the opponent may always stay home, so that the second turn gains the mover nothing.
  [[nodiscard]] bool never_gains() const { return never_gains_; }
  /// Whether one more guard, dead defender or life is never worse for the mover in the second turn.
  [[nodiscard]] bool is_monotone() const { return is_monotone_; }
  /// Whether `better` is sure to serve the mover as well as `worse`, whatever is added to both.
  [[nodiscard]] bool covers(int better, int worse) const;

 private:
  struct Entry {
    const Aftermath* aftermath = nullptr;
    std::optional<Gain> second_turn;
  };

  const Roster& roster_;
  Opponent& opponent_;
  bool never_gains_;
  bool is_monotone_;
  std::map<Aftermath, int> numbers_;
  std::vector<Entry> entries_;
  std::unordered_map<std::uint64_t, int> sums_;
  std::size_t bytes_ = 0;
};

}  // namespace maximin::combat::planning
