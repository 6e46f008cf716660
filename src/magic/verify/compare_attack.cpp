#include <algorithm>
#include <map>

#include "comparison.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/combat_game.hpp"
#include "maximin/internal/trials.hpp"
#include "maximin/search/solver.hpp"

namespace maximin::combat::referee {
namespace {

/// Of each legal attack, and of no other.
using AttackValues = std::map<Attack, AttackValue>;

AttackValue as_attack_value(Value value) {
  if (value == CombatGame::win) return {Outcome::win};
  if (value == -CombatGame::win) return {Outcome::loss};
  return {Outcome::open, Points::from_thousandths(value)};
}

AttackValues value_every_attack(const AttackBoard& board) {
  search::Solver<CombatGame> solver({}, {.time = std::chrono::milliseconds::max()});
  const search::Solution<CombatGame::Move> solution = *solver.solve(CombatGame::start(board));
  AttackValues values;
  for (const auto& [move, evaluation] : solution.moves)
    values[std::get<Attack>(move)] = as_attack_value(evaluation.value);
  return values;
}

void compare_best_attack(const AttackBoard& board, const AttackValues& values, const Limits& limits) {
  const AttackValue best = std::ranges::max_element(values, {}, &AttackValues::value_type::second)->second;
  const AttackAnswer answer = solve_attack(board, limits);
  const std::string name = fmt::format("the best attack {} (node limit {})", shown(answer.attack), shown(limits.nodes));
  expect(values.contains(answer.attack), name + " is illegal or not ascending");
  expect(answer.proven || limits.nodes, name + " is not proven");
  expect(answer.bound >= best, "the bound of " + name + " is below the best value");
  if (answer.value) expect_same("value of " + name, *answer.value, values.at(answer.attack));
  if (!answer.proven) return;
  expect_same("best value", answer.value, best);
  expect_same("bound", answer.bound, best);
}

/// The line must be legal, do what it reports, and end in the attack's value.
void compare_line(const AttackBoard& board, const Attack& attack, const AttackValue& value) {
  const LineOfPlay line = explain_attack(board, attack);
  const std::string name = "the line after " + shown(attack);
  expect_same("value of " + name, line.value, value);
  expect(!line.combats.empty() && line.combats.front().attack == attack, name + " starts with another attack");
  Table table = set_up(board);
  int turn = 0;
  for (const Combat& combat : line.combats) {
    if (turn++ > 0) begin_next_turn(table);
    expect(std::ranges::count(legal_attacks(table), combat.attack) == 1, name + " has an illegal attack");
    declare_attackers(table, combat.attack);
    expect(std::ranges::count(legal_blocks(table), combat.blocks) == 1, name + " has an illegal block");
    const Table before = table;
    replay(table, combat.blocks, combat.fights);
    expect_same("life lost in " + name, combat.life_lost, table.defending.life_lost - before.defending.life_lost);
    expect_same("life gained in " + name, combat.life_gained, before.attacking.life_lost - table.attacking.life_lost);
    expect_same("poison in " + name, combat.poison, table.defending.poison - before.defending.poison);
    expect_same("a loss in " + name, combat.loss.has_value(), table.defending.loss.has_value());
  }
  expect(turn == board.turns || table.defending.loss, name + " ends early");
  const Value for_defending = table.defending.loss ? -CombatGame::win : score(table).thousandths();
  expect_same("replayed value of " + name, value, as_attack_value(turn == 1 ? -for_defending : for_defending));
}

void compare_attack_grades(const AttackBoard& board, const AttackValues& values) {
  const auto creatures = static_cast<int>(by_index(board.attackers).size());
  for (unsigned chosen = 0; chosen < 1U << creatures; ++chosen) {
    Attack attack;
    for (int index = 0; index < creatures; ++index) {
      if ((chosen >> index & 1U) != 0) attack.push_back(index);
    }
    const AttackGrade grade = grade_attack(board, attack);
    expect_same("legality of " + shown(attack), grade.legal, values.contains(attack));
    if (!grade.legal) continue;
    expect_same("value of " + shown(attack), grade.value, values.at(attack));
    compare_line(board, attack, values.at(attack));
  }
  const auto [fewest, most] =
      std::ranges::minmax_element(values, {}, [](const auto& entry) { return entry.first.size(); });
  expect_same("largest attack", largest_attack(board), most->first);
  const Attack smallest = smallest_attack(board);
  expect(values.contains(smallest) && smallest.size() == fewest->first.size(), "the smallest attack is not");
}

/// The life that each surviving block of `attack` lets through.
std::map<Block, std::int64_t> damage_by_block(const AttackBoard& board, const Attack& attack) {
  Table table = set_up(board);
  declare_attackers(table, attack);
  std::map<Block, std::int64_t> damage;
  for (const Block& block : legal_blocks(table)) {
    if (const Verdict verdict = judge(table, block, std::nullopt); verdict.score) damage[block] = verdict.life_lost;
  }
  return damage;
}

/// Empty if it wins.
std::optional<std::int64_t> forced_damage(const AttackBoard& board, const Attack& attack) {
  std::optional<std::int64_t> least;
  for (const auto& [block, damage] : damage_by_block(board, attack)) least = std::min(damage, least.value_or(damage));
  return least;
}

void compare_lethal(const AttackBoard& board, const AttackValues& values) {
  bool lethal = false;
  std::optional<std::int64_t> most;
  for (const auto& [attack, value] : values) {
    const std::optional<std::int64_t> damage = forced_damage(board, attack);
    lethal = lethal || !damage;
    most = std::max(most, damage);
  }
  expect_same("lethal, yes or no", find_lethal(board, {}, LethalDetail::yes_or_no).lethal, lethal);
  const LethalAnswer answer = find_lethal(board);
  expect_same("lethal", answer.lethal, lethal);
  expect_same("most damage", answer.damage, lethal ? std::nullopt : most);
  expect(values.contains(answer.attack), "the attack for lethal is illegal");
  expect_same("damage of " + shown(answer.attack), answer.damage, forced_damage(board, answer.attack));
  if (lethal) return;
  const auto damage = damage_by_block(board, answer.attack);
  expect(damage.contains(answer.blocks) && damage.at(answer.blocks) == most, shown(answer.blocks) + " does not hold");
}

}  // namespace

std::optional<std::string> compare(const AttackBoard& board) {
  const AttackValues values = value_every_attack(board);
  return first_difference([&] {
    compare_attack_grades(board, values);
    compare_best_attack(board, values, {});
    for (const std::uint64_t nodes : {1, 4, 12}) compare_best_attack(board, values, {.nodes = nodes});
    compare_lethal(board, values);
  });
}

}  // namespace maximin::combat::referee
