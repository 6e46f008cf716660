#pragma once

#include <optional>
#include <string>
#include <vector>

#include "general/solver.hpp"

namespace maximin::combat::general {

/// The declaration that a question is about, by the table's indices. Only the part that is asked about counts.
struct Declaration {
  Attack attack{};
  /// As `AttackPlan::targets`; empty where they are left open.
  std::vector<std::optional<int>> targets{};
  Block block{};

  friend bool operator==(const Declaration&, const Declaration&) = default;
};

/// The object that has `number` among the creatures of `side`, or `nothing`. O(objects).
[[nodiscard]] engine::Id numbered(const engine::State& state, Side side, int number);

/// Play from the opening up to the declaration, and that.
struct Line {
  std::vector<engine::Move> moves{};
  /// Where the declaration is made; or, if play never comes to it, where that is plain.
  engine::Position position{};
  /// Empty if play never comes to it.
  std::optional<engine::Move> declaration{};
  /// For the player who asks; `-infinite` while it is not known.
  Value value = -infinite;
  /// Why the declaration that was asked for cannot be made. All else is then empty.
  std::string fault{};
};

/// One table, searched for one aim over a fixed number of turns. It throws as `Solver` does.
class Inquiry {
 public:
  Inquiry(const Table& table, engine::Options options, Stakes stakes, Budget& budget);

  [[nodiscard]] const engine::Match& match() const { return match_; }
  [[nodiscard]] Solver& solver() { return solver_; }
  [[nodiscard]] Side asker() const { return solver_.stakes().asker; }

  /// Whether `position` is the declaration that is asked about.
  [[nodiscard]] bool is_declaration(const engine::Position& position) const;
  /// Best play by both up to the declaration, which is not yet made.
  void approach(Line& line);
  /// The best line. `line` holds the best that is known, also after an exception.
  void find_best(Line& line);
  [[nodiscard]] Line best();
  /// After a limit: completes `line` with guesses.
  void complete(Line& line);
  /// The opponent plays as in the best line, and the asker as suits `declaration`. Throws `InputError` for an index
  /// that is out of range.
  [[nodiscard]] Line grade(const Declaration& declaration);
  /// The same, where such an index is only a fault; and with play up to the declaration already chosen.
  [[nodiscard]] Line grade_if_legal(const Declaration& declaration);
  [[nodiscard]] Line grade_after(const Line& approach, const Declaration& declaration);
  /// The same, for a story: it throws `InputError` for an illegal declaration, unless every block loses. That one may
  /// be the block for a higher life total, and the best line is then given in its place.
  [[nodiscard]] Line line_with(const Declaration& declaration);
  /// Takes out each blocker whose leaving changes nothing.
  void drop_idle_blockers(Line& line);
  [[nodiscard]] bool has_idle_blocker(const engine::Position& position, const Choice& choice);

  /// Whether a value is beyond what the players could change by repeating something more often than was tried.
  [[nodiscard]] bool is_proven(Value value) const;
  /// Adds `first`, if given, and then best play from `position` to `moves`. Returns the position at the end.
  engine::Position play_on(engine::Position position, std::vector<engine::Move>& moves,
                           std::optional<engine::Move> first = {});

  [[nodiscard]] Declaration declaration_of(const engine::State& state, const engine::Move& move) const;
  [[nodiscard]] Declaration declaration_of(const Line& line) const;
  [[nodiscard]] Prelude prelude_of(const Line& line) const;

 private:
  [[nodiscard]] bool is_before_declaration(const engine::Position& position) const;
  [[nodiscard]] Line grade_from(Line line, const Declaration& declaration, Value alpha);
  [[nodiscard]] Line grade_here(Line line, const Declaration& declaration, Value alpha);
  [[nodiscard]] Value value_of_block(const engine::Position& position, const engine::Move& move, Window window);
  void aim_attackers(Line& line, engine::Move& move, std::size_t next, Value alpha);

  engine::Match match_;
  Solver solver_;
  Budget& budget_;
  /// An index that some line had no creature for.
  std::string missing_;
};

}  // namespace maximin::combat::general
