// Accepts the two totals of the answer file, and nothing else.
#include "verdict.h"

int main(int count, char** words) {
  Files files(count, words);
  long long totals[2];
  if (!(files.answer >> totals[0] >> totals[1])) files.end(broken_test, "the answer file does not hold two totals");
  const std::string truth = "the totals are " + std::to_string(totals[0]) + " and " + std::to_string(totals[1]);

  std::string word;
  for (const long long total : totals) {
    if (!(std::cin >> word) || number_in(word) != total) files.end(wrong_answer, truth);
  }
  if (std::cin >> word) files.end(wrong_answer, "there is more after the two totals");
  files.end(accepted, truth);
}
