#include <algorithm>
#include <set>
#include <utility>

#include "general/gang_table.hpp"
#include "general/solver.hpp"
#include "maximin/combat/block.hpp"

/// The declaration of blockers in the last combat of a search.
namespace maximin::combat::general {
namespace {

/// Leaves on the board only what `aim` counts. Effects may give the defending player `more_life`.
void price_for(Aim aim, LoweredCombat& lowered, const engine::Reader& reader, std::int64_t more_life = 0) {
  const engine::State& state = reader.state();
  const std::int64_t life_lost = state.player(state.defending()).life_lost;
  Board& board = lowered.board;
  if (aim == Aim::material) {
    lowered.offset = lowered.offset + board.weights.life * (life_lost - state.player(state.active).life_lost);
    board.weights.life = {};
  }
  if (aim != Aim::life && aim != Aim::nothing) return;
  board.weights = {.life = Points::whole(aim == Aim::life ? 1 : 0), .poison = {}, .loyalty = {}, .counter = {}};
  lowered.offset = board.weights.life * (more_life - life_lost);
  lowered.values_are_exact = true;
  for (Creature& defender : board.defenders) defender.value = Points{};
  for (Creature& attacker : board.attackers) {
    attacker.value = *attacker.value >= decisive && aim == Aim::life ? decisive : Points{};
    attacker.hit_value = Points{};
    std::erase_if(attacker.abilities, [](const Ability& ability) { return ability.keyword == Keyword::lifelink; });
  }
}

}  // namespace

std::optional<LoweredCombat> Solver::lowered(const engine::Position& position) const {
  if (!is_last_block(position) || stakes_.aim == Aim::odds) return std::nullopt;
  const engine::State& state = *position.state;
  const engine::Reader reader(setup(), state);
  if (!is_plain(reader, prospects_of(reader), Span::rest_of_combat)) return std::nullopt;
  LoweredCombat lowered = sketch_combat(reader, engine::BlockRules(reader));
  for (Creature& attacker : lowered.board.attackers)
    lowered.values_are_exact &= stakes_.aim != Aim::life || *attacker.value < decisive;
  if (!lowered.values_are_exact && stakes_.aim != Aim::nothing) return std::nullopt;
  price_for(stakes_.aim, lowered, reader);
  if (stakes_.allowance && state.turn == 1)
    lowered.board.life_floor = static_cast<int>(*setup().starting_life[1] - *stakes_.allowance - 1);
  return lowered;
}

Value Solver::value_from(const LoweredCombat& lowered, const engine::State& state, std::optional<Points> score) const {
  const bool is_broken = stakes_.allowance && state.player(Side::defenders).most_life_lost > *stakes_.allowance;
  if (is_broken && (score || state.defending() == Side::attackers))
    return seen_by(state.defending(), Side::defenders, -broken_floor);
  return score ? (*score + lowered.offset).thousandths() : -win_in(state.turn);
}

/// To fix one player's policy bounds the value, so the attacker is taken to cast and activate nothing.
std::optional<RelaxedCombat> Solver::relaxed(const engine::Position& position, const engine::BlockRules& rules) const {
  if (!is_last_block(position) || stakes_.aim == Aim::odds || stakes_.aim == Aim::material) return std::nullopt;
  const engine::State& state = *position.state;
  const engine::Reader reader(setup(), state);
  std::optional<RelaxedCombat> relaxation = relax(reader, rules, prospects_of(reader, {state.active}));
  if (!relaxation) return std::nullopt;
  for (LoweredCombat& board : relaxation->boards) price_for(stakes_.aim, board, reader, relaxation->life_gained);
  relaxation->is_exact &=
      !setup().climate.players_with_plays.has(state.active) && !stakes_.allowance && stakes_.aim != Aim::life;
  return relaxation;
}

std::optional<Solver::Fought> Solver::fought_by_block_solver(const engine::Position& position,
                                                             const engine::Move& move) {
  if (!is_last_block(position)) return std::nullopt;
  const engine::State& state = *position.state;
  if (std::optional<LoweredCombat> exact = stakes_.allowance ? std::nullopt : lowered(position))
    return best_of({std::move(*exact)}, state, move);
  const std::optional<RelaxedCombat> relaxation = relaxed(position, engine::BlockRules({setup(), state}));
  if (!relaxation || !relaxation->is_exact) return std::nullopt;

  // The attacker kills a defending lord wherever that can be done, which the score then shows.
  const std::vector<DefendingLord>& lords = relaxation->defending_lords;
  std::vector<LoweredCombat> hunted = relaxation->boards;
  for (LoweredCombat& combat : hunted) {
    for (const DefendingLord& lord : lords) {
      Points& value = *combat.board.defenders[static_cast<std::size_t>(lord.index)].value;
      if (value >= decisive) continue;
      value = value + decisive;
      combat.offset = combat.offset - decisive;
    }
  }
  Fought spared = best_of(hunted, state, move);
  const auto dies = [&](const DefendingLord& lord) { return spared.playbook.kills(lord.index); };
  if (std::ranges::none_of(lords, dies)) return spared;
  if (lords.size() > 1 || !lords.front().gives_no_more) return std::nullopt;

  // The attacker kills it, or does as on a board on which the bonus stays.
  const Block block = hunted.front().block_of(move.pairs);
  const int attacker = std::ranges::find(block, lords.front().index, &Pairing::defender)->attacker;
  std::vector<LoweredCombat> without;
  for (const LoweredCombat& combat : relaxation->boards) {
    std::optional<LoweredCombat> killed = with_lord_killed(combat, lords.front(), attacker);
    if (!killed) return std::nullopt;
    without.push_back(std::move(*killed));
  }
  Fought killing = best_of(without, state, move);
  Fought sparing = best_of(relaxation->boards, state, move);
  return std::move(killing.value <= sparing.value ? killing : sparing);
}

/// On the one of `boards` that is best for the player who blocks.
Solver::Fought Solver::best_of(const std::vector<LoweredCombat>& boards, const engine::State& state,
                               const engine::Move& move) {
  std::optional<Fought> best;
  for (const LoweredCombat& combat : boards) {
    Explanation explanation = explain_block(combat.board, combat.block_of(move.pairs), limits());
    account(explanation.stop);
    const Value value = value_from(combat, state, explanation.score);
    if (!best || value > best->value)
      best = {value, {combat.attackers, combat.defenders, Combat{.fights = std::move(explanation.fights)}}};
  }
  return std::move(*best);
}

Choice Solver::best_last_block(const engine::Position& position, Choice& progress, Window window) {
  if (const std::optional<LoweredCombat> combat = lowered(position)) {
    const BlockAnswer answer = solve_block(combat->board, limits());
    const Value value = value_from(*combat, *position.state, answer.score);
    const Choice choice{{.pairs = combat->pairs_of(answer.blocks)},
                        answer.score && answer.holds_floor == false ? -broken_floor : value};
    if (answer.score) progress = choice;
    account(answer.stop, answer.nodes);
    return progress = choice;
  }
  window.beta = std::min(window.beta, win_in(position.state->turn));
  if (window.alpha >= window.beta) return {{}, window.beta};
  // Not blocking is quick to value where no one can act. It narrows the search of a first guess whose deaths set off
  // much.
  const engine::State& state = *position.state;
  if (setup().opening->phase >= Phase::declare_attackers && state.turn == 1 &&
      setup().climate.players_with_plays.empty() &&
      engine::BlockRules({setup(), state}).fault_of({}, stopped()).empty()) {
    if (const Value value = value_of(position, {}, window); value > progress.value) progress = {{}, value};
    if (progress.value >= window.beta) return progress;
  }
  const Window narrowed{std::max(window.alpha, progress.value), window.beta};
  const Value most = try_last_blocks(position, narrowed, [&](const engine::Move& move, Value value) {
    if (value > progress.value) progress = {move, value};
    return progress.value;
  });
  if (progress.value > window.alpha) {
    last_best_block_ = progress.move;
    return progress;
  }
  return {progress.move, std::max(progress.value, most)};
}

/// Returns a bound on the blocks that were not tried, unless one was good enough to end the search.
Value Solver::try_last_blocks(const engine::Position& position, Window window, const Judge& judge) {
  const engine::State& state = *position.state;
  const engine::BlockRules rules({setup(), state});
  const std::optional<RelaxedCombat> relaxation = relaxed(position, rules);
  // A floor that is broken already leaves no score to bound.
  if (!relaxation || (stakes_.allowance && state.turn > 1)) {
    try_moves(position, window, judge);
    return -infinite;
  }
  std::set<std::vector<engine::Pair>> tried;
  const auto try_block = [&](engine::Move move, bool remember) {
    if (window.alpha >= window.beta || tried.contains(move.pairs)) return;
    const std::optional<Fought> fought =
        remember && relaxation->is_exact ? fought_by_block_solver(position, move) : std::nullopt;
    window.alpha = std::max(window.alpha, judge(move, fought ? fought->value : value_of(position, move, window)));
    if (remember || relaxation->boards.size() > 1) tried.insert(std::move(move.pairs));
  };

  // The best block of each board is often worth its bound, and then nothing else need be tried.
  const auto bound_by = [&](const LoweredCombat& combat) {
    const BlockAnswer answer = solve_block(combat.board, limits());
    account(answer.stop, answer.nodes);
    const Value bound = answer.score ? (*answer.score + combat.offset).thousandths() : -win_in(state.turn);
    if (bound > window.alpha) try_block({.pairs = combat.pairs_of(answer.blocks)}, true);
    return bound;
  };
  std::vector<Value> bounds;
  for (const LoweredCombat& combat : relaxation->boards) {
    bounds.push_back(bound_by(combat));
    if (window.alpha >= window.beta) return window.alpha;
  }
  for (std::size_t at = 0; at < bounds.size() && relaxation->is_exact && relaxation->defending_lords.size() == 1;
       ++at) {
    if (bounds[at] <= window.alpha) continue;
    Value closer = -infinite;
    for (const LoweredCombat& combat :
         by_fate_of_lord(relaxation->boards[at], relaxation->defending_lords.front(), rules))
      closer = std::max(closer, bound_by(combat));
    bounds[at] = std::min(bounds[at], closer);
  }
  const Value most = std::ranges::max(bounds);
  if (most <= window.alpha || window.alpha >= window.beta) return std::min(most, window.alpha);
  window.beta = std::min(window.beta, most);

  if (rules.gangs_stand_alone() && rules.blockers().size() <= GangTable::most_blockers) {
    for (std::size_t at = 0; at < bounds.size() && window.alpha < window.beta; ++at) {
      if (bounds[at] <= window.alpha) continue;
      const LoweredCombat& combat = relaxation->boards[at];
      GangTable(combat, rules, budget_).list(window.alpha, [&](const Block& block) {
        try_block({.pairs = combat.pairs_of(block)}, false);
        return window.alpha < window.beta ? window.alpha : infinite;
      });
    }
    return window.alpha;
  }
  bool done = false;
  const auto try_next = [&](engine::Move move) {
    try_block(std::move(move), false);
    done = window.alpha >= window.beta;
  };
  rules.list({try_next, done}, stopped());
  account(Stop::none);
  return window.alpha;
}

}  // namespace maximin::combat::general
