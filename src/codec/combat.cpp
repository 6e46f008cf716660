#include <fmt/core.h>

#include "board.hpp"
#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::json {
namespace {

template <class T>
void write_unless(Writer& out, std::string_view name, const T& value, const T& usual = {}) {
  if (value != usual) out.field(name, value);
}

std::vector<std::string_view> letters_of(combat::Colors colors) {
  std::vector<std::string_view> letters;
  for (std::size_t bit = 0; bit < color_letters.size(); ++bit) {
    if (share_a_color(colors, combat::Colors(1U << bit))) letters.push_back(color_letters.at(bit));
  }
  return letters;
}

void write_damage(Writer& out, std::string_view name, const std::vector<combat::Damage>& assigned) {
  out.objects(name, assigned, [&](const combat::Damage& damage) {
    out.field("defender", damage.defender).field("amount", damage.amount).field("prevented", damage.prevented);
  });
}

void write_step(Writer& out, const combat::FightStep& step) {
  out.field("step", to_string(step.step));
  write_damage(out, "to_blockers", step.to_blockers);
  write_damage(out, "to_attacker", step.to_attacker);
  out.field("to_player", step.to_player).field("to_planeswalker", step.to_planeswalker);
  out.field("life_lost", step.life_lost).field("poison", step.poison);
  out.field("attacker_life_gained", step.attacker_life_gained);
  out.field("dead_defenders", step.dead_defenders).field("attacker_dies", step.attacker_dies);
}

}  // namespace

void write_creature(Writer& out, const combat::Creature& creature) {
  std::vector<std::string> keywords;
  keywords.reserve(creature.abilities.size());
  for (const combat::Ability& ability : creature.abilities) keywords.push_back(to_string(ability));
  write_unless(out, "name", creature.name);
  out.field("power", creature.power).field("toughness", creature.toughness);
  write_unless(out, "keywords", keywords);
  write_unless(out, "count", creature.count, 1);
  write_unless(out, "damage", creature.damage);
  write_unless(out, "value", creature.value);
  write_unless(out, "tapped", creature.tapped);
  write_unless(out, "summoning_sick", creature.summoning_sick);
  write_unless(out, "colors", letters_of(creature.colors));
  write_unless(out, "types", creature.types);
  write_unless(out, "commander_damage", creature.commander_damage);
  write_unless(out, "can_block", creature.can_block);
  write_unless(out, "must_block", creature.must_block);
  write_unless(out, "min_blockers", creature.min_blockers, 1);
  write_unless(out, "max_blockers", creature.max_blockers);
  write_unless(out, "block_bonus", std::vector{creature.block_bonus.power, creature.block_bonus.toughness}, {0, 0});
  write_unless(out, "hit_value", creature.hit_value);
  write_unless(out, "target", target_names.at(static_cast<std::size_t>(creature.target)), target_names.front());
}

void write_board(Writer& out, const combat::ParsedBoard& parsed, const combat::AttackBoard& attack) {
  const combat::Board& board = parsed.board;
  const combat::Weights usual;
  const auto write_one = [&](const combat::Creature& creature) { write_creature(out, creature); };
  out.key("board").begin_object().field("text", to_string(board, parsed.attacker_life));
  out.objects("attackers", board.attackers, write_one).objects("defenders", board.defenders, write_one);
  write_unless(out, "life", board.life);
  write_unless(out, "attacker_life", parsed.attacker_life);
  write_unless(out, "poison", board.poison);
  write_unless(out, "lands", board.lands);
  write_unless(out, "exalted", board.exalted);
  write_unless(out, "life_weight", board.weights.life, usual.life);
  write_unless(out, "poison_weight", board.weights.poison, usual.poison);
  write_unless(out, "loyalty_weight", board.weights.loyalty, usual.loyalty);
  write_unless(out, "life_floor", board.life_floor);
  write_unless(out, "turns", attack.turns, 1);
  write_unless(out, "attacker_poison", attack.attacker_poison);
  write_unless(out, "attacker_lands", attack.attacker_lands);
  write_unless(out, "defender_exalted", attack.defender_exalted);
  out.end_object();
}

void write_notes(Writer& out, const std::vector<combat::CardNote>& notes) {
  if (notes.empty()) return;
  out.objects("unmodelled", notes, [&](const combat::CardNote& note) {
    out.field("card", note.card).field("text", note.text).field("hint", note.hint);
  });
}

void refuse_notes(const std::vector<combat::CardNote>& notes) {
  if (notes.empty()) return;
  const combat::CardNote& note = notes.front();
  throw InputError(fmt::format("strict: {} has text that is not modelled: \"{}\"{}{}", quoted_excerpt(note.card),
                               note.text, note.hint.empty() ? "" : "; ", note.hint));
}

void write_blocks(Writer& out, const combat::Block& block) {
  out.key("blocks").begin_array();
  for (const auto [defender, attacker] : block) out.begin_array().value(defender).value(attacker).end_array();
  out.end_array();
}

void write_fights(Writer& out, const std::vector<combat::Fight>& fights) {
  out.objects("fights", fights, [&](const combat::Fight& fight) {
    out.field("attacker", fight.attacker).field("blockers", fight.blockers);
    out.field("dead_defenders", fight.dead_defenders).field("attacker_dies", fight.attacker_dies);
    out.field("life_lost", fight.life_lost);
    out.objects("steps", fight.steps, [&](const combat::FightStep& step) { write_step(out, step); });
  });
}

}  // namespace maximin::json
