#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "heaps.hpp"
#include "layout.hpp"
#include "maximin/heaps/notation.hpp"
#include "maximin/heaps/solve.hpp"
#include "maximin/internal/json_heaps.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

constexpr Option period_option{"--period", "", "Also prove the rule's period; heaps may then be left out"};
constexpr Option misere_option{"--misere", "", "Whoever makes the last move loses"};
constexpr std::array heaps_options{rule_option, period_option,     misere_option,    input_option,
                                   json_option, time_limit_option, node_limit_option};
constexpr auto heaps_examples = std::to_array<std::string_view>({
    "maximin solve heaps --rule 0.77 12 7 30",
    "maximin solve heaps --rule 2,3,7 1000000000000000000 5",
    "maximin solve heaps --rule 0.137 --period",
    "maximin solve heaps --rule nim --misere 1 3 5 7",
});

/// The heaps, and under each its Grundy value.
void print_heaps(const heaps::Position& position, const heaps::Answer& answer, bool with_values = true) {
  constexpr std::size_t most_shown = 20;
  std::string sizes;
  std::string values;
  for (std::size_t index = 0; index < std::min(position.size(), most_shown); ++index) {
    const std::string size = std::to_string(position[index]);
    const std::string value = answer.values[index] ? std::to_string(*answer.values[index]) : "?";
    const std::size_t width = std::max(size.size(), value.size()) + (index == 0 ? 0 : 1);
    sizes += fmt::format("{:>{}}", size, width);
    values += fmt::format("{:>{}}", value, width);
  }
  if (position.size() > most_shown) sizes += fmt::format(" and {} more", position.size() - most_shown);
  print_labelled("Heaps", sizes);
  if (with_values) print_labelled("Values", values);
}

std::string describe_heap_move(const heaps::Move& move, const heaps::Position& position) {
  std::string left = "nothing";
  if (!move.leave.empty()) left = std::to_string(move.leave.front());
  if (move.leave.size() == 2) left += fmt::format(" and {}", move.leave.back());
  if (move.take == 0) return fmt::format("split the heap of {} into {}", position[move.heap], left);
  return fmt::format("take {} from the heap of {}, leaving {}", move.take, position[move.heap], left);
}

void print_heaps_answer(const heaps::Rule& rule, const heaps::Position& position, const heaps::Answer& answer) {
  print_labelled("Rule", describe(rule));
  if (answer.period) {
    print_labelled("Period", describe(*answer.period) + ", proven");
  } else if (!rule.lists_takes()) {
    print_labelled("Period", "none: the values grow without bound");
  } else if (!answer.proven) {
    print_labelled("Period", fmt::format("none proven; values are known up to heap {}", answer.known_to));
  }
  if (!position.empty()) print_heaps(position, answer);
  if (!position.empty() && answer.grundy) {
    print_heading(answer.move ? "The player to move wins" : "The player to move loses");
    print_labelled("Grundy", std::to_string(*answer.grundy));
    if (answer.move) print_labelled("Best move", describe_heap_move(*answer.move, position));
  }
  if (!answer.proven) {
    print_heading(fmt::format("{}: {}", answer.grundy ? "No period was proved" : "Not solved", describe(answer.stop)));
  }
}

void print_misere_answer(const heaps::Rule& rule, const heaps::Position& position, const heaps::Answer& answer) {
  print_labelled("Rule", describe(rule) + "; whoever makes the last move loses");
  print_heaps(position, answer, false);
  if (!answer.wins) {
    print_heading(fmt::format("Not solved: {}", describe(answer.stop)));
  } else if (*answer.wins) {
    print_heading("The player to move wins");
    print_labelled("Best move", answer.move ? describe_heap_move(*answer.move, position) : "none: the game is over");
  } else {
    print_heading("The player to move loses");
  }
}

Status run_solve_heaps(const Arguments& arguments) {
  const heaps::Rule rule = heap_rule(arguments);
  const bool prove_period = arguments.has(period_option.name);
  const bool rule_alone = prove_period && arguments.operands().empty() && !arguments.has(input_option.name);
  const heaps::Position position = rule_alone ? heaps::Position{} : heaps::parse_position(position_text(arguments));
  const bool misere = arguments.has(misere_option.name);
  const heaps::Answer answer = heaps::solve(rule, position, {prove_period, search_limits(arguments), misere});

  if (arguments.has(json_option.name)) {
    print_json([&](json::Writer& out) { json::write_heaps_answer(out, answer); });
  } else if (misere) {
    print_misere_answer(rule, position, answer);
  } else {
    print_heaps_answer(rule, position, answer);
  }
  return answer.proven ? Status::done : Status::unproven;
}

}  // namespace

constinit const Command solve_heaps_command{
    .name = "solve heaps",
    .operands = "--rule RULE [HEAP...]",
    .summary = "Find a winning move in Nim, a subtraction game or any octal game",
    .description =
        "A move changes one heap, and whoever cannot move loses. In an octal code, digit k after the point says how k "
        "counters may be taken: it is the sum of 1 (leaving nothing), 2 (leaving one heap) and 4 (leaving two). With "
        "half, a move takes at most half of a heap; with grundy, it splits a heap into two unequal ones.\n\n"
        "Heaps up to 10^18 are answered once the rule's period is proved. If a limit comes first, the answer says so "
        "and the exit status is 3. With --misere, nim, half and subtraction games are answered likewise, and other "
        "rules by a search that suits small heaps.",
    .options = heaps_options,
    .examples = heaps_examples,
    .run = run_solve_heaps,
};

}  // namespace maximin::cli
