#include "maximin/heaps/game.hpp"

#include <algorithm>

namespace maximin::heaps {
namespace {

void add_moves(const Rule& rule, std::size_t index, Heap heap, const Take& take, Sink<Move> add) {
  const Heap rest = heap - take.counters;
  if (take.may_leave_nothing && rest == 0) add({index, take.counters, {}});
  if (take.may_leave_one && rest > 0) add({index, take.counters, {rest}});
  if (!take.may_leave_two) return;
  for (Heap smaller = 1; smaller <= rule.largest_smaller_heap(rest) && !add.done(); ++smaller)
    add({index, take.counters, {smaller, rest - smaller}});
}

}  // namespace

void Rules::moves(const Position& position, Sink<Move> add) const {
  for (std::size_t index = 0; index < position.size(); ++index) {
    const Heap heap = position[index];
    if (rule.lists_takes()) {
      for (const Take& take : rule.takes()) add_moves(rule, index, heap, take, add);
    } else {
      const Heap most = rule.kind() == Rule::Kind::nim ? heap : heap / 2;
      for (Heap counters = 1; counters <= most && !add.done(); ++counters)
        add_moves(rule, index, heap, {counters, true, true, false}, add);
    }
  }
}

Position Rules::play(Position position, const Move& move) {
  position[move.heap] = move.leave.empty() ? 0 : move.leave.front();
  if (move.leave.size() == 2) position.insert(position.begin() + move.heap + 1, move.leave.back());
  return position;
}

Position Rules::canonical(Position position) {
  std::erase(position, 0);
  std::sort(position.begin(), position.end());
  return position;
}

void Rules::split(const Position& position, Sink<Position> add) {
  if (position.size() < 2) return;
  for (const Heap heap : position) add({heap});
}

std::optional<Value> MisereRules::result(const Position& position) const {
  bool can_move = false;
  const auto note = [&](const Move&) { can_move = true; };
  moves(position, Sink<Move>(note, can_move));
  return can_move ? std::nullopt : std::optional<Value>(1);
}

}  // namespace maximin::heaps
