#include "race/exact/exact.hpp"

#include <algorithm>
#include <functional>

#include "race/exact/stall.hpp"

namespace maximin::combat::race {
namespace {

/// Searches so many combats. It is given the moves of the search before, and a window that holds every value wanted.
using Pass = std::function<std::vector<ValuedMove>(int horizon, const std::vector<ValuedMove>& before, Window window)>;

/// The best `count` moves, each with its exact value. Those of `before` are tried first.
std::vector<ValuedMove> best_few(Question& question, std::size_t count, int turns,
                                 const std::vector<ValuedMove>& before, Window window) {
  std::vector<ValuedMove> best;
  const auto consider = [&](const Move& move) {
    const Value alpha = best.size() == count ? best.back().value : window.alpha;
    const Value value = question.value(move, turns, {alpha, window.beta});
    if (value <= alpha) return;
    best.insert(std::ranges::upper_bound(best, value, std::greater(), &ValuedMove::value), {move, value});
    if (best.size() > count) best.pop_back();
  };
  for (const ValuedMove& earlier : before) consider(earlier.move);
  question.for_each_move(BlockCursor::Omit::idle, [&](const Move& move) {
    question.rules().spend(before.size());
    if (std::ranges::find(before, move, &ValuedMove::move) == before.end()) consider(move);
    return best.size() < count || best.back().value < win_with(turns);
  });
  return best;
}

/// The horizons have the parity of the race, so that each search finds the positions of the one before.
int next_horizon(int horizon, int turns) {
  constexpr int short_race = 8;
  if (horizon == 0) return 2 - turns % 2;
  return std::min(turns, horizon + (horizon < short_race ? 2 : horizon / 4 * 2));
}

/// Whether the moves have the same values in every longer race of that parity, and no other move gets ahead of them.
bool is_stalled(Question& question, const Deepening& found, const Pass& pass) {
  constexpr std::uint64_t least_work = 64;
  const Window around{found.moves.back().value - 1, found.moves.front().value + 1};
  bool holds = false;
  // An attempt that fails may cost as much as all the search so far, and no more.
  question.run(least_work + question.nodes(), [&] {
    holds = StallProof(question.search(), found.horizon).holds([&] { pass(found.horizon, found.moves, around); });
  });
  return holds;
}

Deepening deepen_by(Question& question, const Pass& pass) {
  constexpr int worth_a_proof = 6;
  const int turns = question.race().board.turns;
  Deepening found;
  while (!found.is_settled) {
    const int horizon = next_horizon(found.horizon, turns);
    if (!question.run(std::nullopt, [&] { found.moves = pass(horizon, found.moves, {}); })) break;
    found.horizon = horizon;
    // A move that is not listed ends no better than the last that is, so more turns cannot help it past a loss, and can
    // only give it a later win.
    const auto has_ended = [](const ValuedMove& move) { return is_decisive(move.value); };
    found.is_settled = horizon == turns || std::ranges::all_of(found.moves, has_ended);
    if (!found.is_settled && horizon >= StallProof::least_horizon && turns - horizon >= worth_a_proof) {
      found.is_settled = is_stalled(question, found, pass);
    }
  }
  return found;
}

}  // namespace

Deepening deepen(Question& question, int count) {
  std::optional<Move> first;
  if (!question.run(std::nullopt, [&] { first = question.first_move(); })) return {};
  if (!first) return {.horizon = 1, .is_settled = true};
  const auto pass = [&](int horizon, const std::vector<ValuedMove>& before, Window window) -> std::vector<ValuedMove> {
    if (count > 1) return best_few(question, count, horizon, before, window);
    auto [value, move] = question.best(horizon, window);
    return {{std::move(move), value}};
  };
  Deepening found = deepen_by(question, pass);
  if (found.moves.empty()) found.moves.push_back({std::move(*first)});
  return found;
}

Deepening deepen(Question& question, const Move& move) {
  return deepen_by(question, [&](int horizon, const std::vector<ValuedMove>& /*before*/, Window window) {
    return std::vector<ValuedMove>{{move, question.value(move, horizon, window)}};
  });
}

Prospect exact_prospect(Question& question, Value value, int horizon) {
  Prospect prospect = Question::prospect_of(value, horizon);
  prospect.turns = question.race().board.turns;
  if (is_decisive(value)) return prospect;
  const auto material = [&](const Player& player) {
    Value sum = 0;
    for (const Squad& squad : player.squads) sum += squad.count * question.rules().units[squad.unit].value;
    return sum;
  };
  const Value lead = material(question.start().mover) - material(question.start().waiter);
  prospect.value.score = Points::from_thousandths(value + (question.asks_block() ? -lead : lead));
  return prospect;
}

}  // namespace maximin::combat::race
