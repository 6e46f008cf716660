#include "maximin/internal/package.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "batch/block_tests.hpp"
#include "batch/coins_tests.hpp"
#include "library/sources.hpp"
#include "maximin/coins/contest.hpp"
#include "maximin/coins/solve.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/internal/answers.hpp"
#include "maximin/internal/phrases.hpp"
#include "rectangle/dialogue.hpp"
#include "rectangle/games.hpp"

namespace maximin::judge {
namespace {

struct PackagedTest {
  std::string_view family;
  std::string input;
  std::string answer;
};

/// What differs between the tasks' packages.
struct Problem {
  /// Its folder in contest/package.
  std::string_view name;
  std::vector<PackagedTest> tests;
  /// The first few tests of this family are the samples.
  std::string_view sample_family;
  int samples = 0;
  /// A folder of contest/solutions, and programs in it. The wrong ones neither crash nor run long, as the format asks.
  std::string_view solutions;
  std::string_view accepted;
  std::string_view wrong;
  /// Of the sample, if the problem is interactive.
  std::string interaction{};
};

Problem block_problem(std::uint64_t seed) {
  Problem problem{
      "block", {}, "published examples", 4, "block", "right.c", "greedy_split.c no_gangs.c toughness_for_power.c"};
  for (const BlockTest& test : block_tests(seed, false)) {
    problem.tests.push_back({test.family, combat::format_contest_board(test.board), BlockKey(test.board).answer()});
  }
  return problem;
}

Problem coins_problem(std::uint64_t seed) {
  Problem problem{"coins", {}, "tempting coins", 2, "coins", "right.c", "greedy.c middles_in_input_order.c"};
  for (const CoinsTest& test : coins_tests(seed, false)) {
    problem.tests.push_back({test.family, coins::format_contest_position(test.position),
                             coins::format_contest_totals(coins::solve(test.position).totals)});
  }
  return problem;
}

/// As a line of the protocol. The position must be won, and there the opponent's reply is the winning cut.
std::string winning_line(const rectangle::Position& position) {
  maximin_opponent any{};
  const maximin_cut cut =
      maximin_reply(&any, static_cast<std::int32_t>(position.sides[0]), static_cast<std::int32_t>(position.sides[1]));
  return fmt::format("{} {}\n", cut.side == 0 ? 'V' : 'H', cut.position);
}

/// A won game: the interactor's lines after `<`, and the program's after `>`.
std::string interaction_of(const Game& game) {
  Dialogue dialogue(game);
  std::string text = "<" + dialogue.take_lines();
  while (!dialogue.referee().over()) {
    const std::string line = winning_line(dialogue.referee().position());
    dialogue.hear(line);
    text += ">" + line + "<" + dialogue.take_lines();
  }
  return text;
}

Problem rectangle_problem(std::uint64_t seed) {
  Problem problem{"rectangle",
                  {},
                  "official positions",
                  1,
                  "protocol",
                  "stops_by_itself.c waits_for_the_end.c",
                  "gives_up.c makes_squares.c"};
  for (const Game& game : rectangle_games(Interface::protocol, seed)) {
    const maximin_opponent& opponent = game.opponent;
    problem.tests.push_back({game.family,
                             fmt::format("{} {} {} {} {}\n", game.start.sides[0], game.start.sides[1], opponent.style,
                                         opponent.patience, opponent.random),
                             winning_line(game.start)});
    if (game.family == problem.sample_family && problem.interaction.empty()) problem.interaction = interaction_of(game);
  }
  return problem;
}

/// The built-in file `name`, of `folder` or else of none, with the headers that it includes in quotes written out.
std::string whole_source(std::string_view folder, std::string_view name) {
  const auto sources = package_sources();
  auto file = std::ranges::find(sources, fmt::format("{}/{}", folder, name), &SourceFile::name);
  if (file == sources.end()) file = std::ranges::find(sources, name, &SourceFile::name);
  if (file == sources.end()) throw std::logic_error(fmt::format("{} is not built in", name));

  constexpr std::string_view directive = "#include \"";
  std::string text(file->text);
  for (std::size_t start = text.find(directive); start != std::string::npos; start = text.find(directive)) {
    const std::size_t header = start + directive.size();
    const std::size_t end = text.find("\"\n", header);
    text.replace(start, end + 2 - start, whole_source(folder, text.substr(header, end - header)));
  }
  return text;
}

void add_tests(const Problem& problem, Package& package) {
  std::set<std::string_view> inputs;
  int samples = 0;
  for (const PackagedTest& test : problem.tests) {
    if (!inputs.insert(test.input).second) continue;
    std::string family(test.family);
    std::ranges::replace(family, ' ', '-');
    const bool is_sample = test.family == problem.sample_family && samples < problem.samples;
    const std::string stem = is_sample ? fmt::format("data/sample/{}", ++samples)
                                       : fmt::format("data/secret/{:03}-{}", inputs.size() - samples, family);
    package[stem + ".in"] = test.input;
    package[stem + ".ans"] = test.answer;
    if (is_sample && !problem.interaction.empty()) package[stem + ".interaction"] = problem.interaction;
  }
}

}  // namespace

Package problem_package(Task task, std::uint64_t seed) {
  const Problem problem = task == Task::block   ? block_problem(seed)
                          : task == Task::coins ? coins_problem(seed)
                                                : rectangle_problem(seed);
  const std::string parts = fmt::format("package/{}", problem.name);
  Package package{{"problem.yaml", whole_source(parts, "problem.yaml")},
                  // The format has no time limit: its tools derive one from the accepted programs. DOMjudge reads this.
                  {"domjudge-problem.ini", fmt::format("timelimit='{}'\n", published_time_limit(task).count())},
                  {"problem_statement/problem.en.tex", whole_source(parts, "problem.en.tex")},
                  {"input_validators/input/input.cpp", whole_source(parts, "input_validator.cpp")},
                  {"output_validators/output/output.cpp", whole_source(parts, "output_validator.cpp")}};
  const auto add_submissions = [&](std::string_view verdict, std::string_view names) {
    for (const std::string_view name : split_at(names, " ")) {
      package[fmt::format("submissions/{}/{}", verdict, name)] =
          whole_source(fmt::format("solutions/{}", problem.solutions), name);
    }
  };
  add_submissions("accepted", problem.accepted);
  add_submissions("wrong_answer", problem.wrong);
  add_tests(problem, package);
  return package;
}

}  // namespace maximin::judge
