#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/internal/engine/reader.hpp"

/// The rules engine: who decides next and among what, and what follows from a choice. It knows no search.
namespace maximin::combat::engine {

enum class Decision : std::uint8_t {
  /// Play is over.
  none,
  attack,
  block,
  /// How one creature's combat damage is split.
  damage,
  /// To pass, which is the default `Move`, or what to play.
  priority,
  /// Anything else: a target, a mode, an order, a payment, a "may".
  option,
};

/// A spell to cast, an ability to activate, or with no clause a permanent card to cast, or a land to play or tap.
struct Play {
  Id source = nothing;
  const Clause* clause = nullptr;

  friend bool operator==(const Play&, const Play&) = default;
};

/// One of the answers to a decision `priority` or `option`.
struct Option {
  int number = 0;
  /// The same for a like choice in another position, such as one spell at one target. It is only for ordering.
  std::uint32_t tag = 0;
  /// Of `priority`; with no source, to pass.
  Play play{};

  friend bool operator==(const Option&, const Option&) = default;
};

struct Move {
  Option option{};
  /// Attackers with what they attack, or blockers with what they block.
  std::vector<Pair> pairs{};
  std::vector<Blow> blows{};

  friend bool operator==(const Move&, const Move&) = default;
};

/// A point at which a player decides. One in the middle of an effect is held as an earlier state and the moves since,
/// which `play` goes through again; so the rules can be written as plain code that asks.
struct Position {
  std::shared_ptr<const State> state{};
  std::vector<Move> since{};
  Decision decision = Decision::none;
  Side chooser = Side::attackers;
  /// Of `priority` and `option`. `list_moves` keeps their order, which a search may change.
  std::vector<Option> options{};
  /// On the way here this player was kept from repeating something without end, so they may be able to do better.
  SetOf<Side> withheld{};

  /// Whether `state` is the position itself, as it is for all but some of the decisions `option`.
  [[nodiscard]] bool at_rest() const { return since.empty(); }

  friend bool operator==(const Position&, const Position&) = default;
};

/// A table, ready for play.
class Match {
 public:
  /// Throws `InputError` for a fact that play needs at once and the table lacks. O(size of the table), for effects
  /// of bounded size.
  Match(const Table& table, Options options);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  /// The table as given, before anything is checked or triggers.
  [[nodiscard]] const State& opening() const { return opening_; }
  /// Where `id` started; for one that did not, `created` and its place among those.
  [[nodiscard]] ObjectId name_of(const State& state, Id id) const;
  /// The object that starts at `name`, which must be of the table.
  [[nodiscard]] Id id_of(ObjectId name) const;
  /// The lines that are not understood and might apply.
  [[nodiscard]] const std::vector<CardNote>& unread_lines() const { return unread_lines_; }

 private:
  class Seating;

  Setup setup_;
  State opening_;
  std::vector<ObjectId> names_;
  std::vector<CardNote> unread_lines_;
};

/// Plays from `state` to the first decision. This and `play` throw `ReachedUnread`, and what `Reader` throws.
[[nodiscard]] Position start(const Setup& setup, State state);

/// Makes a move that `list_moves` gave, or a legal declaration, and plays to the next decision.
[[nodiscard]] Position play(const Setup& setup, const Position& position, Move move);

/// Is asked at each small step of a long listing, and ends it by saying true.
using Stopped = std::function<bool()>;

/// Every move, but for those that are the same by symmetry or never better than another. There is at least one
/// unless play is over. Exponential for a declaration or a split; it ends once `add.done()`.
void list_moves(const Setup& setup, const Position& position, Sink<Move> add, const Stopped& stopped);

/// The creature whose damage is split at a decision `damage`.
[[nodiscard]] Id assigner_at(const Position& position);

/// The state in which the turn would end if the last combat ended now, with nothing dealt.
[[nodiscard]] State after_cleanup(const Setup& setup, const State& state);

/// Whether its owner has the mana for `card` of their hand, and whatever else it costs. O(objects^2).
[[nodiscard]] bool can_pay_for(const Setup& setup, const State& state, Id card);

struct Narration {
  std::vector<Event> events{};
  /// When the first combat ended, or the game if that was sooner.
  After after{};
  /// How many events had happened before each move.
  std::vector<std::size_t> before_move{};
  /// As `after_cleanup` gives it when the first combat ended; empty if the game did first.
  std::optional<State> first_turn_end{};
};

/// What happens from the opening under `moves`, up to the decision that follows them.
[[nodiscard]] Narration narrate(const Match& match, const std::vector<Move>& moves);

}  // namespace maximin::combat::engine
