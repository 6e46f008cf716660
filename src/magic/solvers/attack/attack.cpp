#include "maximin/combat/attack.hpp"

#include <array>

#include "attack/attack_search.hpp"
#include "attack/declaration.hpp"
#include "attack/guess.hpp"
#include "attack/spent_limits.hpp"
#include "attack/value.hpp"
#include "maximin/internal/race.hpp"

namespace maximin::combat {
namespace planning {
namespace {

/// The same combat with nothing at stake but the defending player's life, so that a gain is the life that they lose.
AttackBoard for_life_alone(AttackBoard board) {
  board.turns = 1;
  board.weights = {Points::whole(1), {}, {}};
  board.life_floor.reset();
  for (Creature& defender : board.defenders) defender.value = Points();
  for (Creature& attacker : board.attackers) {
    attacker.value = attacker.hit_value = Points();
    std::erase_if(attacker.abilities, [](const Ability& ability) {
      return ability.keyword == Keyword::lifelink || ability.keyword == Keyword::vigilance;
    });
  }
  return board;
}

/// Fills in the most damage on a board `for_life_alone`, or as much as was found before a limit.
void measure_damage(const AttackBoard& board, Opponent& opponent, LethalAnswer& answer) {
  AttackSearch search(board, opponent);
  search.count_life_alone();
  const bool finished = within_budget([&] { search.find_best(); });
  if (search.best_gain()) {
    answer.attack = search.best_attack();
    answer.damage = *search.best_gain() / Points::scale;
    answer.blocks = search.best_reply();
    for (Pairing& pairing : answer.blocks) pairing.attacker = answer.attack[pairing.attacker];
  }
  require(finished);
}

/// Until the `guess` has been valued, it is the answer, without a value.
AttackAnswer search_attacks(const AttackBoard& board, const Limits& limits, const Guess* guess) {
  // A large board's score may be out of reach where its win is not.
  constexpr std::uint64_t branches_per_entry = 8;
  Opponent opponent(limits);
  AttackSearch search(board, opponent);
  std::optional<Attack> win;
  within_budget([&] {
    win = winning_attack(board, opponent, branches_per_entry * board.attackers.size());
    if (win) return;
    if (guess != nullptr) search.suggest(guess->attack);
    search.prepare_for_limit();
    search.find_best();
  });
  if (win) return {*win, AttackValue{Outcome::win}, {Outcome::win}, true, Stop::none, opponent.budget().nodes()};
  AttackAnswer answer{search.best_attack(), std::nullopt, value_of_gain(board, search.ceiling())};
  if (search.best_gain()) answer.value = value_of_gain(board, *search.best_gain());
  answer.proven = answer.value == answer.bound;
  if (!answer.proven && guess != nullptr && !search.has_tried_suggestion() && search.best_gain() < guess->gain) {
    answer.attack = guess->attack;
    answer.value.reset();
  }
  answer.stop = answer.proven ? Stop::none : opponent.budget().stop();
  answer.nodes = opponent.budget().nodes();
  return answer;
}

}  // namespace

std::optional<Attack> winning_attack(const AttackBoard& board, Opponent& opponent, std::uint64_t branches) {
  const AttackBoard simpler = for_life_alone(board);
  AttackSearch search(simpler, opponent);
  search.count_life_alone();
  if (!search.find_win(branches)) return std::nullopt;
  return search.best_attack();
}

}  // namespace planning

std::string_view to_string(Outcome outcome) noexcept {
  constexpr std::array names{"loss", "open", "win"};
  return names[static_cast<std::size_t>(outcome)];
}

AttackAnswer solve_attack(const AttackBoard& board, const Limits& limits) {
  using namespace planning;
  validate(board);
  if (board.turns > 2) return best_attack_of(rank_moves({board}, 1, limits));
  // Most boards are proven at once. The others get a guess to start from, which is also the answer if a limit comes.
  constexpr std::uint64_t first_nodes = 1000;
  SpentLimits rest(limits);
  Limits brief = limits;
  brief.nodes = std::min(limits.nodes.value_or(first_nodes), first_nodes);
  AttackAnswer first = search_attacks(board, brief, nullptr);
  if (first.stop != Stop::nodes || brief.nodes == limits.nodes) return first;
  rest.spend(first.nodes);
  const Guess guess = guess_attack(board, rest.left());
  rest.spend(guess.nodes);
  AttackAnswer answer = search_attacks(board, rest.left(), &guess);
  answer.nodes += rest.nodes();
  if (answer.proven) return answer;
  if (first.value > answer.value.value_or(value_of_gain(board, guess.gain))) {
    answer.attack = first.attack;
    answer.value = first.value;
  }
  answer.bound = std::min(answer.bound, first.bound);
  answer.proven = answer.value == answer.bound;
  if (answer.proven) answer.stop = Stop::none;
  return answer;
}

LethalAnswer find_lethal(const AttackBoard& board, const Limits& limits, LethalDetail detail) {
  using namespace planning;
  validate(board);
  const AttackBoard simpler = for_life_alone(board);
  Opponent opponent(limits);
  LethalAnswer answer{.attack = smallest_attack(board)};
  answer.proven = within_budget([&] {
    AttackSearch for_a_win(simpler, opponent);
    for_a_win.count_life_alone();
    answer.lethal = for_a_win.find_win();
    answer.attack = for_a_win.best_attack();
    if (!*answer.lethal && detail == LethalDetail::most_damage) measure_damage(simpler, opponent, answer);
  });
  if (!answer.proven) answer.stop = opponent.budget().stop();
  answer.nodes = opponent.budget().nodes();
  return answer;
}

AttackGrade grade_attack(const AttackBoard& board, const Attack& attack, const Limits& limits) {
  using namespace planning;
  validate(board);
  AttackGrade grade{.reason = fault_of(board, attack)};
  grade.legal = grade.reason.empty();
  if (!grade.legal) return grade;
  if (board.turns > 2) {
    const RaceRanking rated = rate_move({board}, {attack}, limits);
    if (const std::optional<Prospect>& prospect = rated.moves.front().prospect) grade.value = prospect->value;
    grade.stop = rated.stop;
    return grade;
  }
  Opponent opponent(limits);
  within_budget([&] {
    AttackSearch search(board, opponent);
    grade.value = value_of_gain(board, search.value(search.roster().counts_of(attack)));
  });
  if (!grade.value) grade.stop = opponent.budget().stop();
  return grade;
}

}  // namespace maximin::combat
