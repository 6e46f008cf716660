#include <algorithm>
#include <numeric>

#include "maximin/internal/referee.hpp"

namespace maximin::combat::referee {
namespace {

constexpr int deadly_poison = 10;
constexpr int deadly_commander_damage = 21;

Player seat(const std::vector<Creature>& side, std::optional<int> life, int poison) {
  Player player{.starting_life = life, .poison = poison};
  for (const Creature* card : by_index(side)) {
    player.creatures.push_back({.card = card,
                                .marked = card->damage,
                                .commander_damage = card->commander_damage.value_or(0),
                                .tapped = card->tapped,
                                .summoning_sick = card->summoning_sick});
  }
  return player;
}

void check_deaths(Player& player) {
  for (Permanent& creature : player.creatures) {
    const bool destroyed = creature.marked >= creature.toughness() || creature.deathtouched;
    if (creature.toughness() <= 0 || (destroyed && !creature.has(Keyword::indestructible))) creature.dead = true;
    creature.deathtouched = false;
  }
}

void check_loss(Player& player, const Player& opponent) {
  player.most_life_lost = std::max(player.most_life_lost, player.life_lost);
  if (player.loss) return;
  for (const Permanent& creature : opponent.creatures) {
    if (creature.commander_damage >= deadly_commander_damage) player.loss = Loss::commander_damage;
  }
  if (player.poison >= deadly_poison) player.loss = Loss::poison;
  if (player.starting_life && player.life_lost >= *player.starting_life) player.loss = Loss::life;
}

void clean_up(Player& player) {
  for (Permanent& creature : player.creatures) {
    if (creature.attacking && creature.has(Keyword::decayed)) creature.dead = true;
    creature.power_bonus = creature.toughness_bonus = creature.marked = 0;
    creature.attacking = creature.blocked = false;
    creature.blocking = nobody;
  }
  check_deaths(player);
}

Points standing(const Player& player, const Weights& weights) {
  Points total = -(weights.life * player.life_lost) - player.paid;
  for (const Permanent& creature : player.creatures) {
    if (creature.dead) continue;
    total = total + std::max(Points{}, value_of(*creature.card) - weights.counter * creature.counters);
  }
  return total;
}

}  // namespace

Table set_up(const AttackBoard& board) {
  Table table{seat(board.attackers, board.attacker_life, board.attacker_poison),
              seat(board.defenders, board.life, board.poison), board.weights};
  table.attacking.lands = &board.attacker_lands;
  table.attacking.exalted = board.exalted;
  table.defending.lands = &board.lands;
  table.defending.exalted = board.defender_exalted;
  return table;
}

Table set_up(const Board& board) {
  Table table{seat(board.attackers, std::nullopt, 0), seat(board.defenders, board.life, board.poison), board.weights};
  table.attacking.exalted = board.exalted;
  table.defending.lands = &board.lands;
  Attack all(table.attacking.creatures.size());
  std::iota(all.begin(), all.end(), 0);
  declare_attackers(table, all);
  return table;
}

void check_state(Table& table) {
  check_deaths(table.attacking);
  check_deaths(table.defending);
  check_loss(table.defending, table.attacking);
}

void end_turn(Table& table) {
  clean_up(table.attacking);
  clean_up(table.defending);
}

void begin_next_turn(Table& table) {
  std::swap(table.attacking, table.defending);
  for (Permanent& creature : table.attacking.creatures) creature.tapped = creature.summoning_sick = false;
}

Points score(const Table& table) {
  return standing(table.defending, table.weights) - standing(table.attacking, table.weights);
}

}  // namespace maximin::combat::referee
