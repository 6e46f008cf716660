#include "attack/roster.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "attack/declaration.hpp"

namespace maximin::combat::planning {
namespace {

/// All that tells one creature from another.
struct Identity {
  Creature creature;
  /// The other side's lists that name it, once for each time.
  std::vector<int> mentions;

  friend bool operator==(const Identity&, const Identity&) = default;
};

struct IdentityHash {
  std::size_t operator()(const Identity& identity) const {
    constexpr std::size_t multiplier = 1'000'003;
    const Creature& creature = identity.creature;
    std::size_t hash = 0;
    const auto add = [&hash](auto... parts) { ((hash = hash * multiplier + static_cast<std::size_t>(parts)), ...); };
    add(creature.power, creature.toughness, creature.damage, creature.value->thousandths(),
        creature.hit_value.thousandths());
    for (const Ability& ability : creature.abilities) add(ability.keyword, ability.number);
    for (const int list : identity.mentions) add(list);
    for (const int index : creature.must_block) add(index);
    if (creature.can_block) std::ranges::for_each(*creature.can_block, add);
    return hash;
  }
};

/// The creature without what is only a matter of how it was written.
Creature essence(Creature creature) {
  creature.count = 1;
  creature.name.clear();
  creature.value = value_of(creature);
  std::erase_if(creature.abilities, [](const Ability& ability) { return ability.keyword == Keyword::without_effect; });
  std::ranges::sort(creature.abilities, {},
                    [](const Ability& ability) { return std::tie(ability.keyword, ability.number, ability.quality); });
  std::ranges::sort(creature.types);
  return creature;
}

std::vector<std::vector<int>> mentions_by(const std::vector<Creature>& side, std::size_t creatures) {
  std::vector<std::vector<int>> mentions(creatures);
  int lists = 0;
  const auto read = [&](const std::vector<int>& list) {
    for (const int index : list) mentions[index].push_back(lists);
    ++lists;
  };
  for (const Creature& creature : side) {
    if (creature.can_block) read(*creature.can_block);
    read(creature.must_block);
  }
  return mentions;
}

std::vector<int> group_by_index(const std::vector<Group>& groups) {
  std::vector<int> group_of;
  for (const Group& group : groups) group_of.resize(group_of.size() + group.members.size());
  for (int group = 0; group < std::ssize(groups); ++group) {
    for (const int index : groups[group].members) group_of[index] = group;
  }
  return group_of;
}

}  // namespace

std::vector<Group> groups_of(const std::vector<Creature>& side, const std::vector<Creature>& other_side) {
  const std::vector<const Creature*> creatures = by_index(side);
  const std::vector<std::vector<int>> mentions = mentions_by(other_side, creatures.size());
  std::unordered_map<Identity, std::size_t, IdentityHash> known;
  std::vector<Group> groups;
  std::size_t group = 0;
  for (int index = 0; index < std::ssize(creatures); ++index) {
    const Creature& creature = *creatures[index];
    if (index == 0 || &creature != creatures[index - 1] || mentions[index] != mentions[index - 1]) {
      group = known.try_emplace({essence(creature), mentions[index]}, groups.size()).first->second;
    }
    if (group == groups.size()) {
      const bool leads =
          has(creature, Keyword::battle_cry) || has(creature, Keyword::lure) || has(creature, Keyword::must_be_blocked);
      groups.push_back({&creature, {}, leads});
    }
    groups[group].members.push_back(index);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Group& one) { return std::pair(one.leads, value_of(*one.creature)); });
  return groups;
}

int size_of(const Counts& attack) { return std::reduce(attack.begin(), attack.end()); }

Roster::Roster(const AttackBoard& attack_board)
    : board(attack_board),
      attackers(groups_of(board.attackers, board.defenders)),
      defenders(groups_of(board.defenders, board.attackers)),
      attacker_group(group_by_index(attackers)),
      defender_group(group_by_index(defenders)),
      least(attackers.size()),
      most(counts_of(largest_attack(board))),
      has_exalted(board.exalted > 0 || any_has(board.attackers, Keyword::exalted)) {
  for (std::size_t group = 0; group < attackers.size(); ++group) {
    if (has(*attackers[group].creature, Keyword::attacks_each_combat)) least[group] = most[group];
  }
}

Counts Roster::counts_of(const Attack& attack) const {
  Counts counts(attackers.size());
  for (const int index : attack) ++counts[attacker_group[index]];
  return counts;
}

Attack Roster::attack_of(const Counts& counts) const {
  Attack attack;
  attack.reserve(size_of(counts));
  for (std::size_t group = 0; group < counts.size(); ++group) {
    attack.insert(attack.end(), attackers[group].members.begin(), attackers[group].members.begin() + counts[group]);
  }
  std::ranges::sort(attack);
  return attack;
}

bool Roster::allows(const Counts& counts) const {
  if (size_of(counts) != 1) return true;
  return !has(*attackers[std::ranges::find(counts, 1) - counts.begin()].creature, Keyword::cant_attack_alone);
}

Counts Roster::widest_alike(const Counts& counts) const {
  if (is_exalted(counts)) return counts;
  Counts widest = most;
  for (std::size_t group = 0; group < counts.size() && attackers[group].leads; ++group) widest[group] = counts[group];
  return widest;
}

}  // namespace maximin::combat::planning
