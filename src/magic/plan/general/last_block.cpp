#include <algorithm>
#include <utility>

#include "general/solver.hpp"
#include "maximin/combat/block.hpp"

/// The declaration of blockers in the last combat of a search.
namespace maximin::combat::general {
namespace {

/// Leaves on the board only what `aim` counts.
void price_for(Aim aim, LoweredCombat& lowered, const engine::Setup& setup, const engine::State& state) {
  Board& board = lowered.board;
  if (aim == Aim::material) {
    lowered.offset = lowered.offset + setup.weights.life * (state.player(state.defending()).life_lost -
                                                            state.player(state.active).life_lost);
    board.weights.life = {};
  }
  if (aim != Aim::life && aim != Aim::nothing) return;
  board.weights = {.life = Points::whole(aim == Aim::life ? 1 : 0), .poison = {}, .loyalty = {}, .counter = {}};
  lowered.offset = -(board.weights.life * state.player(state.defending()).life_lost);
  lowered.values_are_exact = true;
  for (Creature& defender : board.defenders) defender.value = Points{};
  for (Creature& attacker : board.attackers) {
    attacker.value = attacker.hit_value = Points{};
    std::erase_if(attacker.abilities, [](const Ability& ability) { return ability.keyword == Keyword::lifelink; });
  }
}

}  // namespace

std::optional<LoweredCombat> Solver::lowered(const engine::Position& position, engine::SetOf<Side> passive) const {
  if (!is_last_block(position) || stakes_.aim == Aim::odds) return std::nullopt;
  const engine::State& state = *position.state;
  const engine::Reader reader(setup(), state);
  if (!is_plain(reader, prospects_of(reader, passive), Span::rest_of_combat)) return std::nullopt;
  LoweredCombat lowered = sketch_combat(reader, engine::BlockRules(reader));
  price_for(stakes_.aim, lowered, setup(), state);
  if (!lowered.values_are_exact) return std::nullopt;
  if (stakes_.allowance && state.turn == 1)
    lowered.board.life_floor = static_cast<int>(*setup().starting_life[1] - *stakes_.allowance - 1);
  return lowered;
}

Value Solver::value_from(const LoweredCombat& lowered, const engine::State& state, std::optional<Points> score) const {
  if (!score) return -win_in(state.turn);
  if (stakes_.allowance && state.player(Side::defenders).most_life_lost > *stakes_.allowance) {
    return seen_by(state.defending(), Side::defenders, -broken_floor);
  }
  return (*score + lowered.offset).thousandths();
}

std::optional<Choice> Solver::solve_lowered(const engine::Position& position, engine::SetOf<Side> passive) {
  const std::optional<LoweredCombat> combat = lowered(position, passive);
  if (!combat) return std::nullopt;
  const BlockAnswer answer = solve_block(combat->board, limits());
  account(answer.stop, answer.nodes);
  const Value value = value_from(*combat, *position.state, answer.score);
  return Choice{{.pairs = combat->pairs_of(answer.blocks)},
                answer.score && answer.holds_floor == false ? -broken_floor : value};
}

Choice Solver::best_last_block(const engine::Position& position, Choice& progress, Window window) {
  if (std::optional<Choice> exact = solve_lowered(position)) return progress = std::move(*exact);
  const Side blocking = position.chooser;
  const engine::SetOf<Side> with_plays = setup().climate.players_with_plays;
  window.beta = std::min(window.beta, win_in(position.state->turn));
  if (stakes_.aim == Aim::nothing && !setup().climate.footprint.writes.has(engine::Aspect::life) &&
      !setup().climate.kinds.meets({Effect::Kind::replacement, Effect::Kind::unread})) {
    // Nothing can make the attacker lose.
    window.beta = std::min<Value>(window.beta, 0);
  }
  // To fix one player's policy bounds the value: the other is no worse off if that player casts nothing.
  if (with_plays.has(other_side(blocking))) {
    if (const std::optional<Choice> most = solve_lowered(position, {other_side(blocking)})) {
      window.beta = std::min(window.beta, most->value);
      if (most->value <= window.alpha) return *most;
    }
  }
  if (window.beta <= window.alpha) return {{}, window.beta};
  try_last_blocks(position, window, [&](const engine::Move& move, Value value) {
    if (value > progress.value) progress = {move, value};
    return progress.value;
  });
  if (progress.value > window.alpha) last_best_block_ = progress.move;
  return progress;
}

void Solver::try_last_blocks(const engine::Position& position, Window window, const Judge& judge) {
  try_moves(position, window, judge);
}

}  // namespace maximin::combat::general
