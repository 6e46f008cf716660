#include "attack/arena.hpp"

#include <utility>

#include "attack/declaration.hpp"

namespace maximin::combat::planning {

Arena::Arena(const Roster& roster, Counts widest) : widest_(std::move(widest)), kind_of_(widest_.size()) {
  const Attack attack = roster.attack_of(widest_);
  combat_ = combat_of(roster.board, attack);
  kinds_.reset(combat_, Kinds::Merge::alike);
  appraiser_.reset(kinds_, combat_.weights);
  for (int place = 0; place < std::ssize(attack); ++place) {
    kind_of_[roster.attacker_group[attack[place]]] = kinds_.attacker_kind(place);
  }
}

FightTotals Arena::fight(int kind, std::span<const Member> gang, Budget& budget) {
  constexpr std::uint64_t steps_per_fight = 16;
  const std::optional<Appraisal> appraisal = appraiser_.appraise(kind, gang, budget);
  require(appraisal && budget.spend_steps(steps_per_fight));
  return appraisal->tally;
}

Endurance::Endurance(const AttackBoard& board, bool above_floor) : poison_(max_poison - board.poison) {
  if (!board.life) return;
  const int floor = above_floor ? board.life_floor.value_or(0) : 0;
  // A floor that is missed from the start narrows nothing.
  life_ = *board.life - 1 - (floor < *board.life ? floor : 0);
}

}  // namespace maximin::combat::planning
