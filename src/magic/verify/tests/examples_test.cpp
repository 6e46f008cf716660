// Worked examples of Magic's combat rules. The referee and the solver's explanation must each play them as told.
#include <gmock/gmock.h>

#include <algorithm>
#include <initializer_list>
#include <string>

#include "comparison.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

Creature creature(int power, int toughness, std::initializer_list<const char*> abilities = {}, int marked = 0) {
  Creature made{.power = power, .toughness = toughness, .damage = marked, .colors = Colors::red};
  for (const char* ability : abilities) made.abilities.push_back(parse_ability(ability));
  return made;
}

std::string fate(const Player& player) {
  std::string text;
  for (const Permanent& one : player.creatures) text += one.dead ? "x" : std::to_string(one.counters);
  return text;
}

/// How `block` ends under the best split: each side's creatures as `x` for dead or else their -1/-1 counters, then
/// what happened to the players.
std::string ending(const Board& board, const Block& block) {
  EXPECT_EQ(compare(board), std::nullopt);
  Table table = set_up(board);
  replay(table, block, explain_block(board, block).fights);
  const Player& defending = table.defending;
  EXPECT_EQ(judge_all(board).at(block).score, defending.loss ? std::nullopt : std::optional(score(table)));
  std::string text = fate(table.attacking) + " vs " + fate(defending) + ", takes " + shown(defending.life_lost);
  if (defending.poison != 0) text += ", poison " + shown(defending.poison);
  if (table.attacking.life_lost != 0) text += ", attacker gains " + shown(-table.attacking.life_lost);
  return defending.loss ? text + ", loses" : text;
}

/// The same when all `blockers` block the one attacker.
std::string fight(const Creature& attacker, const std::vector<Creature>& blockers) {
  Block block;
  for (int defender = 0; defender < std::ssize(blockers); ++defender) block.push_back({defender, 0});
  return ending({{attacker}, blockers}, block);
}

TEST(Examples, DeathtouchLetsTrampleAssignOneEach) {
  EXPECT_EQ(fight(creature(5, 5, {"trample", "deathtouch"}), {creature(4, 4), creature(3, 3)}), "x vs xx, takes 3");
}

TEST(Examples, TrampleMustAssignLethalToAProtectedBlocker) {
  const Creature blocker = creature(1, 3, {"protection from red"});
  EXPECT_EQ(fight(creature(5, 5, {"trample"}), {blocker}), "0 vs 0, takes 2");
  EXPECT_EQ(fight(creature(5, 5, {"trample", "deathtouch"}), {blocker}), "0 vs 0, takes 4");
}

TEST(Examples, TrampleGoesOverAnIndestructibleBlocker) {
  EXPECT_EQ(fight(creature(5, 5, {"trample"}), {creature(0, 3, {"indestructible"})}), "0 vs 0, takes 2");
}

TEST(Examples, DoubleStrikeAndTrampleCountWhatIsMarked) {
  const Creature attacker = creature(4, 4, {"double strike", "trample"});
  EXPECT_EQ(fight(attacker, {creature(3, 3)}), "0 vs x, takes 5");
  EXPECT_EQ(fight(attacker, {creature(0, 6)}), "0 vs x, takes 2");
  EXPECT_EQ(fight(attacker, {creature(0, 3, {"indestructible"})}), "0 vs 0, takes 5");
  EXPECT_EQ(fight(attacker, {creature(0, 3, {"protection from red"})}), "0 vs 0, takes 2");
  EXPECT_EQ(fight(creature(4, 4, {"double strike", "trample", "deathtouch"}), {creature(0, 5, {"indestructible"})}),
            "0 vs 0, takes 6");
}

TEST(Examples, FirstStrikeKillsTheBlockerThatWouldKillIt) {
  EXPECT_EQ(fight(creature(3, 3, {"first strike"}), {creature(4, 2), creature(2, 2)}), "0 vs x0, takes 0");
}

TEST(Examples, AnAttackerStaysBlockedWhenItsBlockersAreGone) {
  EXPECT_EQ(fight(creature(3, 3, {"double strike"}), {creature(1, 1)}), "0 vs x, takes 0");
  EXPECT_EQ(fight(creature(3, 3, {"double strike", "trample"}), {creature(1, 1)}), "0 vs x, takes 5");
  EXPECT_EQ(fight(creature(2, 2, {"flanking", "lifelink"}), {creature(1, 1)}), "0 vs x, takes 0");
}

TEST(Examples, LifelinkSavesOnlyInTheSameStep) {
  Board board{{creature(4, 4), creature(2, 2)}, {creature(2, 3, {"lifelink"})}, 3};
  EXPECT_EQ(ending(board, {{0, 1}}), "0x vs 0, takes 2");
  board.attackers[0] = creature(4, 4, {"first strike"});
  EXPECT_EQ(ending(board, {{0, 1}}), "00 vs 0, takes 4, loses");
}

TEST(Examples, LifelinkCountsExcessButNotPreventedDamage) {
  EXPECT_EQ(fight(creature(6, 6, {"lifelink"}), {creature(1, 1)}), "0 vs x, takes 0, attacker gains 6");
  EXPECT_EQ(fight(creature(6, 6, {"lifelink"}), {creature(1, 1, {"protection from red"})}), "0 vs 0, takes 0");
  EXPECT_EQ(fight(creature(6, 6, {"lifelink", "trample"}), {creature(2, 2, {"protection from red"})}),
            "0 vs 0, takes 4, attacker gains 4");
}

TEST(Examples, WitherFirstWeakensTheBlow) {
  EXPECT_EQ(fight(creature(3, 3, {"first strike", "wither"}), {creature(4, 4)}), "0 vs 3, takes 0");
  EXPECT_EQ(fight(creature(3, 3, {"wither"}), {creature(4, 4)}), "x vs 3, takes 0");
}

TEST(Examples, WitherLowersToughness) {
  EXPECT_EQ(fight(creature(2, 5, {"wither"}), {creature(4, 4, {}, 2)}), "0 vs x, takes 0");
  EXPECT_EQ(fight(creature(2, 5, {"wither"}), {creature(2, 2, {"indestructible"})}), "0 vs x, takes 0");
}

TEST(Examples, DeathtouchNeedsPower) {
  EXPECT_EQ(fight(creature(2, 2), {creature(0, 3, {"deathtouch"})}), "0 vs 0, takes 0");
  EXPECT_EQ(fight(creature(0, 2, {"flanking"}), {creature(1, 2, {"deathtouch"})}), "0 vs 0, takes 0");
}

TEST(Examples, PowerStaysSigned) {
  EXPECT_EQ(fight(creature(-1, 3), {}), "0 vs , takes 0");
  EXPECT_EQ(fight(creature(-1, 3, {"+2/+0 when attacking"}), {}), "0 vs , takes 1");
  const Board board{{creature(-1, 3, {"skulk"})}, {creature(0, 4)}};
  EXPECT_EQ(legal_blocks(set_up(board)), std::vector<Block>{{}});
  EXPECT_FALSE(grade_block(board, {{0, 0}}).legal);
}

TEST(Examples, MarkedDamageLowersLethalButNotPower) {
  EXPECT_EQ(fight(creature(4, 4, {"trample"}), {creature(5, 5, {}, 3)}), "x vs x, takes 2");
}

TEST(Examples, ToxicPoisonsInEachStepThatConnects) {
  const Creature attacker = creature(1, 1, {"double strike", "toxic 2"});
  EXPECT_EQ(fight(attacker, {}), "0 vs , takes 2, poison 4");
  EXPECT_EQ(fight(attacker, {creature(0, 1)}), "0 vs x, takes 0");
}

TEST(Examples, BushidoResolvesBeforeFlanking) {
  EXPECT_EQ(fight(creature(0, 2, {"flanking"}), {creature(1, 1, {"bushido 1"})}), "0 vs 0, takes 0");
}

TEST(Examples, AfflictKillsBeforeLifelink) {
  EXPECT_EQ(ending({{creature(1, 1, {"afflict 2"})}, {creature(5, 5, {"lifelink"})}, 2}, {{0, 0}}),
            "0 vs 0, takes 2, loses");
}

TEST(Examples, TrampleDoesNotAlwaysSendTheMost) {
  Creature wall = creature(0, 4, {"indestructible"});
  wall.value = Points::whole(20);
  EXPECT_EQ(fight(creature(5, 5, {"wither", "deathtouch", "trample"}), {wall}), "0 vs x, takes 1");
}

TEST(Examples, KillingLaterCanGainMore) {
  EXPECT_EQ(fight(creature(2, 5, {"double strike", "lifelink"}), {creature(1, 1), creature(1, 1)}),
            "0 vs xx, takes 0, attacker gains 4");
}

TEST(Examples, ARequirementDragsInASecondBlockerOrNone) {
  Board board{{creature(1, 1, {"menace", "must be blocked"})}, {creature(1, 1)}};
  EXPECT_EQ(legal_blocks(set_up(board)), std::vector<Block>{{}});
  board.defenders[0].count = 2;
  EXPECT_EQ(legal_blocks(set_up(board)), (std::vector<Block>{{{0, 0}, {1, 0}}}));
  EXPECT_EQ(compare(board), std::nullopt);
}

}  // namespace
}  // namespace maximin::combat::referee
