#include "maximin/heaps/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "maximin/heaps/game.hpp"
#include "maximin/heaps/notation.hpp"
#include "maximin/heaps/solve.hpp"
#include "maximin/search/grundy.hpp"
#include "maximin/search/solver.hpp"

namespace maximin::heaps {
namespace {

constexpr Heap small_total = 12;

struct Case {
  /// The cases of one rule share its values.
  std::shared_ptr<Sequence> sequence;
  Position position;
};

std::vector<Rule> small_rules() {
  std::vector<Rule> rules{Rule::nim(), Rule::half(), Rule::grundy()};
  for (int code = 0; code < 2 * 8 * 8; ++code) rules.push_back(Rule::octal({code / 64 * 4, code / 8 % 8, code % 8}));
  return rules;
}

void list_small(Sink<Case> add) {
  std::vector<std::shared_ptr<Sequence>> sequences;
  for (const Rule& rule : small_rules()) sequences.push_back(std::make_shared<Sequence>(rule));
  for (Heap total = 0; total <= small_total; ++total) {
    for (Heap first = 0; first <= total / 3; ++first) {
      for (Heap second = first; second <= (total - first) / 2; ++second) {
        for (const auto& sequence : sequences) add({sequence, {first, second, total - first - second}});
      }
    }
  }
}

Rule random_rule(search::Random& random) {
  if (random.one_in(10)) return random.one_in(2) ? Rule::nim() : Rule::half();
  if (random.one_in(20)) return Rule::grundy();
  if (random.one_in(3)) {
    std::vector<Heap> amounts(random.between(1, 4));
    for (Heap& amount : amounts) amount = random.between(1, 12);
    return Rule::subtraction(amounts);
  }
  std::vector<int> digits(random.between(2, 5));
  for (int& digit : digits) digit = static_cast<int>(random.between(0, 7));
  digits[0] = random.one_in(8) ? 4 : 0;
  return Rule::octal(digits);
}

Case random_case(search::Random& random) {
  Case drawn{std::make_shared<Sequence>(random_rule(random)), Position(random.between(1, 4))};
  for (Heap& heap : drawn.position) heap = random.between(0, 100);
  return drawn;
}

void list_smaller(const Case& larger, Sink<Case> add) {
  for (std::size_t index = 0; index < larger.position.size(); ++index) {
    for (Heap heap = 0; heap < larger.position[index]; ++heap) {
      Case smaller = larger;
      smaller.position[index] = heap;
      add(smaller);
    }
  }
}

std::optional<std::string> compare_misere(const Case& tried, const Limits& limits) {
  const Answer fast = solve(*tried.sequence, tried.position, {.limits = limits, .misere = true});
  if (!fast.proven) throw search::LimitReached(fast.stop);
  const search::Solution<Move> truth =
      *search::Solver(MisereRules{{tried.sequence->rule()}}, limits).solve(tried.position);
  if (fast.wins != (truth.value > 0)) return "the fast solver has the wrong outcome in misère play";
  const bool right = fast.move ? truth.value > 0 && std::ranges::count(truth.best_moves, *fast.move) > 0
                               : truth.value < 0 || truth.moves.empty();
  if (!right) return "the fast solver has the wrong move in misère play";
  return std::nullopt;
}

std::optional<std::string> compare(const Case& tried) {
  const auto& [sequence, position] = tried;
  const Limits unhurried{.time = std::chrono::milliseconds::max()};
  const Answer fast = solve(*sequence, position, {.limits = unhurried});
  if (!fast.proven) throw search::LimitReached(fast.stop);
  const Rules game{sequence->rule()};
  search::GrundySolver twin(game, unhurried);
  if (const search::Grundy grundy = *twin.evaluate(position); grundy != fast.grundy) {
    return fmt::format("the Grundy value is {} by the rules, but {} by the fast solver", grundy, *fast.grundy);
  }
  // Small positions are also played out whole, so that the theory of sums is tested and not assumed.
  if (std::accumulate(position.begin(), position.end(), Heap{0}) <= small_total) {
    if ((search::Solver(game, unhurried).evaluate(position)->value > 0) != (fast.grundy != 0)) {
      return fmt::format("the Grundy value {} contradicts the outcome of the whole game", *fast.grundy);
    }
    if (std::optional<std::string> difference = compare_misere(tried, unhurried)) return difference;
  }
  if (fast.move.has_value() != (fast.grundy != 0)) return "the fast solver must give a move exactly when it wins";
  if (!fast.move) return std::nullopt;
  const std::vector<Move> legal = search::legal_moves(game, position);
  if (std::find(legal.begin(), legal.end(), *fast.move) == legal.end()) return "the fast solver's move is illegal";
  const Position next = Rules::play(position, *fast.move);
  if (*twin.evaluate(next) != 0) return fmt::format("the fast solver's move to {} does not win", to_string(next));
  return std::nullopt;
}

}  // namespace

search::Verification verify(const search::VerifyOptions& options) {
  const search::Trial<Case> trial{
      .scope = fmt::format("nim, half, grundy and all codes of two digits, on up to 3 heaps of {} counters in all",
                           small_total),
      .small = list_small,
      .random = random_case,
      .smaller = list_smaller,
      .compare = compare,
      .describe = [](const Case& tried) {
        return fmt::format("--rule \"{}\" {}", to_string(tried.sequence->rule()), to_string(tried.position));
      }};
  return search::verify(trial, options);
}

}  // namespace maximin::heaps
