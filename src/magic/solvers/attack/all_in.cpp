#include "attack/all_in.hpp"

#include <algorithm>
#include <iterator>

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
  for (const Kind& kind : kinds.defenders())
    early_lifelinkers_ += is_early(kind) && kind.fighter.has(has_lifelink) ? kind.count : 0;
  // A blocker that strikes first can be taken off an outlet, unless it holds back trample.
  const bool tramplers_serve = std::ranges::none_of(kinds.defenders(), is_early);
  for (int defender = 0; defender < std::ssize(kinds.defenders()); ++defender) {
    if (!kinds.defender(defender).has(has_lifelink)) continue;
    const Fighter& blocker = kinds.defender(defender);
    Lifelinker& lifelinker = lifelinkers_.emplace_back(Lifelinker{std::vector<Prey>(roster.most.size())});
    for (int group = 0; group < std::ssize(roster.most); ++group) {
      if (roster.most[group] == 0 || !kinds.may_block(arena.kind_of(group), defender)) continue;
      const Fighter& attacker = kinds.attacker(arena.kind_of(group));
      const bool lasts = attacker.has(is_indestructible) || attacker.shield != 0 || attacker.flanking > 0 ||
                         attacker.rampage > 0 ||
                         attacker.toughness + attacker.block_bonus.toughness - attacker.damage > blocker.power;
      const bool feeds_twice = blocker.has(strikes_first) && blocker.has(strikes_second) && lasts;
      lifelinker.prey[group] = feeds_twice ? Prey::better_than_any : Prey::as_any;
      if (is_open_to_all(attacker) && (tramplers_serve || !attacker.has(has_trample)))
        lifelinker.outlets.push_back(group);
    }
  }
}

bool AllIn::beats(const Counts& least, const Counts& most) const {
  if (!applies_) return false;
  // One that strikes first may kill its outlet before others hit that, and so needs one to itself.
  const auto is_served = [&](const Lifelinker& lifelinker) {
    int outlets = 0;
    for (const int group : lifelinker.outlets) outlets += least[group];
    return outlets > early_lifelinkers_;
  };
  std::vector<bool> served;
  std::ranges::transform(lifelinkers_, std::back_inserter(served), is_served);
  // That may drive any of the others from theirs.
  if (early_lifelinkers_ > 0 && std::ranges::count(served, false) > 0) served.assign(served.size(), false);
  for (std::size_t group = 0; group < most.size(); ++group) {
    bool is_free = most[group] < roster_.most[group] && !roster_.attackers[group].leads;
    for (std::size_t at = 0; is_free && at < served.size(); ++at)
      is_free = lifelinkers_[at].prey[group] <= (served[at] ? Prey::as_any : Prey::none);
    if (is_free) return true;
  }
  return false;
}

int AllIn::outlets_of(int group) const {
  return static_cast<int>(std::ranges::count_if(
      lifelinkers_, [&](const Lifelinker& lifelinker) { return std::ranges::count(lifelinker.outlets, group) > 0; }));
}

}  // namespace maximin::combat::planning
