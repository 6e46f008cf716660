#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "arguments.hpp"
#include "command.hpp"
#include "help.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/questions/board.hpp"
#include "maximin/version.hpp"

namespace maximin::cli {
namespace {

using Words = std::span<const std::string_view>;

bool asks_for_help(Words words) {
  return std::any_of(words.begin(), std::ranges::find(words, "--"),
                     [](std::string_view word) { return word == "--help" || word == "-h"; });
}

/// How many of `words` name `command`; 0 if they do not.
std::size_t words_naming(const Command& command, Words words) {
  const std::string_view group = group_of(command);
  if (words.empty() || words[0] != group) return 0;
  if (group == command.name) return 1;
  return words.size() > 1 && words[1] == member_of(command) ? 2 : 0;
}

[[noreturn]] void refuse_command(std::string_view typed) {
  std::string hint = "see maximin --help";
  for (const Command* command : all_commands()) {
    const std::string_view group = group_of(*command);
    if (member_of(*command) == typed) hint = fmt::format("did you mean {}?", command->name);
    if (edit_distance(typed, group, 3) <= tolerated_slips(typed)) hint = fmt::format("did you mean {}?", group);
  }
  throw InputError(fmt::format("unknown command {}; {}", quoted_excerpt(typed), hint));
}

/// Answers `words` that name no command: with help if they ask for it, else with what could have been meant.
Status run_unnamed(Words words, bool wants_help) {
  const std::string_view group = words.empty() || asks_for_help(words.first(1)) ? "" : words[0];
  std::string members;
  for (const Command* command : all_commands()) {
    if (group_of(*command) != group) continue;
    members += fmt::format("{}{}", members.empty() ? "" : ", ", member_of(*command));
  }
  if (!group.empty() && members.empty()) refuse_command(group);
  if (wants_help) {
    print(overview_help(group));
    return Status::done;
  }
  if (group.empty()) {
    print_error(overview_help(group));
    return Status::bad_input;
  }
  throw InputError(fmt::format("{}: expected one of {}{}", group, members,
                               words.size() > 1 ? ", not " + quoted_excerpt(words[1]) : ""));
}

Status dispatch(Words words) {
  if (!words.empty() && words[0] == "--version") {
    print_line(fmt::format("maximin {}", version()));
    return Status::done;
  }
  const bool help_first = !words.empty() && words[0] == "help";
  if (help_first) words = words.subspan(1);
  const bool wants_help = help_first || asks_for_help(words);
  for (const Command* command : all_commands()) {
    const std::size_t length = words_naming(*command, words);
    if (length == 0) continue;
    if (wants_help) {
      print(command_help(*command));
      return Status::done;
    }
    const Words rest = words.subspan(length);
    try {
      return command->run_words != nullptr ? command->run_words(rest) : command->run(Arguments(*command, rest));
    } catch (const combat::UnreadText& unread) {
      throw InputError(questions::refusal_of(unread.lines(), "--no-strict"));
    }
  }
  return run_unnamed(words, wants_help);
}

}  // namespace

std::span<const Command* const> all_commands() {
  static constexpr std::array commands{
      &solve_block_command, &solve_attack_command, &solve_coins_command,  &solve_rectangle_command,
      &solve_heaps_command, &batch_command,        &play_command,         &review_command,
      &judge_command,       &check_command,        &export_command,       &table_command,
      &verify_command,      &cards_import_command, &cards_update_command, &cards_show_command,
      &cards_pack_command,  &serve_command,        &generate_command,
  };
  return commands;
}

}  // namespace maximin::cli

int main(int count, char** words) {
  return maximin::cli::run_program(
      [&] { return maximin::cli::dispatch(std::vector<std::string_view>(words + std::min(count, 1), words + count)); });
}
