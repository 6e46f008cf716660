#include <algorithm>
#include <functional>

#include "race/advice/adviser.hpp"
#include "race/advice/effort.hpp"
#include "race/advice/trick.hpp"
#include "race/search/neighbours.hpp"

namespace maximin::combat::race {

void Adviser::add(const Move& move) {
  question_.rules().spend(candidates_.size());
  if (std::ranges::find(candidates_, move, &Candidate::move) == candidates_.end()) candidates_.push_back({move});
}

void Adviser::list_candidates() {
  Rules& rules = question_.rules();
  const bool has_few = question_.asks_block()
                           ? question_.declared().count_blocks(effort::few_blocks + 1) <= effort::few_blocks
                           : question_.range().size(effort::few_attacks + 1) <= effort::few_attacks;
  if (has_few) {
    std::vector<Candidate> all;
    question_.for_each_move(BlockCursor::Omit::dominated, [&](const Move& move) {
      all.push_back({move});
      return true;
    });
    candidates_ = std::move(all);
    lists_all_ = true;
  } else if (question_.asks_block()) {
    const DeclaredAttack& attack = question_.declared();
    // The first move is sure to be acceptable, which a search from no block may never get to.
    for (const Defence& start : {attack.unblocked(), candidates_.front().move.block}) {
      for (const Prices& prices : question_.search().likely_prices(question_.start())) {
        const Defence& block = question_.search().quick_block().find(attack, prices, start);
        if (is_acceptable(rules.units, rules.fights, attack, block, question_.demands())) add({attack.counts(), block});
      }
    }
  } else {
    add({question_.range().most});
  }
}

/// Adds the moves that differ from `move` in one squad's attack, or in what one blocker or two do.
void Adviser::add_neighbours(const Move& move) {
  Rules& rules = question_.rules();
  if (!question_.asks_block()) {
    const AttackRange& range = question_.range();
    for (std::size_t slot = 0; slot < move.attack.size(); ++slot) {
      for (int step = range.most[slot] - range.least[slot]; step > 0; step /= 2) {
        for (const int change : {step, -step}) {
          Move other = move;
          other.attack[slot] = std::clamp(move.attack[slot] + change, range.least[slot], range.most[slot]);
          if (AttackRange::allows(rules.units, question_.start(), other.attack)) add(other);
        }
      }
    }
    return;
  }
  for_each_neighbour(rules, question_.declared(), move.block, [&](const Defence& block) {
    if (is_acceptable(rules.units, rules.fights, question_.declared(), block, question_.demands())) {
      add({move.attack, block});
    }
  });
}

Odds Adviser::unseen_merit(const Move& move) {
  Rules& rules = question_.rules();
  const EvaluationWeights& weights = rules.units.weights();
  Odds merit = 0;
  if (question_.asks_block()) {
    for (Engagement* fight : move.block) {
      if (!rules.fights.resolve(fight).kills_attacker && !fight->results.front().casualties.empty())
        merit -= weights.patience;
    }
  } else if (question_.race().backgrounds.attacker.cards != 0) {
    for (std::size_t slot = 0; slot < move.attack.size(); ++slot) {
      if (rules.units[question_.start().mover.squads[slot].unit].figure.damage > 0)
        merit += weights.initiative * move.attack[slot];
    }
  }
  return merit;
}

Value Adviser::estimate_of(const Move& move, int depth, Value least) {
  const Odds unseen = unseen_merit(move);
  return plus(question_.value(move, depth, {plus(least, -unseen), infinite}), unseen);
}

/// Estimates one candidate over `depth` combats. True if it is the `best` so far.
bool Adviser::assess(std::size_t place, int depth, Value& best) {
  Candidate& candidate = candidates_[place];
  // The first round puts all in order. Later only those near the best need exact values.
  const Value least = depth == 1 || best == -infinite ? -infinite : plus(best, -effort::margin) - 1;
  candidate.value = estimate_of(candidate.move, depth, least);
  candidate.depth = depth;
  if (!is_decisive(candidate.value)) candidate.odds = candidate.value;
  if (candidate.value <= best) return false;
  best = candidate.value;
  return true;
}

void Adviser::search_candidates(int depth) {
  constexpr std::size_t likely = 12;
  Value best = -infinite;
  std::size_t leader = 0;
  const auto assess_from = [&](std::size_t first, std::size_t last) {
    bool has_improved = false;
    for (std::size_t place = first; place < std::min(last, candidates_.size()) && best < win_with(depth); ++place) {
      if (candidates_[place].depth == depth || !assess(place, depth, best)) continue;
      leader = place;
      has_improved = true;
    }
    return has_improved;
  };
  assess_from(0, lists_all_ && depth <= 2 ? SIZE_MAX : likely);
  for (bool goes_on = !lists_all_ && depth <= 2; goes_on;) {
    const std::size_t known = candidates_.size();
    add_neighbours(Move(candidates_[leader].move));
    goes_on = assess_from(known, SIZE_MAX);
  }
}

// A deeper estimate that was cut short still counts, as it began with the best moves of the one before.
void Adviser::sort_candidates() {
  const auto blockers = [](const Move& move) {
    int count = 0;
    for (const Engagement* fight : move.block) count += fight->size;
    return count;
  };
  std::ranges::stable_sort(candidates_, std::greater(), [&](const Candidate& candidate) {
    // One that is seen to lose comes after those that have not been looked at so closely.
    const bool loses = candidate.value <= -decisive;
    return std::tuple(!loses, loses ? 0 : candidate.depth, loses ? candidate.depth - (-candidate.value - decisive) : 0,
                      loses ? 0 : candidate.merit(), candidate.odds, -blockers(candidate.move));
  });
}

void Adviser::weigh_tricks() {
  constexpr std::size_t most_rivals = 4;
  const Backgrounds& backgrounds = question_.race().backgrounds;
  const Value best = candidates_.front().value;
  const auto is_rival = [&](const Candidate& candidate) {
    return candidate.depth == depth_ && candidate.value > best - effort::margin;
  };
  if (!(question_.asks_block() ? backgrounds.attacker : backgrounds.defender).may_have_trick || is_decisive(best) ||
      candidates_.size() < 2 || !is_rival(candidates_[1])) {
    return;
  }
  std::vector<Odds> exposures;
  const bool finished = question_.run(effort::for_tricks, [&] {
    for (const Candidate& candidate : candidates_) {
      if (!is_rival(candidate) || exposures.size() == most_rivals) break;
      exposures.push_back(exposure_to_tricks(question_, candidate.move));
    }
  });
  if (!finished) return;
  // Only the differences count, and they never outweigh the margin. Those not looked at are taken to be as exposed.
  const Odds least = std::ranges::min(exposures);
  for (std::size_t place = 0; place < candidates_.size(); ++place) {
    candidates_[place].exposure =
        std::min(place < exposures.size() ? exposures[place] - least : infinite, effort::margin);
  }
  sort_candidates();
}

void Adviser::estimate() {
  question_.search().aim_at(Aim::estimate);
  for (int depth = 1; depth <= std::min(effort::deepest_estimate, question_.race().board.turns); ++depth) {
    const bool finished = question_.run(effort::for_estimate(depth), [&] {
      if (depth == 1) list_candidates();
      search_candidates(depth);
    });
    sort_candidates();
    depth_ = candidates_.front().depth;
    if (!finished || is_decisive(candidates_.front().value)) break;
  }
  if (depth_ > 0) weigh_tricks();
}

}  // namespace maximin::combat::race
