// Scores the submission's block and the answer file's. Any block that scores as much as the answer is accepted.
#include <algorithm>
#include <sstream>
#include <vector>

#include "verdict.h"

namespace {

struct Creature {
  long long power;
  long long toughness;
};
using Side = std::vector<Creature>;

// The words of `text`, with brackets and commas as spaces. One that is no number is -1.
std::vector<long long> numbers_in(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
  std::istringstream words(text);
  std::vector<long long> numbers;
  for (std::string word; words >> word;) numbers.push_back(number_in(word));
  return numbers;
}

Side read_side(std::istream& input) {
  std::string line;
  std::getline(input, line);
  const std::vector<long long> numbers = numbers_in(line);
  Side side;
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) side.push_back({numbers[i], numbers[i + 1]});
  return side;
}

// The blockers of each attacker. A block that is not one ends the check with `blame`.
std::vector<Side> read_block(std::istream& text, const Side& attackers, const Side& defenders, const Files& files,
                             Status blame) {
  std::ostringstream whole;
  whole << text.rdbuf();
  const std::vector<long long> numbers = numbers_in(whole.str());
  if (numbers.size() % 2 != 0) files.end(blame, "expected pairs of a blocker and an attacker");
  std::vector<Side> gangs(attackers.size());
  std::vector<bool> blocks(defenders.size());
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    const auto defender = static_cast<unsigned long long>(numbers[i]);
    const auto attacker = static_cast<unsigned long long>(numbers[i + 1]);
    if (defender >= defenders.size() || attacker >= attackers.size()) files.end(blame, "a pair is not on the board");
    if (blocks[defender]) files.end(blame, "a creature blocks twice");
    blocks[defender] = true;
    gangs[attacker].push_back(defenders[defender]);
  }
  return gangs;
}

// The most value that `power` can kill among the blockers from `first` on.
long long most_killed(long long power, const Side& gang, std::size_t first) {
  if (first == gang.size()) return 0;
  const Creature blocker = gang[first];
  const long long spared = most_killed(power, gang, first + 1);
  if (blocker.toughness > power) return spared;
  return std::max(spared, blocker.power + blocker.toughness + most_killed(power - blocker.toughness, gang, first + 1));
}

long long half_points(const Side& attackers, const std::vector<Side>& gangs) {
  long long score = 0;
  for (std::size_t i = 0; i < attackers.size(); ++i) {
    const Creature attacker = attackers[i];
    long long damage = 0;
    for (const Creature blocker : gangs[i]) damage += blocker.power;
    if (gangs[i].empty()) score -= attacker.power;
    if (damage >= attacker.toughness) score += 2 * (attacker.power + attacker.toughness);
    score -= 2 * most_killed(attacker.power, gangs[i], 0);
  }
  return score;
}

}  // namespace

int main(int count, char** words) {
  Files files(count, words);
  const Side attackers = read_side(files.input);
  const Side defenders = read_side(files.input);
  const long long best = half_points(attackers, read_block(files.answer, attackers, defenders, files, broken_test));
  const long long score = half_points(attackers, read_block(std::cin, attackers, defenders, files, wrong_answer));
  files.end(score == best  ? accepted
            : score < best ? wrong_answer
                           : broken_test,
            "in half points the block scores " + std::to_string(score) + ", and the answer " + std::to_string(best));
}
