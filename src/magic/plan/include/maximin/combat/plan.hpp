#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "maximin/combat/attack.hpp"
#include "maximin/combat/block.hpp"
#include "maximin/combat/event.hpp"
#include "maximin/combat/explain.hpp"
#include "maximin/combat/table.hpp"
#include "maximin/error.hpp"
#include "maximin/limits.hpp"

/// The questions of block.hpp and attack.hpp, asked of a whole `Table`. Each takes the cheapest method that is exact.
///
/// Each function throws `InputError` for a table that `validate` refuses or that stands at the wrong `Moment`, and
/// `UnreadText` as that says. All may run on many threads at once. The cost is exponential at worst and bounded by
/// `limits`.
namespace maximin::combat {

/// Play on a `strict` table has reached text that is not understood, so nothing can be proven.
class UnreadText : public InputError {
 public:
  explicit UnreadText(std::vector<CardNote> lines);

  [[nodiscard]] const std::vector<CardNote>& lines() const noexcept { return *lines_; }

 private:
  std::shared_ptr<const std::vector<CardNote>> lines_;  // Shared, so that copying the exception cannot throw.
};

/// Throws `InputError`, naming the field as in `defenders[2].toughness`, unless `table` is consistent and within the
/// limits. O(size of the table).
void validate(const Table& table);

/// The lines that are not understood and might apply on this table within its turns: what an answer that is not
/// `strict` leaves out. Polynomial in the table.
[[nodiscard]] std::vector<CardNote> unread_lines(const Table& table);

/// Whether `side` has the mana, and all else that it costs, to cast `card` as the table stands.
[[nodiscard]] bool can_pay_for(const Table& table, Side side, const Piece& card);

/// Each entry of `Seat::creatures` and `Seat::permanents` as it stands now, with counters, attachments and static
/// effects in its numbers and keywords.
struct Present {
  std::vector<Creature> creatures{};
  std::vector<Creature> permanents{};
};
[[nodiscard]] Present present(const Table& table, Side side);

/// How the game goes on after a move, for the player who asks.
struct Forecast {
  /// Proven, within `turns` combats.
  Outcome outcome = Outcome::open;
  int turns = 1;
  /// With a win or a loss: the combat in which it comes, from 1.
  std::optional<int> ends_in{};
  /// With the goal `win`: an estimate of the chance of winning, from 0 to 1.
  std::optional<double> chance{};
};

/// What best play does between the table as given and the declaration that is asked about.
struct Prelude {
  /// Triggers with their targets, spells and abilities. Empty if nothing happens.
  std::vector<Event> events{};
  /// The creatures that the declaration numbers after those listed.
  std::vector<Creature> more_attackers{};
  std::vector<Creature> more_defenders{};
};

struct BlockPlan : BlockAnswer {
  Forecast forecast{};
  Prelude prelude{};
};

struct GradedBlock : BlockGrade {
  Forecast forecast{};
};

struct RankedBlocks : Ranking {
  /// One for each of `blocks`.
  std::vector<Forecast> forecasts{};
};

struct AttackPlan : AttackAnswer {
  /// For each of `attack`: the index into the defender's `permanents` that it attacks, or none for the player. Empty
  /// if all attack the player.
  std::vector<std::optional<int>> targets{};
  Forecast forecast{};
  Prelude prelude{};
};

struct LethalPlan : LethalAnswer {
  Prelude prelude{};
};

struct GradedAttack : AttackGrade {
  Forecast forecast{};
};

struct RankedAttack {
  Attack attack;
  AttackValue value;
  Forecast forecast;
};

struct RankedAttacks {
  /// Best first, with equal creatures merged. Shorter than asked if there are no more, or if a limit came.
  std::vector<RankedAttack> attacks;
  /// Whether no attack that differs is as good as the first; empty if a limit left it open.
  std::optional<bool> unique;
  Stop stop = Stop::none;
};

[[nodiscard]] BlockPlan solve_block(const Table& table, const Limits& limits = {});
/// Before the block, the attacker plays as in `solve_block`, and the defender as suits `block` best.
[[nodiscard]] GradedBlock grade_block(const Table& table, const Block& block, const Limits& limits = {});
[[nodiscard]] RankedBlocks best_blocks(const Table& table, int count, const Limits& limits = {});
/// About this combat alone, whatever the goal and the turns.
[[nodiscard]] Tradeoff life_tradeoff(const Table& table, const Limits& limits = {});

[[nodiscard]] AttackPlan solve_attack(const Table& table, const Limits& limits = {});
/// A creature whose `Piece::attacks` is not set attacks what is best.
[[nodiscard]] GradedAttack grade_attack(const Table& table, const Attack& attack, const Limits& limits = {});
[[nodiscard]] RankedAttacks best_attacks(const Table& table, int count, const Limits& limits = {});
/// About this combat alone, with all that can be done before it.
[[nodiscard]] LethalPlan find_lethal(const Table& table, const Limits& limits = {},
                                     LethalDetail detail = LethalDetail::most_damage);
[[nodiscard]] Attack largest_attack(const Table& table);
[[nodiscard]] Attack smallest_attack(const Table& table);

/// What `solve_` and `grade_` give, from one search where one can do for both.
[[nodiscard]] std::pair<BlockPlan, GradedBlock> solve_and_grade_block(const Table& table, const Block& block,
                                                                      const Limits& limits = {});
[[nodiscard]] std::pair<AttackPlan, GradedAttack> solve_and_grade_attack(const Table& table, const Attack& attack,
                                                                         const Limits& limits = {});

/// Something else that the opponent may do after the declaration, and what to do about it.
struct Reply {
  /// "The attacker casts Giant Growth on Grizzly Bears".
  std::string play;
  /// The asker's own spells and abilities from there on, in order.
  std::vector<std::string> response;
  /// For the player who asks.
  AttackValue value;
  After after;
};

/// How the game goes after a move when both play perfectly.
struct Story {
  /// From the table as given. So many of them come before the declaration, as a `Prelude`'s do.
  std::vector<Event> events{};
  std::size_t before_declaration = 0;
  After after{};
  /// The same by fights and steps, one for each combat.
  std::vector<Combat> combats{};
  /// The first combat, for the defender.
  Explanation explanation{};
  std::vector<Reply> replies{};
  /// The table at the start of the next turn's attack, with the seats changed; empty if the game is over.
  std::optional<Table> next_turn{};
  /// If a limit came, all else is empty.
  Stop stop = Stop::none;
};

/// Whether the first combat can end as `real` says after `block`, under some choices for its triggers, if nothing is
/// cast or activated. A creature splits its damage as in `dealt`, or in any way if that has none of its. Empty if a
/// limit came. Throws `InputError` if the block is illegal.
[[nodiscard]] std::optional<bool> can_end_as(const Table& table, const Block& block, const After& real,
                                             const Limits& limits = {}, const std::vector<Event>& dealt = {});

/// Each throws `InputError` if the move is illegal.
[[nodiscard]] Story tell_block(const Table& table, const Block& block, const Limits& limits = {});
[[nodiscard]] Story tell_attack(const Table& table, const Attack& attack, const Limits& limits = {});

}  // namespace maximin::combat
