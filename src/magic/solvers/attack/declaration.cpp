#include "attack/declaration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "fight/damage.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/path_error.hpp"

namespace maximin::combat {
namespace planning {
namespace {

constexpr int left_out = -1;

bool is_alone_and_cant_be(const std::vector<const Creature*>& creatures, const Attack& attack) {
  return attack.size() == 1 && has(*creatures[attack.front()], Keyword::cant_attack_alone);
}

/// Makes the blockers' lists refer to the attackers' `places`, by old index.
void renumber_lists(std::vector<Creature>& blockers, const std::vector<int>& places) {
  const auto renumber = [&](std::vector<int>& list) {
    for (int& index : list) index = places[index];
    std::erase(list, left_out);
  };
  for (Creature& blocker : blockers) {
    if (blocker.can_block) renumber(*blocker.can_block);
    renumber(blocker.must_block);
  }
}

void drop_lists(std::vector<Creature>& attackers) {
  for (Creature& attacker : attackers) {
    attacker.can_block.reset();
    attacker.must_block.clear();
  }
}

/// The survivors as they stand in the next turn, untapped and healed.
std::vector<Creature> rested(const std::vector<const Creature*>& creatures, std::span<const Survivor> survivors,
                             const Weights& weights) {
  std::vector<Creature> side;
  const Survivor* last = nullptr;
  for (const Survivor& survivor : survivors) {
    if (last != nullptr && creatures[last->index] == creatures[survivor.index] && last->counters == survivor.counters) {
      ++side.back().count;
      continue;
    }
    last = &survivor;
    Creature& creature = side.emplace_back(*creatures[survivor.index]);
    creature.value = std::max(Points(), value_of(creature) - weights.counter * last->counters);
    creature.power -= static_cast<int>(survivor.counters);
    creature.toughness -= static_cast<int>(survivor.counters);
    creature.count = 1;
    creature.damage = 0;
    creature.tapped = creature.summoning_sick = false;
  }
  return side;
}

void require_in_range(std::string_view field, int number, int least, int most) {
  if (number >= least && number <= most) return;
  throw PathError(field, fmt::format("must be from {} to {}, not {}", least, most, number));
}

/// The mover's creatures block in the second turn, so their lists refer to the defenders.
void validate_guard_lists(const AttackBoard& board) {
  const auto defenders = std::ssize(by_index(board.defenders));
  for (std::size_t entry = 0; entry < board.attackers.size(); ++entry) {
    const auto check = [&](std::string_view field, const std::vector<int>& list) {
      const auto stray = std::ranges::find_if(list, [&](int index) { return index < 0 || index >= defenders; });
      if (stray == list.end()) return;
      throw PathError(fmt::format("attackers[{}].{}", entry, field),
                      fmt::format("there is no defender {}; the {} defenders count from 0", *stray, defenders));
    };
    if (board.attackers[entry].can_block) check("can_block", *board.attackers[entry].can_block);
    check("must_block", board.attackers[entry].must_block);
  }
}

}  // namespace

std::string_view hindrance(const Creature& creature) {
  if (creature.tapped) return "is tapped";
  if (creature.summoning_sick && !has(creature, Keyword::haste)) return "is summoning sick";
  if (has(creature, Keyword::defender)) return "has defender";
  return has(creature, Keyword::cant_attack) ? "can't attack" : "";
}

std::string fault_of(const AttackBoard& board, const Attack& attack) {
  const std::vector<const Creature*> creatures = by_index(board.attackers);
  std::vector<int> times(creatures.size());
  for (const int index : attack) {
    if (index < 0 || index >= std::ssize(creatures)) {
      throw PathError("attack",
                      fmt::format("there is no attacker {}; the {} attackers count from 0", index, creatures.size()));
    }
    ++times[index];
  }
  const auto blame = [&](int index, std::string_view fault) {
    return fmt::format("{} {}", labels(board.attackers)[index], fault);
  };
  for (const int index : attack) {
    if (times[index] > 1) return blame(index, "is listed twice");
    if (const std::string_view fault = hindrance(*creatures[index]); !fault.empty()) return blame(index, fault);
  }
  if (is_alone_and_cant_be(creatures, attack)) return blame(attack.front(), "can't attack alone");
  // The largest attack is legal, so every requirement that it meets must be met (508.1d).
  for (const int index : largest_attack(board)) {
    if (times[index] == 0 && has(*creatures[index], Keyword::attacks_each_combat)) {
      return blame(index, "attacks each combat if able");
    }
  }
  return {};
}

void require_legal(const AttackBoard& board, const Attack& attack) {
  if (const std::string fault = fault_of(board, attack); !fault.empty()) throw PathError("attack", fault);
}

Board combat_of(const AttackBoard& board, const Attack& attack) {
  const std::vector<const Creature*> creatures = by_index(board.attackers);
  Board combat{{},          board.defenders, board.life,    board.poison,
               board.lands, board.exalted,   board.weights, board.life_floor};
  combat.attackers.reserve(std::min(attack.size(), board.attackers.size()));
  std::vector<int> places(creatures.size(), left_out);
  for (int place = 0; place < std::ssize(attack); ++place) {
    const Creature* creature = creatures[attack[place]];
    if (place == 0 || creature != creatures[attack[place - 1]]) combat.attackers.emplace_back(*creature).count = 0;
    ++combat.attackers.back().count;
    places[attack[place]] = place;
  }
  for (std::size_t index = 0; index < creatures.size() && attack.size() == 1; ++index) {
    if (places[index] != left_out) continue;
    combat.exalted +=
        static_cast<int>(std::ranges::count(creatures[index]->abilities, Keyword::exalted, &Ability::keyword));
  }
  drop_lists(combat.attackers);
  renumber_lists(combat.defenders, places);
  return combat;
}

AttackBoard next_turn(const AttackBoard& board, std::span<const Survivor> defenders, std::span<const Survivor> guards,
                      std::int64_t life_gained) {
  const std::vector<const Creature*> creatures = by_index(board.defenders);
  AttackBoard next{.attackers = rested(creatures, defenders, board.weights),
                   .defenders = rested(by_index(board.attackers), guards, board.weights),
                   .weights = board.weights,
                   .poison = board.attacker_poison,
                   .lands = board.attacker_lands,
                   .exalted = board.defender_exalted};
  if (board.attacker_life) {
    if (*board.attacker_life + life_gained >= no_limit) {
      throw PathError("attacker_life", fmt::format("lifelink can take it past {}, which is too much", no_limit - 1));
    }
    next.life = static_cast<int>(*board.attacker_life + life_gained);
  }
  std::vector<int> places(creatures.size(), left_out);
  for (int place = 0; place < std::ssize(defenders); ++place) places[defenders[place].index] = place;
  drop_lists(next.attackers);
  renumber_lists(next.defenders, places);
  return next;
}

Points material_lead(const std::vector<Creature>& side, const std::vector<Creature>& other_side) {
  Points lead;
  for (const Creature& creature : side) lead = lead + value_of(creature) * creature.count;
  for (const Creature& creature : other_side) lead = lead - value_of(creature) * creature.count;
  return lead;
}

bool any_has(const std::vector<Creature>& side, Keyword keyword) {
  return std::ranges::any_of(side, [keyword](const Creature& creature) { return has(creature, keyword); });
}

bool any_must_block(const std::vector<Creature>& side) {
  return std::ranges::any_of(side, [](const Creature& creature) {
    return !creature.must_block.empty() || has(creature, Keyword::blocks_each_combat);
  });
}

}  // namespace planning

AttackBoard before_attack(Board board, std::optional<int> attacker_life) {
  return {.attackers = std::move(board.attackers),
          .defenders = std::move(board.defenders),
          .weights = board.weights,
          .life = board.life,
          .poison = board.poison,
          .lands = std::move(board.lands),
          .life_floor = board.life_floor,
          .attacker_life = attacker_life,
          .exalted = board.exalted};
}

void validate(const AttackBoard& board) {
  validate(Board{board.attackers, board.defenders, board.life, board.poison, board.lands, board.exalted, board.weights,
                 board.life_floor});
  planning::validate_guard_lists(board);
  planning::require_in_range("turns", board.turns, 1, max_number);
  planning::require_in_range("attacker_life", board.attacker_life.value_or(1), 1, max_number);
  planning::require_in_range("attacker_poison", board.attacker_poison, 0, max_poison);
  planning::require_in_range("defender_exalted", board.defender_exalted, 0, max_number);
}

Attack largest_attack(const AttackBoard& board) {
  const std::vector<const Creature*> creatures = by_index(board.attackers);
  Attack attack;
  for (int index = 0; index < std::ssize(creatures); ++index) {
    if (planning::hindrance(*creatures[index]).empty()) attack.push_back(index);
  }
  return planning::is_alone_and_cant_be(creatures, attack) ? Attack() : attack;
}

Attack smallest_attack(const AttackBoard& board) {
  const std::vector<const Creature*> creatures = by_index(board.attackers);
  Attack attack;
  Attack others;
  for (const int index : largest_attack(board)) {
    (has(*creatures[index], Keyword::attacks_each_combat) ? attack : others).push_back(index);
  }
  if (planning::is_alone_and_cant_be(creatures, attack)) {
    attack.push_back(std::ranges::min(others, {}, [&](int index) { return value_of(*creatures[index]); }));
    std::ranges::sort(attack);
  }
  return attack;
}

Board declare_attack(const AttackBoard& board, const Attack& attack) {
  validate(board);
  planning::require_legal(board, attack);
  return planning::combat_of(board, attack);
}

}  // namespace maximin::combat
