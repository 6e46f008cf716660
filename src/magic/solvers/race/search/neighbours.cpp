#include "race/search/neighbours.hpp"

#include <algorithm>

namespace maximin::combat::race {

void for_each_neighbour(Rules& rules, const DeclaredAttack& attack, const Defence& block,
                        const std::function<void(const Defence&)>& visit) {
  Fights& fights = rules.fights;
  std::vector<Member> spare(attack.guards().begin(), attack.guards().end());
  for (const Engagement* fight : block) {
    for (const Member& member : fight->blockers) {
      std::ranges::find(spare, member.kind, &Member::kind)->count -= member.count;
    }
  }
  Defence other = block;
  const auto offer = [&](std::size_t place, Engagement* fight) {
    rules.spend(block.size());
    Engagement* const before = std::exchange(other[place], fight);
    if (fight->has_legal_size() && !fights.is_dominated(fight)) visit(other);
    other[place] = before;
  };
  const auto offer_with = [&](std::size_t place, Engagement* fight, int unit) {
    if (fights.may_block(*fight->assailant, unit)) offer(place, fights.with(fight, unit));
  };
  const auto offer_with_spare = [&](std::size_t place, Engagement* fight) {
    for (const auto [unit, count] : spare) {
      if (count > 0) offer_with(place, fight, unit);
    }
  };
  const auto repeats = [&](std::size_t place) { return place > 0 && block[place - 1] == block[place]; };
  for (std::size_t place = 0; place < block.size(); ++place) {
    if (repeats(place)) continue;
    offer_with_spare(place, block[place]);
    if (block[place]->size > 1) offer(place, block[place]->assailant->unblocked);
    for (const Member& member : block[place]->blockers) {
      Engagement* rest = fights.without(block[place], member.kind);
      offer(place, rest);
      offer_with_spare(place, rest);
      if (!rest->has_legal_size()) continue;
      other[place] = rest;
      for (std::size_t taker = 0; taker < block.size(); ++taker) {
        if (taker != place && !repeats(taker)) offer_with(taker, block[taker], member.kind);
      }
      other[place] = block[place];
    }
  }
}

}  // namespace maximin::combat::race
