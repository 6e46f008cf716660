#include "misere.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "maximin/heaps/game.hpp"
#include "maximin/search/pruned.hpp"

namespace maximin::heaps {
namespace {

/// Whether Bouton's rule for misère Nim holds of the Grundy values: play to an xor of 0 while some value is above 1,
/// and to an xor of 1 once none is.
///
/// His proof needs only that no heap is split, and that a heap of value 0 which has a move has one to the value 1. In
/// Nim there is no such heap. Taking at most half they are 4 x 2^k - 1, which reach 3 x 2^k - 1. In a subtraction game
/// it is Ferguson's pairing property.
bool plays_like_nim(const Rule& rule) { return !rule.lists_takes() || rule.is_subtraction(); }

void solve_like_nim(const Sequence& sequence, const Position& position, Answer& answer) {
  std::int64_t sum = 0;
  std::size_t large_values = 0;
  for (const Heap heap : position) {
    sum ^= sequence.grundy(heap);
    large_values += sequence.grundy(heap) > 1 ? 1 : 0;
  }
  answer.wins = sum != (large_values == 0 ? 1 : 0);
  if (!*answer.wins) return;
  const std::int64_t change = large_values <= 1 ? sum ^ 1 : sum;
  for (std::size_t index = 0; index < position.size() && !answer.move; ++index) {
    const std::int64_t value = sequence.grundy(position[index]);
    if (large_values == 1 ? value <= 1 : large_values > 1 && (value ^ change) > value) continue;
    answer.move = sequence.find_move(position[index], value ^ change);
    if (answer.move) answer.move->heap = index;
  }
}

/// Misère play of any other rule, for the search. Sums have no simple theory there, so it is over whole positions.
class MisereSearch {
 public:
  using Position = heaps::Position;
  /// What a heap becomes, the smaller first; 0 is no heap.
  struct Move {
    std::size_t heap;
    Heap smaller;
    Heap larger;
  };

  /// `sequence` must know all heaps that can arise.
  MisereSearch(const Sequence& sequence, Budget& budget) : sequence_(&sequence), budget_(&budget) {}

  /// Until the end is near, the moves that win in normal play mostly win here too, so they come first.
  void moves(const Position& position, Sink<Move> add) const {
    std::int64_t sum = 0;
    for (const Heap heap : position) sum ^= sequence_->grundy(heap);
    if (sum != 0) list(position, sum, true, add);
    list(position, sum, false, add);
  }

  [[nodiscard]] static Position play(const Position& position, const Move& move) {
    Position next;
    next.reserve(position.size() + 1);
    next = position;
    next[move.heap] = move.larger;
    next.push_back(move.smaller);
    return next;
  }

  /// Sorted, without the heaps that have no move, and without pairs of those whose every move leaves nothing to play.
  /// Such a heap is the Nim heap of 1, and two of those change no outcome in misère play either: answer a move in one
  /// with the other.
  [[nodiscard]] Position canonical(Position position) const {
    std::erase_if(position, [&](Heap heap) { return !has_move(heap); });
    std::sort(position.begin(), position.end());
    // The smallest heap with a move can only leave heaps without one.
    const auto ones = std::upper_bound(position.begin(), position.end(), smallest_with_move_) - position.begin();
    position.erase(position.begin(), position.begin() + ones / 2 * 2);
    return position;
  }

  [[nodiscard]] std::optional<Value> result(const Position& position) const {
    const bool goes_on = std::any_of(position.begin(), position.end(), [&](Heap heap) { return has_move(heap); });
    return goes_on ? std::nullopt : std::optional<Value>(1);
  }

  /// What `canonical` leaves may have no move, and is then won.
  [[nodiscard]] static search::Bounds bounds(const Position& position) { return {position.empty() ? 1 : -1, 1}; }

  /// The steps between the sorted sizes, seven bits to a byte: short enough, as a rule, to need no allocation.
  [[nodiscard]] static std::string key(const Position& position) {
    std::string key;
    Heap before = 0;
    for (const Heap heap : position) {
      Heap step = heap - std::exchange(before, heap);
      for (; step >= 128; step /= 128) key += static_cast<char>(128 + step % 128);
      key += static_cast<char>(step);
    }
    return key;
  }

 private:
  [[nodiscard]] const Rule& rule() const { return sequence_->rule(); }

  [[nodiscard]] bool has_move(Heap heap) const {
    for (const Take& take : rule().takes()) {
      const Heap rest = heap - take.counters;
      if (rest < 0) break;
      if (rest == 0 ? take.may_leave_nothing : take.may_leave_one) return true;
      if (take.may_leave_two && rule().largest_smaller_heap(rest) > 0) return true;
    }
    return false;
  }

  /// A take applies first to a heap that is at most 3 larger.
  [[nodiscard]] Heap find_smallest_with_move() const {
    Heap heap = rule().takes().empty() ? max_heap : rule().takes().front().counters;
    while (heap < max_heap && !has_move(heap)) ++heap;
    return heap;
  }

  /// Lists the moves that win in normal play, or the others.
  void list(const Position& position, std::int64_t sum, bool winning, Sink<Move> add) const {
    for (std::size_t index = position.size(); index-- > 0;) {
      if (index > 0 && position[index] == position[index - 1]) continue;
      const std::int64_t target = sum ^ sequence_->grundy(position[index]);
      const auto offer = [&](Heap smaller, Heap larger) {
        if (((sequence_->grundy(smaller) ^ sequence_->grundy(larger)) == target) == winning)
          add({index, smaller, larger});
        return !add.done() && budget_->spend_steps(4);
      };
      for (const Take& take : rule().takes()) {
        const Heap rest = position[index] - take.counters;
        if (rest < 0) break;
        if ((rest == 0 ? take.may_leave_nothing : take.may_leave_one) && !offer(0, rest)) return;
        for (Heap smaller = 1; take.may_leave_two && smaller <= rule().largest_smaller_heap(rest); ++smaller) {
          if (!offer(smaller, rest - smaller)) return;
        }
      }
      if (!budget_->spend_steps(rule().takes().size())) return;
    }
  }

  const Sequence* sequence_;
  Budget* budget_;
  Heap smallest_with_move_ = find_smallest_with_move();
};

void solve_by_search(const Sequence& sequence, const Position& position, Budget& budget, Answer& answer) {
  const auto found = search::PrunedSolver(MisereSearch(sequence, budget), budget).solve(position);
  if (!found.proven()) return;
  answer.wins = found->value > 0;
  if (!*answer.wins || !found->move) return;
  const auto [index, smaller, larger] = *found->move;
  answer.move = {.heap = index, .take = position[index] - smaller - larger, .leave = {smaller, larger}};
  std::erase(answer.move->leave, 0);
}

}  // namespace

Answer solve_misere(Sequence& sequence, const Position& position, const Limits& limits) {
  Answer answer;
  answer.values.resize(position.size());
  Budget budget(limits);
  if (sequence.reach(position.empty() ? 0 : std::ranges::max(position), budget)) {
    if (plays_like_nim(sequence.rule())) {
      solve_like_nim(sequence, position, answer);
    } else {
      solve_by_search(sequence, position, budget, answer);
    }
  }
  answer.proven = answer.wins.has_value();
  if (!answer.proven) answer.stop = budget.stop();
  return answer;
}

}  // namespace maximin::heaps
