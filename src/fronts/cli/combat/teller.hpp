#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "combat/fights.hpp"
#include "layout.hpp"
#include "maximin/questions/combat.hpp"

/// The parts of an answer for people that blocks and attacks share. "You" is the player who asks.
namespace maximin::cli {

/// `7.5`, `you win in turn 3`, or with the goal `win`, `about 62%`.
[[nodiscard]] std::string worth_in_words(const std::optional<questions::Worth>& worth);

/// A table of moves, or why it is incomplete.
void print_moves(const Row& header, const std::vector<Row>& rows, std::string_view alignment, Stop stop);

/// `bound` is a clause on how good the best may be, or empty.
void print_unproven(Stop stop, std::string_view bound);

/// The end of a heading over the best moves.
[[nodiscard]] std::string_view uniqueness(std::optional<bool> unique);

/// It refers to `asked` and `report`.
class Teller {
 public:
  /// With `in_detail`, every event is told, and not only those that the table of fights leaves out.
  Teller(const questions::CombatQuestions& asked, const questions::CombatReport& report, const combat::Prelude& prelude,
         bool in_detail);

  /// Of the first combat.
  [[nodiscard]] const Cast& cast() const { return casts_[0]; }

  /// What a headline may claim: " (proven)", " so far", " (by estimate)", or that text was left out.
  [[nodiscard]] std::string standing(bool proven, const combat::Forecast& forecast = {}) const;
  /// The heading of a column of `worth_in_words`.
  [[nodiscard]] std::string worth_heading() const;
  [[nodiscard]] std::string move_in_words(const questions::Move& move) const;
  /// How the given move compares, in brackets; empty if it could not be compared.
  [[nodiscard]] std::string against_best(const questions::Worth& given, const std::optional<questions::Worth>& best,
                                         bool proven) const;

  /// The board as read, and what happens before the move.
  void tell_board() const;
  /// Each combat with its fights and events, and the totals that change.
  void tell_story(const combat::Story& story) const;
  /// The score or the result, followed by `remark`; what is proven stands apart from what is estimated.
  void tell_worth(const std::optional<questions::Worth>& worth, std::string_view remark) const;
  /// The opponent's other replies, the cards that they may have, and their open mana.
  void tell_remarks() const;

 private:
  [[nodiscard]] bool asker_attacks(std::size_t combat) const;
  void tell_later_attack(const combat::Combat& combat, std::size_t index) const;
  void tell_fights(const std::vector<combat::Fight>& fights, const combat::Story& story, std::size_t index) const;
  void tell_totals(const combat::Story& story) const;
  void tell_tricks(const questions::TrickReport& tricks) const;

  const questions::CombatQuestions* asked_;
  const questions::CombatReport* report_;
  const combat::Prelude* prelude_;
  /// By combat, in turn: in every second one, the sides have changed roles.
  std::array<Cast, 2> casts_;
  bool in_detail_;
};

}  // namespace maximin::cli
