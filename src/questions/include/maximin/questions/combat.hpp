#pragma once

#include <optional>
#include <vector>

#include "maximin/combat/plan.hpp"
#include "maximin/questions/tricks.hpp"
#include "maximin/questions/worth.hpp"

/// All that one request may ask about a block or an attack, and all that answers it.
///
/// Each `report_` function throws as those of plan.hpp do. Its searches share the time limit, and each has the node
/// limit to itself. Each optional part of a report is there if it was asked for.
namespace maximin::questions {

struct CombatQuestions {
  combat::Table table{};
  /// The opponent may have any one card of these, or of their seat's `may_have`.
  std::vector<TrickSet> sets{};
  /// How many of the best moves to list.
  std::optional<int> top{};
  /// Asks for the story of the best move, the obvious other moves, and how much open mana it can stand.
  bool explain = false;
};

struct BlockQuestions : CombatQuestions {
  /// A block to grade.
  std::optional<combat::Block> given{};
  bool tradeoff = false;
};

struct AttackQuestions : CombatQuestions {
  /// An attack to grade.
  std::optional<combat::Attack> given{};
};

/// The move that a board's text states, and the side that it calls "I".
struct StatedMove {
  std::optional<combat::Block> block{};
  std::optional<combat::Attack> attack{};
  std::optional<combat::Side> me{};
};

/// Sets the table and the sets of `asked` to what `text` says. Throws as `parse_table` and `trick_set` do.
StatedMove read_board(std::string_view text, combat::CardSource* cards, combat::Side asker, CombatQuestions& asked);

/// Adds the cards, sets and nameless tricks of `text` to what the opponent may have. Throws likewise.
void add_may_have(std::string_view text, combat::CardSource* cards, CombatQuestions& asked);

struct CombatReport {
  std::optional<combat::Story> story{};
  /// For a given move that is legal.
  std::optional<combat::Story> given_story{};
  /// Of the given move, if both it and the best one were valued.
  std::optional<Shortfall> shortfall{};
  /// If the opponent may have cards. The best move is then the best in the worst case.
  std::optional<TrickReport> tricks{};
  std::optional<OpenMana> open_mana{};
  /// On a table that is not `strict`: the lines that were played as if they did nothing.
  std::vector<combat::CardNote> unread{};
  /// The first limit that cut any part short.
  Stop stop = Stop::none;
};

struct BlockReport : CombatReport {
  combat::BlockPlan best{};
  std::optional<combat::GradedBlock> no_block{};
  std::optional<combat::GradedBlock> given{};
  std::optional<combat::RankedBlocks> ranking{};
  std::optional<combat::Tradeoff> tradeoff{};
  /// With a life floor, for each point of `tradeoff`: whether its block keeps life above it at every check.
  std::vector<bool> holds_floor{};
};

/// An attack that is set beside the best one.
struct Alternative {
  combat::Attack attack;
  /// Empty if a limit came.
  std::optional<Worth> worth;
};

struct AttackReport : CombatReport {
  combat::AttackPlan best{};
  std::optional<Alternative> everything{};
  std::optional<Alternative> stay_home{};
  std::optional<combat::GradedAttack> given{};
  std::optional<combat::RankedAttacks> ranking{};
};

/// Its `story` is that of a lethal attack, if it was asked for.
struct LethalReport : CombatReport {
  combat::LethalPlan plan{};
};

[[nodiscard]] BlockReport report_block(const BlockQuestions& questions, const Limits& limits = {});
[[nodiscard]] AttackReport report_attack(const AttackQuestions& questions, const Limits& limits = {});
[[nodiscard]] LethalReport report_lethal(const CombatQuestions& questions, combat::LethalDetail detail,
                                         const Limits& limits = {});

/// The side of the player who does not ask.
[[nodiscard]] constexpr combat::Side opponent_at(combat::Moment moment) {
  return asks_attack(moment) ? combat::Side::defenders : combat::Side::attackers;
}

}  // namespace maximin::questions
