#include "general/solver.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "maximin/search/pruned.hpp"

namespace maximin::combat::general {

using engine::Decision;

/// The engine as a `Game`.
class Solver::Rules {
 public:
  using Position = engine::Position;
  using Move = engine::Move;

  explicit Rules(Solver& solver) : solver_(&solver) {}

  void moves(const Position& position, Sink<Move> add) const { solver_->list_moves(position, add); }
  [[nodiscard]] Position play(const Position& position, const Move& move) const {
    return solver_->play(position, move);
  }
  [[nodiscard]] static Side turn(const Position& position) { return position.chooser; }

  [[nodiscard]] std::optional<Value> result(const Position& position) const {
    if (position.decision != Decision::none) return std::nullopt;
    return seen_by(position.chooser, Side::defenders, final_value(solver_->setup(), *position.state, solver_->stakes_));
  }

  /// A split of damage is met again only if all before it is, and one in the last step is nearly a leaf.
  [[nodiscard]] bool worth_storing(const Position& position) const {
    return position.at_rest() && position.decision != Decision::damage;
  }
  [[nodiscard]] std::string key(const Position& position) const { return key_of(solver_->setup(), *position.state); }

  [[nodiscard]] static std::size_t heap_bytes(const Position& position) {
    return sizeof(engine::State) + position.state->objects.size() * sizeof(engine::Object);
  }

  [[nodiscard]] search::Bounds bounds(const Position& position, Value alpha, Value beta) const {
    // No one can win sooner than in this turn. A player who is not in the middle of a play can always go on.
    const Value most = win_in(position.state->turn);
    if (position.decision == Decision::option || position.decision == Decision::damage) return {};
    if (!solver_->is_last_block(position)) return {-most, most};
    Choice progress;
    const Value value = solver_->best_last_block(position, progress, {alpha, beta}).value;
    return {value > alpha ? value : -search::unbounded, value < beta ? value : search::unbounded};
  }

 private:
  Solver* solver_;
};

/// One for what comes before the last declaration of blockers, and one for what follows it.
struct Solver::Searches {
  search::PrunedSolver<Rules> outer;
  search::PrunedSolver<Rules> inner;
};

Solver::Solver(const engine::Match& match, Stakes stakes, Budget& budget)
    : match_(match), stakes_(std::move(stakes)), budget_(budget) {
  const search::PrunedOptions options{.table_bytes = budget.limits().memory / 4};
  searches_ = std::make_unique<Searches>(Searches{{Rules(*this), budget, options}, {Rules(*this), budget, options}});
}

Solver::~Solver() = default;

engine::Position Solver::opening() {
  engine::Position position = start(setup(), match_.opening());
  withheld_.add(position.withheld);
  return position;
}

engine::Position Solver::play(const engine::Position& position, const engine::Move& move) {
  engine::Position next = engine::play(setup(), position, move);
  withheld_.add(next.withheld);
  // A play costs about as much as a step for each byte that it copies.
  static_cast<void>(budget_.spend_steps(64 * next.state->objects.size()));
  // What last ended a search in a like position is tried first. Insertion sort: the list is short, and ties keep their
  // order.
  std::vector<engine::Option>& options = next.options;
  for (auto option = options.begin(); option != options.end(); ++option) {
    const auto place = std::find_if(options.begin(), option, [&](const engine::Option& other) {
      return last_success(next, other) < last_success(next, *option);
    });
    std::rotate(place, option, option + 1);
  }
  return next;
}

std::uint32_t& Solver::last_success(const engine::Position& position, const engine::Option& option) {
  const engine::State& state = *position.state;
  const int answered = state.stack.empty() ? 0 : state.stack.back().context.self;
  const std::uint32_t situation = static_cast<std::uint32_t>((answered * 16 + static_cast<int>(state.phase)) * 2) +
                                  static_cast<std::uint32_t>(position.chooser);
  return last_successes_[(option.tag * 0x9e3779b1U + situation * 0x85ebca6bU) >> 19];
}

bool Solver::is_last_block(const engine::Position& position) const {
  return position.decision == Decision::block && position.state->turn == setup().options.turns;
}

engine::Stopped Solver::stopped() {
  return [this] { return !budget_.spend_steps(8); };
}

Limits Solver::limits() {
  Limits limits = budget_.limits();
  if (limits.nodes) limits.nodes = *limits.nodes - std::min(*limits.nodes - 1, budget_.nodes());
  limits.memory /= 2;
  limits.cancelled = [this] { return !budget_.spend_steps(Budget::steps_per_node); };
  return limits;
}

void Solver::account(Stop stop, std::uint64_t nodes) {
  if (!budget_.spend_steps(nodes * Budget::steps_per_node)) throw search::LimitReached(budget_.stop());
  if (stop != Stop::none) throw search::LimitReached(stop);
}

void Solver::list_moves(const engine::Position& position, Sink<engine::Move> add) {
  const engine::Reader reader(setup(), *position.state);
  const bool selective = stakes_.aim == Aim::odds;
  if (position.decision == Decision::priority && stakes_.passive) return add({});
  std::vector<engine::Move> first;
  if (position.decision == Decision::attack && selective) first = likely_attacks(reader);
  if (position.decision == Decision::block) {
    first = likely_blocks(reader, engine::BlockRules(reader), selective, is_last_block(position));
  }
  for (const engine::Move& move : first) add(move);
  if (add.done() || (selective && !first.empty())) return;
  for (const engine::Option& option : position.options) {
    add({option});
    if (!add.done()) continue;
    last_success(position, option) = ++clock_;
    return;
  }
  if (!position.options.empty()) return;
  bool done = false;
  const auto add_new = [&](engine::Move move) {
    if (std::ranges::count(first, move) == 0) add(std::move(move));
    done = add.done();
  };
  engine::list_moves(setup(), position, {add_new, done}, stopped());
  account(Stop::none);
}

Value Solver::value(const engine::Position& position, Side side, Window window) {
  if (side != position.chooser) window = window.turned();
  auto& search = inside_ ? searches_->inner : searches_->outer;
  return seen_by(side, position.chooser, *search.search(position, window.alpha, window.beta));
}

Value Solver::value_of(const engine::Position& position, const engine::Move& move, Window window) {
  const engine::Position next = play(position, move);
  if (next.decision == Decision::none) {
    account(Stop::none);
    return seen_by(position.chooser, Side::defenders, final_value(setup(), *next.state, stakes_));
  }
  struct Restore {
    bool& flag;
    bool was;
    ~Restore() { flag = was; }
  } const restore{inside_, std::exchange(inside_, inside_ || is_last_block(position))};
  return value(next, position.chooser, window);
}

void Solver::try_moves(const engine::Position& position, Window window, const Judge& judge) {
  bool done = false;
  const auto try_move = [&](const engine::Move& move) {
    if (done) return;
    window.alpha = std::max(window.alpha, judge(move, value_of(position, move, window)));
    done = window.alpha >= window.beta;
  };
  list_moves(position, {try_move, done});
}

Choice Solver::best(const engine::Position& position, Choice& progress, Window window) {
  if (is_last_block(position)) return best_last_block(position, progress, window);
  if (position.decision != Decision::option) window.beta = std::min(window.beta, win_in(position.state->turn));
  // Of equal moves the first in the rules' order is taken, which is to pass where that is as good.
  engine::Position in_order = position;
  std::ranges::sort(in_order.options, {}, &engine::Option::number);
  try_moves(in_order, window, [&](const engine::Move& move, Value value) {
    if (value > progress.value) progress = {move, value};
    return progress.value;
  });
  return progress;
}

Choice Solver::best(const engine::Position& position) {
  Choice progress;
  return best(position, progress);
}

void Solver::rank(const engine::Position& position, int count, Value least,
                  const std::function<bool(const Choice&)>& counts, std::vector<Choice>& ranked) {
  const auto judge = [&](const engine::Move& move, Value value) {
    if (const Choice choice{move, value}; value > least && counts(choice)) {
      ranked.insert(std::ranges::upper_bound(ranked, value, std::greater{}, &Choice::value), choice);
      if (std::ssize(ranked) > count) ranked.pop_back();
      if (std::ssize(ranked) == count) least = ranked.back().value;
    }
    return least;
  };
  if (is_last_block(position)) {
    try_last_blocks(position, {least}, judge);
  } else {
    try_moves(position, {least}, judge);
  }
}

engine::Move Solver::guess(const engine::Position& position) {
  const engine::Reader reader(setup(), *position.state);
  if (position.decision == Decision::attack) return likely_attacks(reader).front();
  if (position.decision == Decision::block) {
    const std::vector<engine::Move> blocks = likely_blocks(reader, engine::BlockRules(reader), false, false);
    if (!blocks.empty()) return blocks.back();
  }
  engine::Move first;
  bool done = false;
  const auto take = [&](engine::Move move) {
    if (!std::exchange(done, true)) first = std::move(move);
  };
  int steps = 0;
  engine::list_moves(setup(), position, {take, done}, [&] { return ++steps > 1'000'000; });
  return first;
}

}  // namespace maximin::combat::general
