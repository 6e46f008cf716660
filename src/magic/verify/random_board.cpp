#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

using search::Random;
using Words = std::vector<std::string_view>;

/// Groups of abilities that change what the others do.
const std::vector<Words>& families() {
  static const std::vector<Words> all{
      {"first strike", "double strike", "trample", "deathtouch", "lifelink", "indestructible"},
      {"first strike", "double strike", "trample", "lifelink", "menace", "flying", "reach", "vigilance"},
      {"wither", "infect", "indestructible", "deathtouch", "double strike", "first strike", "trample", "bushido 1"},
      {"lifelink", "trample", "double strike", "takes no damage", "protection from red", "deals no damage"},
      {"infect", "toxic 1", "toxic 3", "trample", "double strike", "lifelink", "afflict 1", "afflict 3"},
      {"flanking", "bushido 1", "bushido 2", "rampage 1", "rampage 2", "afflict 2", "trample", "+1/+2 when blocking",
       "+2/+0 when blocked", "wither", "decayed"},
      {"exalted", "battle cry", "+1/+1 when attacking", "skulk", "can't be blocked by power 2 or less",
       "can't be blocked by power 3 or greater", "can't block power 3 or greater", "lifelink"},
      {"must be blocked", "lure", "blocks each combat", "menace", "can't block alone",
       "can't be blocked by more than one", "can't be blocked except by three or more", "lifelink"},
      {"flying", "reach", "shadow", "horsemanship", "can block only fliers", "can't block", "can't be blocked",
       "swampwalk", "can't be blocked by fliers", "hexproof", "persist", "undying"},
      {"fear", "intimidate", "devoid", "changeling", "protection from artifacts", "protection from black",
       "protection from creatures", "protection from everything", "protection from multicolored",
       "protection from monocolored", "protection from all colors", "protection from zombies",
       "can't be blocked by colorless", "can't be blocked except by elves or red"}};
  return all;
}

const Words& who_may_attack() {
  static const Words words{"vigilance",           "haste",  "defender", "can't attack", "can't attack alone",
                           "attacks each combat", "exalted"};
  return words;
}

class Dealer {
 public:
  explicit Dealer(Random& random) : random_(random), for_engines_(random.one_in(4)), odd_values_(random.one_in(3)) {
    for (int family = between(0, 5) == 0 ? 0 : between(1, 2); family > 0; --family) favour(pick(families()));
  }

  /// Lets this board's creatures have a few of `words`.
  void favour(const Words& words) {
    for (int word = between(2, 4); word > 0; --word) palette_.push_back(parse_ability(pick(words)));
  }

  int between(int low, int high) { return static_cast<int>(random_.between(low, high)); }

  /// `creatures` of them in all, with power up to `strength`.
  std::vector<Creature> side(int creatures, int strength) {
    std::vector<Creature> entries;
    for (; creatures > 0; creatures -= entries.back().count) {
      // A near copy of the last one tests that only equal creatures are merged.
      const bool near_copy = !entries.empty() && random_.one_in(6);
      Creature creature = near_copy ? entries.back() : body(strength);
      creature.count = random_.one_in(5) ? between(1, creatures) : 1;
      decorate(creature);
      entries.push_back(std::move(creature));
    }
    return entries;
  }

  void ready_to_attack(std::vector<Creature>& side) {
    constexpr int nearly_deadly = 17;
    for (Creature& creature : side) {
      if (random_.one_in(15)) creature.commander_damage = between(nearly_deadly, nearly_deadly + 3);
      if (!for_engines_) continue;
      if (random_.one_in(6)) creature.target = Target::planeswalker;
      if (random_.one_in(6)) creature.min_blockers = between(2, 3);
      if (random_.one_in(6)) creature.max_blockers = between(1, 2);
      if (random_.one_in(4)) creature.hit_value = points(4);
    }
  }

  void ready_to_block(std::vector<Creature>& side, int attackers) {
    for (Creature& creature : side) {
      creature.tapped = random_.one_in(15);
      if (!for_engines_) continue;
      if (random_.one_in(2)) creature.can_block.emplace();
      for (int attacker = 0; attacker < attackers; ++attacker) {
        if (creature.can_block && !random_.one_in(3)) creature.can_block->push_back(attacker);
        if (random_.one_in(10)) creature.must_block.push_back(attacker);
      }
    }
  }

  std::optional<int> life() { return random_.one_in(5) ? std::nullopt : std::optional(between(1, 9)); }
  int poison() { return random_.one_in(3) ? between(4, 9) : 0; }
  int exalted() { return random_.one_in(10) ? between(1, 2) : 0; }
  std::vector<std::string> lands() { return std::vector<std::string>(between(0, 1), "swamp"); }

  /// The settings that both sorts of board have.
  void settle(auto& board) {
    board.life = life();
    board.poison = poison();
    board.exalted = exalted();
    board.lands = lands();
    if (board.life && random_.one_in(5)) board.life_floor = between(0, *board.life);
    if (random_.one_in(4)) board.weights = {points(3), points(3), points(3), points(4)};
  }

 private:
  template <class List>
  const typename List::value_type& pick(const List& list) {
    return list[random_.between(0, std::ssize(list) - 1)];
  }

  /// Mostly whole, so that ties are common.
  Points points(int most) {
    return random_.one_in(3) ? Points::from_thousandths(random_.between(0, most * Points::scale))
                             : Points::whole(between(0, most));
  }

  Creature body(int strength) {
    using enum Colors;
    constexpr std::array colors{none, red, red, black, green, red | black};
    constexpr std::array types{"artifact", "zombie", "elf"};
    Creature creature{random_.one_in(25) ? -1 : between(0, strength), between(1, strength)};
    creature.colors = pick(colors);
    if (random_.one_in(4)) creature.types = {pick(types)};
    return creature;
  }

  void decorate(Creature& creature) {
    for (int left = palette_.empty() ? 0 : between(0, 3); left > 0; --left)
      creature.abilities.push_back(pick(palette_));
    if (random_.one_in(10)) creature.damage = between(0, creature.toughness - 1);
    if (for_engines_ && random_.one_in(5)) creature.block_bonus = {between(0, 2), between(0, 2)};
    const bool needs_value = has(creature, Keyword::persist) || has(creature, Keyword::undying);
    if (needs_value || (odd_values_ && random_.one_in(2))) creature.value = points(12);
  }

  Random& random_;
  bool for_engines_;
  bool odd_values_;
  std::vector<Ability> palette_;
};

}  // namespace

Board random_board(Random& random) {
  Dealer dealer(random);
  const int attackers = dealer.between(1, 4);
  const int defenders = dealer.between(1, attackers > 2 ? 4 : 5);
  // The referee's work grows as power to the number of blockers.
  Board board{dealer.side(attackers, attackers + defenders > 5 ? 4 : 6), dealer.side(defenders, 4)};
  dealer.ready_to_attack(board.attackers);
  dealer.ready_to_block(board.defenders, attackers);
  dealer.settle(board);
  return board;
}

AttackBoard random_attack_board(Random& random) {
  Dealer dealer(random);
  if (random.one_in(2)) dealer.favour(who_may_attack());
  const int turns = dealer.between(1, 2);
  const int attackers = dealer.between(1, turns == 1 ? 4 : 3);
  const int defenders = dealer.between(1, 3);
  AttackBoard board{dealer.side(attackers, 4), dealer.side(defenders, 4), turns};
  for (std::vector<Creature>* side : {&board.attackers, &board.defenders}) {
    dealer.ready_to_attack(*side);
    dealer.ready_to_block(*side, side == &board.attackers ? defenders : attackers);
    for (Creature& creature : *side) creature.summoning_sick = random.one_in(12);
  }
  dealer.settle(board);
  board.defender_exalted = dealer.exalted();
  board.attacker_life = dealer.life();
  board.attacker_poison = dealer.poison();
  board.attacker_lands = dealer.lands();
  return board;
}

}  // namespace maximin::combat::referee
