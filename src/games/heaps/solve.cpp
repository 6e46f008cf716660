#include "maximin/heaps/solve.hpp"

#include <algorithm>

#include "maximin/error.hpp"
#include "misere.hpp"

namespace maximin::heaps {
namespace {

/// The sizes that occur an odd number of times, ascending. Two equal heaps are worth 0, whatever each is worth.
std::vector<Heap> unpaired(Position position) {
  std::sort(position.begin(), position.end());
  std::vector<Heap> sizes;
  for (const Heap heap : position) {
    if (!sizes.empty() && sizes.back() == heap) {
      sizes.pop_back();
    } else {
      sizes.push_back(heap);
    }
  }
  return sizes;
}

/// Looks for an early period that the heaps did not need. The work is capped in nodes, so that answers repeat.
void glance_at_period(Sequence& sequence, Limits limits) {
  constexpr Heap last_heap = 1000;
  constexpr std::uint64_t nodes = 256;
  limits.nodes = std::min(limits.nodes.value_or(nodes), nodes);
  Budget budget(limits);
  sequence.reach(last_heap, budget);
}

/// Some heap has the highest bit of `grundy` in its value, and can go down to the xor of all the others.
Move winning_move(const Sequence& sequence, const Position& position, const Answer& answer) {
  const auto can_go_down = [&](const std::optional<std::int64_t>& value) {
    return value && (*value ^ *answer.grundy) < *value;
  };
  const std::size_t index =
      std::find_if(answer.values.begin(), answer.values.end(), can_go_down) - answer.values.begin();
  Move move = sequence.move_to(position[index], *answer.values[index] ^ *answer.grundy);
  move.heap = index;
  return move;
}

}  // namespace

Answer solve(const Rule& rule, const Position& position, const Options& options) {
  Sequence sequence(rule);
  return solve(sequence, position, options);
}

Answer solve(Sequence& sequence, const Position& position, const Options& options) {
  validate(position);
  if (options.prove_period && options.misere)
    throw InputError("a period is one of Grundy values, which misère play lacks");
  if (options.prove_period && sequence.rule().kind() == Rule::Kind::grundy) {
    throw InputError("no period of Grundy's game is known; give heaps, and do not ask for one");
  }
  if (options.misere) return solve_misere(sequence, position, options.limits);
  const std::vector<Heap> sizes = unpaired(position);
  Answer answer;
  Budget budget(options.limits);
  if (sequence.reach(sizes.empty() ? 0 : sizes.back(), budget)) {
    answer.grundy = 0;
    for (const Heap heap : sizes) *answer.grundy ^= sequence.grundy(heap);
    answer.wins = answer.grundy != 0;
  }
  answer.proven = answer.grundy && (!options.prove_period || sequence.reach(max_heap, budget));
  if (answer.proven) {
    glance_at_period(sequence, options.limits);
  } else {
    answer.stop = budget.stop();
  }
  answer.period = sequence.period();
  answer.known_to = sequence.known_to();
  answer.values.reserve(position.size());
  for (const Heap heap : position) {
    answer.values.push_back(heap <= answer.known_to ? std::optional(sequence.grundy(heap)) : std::nullopt);
  }
  if (answer.grundy.value_or(0) != 0) answer.move = winning_move(sequence, position, answer);
  return answer;
}

}  // namespace maximin::heaps
