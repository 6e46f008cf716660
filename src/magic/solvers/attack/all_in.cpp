#include "attack/all_in.hpp"

#include <algorithm>

#include "attack/arena.hpp"
#include "attack/declaration.hpp"

namespace maximin::combat::planning {
namespace {

/// Whether any number may block it, and each lives to deal all its damage, unless another blocker kills it first.
bool is_open_to_all(const Fighter& attacker) {
  return !attacker.has(strikes_first) && attacker.min_blockers <= 1 && attacker.max_blockers == no_limit &&
         attacker.shield == 0 && attacker.flanking == 0 && attacker.rampage == 0 && attacker.afflict == 0 &&
         attacker.block_bonus == Bonus{};
}

}  // namespace

AllIn::AllIn(const Roster& roster) : roster_(roster) {
  const AttackBoard& board = roster.board;
  applies_ = !any_has(board.attackers, Keyword::lure) && !any_has(board.attackers, Keyword::must_be_blocked) &&
             !any_must_block(board.defenders) && !any_has(board.defenders, Keyword::cant_block_alone);
  if (!applies_ || !any_has(board.defenders, Keyword::lifelink)) return;
  // Battle cry changes powers, and so who may block whom.
  applies_ = !any_has(board.attackers, Keyword::battle_cry) && !roster.is_exalted(roster.most);
  if (!applies_) return;
  const Arena arena(roster, roster.most);
  const Kinds& kinds = arena.kinds();
  const auto is_early = [](const Kind& kind) { return kind.fighter.has(strikes_first); };
  const auto is_early_lifelinker = [&](const Kind& kind) { return is_early(kind) && kind.fighter.has(has_lifelink); };
  // A blocker that strikes first can be taken off an outlet, unless it holds back trample or gains life there.
  const bool has_outlets = std::ranges::none_of(kinds.defenders(), is_early_lifelinker);
  const bool tramplers_serve = std::ranges::none_of(kinds.defenders(), is_early);
  for (int defender = 0; defender < std::ssize(kinds.defenders()); ++defender) {
    if (!kinds.defender(defender).has(has_lifelink)) continue;
    Lifelinker& lifelinker = lifelinkers_.emplace_back(Lifelinker{std::vector<bool>(roster.most.size())});
    for (int group = 0; group < std::ssize(roster.most); ++group) {
      if (roster.most[group] == 0 || !kinds.may_block(arena.kind_of(group), defender)) continue;
      lifelinker.may_block[group] = true;
      const Fighter& attacker = kinds.attacker(arena.kind_of(group));
      if (has_outlets && is_open_to_all(attacker) && (tramplers_serve || !attacker.has(has_trample)))
        lifelinker.outlets.push_back(group);
    }
  }
}

bool AllIn::beats(const Counts& least, const Counts& most) const {
  if (!applies_) return false;
  std::vector<const Lifelinker*> unserved;
  for (const Lifelinker& lifelinker : lifelinkers_) {
    if (std::ranges::none_of(lifelinker.outlets, [&](int group) { return least[group] > 0; }))
      unserved.push_back(&lifelinker);
  }
  for (std::size_t group = 0; group < most.size(); ++group) {
    const auto feeds = [&](const Lifelinker* lifelinker) { return lifelinker->may_block[group]; };
    if (most[group] < roster_.most[group] && !roster_.attackers[group].leads && std::ranges::none_of(unserved, feeds))
      return true;
  }
  return false;
}

int AllIn::outlets_of(int group) const {
  return static_cast<int>(std::ranges::count_if(
      lifelinkers_, [&](const Lifelinker& lifelinker) { return std::ranges::count(lifelinker.outlets, group) > 0; }));
}

}  // namespace maximin::combat::planning
