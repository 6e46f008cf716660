#include "race/advice/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace maximin::combat::race {
namespace {

/// More damage than any creature deals.
constexpr std::int64_t any_damage = std::int64_t{1} << 40;

bool has_any(const Creature& creature, std::initializer_list<Keyword> keywords) {
  return std::ranges::any_of(keywords, [&](Keyword keyword) { return has(creature, keyword); });
}

std::int64_t power_of(const Creature& creature) {
  return has(creature, Keyword::deals_no_damage) ? 0 : std::max(creature.power, 0);
}

std::int64_t root(std::int64_t number) {
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(number)) * whole_term);
}

template <std::size_t size>
Odds weighted(const std::array<std::int64_t, size>& terms, const std::array<Odds, size>& weights) {
  return std::inner_product(terms.begin(), terms.end(), weights.begin(), Odds{0}) / whole_term;
}

/// The creatures that can block, by how high they reach.
class Guard {
 public:
  Guard(std::span<const Troop> troops, bool with_tapped) {
    for (const Troop& troop : troops) {
      const Figure& figure = *troop.figure;
      for (int level = Figure::ground; level <= figure.blocks_up_to; ++level) {
        kills_[level] = std::max(kills_[level], figure.kills);
        able_[level] += troop.count;
      }
      const int free = troop.count - (with_tapped ? 0 : troop.tapped);
      if (figure.blocks_up_to == Figure::nothing || free == 0) continue;
      free_[figure.blocks_up_to] += free;
      toughest_ = std::max(toughest_, figure.toughness);
    }
  }

  /// Whether it can attack turn after turn.
  [[nodiscard]] bool spares(const Figure& attacker) const {
    return able_[attacker.attacks_at] < attacker.blockers_needed || kills_[attacker.attacks_at] < attacker.dies_to;
  }

  /// Spends blockers on it if there are enough, and returns the damage that it still deals.
  std::int64_t block(const Figure& attacker) {
    if (attacker.attacks_at == Figure::out_of_reach) return attacker.damage;
    const int low =
        attacker.attacks_at == Figure::ground ? std::min(free_[Figure::ground], attacker.blockers_needed) : 0;
    if (low + free_[Figure::air] < attacker.blockers_needed) return attacker.damage;
    free_[Figure::ground] -= low;
    free_[Figure::air] -= attacker.blockers_needed - low;
    return attacker.tramples ? std::max<std::int64_t>(attacker.damage - toughest_, 0) : 0;
  }

 private:
  // By `Figure::Level`.
  std::array<std::int64_t, 4> kills_{};
  std::array<int, 4> able_{};
  std::array<int, 4> free_{};
  std::int64_t toughest_ = 0;
};

}  // namespace

Figure shape_of(const Creature& creature) {
  using enum Keyword;
  const std::int64_t dealt = power_of(creature) * (has(creature, double_strike) ? 2 : 1);
  Figure figure{.damage = has_any(creature, {defender, cant_attack}) ? 0 : dealt,
                .kills = dealt > 0 && has(creature, deathtouch) ? any_damage : dealt,
                .dies_to = has_any(creature, {indestructible, takes_no_damage}) ? any_damage + 1 : creature.toughness,
                .toughness = creature.toughness,
                .blockers_needed = std::max(creature.min_blockers, has(creature, menace) ? 2 : 1),
                .tramples = has(creature, trample)};
  // A poison counter is a tenth of a player, as two life are.
  if (has(creature, infect)) figure.damage *= 2;
  if (has_any(creature, {flying, fear, intimidate})) figure.attacks_at = Figure::air;
  if (has_any(creature, {cant_be_blocked, shadow, horsemanship})) figure.attacks_at = Figure::out_of_reach;
  if (has_any(creature, {flying, reach})) figure.blocks_up_to = Figure::air;
  if (has_any(creature, {cant_block, decayed, shadow})) figure.blocks_up_to = Figure::nothing;
  return figure;
}

std::int64_t life_left(std::optional<std::int64_t> life, std::int64_t poison) {
  constexpr std::int64_t unlimited = 100;
  return std::max<std::int64_t>(life.value_or(unlimited) * (lethal_poison - poison) / lethal_poison, 1);
}

std::array<std::int64_t, creature_terms> terms_of(const Creature& creature, int mana_value) {
  using enum Keyword;
  constexpr std::int64_t useful_toughness = 8;
  const Figure figure = shape_of(creature);
  const std::int64_t power = power_of(creature);
  const auto when = [](bool holds, std::int64_t amount = 1) { return holds ? amount * whole_term : 0; };
  std::array<std::int64_t, creature_terms> terms{};
  terms[body] = whole_term;
  terms[attack_damage] = figure.damage * whole_term;
  terms[block_damage] = when(figure.blocks_up_to != Figure::nothing, power);
  terms[toughness] = std::min(figure.toughness, useful_toughness) * whole_term;
  terms[evasive_damage] = std::max(when(figure.attacks_at != Figure::ground, figure.damage),
                                   when(figure.blockers_needed > 1 || figure.tramples, figure.damage) / 2);
  terms[first_damage] = when(has_any(creature, {first_strike, double_strike}), power);
  terms[life_linked] = when(has(creature, lifelink), std::max(power, figure.damage));
  terms[deadly] = when(figure.kills == any_damage);
  terms[watchful] = when(has(creature, vigilance)) + when(has(creature, reach));
  terms[lasting] = when(figure.dies_to > any_damage);
  // A printed creature costs about a mana for two points of power and toughness, and half a mana for a keyword.
  const std::int64_t explained = (power + figure.toughness + std::ssize(creature.abilities)) * whole_term / 2;
  terms[unseen_text] = std::max<std::int64_t>(mana_value * whole_term - explained, 0);
  return terms;
}

std::array<std::int64_t, player_terms> terms_of(const Camp& own, const Camp& other, bool is_mover) {
  constexpr int ordinary_hand = 2;
  constexpr int full_hand = 7;
  constexpr std::int64_t last_few = 3;
  constexpr std::int64_t heavy_blow = 8;
  Guard guard(other.troops, !is_mover);
  std::int64_t steady = 0;
  std::int64_t all_in = 0;
  std::int64_t army = 0;
  std::int64_t creatures = 0;
  for (const Troop& troop : own.troops) {
    const Figure& attacker = *troop.figure;
    creatures += troop.count;
    if (attacker.damage == 0) continue;
    army += troop.count * attacker.damage;
    if (guard.spares(attacker)) steady += troop.count * attacker.damage;
    for (int copy = 0; copy < troop.count; ++copy) all_in += guard.block(attacker);
  }
  const auto share = [&](std::int64_t damage, std::int64_t of) { return std::min(damage, of) * whole_term / of; };
  std::array<std::int64_t, player_terms> terms{};
  terms[life_root] = root(own.life);
  terms[life_margin] = share(own.life, own.life + last_few);
  terms[cards_held] = std::min(own.cards.value_or(ordinary_hand), full_hand) * whole_term;
  terms[steady_share] = share(steady, other.life);
  terms[all_in_share] = share(all_in, other.life);
  terms[all_in_lethal] = all_in >= other.life ? whole_term : 0;
  terms[army_share] = share(army, 2 * other.life);
  terms[steady_damage] = std::min(steady, heavy_blow) * whole_term;
  terms[numbers] = root(creatures);
  return terms;
}

int mana_value_at(const Background& background, int index) {
  return index < std::ssize(background.mana_values) ? background.mana_values[index] : 0;
}

ValueScale value_scale(const AttackBoard& board, const Backgrounds& backgrounds, const EvaluationWeights& weights) {
  Odds ours = 0;
  Points theirs;
  const auto add = [&](const std::vector<Creature>& side, const Background& background) {
    int index = 0;
    for (const Creature& creature : side) {
      if (creature.value) {
        ours += creature.count * weighted(terms_of(creature, mana_value_at(background, index)), weights.creature);
        theirs = theirs + *creature.value * creature.count;
      }
      index += creature.count;
    }
  };
  add(board.attackers, backgrounds.attacker);
  add(board.defenders, backgrounds.defender);
  if (theirs > Points()) return {static_cast<double>(ours) / theirs.to_double()};
  return plain_scale(weights);
}

Odds odds_of(std::int64_t thousandths, ValueScale scale) {
  return thousandths == 0 ? 0 : std::llround(static_cast<double>(thousandths) / Points::scale * scale.odds_per_point);
}

Odds price_of_life(std::int64_t life, const EvaluationWeights& weights) {
  constexpr std::int64_t usual_hit = 3;
  const auto worth = [&](std::int64_t left) {
    return weighted(terms_of(Camp{{}, left}, Camp{{}, 1}, true), weights.mover);
  };
  const std::int64_t lost = std::min(usual_hit, std::max<std::int64_t>(life - 1, 1));
  return (worth(std::max(life, lost + 1)) - worth(std::max<std::int64_t>(life - lost, 1))) / lost;
}

ValueScale plain_scale(const EvaluationWeights& weights) {
  const Creature ordinary{2, 2};
  return {static_cast<double>(weighted(terms_of(ordinary, 0), weights.creature)) / value_of(ordinary).to_double()};
}

Figure figure_of(const Creature& creature, int mana_value, ValueScale scale, const EvaluationWeights& weights) {
  Figure figure = shape_of(creature);
  figure.worth = creature.value ? std::llround(creature.value->to_double() * scale.odds_per_point)
                                : weighted(terms_of(creature, mana_value), weights.creature);
  return figure;
}

Army::Army(const std::vector<Creature>& side, const Background& background, ValueScale scale,
           const EvaluationWeights& weights) {
  figures.reserve(side.size());
  int index = 0;
  for (const Creature& creature : side) {
    figures.push_back(figure_of(creature, mana_value_at(background, index), scale, weights));
    troops.push_back({&figures.back(), creature.count, creature.tapped ? creature.count : 0});
    index += creature.count;
  }
  std::ranges::stable_sort(troops, std::greater(), [](const Troop& troop) { return troop.figure->damage; });
}

Odds evaluate(const Camp& mover, const Camp& waiter, const EvaluationWeights& weights) {
  Odds odds = weights.tempo + weighted(terms_of(mover, waiter, true), weights.mover) -
              weighted(terms_of(waiter, mover, false), weights.waiter);
  for (const Troop& troop : mover.troops) odds += troop.count * troop.figure->worth;
  for (const Troop& troop : waiter.troops) odds -= troop.count * troop.figure->worth;
  return odds;
}

std::array<double, 4> chance_terms(Odds odds, Outcome outcome, int ends_in) {
  const double nearness = 1.0 / std::max(ends_in - 1, 1);
  return {static_cast<double>(odds) / whole_term, outcome == Outcome::win ? nearness : 0,
          outcome == Outcome::loss ? -nearness : 0, 1};
}

double chance_of(Odds odds, Outcome outcome, int ends_in, const EvaluationWeights& weights) {
  if (outcome != Outcome::open && ends_in == 1) return outcome == Outcome::win ? 1 : 0;
  const std::array<double, 4> terms = chance_terms(odds, outcome, ends_in);
  return 1 / (1 + std::exp(-std::inner_product(terms.begin(), terms.end(), weights.chance.begin(), 0.0) / whole_term));
}

}  // namespace maximin::combat::race

namespace maximin::combat {

ValueScale value_scale(const AttackBoard& board, const Backgrounds& backgrounds) {
  return race::value_scale(board, backgrounds, race::fitted_weights());
}

Odds odds_at_horizon(const AttackBoard& board, const Backgrounds& backgrounds, ValueScale scale) {
  using namespace race;
  const EvaluationWeights& weights = fitted_weights();
  const Army mover(board.attackers, backgrounds.attacker, scale, weights);
  const Army waiter(board.defenders, backgrounds.defender, scale, weights);
  return evaluate({mover.troops, life_left(board.attacker_life, board.attacker_poison), backgrounds.attacker.cards},
                  {waiter.troops, life_left(board.life, board.poison), backgrounds.defender.cards}, weights);
}

double chance_of(Odds odds, Outcome outcome, int ends_in) {
  return race::chance_of(odds, outcome, ends_in, race::fitted_weights());
}

}  // namespace maximin::combat
