#include <gtest/gtest.h>

#include "connect_four.hpp"
#include "game_kit.hpp"
#include "grundys_game.hpp"
#include "kalah.hpp"
#include "maximin/search/grundy.hpp"
#include "maximin/search/pruned.hpp"
#include "tic_tac_toe.hpp"
#include "wythoff.hpp"

namespace examples {
namespace {

namespace search = maximin::search;

int complete_games(TicTacToe::Position position) {
  int games = 0;
  for (const int square : search::legal_moves(TicTacToe{}, position)) {
    games += complete_games(TicTacToe::play(position, square));
  }
  return std::max(games, 1);
}

TEST(Examples, TicTacToeHasTheCompleteGamesOfOeisA061526) { EXPECT_EQ(complete_games({}), 255'168); }

TEST(Examples, PassTheKit) {
  search::kit::expect_sound_rules(TicTacToe{}, {});
  search::kit::expect_sound_rules(MirroredConnectFour<4, 3>{}, ConnectFour<4, 3>::start);
  search::kit::expect_sound_rules(Wythoff{}, {9, 14});
  search::kit::expect_sound_rules(Kalah<3>{}, Kalah<3>::start(2));
}

TEST(Examples, ThePruningHooksChangeNoAnswer) {
  using Plain = ConnectFour<4, 4>;
  search::PrunedSolver<Plain> plain;
  search::PrunedSolver<GuidedConnectFour<4, 4>> guided({}, {.memory = 20'000});
  search::kit::play_at_random(Plain{}, Plain::start, [&](Plain::Position position) {
    EXPECT_EQ(*guided.evaluate(position), *plain.evaluate(position));
  });
}

TEST(Examples, GrundysGameHasThePlainValuesAndStoresNoSums) {
  constexpr int largest = 700;
  std::vector<int> values(largest + 1);
  for (int heap = 3; heap <= largest; ++heap) {
    std::vector<bool> reached(largest);
    for (int part = 1; 2 * part < heap; ++part) reached[values[part] ^ values[heap - part]] = true;
    while (reached[values[heap]]) ++values[heap];
  }
  search::GrundySolver<GrundysGame> solver;
  for (int heap = largest; heap > 0; --heap) ASSERT_EQ(*solver.evaluate({heap, 0}), values[heap]);
  EXPECT_EQ(solver.positions(), largest);
}

TEST(Examples, SymmetryChangesNoAnswer) {
  using Plain = ConnectFour<4, 3>;
  search::Solver<Plain> plain;
  search::Solver<MirroredConnectFour<4, 3>> mirrored;
  search::kit::play_at_random(Plain{}, Plain::start, [&](Plain::Position position) {
    EXPECT_EQ(*mirrored.evaluate(position), *plain.evaluate(position));
    EXPECT_EQ(mirrored.solve(position)->best_moves, plain.solve(position)->best_moves);
  });
  EXPECT_LT(mirrored.positions(), plain.positions() * 3 / 5);
}

}  // namespace
}  // namespace examples
