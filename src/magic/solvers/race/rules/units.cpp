#include "race/rules/units.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "attack/declaration.hpp"
#include "attack/roster.hpp"

namespace maximin::combat::race {
namespace {

const std::vector<Creature>& side_now(const Race& race, int side) {
  return side == 0 ? race.board.attackers : race.board.defenders;
}

const std::vector<Creature>& side_later(const Race& race, int side) {
  const std::vector<Creature>& later = side == 0 ? race.later_attackers : race.later_defenders;
  return later.empty() ? side_now(race, side) : later;
}

const Background& background_of(const Race& race, int side) {
  return side == 0 ? race.backgrounds.attacker : race.backgrounds.defender;
}

/// That side's creatures in every form that they take.
std::vector<Creature> all_forms(const Race& race, int side) {
  std::vector<Creature> forms = side_now(race, side);
  if (const auto& later = side_later(race, side); &later != &side_now(race, side)) {
    forms.insert(forms.end(), later.begin(), later.end());
  }
  return forms;
}

int instances(const Creature& creature, Keyword keyword) {
  return static_cast<int>(std::ranges::count(creature.abilities, keyword, &Ability::keyword));
}

/// The indices of one side, in sets that can change places for the whole race.
std::vector<std::vector<int>> equal_creatures(const Race& race, int side) {
  const std::vector<const Creature*> later = by_index(side_later(race, side));
  const bool changes = &side_later(race, side) != &side_now(race, side);
  const Background& background = background_of(race, side);
  std::vector<std::vector<int>> sets;
  for (const planning::Group& group : planning::groups_of(side_now(race, side), side_now(race, 1 - side))) {
    const auto first = std::ssize(sets);
    for (const int index : group.members) {
      const auto same = std::find_if(sets.begin() + first, sets.end(), [&](const std::vector<int>& set) {
        return mana_value_at(background, index) == mana_value_at(background, set.front()) &&
               (!changes || *later[index] == *later[set.front()]);
      });
      (same == sets.end() ? sets.emplace_back() : *same).push_back(index);
    }
  }
  // The evaluation wants the hardest hitters first, and a block is best begun with them.
  std::ranges::stable_sort(sets, std::greater(), [&](const auto& set) { return shape_of(*later[set.front()]).damage; });
  return sets;
}

}  // namespace

Units::Units(const Race& race, const EvaluationWeights& weights) : race_(race), weights_(weights) {
  if (race.goal == Goal::win) scale_ = value_scale(race.board, race.backgrounds, weights);
  for (const int side : {0, 1}) {
    boards_[side] = {.attackers = all_forms(race, side),
                     .defenders = all_forms(race, 1 - side),
                     .lands = side == 0 ? race.board.lands : race.board.attacker_lands,
                     .weights = race.board.weights};
  }
  learn_quirks();
  for (const int side : {0, 1}) {
    // These two depend on who attacks, so `attacker` is told them.
    for (Creature& creature : boards_[side].attackers) {
      std::erase_if(creature.abilities, [](const Ability& ability) {
        return ability.keyword == Keyword::exalted || ability.keyword == Keyword::battle_cry;
      });
    }
    builders_[side].reset(boards_[side]);
  }
  add_side(0);
  add_side(1);
  const AttackBoard& board = race.board;
  start_.mover.life = board.attacker_life ? *board.attacker_life : unlimited_life;
  start_.mover.poison = board.attacker_poison;
  start_.waiter.life = board.life ? *board.life : unlimited_life;
  start_.waiter.poison = board.poison;
  start_.life_floor = board.life ? board.life_floor.value_or(0) : 0;
}

void Units::learn_quirks() {
  using enum Keyword;
  const auto any = [&](int side, std::initializer_list<Keyword> keywords) {
    return std::ranges::any_of(keywords, [&](Keyword one) { return planning::any_has(boards_[side].attackers, one); });
  };
  for (const int side : {0, 1}) {
    const bool must_block = any(1 - side, {lure, must_be_blocked}) || planning::any_must_block(boards_[side].attackers);
    quirks_[1 - side].constrains_blocks = must_block || any(side, {cant_block_alone});
    quirks_[side].boosts = this->exalted(side) > 0 || any(side, {Keyword::exalted, battle_cry});
    is_dragged_[side] = must_block || (any(side, {attacks_each_combat}) && any(side, {cant_attack_alone}));
    // A larger attacker may also outlive first strike, and so be there to feed a blocker's lifelink.
    size_can_hurt_ |= any(side, {skulk, cant_block_power_at_least, lifelink, wither, infect});
  }
}

void Units::add_side(int side) {
  const std::vector<const Creature*> now = by_index(side_now(race_, side));
  const std::vector<const Creature*> later = by_index(side_later(race_, side));
  at_start_[side].resize(now.size());
  for (const std::vector<int>& set : equal_creatures(race_, side)) {
    const int index = set.front();
    Creature first = *now[index];
    Creature rested = *later[index];
    if (race_.goal == Goal::score) first.value = rested.value = value_of(first);
    first.count = rested.count = 1;
    first.tapped = rested.tapped = rested.summoning_sick = false;
    rested.damage = 0;
    // The board says what an attacker goes for in this combat. Later there is only the player.
    if (side == 0) rested.target = Target::player;
    const bool is_rested = first == rested;
    int unit = rested.toughness > 0 ? add(std::move(rested), side, index, std::nullopt) : gone;
    if (!is_rested) unit = add(std::move(first), side, index, unit);
    for (const int member : set) at_start_[side][member] = unit;
    const auto count = static_cast<int>(set.size());
    (side == 0 ? start_.mover : start_.waiter).add(unit, count, now[index]->tapped ? count : 0);
  }
}

/// Without `rested`, it stays as it is.
int Units::add(Creature creature, int side, int index, std::optional<int> rested) {
  using enum Keyword;
  Unit unit{.side = side, .index = index, .rested = rested.value_or(size())};
  if (race_.goal == Goal::win) {
    unit.figure = figure_of(creature, mana_value_at(background_of(race_, side), index), scale_, weights_);
  }
  unit.value = rested ? value(*rested) : race_.goal == Goal::win ? unit.figure.worth : creature.value->thousandths();
  unit.blocker = builders_[1 - side].defender(creature);
  if (rested) unit.blocker.lasting_toughness = *rested == gone ? 0 : units_[*rested]->creature.toughness;
  unit.can_attack = planning::hindrance(creature).empty();
  unit.must_attack = has(creature, attacks_each_combat);
  unit.cant_attack_alone = has(creature, cant_attack_alone);
  unit.vigilant = has(creature, vigilance);
  unit.exalted = instances(creature, Keyword::exalted);
  unit.battle_cries = instances(creature, battle_cry);
  unit.can_idle = !is_dragged_[side] && !unit.must_attack && (unit.exalted == 0 || !size_can_hurt_);
  if (rested && *rested != gone) unit.can_idle = units_[*rested]->can_idle;
  unit.creature = std::move(creature);
  origins_.emplace_back(size(), 0);
  units_.push_back(std::make_unique<Unit>(std::move(unit)));
  return size() - 1;
}

int Units::after(int unit, std::int64_t counters, std::int64_t dealt) {
  const int rested = units_[unit]->rested;
  if (rested == gone || counters >= units_[rested]->creature.toughness) return gone;
  const std::optional<int> dealt_before = units_[rested]->creature.commander_damage;
  if (counters == 0 && (dealt == 0 || !dealt_before)) return rested;

  const auto [origin, counters_before] = origins_[rested];
  counters += counters_before;
  // More than this has ended the game.
  dealt = dealt_before ? std::min<std::int64_t>(*dealt_before + dealt, lethal_commander_damage - 1) : 0;
  const auto [place, is_new] = changed_.try_emplace({origin, counters, dealt}, size());
  if (!is_new) return place->second;
  Creature creature = units_[origin]->creature;
  creature.power -= static_cast<int>(counters);
  creature.toughness -= static_cast<int>(counters);
  if (dealt_before) creature.commander_damage = static_cast<int>(dealt);
  if (creature.value && race_.goal == Goal::score) {
    creature.value = std::max(Points(), *creature.value - race_.board.weights.counter * counters);
  } else if (creature.value) {
    // A caller's values have a scale of their own, which the price of a counter does not share.
    const std::int64_t size_before =
        value_of({units_[origin]->creature.power, creature.toughness}).thousandths() + counters * Points::scale;
    const double left =
        value_of({creature.power, creature.toughness}).to_double() * Points::scale / double(size_before);
    creature.value = Points::from_thousandths(std::int64_t(double(creature.value->thousandths()) * left));
  }
  add(std::move(creature), units_[origin]->side, units_[origin]->index, std::nullopt);
  origins_.back() = {origin, counters};
  return place->second;
}

int Units::pumped(int unit, Bonus bonus) {
  const Unit& plain = *units_[unit];
  const auto [place, is_new] = changed_.try_emplace({unit, -1 - bonus.power, bonus.toughness}, size());
  if (!is_new) return place->second;
  Creature creature = plain.creature;
  creature.power += bonus.power;
  creature.toughness += bonus.toughness;
  return add(std::move(creature), plain.side, plain.index, plain.rested);
}

Fighter Units::attacker(int unit, Bonus boost) const {
  const Unit& plain = *units_[unit];
  Fighter fighter;
  if (boost == Bonus()) {
    fighter = builders_[plain.side].attacker(plain.creature);
  } else {
    Creature boosted = plain.creature;
    boosted.abilities.push_back({.keyword = Keyword::bonus_when_attacking, .bonus = boost});
    fighter = builders_[plain.side].attacker(boosted);
  }
  fighter.lasting_toughness = plain.blocker.lasting_toughness;
  return fighter;
}

}  // namespace maximin::combat::race
