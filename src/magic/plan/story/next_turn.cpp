#include <algorithm>
#include <utility>

#include "story/story.hpp"

namespace maximin::combat {
namespace {

using engine::Id;

std::vector<Counters> counters_of(const engine::Reader& reader, Id id) {
  std::vector<Counters> all;
  for (const engine::CounterPile& pile : reader.state().counters) {
    const bool is_poison = engine::is_player(id) && pile.kind == static_cast<int>(engine::Counter::poison);
    if (pile.object == id && !is_poison)
      all.push_back({reader.setup().counter_kinds()[static_cast<std::size_t>(pile.kind)].name, pile.count});
  }
  return all;
}

Piece piece_for(const engine::Reader& reader, Id id) {
  const engine::State& state = reader.state();
  const engine::Object& object = state[id];
  const engine::Prototype& prototype = *object.prototype;
  Piece piece = prototype.card ? piece_of(prototype.card) : Piece{};
  piece.body = prototype.body;
  piece.colors_known = prototype.printed.colors_known;
  piece.token = prototype.token;
  piece.face_down = prototype.face_down;
  // They hold indices of a table that is gone.
  piece.body.can_block.reset();
  piece.body.must_block.clear();
  if (object.zone != Zone::battlefield) return piece;

  piece.body.tapped = object.tapped;
  piece.body.summoning_sick =
      object.summoning_sick && object.view.is(engine::Type::creature) && object.controller == state.active;
  if (piece.body.commander_damage) piece.body.commander_damage = object.commander_damage;
  piece.counters = counters_of(reader, id);
  // It must not be taken for a card that still has the counters with which it entered.
  const auto enters_with_counters = [](const Effect& effect) {
    return effect.kind == Effect::Kind::replacement &&
           effect.replacement.kind == Replacement::Kind::enters_with_counters;
  };
  if (piece.counters.empty() && piece.card && std::ranges::any_of(piece.card->effects, enters_with_counters)) {
    piece.counters.push_back({"+1/+1", 0});
  }
  const bool boosted = std::ranges::count(state.boosts, id, &engine::Boost::object) > 0;
  if (boosted || object.extra != Bonus{} || object.base_extra != Bonus{} ||
      (piece.variable_power && !prototype.undefined_star)) {
    piece.body.power = object.view.power;
    piece.body.toughness = object.view.toughness;
    piece.power_shown = piece.toughness_shown = true;
  }
  for (const engine::Boost& boost : state.boosts) {
    if (boost.object == id && boost.change != nullptr)
      std::ranges::copy(boost.change->grant.abilities, std::back_inserter(piece.body.abilities));
  }
  for (Id other = 2; other < state.size(); ++other) {
    if (!state[other].in_play() || state[other].attached_to != id) continue;
    piece.attached.push_back(piece_for(reader, other));
    piece.attached.back().opponents = state[other].controller != object.controller;
  }
  return piece;
}

void add_piece(std::vector<Piece>& pieces, Piece piece) {
  if (!pieces.empty()) {
    piece.body.count = pieces.back().body.count;
    if (piece == pieces.back()) return static_cast<void>(++pieces.back().body.count);
    piece.body.count = 1;
  }
  pieces.push_back(std::move(piece));
}

Seat seat_for(const Seat& before, const engine::Reader& reader, Side side) {
  const engine::State& state = reader.state();
  const engine::Player& player = state.player(side);
  Seat seat{.poison = state.counters_on(engine::id_of(side), engine::Counter::poison),
            .counters = counters_of(reader, engine::id_of(side)),
            .lands = before.lands,
            .exalted = before.exalted};
  if (before.life) seat.life = static_cast<int>(std::min<std::int64_t>(reader.life(side), max_number));
  if (before.unknown_cards || player.unknown_cards > 0) seat.unknown_cards = player.unknown_cards;
  for (Id id = 2; id < state.size(); ++id) {
    const engine::Object& object = state[id];
    if (object.controller != side || object.zone > Zone::graveyard || object.phased_out) continue;
    if (object.half_of != engine::nothing || (object.zone == Zone::battlefield && object.attached_to >= 0)) continue;
    std::vector<Piece>& on_battlefield = object.view.is(engine::Type::creature) ? seat.creatures : seat.permanents;
    std::vector<Piece>& in_hand = object.supposed ? seat.may_have : seat.hand;
    // A creature that is only numbers is no card that anything could ask about.
    if (object.zone == Zone::graveyard && !object.prototype->card) continue;
    add_piece(object.zone == Zone::battlefield ? on_battlefield
              : object.zone == Zone::hand      ? in_hand
                                               : seat.graveyard,
              piece_for(reader, id));
  }
  return seat;
}

}  // namespace

std::optional<Table> next_turn_of(const Table& table, const engine::Setup& setup, const engine::State& end) {
  const engine::Reader then(setup, end);
  Table next{.attacker = seat_for(table.attacker, then, Side::attackers),
             .defender = seat_for(table.defender, then, Side::defenders),
             .moment = Moment::before_attack,
             .weights = table.weights,
             .goal = table.goal,
             .strict = table.strict};
  try {
    const engine::Match match(next, {.turns = 2, .between_turns = true});
    engine::Position position = start(match.setup(), match.opening());
    while (position.decision != engine::Decision::none) position = play(match.setup(), position, {});
    const engine::State& state = *position.state;
    if (state.players[0].lost || state.players[1].lost) return std::nullopt;
    const engine::Reader now(match.setup(), state);
    next.defender = seat_for(next.attacker, now, Side::attackers);
    next.attacker = seat_for(table.defender, now, Side::defenders);
    return next;
  } catch (const engine::ReachedUnread&) {
    return std::nullopt;
  }
}

}  // namespace maximin::combat
