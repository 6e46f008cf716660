#include "block/model/declaration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/path_error.hpp"

namespace maximin::combat {
namespace {

const Creature& creature_at(const std::vector<Creature>& side, int index) {
  return *std::ranges::find_if(side, [&](const Creature& entry) { return (index -= entry.count) < 0; });
}

/// Names an ability that keeps the pair apart, by taking abilities away until the block is allowed.
std::string why_apart(const Board& board, Creature attacker, Creature defender) {
  if (defender.tapped) return "it is tapped";
  if (defender.can_block) return "its can_block does not list that attacker";
  FighterBuilder builder;
  builder.reset(board);
  const Fighter whole_attacker = builder.attacker(attacker);
  const Fighter whole_defender = builder.defender(defender);
  // Each side keeps the qualities and the power by which the other judges it.
  const auto as_seen = [](Fighter stripped, const Fighter& whole) {
    stripped.qualities = whole.qualities;
    stripped.power = whole.power;
    return stripped;
  };
  for (Creature* creature : {&attacker, &defender}) {
    while (!creature->abilities.empty()) {
      const Ability ability = creature->abilities.back();
      creature->abilities.pop_back();
      if (evasion_allows(as_seen(builder.attacker(attacker), whole_attacker),
                         as_seen(builder.defender(defender), whole_defender))) {
        return fmt::format("the {} has \"{}\"", creature == &attacker ? "attacker" : "defender", to_string(ability));
      }
    }
  }
  return "only one of them has \"shadow\"";
}

}  // namespace

void Declarer::Queue::reset(std::span<const Run> all, std::size_t kinds) {
  runs.assign(all.begin(), all.end());
  heads.assign(kinds, -1);
  // From here on a run's `kind` is the index of the next run of its kind.
  for (int run = static_cast<int>(runs.size()); run-- > 0;) runs[run].kind = std::exchange(heads[runs[run].kind], run);
}

template <class Use>
void Declarer::Queue::take(int kind, int count, Use use) {
  for (int taken = 0; taken < count;) {
    Run& run = runs[heads[kind]];
    const int size = std::min(run.count, count - taken);
    for (int i = 0, first = run.first; i < size; ++i) use(taken + i, first + i);
    taken += size;
    run.first += size;
    run.count -= size;
    if (run.count == 0) heads[kind] = run.kind;
  }
}

Block Declarer::declare(const Kinds& kinds, const GangList& gangs) {
  attackers_.reset(kinds.attacker_runs(), kinds.attackers().size());
  defenders_.reset(kinds.defender_runs(), kinds.defenders().size());
  targets_.assign(kinds.defender_count(), -1);
  blocked_.resize(kinds.attacker_count());
  std::size_t blockers = 0;
  for (const Gang& gang : gangs) {
    attackers_.take(gang.attacker, gang.times, [this](int copy, int attacker) { blocked_[copy] = attacker; });
    for (const Member& member : gangs.members(gang)) {
      for (int i = 0; i < member.count; ++i) {
        defenders_.take(member.kind, gang.times,
                        [this](int copy, int defender) { targets_[defender] = blocked_[copy]; });
      }
      blockers += static_cast<std::size_t>(member.count) * gang.times;
    }
  }
  Block block(blockers);
  auto pairing = block.begin();
  for (int defender = 0; defender < std::ssize(targets_); ++defender) {
    if (targets_[defender] >= 0) *pairing++ = {defender, targets_[defender]};
  }
  return block;
}

std::vector<std::vector<int>> blockers_by_attacker(const Kinds& kinds, const Block& block) {
  const auto require = [](int index, int count, std::string_view role) {
    if (index >= 0 && index < count) return;
    throw PathError("blocks", fmt::format("there is no {0} {1}; the {2} {0}s count from 0", role, index, count));
  };
  std::vector<std::vector<int>> blockers(kinds.attacker_count());
  for (const auto [defender, attacker] : block) {
    require(defender, kinds.defender_count(), "defender");
    require(attacker, kinds.attacker_count(), "attacker");
    blockers[attacker].push_back(defender);
  }
  for (std::vector<int>& gang : blockers) std::ranges::sort(gang);
  return blockers;
}

std::vector<Member> members_of(const Kinds& kinds, const std::vector<int>& blockers) {
  std::vector<int> sorted(blockers.size());
  std::ranges::transform(blockers, sorted.begin(), [&](int index) { return kinds.defender_kind(index); });
  std::ranges::sort(sorted);
  std::vector<Member> members;
  for (const int kind : sorted) add_member(members, {kind, 1});
  return members;
}

std::optional<std::string> broken_restriction(const Board& board, const Kinds& kinds,
                                              const std::vector<std::vector<int>>& blockers) {
  const auto defender_called = [&](int index) { return labels(board.defenders)[index]; };
  std::vector<bool> blocking(kinds.defender_count());
  std::size_t total = 0;
  int any_blocker = 0;
  for (int attacker = 0; attacker < std::ssize(blockers); ++attacker) {
    const auto attacker_called = [&] { return labels(board.attackers)[attacker]; };
    const int kind = kinds.attacker_kind(attacker);
    for (const int defender : blockers[attacker]) {
      if (blocking[defender]) return defender_called(defender) + " can block only once";
      blocking[defender] = true;
      any_blocker = defender;
      if (kinds.may_block(kind, kinds.defender_kind(defender))) continue;
      return fmt::format(
          "{} cannot block {}: {}", defender_called(defender), attacker_called(),
          why_apart(board, creature_at(board.attackers, attacker), creature_at(board.defenders, defender)));
    }
    const Fighter& fighter = kinds.attacker(kind);
    const auto size = std::ssize(blockers[attacker]);
    if (size > 0 && size < fighter.min_blockers) {
      return fmt::format("{} can't be blocked except by {} or more", attacker_called(), fighter.min_blockers);
    }
    if (size > fighter.max_blockers)
      return fmt::format("{} can't be blocked by more than {}", attacker_called(), fighter.max_blockers);
    total += size;
  }
  if (total == 1 && kinds.defender(kinds.defender_kind(any_blocker)).has(needs_company)) {
    return defender_called(any_blocker) + " can't block alone";
  }
  return std::nullopt;
}

}  // namespace maximin::combat
