#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "maximin/combat/notation.hpp"
#include "maximin/questions/moves.hpp"
#include "maximin/questions/review.hpp"
#include "review/words.hpp"
#include "shared_limits.hpp"

namespace maximin::questions {
namespace {

using combat::Outcome;
using combat::Table;

struct UsualTrick {
  /// As `parse_may_have` reads it.
  std::string_view text;
  int mana = 0;
  std::string_view in_words;
};

constexpr auto usual_tricks = std::to_array<UsualTrick>({
    {"+3/+3", 1, "a pump spell"},
    {"removal", 2, "a removal spell"},
});

/// The chance that one unseen card is a given kind of trick: four or five cards of a deck's twenty-three spells.
constexpr double trick_share = 0.2;
/// However many cards they hold, a trick is not taken to be likelier than not.
constexpr double likeliest_trick = 0.5;
/// A hedge must gain so much against the trick, and may lose so much on average.
constexpr double least_gain = 0.05;
constexpr double most_average_loss = 0.05;

bool ends_now(const Worth& worth, Outcome outcome) {
  return worth.forecast.outcome == outcome && worth.forecast.ends_in.value_or(1) == 1;
}

int untapped_lands(const combat::Seat& seat) {
  int lands = 0;
  for (const combat::Piece& piece : seat.permanents) {
    if (!piece.body.tapped && std::ranges::count(piece.body.types, "land") > 0) lands += piece.body.count;
  }
  return lands;
}

/// The trick against which `played` is the better move by enough to pay for what it gives up otherwise:
/// (1 - p) x cost - p x gain is small, where p is the chance that the opponent holds the trick.
std::optional<std::string_view> hedge_of(const Table& table, const Move& played, const Assessment& graded,
                                         SharedLimits& shared) {
  const combat::Side opponent =
      other_side(asks_attack(table.moment) ? combat::Side::attackers : combat::Side::defenders);
  const int cards = table.seat(opponent).unknown_cards.value_or(0);
  const double held = std::min(1 - std::pow(1 - trick_share, cards), likeliest_trick);
  for (const UsualTrick& trick : usual_tricks) {
    if (cards == 0 || untapped_lands(table.seat(opponent)) < trick.mana) continue;
    Table with = table;
    with.seat(opponent).may_have = combat::parse_may_have(trick.text).cards;
    try {
      const std::optional<Worth> hedged = shared.noted(grade_move(with, played, shared.rest())).worth;
      const std::optional<Worth> bold = shared.noted(grade_move(with, graded.best, shared.rest())).worth;
      if (!hedged || !bold) continue;
      const double gain = chance_of_winning(*hedged) - chance_of_winning(*bold);
      if (gain >= least_gain && (1 - held) * graded.cost - held * gain <= most_average_loss) return trick.in_words;
    } catch (const combat::UnreadText&) {
      // Only the trick reaches that text, so the board's own verdict stands.
      continue;
    }
  }
  return std::nullopt;
}

/// Wider than for a typed board: a player who has cards to come may prize a creature more than the estimate does.
Verdict verdict_for(double cost) {
  return cost <= 0.005  ? Verdict::best
         : cost <= 0.08 ? Verdict::good
         : cost <= 0.2  ? Verdict::mistake
                        : Verdict::blunder;
}

/// Only the first combat is sure: after it, both players draw and cast. So what is forced later counts by its chance.
void judge(Assessment& graded) {
  const Worth& best = graded.best_worth;
  const Worth& played = graded.played_worth;
  graded.cost = std::max(chance_of_winning(best) - chance_of_winning(played), 0.0);
  graded.verdict = verdict_for(graded.cost);
  if (ends_now(best, Outcome::win) && !ends_now(played, Outcome::win)) {
    graded.slip = Slip::missed_lethal;
  } else if (ends_now(played, Outcome::loss) && !ends_now(best, Outcome::loss)) {
    graded.slip = Slip::avoidable_death;
  } else if (graded.verdict >= Verdict::mistake) {
    graded.slip = played.forecast.outcome < best.forecast.outcome ? Slip::lost_race : Slip::lost_ground;
  }
  if (graded.slip > Slip::lost_race) graded.verdict = Verdict::blunder;
}

std::optional<combat::Story> combat_after(Table table, const Move& move, const Limits& limits) {
  table.turns = 1;
  table.goal = combat::Goal::score;
  combat::Story story =
      asks_attack(table.moment) ? tell_attack(table, move.attack, limits) : tell_block(table, move.blocks, limits);
  return story.stop == Stop::none ? std::optional(std::move(story)) : std::nullopt;
}

struct Contest {
  ValuedMove best;
  ValuedMove given;
  /// Why the given move is illegal, if it is.
  std::string fault;
};

Contest contest_of(const Table& table, const Move& played, const Limits& limits) {
  if (asks_attack(table.moment)) {
    const auto [plan, grade] = solve_and_grade_attack(table, played.attack, limits);
    return {valued({.attack = plan.attack}, plan), valued(played, grade), grade.reason};
  }
  const auto [plan, grade] = solve_and_grade_block(table, played.blocks, limits);
  return {valued({.blocks = plan.blocks}, plan), valued(played, grade), grade.reason};
}

std::string why_stopped(Stop stop) {
  return stop == Stop::cancelled ? "the review was interrupted" : "the board is too large to search within the limits";
}

void grade_into(const Table& table, const Move& played, bool mine, const Limits& limits, Assessment& graded) {
  SharedLimits shared(limits);
  const auto [best, given, fault] = contest_of(table, played, limits);
  if (!given.worth || !best.worth) {
    graded.reason = fault.empty() ? why_stopped(std::max(best.stop, given.stop))
                                  : "the move cannot be made on the table as it is read and played: " + fault;
    return;
  }
  graded.played_worth = *given.worth;
  graded.best_worth = *best.worth;
  graded.played = played;
  graded.best = best.move;
  judge(graded);
  if (graded.verdict == Verdict::best) {
    graded.best = played;
    graded.best_worth = graded.played_worth;
    graded.cost = 0;
  }
  graded.best_text = move_text(table, graded.best);
  if (graded.verdict == Verdict::best) return;

  const bool may_be_hedge = graded.slip != Slip::none && graded.slip != Slip::avoidable_death;
  if (const auto trick = may_be_hedge ? hedge_of(table, played, graded, shared) : std::nullopt) {
    graded.verdict = Verdict::good;
    graded.slip = Slip::none;
    graded.why =
        fmt::format("It is a sound hedge: against {}, for which there was mana, it is the better move.", *trick);
  } else if (shared.stop() != Stop::none) {
    graded = {.reason = why_stopped(shared.stop()), .played_text = graded.played_text};
  } else {
    const Endings endings{combat_after(table, played, shared.rest()), combat_after(table, graded.best, shared.rest())};
    graded.why = shortfall_text(table, graded, endings, mine);
  }
}

}  // namespace

std::string_view to_string(Slip slip) noexcept {
  constexpr auto names =
      std::to_array<std::string_view>({"", "lost ground", "lost race", "avoidable death", "missed lethal"});
  return names[static_cast<std::size_t>(slip)];
}

Limits review_limits() { return {.time = std::chrono::seconds(4), .nodes = 200'000, .memory = std::size_t{32} << 20}; }

double chance_of_winning(const Worth& worth) {
  const combat::Forecast& forecast = worth.forecast;
  if (ends_now(worth, Outcome::win)) return 1;
  if (ends_now(worth, Outcome::loss)) return 0;
  return forecast.chance.value_or(forecast.outcome == Outcome::open ? 0.5 : forecast.outcome == Outcome::win ? 1 : 0);
}

Assessment assess(const Table& table, const Move& played, bool mine, const Limits& limits) {
  const std::string played_text = move_text(table, played);
  try {
    Assessment graded{.played_text = played_text};
    grade_into(table, played, mine, limits, graded);
    return graded;
  } catch (const combat::UnreadText& unread) {
    return {.reason = unread_text(unread), .played_text = played_text};
  } catch (const InputError& error) {
    return {.reason = error.cause(), .played_text = played_text};
  }
}

Assessment assess(const arena::Decision& decision, const Limits& limits) {
  const Move played{decision.blocks, decision.attack};
  if (decision.doubt.empty()) return assess(decision.table, played, decision.mine, limits);
  return {.reason = decision.doubt, .played_text = move_text(decision.table, played)};
}

}  // namespace maximin::questions
