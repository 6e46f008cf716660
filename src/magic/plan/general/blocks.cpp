#include <algorithm>
#include <memory>
#include <utility>

#include "general/general.hpp"
#include "maximin/combat/block.hpp"

namespace maximin::combat::general {
namespace {

bool has_floor(const Table& table) { return table.life_floor && table.defender.life; }

bool survives_first_combat(Value value) { return value != -win_in(1); }

/// Sets up the search that ranks the table's blocks: with the floor if some block holds it. `line` is its best.
void inquire(const Table& table, Budget& budget, std::unique_ptr<Inquiry>& inquiry, Line& line) {
  const int turns = table.turns.value_or(1);
  if (has_floor(table) && *table.defender.life > *table.life_floor) {
    inquiry = std::make_unique<Inquiry>(table, engine::Options{.turns = turns, .minds_lowest_life = true},
                                        Stakes{.allowance = *table.defender.life - *table.life_floor - 1}, budget);
    inquiry->find_best(line);
    if (line.value > -broken_floor) return;
    line = {};
  }
  inquiry = std::make_unique<Inquiry>(table, engine::Options{turns}, Stakes{}, budget);
  inquiry->find_best(line);
}

/// The block that survives this combat at `life`, if one does.
std::optional<BlockPlan> survival_at(Table table, int life, Budget& budget) {
  table.defender.life = life;
  Inquiry inquiry(table, {}, {Aim::nothing}, budget);
  if (inquiry.solver().value(inquiry.solver().opening(), Side::defenders, {-1, 0}) < 0) return std::nullopt;
  Line line = inquiry.best();
  inquiry.drop_idle_blockers(line);
  return BlockPlan{{.blocks = inquiry.declaration_of(line).block, .life_needed = life}, {}, inquiry.prelude_of(line)};
}

/// More life never hurts unless a card asks how much there is, and then each total is tried in turn.
std::optional<BlockPlan> least_life(const Table& table, const engine::Climate& climate, Budget& budget) {
  constexpr int most_tried_in_turn = 40;
  int dead = *table.defender.life;
  const bool asked =
      climate.footprint.amounts.has(Amount::Kind::life) || climate.footprint.actions.has(Action::Kind::set_life);
  for (const int last = dead + most_tried_in_turn; asked && dead < last; ++dead) {
    if (auto plan = survival_at(table, dead + 1, budget)) return plan;
  }
  std::optional<BlockPlan> best;
  for (std::int64_t step = 2; dead < max_number && (!best || dead + 1 < *best->life_needed);
       step *= step < 16 ? 2 : 256) {
    const auto life =
        static_cast<int>(best ? (dead + *best->life_needed) / 2 : std::min<std::int64_t>(dead + step, max_number));
    if (auto plan = survival_at(table, life, budget)) {
      best = std::move(plan);
      step = 1;
    } else {
      dead = life;
    }
  }
  return best;
}

void fill(BlockPlan& plan, Inquiry& inquiry, const Line& line) {
  plan.blocks = inquiry.declaration_of(line).block;
  plan.prelude = inquiry.prelude_of(line);
  if (line.value == -infinite) return;
  if (survives_first_combat(line.value)) plan.survives = true;
  plan.score = score_of(line.value);
}

/// The blows in `dealt` of the creature whose split is to be chosen.
std::vector<engine::Blow> real_split(const engine::Match& match, const engine::Position& position,
                                     const std::vector<Event>& dealt) {
  if (position.decision != engine::Decision::damage) return {};
  engine::Id source = engine::nothing;
  bool known = false;
  const auto note_source = [&](const engine::Move& move) {
    known = !move.blows.empty();
    if (known) source = move.blows.front().source;
  };
  list_moves(match.setup(), position, {note_source, known}, [] { return false; });
  std::vector<engine::Blow> blows;
  for (const Event& hit : dealt) {
    if (hit.phase != position.state->phase || !hit.source || !hit.object || match.id_of(*hit.source) != source)
      continue;
    blows.push_back({source, match.id_of(*hit.object), hit.amount});
  }
  return blows;
}

bool can_reach(const engine::Match& match, const engine::Position& position, std::vector<engine::Move>& moves,
               const Block& block, const After& real, const std::vector<Event>& dealt, Budget& budget) {
  const engine::Setup& setup = match.setup();
  const engine::State& state = *position.state;
  if (!budget.spend_node()) throw search::LimitReached(budget.stop());
  if (position.decision == engine::Decision::none) return !state.stuck && narrate(match, moves).after == real;
  bool found = false;
  const auto try_move = [&](engine::Move move) {
    if (found) return;
    moves.push_back(std::move(move));
    found = can_reach(match, play(setup, position, moves.back()), moves, block, real, dealt, budget);
    moves.pop_back();
  };
  if (position.decision == engine::Decision::priority) {
    try_move({});
  } else if (position.decision == engine::Decision::block) {
    engine::Move move;
    for (const Pairing pairing : block) {
      move.pairs.push_back(
          {numbered(state, Side::defenders, pairing.defender), numbered(state, Side::attackers, pairing.attacker)});
      if (move.pairs.back().first < 0 || move.pairs.back().second < 0)
        throw InputError("blocks: there is no such creature");
    }
    const std::string fault = engine::BlockRules(engine::Reader(setup, state)).restriction_on(move.pairs);
    if (!fault.empty() && moves.empty()) throw InputError("blocks: " + fault);
    if (fault.empty()) try_move(std::move(move));
  } else if (std::vector<engine::Blow> blows = real_split(match, position, dealt); !blows.empty()) {
    try_move({.blows = std::move(blows)});
  } else {
    list_moves(setup, position, {try_move, found}, [&] { return !budget.spend_steps(8); });
  }
  return found;
}

}  // namespace

BlockPlan solve_block(const Table& table, const Limits& limits) {
  Budget budget(limits);
  std::unique_ptr<Inquiry> inquiry;
  Line line;
  BlockPlan plan;
  plan.forecast.turns = table.turns.value_or(1);
  try {
    inquire(table, budget, inquiry, line);
    inquiry->drop_idle_blockers(line);
    fill(plan, *inquiry, line);
    plan.survives = survives_first_combat(line.value);
    plan.bound = plan.score;
    plan.forecast = forecast_of(line.value, plan.forecast.turns);
    if (table.life_floor)
      plan.holds_floor = *plan.survives && (!table.defender.life || inquiry->solver().stakes().allowance);
    plan.stop = stop_of(*inquiry, line.value);
    if (!*plan.survives && table.defender.life) {
      if (std::optional<BlockPlan> saved = least_life(table, inquiry->match().setup().climate, budget)) {
        plan.blocks = std::move(saved->blocks);
        plan.prelude = std::move(saved->prelude);
        plan.life_needed = saved->life_needed;
      }
    }
  } catch (const search::LimitReached& limit) {
    plan.stop = limit.stop();
    if (!plan.survives) {
      refuse_if_unread(inquiry->match());
      inquiry->complete(line);
      fill(plan, *inquiry, line);
    }
  } catch (const engine::ReachedUnread&) {
    // Text that only a longer game comes to leaves open what more life would do, and nothing else.
    if (plan.survives != false) throw;
  }
  plan.proven = plan.stop == Stop::none;
  plan.nodes = budget.nodes();
  return plan;
}

GradedBlock grade_block(const Table& table, const Block& block, const Limits& limits) {
  Budget budget(limits);
  const int turns = table.turns.value_or(1);
  Inquiry inquiry(table, {turns}, {}, budget);
  try {
    const Line line = inquiry.grade({.block = block});
    if (!line.fault.empty()) return {{.reason = line.fault}};
    if (const Stop stop = stop_of(inquiry, line.value); stop != Stop::none) return {{.legal = true, .stop = stop}};
    return {{true, "", survives_first_combat(line.value), score_of(line.value)}, forecast_of(line.value, turns)};
  } catch (const search::LimitReached& limit) {
    return {{.stop = limit.stop()}};
  }
}

RankedBlocks best_blocks(const Table& table, int count, const Limits& limits) {
  Budget budget(limits);
  std::unique_ptr<Inquiry> inquiry;
  Line line;
  std::vector<Choice> ranked;
  RankedBlocks ranking;
  try {
    inquire(table, budget, inquiry, line);
    Solver& solver = inquiry->solver();
    if (!survives_first_combat(line.value)) return ranking;
    if (const std::optional<LoweredCombat> lowered = solver.lowered(line.position)) {
      const Ranking plain = combat::best_blocks(lowered->board, std::max(count, 2), solver.limits());
      for (const RankedBlock& block : plain.blocks) {
        ranked.push_back({{.pairs = lowered->pairs_of(block.blocks)},
                          solver.value_from(*lowered, *line.position.state, block.score)});
      }
      solver.account(plain.stop);
    } else if (line.declaration) {
      const auto is_new = [&](const Choice& choice) { return !inquiry->has_idle_blocker(line.position, choice); };
      solver.rank(line.position, std::max(count, 2), solver.stakes().allowance ? -broken_floor : -win_in(1), is_new,
                  ranked);
    } else {
      ranked.push_back({{}, line.value});
    }
    ranking.stop = stop_of(*inquiry, line.value);
    if (ranking.stop == Stop::none) ranking.unique = ranked.size() < 2 || ranked[1].value < ranked[0].value;
  } catch (const search::LimitReached& limit) {
    // What is ranked so far need not be the best.
    return {{.stop = limit.stop()}};
  }
  ranked.resize(std::min(ranked.size(), static_cast<std::size_t>(count)));
  for (const Choice& choice : ranked) {
    ranking.blocks.push_back(
        {inquiry->declaration_of(*line.position.state, choice.move).block, score_of(choice.value).value_or(Points{})});
    ranking.forecasts.push_back(forecast_of(choice.value, table.turns.value_or(1)));
  }
  return ranking;
}

Tradeoff life_tradeoff(const Table& table, const Limits& limits) {
  Budget budget(limits);
  Inquiry inquiry(table, {}, {}, budget);
  Solver by_life(inquiry.match(), {Aim::life}, budget);
  Solver by_material(inquiry.match(), {Aim::material}, budget);
  Line line;
  std::vector<TradeoffPoint> all;
  try {
    inquiry.approach(line);
    const engine::State& state = *line.position.state;
    const auto block_of = [&](std::vector<engine::Pair> pairs) {
      return inquiry.declaration_of(state, {.pairs = std::move(pairs)}).block;
    };
    if (const std::optional<LoweredCombat> lowered = by_material.lowered(line.position)) {
      Tradeoff tradeoff = combat::life_tradeoff(lowered->board, by_material.limits());
      for (TradeoffPoint& point : tradeoff.points) {
        point = {point.life_lost + state.player(Side::defenders).life_lost, point.material + lowered->offset,
                 block_of(lowered->pairs_of(point.blocks))};
      }
      return tradeoff;
    }
    if (line.position.decision != engine::Decision::block) return {};
    const auto measure = [&](const engine::Move& move) {
      const Value life = by_life.value_of(line.position, move);
      const Value material = outcome_of(life) == Outcome::open ? by_material.value_of(line.position, move) : life;
      if (outcome_of(material) == Outcome::open)
        all.push_back({-life / Points::scale, Points::from_thousandths(material), block_of(move.pairs)});
    };
    list_moves(inquiry.match().setup(), line.position, measure, [&] { return !budget.spend_steps(8); });
    by_life.account(Stop::none);
  } catch (const search::LimitReached& limit) {
    return {.stop = limit.stop()};
  }
  std::ranges::stable_sort(all, {}, [](const TradeoffPoint& point) {
    return std::tuple(point.life_lost, -point.material, point.blocks.size());
  });
  Tradeoff tradeoff;
  for (TradeoffPoint& point : all) {
    if (tradeoff.points.empty() || point.material > tradeoff.points.back().material)
      tradeoff.points.push_back(std::move(point));
  }
  return tradeoff;
}

std::optional<bool> can_end_as(const Table& table, const Block& block, const After& real, const Limits& limits,
                               const std::vector<Event>& dealt) {
  Budget budget(limits);
  const engine::Match match(table, {.shortcuts = false});
  std::vector<engine::Move> moves;
  try {
    const bool found = can_reach(match, start(match.setup(), match.opening()), moves, block, real, dealt, budget);
    return found || !budget.exhausted() ? std::optional(found) : std::nullopt;
  } catch (const search::LimitReached&) {
    return std::nullopt;
  }
}

}  // namespace maximin::combat::general
