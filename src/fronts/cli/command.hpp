#pragma once

#include <span>
#include <string_view>

#include "maximin/internal/output.hpp"

/// Commands are constant data. A start sets up only the chosen one, and help is generated from the same description.
namespace maximin::cli {

class Arguments;

struct Option {
  /// With its dashes: `--time-limit`.
  std::string_view name;
  /// What stands for its value in the help, such as `N` or `FILE`; empty for a flag.
  std::string_view value;
  /// One line, without a full stop.
  std::string_view help;
  /// The only values allowed, as in `text|csv|svg`; empty for any.
  std::string_view choices{};
  /// Whether it may be given more than once.
  bool repeats = false;
};

struct Command {
  /// One word, or a group and a word: `solve block`.
  std::string_view name;
  /// As the usage line shows them: `GAME [FILE]`. If empty, the command takes none.
  std::string_view operands{};
  /// One line, without a full stop.
  std::string_view summary;
  /// Paragraphs for the command's own help, which wraps them.
  std::string_view description{};
  std::span<const Option> options{};
  /// Whole command lines, at least one.
  std::span<const std::string_view> examples{};
  /// Throws `InputError` for bad usage or input.
  Status (*run)(const Arguments&) = nullptr;
  /// The values of the first operand if they are few, as in `block|coins`. They are checked before `run`.
  std::string_view first_operand_choices{};
  /// In place of `run`, for a command that follows another program's conventions: gets the words after its name.
  Status (*run_words)(std::span<const std::string_view>) = nullptr;
};

/// Every command, in the order of the help.
[[nodiscard]] std::span<const Command* const> all_commands();

extern const Command solve_block_command;
extern const Command solve_attack_command;
extern const Command solve_coins_command;
extern const Command solve_rectangle_command;
extern const Command solve_heaps_command;
extern const Command batch_command;
extern const Command play_command;
extern const Command review_command;
extern const Command judge_command;
extern const Command check_command;
extern const Command export_command;
extern const Command table_command;
extern const Command verify_command;
extern const Command cards_import_command;
extern const Command cards_update_command;
extern const Command cards_show_command;
extern const Command cards_pack_command;
extern const Command serve_command;
extern const Command generate_command;

}  // namespace maximin::cli
