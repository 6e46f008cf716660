#pragma once

#include <optional>

#include "maximin/questions/combat.hpp"
#include "shared_limits.hpp"

namespace maximin::questions {

/// Whether the opponent may have any card.
[[nodiscard]] bool has_tricks(const CombatQuestions& questions);

/// The table of a question, with every card that the opponent may have, less those of a set that they cannot pay for
/// or that are not understood. It refers to `questions`.
class WorstCase {
 public:
  /// With `card_by_card`, fills in `report.tricks`, in at most half of the time that is left.
  WorstCase(const CombatQuestions& questions, CombatReport& report, SharedLimits& shared, bool card_by_card = true);

  /// `search(table)`. A card of a set may show its unread text only in this search, which then starts again without it.
  template <class Search>
  auto ask(const Search& search) {
    while (true) {
      try {
        return search(table());
      } catch (const combat::UnreadText& unread) {
        if (!leave_out(unread.lines())) throw;
      }
    }
  }

  [[nodiscard]] const combat::Table& table() const { return widened_ ? *widened_ : questions_->table; }

 private:
  /// False unless some of `lines` are those of a set's card.
  bool leave_out(const std::vector<combat::CardNote>& lines);

  const CombatQuestions* questions_;
  CombatReport* report_;
  std::optional<combat::Table> widened_;
};

/// Empty unless the opponent has no lands listed and an ability that costs mana. It only adds to an answer, so a limit
/// lowers `OpenMana::tried` and leaves the answer proven.
[[nodiscard]] std::optional<OpenMana> try_open_mana(const combat::Table& table, const Move& move, const Limits& limits);

}  // namespace maximin::questions
