#include "block/master/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace maximin::combat {
namespace {

double unscaled(packing::Wide amount, const packing::Prices& prices) {
  return std::ldexp(static_cast<double>(amount), -prices.shift);
}

}  // namespace

void Relaxation::reset(Master& master, Pricer::Preference preference) {
  master_ = &master;
  pricer_.reset(master.model(), master.goal(), master.cache(), preference);
  restart({});
}

void Relaxation::restart(std::span<const double> guess) {
  guess_.assign(guess.begin(), guess.end());
  proof_worth_.reset();
  guess_tried_ = blend_failed_ = false;
}

/// Sets `prices_`, and returns whether they are the simplex's own.
///
/// Those swing widely from round to round, since a packing program has many optimal prices. Where rounds are dear it
/// pays to damp them (Wentges, 1997): first try a guess, and from then on a blend with the best proof. A gang that is
/// favoured by the blend, and not by the proof, is favoured by the simplex too.
bool Relaxation::choose_prices() {
  const std::span<const double> duals = master_->simplex().duals();
  const bool guesses = is_dear() && !std::exchange(guess_tried_, true);
  const bool blends = is_dear() && !guesses && proof_worth_ && !blend_failed_;
  if (guesses) {
    blend_.assign(duals.size(), 0);
    std::ranges::copy(guess_, blend_.data() + master_->groups().size());
  } else if (blends) {
    const double damping = 0.6;
    blend_.resize(duals.size());
    for (std::size_t row = 0; row < duals.size(); ++row)
      blend_[row] = damping * unscaled(proof_.row[row], proof_) + (1 - damping) * duals[row];
  }
  master_->program().round_prices(guesses || blends ? blend_ : duals, prices_);
  for (std::int64_t& price : prices_.row) price = std::max<std::int64_t>(price, 0);
  return !guesses && !blends;
}

/// Adds for each group the cache's best gang at `prices_`, if that is worth its price. Returns whether any was new.
bool Relaxation::add_known_gangs(Budget& budget) {
  const DualPrices duals = master_->dual_prices(prices_);
  const GangCache& cache = master_->cache();
  const std::span<const AttackerGroup> groups = master_->groups();
  constexpr std::size_t most_tried = 1000;
  bool added = false;
  for (int index = 0; index < std::ssize(groups); ++index) {
    const AttackerGroup& group = groups[index];
    std::int64_t most = master_->attacker_price(index, prices_) + (prices_.scaled(master_->scale().unit) >> 8);
    found_.clear();
    const std::span<const int> recent = cache.recent(group.attacker, most_tried);
    for (const int place : recent) {
      const Gang& gang = cache.gangs()[place];
      const std::int64_t worth =
          duals.worth(gang.change, cache.gangs().members(gang)) + (cache.kills(place) ? duals.kill : 0);
      if (worth <= most || !group.restriction.allows(cache.gangs().members(gang), cache.kills(place)) ||
          master_->model().loses_alone(group.attacker, gang.change, master_->goal()))
        continue;
      most = worth;
      found_.push_back(place);
    }
    for (const int gang : std::span(found_).last(std::min<std::size_t>(found_.size(), 2)))
      added |= master_->offer(index, gang, false, budget);
    (void)budget.spend_steps(6 * recent.size());
  }
  return added;
}

/// Adds each group's best few gangs at `prices_`, and sets `excess_`. Returns whether the pricing saw all gangs.
bool Relaxation::add_best_gangs(std::int64_t patience, Budget& budget) {
  const DualPrices duals = master_->dual_prices(prices_);
  pricer_.set_prices(duals);
  // Gangs within a slight margin are not looked for. The proof allows for that.
  const std::int64_t slight = prices_.scaled(master_->scale().unit) >> 18;
  excess_.assign(master_->groups().size(), slight);
  bool saw_all = true;
  for (int index = 0; index < std::ssize(excess_) && !budget.exhausted(); ++index) {
    const AttackerGroup& group = master_->groups()[index];
    const std::int64_t price = master_->attacker_price(index, prices_);
    const auto note = [&](int gang, std::int64_t worth) {
      if (worth - price > excess_[index]) {
        found_.push_back(gang);
        excess_[index] = worth - price;
      }
      return price + excess_[index] + 1;
    };
    found_.clear();
    saw_all &= pricer_.run(group.attacker, group.restriction, price + slight + 1, patience, budget, std::cref(note));
    constexpr std::size_t most_added = 3;
    for (const int gang : std::span(found_).last(std::min(found_.size(), most_added)))
      master_->offer(index, gang, false, budget);
  }
  return saw_all;
}

Relaxation::Round Relaxation::price(std::int64_t patience, Budget& budget) {
  master_->simplex().run_primal(budget);
  const bool own_prices = choose_prices();
  const int old_columns = master_->program().columns();
  if (is_dear() && add_known_gangs(budget)) return Round::progress;
  const bool saw_all = add_best_gangs(patience, budget);
  const bool added = master_->program().columns() > old_columns;
  if (budget.exhausted()) {
    master_->simplex().note_new_columns();
    return Round::gave_up;
  }
  blend_failed_ = !added && !own_prices;
  if (!saw_all) return added ? Round::progress : Round::gave_up;
  const bool converged = !added && own_prices;
  // The bound of an early round is seldom the best. It is worth its cost only where a limit may come.
  if (converged || is_dear() || budget.nodes() >= 100) prove(old_columns, converged);
  if (converged) return Round::converged;
  if (!is_dear() || !is_close_enough()) return Round::progress;
  master_->simplex().run_primal(budget);
  return Round::converged;
}

/// The relaxation's optimum lies between the simplex's value and the proof's. Whether those are close, and no value
/// that a block can have lies between them, so that further rounds would not lower the bound.
bool Relaxation::is_close_enough() const {
  if (!proof_worth_) return false;
  const ValueRange& scale = master_->scale();
  const auto unit = static_cast<double>(scale.unit);
  const auto bound_gain = static_cast<double>(bound().value_or(0) - scale.offset);
  const double simplex_gain = master_->simplex().objective();
  return simplex_gain >= bound_gain - unit / 1000 && simplex_gain >= unscaled(*proof_worth_, proof_) - unit / 4;
}

/// Turns `prices_` into a proof, by raising each group's price until none of its gangs gains more than it pays.
void Relaxation::prove(int old_columns, bool replace) {
  const packing::Program& program = master_->program();
  for (int column = program.rows(); column < old_columns; ++column) {
    if (!master_->is_gang(column)) continue;
    std::int64_t& excess = excess_[program.terms(column)[0].row];
    excess = std::max(excess, program.reduced_gain(column, prices_));
  }
  for (std::size_t group = 0; group < excess_.size(); ++group) prices_.row[group] += excess_[group];
  if (const int margin = master_->margin_column(); margin >= 0)
    prices_.row[program.terms(margin)[0].row] += std::max<std::int64_t>(program.reduced_gain(margin, prices_), 0);
  const packing::Wide worth = program.worth(prices_);
  if (proof_worth_ && !replace && unscaled(worth, prices_) > unscaled(*proof_worth_, proof_)) return;
  proof_worth_ = worth;
  std::swap(proof_, prices_);
}

std::optional<std::int64_t> Relaxation::bound() const {
  if (!proof_worth_) return std::nullopt;
  const ValueRange& scale = master_->scale();
  const packing::Wide value = scale.offset + (*proof_worth_ >> proof_.shift);
  return scale.round_down(
      static_cast<std::int64_t>(std::clamp<packing::Wide>(value, scale.least - scale.unit, scale.most)));
}

// A block's value is the bound plus its gangs' reduced gains, less the price of what it leaves unused. No reduced gain
// is positive, so in a block that reaches the target each of them >= the target less the bound.
bool Relaxation::list_gangs(std::int64_t target, std::int64_t patience, std::int64_t most_gangs, Budget& budget) {
  const DualPrices duals = master_->dual_prices(proof_);
  pricer_.set_prices(duals);
  const auto gap = static_cast<std::int64_t>(
      std::min(*proof_worth_ - proof_.wide(target - master_->scale().offset), packing::Wide{1} << 62));
  bool complete = true;
  for (int index = 0; index < std::ssize(master_->groups()) && complete; ++index) {
    const AttackerGroup& group = master_->groups()[index];
    const std::int64_t threshold = master_->attacker_price(index, proof_) - gap;
    const auto add = [&](int gang, std::int64_t /*worth*/) {
      if (master_->offer(index, gang, true, budget) || !master_->goal().every_block) --most_gangs;
      return most_gangs >= 0 ? threshold : out_of_reach;
    };
    complete = pricer_.run(group.attacker, group.restriction, threshold, patience, budget, std::cref(add));
    complete &= most_gangs >= 0 && !budget.exhausted();
  }
  master_->simplex().note_new_columns();
  return complete;
}

std::vector<double> Relaxation::shared_prices() const {
  std::vector<double> prices;
  for (const std::int64_t price : std::span(proof_.row).subspan(master_->groups().size()))
    prices.push_back(unscaled(price, proof_));
  return prices;
}

std::vector<int> Relaxation::best_gangs(std::size_t most) const {
  const packing::Program& program = master_->program();
  std::vector<std::pair<std::int64_t, int>> ranked;
  for (int column = program.rows(); column < program.columns(); ++column) {
    const int gang = master_->large_gang(column);
    if (gang >= 0)
      ranked.emplace_back(master_->simplex().is_basic(column) ? -1 : -program.reduced_gain(column, proof_), gang);
  }
  std::ranges::sort(ranked);
  std::vector<int> gangs(std::min(most, ranked.size()));
  for (std::size_t i = 0; i < gangs.size(); ++i) gangs[i] = ranked[i].second;
  return gangs;
}

}  // namespace maximin::combat
