#include "maximin/combat/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "general/foresight.hpp"
#include "general/general.hpp"
#include "maximin/internal/lowering.hpp"
#include "maximin/path_error.hpp"
#include "race/race.hpp"
#include "story/story.hpp"

// Each question goes to the cheapest method that is exact for its table: the block solver, the solvers of plain attacks
// and races, or the search over the rules engine.
namespace maximin::combat {
namespace {

void require_moment(const Table& table, bool attack) {
  if (asks_attack(table.moment) == attack) return;
  throw InputError(attack ? "on this table the attackers are declared already" : "on this table nothing attacks yet");
}

void require_count(int count) {
  if (count < 1 || count > max_ranked_blocks)
    throw PathError("top", fmt::format("must be from 1 to {}, not {}", max_ranked_blocks, count));
}

/// The turns in which text must be understood. With the goal `win`, the search stops short of any later text.
int sure_turns(const Table& table) { return table.turns.value_or(1); }

/// The board, if the block solver alone answers.
std::optional<Board> one_block(const Table& table) {
  require_moment(table, false);
  return PlainRace::looks_ahead(table) ? std::nullopt : lower_block(table);
}

std::optional<PlainRace> plain_race(const Table& table) {
  if (!asks_attack(table.moment) && !PlainRace::looks_ahead(table)) return std::nullopt;
  // From the third turn on, nothing new can come into play.
  std::optional<AttackBoard> board = lower_race(table, table.turns.value_or(goal_of(table) == Goal::win ? 3 : 1));
  if (!board) return std::nullopt;
  return PlainRace(table, std::move(*board));
}

/// Asks the general search, and turns text that it comes to into a refusal that names all such lines.
auto by_engine(const Table& table, const auto& ask) {
  validate(table);
  try {
    return ask();
  } catch (const engine::ReachedUnread& reached) {
    std::vector<CardNote> lines{reached.line()};
    try {
      std::ranges::copy_if(unread_lines(table), std::back_inserter(lines),
                           [&](const CardNote& line) { return line.text != reached.what(); });
    } catch (const engine::ReachedUnread&) {
      lines.resize(1);
    }
    throw UnreadText(std::move(lines));
  }
}

Forecast forecast_of_one_block(std::optional<bool> survives) {
  return survives == false ? Forecast{Outcome::loss, 1, 1} : Forecast{};
}

Table for_one_combat(Table table) {
  table.turns = 1;
  table.goal = Goal::score;
  return table;
}

Story with_events(const Table& table, Story story) {
  add_events(table, story);
  return story;
}

Story tell_one_block(const Table& table, const Board& board, const Block& block, const Limits& limits) {
  Story story{.after = {.life = table.defender.life, .attacker_life = table.attacker.life},
              .explanation = explain_block(board, block, limits)};
  if (story.explanation.stop != Stop::none) return {.stop = story.explanation.stop};
  Combat combat{.blocks = block, .fights = story.explanation.fights, .loss = story.explanation.loss};
  After& after = story.after;
  for (const Fight& fight : combat.fights) {
    combat.attack.push_back(fight.attacker);
    if (fight.attacker_dies) after.dead_attackers.push_back(fight.attacker);
    std::ranges::copy(fight.dead_defenders, std::back_inserter(after.dead_defenders));
    for (const FightStep& step : fight.steps) {
      combat.life_lost += step.life_lost;
      combat.life_gained += step.attacker_life_gained;
      combat.poison += step.poison;
    }
  }
  std::ranges::sort(after.dead_defenders);
  if (after.life) *after.life -= combat.life_lost;
  if (after.attacker_life) *after.attacker_life += combat.life_gained;
  combat.life = after.life;
  combat.attacker_life = after.attacker_life;
  story.combats.push_back(std::move(combat));
  return with_events(table, std::move(story));
}

Story tell_by_engine(const Table& table, const general::Declaration& declaration, const Limits& limits) {
  return by_engine(table, [&] {
    return goal_of(table) == Goal::win ? general::Foresight(table, limits, 1, declaration).given_story()
                                       : general::tell(table, declaration, limits);
  });
}

}  // namespace

UnreadText::UnreadText(std::vector<CardNote> lines)
    : InputError(fmt::format("{} has text that is not understood: {}", lines.front().card, lines.front().text)),
      lines_(std::make_shared<const std::vector<CardNote>>(std::move(lines))) {}

std::vector<CardNote> unread_lines(const Table& table) {
  if (!asks_attack(table.moment) && sure_turns(table) == 1 && lower_block(table)) return {};
  Table strict = table;
  strict.strict = true;
  validate(strict);
  return engine::Match(strict, {sure_turns(table)}).unread_lines();
}

bool can_pay_for(const Table& table, Side side, const Piece& card) {
  Table holding = table;
  holding.attacker.may_have.clear();
  holding.defender.may_have.clear();
  holding.seat(side).may_have = {card};
  holding.strict = true;
  return by_engine(holding, [&] {
    const engine::Match match(holding, {.shortcuts = false});
    const std::vector<engine::Object>& objects = match.opening().objects;
    const auto held = std::ranges::find(objects, true, &engine::Object::supposed);
    return held != objects.end() && can_pay_for(match.setup(), match.opening(), held->origin);
  });
}

Present present(const Table& table, Side side) {
  Present now;
  const Seat& seat = table.seat(side);
  if (lower_block(table)) {
    for (const Piece& piece : seat.creatures) now.creatures.push_back(piece.body);
    return now;
  }
  Table lenient = table;
  lenient.strict = false;
  validate(lenient);
  const engine::Match match(lenient, {.shortcuts = false, .only_to_look = true});
  const engine::Reader reader(match.setup(), match.opening());
  const auto look_at = [&](const std::vector<Piece>& pieces, ObjectId::List list, std::vector<Creature>& creatures) {
    int index = 0;
    for (const Piece& piece : pieces) {
      creatures.push_back(piece.body.count == 0 ? piece.body : reader.as_creature(match.id_of({side, list, index})));
      creatures.back().count = piece.body.count;
      creatures.back().target = piece.body.target;
      creatures.back().tapped = piece.body.tapped;
      index += piece.body.count;
    }
  };
  look_at(seat.creatures, ObjectId::List::creature, now.creatures);
  look_at(seat.permanents, ObjectId::List::permanent, now.permanents);
  return now;
}

BlockPlan solve_block(const Table& table, const Limits& limits) {
  if (const std::optional<Board> board = one_block(table)) {
    BlockPlan plan{solve_block(*board, limits)};
    plan.forecast = forecast_of_one_block(plan.survives);
    return plan;
  }
  if (const std::optional<PlainRace> race = plain_race(table)) return race->solve_block(limits);
  return by_engine(table, [&] {
    return goal_of(table) == Goal::win ? general::Foresight(table, limits, 1).best_block()
                                       : general::solve_block(table, limits);
  });
}

GradedBlock grade_block(const Table& table, const Block& block, const Limits& limits) {
  if (const std::optional<Board> board = one_block(table)) {
    GradedBlock grade{grade_block(*board, block, limits)};
    grade.forecast = forecast_of_one_block(grade.survives);
    return grade;
  }
  if (const std::optional<PlainRace> race = plain_race(table)) return race->grade_block(block, limits);
  return by_engine(table, [&] {
    if (goal_of(table) == Goal::score) return general::grade_block(table, block, limits);
    return general::Foresight(table, limits, 1, general::Declaration{.block = block}).given_block();
  });
}

RankedBlocks best_blocks(const Table& table, int count, const Limits& limits) {
  if (const std::optional<Board> board = one_block(table)) {
    RankedBlocks ranking{best_blocks(*board, count, limits)};
    ranking.forecasts.resize(ranking.blocks.size());
    return ranking;
  }
  require_count(count);
  if (const std::optional<PlainRace> race = plain_race(table)) return race->best_blocks(count, limits);
  return by_engine(table, [&] {
    return goal_of(table) == Goal::win ? general::Foresight(table, limits, count).best_blocks(count)
                                       : general::best_blocks(table, count, limits);
  });
}

Tradeoff life_tradeoff(const Table& table, const Limits& limits) {
  const Table this_combat = for_one_combat(table);
  if (const std::optional<Board> board = one_block(this_combat)) return life_tradeoff(*board, limits);
  return by_engine(this_combat, [&] { return general::life_tradeoff(this_combat, limits); });
}

std::optional<bool> can_end_as(const Table& table, const Block& block, const After& real, const Limits& limits,
                               const std::vector<Event>& dealt) {
  require_moment(table, false);
  const Table this_combat = for_one_combat(table);
  return by_engine(this_combat, [&] { return general::can_end_as(this_combat, block, real, limits, dealt); });
}

Story tell_block(const Table& table, const Block& block, const Limits& limits) {
  if (const std::optional<Board> board = one_block(table)) return tell_one_block(table, *board, block, limits);
  if (const std::optional<PlainRace> race = plain_race(table))
    return with_events(table, race->tell_block(block, limits));
  return tell_by_engine(table, {.block = block}, limits);
}

AttackPlan solve_attack(const Table& table, const Limits& limits) {
  require_moment(table, true);
  if (const std::optional<PlainRace> race = plain_race(table)) return race->solve_attack(limits);
  return by_engine(table, [&] {
    return goal_of(table) == Goal::win ? general::Foresight(table, limits, 1).best_attack()
                                       : general::solve_attack(table, limits);
  });
}

GradedAttack grade_attack(const Table& table, const Attack& attack, const Limits& limits) {
  require_moment(table, true);
  if (const std::optional<PlainRace> race = plain_race(table)) return race->grade_attack(attack, limits);
  return by_engine(table, [&] {
    if (goal_of(table) == Goal::score) return general::grade_attack(table, attack, limits);
    return general::Foresight(table, limits, 1, general::Declaration{attack}).given_attack();
  });
}

std::pair<BlockPlan, GradedBlock> solve_and_grade_block(const Table& table, const Block& block, const Limits& limits) {
  if (one_block(table) || goal_of(table) == Goal::score || plain_race(table)) {
    return {solve_block(table, limits), grade_block(table, block, limits)};
  }
  return by_engine(table, [&] {
    general::Foresight foresight(table, limits, 1, general::Declaration{.block = block});
    return std::pair{foresight.best_block(), foresight.given_block()};
  });
}

std::pair<AttackPlan, GradedAttack> solve_and_grade_attack(const Table& table, const Attack& attack,
                                                           const Limits& limits) {
  require_moment(table, true);
  if (goal_of(table) == Goal::score || plain_race(table)) {
    return {solve_attack(table, limits), grade_attack(table, attack, limits)};
  }
  return by_engine(table, [&] {
    general::Foresight foresight(table, limits, 1, general::Declaration{attack});
    return std::pair{foresight.best_attack(), foresight.given_attack()};
  });
}

RankedAttacks best_attacks(const Table& table, int count, const Limits& limits) {
  require_moment(table, true);
  require_count(count);
  if (const std::optional<PlainRace> race = plain_race(table)) return race->best_attacks(count, limits);
  return by_engine(table, [&] {
    return goal_of(table) == Goal::win ? general::Foresight(table, limits, count).best_attacks(count)
                                       : general::best_attacks(table, count, limits);
  });
}

LethalPlan find_lethal(const Table& table, const Limits& limits, LethalDetail detail) {
  require_moment(table, true);
  if (const std::optional<AttackBoard> board = lower_race(table, 1)) return {find_lethal(*board, limits, detail)};
  const Table this_combat = for_one_combat(table);
  return by_engine(this_combat, [&] { return general::find_lethal(this_combat, limits, detail); });
}

Attack largest_attack(const Table& table) {
  if (const std::optional<AttackBoard> board = lower_race(table, 1)) return largest_attack(*board);
  return by_engine(table, [&] { return general::extreme_attack(table, true); });
}

Attack smallest_attack(const Table& table) {
  if (const std::optional<AttackBoard> board = lower_race(table, 1)) return smallest_attack(*board);
  return by_engine(table, [&] { return general::extreme_attack(table, false); });
}

Story tell_attack(const Table& table, const Attack& attack, const Limits& limits) {
  require_moment(table, true);
  if (const std::optional<PlainRace> race = plain_race(table))
    return with_events(table, race->tell_attack(attack, limits));
  return tell_by_engine(table, {attack}, limits);
}

}  // namespace maximin::combat
