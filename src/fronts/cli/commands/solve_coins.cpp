#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "layout.hpp"
#include "long_tables.hpp"
#include "maximin/coins/contest.hpp"
#include "maximin/coins/notation.hpp"
#include "maximin/coins/solve.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/json_coins.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

std::string stacks_as_read(const coins::Position& position) {
  constexpr std::size_t most_shown = 200;
  std::size_t count = 0;
  for (const coins::Stack& stack : position.stacks) count += stack.size();
  if (count + position.stacks.size() <= most_shown) return to_string(position);
  return fmt::format("{} in {}", counted(std::int64_t(count), "coin"), counted(std::ssize(position.stacks), "stack"));
}

void tell_coin_moves(const coins::Position& position, const coins::Answer& answer) {
  std::vector<Row> rows;
  const std::vector<coins::MoveValue> moves = coins::move_values(position);
  for (const coins::MoveValue& move : moves) {
    if (move.stack == answer.move)
      print_labelled("Best move", fmt::format("take the {} from stack {}", move.coin, move.stack + 1));
    if (rows.size() == most_listed_moves) continue;
    rows.push_back({std::to_string(move.stack + 1), std::to_string(move.coin),
                    move.value == 0 ? "0" : fmt::format("{:+}", move.value),
                    move.value == answer.value ? styled(Style::green, "best") : ""});
  }
  if (rows.empty()) return;
  print_heading(fmt::format("Every move, with the {} player's final lead", to_string(position.turn)));
  print_table({"Stack", "Coin", "Lead"}, rows, "rrrl");
  print_unlisted_moves(moves.size() - rows.size());
}

void tell_coin_line(const coins::Position& position) {
  coins::Totals taken;
  std::vector<Row> rows;
  for (const coins::Ply& ply : coins::line_of_play(position, most_listed_moves)) {
    taken[ply.player] += ply.coin;
    rows.push_back({std::string(to_string(ply.player)), std::to_string(ply.stack + 1), std::to_string(ply.coin),
                    std::to_string(taken.top), std::to_string(taken.bottom)});
  }
  if (rows.empty()) return;
  print_heading("Line of play");
  print_table({"Player", "Stack", "Coin", "Top", "Bottom"}, rows, "lrrrr");
  std::size_t plies = 0;
  for (const coins::Stack& stack : position.stacks) plies += stack.size();
  if (plies > rows.size()) print_line(fmt::format("  and {} more", plies - rows.size()));
}

void tell_coins(const coins::Position& position, bool explain) {
  const coins::Answer answer = coins::solve(position);
  const coins::Player winner = answer.value > 0 ? position.turn : opponent(position.turn);
  print_labelled("Stacks", stacks_as_read(position));
  print_labelled("To move", fmt::format("the {} player", to_string(position.turn)));
  print_heading(answer.value == 0 ? "A draw"
                                  : fmt::format("The {} player wins by {}", to_string(winner), std::abs(answer.value)));
  print_labelled("Totals", fmt::format("top {}, bottom {}", answer.totals.top, answer.totals.bottom));
  tell_coin_moves(position, answer);
  if (explain) tell_coin_line(position);
}

/// Streams the input, which may be far larger than memory.
coins::Answer solve_contest_coins(const Arguments& arguments, coins::Player turn) {
  if (const std::optional<std::string> text = position_argument(arguments)) {
    MemorySource source(*text);
    return coins::solve_contest(source, turn);
  }
  Input input(arguments.text(input_option.name).value_or("-"));
  return coins::solve_contest(input, turn);
}

/// As `parse_position`, whose messages name no option, since every front shows them.
coins::Position read_stacks(std::string_view text) {
  try {
    return coins::parse_position(text);
  } catch (const InputError& error) {
    if (std::string_view(error.cause()).find("contest format") == std::string_view::npos) throw;
    throw InputError(std::string(error.cause()) + ", or use --contest", error.location());
  }
}

Status run_solve_coins(const Arguments& arguments) {
  const coins::Player turn = arguments.text("--turn") == "bottom" ? coins::Player::bottom : coins::Player::top;
  const bool explain = arguments.has("--explain");
  if (arguments.has("--contest")) {
    arguments.refuse_both("--contest", json_option.name);
    arguments.refuse_both("--contest", "--explain");
    print(coins::format_contest_totals(solve_contest_coins(arguments, turn).totals));
    return Status::done;
  }
  coins::Position position = read_stacks(position_text(arguments));
  position.turn = turn;
  if (arguments.has(json_option.name)) {
    print_json([&](json::Writer& out) { json::write_coins_answer(out, position, explain); });
  } else {
    tell_coins(position, explain);
  }
  return Status::done;
}

constexpr auto coins_options = std::to_array<Option>({
    {"--turn", "PLAYER", "Who moves first (default top)", "top|bottom"},
    {"--explain", "", "Show the line of play"},
    json_option,
    {"--contest", "", "Read and print the format of Codeforces 388C"},
    input_option,
    idle_time_limit_option,
    idle_node_limit_option,
});

constexpr auto coins_examples = std::to_array<std::string_view>({
    R"(maximin solve coins "1 3 2 | 5 4 6 | 8 7")",
    R"(maximin solve coins --turn bottom --explain "1 3 2 | 5 4 6 | 8 7")",
    R"(printf '2\n1 100\n2 1 10\n' | maximin solve coins --contest)",
});

}  // namespace

constinit const Command solve_coins_command{
    .name = "solve coins",
    .operands = "[STACKS]",
    .summary = "Find the best move in the game of coin stacks",
    .description =
        "One player takes the top coin of any stack, the other the bottom coin of any stack, and each wants the "
        "greatest total. STACKS are written top first and parted by |. Without them, they are read from --input or "
        "standard input, a stack a line or as CSV.",
    .options = coins_options,
    .examples = coins_examples,
    .run = run_solve_coins,
};

}  // namespace maximin::cli
