#include "maximin/internal/race.hpp"

#include <algorithm>
#include <functional>

#include "race/advice/adviser.hpp"
#include "race/exact/exact.hpp"
#include "race/line.hpp"

namespace maximin::combat {
namespace race {
namespace {

const EvaluationWeights& weights_of(const Race& race) { return race.weights ? *race.weights : fitted_weights(); }

RaceRanking finish(RaceRanking ranking, const Question& question) {
  ranking.stop = question.stop();
  ranking.nodes = question.nodes();
  if (ranking.stop != Stop::none) ranking.unique.reset();
  return ranking;
}

/// Whether it is a block, with one turn to follow, on a board for which the bounds of the attack solver pay.
bool suits_attack_solver(const Race& race) {
  constexpr std::size_t few_pairs = 25;
  return race.declared && race.goal == Goal::score && race.board.turns == 2 && race.later_attackers.empty() &&
         race.later_defenders.empty() && race.declared->size() * by_index(race.board.defenders).size() > few_pairs &&
         attack_fault(race.board, *race.declared).empty();
}

/// The best block is the one in the attacker's line of play.
RaceRanking block_by_attack_solver(const Race& race, const Limits& limits) {
  const LineOfPlay line = explain_attack(race.board, *race.declared, limits);
  if (!line.value || line.value->outcome == Outcome::win) return {.stop = line.stop};
  Prospect prospect{{Outcome::win}, 2, 2};
  if (line.value->score) prospect = {{Outcome::open, -*line.value->score}, 2};
  return {{{{*race.declared, line.combats.front().blocks}, prospect}}};
}

RaceRanking rank_exactly(Question& question, int count) {
  const Deepening found = deepen(question, count);
  RaceRanking ranking;
  for (const auto& [move, value] : found.moves) {
    RatedMove& rated = ranking.moves.emplace_back(RatedMove{question.write(move)});
    if (!found.is_settled) break;
    rated.prospect = exact_prospect(question, value, found.horizon);
  }
  if (count > 1 && !found.moves.empty()) {
    ranking.unique = found.moves.size() == 1 || found.moves[1].value < found.moves[0].value;
  }
  return ranking;
}

/// Greater is better: a quicker win, a slower loss, and then a better chance.
auto merit_of(const Prospect& prospect) {
  const int sooner = prospect.value.outcome == Outcome::win ? -1 : 1;
  return std::tuple(prospect.value.outcome, sooner * prospect.ends_in.value_or(0), prospect.chance);
}

RaceRanking rank_for_a_win(Question& question, int count) {
  Adviser adviser(question);
  const std::optional<Candidate> best = adviser.advise();
  if (!best) return {};
  RaceRanking ranking{{{question.write(best->move), adviser.prospect()}}};
  if (count == 1 || !adviser.prospect()) return ranking;
  // The estimate can put a move late that the proof puts early, so a few more are rated than are wanted.
  constexpr int spare = 4;
  bool rates_all = adviser.lists_all();
  for (const Candidate& candidate : adviser.candidates()) {
    if (std::ssize(ranking.moves) == count + spare &&
        (!rates_all || adviser.prospect()->value.outcome != Outcome::win)) {
      rates_all = false;
      break;
    }
    if (candidate.move == best->move) continue;
    const std::optional<Prospect> prospect = adviser.rate(candidate.move);
    if (!prospect) break;
    ranking.moves.push_back({question.write(candidate.move), prospect});
  }
  const auto merit = [](const RatedMove& move) { return merit_of(*move.prospect); };
  std::ranges::stable_sort(ranking.moves.begin() + 1, ranking.moves.end(), std::greater(), merit);
  if (ranking.moves.size() > 1 && merit(ranking.moves[1]) >= merit(ranking.moves[0])) {
    ranking.unique = false;
  } else if (rates_all) {
    ranking.unique = true;
  }
  ranking.moves.resize(std::min<std::size_t>(ranking.moves.size(), count));
  return ranking;
}

/// The prospect of a legal move, and the search that shows how it comes about.
struct Rating {
  std::optional<Prospect> prospect;
  int horizon = 1;
  Aim aim = Aim::score;
};

Rating rate(Question& question, const RaceMove& given) {
  Move move;
  if (!question.run(std::nullopt, [&] { move = question.read(given); })) return {};
  if (question.race().goal == Goal::score) {
    const Deepening found = deepen(question, move);
    if (!found.is_settled) return {};
    return {exact_prospect(question, found.moves.front().value, found.horizon), found.horizon};
  }
  Adviser adviser(question);
  (void)adviser.advise();
  const std::optional<Prospect> prospect = adviser.rate(move);
  if (prospect && prospect->ends_in) return {prospect, *prospect->ends_in, Aim::outcome};
  return {prospect, std::max(adviser.depth(), 1), Aim::estimate};
}

}  // namespace
}  // namespace race

RaceRanking rank_moves(const Race& race, int count, const Limits& limits) {
  using namespace race;
  if (count == 1 && suits_attack_solver(race)) return block_by_attack_solver(race, limits);
  Question question(race, weights_of(race), limits);
  RaceRanking ranking = race.goal == Goal::score ? rank_exactly(question, count) : rank_for_a_win(question, count);
  if (ranking.moves.empty() && !race.declared) ranking.moves.push_back({{smallest_attack(race.board)}});
  return finish(std::move(ranking), question);
}

AttackAnswer best_attack_of(const RaceRanking& ranking) {
  const RatedMove& best = ranking.moves.front();
  AttackAnswer answer{best.move.attack, std::nullopt, {Outcome::win}, false, ranking.stop, ranking.nodes};
  if (best.prospect) answer.value = best.prospect->value;
  answer.proven = best.prospect && ranking.stop == Stop::none;
  if (answer.proven) answer.bound = best.prospect->value;
  return answer;
}

RaceRanking rate_move(const Race& race, const RaceMove& move, const Limits& limits) {
  race::Question question(race, race::weights_of(race), limits);
  RaceRanking rated{{{move, race::rate(question, move).prospect}}};
  return race::finish(std::move(rated), question);
}

LineOfPlay play_out(const Race& race, const RaceMove& move, const Limits& limits) {
  race::Question question(race, race::weights_of(race), limits);
  const race::Rating rating = race::rate(question, move);
  question.search().aim_at(rating.aim);
  LineOfPlay line;
  RaceMove whole = move;
  if (race.declared) whole.attack = *race.declared;
  if (question.run(std::nullopt, [&] { line.combats = race::line_after(question, whole, rating.horizon); })) {
    line.value = rating.prospect->value;
  }
  line.stop = question.stop();
  return line;
}

}  // namespace maximin::combat
