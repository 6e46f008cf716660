#include "general/inquiry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maximin/path_error.hpp"
#include "story/playbook.hpp"

namespace maximin::combat::general {

using engine::Decision;
using engine::Id;

Id numbered(const engine::State& state, Side side, int number) {
  for (Id id = 2; id < state.size() && number >= 0; ++id) {
    if (state[id].owner == side && state[id].number == number) return id;
  }
  return engine::nothing;
}

Inquiry::Inquiry(const Table& table, engine::Options options, Stakes stakes, Budget& budget)
    : match_(table, options), solver_(match_, std::move(stakes), budget), budget_(budget) {}

bool Inquiry::is_declaration(const engine::Position& position) const {
  return position.state->turn == 1 &&
         position.decision == (asker() == Side::attackers ? Decision::attack : Decision::block);
}

bool Inquiry::is_before_declaration(const engine::Position& position) const {
  const engine::State& state = *position.state;
  const Phase phase = asker() == Side::attackers ? Phase::declare_attackers : Phase::declare_blockers;
  return position.decision != Decision::none && state.turn == 1 && state.phase < phase;
}

void Inquiry::approach(Line& line) {
  line.position = solver_.opening();
  std::optional<Value> value;
  while (is_before_declaration(line.position)) {
    // Once the value is known, the first move that keeps it will do.
    Choice choice;
    const Value known = seen_by(line.position.chooser, asker(), value.value_or(0));
    solver_.best(line.position, choice, value ? Window{known - 1, known} : Window{});
    if (!value) value = seen_by(asker(), line.position.chooser, choice.value);
    line.position = solver_.play(line.position, choice.move);
    line.moves.push_back(std::move(choice.move));
  }
}

void Inquiry::find_best(Line& line) {
  approach(line);
  if (!is_declaration(line.position)) {
    line.value = solver_.value(line.position, asker());
    return;
  }
  Choice choice;
  const auto keep = [&] {
    if (choice.value == -infinite) return;
    line.declaration = choice.move;
    line.value = choice.value;
  };
  try {
    solver_.best(line.position, choice);
  } catch (const search::LimitReached&) {
    keep();
    throw;
  }
  keep();
}

Line Inquiry::best() {
  Line line;
  find_best(line);
  return line;
}

void Inquiry::complete(Line& line) {
  if (!line.position.state) line.position = solver_.opening();
  while (is_before_declaration(line.position)) {
    line.moves.push_back(solver_.guess(line.position));
    line.position = solver_.play(line.position, line.moves.back());
  }
  if (is_declaration(line.position) && !line.declaration) line.declaration = solver_.guess(line.position);
}

Value Inquiry::value_of_block(const engine::Position& position, const engine::Move& move, Window window) {
  const std::optional<Solver::Fought> fought = solver_.fought_by_block_solver(position, move);
  return fought ? fought->value : solver_.value_of(position, move, window);
}

/// Tries each target for the attackers from `next` on that have none yet.
void Inquiry::aim_attackers(Line& line, engine::Move& move, std::size_t next, Value alpha) {
  if (next == move.pairs.size()) {
    const Value value = solver_.value_of(line.position, move, {std::max(alpha, line.value)});
    if (value > line.value) {
      line.value = value;
      line.declaration = move;
    }
    return;
  }
  engine::Pair& pair = move.pairs[next];
  if (pair.second != engine::nothing) return aim_attackers(line, move, next + 1, alpha);
  const engine::Reader reader(match_.setup(), *line.position.state);
  for (const Id target : engine::AttackRules(reader).targets_of(pair.first)) {
    pair.second = target;
    aim_attackers(line, move, next + 1, alpha);
  }
  pair.second = engine::nothing;
}

Line Inquiry::grade_here(Line line, const Declaration& declaration, Value alpha) {
  const engine::State& state = *line.position.state;
  const engine::Reader reader(match_.setup(), state);
  const auto find = [&](Side side, int number) {
    const Id id = numbered(state, side, number);
    if (id == engine::nothing)
      missing_ = fmt::format("there is no {} {}", side == Side::attackers ? "attacker" : "defender", number);
    return id;
  };
  engine::Move move;
  for (const int attacker : declaration.attack)
    move.pairs.push_back({find(Side::attackers, attacker), engine::nothing});
  for (const Pairing pairing : declaration.block) {
    move.pairs.push_back({find(Side::defenders, pairing.defender), find(Side::attackers, pairing.attacker)});
  }
  const bool attack = asker() == Side::attackers;
  const auto is_missing = [&](engine::Pair pair) {
    return pair.first == engine::nothing || (!attack && pair.second == engine::nothing);
  };
  if (std::ranges::any_of(move.pairs, is_missing)) return {.fault = missing_};
  std::ranges::sort(move.pairs);

  std::string fault = attack ? engine::AttackRules(reader).fault_of(move.pairs)
                             : engine::BlockRules(reader).fault_of(move.pairs, [&] { return !budget_.spend_steps(8); });
  solver_.account(Stop::none);
  if (!fault.empty()) return {.fault = std::move(fault)};
  if (attack) {
    aim_attackers(line, move, 0, alpha);
  } else {
    line.value = value_of_block(line.position, move, {alpha});
    line.declaration = std::move(move);
  }
  return line;
}

/// A value of `alpha` or less is only a bound.
Line Inquiry::grade_from(Line line, const Declaration& declaration, Value alpha) {
  const auto after = [&](const engine::Move& move) {
    Line next{line.moves, solver_.play(line.position, move)};
    next.moves.push_back(move);
    return next;
  };
  if (is_declaration(line.position)) return grade_here(std::move(line), declaration, alpha);
  if (!is_before_declaration(line.position)) {
    const engine::State& state = *line.position.state;
    const bool is_over = state.players[0].lost || state.players[1].lost;
    if (state.stuck || (!is_over && declaration != Declaration{})) return {.fault = "nothing attacks any more"};
    line.value = solver_.value(line.position, asker(), {alpha});
    return line;
  }
  if (line.position.chooser != asker()) return grade_from(after(solver_.best(line.position).move), declaration, alpha);
  std::optional<Line> best;
  std::ranges::sort(line.position.options, {}, &engine::Option::number);
  for (const engine::Option& option : line.position.options) {
    if (option.number > 0 && solver_.stakes().passive && line.position.decision == Decision::priority) break;
    Line graded = grade_from(after({option}), declaration, best ? std::max(alpha, best->value) : alpha);
    if (!best || graded.value > best->value) best = std::move(graded);
  }
  return std::move(*best);
}

Line Inquiry::grade_after(const Line& approach, const Declaration& declaration) {
  return grade_from({approach.moves, approach.position}, declaration, -infinite);
}

Line Inquiry::grade_if_legal(const Declaration& declaration) {
  return grade_after({.position = solver_.opening()}, declaration);
}

Line Inquiry::grade(const Declaration& declaration) {
  missing_.clear();
  Line line = grade_if_legal(declaration);
  if (!line.fault.empty() && line.fault == missing_)
    throw PathError(asker() == Side::attackers ? "attack" : "blocks", missing_);
  return line;
}

Line Inquiry::line_with(const Declaration& declaration) {
  Line line = grade_if_legal(declaration);
  if (line.fault.empty()) return line;
  if (Line lost = best(); asker() == Side::defenders && lost.value == -win_in(1)) return lost;
  throw PathError(asker() == Side::attackers ? "attack" : "blocks", line.fault);
}

bool Inquiry::has_idle_blocker(const engine::Position& position, const Choice& choice) {
  const engine::Reader reader(match_.setup(), *position.state);
  const engine::BlockRules rules(reader);
  return std::ranges::any_of(choice.move.pairs, [&](engine::Pair leaving) {
    engine::Move rest = choice.move;
    std::erase(rest.pairs, leaving);
    return rules.fault_of(rest.pairs, [&] { return !budget_.spend_steps(8); }).empty() &&
           value_of_block(position, rest, {choice.value - 1, choice.value + 1}) == choice.value;
  });
}

void Inquiry::drop_idle_blockers(Line& line) {
  if (!line.declaration || line.declaration->pairs.empty() || outcome_of(line.value) == Outcome::loss ||
      solver_.lowered(line.position)) {
    return;
  }
  const engine::Reader reader(match_.setup(), *line.position.state);
  const engine::BlockRules rules(reader);
  for (std::size_t at = line.declaration->pairs.size(); at-- > 0;) {
    engine::Move rest = *line.declaration;
    rest.pairs.erase(rest.pairs.begin() + static_cast<std::ptrdiff_t>(at));
    if (!rules.fault_of(rest.pairs, [&] { return !budget_.spend_steps(8); }).empty() ||
        value_of_block(line.position, rest, {line.value - 1, line.value}) < line.value) {
      continue;
    }
    line.declaration = std::move(rest);
  }
}

bool Inquiry::is_proven(Value value) const {
  const engine::SetOf<Side> withheld = solver_.withheld();
  return (!withheld.has(asker()) || value == win_in(1)) && (!withheld.has(other_side(asker())) || value == -win_in(1));
}

engine::Position Inquiry::play_on(engine::Position position, std::vector<engine::Move>& moves,
                                  std::optional<engine::Move> first) {
  // After a block that the block solver has valued, damage is split as that says.
  std::optional<Playbook> playbook;
  std::optional<Value> value;
  while (position.decision != Decision::none) {
    Choice choice;
    if (first) {
      choice.move = *std::exchange(first, std::nullopt);
    } else if (playbook) {
      choice.move = playbook->move_at(position);
    } else {
      const Value known = seen_by(position.chooser, asker(), value.value_or(0));
      const bool is_known = value && position.decision != Decision::block && solver_.stakes().aim != Aim::odds;
      solver_.best(position, choice, is_known ? Window{known - 1, known} : Window{});
      if (!is_known) value = seen_by(asker(), position.chooser, choice.value);
    }
    if (auto fought = solver_.fought_by_block_solver(position, choice.move)) playbook = std::move(fought->playbook);
    position = solver_.play(position, choice.move);
    moves.push_back(std::move(choice.move));
  }
  return position;
}

Declaration Inquiry::declaration_of(const engine::State& state, const engine::Move& move) const {
  Declaration declaration;
  std::vector<engine::Pair> pairs = move.pairs;
  std::ranges::sort(pairs, {}, [&](engine::Pair pair) { return std::pair(state[pair.first].number, pair.second); });
  for (const auto [first, second] : pairs) {
    if (asker() == Side::defenders) {
      declaration.block.push_back({state[first].number, state[second].number});
      continue;
    }
    declaration.attack.push_back(state[first].number);
    declaration.targets.push_back(second >= 2 ? std::optional(match_.name_of(state, second).index) : std::nullopt);
  }
  std::ranges::sort(declaration.block);
  if (std::ranges::none_of(declaration.targets, [](std::optional<int> target) { return target.has_value(); }))
    declaration.targets.clear();
  return declaration;
}

Declaration Inquiry::declaration_of(const Line& line) const {
  return line.declaration ? declaration_of(*line.position.state, *line.declaration) : Declaration{};
}

Prelude Inquiry::prelude_of(const Line& line) const {
  const engine::State& state = *line.position.state;
  const engine::State& opening = match_.opening();
  const engine::Climate& climate = match_.setup().climate;
  Prelude prelude;
  if (line.moves.empty() && climate.listens.empty() && !climate.kinds.has(Effect::Kind::static_ability)) return prelude;
  prelude.events = narrate(match_, line.moves).events;
  std::erase_if(prelude.events, [&](const Event& event) {
    return event.kind == Event::Kind::attack || event.turn > 1 || event.phase > Phase::declare_attackers;
  });
  const engine::Reader reader(match_.setup(), state);
  for (const Side side : {Side::attackers, Side::defenders}) {
    for (int number = 0; numbered(state, side, number) != engine::nothing; ++number) {
      const Id id = numbered(state, side, number);
      if (id < opening.size() && opening[id].number >= 0) continue;
      (side == Side::attackers ? prelude.more_attackers : prelude.more_defenders).push_back(reader.as_creature(id));
    }
  }
  return prelude;
}

}  // namespace maximin::combat::general
