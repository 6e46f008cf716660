#include "race/rules/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "attack/declaration.hpp"
#include "maximin/error.hpp"

namespace maximin::combat::race {
namespace {

/// The places among `other`'s creatures of those that `listed` names by the indices of the race's board.
std::vector<int> places_of(const Units& units, const std::vector<int>& listed, const Player& other) {
  std::vector<int> places;
  int place = 0;
  for (const Squad& squad : other.squads) {
    const auto times = std::ranges::count(listed, units[squad.unit].index);
    for (int copy = 0; copy < squad.count; ++copy) places.insert(places.end(), times, place++);
  }
  return places;
}

std::vector<Creature> creatures_of(const Units& units, const Player& player, const Player& other) {
  std::vector<Creature> side;
  side.reserve(player.squads.size());
  for (const Squad& squad : player.squads) {
    for (const bool tapped : {false, true}) {
      const int count = tapped ? squad.tapped : squad.untapped();
      if (count == 0) continue;
      Creature& creature = side.emplace_back(units[squad.unit].creature);
      creature.count = count;
      creature.tapped = tapped;
      if (creature.can_block) creature.can_block = places_of(units, *creature.can_block, other);
      if (!creature.must_block.empty()) creature.must_block = places_of(units, creature.must_block, other);
    }
  }
  return side;
}

std::optional<int> life_of(const Player& player) {
  if (player.life == unlimited_life) return std::nullopt;
  if (player.life >= no_limit) {
    throw InputError(fmt::format("life: lifelink can take it past {}, which is too much", no_limit - 1));
  }
  return static_cast<int>(player.life);
}

/// By index on the board of a position: the place of the creature's squad.
std::vector<int> slots_of(const Player& player) {
  std::vector<int> slots;
  for (int slot = 0; slot < std::ssize(player.squads); ++slot)
    slots.insert(slots.end(), player.squads[slot].count, slot);
  return slots;
}

}  // namespace

AttackBoard board_of(const Units& units, const Position& position) {
  const AttackBoard& first = units.race().board;
  AttackBoard board{.attackers = creatures_of(units, position.mover, position.waiter),
                    .defenders = creatures_of(units, position.waiter, position.mover),
                    .weights = first.weights,
                    .life = life_of(position.waiter),
                    .poison = static_cast<int>(position.waiter.poison),
                    .lands = position.side == 0 ? first.lands : first.attacker_lands,
                    .exalted = units.exalted(position.side)};
  if (position.life_floor > 0) board.life_floor = position.life_floor;
  return board;
}

Attack indices_of(const Position& position, const Counts& attack) {
  Attack indices;
  int first = 0;
  for (std::size_t slot = 0; slot < attack.size(); ++slot) {
    for (int copy = 0; copy < attack[slot]; ++copy) indices.push_back(first + copy);
    first += position.mover.squads[slot].count;
  }
  return indices;
}

Counts counts_of(const Position& position, const Attack& attack) {
  const std::vector<int> slots = slots_of(position.mover);
  Counts counts(position.mover.squads.size());
  for (const int index : attack) ++counts[slots[index]];
  return counts;
}

std::optional<SolverBlock> ask_block_solver(Rules& rules, const DeclaredAttack& attack, planning::Gain enough) {
  constexpr std::uint64_t steps_per_squad = 256;
  const Position& position = attack.position();
  rules.spend(steps_per_squad * (position.mover.squads.size() + position.waiter.squads.size()));
  const Board combat = planning::combat_of(board_of(rules.units, position), indices_of(position, attack.counts()));
  const planning::Reply reply = rules.opponent->reply(combat, enough);
  if (reply.gain == planning::won) return std::nullopt;

  SolverBlock found{attack.unblocked(), {.life_floor = reply.holds_floor ? position.life_floor : 0}, reply.gain};
  const std::vector<int> slots = slots_of(position.waiter);
  for (const auto [defender, attacker] : reply.block) {
    found.block[attacker] = rules.fights.with(found.block[attacker], position.waiter.squads[slots[defender]].unit);
  }
  // This block is legal, so it meets as many requirements as can be met.
  for (const Engagement* fight : found.block) found.demands.requirements += fight->requirements;
  return found;
}

}  // namespace maximin::combat::race
