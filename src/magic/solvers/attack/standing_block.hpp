#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "attack/aftermaths.hpp"
#include "attack/arena.hpp"

namespace maximin::combat::planning {

/// Bounds a whole range of attacks with one block.
///
/// Some attackers are sure to come and others may. Each gets a gang of its own, which stays idle if it does not come.
/// That is a legal block of every attack in the range, so none gains more than the sure fights give plus what is
/// positive in the others; the same goes for life and poison. Any block gives a true bound, so it is only improved by
/// local search, and kept from one range to the next.
class StandingBlock {
 public:
  /// Both must outlive it.
  StandingBlock(const Roster& roster, Budget& budget);

  /// At least the gain, in the first combat, of each attack from `least` to `most` that is not `is_exalted`; `won` if
  /// no block was found that holds. Stops improving the bound once it is `enough` or less.
  [[nodiscard]] Gain bound(const Counts& least, const Counts& most, Gain enough);

  /// After a `bound` that held: an aftermath with every guard, dead defender and life that the block can leave the
  /// mover.
  [[nodiscard]] Aftermath best_case(const Counts& least) const;

  /// Goes on from `block`, a legal block of `Roster::attack_of(attack)`.
  void adopt(const Counts& attack, const Block& block);

 private:
  enum class Presence : std::uint8_t { home, maybe, sure };
  using Gang = std::vector<Member>;

  /// One attacker of the arena.
  struct Slot {
    int group = 0;
    /// Its place in its group.
    int rank = 0;
    int kind = 0;
    /// Its gang meets requirements, and so stays as the block solver chose it.
    bool pinned = false;
    Presence presence = Presence::home;
    Gang gang;
    /// What it adds to the bound.
    FightTotals share;
  };

  /// A gang for one slot, with its share.
  struct Offer {
    Gang gang;
    FightTotals share;
  };

  /// The excess of life and poison lost and of requirements missed, the attacker's gain, and the blockers used. Less is
  /// better.
  using Cost = std::tuple<std::int64_t, Gain, std::int64_t>;
  using Move = bool (StandingBlock::*)(Slot&);

  void enter(const Counts& attack);
  void place(const Counts& least, const Counts& most);
  void count_requirements();
  void assign(Slot& slot, const Gang& gang);
  [[nodiscard]] std::optional<FightTotals> share_of(const Slot& slot, const Gang& gang);
  [[nodiscard]] Cost cost_with(const Slot& slot, const FightTotals& share) const;
  [[nodiscard]] Cost cost_of(const FightTotals& total) const;
  [[nodiscard]] Gain current_bound() const;
  [[nodiscard]] bool is_spare(const Slot& slot, const Gang& gang, int defender) const;
  [[nodiscard]] static bool is_movable(const Slot& slot) { return slot.presence != Presence::home && !slot.pinned; }
  [[nodiscard]] static bool alike(const Slot& a, const Slot& b);

  bool sweep(Move move, Gain enough);
  void offer(const Slot& slot, const Gang& gang, Offer& best);
  void offer_one_more(const Slot& slot, Gang& gang, int first_defender, Offer& best);
  bool accept(Slot& slot, const Offer& best);
  bool refit(Slot& slot);
  bool double_up(Slot& slot);
  bool lend(Slot& lender);
  bool trade(Slot& lender, int lent, const Offer& fallback, Slot& taker);

  const Roster& roster_;
  Budget& budget_;
  Endurance endurance_;
  /// Whether a gang's legality can depend on fights other than its own and the pinned ones.
  bool entangled_;
  /// Whether some defenders are themselves required to block. The block is then legal if its sure fights meet
  /// `requirements_`, than which no block of any attack in the range meets more.
  bool has_duties_;
  std::int64_t requirements_ = 0;
  std::optional<Arena> arena_;
  /// Whether the pinned gangs, if any, are in place.
  bool legal_ = false;
  std::vector<Slot> slots_;
  /// By kind of defender: how many are in no gang.
  std::vector<int> spare_;
  FightTotals total_;

  Offer best_;
  Gang trial_;
  Gang other_trial_;
};

}  // namespace maximin::combat::planning
