#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/internal/verdict.hpp"
#include "maximin/rectangle/rules.hpp"

/// Judges other people's programs. docs/judge.md says what is tested, and what is and is not confined. Linux only.
namespace maximin::judge {

enum class Task : std::uint8_t { block, coins, rectangle };

/// `name` is "block", "coins" or "rectangle".
[[nodiscard]] constexpr Task task_named(std::string_view name) {
  return name == "block" ? Task::block : name == "coins" ? Task::coins : Task::rectangle;
}

/// For one test. The block challenge has none, and its answers try every block.
[[nodiscard]] constexpr std::chrono::seconds published_time_limit(Task task) {
  return std::chrono::seconds(task == Task::block ? 10 : task == Task::coins ? 2 : 14);
}

struct Submission {
  Task task = Task::rectangle;
  /// A source file or an executable. Used if `command` is empty.
  std::string file;
  std::vector<std::string> command;
  /// Rectangle: a C, C++ or Pascal file speaks the line protocol, as every other program does.
  bool protocol = false;
  /// Block: what the answers count from.
  int first_index = 0;
};

struct Options {
  /// For each test, in processor time and in resident bytes. The task's own unless set.
  std::optional<std::chrono::milliseconds> time_limit;
  std::optional<std::uint64_t> memory_limit;
  std::uint64_t seed = 1;
  /// Block and coins: adds tests with numbers up to the engine's limits, far past the published ones.
  bool large_numbers = false;
  /// More words for the compiler.
  std::vector<std::string> flags;
  /// Whether the program and its compiler run in a sandbox, and which of the user's files they may read there.
  bool confined = true;
  std::vector<std::string> allowed;
  /// Called before each test.
  std::function<void(std::size_t passed, std::size_t total)> progress;
  /// Asked many times a second; true makes `judge_program` throw `Cancelled`.
  std::function<bool()> cancelled;
};

/// A cut that is illegal or throws the win away.
struct BadCut {
  /// Counts the program's own moves, from 1.
  std::int64_t move = 0;
  rectangle::Position position;
  rectangle::Cut cut;
  rectangle::Cut winning_cut;
  /// How the opponent took the win. Empty for an illegal cut.
  std::optional<rectangle::Cut> reply;
};

/// How a program fared on one test. Texts that come from it are bounded in size, and may hold any bytes.
struct Outcome {
  Verdict verdict = Verdict::accepted;
  /// One sentence, without its full stop.
  std::string reason;
  /// The family of tests that the input came from.
  std::string test;
  std::string input;
  /// Block and coins.
  std::optional<std::string> output;
  std::optional<std::string> expected;
  /// Rectangle.
  std::string opponent;
  std::optional<BadCut> bad_cut;
  /// The program's standard error, or what the compiler said.
  std::string errors;
};

struct Report {
  /// Of the first test that failed, after shrinking. Only its verdict is set if all passed.
  Outcome outcome;
  bool shrunk = false;
  std::size_t passed = 0;
  std::size_t total = 0;
  /// The most that one test took, and may take.
  std::chrono::milliseconds time{};
  std::chrono::milliseconds time_limit{};
  std::uint64_t memory = 0;
  std::uint64_t memory_limit = 0;
};

class Cancelled : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "the judging was cancelled"; }
};

/// Builds the program, runs the task's tests up to the first failure, and shrinks that. Throws `InputError` if the
/// program or its compiler cannot be started or confined. However it ends, it leaves no process and no temporary file.
///
/// It forks, so the process must have one thread, and SIGPIPE must not end it.
[[nodiscard]] Report judge_program(const Submission& submission, const Options& options = {});

}  // namespace maximin::judge
