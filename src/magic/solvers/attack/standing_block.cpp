#include "attack/standing_block.hpp"

#include <algorithm>
#include <bit>

#include "attack/declaration.hpp"

namespace maximin::combat::planning {
namespace {

void change(std::vector<Member>& gang, int defender, int by) {
  const auto member = std::ranges::lower_bound(gang, defender, {}, &Member::kind);
  if (member == gang.end() || member->kind != defender) {
    gang.insert(member, {defender, by});
  } else if (member->count + by == 0) {
    gang.erase(member);
  } else {
    member->count += by;
  }
}

int count_in(const std::vector<Member>& gang, int defender) {
  const auto member = std::ranges::find(gang, defender, &Member::kind);
  return member == gang.end() ? 0 : member->count;
}

int head_count(const std::vector<Member>& gang) {
  int size = 0;
  for (const Member& member : gang) size += member.count;
  return size;
}

bool demands_blockers(const std::vector<Creature>& side) {
  return any_has(side, Keyword::lure) || any_has(side, Keyword::must_be_blocked);
}

}  // namespace

StandingBlock::StandingBlock(const Roster& roster, Budget& budget)
    : roster_(roster),
      budget_(budget),
      endurance_(roster.board, true),
      entangled_(
          demands_blockers(roster.board.attackers) &&
          (any_must_block(roster.board.defenders) || any_has(roster.board.defenders, Keyword::cant_block_alone))),
      has_duties_(any_must_block(roster.board.defenders)) {}

Gain StandingBlock::bound(const Counts& least, const Counts& most, Gain enough) {
  if (entangled_ || roster_.is_exalted(most)) return won;
  for (std::size_t group = 0; group < most.size() && roster_.attackers[group].leads; ++group) {
    if (least[group] != most[group]) return won;
  }
  enter(most);
  if (!legal_) return won;
  place(least, most);
  if (has_duties_) count_requirements();
  // A costlier sort of move is tried only when the cheaper ones find nothing.
  while (current_bound() > enough &&
         (sweep(&StandingBlock::refit, enough) || sweep(&StandingBlock::double_up, enough) ||
          sweep(&StandingBlock::lend, enough))) {
  }
  return current_bound();
}

void StandingBlock::adopt(const Counts& attack, const Block& block) {
  if (entangled_ || roster_.is_exalted(attack)) return;
  enter(attack);
  place(attack, attack);
  const Attack declared = roster_.attack_of(attack);
  std::vector<Gang> gangs(roster_.attacker_group.size());
  for (const auto [defender, attacker] : block) {
    const int kind = arena_->kinds().defender_kind(defender);
    if (!arena_->kinds().defender(kind).has(needs_company)) change(gangs[declared[attacker]], kind, 1);
  }
  for (Slot& slot : slots_) {
    Gang& gang = gangs[roster_.attackers[slot.group].members[slot.rank]];
    if (!arena_->allows(slot.kind, head_count(gang))) gang.clear();
    if (gang != slot.gang) assign(slot, gang);
  }
  legal_ = true;
}

/// Moves to the arena of `attack`, and starts from no block if that is a new one.
void StandingBlock::enter(const Counts& attack) {
  Counts widest = roster_.widest_alike(attack);
  if (arena_ && arena_->widest() == widest) return;
  const Kinds& kinds = arena_.emplace(roster_, std::move(widest)).kinds();
  slots_.clear();
  for (int group = 0; group < std::ssize(attack); ++group) {
    for (int rank = 0; rank < arena_->widest()[group]; ++rank) {
      const Fighter& fighter = kinds.attacker(arena_->kind_of(group));
      slots_.push_back({group, rank, arena_->kind_of(group), fighter.lures + fighter.requirements > 0});
    }
  }
  // The attackers that few can block choose their blockers first.
  std::ranges::stable_sort(slots_, std::greater(), [&](const Slot& slot) {
    const Fighter& fighter = kinds.attacker(slot.kind);
    return std::tuple(std::popcount(fighter.needs), fighter.has(has_trample), fighter.power);
  });
  legal_ = std::ranges::none_of(slots_, &Slot::pinned);
  total_ = {};
  // A blocker that needs company is never used, as its company might be idle.
  spare_.clear();
  for (const Kind& kind : kinds.defenders()) spare_.push_back(kind.fighter.has(needs_company) ? 0 : kind.count);
}

void StandingBlock::place(const Counts& least, const Counts& most) {
  require(budget_.spend_steps(slots_.size()));
  for (Slot& slot : slots_) {
    const Presence presence = slot.rank < least[slot.group]  ? Presence::sure
                              : slot.rank < most[slot.group] ? Presence::maybe
                                                             : Presence::home;
    if (presence == slot.presence) continue;
    slot.presence = presence;
    assign(slot, presence == Presence::home ? Gang() : slot.gang);
  }
}

void StandingBlock::count_requirements() {
  const Kinds& kinds = arena_->kinds();
  requirements_ = 0;
  for (int defender = 0; defender < std::ssize(spare_); ++defender) {
    if (kinds.defender(defender).requirements == 0 && kinds.must_block(defender).empty()) continue;
    require(budget_.spend_steps(slots_.size()));
    std::int64_t most = 0;
    for (const Slot& slot : slots_) {
      if (slot.presence == Presence::home || !kinds.may_block(slot.kind, defender)) continue;
      most = std::max(most, kinds.requirements(slot.kind, defender));
    }
    requirements_ += most * kinds.defenders()[defender].count;
  }
}

Aftermath StandingBlock::best_case(const Counts& least) const {
  const Kinds& kinds = arena_->kinds();
  Aftermath best;
  for (int group = 0; group < std::ssize(least); ++group) {
    const Group& creatures = roster_.attackers[group];
    if (creatures.creature->tapped) continue;
    const int tapped = has(*creatures.creature, Keyword::vigilance) ? 0 : least[group];
    best.guards.insert(best.guards.end(), creatures.size() - tapped, {group});
  }
  std::vector<int> endangered(spare_.size());
  for (const Slot& slot : slots_) {
    if (slot.presence == Presence::home) continue;
    const Fighter& attacker = kinds.attacker(slot.kind);
    const std::int64_t power = total_power(attacking_body(attacker, head_count(slot.gang)), attacker);
    if (attacker.has(has_lifelink) && roster_.board.attacker_life) best.life_gained += power;
    for (const auto [kind, count] : slot.gang) {
      const Body body = blocking_body(kinds.defender(kind), attacker);
      if (body.dead || killing_damage(body, kinds.defender(kind), attacker) <= power) endangered[kind] += count;
    }
  }
  // Defenders of one kind may differ in the next turn. It is for their owner to say which of them block.
  for (int group = 0; group < std::ssize(roster_.defenders); ++group) {
    int& left = endangered[kinds.defender_kind(roster_.defenders[group].members.front())];
    const int dead = std::min(left, roster_.defenders[group].size());
    best.casualties.insert(best.casualties.end(), dead, {group, Fate::gone});
    left -= dead;
  }
  return best;
}

void StandingBlock::assign(Slot& slot, const Gang& gang) {
  const FightTotals share = *share_of(slot, gang);
  for (const Member& member : slot.gang) spare_[member.kind] += member.count;
  for (const Member& member : gang) spare_[member.kind] -= member.count;
  total_.add(slot.share, -1);
  total_.add(share, 1);
  slot.gang = gang;
  slot.share = share;
}

/// Empty if the gang has an illegal size.
std::optional<FightTotals> StandingBlock::share_of(const Slot& slot, const Gang& gang) {
  if (slot.presence == Presence::home) return FightTotals();
  const int size = head_count(gang);
  if (!arena_->allows(slot.kind, size)) return std::nullopt;
  FightTotals share = arena_->fight(slot.kind, gang, budget_);
  if (slot.presence == Presence::maybe) {
    share.score = std::min<std::int64_t>(share.score, 0);
    for (std::int64_t& load : share.load) load = std::max<std::int64_t>(load, 0);
  }
  share.load[company_missed] = -size;
  return share;
}

StandingBlock::Cost StandingBlock::cost_of(const FightTotals& total) const {
  const std::int64_t unmet = has_duties_ ? requirements_ + total.load[requirements_missed] : 0;
  return {endurance_.excess(total) + unmet, -total.score, -total.load[company_missed]};
}

StandingBlock::Cost StandingBlock::cost_with(const Slot& slot, const FightTotals& share) const {
  FightTotals total = total_;
  total.add(slot.share, -1);
  total.add(share, 1);
  return cost_of(total);
}

Gain StandingBlock::current_bound() const { return std::get<0>(cost_of(total_)) == 0 ? -total_.score : won; }

/// Whether one more such defender could join `gang`, were that to replace the slot's.
bool StandingBlock::is_spare(const Slot& slot, const Gang& gang, int defender) const {
  return spare_[defender] + count_in(slot.gang, defender) > count_in(gang, defender) &&
         arena_->kinds().may_block(slot.kind, defender);
}

bool StandingBlock::alike(const Slot& a, const Slot& b) {
  return a.kind == b.kind && a.presence == b.presence && a.gang == b.gang;
}

/// Tries `move` on each slot until the bound is `enough`. False if that improved nothing.
bool StandingBlock::sweep(Move move, Gain enough) {
  bool improved = false;
  const Slot* in_vain = nullptr;
  for (Slot& slot : slots_) {
    if (!is_movable(slot) || (in_vain != nullptr && alike(slot, *in_vain))) continue;
    require(budget_.spend_steps(spare_.size()));
    in_vain = (this->*move)(slot) ? nullptr : &slot;
    improved = improved || in_vain == nullptr;
    if (current_bound() <= enough) break;
  }
  return improved;
}

void StandingBlock::offer(const Slot& slot, const Gang& gang, Offer& best) {
  const std::optional<FightTotals> share = share_of(slot, gang);
  if (!share || cost_with(slot, *share) >= cost_with(slot, best.share)) return;
  best.gang = gang;
  best.share = *share;
}

/// Offers `gang` with each spare defender from `first_defender` on.
void StandingBlock::offer_one_more(const Slot& slot, Gang& gang, int first_defender, Offer& best) {
  for (int defender = first_defender; defender < std::ssize(spare_); ++defender) {
    if (!is_spare(slot, gang, defender)) continue;
    change(gang, defender, 1);
    offer(slot, gang, best);
    change(gang, defender, -1);
  }
}

bool StandingBlock::accept(Slot& slot, const Offer& best) {
  if (best.gang == slot.gang) return false;
  assign(slot, best.gang);
  return true;
}

/// Adds, drops or replaces one blocker; or starts again with the fewest that may block.
bool StandingBlock::refit(Slot& slot) {
  best_.gang = trial_ = slot.gang;
  best_.share = slot.share;
  for (const Member& member : slot.gang) {
    change(trial_, member.kind, -1);
    offer(slot, trial_, best_);
    offer_one_more(slot, trial_, 0, best_);
    change(trial_, member.kind, 1);
  }
  int missing = slot.gang.empty() ? arena_->kinds().attacker(slot.kind).min_blockers - 1 : 0;
  for (int defender = 0; defender < std::ssize(spare_); ++defender) {
    for (; missing > 0 && is_spare(slot, trial_, defender); --missing) change(trial_, defender, 1);
  }
  offer_one_more(slot, trial_, 0, best_);
  if (head_count(slot.gang) > 1) offer(slot, {}, best_);
  return accept(slot, best_);
}

/// Tries pairs of blockers, which may kill where neither is of use alone.
bool StandingBlock::double_up(Slot& slot) {
  // A few first blockers keep this linear in the defenders.
  constexpr int most_firsts = 8;
  if (slot.presence == Presence::maybe && slot.share.score == 0) return false;
  best_.gang = slot.gang;
  best_.share = slot.share;
  for (int defender = 0, firsts = 0; defender < std::ssize(spare_) && firsts < most_firsts; ++defender) {
    if (!is_spare(slot, {}, defender)) continue;
    ++firsts;
    trial_.assign(1, {defender, 1});
    offer_one_more(slot, trial_, defender, best_);
  }
  return accept(slot, best_);
}

/// Moves one of the slot's blockers to another fight.
bool StandingBlock::lend(Slot& lender) {
  for (std::size_t member = 0; member < lender.gang.size(); ++member) {
    const int lent = lender.gang[member].kind;
    // What the lender does best without it.
    best_.gang.clear();
    best_.share = *share_of(lender, {});
    trial_ = lender.gang;
    change(trial_, lent, -1);
    if (!trial_.empty()) offer(lender, trial_, best_);
    --spare_[lent];
    offer_one_more(lender, trial_, 0, best_);
    ++spare_[lent];

    require(budget_.spend_steps(slots_.size()));
    const Slot* in_vain = nullptr;
    for (Slot& taker : slots_) {
      if (&taker == &lender || !is_movable(taker) || (in_vain != nullptr && alike(taker, *in_vain))) continue;
      if (arena_->kinds().may_block(taker.kind, lent) && trade(lender, lent, best_, taker)) return true;
      in_vain = &taker;
    }
  }
  return false;
}

/// Gives `lent` to the taker, on top of its gang or in place of a member. The lender gets that member, or `fallback`.
bool StandingBlock::trade(Slot& lender, int lent, const Offer& fallback, Slot& taker) {
  Gang& taken = trial_;
  Gang& swapped = other_trial_;
  for (std::size_t member = 0; member <= taker.gang.size(); ++member) {
    const bool replaces = member < taker.gang.size();
    const int freed = replaces ? taker.gang[member].kind : lent;
    taken = taker.gang;
    change(taken, lent, 1);
    if (replaces) change(taken, freed, -1);
    const std::optional<FightTotals> taker_share = share_of(taker, taken);
    // Of two fights that trade with profit, one improves; and the other has its turn as the lender.
    if (!taker_share || (replaces && cost_with(taker, *taker_share) >= cost_of(total_))) continue;

    const auto settle = [&](const Gang& gang, const std::optional<FightTotals>& lender_share) {
      if (!lender_share) return false;
      FightTotals both = *lender_share;
      both.add(*taker_share, 1);
      both.add(taker.share, -1);
      if (cost_with(lender, both) >= cost_of(total_)) return false;
      assign(lender, gang);
      assign(taker, taken);
      return true;
    };
    if (settle(fallback.gang, fallback.share)) return true;
    if (!replaces || !arena_->kinds().may_block(lender.kind, freed)) continue;
    swapped = lender.gang;
    change(swapped, lent, -1);
    change(swapped, freed, 1);
    if (settle(swapped, share_of(lender, swapped))) return true;
  }
  return false;
}

}  // namespace maximin::combat::planning
