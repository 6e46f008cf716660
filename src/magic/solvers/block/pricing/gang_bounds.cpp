// The bounds with which `GangSearch` drops a branch: each is at least the worth of every gang that it stands for.

#include <algorithm>

#include "block/pricing/gang_search.hpp"

namespace maximin::combat {
namespace {

/// More than any gang is worth, and yet safe to add to a worth.
constexpr std::int64_t priceless = std::int64_t{1} << 61;

std::int64_t capped_product(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? priceless : std::min(product, priceless);
}

}  // namespace

void GangSearch::price_candidates() {
  const Fighter& attacking = *matchup_.attacker;
  const DualPrices& duals = *duals_;
  const Weights& weights = model_->weights();
  kill_worth_ = matchup_.kill_matters ? duals.score * attacking.value : 0;
  spill_price_ = 0;
  if (matchup_.trample_matters && matchup_.first_power + matchup_.second_power > 0) {
    // One point, of the step that surely counts toward the most checks. Toxic and hits are left out: they only add.
    Fighter plain = attacking;
    plain.traits &= ~has_lifelink;
    plain.toxic = 0;
    plain.hit_value = 0;
    PlayerDamage to_players;
    to_players.hit(plain, 1, attacking.has(strikes_second) ? strikes_second : strikes_first);
    spill_price_ =
        -duals.worth({-to_players.price(plain, weights),
                      {to_players.life_lost[0], to_players.life_lost[1], to_players.life_lost[2], to_players.poison}});
  }

  priced_.resize(matchup_.candidates.size());
  PricedCandidate later{0, 0, priceless, priceless, spill_price_, spill_price_};
  for (std::size_t i = priced_.size(); i-- > 0;) {
    const Candidate& candidate = matchup_.candidates[i];
    later.credit = -duals.defenders[candidate.kind] - duals.score * candidate.flanked_value;
    if (candidate.always_useful) {
      later.credit +=
          duals.worth({weights.life.thousandths() * candidate.life_gained,
                       {0, -candidate.first_life_gained, -candidate.life_gained, 0, 0, -candidate.requirements}});
    }
    const std::int64_t cost = std::max<std::int64_t>(-later.credit, 0);
    later.credit_left += candidate.count * std::max<std::int64_t>(later.credit, 0);
    later.cheapest = std::min(later.cheapest, cost);
    if (cost < capped_product(later.harm_rate, candidate.harm)) later.harm_rate = cost / candidate.harm;
    if (cost < capped_product(later.soak_rate, candidate.most_soak)) later.soak_rate = cost / candidate.most_soak;
    if (spill_price_ > 0 && candidate.most_soak > 0) {
      later.fatal_soak_rate =
          std::min(later.fatal_soak_rate, (cost + duals.score * candidate.kill.value) / candidate.most_soak);
      later.widest_soak = std::max(later.widest_soak, candidate.most_soak);
    }
    priced_[i] = later;
  }
}

/// The most that so many counters are worth if the attacker is not killed.
std::int64_t GangSearch::counters_worth(std::int64_t counters) const {
  if (counters == 0 || !matchup_.kill_matters) return 0;
  return duals_->score * value_lost({.counters = counters}, *matchup_.attacker);
}

/// The least that the attacker's damage costs in blockers and lifelink. It sets `spill` to the least damage that
/// tramples over. The two costs add up, since a split that tramples over has also killed every blocker that can die.
std::int64_t GangSearch::strike_cost(const Frame& frame, bool strikes_again, std::int64_t& spill) const {
  const std::int64_t power = matchup_.first_power + (strikes_again ? matchup_.second_power : 0);
  spill = spill_price_ == 0 ? 0 : std::max<std::int64_t>(power - frame.most_soak, 0);
  return duals_->score * (strikes_again ? frame.killed : frame.killed_first) +
         lifelink_cost(matchup_.first_power > 0 ? matchup_.first_power : power);
}

/// The least that the attacker's lifelink costs in a step in which it has `power` and any blocker left.
std::int64_t GangSearch::lifelink_cost(std::int64_t power) const {
  return matchup_.lifelink_is_sure ? duals_->score * model_->weights().life.thousandths() * power : 0;
}

/// What `strike_cost` overstates for an attacker that plays the greedy split to survive, and so may not kill the most.
std::int64_t GangSearch::survival_discount(const Frame& frame, bool strikes_again) const {
  if (matchup_.first_power == 0 || matchup_.attacker->rampage > 0) return 0;
  return duals_->score *
         std::max<std::int64_t>(
             strikes_again ? frame.killed - frame.all_kills.value : frame.killed_first - frame.early_kills.value, 0);
}

/// The most that the gang itself is worth.
std::int64_t GangSearch::own_bound(const Frame& frame) const {
  const bool strikes_again = frame.first_harm < matchup_.deadly && !frame.shrinks_early;
  std::int64_t spill = 0;
  const std::int64_t cost = strike_cost(frame, strikes_again, spill);
  std::int64_t prize = frame.harm >= matchup_.deadly ? kill_worth_ : counters_worth(frame.counters);
  if (frame.harm - frame.averted < matchup_.deadly)
    prize = std::min(prize, counters_worth(frame.counters) + survival_discount(frame, strikes_again));
  return frame.credit - cost - spill * spill_price_ + prize;
}

/// The most that the gang is worth with one or more candidates from `index` on.
std::int64_t GangSearch::extension_bound(const Frame& frame, int index) const {
  const Candidate& candidate = matchup_.candidates[index];
  const PricedCandidate& priced = priced_[index];
  const bool strikes_again = frame.first_harm + candidate.first_harm_left < matchup_.deadly && !frame.shrinks_early &&
                             !candidate.shrinks_early_left;
  std::int64_t spill = 0;
  const std::int64_t base = frame.credit + priced.credit_left - strike_cost(frame, strikes_again, spill);
  // Three lower bounds on what the same new members cost, so only the greatest counts:
  //   - there is at least one of them;
  //   - each point of `spill` is either taken by the player or soaked up;
  //   - the attacker can deal them lethal damage in turn, so all die but the one at which its damage runs out.
  const std::int64_t cost = std::max({priced.cheapest, spill * priced.soak_rate,
                                      std::max<std::int64_t>(spill - priced.widest_soak, 0) * priced.fatal_soak_rate});

  // Either the attacker survives the greedy split, or the new members also make up for the harm that this averts.
  std::int64_t best = -priceless;
  if (!needs_only_a_kill(frame, index) || (matchup_.first_power > 0 && !frame.kill_or_nothing)) {
    const bool must_avert = frame.harm + candidate.harm_left >= matchup_.deadly;
    const std::int64_t prize = counters_worth(frame.counters + candidate.counters_left) +
                               (must_avert ? survival_discount(frame, strikes_again) : 0);
    best = std::min(prize, kill_worth_) - cost;
  }
  const std::int64_t missing = matchup_.deadly - frame.harm + frame.averted;
  if (missing <= candidate.harm_left) {
    best = std::max(best, kill_worth_ - std::max(cost, missing > 0 ? capped_product(missing, priced.harm_rate) : 0));
  }
  return base + best;
}

}  // namespace maximin::combat
