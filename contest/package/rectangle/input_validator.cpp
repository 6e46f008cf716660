// A test is one line, which only the interactor sees: the sides, and the opponent's style, patience and seed.
#include "opponent.h"
#include "strict_input.h"

int main() {
  const int width = static_cast<int>(read_number(1, 100000000, "a width from 1 to 10^8"));
  expect(' ');
  const int height = static_cast<int>(read_number(1, 100000000, "a height from 1 to 10^8"));
  require(!maximin_is_lost(width, height), "a rectangle with which the first player wins");
  expect(' ');
  read_number(MAXIMIN_DELAY, MAXIMIN_RANDOM, "a style from 0 to 3");
  expect(' ');
  read_number(0, 49900, "a patience of at most 49900 turns");
  expect(' ');
  read_number(0, 1LL << 62, "a seed of at most 2^62");
  expect('\n');
  expect_end();
}
