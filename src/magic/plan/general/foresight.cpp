#include "general/foresight.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "general/general.hpp"
#include "maximin/internal/race.hpp"
#include "race/race.hpp"

namespace maximin::combat::general {
namespace {

/// The fixed amounts of work, in nodes: for the estimate, and for all proofs beyond those that must be made.
constexpr std::uint64_t work_of_estimate = 30'000;
constexpr std::uint64_t work_of_proofs = 8'000;
constexpr int farthest_proof = 6;
constexpr int turns_of_plain_race = 4;

/// `limits` with no more than `nodes` of work, which ends as soon as `whole` does.
Limits part_of(Budget& whole, std::uint64_t nodes) {
  Limits limits = whole.limits();
  limits.nodes = nodes;
  limits.cancelled = [&whole] { return !whole.spend_steps(Budget::steps_per_node); };
  return limits;
}

Stakes stakes_of_estimate(const Table& table, bool passive) {
  Stakes stakes{.aim = Aim::odds, .asker = asker_of(table), .passive = passive};
  for (const Side side : {Side::attackers, Side::defenders}) {
    stakes.backgrounds[static_cast<std::size_t>(side)] = background_of(table.seat(side));
  }
  const engine::Match match(table, {});
  const LoweredRace race = sketch_race({match.setup(), match.opening()}, Side::attackers);
  stakes.scale = value_scale(race.board, race.backgrounds);
  return stakes;
}

}  // namespace

Foresight::Foresight(const Table& table, const Limits& limits, int moves, const std::optional<Declaration>& given)
    : table_(table), one_combat_(table), budget_(limits), given_(given) {
  one_combat_.turns = 1;
  const int sure_turns = table.turns.value_or(1);
  try {
    // Where spells and abilities make the estimate too dear, it goes without them. The proofs never do.
    for (const bool passive : {false, true}) {
      try {
        estimate(moves, passive);
        break;
      } catch (const search::LimitReached&) {
        if (budget_.exhausted()) throw search::LimitReached(budget_.stop());
      }
    }
    estimate_limits_.nodes.reset();
    estimate_budget_.emplace(estimate_limits_);
    for (int turns = 1; turns <= sure_turns; ++turns) prove(turns, budget_, static_cast<std::size_t>(moves));
  } catch (const search::LimitReached& limit) {
    stop_ = limit.stop();
    refuse_if_unread(estimator_->match());
    if (candidates_.empty()) {
      Line line;
      estimator_->complete(line);
      candidates_.push_back({estimator_->declaration_of(line), estimator_->prelude_of(line), 0.5});
    }
  }
  const Limits further = part_of(budget_, work_of_proofs);
  Budget budget(further);
  const auto is_open = [](const Candidate& candidate) { return candidate.proof == 0; };
  try {
    for (int turns = sure_turns + 1; stop_ == Stop::none && !table.turns && turns <= farthest_proof; ++turns) {
      const Candidate* graded = Foresight::given();
      if (!is_open(candidates_.front()) && (graded == nullptr || !is_open(*graded))) break;
      prove(turns, budget, static_cast<std::size_t>(moves));
    }
  } catch (const search::LimitReached&) {
    stop_ = budget_.stop();
  } catch (const engine::ReachedUnread&) {
    stop_ = Stop::none;  // The search ends with the turn before the text could apply, and says so in `turns`.
  }
  sort();
}

std::vector<Declaration> Foresight::ideas_of_plain_race(const engine::State& state, int count) const {
  const engine::Reader reader(estimator_->match().setup(), state);
  LoweredRace sketch = sketch_race(reader, Side::attackers);
  const auto attacking =
      static_cast<int>(std::ranges::count_if(sketch.attackers, [&](engine::Id id) { return state[id].attacking; }));
  for (std::size_t at = 0; at < sketch.defenders.size(); ++at)
    sketch.board.defenders[at].tapped |= state[sketch.defenders[at]].stays_home;
  Race race{std::move(sketch.board), Goal::win};
  race.board.turns = turns_of_plain_race;
  race.backgrounds = std::move(sketch.backgrounds);
  if (!asks_attack(table_.moment)) {
    for (Creature& attacker : race.board.attackers) {
      std::erase_if(attacker.abilities, [](const Ability& ability) {
        return ability.keyword == Keyword::exalted || ability.keyword == Keyword::battle_cry ||
               ability.keyword == Keyword::bonus_when_attacking;
      });
    }
    declare_first(race, attacking);
  }
  std::vector<Declaration> ideas;
  const auto number = [&](const std::vector<engine::Id>& ids, int index) {
    return state[ids[static_cast<std::size_t>(index)]].number;
  };
  for (const RatedMove& rated : rank_moves(race, count, estimator_->solver().limits()).moves) {
    Declaration& idea = ideas.emplace_back();
    for (const int index : asks_attack(table_.moment) ? rated.move.attack : Attack{}) {
      if (number(sketch.attackers, index) >= 0) idea.attack.push_back(number(sketch.attackers, index));
    }
    for (const Pairing pair : asks_attack(table_.moment) ? Block{} : rated.move.block) {
      idea.block.push_back({number(sketch.defenders, pair.defender), number(sketch.attackers, pair.attacker)});
    }
  }
  return ideas;
}

double Foresight::chance_after(const Line& line) {
  if (outcome_of(line.value) != Outcome::open) return outcome_of(line.value) == Outcome::win ? 1 : 0;
  std::vector<engine::Move> moves;
  const engine::Position end = estimator_->play_on(line.position, moves, line.declaration);
  const engine::Setup& setup = estimator_->match().setup();
  const Stakes& stakes = estimator_->solver().stakes();
  Race race{.goal = Goal::win};
  race.board = next_attack({setup, *end.state}, stakes, race.backgrounds);
  race.board.turns = turns_of_plain_race - 1;
  const RaceRanking ranking = rank_moves(race, 1, part_of(budget_, work_of_estimate));
  if (ranking.moves.empty() || !ranking.moves.front().prospect) return chance_of(line.value);
  // The table's defender attacks next.
  const double theirs = std::clamp(ranking.moves.front().prospect->chance.value_or(0.5), 0.001, 0.999);
  const auto log_odds = [](double chance) { return std::log(chance / (1 - chance)); };
  const double of_the_rest = log_odds(chance_of(odds_of_the_rest(setup, *end.state))) - log_odds(chance_of(0));
  const double chance = 1 / (1 + std::exp(-log_odds(theirs) - std::clamp(of_the_rest, -7.0, 7.0)));
  return stakes.asker == Side::defenders ? chance : 1 - chance;
}

void Foresight::add_candidate(const Line& line) {
  if (!line.fault.empty()) return;
  const Declaration declaration = estimator_->declaration_of(line);
  const auto same = [&](const Candidate& old) {
    return old.declaration.attack == declaration.attack && old.declaration.block == declaration.block;
  };
  if (std::ranges::none_of(candidates_, same))
    candidates_.push_back({declaration, estimator_->prelude_of(line), chance_after(line)});
}

void Foresight::estimate(int moves, bool passive) {
  candidates_.clear();
  estimator_.reset();
  estimate_limits_ = part_of(budget_, work_of_estimate * static_cast<std::uint64_t>(passive ? 10 * moves : moves));
  estimator_ =
      std::make_unique<Inquiry>(one_combat_, engine::Options{.has_horizon = true}, stakes_of_estimate(table_, passive),
                                estimate_budget_.emplace(estimate_limits_));
  Solver& solver = estimator_->solver();
  const engine::State& opening = estimator_->match().opening();
  std::vector<Declaration> ideas;
  if (asks_attack(table_.moment)) {
    ideas = ideas_of_plain_race(opening, moves + 3);
    std::vector<std::vector<engine::Id>> attacks;
    for (const Declaration& idea : ideas) {
      attacks.emplace_back();
      for (const int number : idea.attack) attacks.back().push_back(numbered(opening, Side::attackers, number));
    }
    solver.suggest_attacks(std::move(attacks));
    ideas.resize(std::min<std::size_t>(ideas.size(), 2));
  }
  Line line;
  estimator_->approach(line);
  if (line.position.decision == engine::Decision::none) {
    line.value = solver.value(line.position, estimator_->asker());
    add_candidate(line);
  } else {
    if (line.position.decision == engine::Decision::block) ideas = ideas_of_plain_race(*line.position.state, 2);
    std::vector<Choice> ranked;
    if (estimator_->is_declaration(line.position))
      solver.rank(
          line.position, moves + 2, -infinite, [](const Choice&) { return true; }, ranked);
    for (const Choice& choice : ranked) {
      Line ranked_line{line.moves, line.position, choice.move, choice.value};
      if (!asks_attack(table_.moment)) estimator_->drop_idle_blockers(ranked_line);
      add_candidate(ranked_line);
    }
    if (ranked.empty()) add_candidate(estimator_->best());
    for (const Declaration& idea : ideas) add_candidate(estimator_->grade_after(line, idea));
  }
  if (!given_) return;
  const Line graded = estimator_->grade(*given_);
  given_fault_ = graded.fault;
  if (!graded.fault.empty()) return;
  const Declaration made = estimator_->declaration_of(graded);
  const auto same = std::ranges::find(candidates_, made, &Candidate::declaration);
  const double chance = same != candidates_.end() ? same->chance : chance_after(graded);
  candidates_.push_back({*given_, {}, chance, 0, 0, true});
}

void Foresight::sort() {
  std::ranges::stable_sort(candidates_, std::greater{}, [](const Candidate& candidate) {
    const auto size = static_cast<std::ptrdiff_t>(candidate.declaration.block.size());
    return std::tuple(!candidate.is_given, candidate.proof, candidate.turns, candidate.chance, -size);
  });
}

/// Settles the first `wanted` candidates that do not lose within `turns`, and the given one. It changes nothing if it
/// throws.
void Foresight::prove(int turns, Budget& budget, std::size_t wanted) {
  Inquiry inquiry(table_, {turns}, {Aim::nothing, asker_of(table_)}, budget);
  sort();
  std::vector<Candidate> settled = candidates_;
  const auto checked = [&](Value value) {
    if (!inquiry.is_proven(value)) throw search::LimitReached(Stop::nodes);
    return value;
  };
  std::size_t safe = 0;
  Value best = -infinite;
  for (Candidate& candidate : settled) {
    if (candidate.proof == 0 && (safe < wanted || candidate.is_given)) {
      const Line line = inquiry.grade_if_legal(candidate.declaration);
      // Before it the opponent may do what the estimate did not expect, and then it cannot be made.
      if (!line.fault.empty() && !candidate.is_given) continue;
      candidate.proof = checked(line.fault.empty() ? line.value : inquiry.best().value);
      candidate.turns = turns;
      safe += candidate.proof >= 0 && !candidate.is_given ? 1 : 0;
    }
    if (!candidate.is_given && (candidate.turns == turns || candidate.proof != 0))
      best = std::max(best, candidate.proof);
  }
  // Some other move may win, or be the only one that does not lose.
  if (checked(inquiry.solver().value(inquiry.solver().opening(), inquiry.asker(), {best, infinite})) > best) {
    Line line = inquiry.best();
    if (!asks_attack(table_.moment)) inquiry.drop_idle_blockers(line);
    const Declaration declaration = inquiry.declaration_of(line);
    const Line estimated = line.value == 0 ? estimator_->grade_if_legal(declaration) : Line{.fault = "it is proven"};
    const double chance = estimated.fault.empty() ? chance_after(estimated) : 0.5;
    std::erase_if(settled, [&](const Candidate& old) { return !old.is_given && old.declaration == declaration; });
    settled.push_back({declaration, inquiry.prelude_of(line), chance, line.value, turns});
  }
  candidates_ = std::move(settled);
  sort();
}

const Foresight::Candidate* Foresight::given() const {
  const auto found = std::ranges::find(candidates_, true, &Candidate::is_given);
  return found == candidates_.end() ? nullptr : &*found;
}

Forecast Foresight::forecast_of(const Candidate& candidate) const {
  Forecast forecast = general::forecast_of(candidate.proof, std::max(candidate.turns, 1));
  forecast.chance = candidate.chance;
  if (candidate.proof == 0) return forecast;
  // The estimate may not have seen what is proven.
  const double by_proof = chance_of(0, forecast.outcome, *forecast.ends_in);
  forecast.chance = candidate.proof > 0 ? std::max(candidate.chance, by_proof) : std::min(candidate.chance, by_proof);
  return forecast;
}

/// Of this combat alone, which tells what the move costs or gains at once. Empty where that is dear to find.
std::optional<Points> Foresight::score_of(const Candidate& candidate) {
  const Limits limits = part_of(budget_, 4 * work_of_estimate);
  Budget budget(limits);
  try {
    Inquiry inquiry(one_combat_, {}, {Aim::score, asker_of(table_)}, budget);
    const Line line = inquiry.grade_if_legal(candidate.declaration);
    const bool counts =
        line.fault.empty() && inquiry.is_proven(line.value) && (!asks_attack(table_.moment) || candidate.proof == 0);
    return counts ? general::score_of(line.value) : std::nullopt;
  } catch (const search::LimitReached&) {
    return std::nullopt;
  } catch (const engine::ReachedUnread&) {
    return std::nullopt;
  }
}

}  // namespace maximin::combat::general
