#include "general/gang_table.hpp"

#include <algorithm>
#include <bit>

#include "maximin/combat/block.hpp"
#include "maximin/search/result.hpp"

namespace maximin::combat::general {
namespace {

/// For a gang that is illegal, or that loses at any life. Sums of these stay in range.
constexpr Value hopeless = -(Value{1} << 48);

}  // namespace

GangTable::GangTable(const LoweredCombat& combat, const engine::BlockRules& rules, Budget& budget)
    : combat_(combat), rules_(rules), budget_(budget), able_(rules.attackers().size()) {
  const std::size_t attackers = able_.size();
  const Mask all = (Mask{1} << rules.blockers().size()) - 1;
  for (std::size_t blocker = 0; blocker < rules.blockers().size(); ++blocker) {
    for (const int attacker : rules.blockers()[blocker].may_block)
      able_[static_cast<std::size_t>(attacker)] |= Mask{1} << blocker;
  }
  gangs_.assign(place(attackers, 0), {hopeless, 0});
  rest_.assign(place(attackers + 1, 0), {0, 0});
  for (std::size_t attacker = attackers; attacker-- > 0;) {
    value_gangs(attacker);
    for (Mask free = 0; free <= all; ++free) {
      Entry best{hopeless, -hopeless};
      const Mask able = free & able_[attacker];
      for (Mask gang = able;; gang = (gang - 1) & able) {
        const Entry here = gangs_[place(attacker, gang)];
        const Entry then = rest_[place(attacker + 1, free & ~gang)];
        if (here.score != hopeless)
          best = {std::max(best.score, here.score + then.score), std::min(best.life, here.life + then.life)};
        if (gang == 0) break;
      }
      rest_[place(attacker, free)] = best;
    }
  }
}

/// Each as the change from a combat in which nothing happens to its blockers.
void GangTable::value_gangs(std::size_t attacker) {
  const Board& whole = combat_.board;
  const engine::BlockRules::Attacker& limits = rules_.attackers()[attacker];
  const Creature& fighter = whole.attackers[attacker];
  for (Mask gang = able_[attacker];; gang = (gang - 1) & able_[attacker]) {
    if (!budget_.spend_node()) throw search::LimitReached(budget_.stop());
    if (const int size = std::popcount(gang); size == 0 || (size >= limits.least && size <= limits.most)) {
      Board fight{.attackers = {fighter}, .weights = whole.weights};
      Block block;
      Points before;
      for (Mask left = gang; left != 0; left &= left - 1) {
        block.push_back({static_cast<int>(block.size()), 0});
        Creature& blocker =
            fight.defenders.emplace_back(whole.defenders[static_cast<std::size_t>(std::countr_zero(left))]);
        blocker.can_block = {0};
        before = before + *blocker.value;
      }
      const Explanation fought = explain_block(fight, block);
      if (fought.stop != Stop::none) throw search::LimitReached(fought.stop);
      // The attacker can take at least the life that its best split for the score takes.
      if (fought.score)
        gangs_[place(attacker, gang)] = {(*fought.score - before).thousandths(), fought.fights.front().life_lost};
    }
    if (gang == 0) return;
  }
}

void GangTable::extend(std::size_t attacker, Mask free, Entry so_far) {
  if (attacker == able_.size()) {
    Block block = block_;
    std::ranges::sort(block);
    least_ = (*visit_)(block);
    return;
  }
  const Mask able = free & able_[attacker];
  if (!budget_.spend_steps(Mask{1} << std::popcount(able))) throw search::LimitReached(budget_.stop());
  for (Mask gang = 0;; gang = (gang - able) & able) {
    const Entry here = gangs_[place(attacker, gang)];
    const Entry then = rest_[place(attacker + 1, free & ~gang)];
    const Entry with{so_far.score + here.score, so_far.life + here.life};
    bool promising = here.score != hopeless && with.score + then.score > least_ &&
                     (!combat_.board.life || with.life + then.life < *combat_.board.life);
    const std::size_t before = block_.size();
    for (Mask left = promising ? gang : 0; left != 0; left &= left - 1) {
      const int blocker = std::countr_zero(left);
      const int twin = rules_.blockers()[static_cast<std::size_t>(blocker)].twin;
      // Of twins, the earlier one is used first.
      promising = promising && (twin < 0 || ((free & ~gang) >> twin & 1) == 0);
      block_.push_back({blocker, static_cast<int>(attacker)});
    }
    if (promising) extend(attacker + 1, free & ~gang, with);
    block_.resize(before);
    if (gang == able) return;
  }
}

void GangTable::list(Value least, const std::function<Value(const Block&)>& visit) {
  least_ = least;
  visit_ = &visit;
  Points start = combat_.offset;
  for (const Creature& defender : combat_.board.defenders) start = start + *defender.value;
  extend(0, (Mask{1} << rules_.blockers().size()) - 1, {start.thousandths(), 0});
}

}  // namespace maximin::combat::general
