// The C++ half of the comparison with general solvers. For the first COUNT boards of a class it prints a JSON line
// each:
//
//   maximin_boards time CLASS COUNT     our score, time and nodes
//   maximin_boards model CLASS COUNT    the set packing that the peers are given; null if it has too many gangs to list

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <string>

#include "../block_boards.hpp"
#include "../processor_time.hpp"
#include "block/block_solver.hpp"

namespace maximin::bench {
namespace {

using namespace combat;

/// Each board's time is its median over some passes through the class, so that none is solved twice in a row.
void print_times(const std::vector<Board>& boards) {
  constexpr int passes = 5;
  std::vector<std::array<double, passes>> seconds(boards.size());
  std::vector<BlockAnswer> answers(boards.size());
  for (int pass = 0; pass < passes; ++pass) {
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const auto start = processor_seconds();
      answers[i] = solve_block(boards[i]);
      seconds[i][pass] = processor_seconds() - start;
    }
  }
  for (std::size_t i = 0; i < boards.size(); ++i) {
    std::ranges::sort(seconds[i]);
    fmt::print("{{\"proven\":{},\"score\":{},\"seconds\":{},\"nodes\":{}}}\n", answers[i].proven,
               answers[i].score ? std::to_string(answers[i].score->thousandths()) : "null", seconds[i][passes / 2],
               answers[i].nodes);
  }
}

/// Lists a board's set packing in full: kinds merged, and only gangs that no smaller gang, nor no block, matches.
class Lister {
 public:
  explicit Lister(const Board& board) {
    model_.reset(board, board.weights, Kinds::Merge::alike);
    for (const Kind& kind : kinds().attackers()) capacities_.push_back(kind.count);
    for (const Kind& kind : kinds().defenders()) capacities_.push_back(kind.count);
    if (!board.life) return;
    goal_.cap_life(*board.life - 1);
    for (int check = 0; check < life_checks; ++check) {
      if (!model_.can_be_deepest(Load(check))) continue;
      checks_.push_back(check);
      capacities_.push_back(goal_.caps[check] - model_.no_block().load[check]);
    }
  }

  void print() {
    GangCache cache;
    GangSearch search;
    cache.reset(model_, goal_);
    Matchups matchups;
    matchups.reset(model_, goal_);
    search.reset(model_, goal_, matchups, cache);
    const std::vector<std::int64_t> free(kinds().defenders().size());
    const DualPrices duals{.defenders = free};
    search.set_prices(duals);
    for (int attacker = 0; attacker < std::ssize(kinds().attackers()); ++attacker) {
      for (int defender = 0; defender < std::ssize(free); ++defender) {
        if (kinds().may_block(attacker, defender)) add_if_useful(attacker, std::array{Member{defender, 1}});
      }
      const auto add = [&](int gang, std::int64_t /*worth*/) {
        add_if_useful(attacker, cache.gangs().members(cache.gangs()[gang]));
        return 0;
      };
      if (!search.run(attacker, 0, no_cap, budget_, add)) return fmt::print("null\n");
    }
    fmt::print("{{\"offset\":{},\"unit\":{},\"capacities\":[{}],\"columns\":[{}]}}\n", model_.no_block().score,
               model_.score_unit(), fmt::join(capacities_, ","), fmt::join(columns_, ","));
  }

 private:
  [[nodiscard]] const Kinds& kinds() const { return model_.kinds(); }

  [[nodiscard]] FightTotals change(int attacker, std::span<const Member> gang) {
    Budget budget(limits_);
    return model_.appraise(attacker, gang, budget).value().tally;
  }

  void add_if_useful(int attacker, std::span<const Member> gang) {
    const int least = kinds().attacker(attacker).min_blockers;
    if (head_count(gang) < least) return;
    const FightTotals mine = change(attacker, gang);
    const auto is_matched_by = [&](std::span<const Member> part) {
      if (!part.empty() && (head_count(part) < least || head_count(part) == head_count(gang))) return false;
      const FightTotals other = change(attacker, part);
      return other.score >= mine.score &&
             std::ranges::all_of(checks_, [&](int c) { return other.load[c] <= mine.load[c]; });
    };
    if (is_matched_by({})) return;
    std::vector<Member> rest;
    for (const Member& member : gang) {
      leave_out(gang, member.kind, rest);
      if (is_matched_by(rest) || is_matched_by(std::array{Member{member.kind, 1}})) return;
    }

    std::string terms = fmt::format("[{},1]", attacker);
    for (const Member& member : gang)
      terms += fmt::format(",[{},{}]", std::ssize(kinds().attackers()) + member.kind, member.count);
    for (std::size_t row = capacities_.size() - checks_.size(); const int check : checks_) {
      if (mine.load[check] != 0) terms += fmt::format(",[{},{}]", row, mine.load[check]);
      ++row;
    }
    columns_.push_back(fmt::format("[{},[{}]]", mine.score / model_.score_unit(), terms));
  }

  /// Room for some 400,000 gangs.
  const Limits limits_{.time = std::chrono::minutes(1), .memory = std::size_t{256} << 20};
  Budget budget_{limits_};
  Model model_;
  Objective goal_;
  std::vector<int> checks_;
  std::vector<std::int64_t> capacities_;
  std::vector<std::string> columns_;
};

void run(const std::vector<std::string>& words) {
  const auto* sort =
      words.size() == 3 ? std::ranges::find(board_classes, words[1], &BoardClass::name) : board_classes.end();
  if (sort == board_classes.end()) throw std::invalid_argument("usage: maximin_boards time|model CLASS COUNT");
  const std::vector<Board> boards = draw_boards(*sort, std::stoi(words[2]));
  if (words[0] == "time") return print_times(boards);
  for (const Board& board : boards) Lister(board).print();
}

}  // namespace
}  // namespace maximin::bench

int main(int argc, char** argv) {
  try {
    maximin::bench::run({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
