#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/game.hpp"
#include "maximin/limits.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/detail/keys.hpp"
#include "maximin/search/detail/position_set.hpp"
#include "maximin/search/detail/tight_loop.hpp"
#include "maximin/search/rules.hpp"

namespace maximin::search::detail {

template <class G>
concept HasPredecessors = requires(G& game, PositionOf<G>& position, Sink<PositionOf<G>> add) {
  game.predecessors(position, add);
};

/// One retrograde analysis: of a root and all positions that follow from it and are not yet in the table.
///
/// It first finds those positions and counts their moves. Then it works back from the ends of the game, nearest
/// first: a position is won as soon as one move is known to win, and lost when its last move is known to lose. That
/// order makes wins as fast and losses as slow as they can be. What is never decided is a draw, since there each
/// player always has a move that does not lose.
template <Game G>
class RetrogradeAnalysis {
 public:
  using Position = PositionOf<G>;
  using Table = PositionSet<Position>;
  using Id = typename Table::Id;

  /// `heap_bytes` is what the table's positions own.
  RetrogradeAnalysis(const G& game, Table& table, std::size_t& heap_bytes, Budget& budget)
      : game_(game), table_(table), heap_bytes_(heap_bytes), budget_(budget), first_(table.size()) {}

  /// The number that `root`, which is canonical and new, gets in the table. If anything is thrown, the table is as it
  /// was.
  Id run(const Position& root) {
    const std::size_t heap_bytes_before = heap_bytes_;
    try {
      const Id id = intern(root, hash_position(game_, root));
      for (Id next = first_; next < table_.size(); ++next) expand(next);
      if constexpr (!HasPredecessors<G>) reverse_edges();
      work_back();
      return id;
    } catch (...) {
      Id asked = 0;
      if (table_.size() > first_) table_.keep_if([&](const auto&) { return asked++ < first_; });
      heap_bytes_ = heap_bytes_before;
      throw;
    }
  }

 private:
  /// One end of a move: 2 x the position's number, + 1 if the mover moves again.
  using Link = std::uint32_t;
  static Link link(Id id, bool again) { return 2 * id + (again ? 1 : 0); }

  /// What is kept of a new position while the analysis runs.
  struct Work {
    /// Its different moves that are not yet known to lose.
    std::uint32_t open_moves = 0;
    /// The other end of the last move that touched it, without and with a second turn. Moves with the same ends
    /// count as one, so it does not matter how often `predecessors` lists a position.
    std::array<Id, 2> last_met{Table::none, Table::none};
    /// With `predecessors`, a checksum of the moves that lead here. Without, their count, and then where their
    /// sources start in `sources_`.
    std::conditional_t<HasPredecessors<G>, std::uint32_t, std::uint64_t> incoming = 0;
  };

  /// A move to a position that an earlier analysis decided, in `plies`.
  struct OldMove {
    std::uint32_t plies;
    Id from;
    bool wins;
  };

  /// The other end of a move.
  struct Neighbour {
    Neighbour(Position&& at, std::uint32_t its_hash, bool moves_again)
        : position(std::move(at)), hash(its_hash), again(moves_again) {}

    Position position;
    std::uint32_t hash;
    /// `none` if it was not in the table when its batch began.
    Id id = Table::none;
    bool again;
  };

  static constexpr std::size_t batch_size = 256;

  Work& work(Id id) { return work_[id - first_]; }

  [[gnu::noinline]] void require_memory(std::size_t more = 0) {
    // Vectors are counted double, for the copy that they make as they grow.
    const std::size_t own = 2 * (work_.size() * (sizeof(Work) + sizeof(Id)) + old_moves_.size() * sizeof(OldMove));
    const std::size_t edges = 2 * (targets_.size() * sizeof(Link) + out_degrees_.size() * sizeof(out_degrees_[0]));
    require(budget_.allows_memory(table_.bytes_after_add() + heap_bytes_ + own + edges + more), budget_);
  }

  /// Runs `list(note)`, which calls `note(position, again)`, and calls `visit(neighbour)` for each in turn. They are
  /// looked up in batches, so that their cache misses overlap.
  void look_up(const auto& list, const auto& visit) {
    const auto flush = [&] {
      require(budget_.spend_steps(batch_.size() * steps_per_move), budget_);
      for (Neighbour& each : batch_) each.id = table_.find(each.position, each.hash);
      for (Neighbour& each : batch_) visit(each);
      batch_.clear();
      require_memory();
    };
    const auto note = [&](Position position, bool again) {
      if constexpr (HasCanonical<G>) position = game_.canonical(position);
      const std::uint32_t hash = hash_position(game_, position);
      table_.prefetch(hash);
      batch_.emplace_back(std::move(position), hash, again);
      if (batch_.size() == batch_size) tight_loop<Position>(flush);
    };
    tight_loop<Position>([&] { list(note); });
    tight_loop<Position>(flush);
  }

  [[gnu::noinline]] Id intern(Position position, std::uint32_t hash) {
    if (const Id id = table_.find(position, hash); id != Table::none) return id;
    const std::size_t owned = owned_bytes(game_, position);
    require_memory(owned);
    if (table_.size() == Table::max_size) throw Interrupt{Stop::memory};
    heap_bytes_ += owned;
    work_.emplace_back();
    return table_.add(std::move(position), hash);
  }

  /// Whether this is the first move of its kind between `at` and `other` since `at` met another position.
  static bool first_meeting(Work& at, Id other, bool again) {
    return std::exchange(at.last_met[again ? 1 : 0], other) != other;
  }

  void expand(Id id) {
    require(budget_.spend_node(), budget_);
    const Position& position = table_[id].position;
    if (const std::optional<Value> result = declared_result(game_, position)) {
      decide(id, std::clamp<Value>(*result, -1, 1), 0);
      return;
    }
    std::uint32_t new_moves = 0;
    // Of the moves to old positions, only these can matter.
    std::optional<std::uint32_t> fastest_win;
    std::optional<std::uint32_t> slowest_loss;
    bool can_draw = false;
    const auto list = [&](const auto& note) {
      const auto follow = [&](const MoveOf<G>& move) {
        Position next = game_.play(position, move);
        const bool again = moves_again(game_, position, next);
        note(std::move(next), again);
      };
      game_.moves(position, Sink<MoveOf<G>>(follow));
    };
    look_up(list, [&](Neighbour& next) {
      const Id target = next.id != Table::none ? next.id : intern(std::move(next.position), next.hash);
      const bool again = next.again;
      if (target < first_) {
        const auto& old = table_[target];
        const Value value = again ? old.value : -old.value;
        if (value > 0) fastest_win = std::min(fastest_win.value_or(old.plies), old.plies);
        if (value < 0) slowest_loss = std::max(slowest_loss.value_or(0), old.plies);
        can_draw = can_draw || value == 0;
      } else if (first_meeting(work(target), id, again)) {
        ++new_moves;
        note_edge(id, target, again);
      }
    });
    if constexpr (!HasPredecessors<G>) out_degrees_.push_back({id, new_moves});
    if (fastest_win) old_moves_.push_back({*fastest_win, id, true});
    if (slowest_loss) old_moves_.push_back({*slowest_loss, id, false});
    work(id).open_moves = new_moves + (fastest_win ? 1 : 0) + (slowest_loss ? 1 : 0) + (can_draw ? 1 : 0);
    if (work(id).open_moves == 0) decide(id, -1, 0);
  }

  static std::uint32_t checksum(Link source) { return static_cast<std::uint32_t>(combine(0, source)); }

  void note_edge(Id from, Id to, bool again) {
    if constexpr (HasPredecessors<G>) {
      work(to).incoming += checksum(link(from, again));
    } else {
      ++work(to).incoming;
      targets_.push_back(link(to, again));
    }
  }

  /// Sorts the moves by their targets, by counting.
  void reverse_edges() {
    std::uint64_t end = 0;
    for (Work& each : work_) each.incoming = end += each.incoming;
    sources_.resize(targets_.size());
    for (const auto& [from, count] : out_degrees_) {
      require(budget_.spend_steps(count), budget_);
      for (std::uint32_t move = 0; move < count; ++move, targets_.pop_front()) {
        sources_[--work(targets_.front() / 2).incoming] = link(from, targets_.front() % 2 == 1);
      }
    }
  }

  void decide(Id id, Value value, std::uint32_t plies) {
    table_[id].value = value;
    table_[id].plies = plies;
    ++solved_;
    if (value != 0) decided_.push_back(id);
  }

  /// A move from `from` turns out to win or lose, leaving `plies` to play.
  void learn(Id from, bool wins, std::uint32_t plies) {
    if (table_[from].solved()) return;
    if (wins || --work(from).open_moves == 0) decide(from, wins ? 1 : -1, plies + 1);
  }

  void work_back() {
    for (Work& each : work_) each.last_met = {Table::none, Table::none};
    std::sort(old_moves_.begin(), old_moves_.end(), [](OldMove a, OldMove b) { return a.plies < b.plies; });
    std::size_t next_old = 0;
    std::size_t next = 0;
    while (solved_ < work_.size() && (next < decided_.size() || next_old < old_moves_.size())) {
      require(budget_.spend_steps(steps_per_move), budget_);
      if (next_old < old_moves_.size() &&
          (next == decided_.size() || old_moves_[next_old].plies <= table_[decided_[next]].plies)) {
        const OldMove move = old_moves_[next_old++];
        learn(move.from, move.wins, move.plies);
      } else {
        tell_sources(decided_[next++]);
      }
    }
    for (Id id = first_; id < table_.size(); ++id) {
      if (!table_[id].solved()) decide(id, 0, 0);
    }
  }

  void tell_sources(Id id) {
    const bool won = table_[id].value > 0;
    const std::uint32_t plies = table_[id].plies;
    if constexpr (HasPredecessors<G>) {
      const Position& position = table_[id].position;
      std::uint32_t listed = 0;
      const auto list = [&](const auto& note) {
        const auto follow = [&](Position before) {
          const bool again = moves_again(game_, before, position);
          note(std::move(before), again);
        };
        game_.predecessors(position, Sink<Position>(follow));
      };
      look_up(list, [&](const Neighbour& before) {
        const Id from = before.id;
        const bool again = before.again;
        // Positions that play does not reach, or where it is over, may be listed.
        if (from == Table::none || from < first_ || table_[from].plies == 0) return;
        if (!first_meeting(work(from), id, again)) return;
        listed += checksum(link(from, again));
        learn(from, won == again, plies);
      });
      if (listed != work(id).incoming) {
        throw InputError("the rules contradict themselves: `predecessors` does not list what `moves` leads from");
      }
    } else {
      const std::size_t end = id + 1 < table_.size() ? work(id + 1).incoming : sources_.size();
      require(budget_.spend_steps(end - work(id).incoming), budget_);
      for (std::size_t at = work(id).incoming; at < end; ++at) {
        learn(sources_[at] / 2, won == (sources_[at] % 2 == 1), plies);
      }
    }
  }

  const G& game_;
  Table& table_;
  std::size_t& heap_bytes_;
  Budget& budget_;
  /// Positions with lower numbers were solved before.
  Id first_;
  std::vector<Neighbour> batch_;
  std::vector<Work> work_;
  std::vector<OldMove> old_moves_;
  /// The wins and losses, by rising plies.
  std::vector<Id> decided_;
  std::size_t solved_ = 0;
  // The moves themselves, if the rules cannot list them backwards.
  std::vector<std::pair<Id, std::uint32_t>> out_degrees_;
  std::deque<Link> targets_;
  std::vector<Link> sources_;
};

}  // namespace maximin::search::detail
