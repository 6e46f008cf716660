#include "block/model/model.hpp"

#include <numeric>

namespace maximin::combat {
namespace {

/// The limits on a board keep every score below this, in thousandths of a point.
constexpr std::int64_t largest_score = std::int64_t{1} << 58;

void keep_dividing(std::int64_t& divisor, std::int64_t amount) {
  if (divisor == 0 || amount % divisor != 0) divisor = std::gcd(divisor, amount);
}

}  // namespace

void Model::reset(const Board& board, const Weights& weights, Kinds::Merge merge) {
  kinds_.reset(board, merge);
  appraiser_.reset(kinds_, weights);
  no_block_ = ceiling_ = reach_ = {};
  plain_ = true;
  damage_unit_ = score_unit_ = most_life_gained_ = requirements_ceiling_ = 0;
  attacker_traits_ = defender_traits_ = 0;
  unblocked_.clear();
  survey_defenders();
  for (int kind = 0; kind < std::ssize(kinds_.attackers()); ++kind) survey_attacker(kind);

  if (((attacker_traits_ | defender_traits_) & has_wither) != 0)
    keep_dividing(score_unit_, board.weights.counter.thousandths());
  if (most_life_gained_ > 0) keep_dividing(score_unit_, weights.life.thousandths());
  if (score_unit_ == 0) score_unit_ = Points::scale;
  if (damage_unit_ == 0) damage_unit_ = 1;
  for (int check = 0; check < life_checks; ++check) reach_.load[check] = ceiling_.load[check] + most_life_gained_;
  reach_.score += weights.life.thousandths() * most_life_gained_;
  reach_.load[poison_taken] = ceiling_.load[poison_taken];
  reach_.load[commander_wins] = 1;
  reach_.load[company_missed] = 2;
}

void Model::survey_defenders() {
  for (const Kind& kind : kinds_.defenders()) {
    const Fighter& fighter = kind.fighter;
    defender_traits_ |= fighter.traits;
    plain_ &= is_vanilla(fighter) && !kind.sample->can_block && kind.must_block == kind.lists_end;
    if (damage_unit_ != 1)
      keep_dividing(damage_unit_, fighter.toughness + fighter.block_bonus.toughness - fighter.damage);
    no_block_.score += kind.count * fighter.value;
    reach_.score += kind.count * fighter.value;
    reach_.load[requirements_missed] +=
        kind.count * (std::int64_t{fighter.requirements} + kind.lists_end - kind.must_block);
    keep_dividing(score_unit_, fighter.value);
    if (fighter.has(has_lifelink)) {
      const Body body = blocking_body(fighter, Fighter());
      most_life_gained_ += kind.count * total_power(body, fighter);
    }
  }
}

void Model::survey_attacker(int kind) {
  const auto& [fighter, count] = std::tie(kinds_.attacker(kind), kinds_.attackers()[kind].count);
  attacker_traits_ |= fighter.traits;
  plain_ &= is_vanilla(fighter);
  if (fighter.has(has_deathtouch) || fighter.flanking > 0) damage_unit_ = 1;
  unblocked_.push_back(appraiser_.unblocked(kind));
  no_block_.add(unblocked_.back(), count);
  no_block_.score -= count * fighter.value;
  reach_.load[requirements_missed] +=
      std::int64_t{fighter.lures} * kinds_.defender_count() + count * fighter.requirements;

  // The worst case has every block trigger go off, and yet all the damage get through. Rampage counts for all of the
  // kind together, since they share the blockers.
  PlayerDamage worst;
  for (const auto& [blockers, times] : {std::pair(1, count - 1), std::pair(std::max(kinds_.defender_count(), 1), 1)}) {
    if (times == 0) continue;
    Body body = attacking_body(fighter, blockers);
    if (fighter.rampage > 0) body.power = std::max<std::int64_t>(body.power, 0) + fighter.rampage;
    worst = {};
    worst.life_lost.fill(fighter.afflict);
    for (const Trait strike : {strikes_first, strikes_second})
      worst.hit(fighter, assigned_power(body, fighter, strike), strike);
    for (int check = 0; check < life_checks; ++check) ceiling_.load[check] += times * worst.life_lost[check];
    ceiling_.load[poison_taken] += times * worst.poison;
    ceiling_.load[commander_wins] += worst.commander_wins(fighter) ? times : 0;
    reach_.score = std::min(reach_.score + times * (fighter.value + worst.price(fighter, weights())), largest_score);
  }

  keep_dividing(score_unit_, fighter.value);
  keep_dividing(score_unit_, unblocked_.back().score);
  const bool whole_power = !fighter.has(has_trample | has_lifelink) && fighter.afflict == 0;
  if (whole_power) return;
  keep_dividing(score_unit_, weights().life.thousandths());
  keep_dividing(score_unit_, fighter.hit_value);
  if (worst.poison > 0) keep_dividing(score_unit_, weights().poison.thousandths());
  if (worst.to_planeswalker > 0) keep_dividing(score_unit_, weights().loyalty.thousandths());
}

bool Model::can_be_deepest(Load check) const {
  if (check == life_in_all) return true;
  if (most_life_gained_ == 0) return false;
  return check == life_after_triggers ? ceiling_.load[check] > 0 : (attacker_traits_ & strikes_first) != 0;
}

bool Model::any_loner(const GangList& gangs) const {
  return std::ranges::any_of(gangs, [&](const Gang& gang) {
    return gang.times > 0 && kinds_.defender(gangs.members(gang)[0].kind).has(needs_company);
  });
}

bool Model::can_be_blocked(int attacker) const {
  const Fighter& fighter = kinds_.attacker(attacker);
  int able = 0;
  for (int defender = 0; defender < std::ssize(kinds_.defenders()) && able < fighter.min_blockers; ++defender) {
    if (kinds_.may_block(attacker, defender)) able += kinds_.defenders()[defender].count;
  }
  return std::min(able, fighter.max_blockers) >= fighter.min_blockers;
}

std::int64_t Model::survey_requirements() {
  requirements_ceiling_ = 0;
  std::vector<int> by_lures;
  std::vector<bool> blockable;
  for (int attacker = 0; attacker < std::ssize(kinds_.attackers()); ++attacker) {
    blockable.push_back(can_be_blocked(attacker));
    if (!blockable.back()) continue;
    by_lures.push_back(attacker);
    requirements_ceiling_ += std::int64_t{kinds_.attackers()[attacker].count} * kinds_.attacker(attacker).requirements;
  }
  std::ranges::sort(by_lures, {}, [&](int kind) { return std::pair(-kinds_.attacker(kind).lures, kind); });

  duties_.assign(kinds_.defenders().size(), {});
  for (int defender = 0; defender < std::ssize(duties_); ++defender) {
    Duty& duty = duties_[defender];
    const auto try_attacker = [&](int attacker) {
      if (!blockable[attacker] || !kinds_.may_block(attacker, defender)) return false;
      if (const std::int64_t met = kinds_.requirements(attacker, defender); met > duty.requirements)
        duty = {met, attacker};
      return true;
    };
    // Apart from those that it is told to block, the first attacker that it may block has the most lures.
    for (const int attacker : by_lures) {
      if (kinds_.attacker(attacker).lures + kinds_.defender(defender).requirements == 0 || try_attacker(attacker))
        break;
    }
    for (const int attacker : kinds_.must_block(defender)) try_attacker(attacker);
    requirements_ceiling_ += kinds_.defenders()[defender].count * duty.requirements;
  }
  return requirements_ceiling_;
}

}  // namespace maximin::combat
