// Prints the nodes that the block solver takes on each class and family of boards, and the sum of the scores.
// CI compares that with nodes.txt, so a change in the amount of search is seen without timing anything.

#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "block_boards.hpp"
#include "commander_boards.hpp"
#include "maximin/combat/block.hpp"

namespace maximin::bench {
namespace {

void print_nodes(std::string_view name, const std::vector<combat::Board>& boards) {
  std::uint64_t nodes = 0;
  Points scores;
  for (const combat::Board& board : boards) {
    const combat::BlockAnswer answer = solve_block(board, {.time = std::chrono::hours(1)});
    nodes += answer.nodes;
    scores = scores + answer.score.value_or(Points());
  }
  fmt::print("{:<16}{:>8} nodes, scores {}\n", name, nodes, to_string(scores));
}

void print_all_nodes() {
  for (const BoardClass& sort : board_classes) print_nodes(sort.name, draw_boards(sort, 30));
  for (const commander::Family& family : commander::families) {
    if (family.top || family.tradeoff) continue;
    std::vector<combat::Board> boards(10);
    for (int index = 0; index < std::ssize(boards); ++index) boards[index] = draw_board(family, index);
    print_nodes(family.name, boards);
  }
}

}  // namespace
}  // namespace maximin::bench

int main() {
  try {
    maximin::bench::print_all_nodes();
    return 0;
  } catch (const std::exception& error) {
    (void)std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
