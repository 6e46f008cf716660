#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "maximin/combat/board.hpp"
#include "rules_boards.hpp"

/// Seeded boards shaped like those of Commander games: wide, lopsided, and full of keywords.
namespace maximin::bench::commander {

using combat::Board;
using combat::Creature;
using combat::Keyword;
using search::Random;

inline int between(Random& random, int least, int most) { return static_cast<int>(random.between(least, most)); }

inline void grant(Creature& creature, Keyword keyword) {
  if (!has(creature, keyword)) creature.abilities.push_back({keyword});
}

inline void pump(Creature& creature, int amount) {
  creature.power += amount;
  creature.toughness += amount;
}

/// Creatures of the `rules` classes, now and then with +1/+1 counters.
inline std::vector<Creature> team(Random& random, int size) {
  std::vector<Creature> side = rules_side(random, size);
  for (Creature& creature : side) {
    if (random.one_in(8)) pump(creature, between(random, 1, 5));
  }
  return side;
}

/// The same with two or three times as many keywords that act in combat.
inline std::vector<Creature> keyword_team(Random& random, int size) {
  using enum Keyword;
  std::vector<Creature> side = team(random, size);
  for (Creature& creature : side) {
    for (const Keyword keyword : {first_strike, deathtouch, lifelink, trample, menace}) {
      if (random.one_in(keyword == lifelink ? 7 : 10)) grant(creature, keyword);
    }
  }
  return side;
}

inline Creature tokens(Random& random, int count) {
  using enum Keyword;
  const auto sorts = std::to_array<Creature>({{0, 1},
                                              {1, 1},
                                              {2, 2},
                                              {3, 3},
                                              {1, 1, {{flying}}},
                                              {1, 1, {{lifelink}}},
                                              {1, 1, {{deathtouch}}},
                                              {4, 4, {{trample}}}});
  Creature token = sorts.at(between(random, 0, static_cast<int>(sorts.size()) - 1));
  token.count = count;
  return token;
}

inline Board with_life(Random& random, std::vector<Creature> attackers, std::vector<Creature> defenders) {
  return {.attackers = std::move(attackers), .defenders = std::move(defenders), .life = between(random, 5, 40)};
}

inline Board lone_giant(Random& random) {
  return with_life(random, {{20, 20, {{Keyword::double_strike}, {Keyword::trample}}}}, team(random, 25));
}

inline Board escorted_commander(Random& random) {
  using enum Keyword;
  std::vector<Creature> attackers = team(random, between(random, 2, 6));
  const int size = between(random, 10, 24);
  Creature leader{size, size, {{trample}}};
  if (!random.one_in(3)) grant(leader, double_strike);
  for (const Keyword keyword : {infect, lifelink, deathtouch, indestructible}) {
    if (random.one_in(5)) grant(leader, keyword);
  }
  leader.commander_damage = between(random, 0, 14);
  attackers.insert(attackers.begin(), leader);
  return with_life(random, attackers, team(random, 20));
}

inline Board pumped_tramplers(Random& random) {
  Board board{team(random, 12), team(random, 24), 120};
  for (Creature& attacker : board.attackers) {
    pump(attacker, 12);
    grant(attacker, Keyword::trample);
  }
  return board;
}

inline Board large_against_tokens(Random& random) {
  std::vector<Creature> attackers = keyword_team(random, 12);
  for (Creature& attacker : attackers) pump(attacker, between(random, 0, 3));
  std::vector<Creature> defenders = team(random, 12);
  for (int sort = 0; sort < 2; ++sort) defenders.push_back(tokens(random, 100));
  return with_life(random, attackers, defenders);
}

inline Board two_lures(Random& random) {
  std::vector<Creature> attackers = team(random, between(random, 3, 10));
  grant(attackers[0], Keyword::lure);
  grant(attackers[1], Keyword::lure);
  if (random.one_in(2)) {
    pump(attackers[0], between(random, 3, 8));
    grant(attackers[0], Keyword::indestructible);
  }
  return with_life(random, attackers, team(random, 21));
}

inline Board all_must_block(Random& random) {
  std::vector<Creature> defenders = team(random, 20);
  for (Creature& defender : defenders) grant(defender, Keyword::blocks_each_combat);
  return with_life(random, team(random, between(random, 6, 8)), defenders);
}

inline Board counters(Random& random) {
  Board board{keyword_team(random, 20), keyword_team(random, 20), between(random, 10, 40)};
  for (auto* side : {&board.attackers, &board.defenders}) {
    for (Creature& creature : *side) pump(creature, between(random, 0, 4));
  }
  return board;
}

inline Board keywords_20(Random& random) { return {keyword_team(random, 20), keyword_team(random, 20), 40}; }
inline Board keywords_30(Random& random) { return {keyword_team(random, 30), keyword_team(random, 30), 40}; }

inline Board token_armies(Random& random) {
  const auto army = [&] {
    std::vector<Creature> side = team(random, 12);
    for (int sorts = between(random, 1, 3), sort = 0; sort < sorts; ++sort) side.push_back(tokens(random, 200 / sorts));
    return side;
  };
  std::vector<Creature> attackers = army();
  return with_life(random, attackers, army());
}

struct Family {
  std::string_view name;
  Board (*draw)(Random&) = nullptr;
  /// Whether the best five blocks, and the trade-off, are asked for as well.
  bool top = false;
  bool tradeoff = false;
};

inline constexpr auto families = std::to_array<Family>({
    {"lone-giant", lone_giant},
    {"commander", escorted_commander},
    {"tramplers", pumped_tramplers},
    {"against-tokens", large_against_tokens},
    {"two-lures", two_lures},
    {"all-must-block", all_must_block},
    {"counters-20", counters},
    {"keywords-30", keywords_30},
    {"commander-reports", escorted_commander, true, true},
    {"tokens-reports", token_armies, true, true},
    {"keywords-20-tradeoff", keywords_20, false, true},
    {"keywords-30-reports", keywords_30, true, true},
});

/// Each board has a seed of its own, so that one can be drawn without those before it.
inline Board draw_board(const Family& family, int index) {
  Random random(55197 + 1000 * family.name.size() + 100'000 * static_cast<std::uint64_t>(index));
  return family.draw(random);
}

}  // namespace maximin::bench::commander
