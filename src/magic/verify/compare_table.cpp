#include <algorithm>
#include <set>

#include "comparison.hpp"
#include "maximin/combat/plan.hpp"
#include "maximin/internal/block_twin.hpp"
#include "maximin/internal/engine/play.hpp"
#include "maximin/internal/engine/reader.hpp"
#include "maximin/internal/table_trials.hpp"

namespace maximin::combat::referee {
namespace {

constexpr Value beyond_all = 4 * won;
constexpr Value floor_broken = won / 2;

/// Minimax over the rules engine, with no table, no lowering and no ordering. Values are the defender's.
class PlainSearch {
 public:
  struct TooLong {};

  /// With `cuts`, it leaves a player's further moves once one is too good for the other player to allow.
  PlainSearch(const engine::Setup& setup, Side asker, std::optional<std::int64_t> allowance, bool cuts)
      : setup_(setup), asker_(asker), allowance_(allowance), cuts_(cuts), plays_left_(cuts ? 20'000 : 1'000) {}

  Value value(const engine::Position& position, Value least = -beyond_all, Value most = beyond_all) {
    if (--plays_left_ < 0 || !position.withheld.empty()) throw TooLong{};
    if (position.decision == engine::Decision::none) return at_end(*position.state);
    const bool defends = position.chooser == Side::defenders;
    Value best = defends ? -beyond_all : beyond_all;
    bool done = false;
    const auto try_move = [&](engine::Move move) {
      if (done) return;
      const Value next = value(play(setup_, position, std::move(move)), least, most);
      best = defends ? std::max(best, next) : std::min(best, next);
      (defends ? least : most) = defends ? std::max(least, best) : std::min(most, best);
      done = cuts_ && least >= most;
    };
    list_moves(setup_, position, {try_move, done}, [] { return false; });
    return best;
  }

 private:
  [[nodiscard]] Value at_end(const engine::State& state) const {
    if (state.stuck) return state.stuck == Side::defenders ? -2 * won : 2 * won;
    const bool defender_lost = state.player(Side::defenders).lost;
    const bool attacker_lost = state.player(Side::attackers).lost;
    if (defender_lost && (!attacker_lost || asker_ == Side::defenders)) return state.turn - won;
    const bool holds_floor = !allowance_ || state.player(Side::defenders).most_life_lost <= *allowance_;
    if (attacker_lost && (holds_floor || state.turn == 1)) return won - state.turn;
    if (!holds_floor) return -floor_broken;
    return (standing(setup_, state, Side::defenders) - standing(setup_, state, Side::attackers)).thousandths();
  }

  const engine::Setup& setup_;
  Side asker_;
  std::optional<std::int64_t> allowance_;
  bool cuts_;
  int plays_left_;
};

Value value_in(const Forecast& forecast, std::optional<Points> score) {
  if (forecast.outcome == Outcome::open) return score.value().thousandths();
  return forecast.outcome == Outcome::win ? won - forecast.ends_in.value() : forecast.ends_in.value() - won;
}

void compare_blocks(const combat::Table& table, Value plain) {
  const BlockPlan plan = solve_block(table);
  if (plan.stop == Stop::nodes) return;  // A player could go on for ever.
  expect(plan.proven, "the block is not proven");
  expect_same("the best block's value", value_in(plan.forecast, plan.score), plain);
  if (plan.survives == false || table.life_floor) return;
  const GradedBlock grade = grade_block(table, plan.blocks);
  expect(grade.legal, "the best block is illegal: " + grade.reason);
  if (grade.stop == Stop::nodes) return;  // With no bound to cut it short, it may come to an endless line.
  expect_same("its grade", value_in(grade.forecast, grade.score), plain);
  const RankedBlocks ranking = best_blocks(table, 2);
  // The second best may be far harder than the best, and than what the plain search had to look at.
  if (ranking.stop == Stop::none)
    expect_same("the first of the ranking", value_in(ranking.forecasts.at(0), ranking.blocks.at(0).score), plain);
  const Story story = tell_block(table, plan.blocks);
  const auto loses = [](const Event& event) { return event.kind == Event::Kind::lose; };
  expect_same("whether the story ends the game", std::ranges::any_of(story.events, loses),
              plan.forecast.outcome != Outcome::open);
}

void compare_attacks(const combat::Table& table, Value plain) {
  const AttackPlan plan = solve_attack(table);
  if (plan.stop == Stop::nodes) return;
  expect(plan.proven, "the attack is not proven");
  expect_same("the best attack's value", value_in(plan.forecast, plan.value.value().score), plain);
  const GradedAttack grade = grade_attack(table, plan.attack);
  expect(grade.legal, "the best attack is illegal: " + grade.reason);
  if (grade.stop == Stop::nodes) return;
  expect_same("its grade", value_in(grade.forecast, grade.value.value().score), plain);
  expect_same("lethal", find_lethal(table).lethal, std::optional(plain == won - 1));
}

}  // namespace

std::optional<Value> plain_value(const combat::Table& table) {
  const Side asker = asks_attack(table.moment) ? Side::attackers : Side::defenders;
  const engine::Match match(table, {table.turns.value_or(1), false, true});
  const auto search = [&](std::optional<std::int64_t> allowance, bool cuts) {
    return PlainSearch(match.setup(), asker, allowance, cuts).value(start(match.setup(), match.opening()));
  };
  for (const bool cuts : {false, true}) {
    try {
      const bool floor = table.life_floor && table.defender.life;
      Value value = floor ? search(*table.defender.life - *table.life_floor - 1, cuts) : -floor_broken;
      if (value <= -floor_broken || (floor && *table.defender.life <= *table.life_floor))
        value = search(std::nullopt, cuts);
      return asker == Side::defenders ? value : -value;
    } catch (const PlainSearch::TooLong&) {
      continue;
    } catch (const engine::ReachedUnread&) {
      break;  // The value depends on cards that no one knows.
    }
  }
  return std::nullopt;
}

std::optional<std::string> compare(const combat::Table& table) {
  return first_difference([&] {
    const std::optional<Value> plain = plain_value(table);
    if (plain) asks_attack(table.moment) ? compare_attacks(table, *plain) : compare_blocks(table, *plain);
  });
}

std::optional<std::string> compare_engine(const Board& board) {
  return first_difference([&] {
    const Verdicts verdicts = judge_all(board);
    // Without shortcuts the splits of all fights multiply, so that is left to the smaller boards.
    for (const bool shortcuts : {false, true}) {
      if (!shortcuts && verdicts.size() > 16) continue;
      const engine::Match match(table_of(board), {.shortcuts = shortcuts});
      const engine::Setup& setup = match.setup();
      engine::Position position = start(setup, match.opening());
      while (position.decision == engine::Decision::option) position = play(setup, position, {});
      if (position.decision != engine::Decision::block)
        return expect(by_index(board.attackers).empty(), "no block is asked for");
      std::set<Block> listed;
      const auto check = [&](const engine::Move& move) {
        Block block;
        for (const auto [blocker, attacker] : move.pairs)
          block.push_back({(*position.state)[blocker].number, (*position.state)[attacker].number});
        expect(verdicts.contains(block), "the engine allows " + shown(block));
        const std::optional<Points> score = verdicts.at(block).score;
        expect_same(shown(block), PlainSearch(setup, Side::defenders, {}, true).value(play(setup, position, move)),
                    score ? score->thousandths() : 1 - won);
        listed.insert(block);
      };
      try {
        list_moves(setup, position, check, [] { return false; });
      } catch (const PlainSearch::TooLong&) {
        continue;
      }
      if (!shortcuts) expect_same("the number of legal blocks", listed.size(), verdicts.size());
    }
  });
}

}  // namespace maximin::combat::referee
