#include <algorithm>
#include <functional>

#include "../rule_of_thumb.hpp"
#include "strategies.hpp"

namespace maximin::bench::games {
namespace {

using namespace combat;

/// Below this much life a player is in danger, and gives up creatures for it.
constexpr int comfortable_life = 5;

bool may_block(const Creature& blocker, const Creature& attacker) {
  return !has(attacker, Keyword::flying) || has(blocker, Keyword::flying) || has(blocker, Keyword::reach);
}

int damage_of(const Creature& creature) { return creature.power * (has(creature, Keyword::double_strike) ? 2 : 1); }

/// What gets through if all attack and the largest are blocked, each by the first that can.
int damage_through(std::vector<Creature> attackers, std::vector<Creature> blockers) {
  std::ranges::stable_sort(attackers, std::greater(), damage_of);
  // Those that can stop a flier are kept for one.
  std::ranges::stable_partition(blockers, [](const Creature& one) {
    return !may_block(one, {1, 1, {{Keyword::flying}}});
  });
  int through = 0;
  for (const Creature& attacker : attackers) {
    const auto is_able = [&](const Creature& blocker) { return !blocker.tapped && may_block(blocker, attacker); };
    const int needed = has(attacker, Keyword::menace) ? 2 : 1;
    int stopped = 0;
    if (std::ranges::count_if(blockers, is_able) >= needed) {
      for (int count = 0; count < needed; ++count) {
        const auto blocker = std::ranges::find_if(blockers, is_able);
        stopped += has(attacker, Keyword::trample) ? blocker->toughness : damage_of(attacker);
        blockers.erase(blocker);
      }
    }
    through += std::max(damage_of(attacker) - stopped, 0);
  }
  return through;
}

/// The most that the defender gains in material by blocking this attacker with one creature; negative if each block
/// costs them, and empty if there is none.
std::optional<Points> best_block_gain(const Creature& attacker, const std::vector<Creature>& defenders) {
  std::optional<Points> best;
  const auto is_able = [&](const Creature& blocker) { return !blocker.tapped && may_block(blocker, attacker); };
  if (has(attacker, Keyword::menace) && std::ranges::count_if(defenders, is_able) < 2) return best;
  Board duel{{attacker}};
  std::erase(duel.attackers.front().abilities, Ability{Keyword::menace});
  for (const Creature& blocker : defenders) {
    if (!is_able(blocker)) continue;
    duel.defenders = {blocker};
    const Fight fight = explain_block(duel, {{0, 0}}).fights.front();
    const Points gain = (fight.attacker_dies ? value_of(attacker) : Points()) -
                        (fight.dead_defenders.empty() ? Points() : value_of(blocker));
    best = std::max(best.value_or(gain), gain);
  }
  return best;
}

std::vector<Creature> picked(const std::vector<Creature>& side, const Attack& attack) {
  std::vector<Creature> some;
  for (const int index : attack) some.push_back(side[index]);
  return some;
}

/// All go if that wins. Otherwise each goes that no block punishes, unless it is needed against the attack back.
Attack attack_by_rule_of_thumb(const AttackBoard& board) {
  Attack able = largest_attack(board);
  std::erase_if(able, [&](int index) { return board.attackers[index].power <= 0; });
  const int through = damage_through(picked(board.attackers, able), board.defenders);
  if (through >= *board.life) return able;

  std::vector<Creature> home = board.attackers;
  const auto life_left = [&] { return *board.attacker_life - damage_through(board.defenders, home); };
  const int least_life = std::min(comfortable_life, life_left());
  const auto untapped = std::ranges::count(board.defenders, false, &Creature::tapped);
  // A player who has many more creatures wears the other down, even at a small loss.
  const bool presses = std::ssize(able) >= untapped + 2 && 3 * through >= *board.life;
  std::ranges::stable_sort(able, std::greater(), [&](int index) {
    return std::pair(has(board.attackers[index], Keyword::flying), damage_of(board.attackers[index]));
  });
  Attack attack;
  for (const int index : able) {
    const std::optional<Points> risk = best_block_gain(board.attackers[index], board.defenders);
    if (!presses && risk > Points()) continue;
    home[index].tapped = !has(home[index], Keyword::vigilance);
    if (life_left() >= least_life) {
      attack.push_back(index);
    } else {
      home[index].tapped = false;
    }
  }
  std::ranges::sort(attack);
  return attack;
}

/// It blocks for value, and for life where it would fall into danger.
Block block_by_rule_of_thumb(Board combat) {
  const int life = *combat.life;
  combat.weights.life = Points::from_thousandths(200);
  std::vector<int> indices;
  for (int index = 0; index < std::ssize(combat.defenders); ++index) {
    if (!combat.defenders[index].tapped) indices.push_back(index);
  }
  combat.defenders = picked(combat.defenders, indices);
  combat.life = std::max(life - comfortable_life + 1, 1);
  Block block = RuleOfThumb(combat).block();
  if (!grade_block(combat, block).survives.value()) {
    combat.life = life;
    block = RuleOfThumb(combat).block();
  }
  for (Pairing& pairing : block) pairing.defender = indices[pairing.defender];
  return block;
}

}  // namespace

Decision by_rule_of_thumb(const Race& race) {
  if (!race.declared) return {{attack_by_rule_of_thumb(race.board)}};
  RaceMove move{*race.declared, block_by_rule_of_thumb(declared_combat(race))};
  for (Pairing& pairing : move.block) pairing.attacker = move.attack[pairing.attacker];
  return {move};
}

}  // namespace maximin::bench::games
