#include "fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "maximin/search/verify.hpp"
#include "regression.hpp"
#include "strategies.hpp"

namespace maximin::bench::games {
namespace {

using namespace combat;
using namespace combat::race;

constexpr double thousand = whole_term;

std::vector<double> terms_at(const Race& race, const EvaluationWeights& weights) {
  const AttackBoard& board = race.board;
  std::vector<double> terms(creature_terms);
  for (const auto& [side, sign] : {std::pair(&board.attackers, 1), std::pair(&board.defenders, -1)}) {
    for (const Creature& creature : *side) {
      const auto own = terms_of(creature, 0);
      for (int term = 0; term < creature_terms; ++term)
        terms[term] += static_cast<double>(sign * own.at(term)) / thousand;
    }
  }
  const Army movers(board.attackers, race.backgrounds.attacker, {}, weights);
  const Army waiters(board.defenders, race.backgrounds.defender, {}, weights);
  const Camp mover{movers.troops, *board.attacker_life, race.backgrounds.attacker.cards};
  const Camp waiter{waiters.troops, *board.life, race.backgrounds.defender.cards};
  for (const std::int64_t term : terms_of(mover, waiter, true)) terms.push_back(static_cast<double>(term) / thousand);
  for (const std::int64_t term : terms_of(waiter, mover, false)) terms.push_back(static_cast<double>(-term) / thousand);
  terms.push_back(1);
  return terms;
}

/// Looks at two combats, which is quick, and now and then attacks at random, so that the fit sees what bad
/// attacks lead to.
Strategy explorer(const EvaluationWeights& weights, search::Random& random) {
  constexpr int rarity = 12;
  return [&random, careful = to_win(&weights, 2)](const Race& race) {
    Decision decision = careful(race);
    if (race.declared || decision.prospect->ends_in || !random.one_in(rarity)) return decision;
    decision.move.attack = largest_attack(race.board);
    std::erase_if(decision.move.attack, [&](int /*index*/) { return random.one_in(3); });
    return decision;
  };
}

/// The made-up cards have no text, and nothing in their games makes mana with a body, equips it or sacrifices it. So
/// those two terms are set by what a mana buys: half a 2/2.
void price_what_games_lack(EvaluationWeights& weights) {
  const Odds mana = figure_of({2, 2}, 0, {}, weights).worth / 2;
  weights.creature[unseen_text] = mana;
  weights.creature[body] = std::max(weights.creature[body], mana);
}

}  // namespace

std::vector<Odds*> in_a_row(EvaluationWeights& weights) {
  std::vector<Odds*> row;
  row.reserve(creature_terms + 2 * player_terms + 1);
  for (Odds& weight : weights.creature) row.push_back(&weight);
  for (Odds& weight : weights.mover) row.push_back(&weight);
  for (Odds& weight : weights.waiter) row.push_back(&weight);
  row.push_back(&weights.tempo);
  return row;
}

// Each position is fitted to a blend of those that follow it and of the game's end, which is far less noisy than the
// end alone (Sutton's temporal differences). The fit is also told what the evaluation cannot see. Otherwise a lead in
// life would get the credit for an opponent who is short of lands.
EvaluationWeights fit_evaluation(EvaluationWeights weights, int games, std::uint64_t first_seed) {
  constexpr double lambda = 0.7;
  constexpr int steps = 8;
  search::Random random(first_seed);
  const Strategy player = explorer(weights, random);
  std::vector<Sample> samples;
  // By sample: if it is a game's last, whether its mover won.
  std::vector<std::optional<bool>> ends;
  for (int game = 0; game < games; ++game) {
    int last_mover = 0;
    const int winner =
        play_game(first_seed + game, {player, player}, [&](const Race& race, int seat, const auto& unseen) {
          std::vector<double>& terms = samples.emplace_back(Sample{terms_at(race, weights)}).terms;
          for (const int term : unseen[0]) terms.insert(terms.end() - 1, term);
          for (const int term : unseen[1]) terms.insert(terms.end() - 1, -term);
          last_mover = seat;
        });
    ends.resize(samples.size());
    ends.back() = winner == last_mover;
  }
  std::vector<double> fitted;
  for (const Odds* weight : in_a_row(weights)) fitted.push_back(static_cast<double>(*weight) / thousand);
  const std::size_t seen = fitted.size() - 1;
  fitted.insert(fitted.end() - 1, 2 * Unseen().size(), 0);
  for (int step = 0; step < steps; ++step) {
    double later = 0;
    for (std::size_t place = samples.size(); place-- > 0;) {
      Sample& sample = samples[place];
      sample.target = ends[place] ? static_cast<double>(*ends[place]) : 1 - later;
      later = lambda * sample.target + (1 - lambda) * predict(fitted, sample.terms);
    }
    improve(fitted, samples);
  }
  // The unseen terms are replaced by their averages.
  for (const Sample& sample : samples) {
    for (std::size_t term = seen; term + 1 < fitted.size(); ++term) {
      fitted.back() += fitted[term] * sample.terms[term] / static_cast<double>(samples.size());
    }
  }
  fitted[seen] = fitted.back();
  for (std::size_t place = 0; Odds * weight : in_a_row(weights)) *weight = std::llround(fitted[place++] * thousand);
  price_what_games_lack(weights);
  return weights;
}

EvaluationWeights fit_tempo(EvaluationWeights weights, int games, std::uint64_t first_seed) {
  constexpr int steps = 10;
  const Strategy player = to_win(&weights, 2);
  const std::vector<Odds*> row = in_a_row(weights);
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    std::array<std::vector<Sample>, 2> by_seat;
    const int winner = play_game(first_seed + game, {player, player}, [&](const Race& race, int seat, const auto&) {
      double odds = 0;
      for (std::size_t at = 0; const double term : terms_at(race, weights))
        odds += term * static_cast<double>(*row[at++]);
      by_seat.at(seat).push_back({{odds / thousand, 1}});
    });
    for (Sample& sample : by_seat.at(winner)) sample.target = 1;
    for (const std::vector<Sample>& own : by_seat) samples.insert(samples.end(), own.begin(), own.end());
  }
  std::vector<double> fitted(2);
  for (int step = 0; step < steps; ++step) improve(fitted, samples);
  weights.tempo += std::llround(fitted[1] / fitted[0] * thousand);
  return weights;
}

EvaluationWeights fit_chance(EvaluationWeights weights, int games, std::uint64_t first_seed) {
  constexpr int steps = 10;
  std::vector<Sample> samples;
  const Strategy player = to_win(&weights);
  for (int game = 0; game < games; ++game) {
    std::array<std::vector<Sample>, 2> by_seat;
    const auto watched = [&](int seat) {
      return [&, seat](const Race& race) {
        Decision decision = player(race);
        if (const std::optional<Prospect>& seen = decision.prospect; seen && seen->ends_in != 1) {
          const auto terms = chance_terms(seen->grounds.odds, seen->grounds.outcome, seen->grounds.ends_in);
          by_seat.at(seat).push_back({{terms.begin(), terms.end()}});
        }
        return decision;
      };
    };
    for (Sample& sample : by_seat.at(play_game(first_seed + game, {watched(0), watched(1)}))) sample.target = 1;
    for (const std::vector<Sample>& own : by_seat) samples.insert(samples.end(), own.begin(), own.end());
  }
  std::vector<double> fitted(weights.chance.size());
  for (int step = 0; step < steps; ++step) improve(fitted, samples);
  std::ranges::transform(fitted, weights.chance.begin(), [](double weight) { return std::llround(weight * thousand); });
  return weights;
}

std::string source_of(const EvaluationWeights& weights) {
  return fmt::format(R"(// Written by `maximin_games fit`; see docs/race.md.

#include "race/advice/evaluation.hpp"

namespace maximin::combat::race {{

const EvaluationWeights& fitted_weights() {{
  static constexpr EvaluationWeights weights{{
      .creature = {{{}}},
      .mover = {{{}}},
      .waiter = {{{}}},
      .tempo = {},
      .initiative = {},
      .patience = {},
      .chance = {{{}}},
  }};
  return weights;
}}

}}  // namespace maximin::combat::race
)",
                     fmt::join(weights.creature, ", "), fmt::join(weights.mover, ", "), fmt::join(weights.waiter, ", "),
                     weights.tempo, weights.initiative, weights.patience, fmt::join(weights.chance, ", "));
}

}  // namespace maximin::bench::games
