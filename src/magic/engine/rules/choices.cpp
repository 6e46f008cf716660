#include <algorithm>
#include <utility>

#include "maximin/internal/engine/declarations.hpp"
#include "rules/engine.hpp"
#include "rules/splits.hpp"

namespace maximin::combat::engine {

Engine::Engine(const Setup& setup, std::shared_ptr<const State> from, std::vector<Move> moves, Narrator* narrator)
    : setup_(setup),
      state_(*from),
      reader_(setup, state_),
      narrator_(narrator),
      next_{std::move(from), std::move(moves)},
      at_start_(state_.at_decision && !next_.since.empty() && state_.stage == Stage::priority) {
  state_.at_decision = false;
}

Position Engine::run() && {
  // Triggers that feed each other for ever are a draw (104.4b). So many steps may also be a long loop that ends.
  const int most_steps = 50'000 + 50 * state_.size();
  for (int steps = 0; !is_waiting() && state_.stage != Stage::over; ++steps) {
    if (state_.stuck || steps == most_steps) {
      if (!state_.stuck) next_.withheld = {Side::attackers, Side::defenders};
      state_.stage = Stage::over;
    } else {
      step();
    }
  }
  if (!is_waiting()) {
    if (narrator_ != nullptr) narrator_->stop_at(state_);
    next_.state = std::make_shared<const State>(std::move(state_));
    next_.since.clear();
  }
  return std::move(next_);
}

void Engine::checkpoint() {
  if (moves_used_ < next_.since.size() || is_waiting()) return;
  next_.state = std::make_shared<const State>(state_);
  next_.since.clear();
  moves_used_ = 0;
}

const Move* Engine::decide(Decision decision, Side chooser, std::vector<Option> options) {
  if (narrator_ != nullptr) narrator_->before_move();
  if (moves_used_ < next_.since.size()) return &next_.since[moves_used_++];
  if (narrator_ != nullptr) narrator_->stop_at(state_);
  state_.at_decision = true;
  next_ = {std::make_shared<const State>(std::move(state_)), {}, decision, chooser, std::move(options), next_.withheld};
  return nullptr;
}

int Engine::choose(std::size_t options, Side chooser, const std::vector<Id>& objects) {
  if (options <= 1 || is_waiting() || state_.stuck) return 0;
  if (narrator_ != nullptr) narrator_->before_move();
  if (moves_used_ < next_.since.size()) return next_.since[moves_used_++].option.number;
  if (narrator_ != nullptr) narrator_->stop_at(state_);
  next_.decision = Decision::option;
  next_.chooser = chooser;
  const std::uint32_t trail = next_.since.empty() ? 0 : next_.since.back().option.tag;
  next_.options.reserve(options);
  for (std::size_t at = 0; at < options; ++at) {
    const auto what =
        static_cast<std::uint32_t>(at < objects.size() ? static_cast<std::size_t>(objects[at]) : max_objects + at);
    const auto clause = static_cast<std::uint32_t>(running_ != nullptr ? running_->number : 0);
    next_.options.push_back({static_cast<int>(at), (trail * 131 + clause) * 131 + what});
  }
  return 0;
}

/// Picks in ascending order, and of twins always the first that is left.
std::vector<Id> Engine::choose_some(const std::vector<Id>& candidates, int least, int most, Side chooser,
                                    const Context& context) {
  if (least >= std::ssize(candidates)) return candidates;
  const auto are_alike = [&](Id a, Id b) {
    return reader_.are_twins(a, b) && !context.points_at(a) && !context.points_at(b);
  };
  std::vector<Id> chosen;
  std::vector<Id> options;
  for (std::size_t from = 0; std::ssize(chosen) < most;) {
    const auto still_needed = static_cast<std::size_t>(std::max<std::ptrdiff_t>(least - std::ssize(chosen), 1));
    options.clear();
    for (std::size_t at = from; at + still_needed <= candidates.size(); ++at) {
      if (std::ranges::none_of(options, [&](Id earlier) { return are_alike(earlier, candidates[at]); })) {
        options.push_back(candidates[at]);
      }
    }
    const bool may_stop = std::ssize(chosen) >= least;
    const auto pick = static_cast<std::size_t>(choose(options.size() + (may_stop ? 1 : 0), chooser, options));
    if (pick == options.size()) break;
    chosen.push_back(options[pick]);
    from = static_cast<std::size_t>(std::ranges::find(candidates, options[pick]) - candidates.begin()) + 1;
  }
  return chosen;
}

void Engine::get_stuck(Side side) {
  if (!state_.stuck) state_.stuck = side;
}

Position start(const Setup& setup, State state) {
  return Engine(setup, std::make_shared<const State>(std::move(state)), {}).run();
}

Position play(const Setup& setup, const Position& position, Move move) {
  std::vector<Move> moves;
  moves.reserve(position.since.size() + 1);
  moves = position.since;
  moves.push_back(std::move(move));
  return Engine(setup, position.state, std::move(moves)).run();
}

Id assigner_at(const Position& position) {
  return assigners_of(*position.state)[static_cast<std::size_t>(position.state->assigners)];
}

void list_moves(const Setup& setup, const Position& position, Sink<Move> add, const Stopped& stopped) {
  const Reader reader(setup, *position.state);
  switch (position.decision) {
    case Decision::none:
      return;
    case Decision::attack:
      return AttackRules(reader).list(add, stopped);
    case Decision::block:
      return BlockRules(reader).list(add, stopped);
    case Decision::damage:
      return Splits(reader, assigner_at(position)).list(add, stopped);
    case Decision::priority:
    case Decision::option:
      for (auto option = position.options.begin(); option != position.options.end() && !add.done(); ++option)
        add({*option});
  }
}

State after_cleanup(const Setup& setup, const State& state) {
  return Engine(setup, std::make_shared<const State>(state), {}).after_cleanup();
}

bool can_pay_for(const Setup& setup, const State& state, Id card) {
  return Engine(setup, std::make_shared<const State>(state), {}).can_pay_for(card);
}

Narration narrate(const Match& match, const std::vector<Move>& moves) {
  Narrator narrator(match);
  static_cast<void>(Engine(match.setup(), std::make_shared<const State>(match.opening()), moves, &narrator).run());
  return std::move(narrator).narration();
}

}  // namespace maximin::combat::engine
