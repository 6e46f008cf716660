#include "block/master/optimiser.hpp"

#include <algorithm>
#include <cmath>

#include "block/master/rough_bound.hpp"

namespace maximin::combat {

using packing::Wide;

/// A column's label is its gang's index in the cache, -1 if it is no gang, or this for one blocker on a plain board.
constexpr int plain_pair = -2;

void Optimiser::start(Model& model, const Objective& goal, std::int64_t target, Budget& budget, const Report& report) {
  model_ = &model;
  goal_ = &goal;
  plain_ = model.is_plain() && goal.aim == Objective::Aim::score && !goal.every_block;
  proof_worth_.reset();
  const bool formulated = formulate(budget);
  set_target(target);
  if (formulated) start_simplex();

  // Where pricing is hard, dive now and then, so that a limit finds a good block at hand.
  const std::uint64_t dive = 2 * program_.rows() + 8;
  for (std::int64_t patience = 1 << 16; formulated && !budget.exhausted();) {
    simplex_.run_primal(budget);
    const Round round = price(patience, budget);
    if (done()) return;
    if (round == Round::added) continue;
    // With a block in hand and true prices, only one near the bound is worth a dive.
    const bool choosy = round == Round::converged && target_ > least_value_;
    (void)search(choosy ? std::max(target_, bound_ - score_unit_) : target_, dive, budget, report);
    if (round == Round::converged) return;
    patience *= 8;
  }
  bound_ = std::min(bound_, round_down(rough_bound(model, goal)));
}

void Optimiser::finish(std::int64_t target, Budget& budget, const Report& report) {
  set_target(target);
  const int priced_columns = program_.columns();
  // Aim high first: the nearer the bound, the fewer gangs can take part.
  for (std::int64_t reach = 0; !done() && !budget.exhausted(); reach = 2 * reach + score_unit_) {
    reach = std::max(reach, (bound_ - target_) / score_unit_ / 1024 * score_unit_);
    const std::int64_t aim = std::max(target_, bound_ - reach);
    list_gangs(aim, budget);
    simplex_.run_primal(budget);
    if (search(aim, std::numeric_limits<std::uint64_t>::max(), budget, report) && !budget.exhausted()) {
      bound_ = std::min(bound_, std::max(aim, target_) - score_unit_);
    }
  }
  if (done() || !proof_worth_ || budget.stop() == Stop::memory) return;

  // Aiming high may have found nothing yet. So a search that is cut short ends with a brief dive for any better block.
  const Limits limits{.time = std::chrono::milliseconds::max(),
                      .nodes = std::min<std::uint64_t>(budget.nodes() / 4, 4000),
                      .memory = std::min(budget.limits().memory, std::size_t{64} << 20)};
  Budget brief(limits);
  simplex_.run_primal(brief);
  (void)search(target_, 2 * program_.rows(), brief, report, priced_columns);
}

std::int64_t Optimiser::round_down(std::int64_t value) const {
  return value - ((value - offset_) % score_unit_ + score_unit_) % score_unit_;
}

void Optimiser::set_target(std::int64_t target) {
  target_ = target == no_cap ? no_cap : round_down(std::max(target, least_value_) + score_unit_ - 1);
}

std::int64_t Optimiser::gain_of(const FightTotals& change) const {
  return goal_->aim == Objective::Aim::life ? 0 : goal_->value(change);
}

/// Whether a fight with the tally `change` is better than one with `other` in any respect that counts; or, where
/// every block matters, differs from it in score.
bool Optimiser::stands_out(const FightTotals& change, const FightTotals& other) const {
  if (goal_->every_block ? gain_of(change) != gain_of(other) : gain_of(change) > gain_of(other)) return true;
  for (int load = 0; load < load_count; ++load) {
    if (load_rows_[load] >= 0 && change.load[load] < other.load[load]) return true;
  }
  // A blocker may be there only to keep another company.
  return goal_->every_block && model_->has_loners() && change.load[company_missed] < other.load[company_missed];
}

/// Whether the gang of two or more deserves a column.
bool Optimiser::is_useful(int index, Budget& budget) {
  const Gang& gang = cache_.gangs()[index];
  if (!goal_->every_block) return stands_out(gang.change, {});
  const auto members = cache_.gangs().members(gang);
  if (head_count(members) == model_->kinds().attacker(gang.attacker).min_blockers) return true;
  return std::ranges::all_of(members, [&](const Member& member) {
    leave_out(members, member.kind, smaller_);
    const std::optional<Appraisal> without = model_->appraise(gang.attacker, smaller_, budget);
    return !without || stands_out(gang.change, without->tally);
  });
}

/// Builds the program's rows and its first columns. False if the budget ran out.
bool Optimiser::formulate(Budget& budget) {
  const Kinds& kinds = model_->kinds();
  const FightTotals& reach = model_->reach();
  std::int64_t gain_reach = goal_->aim == Objective::Aim::score ? reach.score : reach.load[requirements_missed];
  offset_ = goal_->value(model_->no_block());
  score_unit_ = goal_->aim == Objective::Aim::score ? model_->score_unit() : 1;
  if (goal_->aim == Objective::Aim::life) {
    gain_reach = model_->ceiling().deepest_loss() + 1;
    offset_ = -model_->ceiling().deepest_loss();
  }
  least_value_ = round_down(goal_->aim == Objective::Aim::score ? offset_ - gain_reach : offset_);
  bound_ = round_down(goal_->aim == Objective::Aim::life ? 0 : offset_ + gain_reach);

  attackers_ = static_cast<int>(kinds.attackers().size());
  const std::size_t pairs = kinds.attackers().size() * kinds.defenders().size();
  if (!budget.allows_memory(pairs * (plain_ ? 2 : 4) * sizeof(Gang))) return false;

  program_.reset(gain_reach);
  for (const Kind& kind : kinds.attackers()) program_.add_row({kind.count, 1});
  for (const Kind& kind : kinds.defenders()) program_.add_row({kind.count, kind.count});
  add_load_rows();
  cache_.reset(*model_, *goal_);
  gang_search_.reset(*model_, *goal_, cache_);
  return add_single_blockers(budget);
}

void Optimiser::add_load_rows() {
  const bool spares_life = goal_->aim == Objective::Aim::life;
  for (int load = 0; load < load_count; ++load) {
    const bool is_life = load < life_checks;
    const std::int64_t cap = is_life && spares_life ? -offset_ : goal_->caps[load];
    const bool binds = (is_life && spares_life) || cap < model_->ceiling().load[load];
    load_rows_[load] = binds && (!is_life || model_->can_be_deepest(Load(load)))
                           ? program_.add_row({cap - model_->no_block().load[load], model_->reach().load[load], false})
                           : -1;
  }
  margin_column_ = -1;
  if (!spares_life) return;
  // Life at the start is a check too, so no more than the ceiling can be spared.
  program_.add_term(program_.add_row({-offset_, 1}), 1);
  for (int check = 0; check < life_checks; ++check) {
    if (load_rows_[check] >= 0) program_.add_term(load_rows_[check], 1);
  }
  margin_column_ = program_.end_column(1, -offset_);
}

bool Optimiser::add_single_blockers(Budget& budget) {
  const Kinds& kinds = model_->kinds();
  const int defenders = static_cast<int>(kinds.defenders().size());
  for (int attacker = 0; attacker < attackers_; ++attacker) {
    if (plain_) {
      add_plain_blockers(attacker);
      if (!budget.spend_steps(4 * defenders)) return false;
      continue;
    }
    if (kinds.attacker(attacker).min_blockers > 1 || kinds.attacker(attacker).max_blockers < 1) continue;
    for (int defender = 0; defender < defenders; ++defender) {
      if (!model_->may_pair(attacker, defender, *goal_)) continue;
      const std::array gang{Member{defender, 1}};
      const std::optional<Appraisal> appraisal = model_->appraise(attacker, gang, *goal_, budget);
      if (!appraisal) return false;
      if (stands_out(appraisal->tally, {})) add_column(cache_.add(attacker, gang, *appraisal));
    }
    if (!budget.spend_steps(8 * defenders)) return false;
  }
  return true;
}

/// Most of a plain board's columns are these, so they skip the cache.
void Optimiser::add_plain_blockers(int attacker) {
  const int defenders = static_cast<int>(model_->kinds().defenders().size());
  const std::int64_t life = load_rows_[life_in_all] < 0 ? 0 : model_->unblocked(attacker).load[life_in_all];
  for (int defender = 0; defender < defenders; ++defender) {
    const std::int64_t gain = model_->plain_gain(attacker, defender);
    if (gain <= 0 && life == 0) continue;
    program_.add_term(attacker, 1);
    program_.add_term(attackers_ + defender, 1);
    if (life != 0) program_.add_term(load_rows_[life_in_all], -life);
    program_.end_column(gain, std::min(program_.capacity(attacker), program_.capacity(attackers_ + defender)),
                        plain_pair, model_->plain_kill(attacker, defender));
  }
}

void Optimiser::add_to_defence(packing::Pick pick) {
  const packing::Program::Column& column = program_.column(pick.column);
  if (column.label >= 0) {
    const Gang& gang = cache_.gangs()[column.label];
    defence_.add(gang.attacker, cache_.gangs().members(gang), gang.change, static_cast<int>(pick.times));
  } else if (column.label == plain_pair) {
    const auto terms = program_.terms(pick.column);
    FightTotals change{column.gain};
    change.load[life_in_all] = -model_->unblocked(terms[0].row).load[life_in_all];
    change.load[company_missed] = -1;
    defence_.add(terms[0].row, std::array{Member{terms[1].row - attackers_, 1}}, change, static_cast<int>(pick.times));
  }
}

void Optimiser::add_column(int index) {
  const Gang& gang = cache_.gangs()[index];
  cache_.mark_offered(index);
  program_.add_term(gang.attacker, 1);
  int most = static_cast<int>(program_.capacity(gang.attacker));
  for (const Member& member : cache_.gangs().members(gang)) {
    program_.add_term(attackers_ + member.kind, member.count);
    const auto count = static_cast<int>(program_.capacity(attackers_ + member.kind));
    if (most * member.count > count) most = count / member.count;
  }
  for (int load = 0; load < load_count; ++load) {
    if (load_rows_[load] >= 0 && gang.change.load[load] != 0)
      program_.add_term(load_rows_[load], gang.change.load[load]);
  }
  program_.end_column(gain_of(gang.change), most, index, cache_.doomed(index));
}

void Optimiser::start_simplex() {
  // A row that no block breaks starts from a column that mends it at a price above any gain. No solution may use it.
  const int first_elastic = program_.columns();
  const std::int64_t penalty = bound_ - least_value_ + score_unit_;
  for (const int row : load_rows_) {
    if (row < 0 || program_.capacity(row) >= 0) continue;
    program_.add_term(row, -1);
    program_.end_column(-penalty, 0);
  }
  simplex_.reset(program_, 1e-6 * static_cast<double>(score_unit_) + 1e-14 * static_cast<double>(penalty));
  for (int column = first_elastic; column < program_.columns(); ++column)
    simplex_.enter(column, program_.terms(column)[0].row);
}

DualPrices Optimiser::duals(const packing::Prices& prices) const {
  DualPrices duals{.defenders = std::span(prices.row).subspan(attackers_)};
  for (int load = 0; load < load_count; ++load)
    duals.load[load] = load_rows_[load] < 0 ? 0 : prices.row[load_rows_[load]];
  if (goal_->aim == Objective::Aim::score) duals.score = prices.scaled(1);
  if (goal_->aim == Objective::Aim::requirements) duals.load[requirements_missed] += prices.scaled(1);
  return duals;
}

/// Adds the gangs that the simplex's prices favour most. If it saw them all, it has a bound too: each attacker's price
/// is raised until none of its gangs is favoured, and then the capacities' worth exceeds every block's gain.
Optimiser::Round Optimiser::price(std::int64_t patience, Budget& budget) {
  program_.round_prices(simplex_.duals(), prices_);
  for (std::int64_t& price : prices_.row) price = std::max<std::int64_t>(price, 0);
  const DualPrices current = duals(prices_);
  gang_search_.set_prices(current);
  const std::int64_t slight = prices_.scaled(score_unit_) >> 18;
  excess_.assign(attackers_, slight);

  const int old_columns = program_.columns();
  bool saw_all = true;
  for (int attacker = 0; attacker < attackers_ && !budget.exhausted(); ++attacker) {
    found_.clear();
    saw_all &= gang_search_.run(attacker, prices_.row[attacker] + slight + 1, patience, budget,
                                [this](int gang, std::int64_t worth) {
                                  found_.push_back(gang);
                                  const int kind = cache_.gangs()[gang].attacker;
                                  excess_[kind] = worth - prices_.row[kind];
                                  return worth + 1;
                                });
    constexpr std::size_t most_added = 3;
    for (const int gang : std::span(found_).last(std::min(found_.size(), most_added))) {
      if (!cache_.offered(gang)) add_column(gang);
    }
  }
  const Round round = program_.columns() > old_columns ? Round::added : saw_all ? Round::converged : Round::gave_up;
  if (budget.exhausted()) return Round::gave_up;
  // The bound of an early round is seldom the best; it is only worth its cost on a board where a limit may come.
  if (!saw_all || (round == Round::added && budget.nodes() < 100)) return round;

  for (int column = program_.rows(); column < old_columns; ++column) {
    if (program_.column(column).label == -1) continue;
    std::int64_t& excess = excess_[program_.terms(column)[0].row];
    excess = std::max(excess, program_.reduced_gain(column, prices_));
  }
  for (int attacker = 0; attacker < attackers_; ++attacker) prices_.row[attacker] += excess_[attacker];
  if (margin_column_ >= 0)
    prices_.row.back() += std::max<std::int64_t>(program_.reduced_gain(margin_column_, prices_), 0);
  const Wide worth = program_.worth(prices_);
  if (!proof_worth_ || round == Round::converged || (worth >> prices_.shift) <= (*proof_worth_ >> proof_.shift)) {
    proof_worth_ = worth;
    std::swap(proof_, prices_);
    const Wide value = std::clamp<Wide>(offset_ + (worth >> proof_.shift), least_value_ - score_unit_, bound_);
    bound_ = round_down(static_cast<std::int64_t>(value));
  }
  return round;
}

/// Adds every gang that can be in a block of value `target`. Such a block's reduced gains, none of them positive, sum
/// to at least the target less the bound; so each of them is at least that.
void Optimiser::list_gangs(std::int64_t target, Budget& budget) {
  const DualPrices fixed = duals(proof_);
  gang_search_.set_prices(fixed);
  const auto gap =
      static_cast<std::int64_t>(std::min<Wide>(*proof_worth_ - proof_.wide(target - offset_), Wide{1} << 62));
  for (int attacker = 0; attacker < attackers_ && !budget.exhausted(); ++attacker) {
    const std::int64_t threshold = proof_.row[attacker] - gap;
    const auto add = [&](int gang, std::int64_t /*worth*/) {
      if (!cache_.offered(gang) && is_useful(gang, budget)) add_column(gang);
      cache_.mark_offered(gang);
      return threshold;
    };
    (void)gang_search_.run(attacker, threshold, no_cap, budget, std::cref(add));
  }
}

bool Optimiser::search(std::int64_t target, std::uint64_t patience, Budget& budget, const Report& report, int columns) {
  const auto translate = [&](std::span<const packing::Pick> picks, std::int64_t /*gain*/) {
    defence_.gangs.clear();
    defence_.tally = model_->no_block();
    for (const packing::Pick pick : picks) add_to_defence(pick);
    set_target(report(defence_));
    return done() ? no_cap : std::max(target, target_) - offset_;
  };
  return tree_.search(program_, simplex_, {target - offset_, bound_ - offset_, patience, columns}, budget,
                      std::cref(translate));
}

}  // namespace maximin::combat
