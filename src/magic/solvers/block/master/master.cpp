#include "block/master/master.hpp"

#include <algorithm>

namespace maximin::combat {

bool Master::reset(Model& model, const Objective& goal, Budget& budget) {
  using enum Objective::Aim;
  model_ = &model;
  goal_ = &goal;
  plain_ = model.is_plain_for(goal);
  gain_reach_ = goal.aim == score ? model.reach().score : model.reach().load[requirements_missed];
  scale_ = {goal.value(model.no_block()), goal.aim == score ? model.score_unit() : 1};
  if (goal.aim == life) {
    gain_reach_ = model.ceiling().deepest_loss() + 1;
    scale_.offset = -model.ceiling().deepest_loss();
  }
  scale_.least = scale_.round_down(goal.aim == score ? scale_.offset - gain_reach_ : scale_.offset);
  scale_.most = scale_.round_down(goal.aim == life ? 0 : scale_.offset + gain_reach_);

  const Kinds& kinds = model.kinds();
  const int attackers = static_cast<int>(kinds.attackers().size());
  const std::uint64_t pairs = std::uint64_t{kinds.defenders().size()} * attackers;
  const std::uint64_t bytes = pairs * (plain_ ? 2 : 4) * sizeof(Gang);
  if (!budget.allows_memory(static_cast<std::size_t>(std::min<std::uint64_t>(bytes, SIZE_MAX)))) return false;

  subproblem_.groups.clear();
  subproblem_.least_kills = 0;
  subproblem_.most_kills = no_limit;
  for (int kind = 0; kind < attackers; ++kind) {
    subproblem_.groups.push_back(
        {.attacker = kind, .count = kinds.attackers()[kind].count, .blocked = model.loses_alone(kind, {}, goal)});
  }
  lately_idle_.fill(-1);
  add_rows(true);
  cache_.reset(model, goal);
  for (int attacker = 0; attacker < attackers; ++attacker) {
    if (plain_) add_plain_blockers(attacker);
    if (!(plain_ ? budget.spend_steps(4 * kinds.defenders().size()) : appraise_single_blockers(attacker, budget)))
      return false;
  }
  singles_ = cache_.gangs().size();
  start_simplex();
  return true;
}

void Master::restrict_to(const Subproblem& subproblem, std::span<const int> gangs, Budget& budget) {
  subproblem_ = subproblem;
  add_rows(false);
  cache_.forget_offers();
  for (int index = 0; index < std::ssize(groups()); ++index) {
    const AttackerGroup& group = groups()[index];
    const auto add_if_allowed = [&](int place) {
      const Gang& gang = cache_.gangs()[place];
      if (gang.attacker == group.attacker &&
          group.restriction.allows(cache_.gangs().members(gang), cache_.kills(place)))
        offer(index, place, false, budget);
    };
    if (plain_) add_plain_blockers(index);
    const auto first = std::ranges::lower_bound(cache_.gangs().begin(), cache_.gangs().begin() + singles_,
                                                group.attacker, {}, &Gang::attacker);
    for (auto single = static_cast<int>(first - cache_.gangs().begin());
         single < singles_ && cache_.gangs()[single].attacker == group.attacker; ++single) {
      add_if_allowed(single);
    }
    for (const int gang : gangs) add_if_allowed(gang);
  }
  start_simplex();
  (void)budget.spend_steps(4 * program_.term_count() + groups().size() * gangs.size());
}

void Master::add_rows(bool is_root) {
  // Below the root a broken row costs far more, so that the bound tells when the relaxation has no solution.
  const std::int64_t span = scale_.most - scale_.least + scale_.unit;
  const std::int64_t harshness = is_root ? 1 : std::clamp<std::int64_t>((std::int64_t{1} << 40) / span, 1, 64);
  penalty_ = span * harshness;
  program_.reset(gain_reach_ * harshness);
  for (const AttackerGroup& group : groups()) program_.add_row({group.count, 1});
  for (const Kind& kind : model_->kinds().defenders()) program_.add_row({kind.count, kind.count});

  const bool spares_life = goal_->aim == Objective::Aim::life;
  for (int load = 0; load < load_count; ++load) {
    const bool is_life = load < life_checks;
    const std::int64_t cap = is_life && spares_life ? -scale_.offset : goal_->caps[load];
    const bool binds = (is_life && spares_life) || cap < model_->ceiling().load[load];
    load_rows_[load] = binds && (!is_life || model_->can_be_deepest(Load(load)))
                           ? program_.add_row({cap - model_->no_block().load[load], model_->reach().load[load], false})
                           : -1;
  }
  // Life at the start is a check too, so no more than the ceiling can be spared.
  const int margin_row = spares_life ? program_.add_row({-scale_.offset, 1}) : -1;

  // No group is blocked more often than it has attackers, so one sum holds each to its count.
  std::int64_t blocked = 0;
  for (const AttackerGroup& group : groups()) blocked += group.blocked ? group.count : 0;
  blocked_row_ = is_root && blocked == 0 ? -1 : program_.add_row({-blocked, 1, false});
  kills_row_ = -1;
  if (!is_root) {
    kills_row_ = program_.add_row({std::min(subproblem_.most_kills, model_->kinds().attacker_count() + 1), 1, false});
    program_.add_row({subproblem_.least_kills > 0 ? -subproblem_.least_kills : 1, 1, false});
  }

  margin_column_ = -1;
  if (!spares_life) return;
  program_.add_term(margin_row, 1);
  for (int check = 0; check < life_checks; ++check) {
    if (load_rows_[check] >= 0) program_.add_term(load_rows_[check], 1);
  }
  margin_column_ = program_.end_column(1, -scale_.offset);
}

bool Master::appraise_single_blockers(int attacker, Budget& budget) {
  const Kinds& kinds = model_->kinds();
  if (kinds.attacker(attacker).min_blockers > 1 || kinds.attacker(attacker).max_blockers < 1) return true;
  const int defenders = static_cast<int>(kinds.defenders().size());
  for (int defender = 0; defender < defenders; ++defender) {
    if (!model_->may_pair(attacker, defender, *goal_)) continue;
    const std::array gang{Member{defender, 1}};
    const std::optional<Appraisal> appraisal = model_->appraise(attacker, gang, *goal_, budget);
    if (!appraisal) return false;
    if (stands_out(appraisal->tally, {}) && !model_->loses_alone(attacker, appraisal->tally, *goal_))
      add_column(attacker, cache_.add(attacker, gang, *appraisal));
  }
  return budget.spend_steps(8 * defenders);
}

/// Most of a plain board's columns are these, so they skip the cache.
void Master::add_plain_blockers(int group) {
  const auto& [attacker, restriction] = std::tie(groups()[group].attacker, groups()[group].restriction);
  const int first_defender = static_cast<int>(groups().size());
  const int defenders = static_cast<int>(model_->kinds().defenders().size());
  const std::int64_t life = load_rows_[life_in_all] < 0 ? 0 : model_->unblocked(attacker).load[life_in_all];
  for (int defender = 0; defender < defenders; ++defender) {
    const std::int64_t gain = model_->plain_gain(attacker, defender);
    if (gain <= 0 && life == 0) continue;
    const bool kills = model_->plain_kill(attacker, defender);
    if (!is_root() && !restriction.allows(std::array{Member{defender, 1}}, kills)) continue;
    program_.add_term(group, 1);
    program_.add_term(first_defender + defender, 1);
    if (life != 0) program_.add_term(load_rows_[life_in_all], -life);
    add_decision_terms(group, kills);
    program_.end_column(gain, std::min(program_.capacity(group), program_.capacity(first_defender + defender)),
                        plain_pair, kills);
  }
}

bool Master::offer(int group, int gang, bool only_if_useful, Budget& budget) {
  if (!cache_.offer_to(gang, groups()[group].ordinal) || (only_if_useful && !is_useful(gang, budget))) return false;
  add_column(group, gang);
  return true;
}

void Master::add_column(int group, int index) {
  const Gang& gang = cache_.gangs()[index];
  const int first_defender = static_cast<int>(groups().size());
  program_.add_term(group, 1);
  int most = static_cast<int>(program_.capacity(group));
  for (const Member& member : cache_.gangs().members(gang)) {
    program_.add_term(first_defender + member.kind, member.count);
    const auto count = static_cast<int>(program_.capacity(first_defender + member.kind));
    if (most * member.count > count) most = count / member.count;
  }
  for (int load = 0; load < load_count; ++load) {
    if (load_rows_[load] >= 0 && gang.change.load[load] != 0)
      program_.add_term(load_rows_[load], gang.change.load[load]);
  }
  add_decision_terms(group, cache_.kills(index));
  program_.end_column(gain_of(gang.change), most, index, cache_.doomed(index));
}

void Master::add_decision_terms(int group, bool kills) {
  if (groups()[group].blocked) program_.add_term(blocked_row_, -1);
  if (!kills || is_root()) return;
  program_.add_term(kills_row_, 1);
  program_.add_term(kills_row_ + 1, -1);
}

void Master::start_simplex() {
  // The simplex needs a feasible start. So a row that the empty block breaks, as when it is lethal, gets an artificial
  // column that mends it at a price above any gain. No solution may use such a column.
  const int first_elastic = program_.columns();
  for (int row = static_cast<int>(groups().size() + model_->kinds().defenders().size()); row < program_.rows(); ++row) {
    if (program_.capacity(row) >= 0) continue;
    program_.add_term(row, -1);
    program_.end_column(-penalty_, 0);
  }
  simplex_.reset(program_, 1e-6 * static_cast<double>(scale_.unit) + 1e-14 * static_cast<double>(penalty_));
  for (int column = first_elastic; column < program_.columns(); ++column)
    simplex_.enter(column, program_.terms(column)[0].row);
}

std::int64_t Master::gain_of(const FightTotals& change) const {
  return goal_->aim == Objective::Aim::life ? 0 : goal_->value(change);
}

/// Whether a fight with the totals `change` is better than one with `other` in any respect that counts; or, where
/// every block matters, differs from it in score.
bool Master::stands_out(const FightTotals& change, const FightTotals& other) const {
  if (goal_->every_block ? gain_of(change) != gain_of(other) : gain_of(change) > gain_of(other)) return true;
  for (int load = 0; load < load_count; ++load) {
    if (load_rows_[load] >= 0 && change.load[load] < other.load[load]) return true;
  }
  // A blocker may be there only to keep another company.
  return goal_->every_block && model_->has_loners() && change.load[company_missed] < other.load[company_missed];
}

bool Master::is_useful(int index, Budget& budget) {
  const Gang& gang = cache_.gangs()[index];
  if (!goal_->every_block) return stands_out(gang.change, {});
  const auto members = cache_.gangs().members(gang);
  if (head_count(members) == model_->kinds().attacker(gang.attacker).min_blockers) return true;
  const auto is_idle = [&](int kind) {
    if (std::ranges::find(members, kind, &Member::kind) == members.end()) return false;
    leave_out(members, kind, smaller_);
    const std::optional<Appraisal> without = model_->appraise(gang.attacker, smaller_, budget);
    return without && !stands_out(gang.change, without->tally);
  };
  // Gangs come in runs that share an idle member, so those that were idle last are tried first.
  auto idle = std::ranges::find_if(lately_idle_, is_idle);
  if (idle == lately_idle_.end()) {
    const auto member = std::ranges::find_if(members, [&](const Member& some) {
      return std::ranges::find(lately_idle_, some.kind) == lately_idle_.end() && is_idle(some.kind);
    });
    if (member == members.end()) return true;
    *--idle = member->kind;
  }
  std::rotate(lately_idle_.begin(), idle, idle + 1);
  return false;
}

DualPrices Master::dual_prices(const packing::Prices& prices) const {
  DualPrices duals{.defenders = std::span(prices.row).subspan(groups().size())};
  for (int load = 0; load < load_count; ++load)
    duals.load[load] = load_rows_[load] < 0 ? 0 : prices.row[load_rows_[load]];
  if (goal_->aim == Objective::Aim::score) duals.score = prices.scaled(1);
  if (goal_->aim == Objective::Aim::requirements) duals.load[requirements_missed] += prices.scaled(1);
  if (!is_root()) duals.kill = prices.row[kills_row_ + 1] - prices.row[kills_row_];
  return duals;
}

double Master::net_price(int defender) const {
  const double price = simplex_.duals()[groups().size() + defender];
  const int row = load_rows_[requirements_missed];
  return row < 0 ? price : price - simplex_.duals()[row] * static_cast<double>(model_->duty(defender).requirements);
}

bool Master::kills(int column) const {
  const packing::Program::Column& entry = program_.column(column);
  return entry.label == plain_pair ? entry.marked : cache_.kills(entry.label);
}

void Master::translate(std::span<const packing::Pick> picks, Defence& defence) const {
  defence.gangs.clear();
  defence.tally = model_->no_block();
  for (const packing::Pick pick : picks) {
    const packing::Program::Column& column = program_.column(pick.column);
    const int times = static_cast<int>(pick.times);
    if (column.label >= 0) {
      const Gang& gang = cache_.gangs()[column.label];
      defence.add(gang.attacker, cache_.gangs().members(gang), gang.change, times);
    } else if (column.label == plain_pair) {
      const auto terms = program_.terms(pick.column);
      const int attacker = groups()[terms[0].row].attacker;
      FightTotals change{column.gain};
      change.load[life_in_all] = -model_->unblocked(attacker).load[life_in_all];
      change.load[company_missed] = -1;
      defence.add(attacker, std::array{Member{defender_of(terms[1].row), 1}}, change, times);
    }
  }
}

}  // namespace maximin::combat
