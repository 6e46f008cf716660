#include "review/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "board.hpp"
#include "layout.hpp"
#include "maximin/internal/output.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

using questions::Assessment;
using questions::Verdict;

/// Breaks `text` at spaces, under one label.
void print_wrapped(std::string_view label, const std::string& text) {
  constexpr std::size_t room = 100;
  const std::string shown = printable(text);
  std::string line;
  for (const std::string_view word : split_at(shown, " ")) {
    if (!line.empty() && display_width(line) + 1 + display_width(word) > room) {
      print_labelled(std::exchange(label, ""), std::exchange(line, ""));
    }
    line.append(line.empty() ? "" : " ").append(word);
  }
  print_labelled(label, line);
}

/// Only what this combat decides is called sure.
std::string chance_in_words(const questions::Worth& worth) {
  const double chance = chance_of_winning(worth);
  if (worth.forecast.outcome != combat::Outcome::open && worth.forecast.ends_in.value_or(1) == 1) {
    return chance > 0 ? "a win" : "a loss";
  }
  return fmt::format("about {}%", std::clamp<long>(std::lround(100 * chance), 1, 99));
}

std::string cost_in_words(const Assessment& graded) {
  return fmt::format("from {} to {}", chance_in_words(graded.best_worth), chance_in_words(graded.played_worth));
}

std::string decision_title(const arena::Decision& decision) {
  return fmt::format("{} {}", decision.mine ? "your" : "their",
                     asks_attack(decision.table.moment) ? "attack" : "block");
}

std::string verdict_in_words(const Assessment& graded) {
  if (!graded.verdict) return styled(Style::dim, "not graded");
  constexpr std::array styles{Style::green, Style::green, Style::yellow, Style::red};
  const std::string word = styled(styles.at(static_cast<std::size_t>(*graded.verdict)), to_string(*graded.verdict));
  return graded.slip > questions::Slip::lost_ground ? fmt::format("{} ({})", word, to_string(graded.slip)) : word;
}

/// The creatures that take part, with the numbers that the log shows.
std::string side_in_brief(const combat::Seat& seat, bool attacks) {
  const std::vector<std::string> names = labels(seat.creatures);
  std::vector<std::string> entries;
  entries.reserve(names.size());
  for (const combat::Piece& piece : seat.creatures) {
    const combat::Creature& body = piece.body;
    const bool unable = body.tapped && !attacks;
    entries.push_back(
        fmt::format("{} {}/{}{}", names.at(entries.size()), body.power, body.toughness, unable ? " (tapped)" : ""));
  }
  return fmt::format("at {}, {}", seat.life.value_or(0), entries.empty() ? "no creature" : joined(entries, "; "));
}

/// As one word for a POSIX shell.
std::string shell_word(const std::string& text) {
  std::string word = "'";
  for (const char c : printable(text)) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string command_for(const arena::Decision& decision) {
  const bool attacks = asks_attack(decision.table.moment);
  std::vector<std::string> parts;
  for (const int attacker : decision.attack) parts.push_back(std::to_string(attacker));
  for (const combat::Pairing& pair : decision.blocks)
    parts.push_back(fmt::format("{}->{}", pair.defender, pair.attacker));
  return fmt::format("maximin solve {} {} --explain {}", attacks ? "attack --attack" : "block --blocks",
                     shell_word(parts.empty() ? "none" : joined(parts, ", ")), shell_word(to_string(decision.table)));
}

void print_position(const arena::Decision& decision, bool in_full) {
  const combat::Table& table = decision.table;
  if (in_full && decision.doubt.empty()) return print_board({.table = table}, {});
  const bool i_attack = asks_attack(table.moment) == decision.mine;
  const bool declared = !asks_attack(table.moment);
  print_wrapped(i_attack ? "  You" : "  They", side_in_brief(table.attacker, declared));
  print_wrapped(i_attack ? "  They" : "  You", side_in_brief(table.defender, false));
}

void print_decision(const ReviewedDecision& reviewed, bool in_full) {
  const auto& [decision, graded] = reviewed;
  print_line();
  print_line(fmt::format("Turn {}, {}: {}", decision.turn, decision_title(decision), verdict_in_words(graded)));
  print_position(decision, in_full);
  const bool is_best = graded.verdict == Verdict::best;
  print_wrapped("  Played", graded.played_text + (is_best ? " (" + chance_in_words(graded.played_worth) + ")" : ""));
  if (!graded.verdict) print_wrapped("  Reason", graded.reason);
  if (graded.verdict && !is_best) {
    print_wrapped("  Best", graded.best_text);
    print_wrapped("  Cost", "the chance of winning went " + cost_in_words(graded));
    print_wrapped("  Why", graded.why);
  }
  if (!in_full) return;
  print_wrapped("  Then", questions::ending_in_words(decision.table, decision.happened));
  print_labelled("  Explore", command_for(decision));
}

std::string result_in_words(const arena::GameRecord& game) {
  constexpr std::array endings{"", ", by concession", ", on time"};
  const std::string_view result = !game.won ? "a draw" : *game.won ? "you won" : "you lost";
  return fmt::format("{} in turn {}{}", result, game.turns, endings.at(static_cast<std::size_t>(game.ending)));
}

void print_what_mattered(const std::vector<ReviewedGame>& games) {
  constexpr std::size_t most = 5;
  std::vector<std::pair<int, const ReviewedDecision*>> slips;
  for (const ReviewedGame& game : games) {
    for (const ReviewedDecision& one : game.decisions) {
      if (one.graded.slip != questions::Slip::none) slips.emplace_back(game.index, &one);
    }
  }
  std::ranges::stable_sort(slips, std::greater(), [](const auto& slip) {
    const auto& [decision, graded] = *slip.second;
    return std::tuple(decision.mine, graded.slip, graded.cost);
  });
  print_line(styled(Style::bold, "What mattered"));
  if (slips.empty()) print_line("  No mistake or blunder was found among the decisions that could be graded.");
  for (const auto& [game, one] : std::span(slips).first(std::min(slips.size(), most))) {
    print_line(fmt::format("  Game {}, turn {}, {}: {}, {}", game, one->decision.turn, decision_title(one->decision),
                           verdict_in_words(one->graded), cost_in_words(one->graded)));
    print_line("    " + printable(one->graded.why));
  }
}

void print_counts(const std::vector<ReviewedGame>& games, bool mine) {
  std::array<int, 4> verdicts{};
  int ungraded = 0;
  int all = 0;
  for (const ReviewedGame& game : games) {
    for (const auto& [decision, graded] : game.decisions) {
      if (decision.mine != mine) continue;
      ++all;
      ++(graded.verdict ? verdicts.at(static_cast<std::size_t>(*graded.verdict)) : ungraded);
    }
  }
  if (all == 0 && !mine) return;
  print_line(fmt::format("{} {}: {} best, {} good, {}, {}, {} not graded.", mine ? "Your" : "Their",
                         counted(all, "decision"), verdicts[0], verdicts[1], counted(verdicts[2], "mistake"),
                         counted(verdicts[3], "blunder"), ungraded));
}

}  // namespace

void print_review(const std::vector<ReviewedGame>& games, bool in_full) {
  print_what_mattered(games);
  for (const ReviewedGame& game : games) {
    print_heading(fmt::format("Game {}: {}", game.index, result_in_words(*game.record)));
    if (game.decisions.empty()) print_line("  No attack or block to show.");
    for (const ReviewedDecision& one : game.decisions) print_decision(one, in_full);
  }
  print_line();
  print_counts(games, true);
  print_counts(games, false);
  if (!in_full) print_line(styled(Style::dim, "Chances are estimates. --game N --turn N opens a decision in full."));
}

}  // namespace maximin::cli
