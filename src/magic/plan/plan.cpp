#include "maximin/combat/plan.hpp"

#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/lowering.hpp"
#include "race/race.hpp"

namespace maximin::combat {
namespace {

template <class T>
T lowered(std::optional<T> board) {
  if (!board) throw InputError("this table has more than creatures and keywords");
  return std::move(*board);
}

AttackBoard race_of(const Table& table) { return lowered(lower_race(table, table.turns.value_or(1))); }

PlainRace plain_race(const Table& table) { return {table, race_of(table)}; }

std::vector<Creature> bodies_of(const std::vector<Piece>& pieces) {
  std::vector<Creature> side;
  side.reserve(pieces.size());
  for (const Piece& piece : pieces) side.push_back(piece.body);
  return side;
}

}  // namespace

UnreadText::UnreadText(std::vector<CardNote> lines)
    : InputError("a card has text that is not understood"),
      lines_(std::make_shared<const std::vector<CardNote>>(std::move(lines))) {}

void validate(const Table& table) {
  asks_attack(table.moment) || PlainRace::looks_ahead(table) ? validate(race_of(table))
                                                             : validate(lowered(lower_block(table)));
}

std::vector<CardNote> unread_lines(const Table& table) {
  std::vector<CardNote> notes;
  for (const Seat* seat : {&table.attacker, &table.defender}) {
    for (const Piece& piece : seat->creatures) {
      const bool may_attack = asks_attack(table.moment) || seat == &table.attacker;
      if (piece.card) add_notes(*piece.card, notes, asks_attack(table.moment), may_attack);
    }
  }
  return notes;
}

Present present(const Table& table, Side side) {
  return {bodies_of(table.seat(side).creatures), bodies_of(table.seat(side).permanents)};
}

BlockPlan solve_block(const Table& table, const Limits& limits) {
  if (PlainRace::looks_ahead(table)) return plain_race(table).solve_block(limits);
  return {solve_block(lowered(lower_block(table)), limits)};
}

GradedBlock grade_block(const Table& table, const Block& block, const Limits& limits) {
  if (PlainRace::looks_ahead(table)) return plain_race(table).grade_block(block, limits);
  return {grade_block(lowered(lower_block(table)), block, limits)};
}

RankedBlocks best_blocks(const Table& table, int count, const Limits& limits) {
  if (PlainRace::looks_ahead(table)) return plain_race(table).best_blocks(count, limits);
  RankedBlocks ranking{best_blocks(lowered(lower_block(table)), count, limits)};
  ranking.forecasts.resize(ranking.blocks.size());
  return ranking;
}

Tradeoff life_tradeoff(const Table& table, const Limits& limits) {
  return life_tradeoff(lowered(lower_block(table)), limits);
}

AttackPlan solve_attack(const Table& table, const Limits& limits) { return plain_race(table).solve_attack(limits); }

GradedAttack grade_attack(const Table& table, const Attack& attack, const Limits& limits) {
  return plain_race(table).grade_attack(attack, limits);
}

RankedAttacks best_attacks(const Table& table, int count, const Limits& limits) {
  return plain_race(table).best_attacks(count, limits);
}

LethalPlan find_lethal(const Table& table, const Limits& limits, LethalDetail detail) {
  return {find_lethal(race_of(table), limits, detail)};
}

Attack largest_attack(const Table& table) { return largest_attack(race_of(table)); }

Attack smallest_attack(const Table& table) { return smallest_attack(race_of(table)); }

Story tell_block(const Table& table, const Block& block, const Limits& limits) {
  if (PlainRace::looks_ahead(table)) return plain_race(table).tell_block(block, limits);
  Story story{.explanation = explain_block(lowered(lower_block(table)), block, limits)};
  story.stop = story.explanation.stop;
  story.after = {.life = table.defender.life, .attacker_life = table.attacker.life};
  for (const Fight& fight : story.explanation.fights) {
    if (fight.attacker_dies) story.after.dead_attackers.push_back(fight.attacker);
    for (const int defender : fight.dead_defenders) story.after.dead_defenders.push_back(defender);
    for (const FightStep& step : fight.steps) {
      if (story.after.life) *story.after.life -= step.life_lost;
      if (story.after.attacker_life) *story.after.attacker_life += step.attacker_life_gained;
    }
  }
  std::ranges::sort(story.after.dead_defenders);
  return story;
}

Story tell_attack(const Table& table, const Attack& attack, const Limits& limits) {
  return plain_race(table).tell_attack(attack, limits);
}

}  // namespace maximin::combat
