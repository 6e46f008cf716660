/* wrong answer: it makes a square where it can, and else halves the longer side. */
#include <stdio.h>

int main(void) {
  int x, y;
  while (scanf("%d %d", &x, &y) == 2 && x > 0) {
    const int longer = x > y ? x : y, shorter = x > y ? y : x;
    printf("%c %d\n", x > y ? 'V' : 'H', longer > shorter && longer <= 2 * shorter ? shorter : longer / 2);
    fflush(stdout);
  }
}
