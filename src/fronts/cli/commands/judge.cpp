#include "maximin/internal/judge.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <limits>

#include "arguments.hpp"
#include "command.hpp"
#include "judge_report.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

volatile std::sig_atomic_t ending_signal = 0;

/// Puts off the signals that end a program while it lives, so that the judge can clean up first. Unlike elsewhere, a
/// second Ctrl-C is put off too.
class PostponedSignals {
 public:
  PostponedSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
      before_[i] = std::signal(signals[i], [](int signal) { ending_signal = signal; });
      if (before_[i] == SIG_IGN && signals[i] == SIGHUP) std::signal(SIGHUP, SIG_IGN);  // under nohup
    }
  }
  PostponedSignals(const PostponedSignals&) = delete;
  PostponedSignals& operator=(const PostponedSignals&) = delete;
  ~PostponedSignals() {
    for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], before_[i]);
    if (ending_signal == 0) return;
    std::signal(ending_signal, SIG_DFL);
    std::raise(ending_signal);
  }

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<void (*)(int), signals.size()> before_{};
};

judge::Submission read_submission(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands();
  const std::size_t before_dashes = arguments.operands_before_dashes().value_or(words.size());
  const bool has_command = before_dashes == 1 && words.size() > 1;
  if (!has_command && words.size() != 2) throw InputError("judge: expected GAME FILE, or GAME -- COMMAND...");

  const std::string& game = words[0];
  if (arguments.has("--protocol") && game != "rectangle") throw InputError("--protocol is only for rectangle");
  if (arguments.has("--one-based") && game != "block") throw InputError("--one-based is only for block");
  if (arguments.has("--large-numbers") && game == "rectangle")
    throw InputError("--large-numbers is only for block and coins");
  judge::Submission submission{
      .task = judge::task_named(game),
      .protocol = arguments.has("--protocol"),
      .first_index = arguments.has("--one-based") ? 1 : 0,
  };
  // No command starts with a dash, but a file may, and -- is how one says that it is no option.
  if (has_command && (words.size() > 2 || !words[1].starts_with('-'))) {
    submission.command.assign(words.begin() + 1, words.end());
  } else {
    submission.file = words[1];
  }
  return submission;
}

judge::Options read_judge_options(const Arguments& arguments) {
  judge::Options options{.time_limit = arguments.duration("--time-limit")};
  if (options.time_limit && (options.time_limit->count() == 0 || options.time_limit > std::chrono::hours(24))) {
    throw InputError("--time-limit: expected more than 0 and at most 86400 seconds");
  }
  if (const auto megabytes = arguments.integer("--memory-limit", 4, 1 << 20)) options.memory_limit = *megabytes << 20;
  options.seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(options.seed);
  options.large_numbers = arguments.has("--large-numbers");
  for (const std::string& flags : arguments.texts("--flags")) {
    for (const std::string_view flag : split_at(flags, " \t")) options.flags.emplace_back(flag);
  }
  arguments.refuse_both("--allow", "--unconfined");
  options.confined = !arguments.has("--unconfined");
  options.allowed = arguments.texts("--allow");
  return options;
}

judge::Report judge_with_progress(const judge::Submission& submission, judge::Options options) {
  const PostponedSignals postponed;
  Progress progress("judging");
  options.progress = [&progress](std::size_t passed, std::size_t total) { progress.update(passed, total); };
  options.cancelled = [] { return ending_signal != 0; };
  return judge::judge_program(submission, options);
}

/// A word such as `-a.c` is no option of ours. If it names a file, this makes a path of it.
std::vector<std::string> with_dashed_files_as_paths(std::span<const std::string_view> words) {
  std::vector<std::string> result(words.begin(), words.end());
  for (auto word = result.begin(); word != result.end() && *word != "--"; ++word) {
    const bool is_option = std::ranges::count(judge_command.options, *word, &Option::name) > 0;
    if (word->starts_with('-') && !is_option && ::access(word->c_str(), F_OK) == 0) *word = "./" + *word;
  }
  return result;
}

Status run_judge(std::span<const std::string_view> typed) {
  const std::vector<std::string> words = with_dashed_files_as_paths(typed);
  const Arguments arguments(judge_command, std::vector<std::string_view>(words.begin(), words.end()));
  const judge::Submission submission = read_submission(arguments);
  const judge::Options options = read_judge_options(arguments);
  const judge::Report report = judge_with_progress(submission, options);
  if (arguments.has("--json")) {
    print_line(judge_report_json(report, arguments.operands()[0], options.seed));
  } else {
    print_judge_report(report, options.seed);
  }
  return report.outcome.verdict == judge::Verdict::accepted ? Status::done : Status::failed;
}

constexpr Option judge_options[] = {
    {"--protocol", "", "Rectangle: a C, C++ or Pascal FILE speaks the line protocol"},
    {"--one-based", "", "Block: the answers count from 1"},
    {"--time-limit", "SECONDS", "Processor time for each test (block 10, coins 2, rectangle 14)"},
    {"--memory-limit", "MB", "Resident memory (block and coins 256, rectangle 32)"},
    {"--seed", "N", "Draw other tests (default 1)"},
    {"--large-numbers", "", "Block and coins: also test numbers far past the published ones"},
    {.name = "--flags",
     .value = "WORDS",
     .help = "More flags for the compiler, such as \"-std=c++17 -Wall\"",
     .repeats = true},
    {.name = "--allow",
     .value = "PATH",
     .help = "Let the program read this file or folder too; may be repeated",
     .repeats = true},
    {"--unconfined", "", "Run the program and its compiler with all your rights"},
    {"--json", "", "Print the verdict as JSON"},
};

constexpr std::string_view judge_examples[] = {
    "maximin judge rectangle contest/ioi2005/rec.c",
    "maximin judge coins -- maximin solve coins --contest",
    "maximin judge block --seed 7 --json -- maximin solve block --contest",
};

}  // namespace

constinit const Command judge_command{
    .name = "judge",
    .operands = "GAME (FILE | -- COMMAND...)",
    .summary = "Test a program that plays block, coins or rectangle",
    .description =
        "Builds or starts FILE by its extension (.c .cpp .pas .rs .java .py .js .pl .sh, or any executable), or runs "
        "COMMAND. A failure is shrunk to a small input and shown with the right answer. The exit status is 0 for "
        "accepted and 1 for any other verdict.\n\n"
        "A rectangle FILE in C, C++ or Pascal is linked with the contest's library interface, and may not touch files "
        "or standard streams. Any other rectangle program reads \"x y\" and prints \"V position\" or \"H "
        "position\".\n\n"
        "The program and its compiler run under bubblewrap. They see the system's directories, their own files and a "
        "scratch folder, and have no network and none of your environment. A COMMAND may also read its own "
        "installation and the current folder.",
    .options = judge_options,
    .examples = judge_examples,
    .first_operand_choices = "block|coins|rectangle",
    .run_words = run_judge,
};

}  // namespace maximin::cli
