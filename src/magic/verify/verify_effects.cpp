#include "made_up_cards.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/combat/verify.hpp"
#include "maximin/internal/table_trials.hpp"
#include "maximin/internal/trials.hpp"
#include "small_sides.hpp"

namespace maximin::combat {

search::Verification verify_effects(const search::VerifyOptions& options) {
  search::Trial<Table> trial{.scope = "each made-up line on an attacker and on a blocker, 2 against 2"};
  trial.small = [](Sink<Table> add) {
    for (const std::string_view line : referee::made_up_lines) {
      const Piece special = piece_of(own_card({.power = "2", .toughness = "2", .text = std::string(line)}));
      const Piece striker{{2, 1, {{Keyword::first_strike}}}};
      const Seat with{.creatures = {special, {{1, 2}}}, .life = 4};
      const Seat without{.creatures = {striker, {{2, 3}}}, .life = 4};
      add({.attacker = with, .defender = without, .turns = 1});
      add({.attacker = without, .defender = with, .turns = 1});
    }
  };
  trial.random = [](search::Random& random) {
    Table table = referee::random_table(random);
    while (!referee::plain_value(table)) table = referee::random_table(random);
    return table;
  };
  trial.smaller = referee::simpler_tables;
  trial.compare = [](const Table& table) { return referee::compare(table); };
  trial.describe = [](const Table& table) { return to_string(table); };
  return search::verify(trial, options);
}

search::Verification verify_engine(const search::VerifyOptions& options) {
  search::Trial<Board> trial{.scope = "1 against up to 2, from 0/1 to 2/2"};
  trial.small = [](Sink<Board> add) {
    const auto sides = referee::small_sides();
    for (const auto& attackers : sides) {
      for (const auto& defenders : sides) {
        if (attackers.size() == 1) add({attackers, defenders, 2});
      }
    }
  };
  trial.random = [](search::Random& random) {
    // A board of more than six creatures takes fifty times as long, so few are kept.
    Board board = referee::random_board(random);
    while (by_index(board.attackers).size() + by_index(board.defenders).size() > 6 && !random.one_in(30))
      board = referee::random_board(random);
    return board;
  };
  trial.smaller = [](const Board& board, Sink<Board> add) { referee::simpler_boards(board, add); };
  trial.compare = referee::compare_engine;
  trial.describe = [](const Board& board) { return to_string(board); };
  return search::verify(trial, options);
}

}  // namespace maximin::combat
