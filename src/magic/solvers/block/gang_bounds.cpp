// The bounds with which `GangSearch` drops a branch: each is at least the worth of every gang that it stands for.

#include <algorithm>

#include "block/gang_search.hpp"

namespace maximin::combat {
namespace {

/// More than any gang is worth, and yet safe to add to a worth.
constexpr std::int64_t priceless = std::int64_t{1} << 61;

std::int64_t capped_product(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? priceless : std::min(product, priceless);
}

}  // namespace

void GangSearch::quote() {
  const Fighter& foe = *draft_.attacker;
  const Tariff& tariff = *tariff_;
  const Weights& weights = model_->weights();
  kill_worth_ = draft_.kill_matters ? tariff.score * foe.value : 0;
  spill_price_ = 0;
  if (draft_.trample_matters && draft_.first_power + draft_.second_power > 0) {
    // One point, of the step that surely counts toward the most checks. Toxic and hits are left out: they only add.
    Fighter plain = foe;
    plain.traits &= ~has_lifelink;
    plain.toxic = 0;
    plain.hit_value = 0;
    Toll toll;
    toll.hit(plain, 1, foe.has(strikes_second) ? strikes_second : strikes_first);
    spill_price_ = -tariff.worth(
        {-toll.price(plain, weights), {toll.life_lost[0], toll.life_lost[1], toll.life_lost[2], toll.poison}});
  }

  quotes_.resize(draft_.recruits.size());
  Quote later{0, 0, priceless, priceless, spill_price_, spill_price_};
  for (std::size_t i = quotes_.size(); i-- > 0;) {
    const Recruit& recruit = draft_.recruits[i];
    later.credit = -tariff.defenders[recruit.kind] - tariff.score * recruit.flanked_value;
    if (recruit.always_useful) {
      later.credit +=
          tariff.worth({weights.life.thousandths() * recruit.life_gained,
                        {0, -recruit.first_life_gained, -recruit.life_gained, 0, 0, -recruit.requirements}});
    }
    const std::int64_t cost = std::max<std::int64_t>(-later.credit, 0);
    later.credit_left += recruit.count * std::max<std::int64_t>(later.credit, 0);
    later.cheapest = std::min(later.cheapest, cost);
    if (cost < capped_product(later.harm_rate, recruit.harm)) later.harm_rate = cost / recruit.harm;
    if (cost < capped_product(later.soak_rate, recruit.most_soak)) later.soak_rate = cost / recruit.most_soak;
    if (spill_price_ > 0 && recruit.most_soak > 0) {
      later.fatal_soak_rate =
          std::min(later.fatal_soak_rate, (cost + tariff.score * recruit.kill.value) / recruit.most_soak);
      later.widest_soak = std::max(later.widest_soak, recruit.most_soak);
    }
    quotes_[i] = later;
  }
}

/// The most that so many counters are worth if the attacker is not killed.
std::int64_t GangSearch::worn_value(std::int64_t counters) const {
  if (counters == 0 || !draft_.kill_matters) return 0;
  return tariff_->score * value_lost({.counters = counters}, *draft_.attacker);
}

/// The least that the attacker's damage costs, but for `spill`, the least damage that it tramples over. Whenever there
/// is any, all that can die are dead, so the two add up.
std::int64_t GangSearch::strike_cost(const Frame& frame, bool strikes_again, std::int64_t& spill) const {
  const std::int64_t power = draft_.first_power + (strikes_again ? draft_.second_power : 0);
  spill = spill_price_ == 0 ? 0 : std::max<std::int64_t>(power - frame.most_soak, 0);
  return tariff_->score * (strikes_again ? frame.killed : frame.killed_first) +
         feeding_cost(draft_.first_power > 0 ? draft_.first_power : power);
}

/// The least that the attacker's lifelink costs in a step in which it has `power` and any blocker left.
std::int64_t GangSearch::feeding_cost(std::int64_t power) const {
  return draft_.surely_feeds ? tariff_->score * model_->weights().life.thousandths() * power : 0;
}

/// What `strike_cost` overstates for an attacker that keeps to its plan to live, and so may not kill the most.
std::int64_t GangSearch::survival_discount(const Frame& frame, bool strikes_again) const {
  if (draft_.first_power == 0 || draft_.attacker->rampage > 0) return 0;
  return tariff_->score *
         std::max<std::int64_t>(
             strikes_again ? frame.killed - frame.all_kills.value : frame.killed_first - frame.early_kills.value, 0);
}

/// The most that the gang itself is worth.
std::int64_t GangSearch::own_bound(const Frame& frame) const {
  const bool strikes_again = frame.first_harm < draft_.deadly && !frame.shrinks_early;
  std::int64_t spill = 0;
  const std::int64_t cost = strike_cost(frame, strikes_again, spill);
  std::int64_t prize = frame.harm >= draft_.deadly ? kill_worth_ : worn_value(frame.counters);
  if (frame.harm - frame.averted < draft_.deadly)
    prize = std::min(prize, worn_value(frame.counters) + survival_discount(frame, strikes_again));
  return frame.credit - cost - spill * spill_price_ + prize;
}

/// The most that the gang is worth with one or more recruits from `index` on.
std::int64_t GangSearch::extension_bound(const Frame& frame, int index) const {
  const Recruit& recruit = draft_.recruits[index];
  const Quote& quote = quotes_[index];
  const bool strikes_again =
      frame.first_harm + recruit.first_harm_left < draft_.deadly && !frame.shrinks_early && !recruit.shrinks_early_left;
  std::int64_t spill = 0;
  const std::int64_t base = frame.credit + quote.credit_left - strike_cost(frame, strikes_again, spill);
  // Each of these is a least cost of the same recruits, so only the greatest counts. In the last, the attacker could
  // give lethal damage to one recruit after another, so all but the one at which its damage runs out are charged as
  // dead.
  const std::int64_t cost = std::max({quote.cheapest, spill * quote.soak_rate,
                                      std::max<std::int64_t>(spill - quote.widest_soak, 0) * quote.fatal_soak_rate});

  // Either the attacker lives by its plan, or the recruits make up the harm that it averts too.
  std::int64_t best = -priceless;
  if (!needs_only_a_kill(frame, index) || (draft_.first_power > 0 && !frame.doom_or_nothing)) {
    const bool must_avert = frame.harm + recruit.harm_left >= draft_.deadly;
    const std::int64_t prize =
        worn_value(frame.counters + recruit.counters_left) + (must_avert ? survival_discount(frame, strikes_again) : 0);
    best = std::min(prize, kill_worth_) - cost;
  }
  const std::int64_t missing = draft_.deadly - frame.harm + frame.averted;
  if (missing <= recruit.harm_left) {
    best = std::max(best, kill_worth_ - std::max(cost, missing > 0 ? capped_product(missing, quote.harm_rate) : 0));
  }
  const bool in_outlook = has_outlook_ && strikes_again && index >= draft_.first_ordinary;
  return in_outlook ? std::min(base + best, outlook_bound(frame, index)) : base + best;
}

/// Works out the outlook once the search has cost about as much as that will.
void GangSearch::look_ahead(std::int64_t steps_taken) {
  constexpr std::int64_t dearest = 4'000'000;
  if (draft_.first_ordinary == std::ssize(draft_.recruits)) return;
  const std::int64_t cost = Outlook::cost(draft_);
  // The search is right without it, so it may not be what runs into the memory limit.
  if (cost > std::min(4 * steps_taken, dearest) || Outlook::bytes(cost) > budget_->limits().memory) return;
  outlook_.compute(draft_, {tariff_->defenders, tariff_->score, spill_price_, kill_worth_});
  steps_ -= cost / 2;
  has_outlook_ = true;
}

/// The attacker keeps to its plan to live for the gang so far, and goes on from there.
std::int64_t GangSearch::outlook_bound(const Frame& frame, int index) const {
  const std::int64_t power = draft_.first_power + draft_.second_power;
  const bool spills = spill_price_ > 0 && frame.most_soak <= power;
  const Outlook::State state{power - (spills ? frame.most_soak : frame.all_kills.damage),
                             draft_.deadly - frame.harm + frame.averted, spills};
  return frame.credit - tariff_->score * frame.all_kills.value -
         feeding_cost(draft_.first_power > 0 ? draft_.first_power : power) + worn_value(frame.counters) +
         outlook_.at(index, state);
}

}  // namespace maximin::combat
