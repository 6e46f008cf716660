#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "attack/aftermaths.hpp"
#include "attack/gang_table.hpp"
#include "attack/opponent.hpp"

namespace maximin::combat::planning {

/// One fight of the first combat as it is played, by the board's indices.
struct PlayedFight {
  int attacker = 0;
  /// In the order of the splits.
  std::vector<int> blockers;
  Split first;
  Split second;
};

/// Values an attack over two turns: the least over all blocks of the most over all damage splits.
///
/// It gives the attackers their gangs one by one, and carries along every aftermath that the mover could choose. Two
/// bounds add up to prune a partial block: what the other attackers gain in this combat against the defenders that are
/// left, and, if that is monotone, the second turn as if they achieved nothing.
class SwingBack {
 public:
  /// Both must outlive it.
  SwingBack(const Roster& roster, Opponent& opponent);

  /// The gain of `attack`, to which `reply` is the best surviving block for one turn. It is exact if above `alpha`;
  /// otherwise it is only never below the truth.
  [[nodiscard]] Gain value(const Counts& attack, const Reply& reply, Gain alpha);

  /// The block and the splits behind the last `value`, for an attack with those counts. Ascending by attacker.
  [[nodiscard]] std::vector<PlayedFight> fights(const Attack& attack) const;

  /// See `Aftermaths`.
  [[nodiscard]] Gain most_gain() const { return aftermaths_.most_gain(); }
  /// Whether a quick look shows that the second turn gains `alpha` at most, after any combat that leaves the mover no
  /// more than `best_case`.
  [[nodiscard]] bool holds_to(Aftermath best_case, Gain alpha);

 private:
  /// An aftermath that the mover can reach, with the best gain on the way.
  struct Reach {
    Gain gain = 0;
    int aftermath = 0;
    /// The way there: a reach of the level above, and an upshot of this level's gang.
    int parent = 0;
    int upshot = 0;
  };

  struct Choice {
    /// The least that this combat's remaining fights then gain.
    Gain gain = 0;
    Candidate* gang = nullptr;
  };

  /// The search once so many attackers have their gangs.
  struct Level {
    /// The last of those gangs.
    const Candidate* gang = nullptr;
    int spare = 0;
    FightTotals tally;
    /// Descending by gain.
    std::vector<Reach> reaches;
    /// The mover can get this much from the fights so far and the second turn together.
    Gain assured = lost;
    /// For the next attacker, descending.
    std::vector<Choice> choices;
  };

  struct Pick {
    const Candidate* gang = nullptr;
    int upshot = 0;
  };

  void line_up(const Counts& attack);
  void try_block(const Counts& attack, const Block& block);
  void tabulate_rest();
  void search();
  void descend(std::size_t depth, Candidate& gang);
  void list_choices(std::size_t depth);
  void conclude();
  [[nodiscard]] bool is_allowed(const FightTotals& whole_block) const;
  [[nodiscard]] std::pair<Gain, int> best_reach(const Level& level, Gain alpha, Gain enough);
  [[nodiscard]] std::int64_t least(Measure measure, std::size_t depth, int spare) const {
    return rest_[measure][depth * table_->crowds().size() + spare];
  }

  const Roster& roster_;
  Budget& budget_;
  Aftermaths aftermaths_;
  /// A guard with counters may serve better than a whole one.
  bool guards_can_shrink_;
  std::optional<GangTable> table_;

  /// The group of each attacker, in the order in which they get their gangs.
  std::vector<int> order_;
  std::vector<Level> levels_;
  /// By measure, depth and set of defenders: the least that the attackers from that depth on can be held to.
  std::array<std::vector<std::int64_t>, measure_count> rest_;
  std::optional<Endurance> endurance_;
  std::int64_t fewest_unmet_ = 0;
  Gain alpha_ = lost;
  Gain best_ = won;
  std::vector<Pick> best_picks_;
};

}  // namespace maximin::combat::planning
