// The interactor. It plays the opponent that the input file describes, and stops at the first cut that loses the win.
#include <algorithm>
#include <csignal>
#include <sstream>

#include "opponent.h"
#include "verdict.h"

namespace {

[[noreturn]] void end_game(const Files& files, Status status, const std::string& message) {
  std::cout << "-1 -1" << std::endl;
  files.end(status, message);
}

maximin_cut read_cut(const Files& files) {
  char line[1000];
  std::string letter, position, more;
  while (letter.empty()) {
    if (!std::cin.getline(line, sizeof line)) end_game(files, wrong_answer, "no cut came");
    std::istringstream(line) >> letter >> position >> more;
  }
  const int side = letter == "V" || letter == "v" ? 0 : letter == "H" || letter == "h" ? 1 : -1;
  if (side < 0 || !more.empty()) end_game(files, wrong_answer, "expected V or H and a position");
  return maximin_cut_at(side, static_cast<int32_t>(std::min<long long>(number_in(position), INT32_MAX)));
}

}  // namespace

int main(int count, char** words) {
  std::signal(SIGPIPE, SIG_IGN);  // The submission may exit without reading the last line.
  Files files(count, words);
  int32_t width = 0, height = 0;
  maximin_opponent opponent = {};
  if (!(files.input >> width >> height >> opponent.style >> opponent.patience >> opponent.random)) {
    files.end(broken_test, "the input file does not hold a game");
  }
  while (true) {
    std::cout << width << ' ' << height << std::endl;
    const std::string where = " of " + std::to_string(width) + " x " + std::to_string(height);
    const maximin_cut cut = read_cut(files);
    if (!maximin_is_legal(cut, width, height)) end_game(files, wrong_answer, "an illegal cut" + where);
    if (maximin_make_cut(cut, &width, &height)) end_game(files, accepted, "the game is won");
    if (!maximin_is_lost(width, height)) end_game(files, wrong_answer, "a cut" + where + " threw the win away");
    maximin_make_cut(maximin_reply(&opponent, width, height), &width, &height);
  }
}
