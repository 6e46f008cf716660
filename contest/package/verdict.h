// Called as: validator INPUT ANSWER FEEDBACK_DIR, with the submission's output on standard input.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

// Any status but the first two tells the contest system that the fault is the jury's.
enum Status { accepted = 42, wrong_answer = 43, broken_test = 1 };

struct Files {
  Files(int count, char** words) {
    if (count < 4) {
      std::cerr << "usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
      std::exit(broken_test);
    }
    feedback = words[3];
    input.open(words[1]);
    answer.open(words[2]);
    if (!input || !answer) end(broken_test, "cannot read the input or the answer file");
  }

  [[noreturn]] void end(Status status, const std::string& message) const {
    std::ofstream(feedback + "/judgemessage.txt") << message << '\n';
    std::exit(status);
  }

  std::ifstream input;
  std::ifstream answer;
  std::string feedback;
};

// The value of a word of 1 to 18 digits, else -1.
inline long long number_in(const std::string& word) {
  const bool plain = !word.empty() && word.size() <= 18 && word.find_first_not_of("0123456789") == std::string::npos;
  return plain ? std::stoll(word) : -1;
}
