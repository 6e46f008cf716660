#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "combat/teller.hpp"
#include "maximin/internal/output.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

using combat::Outcome;
using questions::Worth;

/// Never 0% or 100%, which would read as a proof.
std::string percent(double chance) { return fmt::format("{}%", std::clamp<long>(std::lround(100 * chance), 1, 99)); }

std::string gap_in_words(const questions::Shortfall& gap) {
  if (gap.chance) return *gap.chance < 0.005 ? "nothing" : "about " + percent(*gap.chance);
  if (gap.points) return *gap.points <= Points() ? "nothing" : to_string(*gap.points);
  return gap.verdict == questions::Verdict::blunder ? "the result" : "nothing";
}

/// A long list is cut short, for a whole set may do nothing.
std::string some_cards(const std::vector<std::string>& cards) {
  constexpr std::size_t most = 12;
  std::vector<std::string> shown;
  for (std::size_t index = 0; index < std::min(cards.size(), most); ++index) shown.push_back(printable(cards[index]));
  return joined(shown, "; ") + (cards.size() > most ? fmt::format(" and {} more", cards.size() - most) : "");
}

void tell_replies(const std::vector<combat::Reply>& replies) {
  if (replies.empty()) return;
  print_heading("If they play otherwise");
  for (const combat::Reply& reply : replies) {
    print_line(fmt::format("  {}.", printable(reply.play)));
    for (const std::string& play : reply.response) print_line(fmt::format("    {}.", printable(play)));
    if (reply.response.empty()) print_line("    Do nothing more.");
    const std::string worth = worth_in_words(Worth{{.outcome = reply.value.outcome}, reply.value.score});
    print_line(fmt::format("    {}: {}", reply.value.outcome == Outcome::open ? "Score" : "Result", worth));
  }
}

void tell_open_mana(const questions::OpenMana& mana) {
  if (mana.tried == 0) return;
  std::string text = mana.unchanged_up_to == 0
                         ? "the result changes if they have any"
                         : fmt::format("the result stands if they have up to {}", mana.unchanged_up_to);
  if (mana.loses_at) {
    text += fmt::format("; with {}, you lose", *mana.loses_at);
  } else if (mana.unchanged_up_to < mana.tried) {
    text += fmt::format("; you survive at least {}", mana.tried);
  }
  print_line();
  print_labelled("Open mana", text);
  print_labelled("", "List their lands for an answer that counts on them.");
}

}  // namespace

std::string worth_in_words(const std::optional<Worth>& worth) {
  if (!worth) return "not found within the limits";
  const combat::Forecast& forecast = worth->forecast;
  if (forecast.outcome == Outcome::open) {
    return forecast.chance ? "about " + percent(*forecast.chance) : worth->score ? to_string(*worth->score) : "open";
  }
  const std::string when = forecast.ends_in.value_or(1) > 1 ? fmt::format(" in turn {}", *forecast.ends_in) : "";
  return forecast.outcome == Outcome::win ? styled(Style::green, "you win" + when)
                                          : styled(Style::red, "you lose" + when);
}

void print_moves(const Row& header, const std::vector<Row>& rows, std::string_view alignment, Stop stop) {
  if (!rows.empty()) print_table(header, rows, alignment);
  if (stop != Stop::none) {
    print_line(styled(Style::yellow, fmt::format("  The list is incomplete: {}.", describe(stop))));
  } else if (rows.empty()) {
    print_line("  No block survives.");
  }
}

void print_unproven(Stop stop, std::string_view bound) {
  print_labelled("Proven",
                 styled(Style::yellow, fmt::format("no: {}{}{}", describe(stop), bound.empty() ? "" : "; ", bound)));
}

std::string_view uniqueness(std::optional<bool> unique) {
  return !unique ? "" : *unique ? ": the best is unique" : ": the best is tied";
}

std::string Teller::standing(bool proven, const combat::Forecast& forecast) const {
  const bool estimated = forecast.chance && forecast.outcome == Outcome::open;
  const std::string claim = !proven ? " so far" : estimated ? " (by estimate)" : "";
  if (!report_->unread.empty()) return claim + ", if that text does nothing";
  return claim.empty() ? " (proven)" : claim;
}

std::string Teller::worth_heading() const {
  return goal_of(asked_->table) == combat::Goal::win ? "Estimated chance" : "Score";
}

std::string Teller::move_in_words(const questions::Move& move) const {
  return asks_attack(asked_->table.moment) ? attack_in_words(move.attack, cast()) : block_in_words(move.blocks, cast());
}

std::string Teller::against_best(const Worth& given, const std::optional<Worth>& best, bool proven) const {
  if (!best || !report_->shortfall) return "";
  const questions::Shortfall& gap = *report_->shortfall;
  const std::string_view name = proven ? "the best" : "the best found";
  if (given.forecast.outcome > best->forecast.outcome) return fmt::format(" (better than {})", name);
  if (given.forecast.outcome < best->forecast.outcome || best->forecast.outcome != Outcome::open) {
    if (gap.verdict == questions::Verdict::best) return fmt::format(" (as good as {})", name);
    if (best->forecast.outcome == Outcome::open) return fmt::format(" ({} does not)", name);
    return fmt::format(" (with {}, {})", name, worth_in_words(best));
  }
  if (gap.chance || !gap.points) {
    return gap.verdict == questions::Verdict::best ? fmt::format(" (about as good as {})", name)
                                                   : fmt::format(" ({} has {})", name, worth_in_words(best));
  }
  if (*gap.points > Points()) return fmt::format(" ({} behind {})", to_string(*gap.points), name);
  if (*gap.points == Points()) return fmt::format(" (as good as {})", name);
  return fmt::format(" ({} more than {}{})", to_string(-*gap.points), name, proven ? " that holds the floor" : "");
}

void Teller::tell_worth(const std::optional<Worth>& worth, std::string_view remark) const {
  const bool open = worth && worth->forecast.outcome == Outcome::open;
  const std::string words = styled(Style::bold, worth_in_words(worth));
  if (open && worth->forecast.chance) {
    print_labelled(report_->unread.empty() ? "Proven" : "Searched",
                   "no forced win or loss within " + counted(worth->forecast.turns, "turn"));
    print_labelled("Estimate", fmt::format("{} to win{}", words, remark));
  } else {
    print_labelled(open ? "Score" : "Result", words + std::string(remark));
  }
}

void Teller::tell_tricks(const questions::TrickReport& tricks) const {
  print_heading("If they have it");
  if (tricks.worth) print_labelled("Without", move_in_words(tricks.plain) + ": " + worth_in_words(tricks.worth));
  for (const questions::TrickGroup& group : tricks.groups) {
    print_line("\n  " + styled(Style::cyan, some_cards(group.cards)));
    const bool harmless = group.best == tricks.plain && group.harm.verdict == questions::Verdict::best;
    print_line(harmless ? "    Changes nothing." : fmt::format("    That move then: {}.", worth_in_words(group.plain)));
    if (group.best != tricks.plain) {
      print_line(fmt::format("    Best against it: {}: {}.", move_in_words(group.best), worth_in_words(group.worth)));
      print_line(fmt::format("    If it is not there, that costs {}.", gap_in_words(group.cost)));
    } else if (!harmless) {
      print_line("    No other move does better.");
    }
  }
  if (!tricks.unpayable.empty()) {
    print_line("\n  The lands that are listed for them do not pay for: " + some_cards(tricks.unpayable));
  }
  if (!tricks.unread.empty()) print_line(styled(Style::yellow, "\n  Left out, for their text is not understood:"));
  for (const combat::CardNote& note : tricks.unread) {
    print_line(fmt::format("    {}: {}", printable(note.card), printable(note.text)));
  }
  if (tricks.stop != Stop::none) print_moves({}, {}, "", tricks.stop);
}

void Teller::tell_remarks() const {
  if (report_->open_mana) tell_open_mana(*report_->open_mana);
  if (report_->story) tell_replies(report_->story->replies);
  if (report_->tricks) tell_tricks(*report_->tricks);
}

}  // namespace maximin::cli
