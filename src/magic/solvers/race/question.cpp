#include "race/question.hpp"

#include <algorithm>

namespace maximin::combat::race {

Question::Question(const Race& race, const EvaluationWeights& weights, const Limits& limits)
    : limits_(limits), rules_(race, weights), search_(rules_, race.goal == Goal::score ? Aim::score : Aim::outcome) {
  range_.reset(rules_.units, start());
}

bool Question::run(std::optional<std::uint64_t> nodes, const std::function<void()>& part) {
  if (stop_ != Stop::none) return false;
  Limits left = limits_.left();
  const bool is_rationed = nodes && (!left.nodes || *nodes < *left.nodes);
  if (is_rationed) left.nodes = nodes;
  planning::Opponent opponent(left);
  rules_.spend_from(opponent);
  const bool finished = planning::within_budget([&] {
    planning::require(opponent.budget().spend_node());
    part();
  });
  search_.observe(0);
  limits_.spend(opponent.budget().nodes());
  if (!finished && (!is_rationed || opponent.budget().stop() != Stop::nodes)) stop_ = opponent.budget().stop();
  return finished;
}

Counts Question::counts_of(const Attack& attack) const {
  const std::vector<Squad>& squads = start().mover.squads;
  Counts counts(squads.size());
  for (const int index : attack) {
    ++counts[std::ranges::lower_bound(squads, rules_.units.at_start(0)[index], {}, &Squad::unit) - squads.begin()];
  }
  return counts;
}

std::vector<int> Question::in_fight_order(Attack attack) const {
  std::ranges::sort(attack, {}, [&](int index) { return std::pair(rules_.units.at_start(0)[index], index); });
  return attack;
}

std::optional<Move> Question::first_move() {
  if (!asks_block()) return Move{range_.smallest(rules_.units, start())};
  declared_.reset(rules_.units, rules_.fights, start(), counts_of(*race().declared));
  if (!declared_.is_constrained() && start().life_floor == 0) {
    const Defence& quick = search_.quick_block().find(declared_, search_.prices(start()), declared_.unblocked());
    if (is_acceptable(rules_.units, rules_.fights, declared_, quick, {})) return Move{declared_.counts(), quick};
  }
  std::optional<SolverBlock> found = ask_block_solver(rules_, declared_, any_gain);
  if (!found) return std::nullopt;
  demands_ = found->demands;
  return Move{declared_.counts(), std::move(found->block)};
}

Value Question::value(const Move& move, int turns, Window window) {
  if (!asks_block()) return search_.choose_block(start(), move.attack, turns, window);
  if (harm_of(rules_.fights, move.block).excess(start().waiter) > 0) return -win_with(turns);
  return -search_.choose_splits(declared_, move.block, turns, window.turned());
}

std::pair<Value, Move> Question::best(int turns, Window window) {
  if (!asks_block()) {
    const Value found = search_.choose_attack(start(), turns, window);
    return {found, {search_.best_attack(turns)}};
  }
  const Value found = -search_.choose_block(start(), declared_.counts(), turns, window.turned());
  return {found, {declared_.counts(), search_.best_block(turns)}};
}

void Question::for_each_move(BlockCursor::Omit omit, const std::function<bool(const Move&)>& visit) {
  if (asks_block()) {
    BlockCursor cursor;
    cursor.reset(rules_.units, rules_.fights, rules_.budget(), declared_, demands_, omit);
    while (cursor.next() && visit({declared_.counts(), cursor.block()})) {
    }
    return;
  }
  Move move{range_.least};
  do {
    if (AttackRange::allows(rules_.units, start(), move.attack) && !visit(move)) return;
  } while (range_.advance(move.attack));
}

Move Question::read(const RaceMove& move) {
  if (!asks_block()) return {counts_of(move.attack)};
  declared_.reset(rules_.units, rules_.fights, start(), counts_of(*race().declared));
  Move read{declared_.counts(), declared_.unblocked()};
  std::vector<int> places(rules_.units.at_start(0).size());
  for (int place = 0; const int index : in_fight_order(*race().declared)) places[index] = place++;
  for (const auto [defender, attacker] : move.block) {
    Engagement*& fight = read.block[places[attacker]];
    fight = rules_.fights.with(fight, rules_.units.at_start(1)[defender]);
  }
  return read;
}

RaceMove Question::write(const Move& move) const {
  const Units& units = rules_.units;
  // By unit, its creatures, descending so that the first is taken first.
  std::vector<std::vector<int>> waiting(units.size());
  const std::vector<int>& side = units.at_start(asks_block() ? 1 : 0);
  for (auto index = static_cast<int>(side.size()); index-- > 0;) waiting[side[index]].push_back(index);
  const auto take = [&](int unit) {
    const int index = waiting[unit].back();
    waiting[unit].pop_back();
    return index;
  };
  RaceMove written{race().declared.value_or(Attack())};
  if (asks_block()) {
    const std::vector<int> attackers = in_fight_order(written.attack);
    for (std::size_t place = 0; place < move.block.size(); ++place) {
      for (const auto [unit, count] : move.block[place]->blockers) {
        for (int copy = 0; copy < count; ++copy) written.block.push_back({take(unit), attackers[place]});
      }
    }
  } else {
    for (std::size_t slot = 0; slot < move.attack.size(); ++slot) {
      for (int copy = 0; copy < move.attack[slot]; ++copy)
        written.attack.push_back(take(start().mover.squads[slot].unit));
    }
  }
  std::ranges::sort(written.attack);
  std::ranges::sort(written.block);
  return written;
}

Prospect Question::prospect_of(Value value, int turns) {
  if (!is_decisive(value)) return {.turns = turns};
  const auto turns_left = static_cast<int>(std::abs(value) - decisive);
  return {{value > 0 ? Outcome::win : Outcome::loss}, turns, turns - turns_left + 1};
}

}  // namespace maximin::combat::race
