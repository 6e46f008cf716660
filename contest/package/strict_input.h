// Reads a test's input byte by byte. Exit status 42 says that it is valid, and any other that it is not.
#include <cctype>
#include <cstdio>
#include <cstdlib>

inline void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "expected %s\n", what);
  std::exit(43);
}

inline int peek() { return std::ungetc(std::getchar(), stdin); }

inline void expect(char wanted) {
  const char text[] = {'\'', wanted, '\'', '\0'};
  require(std::getchar() == wanted, wanted == '\n' ? "the end of the line" : text);
}

// With no sign and no leading zero.
inline long long read_number(long long least, long long most, const char* what) {
  require(std::isdigit(peek()) != 0, what);
  long long number = std::getchar() - '0';
  while (std::isdigit(peek())) {
    const int digit = std::getchar() - '0';
    require(number > 0 && number <= (most - digit) / 10, what);
    number = 10 * number + digit;
  }
  require(number >= least && number <= most, what);
  return number;
}

[[noreturn]] inline void expect_end() {
  require(peek() == EOF, "the end of the input");
  std::exit(42);
}
