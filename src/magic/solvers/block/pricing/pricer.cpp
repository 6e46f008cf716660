#include "block/pricing/pricer.hpp"

#include <algorithm>

namespace maximin::combat {
namespace {

double count_gangs(const Matchup& matchup) {
  double gangs = 1;
  for (const Candidate& candidate : matchup.candidates) gangs *= candidate.count + 1;
  return gangs;
}

}  // namespace

void Pricer::reset(const Model& model, const Objective& goal, GangCache& cache, Preference preference) {
  model_ = &model;
  goal_ = &goal;
  cache_ = &cache;
  preference_ = preference;
  matchups_.reset(model, goal);
  gang_search_.reset(model, goal, matchups_, cache);
  hard_.clear();
}

void Pricer::set_prices(const DualPrices& duals) {
  duals_ = &duals;
  gang_search_.set_prices(duals);
}

bool Pricer::run(int attacker, const Restriction& restriction, std::int64_t threshold, std::int64_t patience,
                 Budget& budget, const VisitGang& visit) {
  const auto search_gangs = [&](std::int64_t steps) {
    return run_gang_search(attacker, restriction, threshold, steps, budget, visit);
  };
  // `GangSearch` does not see what the search has branched on, so there its bounds are weak.
  const bool is_hard = preference_ == Preference::game_search || !restriction.is_open() || duals_->kill != 0 ||
                       (!hard_.empty() && hard_[attacker]);
  if (goal_->aim == Objective::Aim::requirements || (!is_hard && model_->is_plain_for(*goal_)))
    return search_gangs(patience);

  const Matchup& matchup = matchups_.of(attacker);
  const std::optional<std::int64_t> cost = SplitGame::cost(matchup, budget.limits().memory);
  const bool insists = preference_ == Preference::game_search && cost <= 100'000;
  // Few blockers with large numbers have fewer gangs than the table has entries.
  if (!cost || (!insists && 256 * count_gangs(matchup) < static_cast<double>(*cost))) return search_gangs(patience);
  if (!is_hard) {
    if (search_gangs(4000 + std::min<std::int64_t>(*cost / 4, 20'000) + *cost / 256)) return true;
    hard_.resize(model_->kinds().attackers().size());
    hard_[attacker] = true;
  }
  const GameSearch::Result result = game_search_.run({model_, goal_, &matchup, duals_, &restriction}, attacker, *cache_,
                                                     threshold, patience, budget, visit);
  return result == GameSearch::Result::unfit ? search_gangs(patience) : result == GameSearch::Result::complete;
}

bool Pricer::run_gang_search(int attacker, const Restriction& restriction, std::int64_t threshold,
                             std::int64_t patience, Budget& budget, const VisitGang& visit) {
  if (restriction.is_open() && duals_->kill == 0) return gang_search_.run(attacker, threshold, patience, budget, visit);
  // It is asked for every gang that could reach the threshold with a kill's pay, and the rest is sifted here.
  const std::int64_t most_added = std::max<std::int64_t>(duals_->kill, 0);
  const auto sift = [&](int gang, std::int64_t worth) {
    const bool kills = cache_->kills(gang);
    worth += kills ? duals_->kill : 0;
    if (worth >= threshold && restriction.allows(cache_->gangs().members(cache_->gangs()[gang]), kills))
      threshold = visit(gang, worth);
    return threshold - most_added;
  };
  return gang_search_.run(attacker, threshold - most_added, patience, budget, std::cref(sift));
}

}  // namespace maximin::combat
