// Measures the block solver on the families of `commander_boards.hpp`, and prints a table:
//
//   maximin_commander FIRST COUNT
//
// A board has a second of processor time for all that its family asks. It counts as right at 100 ms if the block at
// that limit is as good as the proven one.

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include "commander_boards.hpp"
#include "maximin/combat/block.hpp"
#include "processor_time.hpp"

namespace maximin::bench::commander {
namespace {

Limits processor_limit(double seconds) {
  return {.time = std::chrono::hours(1),
          .cancelled = [end = processor_seconds() + seconds] { return processor_seconds() > end; }};
}

struct Measurement {
  double seconds = 0;
  Stop stop = Stop::none;
  bool right_early = false;
};

Measurement measure(const Family& family, const Board& board) {
  constexpr double early = 0.1;
  const double start = processor_seconds();
  const Limits limits = processor_limit(1);
  const combat::BlockAnswer answer = solve_block(board, limits);
  Measurement result{.stop = answer.stop, .right_early = answer.proven};
  const bool was_slow = processor_seconds() - start > early;
  if (family.top && result.stop == Stop::none) result.stop = best_blocks(board, 5, limits).stop;
  if (family.tradeoff && result.stop == Stop::none) result.stop = life_tradeoff(board, limits).stop;
  result.seconds = processor_seconds() - start;
  // A lost board has no score to compare, so there only a proof counts.
  if (answer.proven && was_slow)
    result.right_early = answer.score && solve_block(board, processor_limit(early)).score == answer.score;
  return result;
}

void print_row(const Family& family, int first, int count) {
  std::vector<Measurement> all;
  for (int index = first; index < first + count; ++index) all.push_back(measure(family, draw_board(family, index)));
  std::ranges::sort(all, {}, &Measurement::seconds);
  fmt::print("| {} | {} | {} | {} | {:.1f} | {:.1f} |\n", family.name,
             std::ranges::count(all, Stop::none, &Measurement::stop),
             std::ranges::count(all, Stop::memory, &Measurement::stop),
             std::ranges::count(all, true, &Measurement::right_early), 1000 * all[count / 2].seconds,
             1000 * all[count * 9 / 10].seconds);
}

}  // namespace
}  // namespace maximin::bench::commander

int main(int argc, char** argv) {
  using namespace maximin::bench::commander;
  try {
    if (argc != 3 || std::stoi(argv[2]) < 1) throw std::invalid_argument("usage: maximin_commander FIRST COUNT");
    fmt::print("| Family | Proven in 1 s | Out of memory | Right at 100 ms | Median ms | Nine in ten, ms |\n");
    fmt::print("|---|--:|--:|--:|--:|--:|\n");
    for (const Family& family : families) print_row(family, std::stoi(argv[1]), std::stoi(argv[2]));
    return 0;
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
