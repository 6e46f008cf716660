#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <exception>
#include <functional>
#include <string>
#include <system_error>
#include <vector>

#include "arguments.hpp"
#include "command.hpp"
#include "maximin/coins/contest.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/answers.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::cli {
namespace {

/// One result in the terms of each convention.
struct CheckResult {
  int testlib_status;
  int kattis_status;
  std::string_view testlib_prefix;
  std::string_view appes_outcome;
  /// Empty where CMS must get no outcome.
  std::string_view cms_outcome{};
  std::string_view cms_text{};
};

constexpr CheckResult check_accepted{0, 42, "ok", "accepted", "1.0", "translate:success"};
constexpr CheckResult check_wrong{1, 43, "wrong answer", "wrong-answer", "0.0", "translate:wrong"};
constexpr CheckResult check_unreadable{2, 43, "wrong output format", "presentation-error", "0.0", "translate:wrong"};
/// Never the contestant's fault. To Kattis, any status but 42 and 43 means that.
constexpr CheckResult check_failed{3, 3, "FAIL", "fail"};

/// What a judge asks of its checker.
struct CheckRequest {
  std::string game;
  bool kattis = false;
  bool cms = false;
  int first_index = 0;
  std::string input;
  std::string output;
  std::string answer;
  /// Where the message goes, if anywhere besides standard error.
  std::string report;
  bool xml_report = false;
};

struct CheckFinding {
  CheckResult result;
  std::string message;
};

CheckRequest read_check_request(std::span<const std::string_view> all_words) {
  CheckRequest request;
  std::vector<std::string_view> words(all_words.begin(), all_words.end());
  request.xml_report = std::erase(words, "-appes") + std::erase(words, "-APPES") > 0;
  const Arguments arguments(check_command, words);
  arguments.refuse_both("--kattis", "--testlib");
  arguments.refuse_both("--cms", "--testlib");
  arguments.refuse_both("--cms", "--kattis");
  request.cms = arguments.has("--cms");
  request.kattis = arguments.has("--kattis");
  request.first_index = arguments.has("--one-based") ? 1 : 0;

  const std::vector<std::string>& operands = arguments.operands();
  if (request.kattis) {
    if (operands.size() < 4)
      throw InputError("expected GAME INPUT ANSWER FEEDBACK_DIR, and the output on standard input");
    request.output = std::string("-");
    request.answer = operands[2];
    request.report = operands[3] + "/judgemessage.txt";
    request.xml_report = false;
  } else if (request.cms) {
    if (operands.size() != 4) throw InputError("expected GAME INPUT ANSWER OUTPUT");
    request.answer = operands[2];
    request.output = operands[3];
  } else {
    if (operands.size() != 5 && (operands.size() != 4 || request.xml_report)) {
      throw InputError("expected GAME INPUT OUTPUT ANSWER [REPORT [-appes]]");
    }
    request.output = operands[2];
    request.answer = operands[3];
    if (operands.size() == 5) request.report = operands[4];
  }
  request.game = operands[0];
  request.input = operands[1];
  if (request.first_index == 1 && request.game != "block") throw InputError("--one-based is only for block");
  return request;
}

/// Marks a text whose indices, if it has any, count from the given number.
using Marker = std::function<judge::Mark(std::string_view, int)>;

Marker solve_for_check(const CheckRequest& request) {
  Input input(request.input);
  try {
    if (request.game == "coins") {
      const coins::Totals totals = coins::solve_contest(input).totals;
      return [totals](std::string_view text, int) { return judge::mark_coins(totals, text); };
    }
    const judge::BlockKey key(combat::parse_contest_board(read_text(input)));
    return [key](std::string_view text, int first_index) { return key.mark(text, first_index); };
  } catch (const InputError& error) {
    throw InputError(fmt::format("the input file: {}", error.what()));
  }
}

CheckFinding check_output(const CheckRequest& request) {
  const Marker mark = solve_for_check(request);

  // The engine needs no answer file, but one that is wrong means that the test is broken.
  if (const std::string answer = Input(request.answer).read_all(); !trim_spaces(answer).empty()) {
    const judge::Mark jury = mark(answer, request.first_index);
    if (jury.verdict != judge::Verdict::accepted && mark(answer, 0).verdict != judge::Verdict::accepted) {
      return {check_failed, "the answer file: " + jury.reason};
    }
  }

  std::string output;
  try {
    output = Input(request.output).read_all();
  } catch (const InputError& error) {
    return {check_unreadable, error.what()};
  } catch (const std::system_error& error) {
    // As in testlib, a program that wrote no file has the wrong format.
    return {error.code() == std::errc::no_such_file_or_directory ? check_unreadable : check_failed, error.what()};
  }
  const judge::Mark result = mark(output, request.first_index);
  if (result.verdict == judge::Verdict::accepted) return {check_accepted, result.reason};
  return {result.readable ? check_wrong : check_unreadable, result.reason};
}

/// testlib declares Windows-1251, so all that is not ASCII is replaced.
std::string appes_report(const CheckFinding& finding) {
  std::string text;
  for (const char character : finding.message) {
    const bool markup = character == '&' || character == '<' || character == '>' || character == '"';
    text += markup ? fmt::format("&#{};", int{character})
                   : std::string(1, character < ' ' || character > '~' ? '?' : character);
  }
  return fmt::format("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{}\">{}</result>\n",
                     finding.result.appes_outcome, text);
}

void write_check_report(const CheckRequest& request, const CheckFinding& finding) {
  const std::string text = request.xml_report ? appes_report(finding) : printable(finding.message) + "\n";
  std::FILE* const file = std::fopen(request.report.c_str(), "w");
  const bool written = file != nullptr && std::fputs(text.c_str(), file) >= 0;
  if (file == nullptr || std::fclose(file) != 0 || !written) {
    const int error = errno;
    throw std::system_error(error, std::generic_category(), "cannot write " + request.report);
  }
}

/// Nothing may escape: the usual status of an error, 2, would tell testlib's callers to blame the contestant.
Status run_check(std::span<const std::string_view> words) {
  CheckRequest request;
  CheckFinding finding;
  const auto attempt = [&finding](const auto& step) {
    try {
      step();
    } catch (const std::exception& error) {
      finding = {check_failed, error.what()};
    }
  };
  attempt([&] {
    request = read_check_request(words);
    finding = check_output(request);
  });
  if (!request.report.empty()) attempt([&] { write_check_report(request, finding); });
  if (request.cms && !finding.result.cms_outcome.empty()) {
    // CMS shows the text to the contestant, so it must not be our message, which gives the answer away.
    print_line(finding.result.cms_outcome);
    print_error(fmt::format("{}\n", finding.result.cms_text));
    return Status::done;
  }
  print_error(fmt::format("{} {}\n", finding.result.testlib_prefix, printable(finding.message)));
  return static_cast<Status>(request.kattis ? finding.result.kattis_status : finding.result.testlib_status);
}

constexpr Option check_options[] = {
    {"--testlib", "", "FILES are INPUT OUTPUT ANSWER [REPORT [-appes]]; the default"},
    {"--kattis", "", "FILES are INPUT ANSWER FEEDBACK_DIR, with the output on standard input"},
    {"--cms", "", "FILES are INPUT ANSWER OUTPUT, and the outcome is printed"},
    {"--one-based", "", "Block: the output counts from 1"},
    {"--testset", "NAME", "Ignored, as some judges pass it to testlib's checkers"},
    {"--group", "NAME", "Ignored likewise"},
};

constexpr std::string_view check_examples[] = {
    "maximin check coins test.in test.out test.ans",
    "maximin check block --kattis test.in test.ans feedback/ < test.out",
};

}  // namespace

constinit const Command check_command{
    .name = "check",
    .operands = "GAME FILES...",
    .summary = "Check one output for block or coins, as another judge's checker",
    .description =
        "Solves the input itself, and accepts any best answer in the game's published format. The answer file may be "
        "empty; if it is wrong, the check fails.\n\n"
        "With --testlib the exit status is 0 for accepted, 1 for a wrong answer and 2 for a wrong format. With "
        "--kattis it is 42 for accepted and 43 otherwise. With --cms it is 0, and the outcome is 1.0 or 0.0. With "
        "each, 3 means that the check itself failed.",
    .options = check_options,
    .examples = check_examples,
    .first_operand_choices = "block|coins",
    .run_words = run_check,
};

}  // namespace maximin::cli
