#include <algorithm>
#include <functional>
#include <map>

#include "comparison.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/trials.hpp"

namespace maximin::combat::referee {
namespace {

/// For the attacking player: thousandths of a point, or `race_won` and the turns that were left.
using RaceValue = std::int64_t;
constexpr RaceValue race_won = RaceValue{1} << 60;

/// Plain minimax over every attack, block and damage assignment, by the referee's rules.
class RaceTwin {
 public:
  /// A table before attackers are declared.
  RaceValue best_attack(const Table& table, int turns) {
    std::vector<std::int64_t> key{turns};
    for (const Player* player : {&table.attacking, &table.defending}) {
      key.insert(key.end(), {player->life_lost, player->poison, player->paid.thousandths()});
      for (const Permanent& one : player->creatures) {
        key.insert(key.end(), {one.dead ? -1 : one.counters, one.tapped && !one.dead ? 1 : 0, one.commander_damage});
      }
    }
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    RaceValue best = INT64_MIN;
    for (const Attack& attack : legal_attacks(table)) best = std::max(best, of_attack(table, attack, turns, {}));
    return values_[key] = best;
  }

  RaceValue of_attack(Table table, const Attack& attack, int turns, std::optional<int> floor) {
    declare_attackers(table, attack);
    RaceValue best = INT64_MAX;
    for (const Block& block : blocks_to_choose(table, floor)) best = std::min(best, of_block(table, block, turns));
    return best;
  }

  RaceValue of_block(Table table, const Block& block, int turns) {
    declare_blockers(table, block);
    return from_step(table, Step::first_strike, turns);
  }

  static std::vector<Block> blocks_to_choose(const Table& table, std::optional<int> floor) {
    std::vector<Block> blocks = legal_blocks(table);
    const auto gives_way = [&](const Block& block) { return !judge(table, block, floor).holds_floor; };
    if (floor && !std::ranges::all_of(blocks, gives_way)) std::erase_if(blocks, gives_way);
    return blocks;
  }

  /// A table whose turn has ended.
  RaceValue after_turn(Table table, int turns) {
    if (turns == 1) return -score(table).thousandths();
    begin_next_turn(table);
    return -best_attack(table, turns - 1);
  }

 private:
  RaceValue from_step(const Table& table, Step step, int turns) {
    if (table.defending.loss) return race_won + turns;
    if (step == Step::end_of_turn) {
      Table ended = table;
      end_turn(ended);
      return after_turn(std::move(ended), turns);
    }
    RaceValue best = INT64_MIN;
    for (const Assignment& assignment : legal_assignments(table, step)) {
      Table dealt = table;
      deal_damage(dealt, step, assignment);
      best = std::max(best, from_step(dealt, step == Step::first_strike ? Step::regular : Step::end_of_turn, turns));
    }
    return best;
  }

  std::map<std::vector<std::int64_t>, RaceValue> values_;
};

/// The value of each legal move, for the player who asks.
struct RaceValues {
  std::map<std::pair<Attack, Block>, RaceValue> of_move;
  /// Of those that the floor leaves.
  RaceValue best = INT64_MIN;
};

RaceValues value_every_move(RaceTwin& twin, const Race& race, int turns) {
  Table table = set_up(race.board);
  RaceValues values;
  if (!race.declared) {
    for (const Attack& attack : legal_attacks(table)) {
      values.best = std::max(
          values.best, values.of_move[{attack, {}}] = twin.of_attack(table, attack, turns, race.board.life_floor));
    }
    return values;
  }
  values.best = -twin.of_attack(table, *race.declared, turns, race.board.life_floor);
  declare_attackers(table, *race.declared);
  for (const Block& block : legal_blocks(table))
    values.of_move[{*race.declared, block}] = -twin.of_block(table, block, turns);
  return values;
}

RaceValue race_value_of(const Prospect& prospect, int turns) {
  if (prospect.value.outcome == Outcome::open) return prospect.value.score.value_or(Points()).thousandths();
  return (prospect.value.outcome == Outcome::win ? 1 : -1) * (race_won + turns - prospect.ends_in.value() + 1);
}

RaceValue without_score(RaceValue value) { return std::abs(value) >= race_won ? value : 0; }

/// The line must be legal and do what it reports. An exact one must end in `value`, or be on the way there.
void compare_race_line(RaceTwin& twin, const Race& race, const RaceMove& move, RaceValue value) {
  const LineOfPlay line = play_out(race, move, {});
  const std::string name = fmt::format("the line after {} and {}", shown(move.attack), shown(move.block));
  expect(!line.combats.empty() && line.combats.front().attack == move.attack, name + " starts with another attack");
  expect(!race.declared || line.combats.front().blocks == move.block, name + " starts with another block");
  Table table = set_up(race.board);
  int turn = 0;
  for (const Combat& combat : line.combats) {
    if (turn++ > 0) begin_next_turn(table);
    expect(std::ranges::count(legal_attacks(table), combat.attack) == 1, name + " has an illegal attack");
    declare_attackers(table, combat.attack);
    expect(std::ranges::count(legal_blocks(table), combat.blocks) == 1, name + " has an illegal block");
    const std::int64_t lost_before = table.defending.life_lost;
    replay(table, combat.blocks, combat.fights);
    expect_same("life lost in " + name, combat.life_lost, table.defending.life_lost - lost_before);
    expect_same("a loss in " + name, combat.loss.has_value(), table.defending.loss.has_value());
  }
  if (race.goal == Goal::win) return;
  const int left = race.board.turns - turn + 1;
  const RaceValue for_attacking = table.defending.loss ? race_won + left : twin.after_turn(table, left);
  const bool asker_attacks = (turn % 2 == 1) != race.declared.has_value();
  // A stalled line is told for a shorter race, whose last turns come early.
  if (turn == race.board.turns || table.defending.loss) {
    expect_same("replayed value of " + name, value, asker_attacks ? for_attacking : -for_attacking);
  }
}

void compare_exact_race(const Race& race) {
  RaceTwin twin;
  const int turns = race.board.turns;
  const RaceValues values = value_every_move(twin, race, turns);
  const bool loses_at_once = race.declared && values.best == -(race_won + turns);
  for (const int count : {1, 3}) {
    const RaceRanking ranking = rank_moves(race, count, {});
    expect_same("whether no block survives", ranking.moves.empty(), loses_at_once);
    RaceValue before = values.best;
    for (const auto& [move, prospect] : ranking.moves) {
      const std::string name = fmt::format("{} and {} of the best {}", shown(move.attack), shown(move.block), count);
      expect(prospect && values.of_move.contains({move.attack, move.block}), name + " is illegal or has no value");
      const RaceValue value = race_value_of(*prospect, turns);
      expect_same("value of " + name, value, values.of_move.at({move.attack, move.block}));
      expect(&move == &ranking.moves.front().move ? value == before : value <= before, name + " is out of place");
      before = value;
    }
    for (const auto& entry : values.of_move) {
      const RaceValue value = entry.second;
      const auto is_listed = [&](const RatedMove& rated) { return race_value_of(*rated.prospect, turns) == value; };
      const bool belongs = value > before && !race.board.life_floor;
      expect(!belongs || std::ranges::any_of(ranking.moves, is_listed), "a better move is not among the best");
    }
  }
  for (const auto& [move, value] : values.of_move) {
    const RaceMove given{move.first, move.second};
    const Prospect prospect = rate_move(race, given, {}).moves.front().prospect.value();
    expect_same("value of " + shown(given.attack) + shown(given.block), race_value_of(prospect, turns), value);
    compare_race_line(twin, race, given, value);
  }
}

/// Within the turns that it reports, the advice must be right about who wins, and as good as any move.
void compare_advice(Race race) {
  race.goal = Goal::win;
  const RaceRanking ranking = rank_moves(race, 3, {});
  for (const auto& [move, prospect] : ranking.moves) {
    RaceTwin twin;
    const RaceValues values = value_every_move(twin, race, prospect.value().turns);
    const RaceValue value = race_value_of(*prospect, prospect->turns);
    expect(values.of_move.contains({move.attack, move.block}), "an advised move is illegal");
    expect_same("outcome of an advised move", value, without_score(values.of_move.at({move.attack, move.block})));
    if (&move != &ranking.moves.front().move) continue;
    expect_same("outcome of the advice", value, without_score(values.best));
    compare_race_line(twin, race, move, value);
  }
}

}  // namespace

Race random_race(search::Random& random) {
  constexpr int long_race = 12;
  Race race{random_attack_board(random)};
  const auto creatures = by_index(race.board.attackers).size() + by_index(race.board.defenders).size();
  race.board.turns = static_cast<int>(random.between(1, creatures <= 3 ? long_race : creatures <= 5 ? 5 : 3));
  // The referee's creatures go for the same target in every turn.
  for (Creature& creature : race.board.attackers) {
    if (race.board.turns > 2) creature.target = Target::player;
  }
  if (random.one_in(2)) {
    const std::vector<Attack> attacks = legal_attacks(set_up(race.board));
    race.declared = attacks[random.between(0, std::ssize(attacks) - 1)];
  }
  return race;
}

std::optional<std::string> compare(const Race& race) {
  return first_difference([&] {
    compare_exact_race(race);
    compare_advice(race);
  });
}

}  // namespace maximin::combat::referee
