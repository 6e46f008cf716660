#include "maximin/internal/combat_game.hpp"

#include "maximin/internal/block_twin.hpp"

namespace maximin::combat::referee {
namespace {

using Phase = CombatGame::Phase;

Step step_of(Phase phase) { return phase == Phase::first_strike ? Step::first_strike : Step::regular; }

std::vector<Block> blocks_to_choose_from(const CombatGame::Position& position) {
  const std::vector<Block> legal = legal_blocks(position.table);
  std::vector<Block> holding;
  for (const Block& block : legal) {
    if (position.life_floor && judge(position.table, block, position.life_floor).holds_floor) holding.push_back(block);
  }
  return holding.empty() ? legal : holding;
}

}  // namespace

CombatGame::Position CombatGame::start(const Board& board) {
  return {set_up(board), Phase::block, 1, board.life_floor};
}

CombatGame::Position CombatGame::start(const AttackBoard& board) {
  return {set_up(board), Phase::attack, board.turns, board.life_floor};
}

void CombatGame::moves(const Position& position, Sink<Move> add) {
  if (position.phase == Phase::attack) {
    for (const Attack& attack : legal_attacks(position.table)) add(attack);
  } else if (position.phase == Phase::block) {
    for (const Block& block : blocks_to_choose_from(position)) add(block);
  } else if (position.phase != Phase::over) {
    for (const Assignment& assignment : legal_assignments(position.table, step_of(position.phase))) add(assignment);
  }
}

CombatGame::Position CombatGame::play(Position position, const Move& move) {
  Table& table = position.table;
  if (const auto* attack = std::get_if<Attack>(&move)) {
    declare_attackers(table, *attack);
    position.phase = Phase::block;
  } else if (const auto* block = std::get_if<Block>(&move)) {
    declare_blockers(table, *block);
    position.life_floor.reset();
    position.phase = Phase::first_strike;
  } else {
    deal_damage(table, step_of(position.phase), std::get<Assignment>(move));
    position.phase = position.phase == Phase::first_strike ? Phase::regular : Phase::over;
  }

  if (table.defending.loss) {
    position.phase = Phase::over;
  } else if (position.phase == Phase::over) {
    end_turn(table);
    if (position.turns_left > 1) {
      --position.turns_left;
      begin_next_turn(table);
      position.phase = Phase::attack;
    }
  }
  return position;
}

bool CombatGame::turn(const Position& position) {
  const bool defending = position.phase == Phase::block || position.phase == Phase::over;
  return defending == (position.turns_left % 2 == 0);
}

std::optional<Value> CombatGame::result(const Position& position) {
  if (position.phase != Phase::over) return std::nullopt;
  return position.table.defending.loss ? -win : score(position.table).thousandths();
}

std::size_t CombatGame::hash(const Position& position) {
  constexpr std::size_t multiplier = 1'000'003;
  std::size_t hash = 0;
  const auto add = [&hash](auto... parts) { ((hash = hash * multiplier + static_cast<std::size_t>(parts)), ...); };
  add(position.phase, position.turns_left);
  for (const Player* player : {&position.table.attacking, &position.table.defending}) {
    add(player->life_lost, player->poison);
    for (const Permanent& creature : player->creatures) {
      add(creature.marked, creature.counters, creature.blocking, creature.tapped, creature.attacking, creature.dead);
    }
  }
  return hash;
}

std::size_t CombatGame::heap_bytes(const Position& position) {
  const Table& table = position.table;
  return (table.attacking.creatures.capacity() + table.defending.creatures.capacity()) * sizeof(Permanent);
}

}  // namespace maximin::combat::referee
