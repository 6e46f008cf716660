#include "maximin/internal/judge.hpp"

#include <filesystem>
#include <utility>

#include "batch/block_tests.hpp"
#include "batch/coins_tests.hpp"
#include "build.hpp"
#include "maximin/coins/contest.hpp"
#include "maximin/coins/solve.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/internal/answers.hpp"
#include "process/runner.hpp"
#include "rectangle/play.hpp"
#include "suite.hpp"

namespace maximin::judge {
namespace {

constexpr std::uint64_t megabyte = 1 << 20;
constexpr std::size_t shown_output_bytes = 1000;

Allowance allowance_for(Task task, const Program& program, const Options& options) {
  Allowance allowance{published_time_limit(task), (task == Task::rectangle ? 32 : 256) * megabyte};
  // These take more than the rectangle task's whole limit before the program's first line.
  const std::filesystem::path runtime = program.failure ? "" : std::filesystem::path(program.command[0]).filename();
  if (runtime == "java" || runtime == "node" || runtime == "nodejs") allowance.memory += 128 * megabyte;
  return {options.time_limit.value_or(allowance.time), options.memory_limit.value_or(allowance.memory)};
}

/// Runs a program that reads one input and prints one answer.
Outcome run_batch(Runner& runner, std::string_view family, std::string input, std::string expected,
                  const std::function<Mark(std::string_view)>& mark) {
  const std::string output = runner.run(input);
  Outcome outcome = runner.outcome();
  if (output.size() > Runner::max_output_bytes) {
    outcome.verdict = Verdict::wrong_answer;
    outcome.reason = "it printed more than 1 MB";
  } else if (outcome.verdict == Verdict::accepted) {
    Mark result = mark(output);
    outcome.verdict = result.verdict;
    outcome.reason = std::move(result.reason);
  }
  outcome.test = family;
  outcome.input = std::move(input);
  outcome.output = output.substr(0, shown_output_bytes);
  outcome.expected = std::move(expected);
  return outcome;
}

Report judge_block(Runner& runner, int first_index, const Options& options) {
  const auto run = [&](const BlockTest& test) {
    const BlockKey key(test.board);
    return run_batch(runner, test.family, combat::format_contest_board(test.board), key.answer(first_index),
                     [&](std::string_view output) { return key.mark(output, first_index); });
  };
  const auto smaller = [](const BlockTest& test, const Outcome&) { return smaller_tests(test); };
  return run_suite<BlockTest>({block_tests(options.seed, options.large_numbers), run, smaller}, options);
}

Report judge_coins(Runner& runner, const Options& options) {
  const auto run = [&](const CoinsTest& test) {
    const coins::Totals totals = coins::solve(test.position).totals;
    return run_batch(runner, test.family, coins::format_contest_position(test.position),
                     coins::format_contest_totals(totals),
                     [&totals](std::string_view output) { return mark_coins(totals, output); });
  };
  const auto smaller = [](const CoinsTest& test, const Outcome&) { return smaller_tests(test); };
  return run_suite<CoinsTest>({coins_tests(options.seed, options.large_numbers), run, smaller}, options);
}

Report judge_rectangle(Runner& runner, const Options& options) {
  if (!only_computes(runner.launch().calls)) {
    const auto run = [&](const Game& game) { return play_protocol(runner, game); };
    return run_suite<Game>({rectangle_games(Interface::protocol, options.seed), run, smaller_games}, options);
  }
  Launch diagnosis = runner.launch();
  diagnosis.calls = Calls::diagnosis;
  Runner diagnoser(std::move(diagnosis), options.cancelled);
  const auto run = [&](const Game& game) { return play_linked(runner, diagnoser, game); };
  return run_suite<Game>({rectangle_games(Interface::library, options.seed), run, smaller_games}, options);
}

}  // namespace

Report judge_program(const Submission& submission, const Options& options) {
  const Scratch scratch;
  const Program program = build(submission, scratch, options);
  const Allowance allowance = allowance_for(submission.task, program, options);
  Report report;
  if (program.failure) {
    report.outcome = *program.failure;
  } else {
    const Calls calls = program.linked ? Calls::contest : program.sandbox ? Calls::sandboxed : Calls::all;
    Runner runner({program.command, program.directory, allowance, calls, program.sandbox}, options.cancelled);
    report = submission.task == Task::block   ? judge_block(runner, submission.first_index, options)
             : submission.task == Task::coins ? judge_coins(runner, options)
                                              : judge_rectangle(runner, options);
    report.time = std::chrono::ceil<std::chrono::milliseconds>(runner.peak().time);
    report.memory = runner.peak().memory;
  }
  report.time_limit = allowance.time;
  report.memory_limit = allowance.memory;
  return report;
}

}  // namespace maximin::judge
