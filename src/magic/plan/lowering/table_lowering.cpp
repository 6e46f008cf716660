#include <algorithm>

#include "lowering/state_lowering.hpp"
#include "maximin/combat/plan.hpp"
#include "maximin/internal/engine/play.hpp"
#include "maximin/internal/lowering.hpp"

namespace maximin::combat {
namespace {

/// A keyword that stands for effects may do something even here, as `phasing` does.
bool is_bare(const Piece& piece, bool one_block) {
  const Creature& body = piece.body;
  const auto is_played = [&](const Ability& ability) {
    if (ability.keyword == Keyword::persist || ability.keyword == Keyword::undying) return body.value && !piece.card;
    return ability.keyword != Keyword::by_rules_text && (ability.keyword != Keyword::without_effect || one_block);
  };
  // Every field is named, so that a new one cannot be overlooked.
  const auto& [also_body, card, power_shown, toughness_shown, variable_power, variable_toughness, colors_known, token,
               face_down, animated, counters, attached, opponents, attacks, band, fading] = piece;
  return (!card || (card->is_creature && card->effects.empty())) && (power_shown || !variable_power) &&
         (toughness_shown || !variable_toughness) && colors_known && counters.empty() && attached.empty() && !attacks &&
         !band && (!card || !face_down) && fading == Fading{} && std::ranges::all_of(body.abilities, is_played);
}

std::optional<std::vector<Creature>> bodies(const Seat& seat, bool one_block) {
  const auto bare = [one_block](const Piece& piece) { return is_bare(piece, one_block); };
  if (!seat.permanents.empty() || !seat.hand.empty() || !seat.may_have.empty() || !seat.counters.empty() ||
      !std::ranges::all_of(seat.creatures, bare)) {
    return std::nullopt;
  }
  std::vector<Creature> side;
  side.reserve(seat.creatures.size());
  for (const Piece& piece : seat.creatures) side.push_back(piece.body);
  return side;
}

std::optional<Board> bare_board(const Table& table, bool one_block) {
  auto attackers = bodies(table.attacker, one_block);
  auto defenders = attackers ? bodies(table.defender, one_block) : std::nullopt;
  if (!defenders) return std::nullopt;
  return Board{std::move(*attackers), std::move(*defenders),  table.defender.life, table.defender.poison,
               table.defender.lands,  table.attacker.exalted, table.weights,       table.life_floor};
}

bool has_attack_triggers(const std::vector<Creature>& side) {
  return std::ranges::any_of(side, [](const Creature& creature) {
    return has(creature, Keyword::exalted) || has(creature, Keyword::battle_cry) ||
           has(creature, Keyword::bonus_when_attacking);
  });
}

/// Whether the board's creatures are the table's entries in the order that `PlainRace` expects, and keep their values.
bool keeps_indices(const Table& table, const engine::State& state, const LoweredRace& race) {
  const auto count_creatures = [](const Seat& seat) {
    std::size_t count = by_index(seat.creatures).size();
    for (const Piece* piece : by_index(seat.permanents)) count += !piece->card || piece->card->is_creature ? 1 : 0;
    return count;
  };
  const auto is_odd = [&](const engine::Object& object) {
    const bool printed_creature = object.prototype->printed.is(engine::Type::creature);
    const bool aura_has_a_price =
        goal_of(table) == Goal::score && object.attached_to >= 0 && object.view.is(engine::Type::aura);
    return object.zone == Zone::battlefield && (object.view.is(engine::Type::creature) != printed_creature ||
                                                aura_has_a_price || (object.number >= 0 && !printed_creature));
  };
  return race.attackers.size() == count_creatures(table.attacker) &&
         race.defenders.size() == count_creatures(table.defender) && std::ranges::none_of(state.objects, is_odd);
}

std::optional<AttackBoard> lower_by_engine(const Table& table, int turns) {
  validate(table);
  const engine::Match match(table, {.turns = turns});
  const engine::State& state = match.opening();
  const engine::Reader reader(match.setup(), state);
  const auto walks_oddly = [&](const engine::Object& object) { return object.view.has(Keyword::landwalk); };
  if (!is_plain(reader, prospects_of(reader), Span::whole_race)) return std::nullopt;
  LoweredRace race = sketch_race(reader, Side::attackers);
  if (!keeps_indices(table, state, race)) return std::nullopt;
  const auto has_other_lands = [](const engine::Object& object) {
    return object.in_play() && object.view.is(engine::Type::land) &&
           (!object.view.is(engine::Type::basic) || object.view.is(engine::Type::snow));
  };
  if (std::ranges::any_of(state.objects, walks_oddly) && std::ranges::any_of(state.objects, has_other_lands))
    return std::nullopt;

  const auto restore = [&](std::vector<Creature>& side, const std::vector<engine::Id>& ids, bool attackers) {
    for (std::size_t at = 0; at < side.size(); ++at) {
      const engine::Object& object = state[ids[at]];
      Creature& creature = side[at];
      creature.can_block = object.prototype->body.can_block;
      creature.must_block = object.prototype->body.must_block;
      if (object.attacks == engine::unlisted_planeswalker) creature.target = Target::planeswalker;
      // So it is out of the first combat, and of no other.
      if (object.stays_home && !attackers) creature.tapped = true;
      if (object.stays_home && attackers) {
        creature.summoning_sick = true;
        std::erase_if(creature.abilities, [](const Ability& ability) { return ability.keyword == Keyword::haste; });
      }
    }
  };
  restore(race.board.attackers, race.attackers, true);
  restore(race.board.defenders, race.defenders, false);
  race.board.life_floor = table.life_floor;
  race.board.exalted = table.attacker.exalted;
  race.board.defender_exalted = table.defender.exalted;
  // Exalted on what is no creature.
  for (engine::Id id = 2; id < state.size(); ++id) {
    if (!state[id].in_play() || state[id].view.is(engine::Type::creature)) continue;
    (state[id].controller == Side::attackers ? race.board.exalted : race.board.defender_exalted) +=
        reader.instances(id, Keyword::exalted);
  }
  return std::move(race.board);
}

}  // namespace

std::optional<Board> lower_block(const Table& table) {
  std::optional<Board> board = bare_board(table, true);
  if (board && table.moment == Moment::after_attack_triggers &&
      (board->exalted > 0 || has_attack_triggers(board->attackers))) {
    return std::nullopt;
  }
  return board;
}

std::optional<AttackBoard> lower_race(const Table& table, int turns) {
  std::optional<AttackBoard> race;
  if (std::optional<Board> board = bare_board(table, false)) {
    race = before_attack(std::move(*board), table.attacker.life);
    race->defender_exalted = table.defender.exalted;
    race->attacker_poison = table.attacker.poison;
    race->attacker_lands = table.attacker.lands;
  } else {
    race = lower_by_engine(table, turns);
  }
  if (!race ||
      (table.moment == Moment::after_attack_triggers && (race->exalted > 0 || has_attack_triggers(race->attackers)))) {
    return std::nullopt;
  }
  race->turns = turns;
  return race;
}

}  // namespace maximin::combat
