#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "block/pricing/dual_prices.hpp"
#include "block/pricing/matchup.hpp"
#include "block/pricing/minimax_row.hpp"
#include "block/pricing/restriction.hpp"

namespace maximin::combat {

/// Bounds the worth of all gangs on one attacker at once, with the attacker's damage split taken into account.
///
/// It solves a game that favours the defender. The candidates come up in a fixed order. The defender says of each
/// whether it joins the gang, and the attacker must reply at once with the damage that it deals to it in each step.
/// Every play of that game is a real gang with a real split, so
///
///     worth(gang) <= worth of any play that builds that gang <= value of the game, if the attacker plays it well.
///
/// The attacker's only handicap is that it cannot see who comes later. So the greatest prizes come first, and
/// what it may come to regret is small. A position is four small numbers, so the game is solved by a table.
class SplitGame {
 public:
  /// Each gang either kills the attacker by first strike or does not, and each sort has a game of its own.
  enum class Ending : std::uint8_t { in_last_step, in_first_step };

  struct Position {
    /// The attacker's damage that is not yet assigned, in each step.
    int first = 0;
    int second = 0;
    /// The harm that would still kill it.
    int missing = 0;
    /// Whether every blocker so far has been assigned lethal damage, so that the rest can trample over.
    bool spills = false;
  };

  /// One way for the attacker to deal with one blocker.
  struct Reply {
    /// The damage that it takes. If the second step has too little, the first makes it up: earlier is never worse.
    int first = 0;
    int second = 0;
    /// What the blocker then does toward killing the attacker.
    int harm = 0;
    /// Whether it counts as lethal for trample.
    bool lethal = false;
    /// Whether `second` is due in both steps, because damage to this blocker does not carry over.
    bool each_step = false;
    /// What the blocker then adds to the gang's worth, its price included.
    std::int64_t worth = 0;
  };

  /// A candidate, and how many of it a gang may hold.
  struct Blocker {
    const Candidate* candidate = nullptr;
    int least = 0;
    int most = 0;
    /// Its harm if it is left alone.
    int harm = 0;
    std::uint32_t first_reply = 0;
    std::uint32_t end_reply = 0;
    /// The most that the attacker gains by damage to it. This only sets the order.
    double appeal = 0;
  };

  /// All of these must outlive the calls that follow `set_up`.
  struct Rules {
    const Model* model = nullptr;
    const Objective* goal = nullptr;
    const Matchup* matchup = nullptr;
    const DualPrices* duals = nullptr;
    const Restriction* restriction = nullptr;
  };

  /// No gang that can be in a block is worth so little.
  static constexpr std::int64_t worthless = -(std::int64_t{1} << 61);

  /// About how many steps the table takes. Empty if it would be too large, or if the game does not model the fight:
  /// under rampage, or when blockers' counters can shrink the attacker before it strikes or kill it after the turn.
  [[nodiscard]] static std::optional<std::int64_t> cost(const Matchup& matchup, std::size_t memory);

  /// Lists the blockers and the replies. False if no gang can end the fight so. O(candidates x log).
  [[nodiscard]] bool set_up(const Rules& rules, Ending ending);
  /// Whether the sums of the table stay within 64 bits at these prices.
  [[nodiscard]] bool fits() const { return magnitude_ < 0x1p60; }
  /// Fills the table, and returns the steps that it took.
  std::int64_t solve();

  [[nodiscard]] std::span<const Blocker> blockers() const { return blockers_; }
  [[nodiscard]] std::span<const Reply> replies(const Blocker& blocker) const {
    return {replies_.data() + blocker.first_reply, replies_.data() + blocker.end_reply};
  }
  [[nodiscard]] Position start() const { return start_; }

  /// Plays `reply`. False, with `position` spoilt, if the attacker lacks the damage.
  [[nodiscard]] static bool play(Position& position, const Reply& reply) {
    position.first -= reply.first;
    position.second -= reply.second;
    position.missing = std::max(position.missing - reply.harm, 0);
    position.spills &= reply.lethal;
    if (reply.each_step) {
      position.first = std::max(position.first - reply.second, 0);
      return position.second >= 0;
    }
    position.first += std::min(position.second, 0);
    position.second = std::max(position.second, 0);
    return position.first >= 0;
  }

  /// Positions have numbers below `positions`. Those that differ only in `missing` make a row; see `row_block`.
  [[nodiscard]] int positions() const { return positions_; }
  [[nodiscard]] int number(Position position) const {
    const int first = position.first + (position.spills ? start_.first + 1 : 0);
    return (first * (start_.second + 1) + position.second) * (row_length_ + row_block - 1) + row_block - 1 +
           position.missing;
  }

  /// By position: the most that the blockers from `index` on and the end of the fight add to a gang's worth.
  [[nodiscard]] const std::int64_t* values(int index) const {
    return values_.data() + static_cast<std::size_t>(index) * positions_;
  }

 private:
  void add_blocker(const Candidate& candidate, Restriction::Range range);
  [[nodiscard]] Reply reply_to(const Candidate& candidate, std::int64_t first, std::int64_t second) const;
  void list_replies(const Candidate& candidate);
  void drop_beaten_replies(std::size_t first);
  [[nodiscard]] std::int64_t final_value(Position position) const;
  void add_copy(const Blocker& blocker, bool forced, const std::int64_t* later, std::int64_t* values);
  template <class Visit>
  void for_each_row(Visit visit) const;

  Rules rules_;
  Ending ending_ = Ending::in_last_step;
  Position start_;
  int positions_ = 0;
  int row_length_ = 0;
  /// What the attacker's death adds to the worth, and what any gang at all is worth.
  std::int64_t kill_worth_ = 0;
  std::int64_t blocked_worth_ = 0;
  /// The gangs that the game is about must kill the attacker, or must not.
  Restriction::Kill kill_ = Restriction::Kill::open;
  double magnitude_ = 0;
  std::vector<Blocker> blockers_;
  std::vector<Reply> replies_;
  std::vector<std::int64_t> values_;
  std::vector<std::int64_t> before_;
  std::vector<ShiftedRow> playable_;
};

}  // namespace maximin::combat
