// A game that can go on for ever.
#include "berzerk.hpp"

#include <iostream>

#include "maximin/search/retrograde.hpp"

int main() try {
  const examples::Berzerk game{.places = 5, .steps = {{{3, 2}, {1, 2, 3}}}};
  maximin::search::RetrogradeSolver solver(game);
  for (const int player : {0, 1}) {
    std::cout << "player " << player + 1 << ':';
    for (int place = 1; place < game.places; ++place) {
      const maximin::Value value = solver.evaluate({place, player})->value;
      std::cout << (value > 0 ? " win" : value < 0 ? " loss" : " draw");
    }
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
