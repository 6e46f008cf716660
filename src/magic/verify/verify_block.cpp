#include "maximin/combat/notation.hpp"
#include "maximin/combat/verify.hpp"
#include "maximin/internal/trials.hpp"
#include "small_sides.hpp"

namespace maximin::combat {

search::Verification verify_block(const search::VerifyOptions& options) {
  search::Trial<Board> trial{.scope = "up to 2 against 2, from 0/1 to 2/2, with and without a life total"};
  trial.small = [](Sink<Board> add) {
    const auto sides = referee::small_sides();
    for (const auto& attackers : sides) {
      for (const auto& defenders : sides) {
        add({attackers, defenders});
        add({attackers, defenders, 2});
      }
    }
  };
  trial.random = referee::random_board;
  trial.smaller = [](const Board& board, Sink<Board> add) { referee::simpler_boards(board, add); };
  trial.compare = [](const Board& board) { return referee::compare(board); };
  trial.describe = [](const Board& board) { return to_string(board); };
  return search::verify(trial, options);
}

}  // namespace maximin::combat
