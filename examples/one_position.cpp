// Games too large to visit whole, solved by a search that prunes.
#include <iostream>

#include "connect_four.hpp"
#include "domineering.hpp"
#include "maximin/search/pruned.hpp"

namespace {

template <class Game>
void report(const char* name) {
  maximin::search::PrunedSolver<Game> solver({}, {.time = std::chrono::minutes(5)});
  std::cout << name << ": value " << solver.evaluate(Game::start)->value << '\n';
}

}  // namespace

int main() try {
  report<examples::Domineering<4, 4>>("Domineering 4 x 4");
  report<examples::Domineering<5, 5>>("Domineering 5 x 5");
  report<examples::Domineering<6, 6>>("Domineering 6 x 6");
  report<examples::GuidedConnectFour<5, 5>>("Connect Four 5 x 5");
  report<examples::GuidedConnectFour<6, 4>>("Connect Four 6 x 4");
  report<examples::GuidedConnectFour<6, 5>>("Connect Four 6 x 5");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
