#include "block/small/subset_table.hpp"

#include <algorithm>
#include <bit>

namespace maximin::combat {

bool SubsetTable::suits(const Model& model, const Objective& goal) {
  constexpr int most_defenders = 8;
  constexpr int most_attackers = 12;
  return model.is_plain_for(goal) && model.kinds().defender_count() <= most_defenders &&
         model.kinds().attacker_count() <= most_attackers;
}

void SubsetTable::add_up(const Kinds& kinds) {
  sums_.resize(all_ + 1);
  sums_[0] = {.least_power = no_cap};
  for (std::size_t last = 0; last < defenders_.size(); ++last) {
    const Fighter& blocker = kinds.defender(defenders_[last]);
    const std::int64_t power = std::max(blocker.power, 0);
    const Set bit = Set{1} << last;
    for (Set rest = 0; rest < bit; ++rest) {
      const Sums& others = sums_[rest];
      sums_[rest | bit] = {others.power + power, std::min(others.least_power, power),
                           others.toughness + blocker.toughness - blocker.damage, others.value + blocker.value};
    }
  }
}

std::int64_t SubsetTable::most_killed(Set gang, std::int64_t power) const {
  std::int64_t most = 0;
  for (Set dead = gang; dead != 0; dead = (dead - 1) & gang)
    most = std::max(most, sums_[dead].toughness <= power ? sums_[dead].value : 0);
  return most;
}

/// One blocker, or a set that kills and would not without its weakest: any other does no better than a part of it.
void SubsetTable::list_gangs(const Model& model, int attacker) {
  const Fighter& fighter = model.kinds().attacker(attacker);
  const std::int64_t lethal = fighter.toughness - fighter.damage;
  for (std::size_t blocker = 0; blocker < defenders_.size(); ++blocker) {
    const std::int64_t gain = model.plain_gain(attacker, defenders_[blocker]);
    if (gain > 0) choices_.push_back({Set{1} << blocker, gain});
  }
  for (Set gang = 1; gang <= all_; ++gang) {
    const Sums& sums = sums_[gang];
    if (sums.power < lethal || sums.power - sums.least_power >= lethal || (gang & (gang - 1)) == 0) continue;
    const std::int64_t gain = fighter.value - most_killed(gang, fighter.power) - model.unblocked(attacker).score;
    if (gain > 0) choices_.push_back({gang, gain});
  }
}

std::span<const Member> SubsetTable::members_of(Set gang) {
  members_.clear();
  for (; gang != 0; gang &= gang - 1) add_member(members_, {defenders_[std::countr_zero(gang)], 1});
  return members_;
}

/// Fills the next row of `gains_`.
void SubsetTable::take_in(std::size_t attacker) {
  const std::size_t sets = all_ + 1;
  const std::int64_t* const before = &gains_[attacker * sets];
  std::int64_t* const now = &gains_[(attacker + 1) * sets];
  std::copy_n(before, sets, now);
  for (std::size_t choice = ends_[attacker]; choice < ends_[attacker + 1]; ++choice) {
    const auto [gang, gain] = choices_[choice];
    const Set others = all_ & ~gang;
    // The last row is only asked about all the blockers.
    const Set least = attacker + 1 == attackers_.size() ? others : 0;
    for (Set rest = others;; rest = (rest - 1) & others) {
      now[rest | gang] = std::max(now[rest | gang], before[rest] + gain);
      if (rest == least) break;
    }
  }
}

void SubsetTable::solve(const Model& model, Defence& best) {
  const auto spread = [](std::span<const Kind> kinds, std::vector<int>& creatures) {
    creatures.clear();
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
      for (int copy = 0; copy < kinds[kind].count; ++copy) creatures.push_back(kind);
    }
  };
  spread(model.kinds().attackers(), attackers_);
  spread(model.kinds().defenders(), defenders_);
  const std::size_t sets = std::size_t{1} << defenders_.size();
  all_ = static_cast<Set>(sets - 1);
  add_up(model.kinds());
  choices_.clear();
  ends_.assign(1, 0);
  gains_.resize((attackers_.size() + 1) * sets);
  std::fill_n(gains_.begin(), sets, 0);
  for (std::size_t at = 0; at < attackers_.size(); ++at) {
    list_gangs(model, attackers_[at]);
    ends_.push_back(choices_.size());
    take_in(at);
  }

  best.gangs.clear();
  best.tally = model.no_block();
  Set free = all_;
  for (std::size_t at = attackers_.size(); at-- > 0;) {
    const std::int64_t wanted = gains_[(at + 1) * sets + free];
    if (wanted == gains_[at * sets + free]) continue;
    const auto reaches_it = [&](const Choice& choice) {
      return (choice.gang & ~free) == 0 && gains_[at * sets + (free & ~choice.gang)] + choice.gain == wanted;
    };
    const auto [gang, gain] =
        *std::find_if(choices_.begin() + static_cast<std::ptrdiff_t>(ends_[at]), choices_.end(), reaches_it);
    free &= ~gang;
    // No damage gets past a plain blocker.
    FightTotals change = model.count(attackers_[at], members_of(gang));
    change.add(model.unblocked(attackers_[at]), -1);
    change.score = gain;
    best.add(attackers_[at], members_, change, 1);
  }
}

}  // namespace maximin::combat
