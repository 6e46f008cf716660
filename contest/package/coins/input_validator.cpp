#include "strict_input.h"

int main() {
  const long long stacks = read_number(1, 100, "1 to 100 stacks");
  expect('\n');
  for (int stack = 0; stack < stacks; ++stack) {
    for (long long coins = read_number(1, 100, "1 to 100 coins"); coins > 0; --coins) {
      expect(' ');
      read_number(1, 1000, "a coin from 1 to 1000");
    }
    expect('\n');
  }
  expect_end();
}
