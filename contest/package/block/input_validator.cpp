#include "strict_input.h"

namespace {

int read_side() {
  int count = 0;
  do {
    expect(count++ == 0 ? '[' : ',');
    expect('[');
    read_number(0, 16, "a power from 0 to 16");
    expect(',');
    read_number(1, 16, "a toughness from 1 to 16");
    expect(']');
  } while (peek() == ',');
  expect(']');
  expect('\n');
  return count;
}

}  // namespace

int main() {
  const int attackers = read_side();
  const int defenders = read_side();
  require(attackers <= 9 && defenders <= 6, "at most 9 attackers and 6 defenders");
  int blocks = 1;
  for (int i = 0; i < defenders; ++i) blocks *= attackers + 1;
  require(blocks <= 1024, "at most 1024 ways to block");
  expect_end();
}
