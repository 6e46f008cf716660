#include "attack/line.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "attack/attack_search.hpp"
#include "attack/declaration.hpp"
#include "attack/value.hpp"
#include "block/narration.hpp"
#include "maximin/internal/race.hpp"

namespace maximin::combat {
namespace planning {
namespace {

std::vector<int> first_indices(std::size_t count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

}  // namespace

void renumber(Combat& combat, std::span<const int> attackers, std::span<const int> defenders) {
  const auto renumber_all = [](std::vector<int>& indices, std::span<const int> side) {
    for (int& index : indices) index = side[index];
  };
  renumber_all(combat.attack, attackers);
  for (Pairing& pairing : combat.blocks) pairing = {defenders[pairing.defender], attackers[pairing.attacker]};
  for (Fight& fight : combat.fights) {
    fight.attacker = attackers[fight.attacker];
    renumber_all(fight.blockers, defenders);
    renumber_all(fight.dead_defenders, defenders);
    for (FightStep& step : fight.steps) {
      renumber_all(step.dead_defenders, defenders);
      for (Damage& damage : step.to_blockers) damage.defender = defenders[damage.defender];
      for (Damage& damage : step.to_attacker) damage.defender = defenders[damage.defender];
    }
  }
}

void add_up(Combat& combat) {
  for (const Fight& fight : combat.fights) {
    for (const FightStep& step : fight.steps) {
      combat.life_lost += step.life_lost;
      combat.poison += step.poison;
      combat.life_gained += step.attacker_life_gained;
    }
  }
}

Combat last_combat(const AttackBoard& board, const Attack& attack, const std::optional<Block>& given,
                   Opponent& opponent) {
  const Board declared = combat_of(board, attack);
  Combat combat{first_indices(attack.size()), given ? *given : opponent.best_block(declared)};
  Explanation explanation = explain_block(declared, combat.blocks, opponent.budget());
  require(explanation.stop == Stop::none);
  combat.fights = std::move(explanation.fights);
  combat.loss = explanation.loss;
  add_up(combat);
  renumber(combat, attack, first_indices(by_index(board.defenders).size()));
  return combat;
}

namespace {

/// The first of two combats, and who is left for the second.
class FirstCombat {
 public:
  FirstCombat(const Roster& roster, const Attack& attack, const std::vector<PlayedFight>& fights)
      : roster_(roster), arena_(roster, roster.counts_of(attack)), combat_{attack} {
    for (const int group : roster.attacker_group) {
      guards_.push_back(roster.attackers[group].creature->tapped ? Fate::gone : 0);
    }
    attackers_.resize(guards_.size());
    defenders_.resize(roster.defender_group.size());
    for (const PlayedFight& fight : fights) play(fight);
    std::ranges::sort(combat_.blocks);
    add_up(combat_);
  }

  [[nodiscard]] const Combat& combat() const { return combat_; }
  [[nodiscard]] std::vector<Survivor> guards() const { return survivors_among(guards_); }
  [[nodiscard]] std::vector<Survivor> defenders() const { return survivors_among(defenders_); }

  /// Tells the attack back what it starts with.
  void mark(Combat& back) const {
    for (int index = 0; index < std::ssize(guards_); ++index) {
      if (guards_[index] == Fate::gone && attackers_[index] != Fate::gone) back.tapped.push_back(index);
    }
    back.counters_on_attackers = counters_of(defenders_);
    back.counters_on_defenders = counters_of(attackers_);
  }

 private:
  void play(const PlayedFight& fight) {
    const Kinds& kinds = arena_.kinds();
    const int group = roster_.attacker_group[fight.attacker];
    std::vector<const Fighter*> blockers;
    for (const int index : fight.blockers) {
      blockers.push_back(&kinds.defender(kinds.defender_kind(index)));
      combat_.blocks.push_back({index, fight.attacker});
    }
    Ending ending{fight.first, fight.second};
    FightState& end = ending.state;
    end.begin(kinds.attacker(arena_.kind_of(group)), blockers);
    end.deal(fight.first, strikes_first);
    end.deal(fight.second, strikes_second);
    combat_.fights.push_back(narrate(ending, fight.attacker, fight.blockers));

    const bool stays_untapped = has(*roster_.attackers[group].creature, Keyword::vigilance);
    attackers_[fight.attacker] = counters_left(end.attacker_body(), end.attacker());
    guards_[fight.attacker] = stays_untapped ? attackers_[fight.attacker] : Fate::gone;
    for (std::size_t i = 0; i < blockers.size(); ++i) {
      defenders_[fight.blockers[i]] = counters_left(end.bodies()[i], *blockers[i]);
    }
  }

  static std::vector<Survivor> survivors_among(const std::vector<std::int64_t>& side) {
    std::vector<Survivor> living;
    for (int index = 0; index < std::ssize(side); ++index) {
      if (side[index] != Fate::gone) living.push_back({index, side[index]});
    }
    return living;
  }

  static std::vector<int> counters_of(const std::vector<std::int64_t>& side) {
    std::vector<int> counters;
    for (const Survivor& survivor : survivors_among(side)) {
      if (survivor.counters == 0) continue;
      counters.resize(side.size());
      counters[survivor.index] = static_cast<int>(survivor.counters);
    }
    return counters;
  }

  const Roster& roster_;
  Arena arena_;
  Combat combat_;
  /// By index, as `Fate::counters`.
  std::vector<std::int64_t> attackers_;
  std::vector<std::int64_t> defenders_;
  /// As `attackers_`, but a tapped creature is as good as gone.
  std::vector<std::int64_t> guards_;
};

std::vector<int> indices_of(const std::vector<Survivor>& survivors) {
  std::vector<int> indices(survivors.size());
  std::ranges::transform(survivors, indices.begin(), &Survivor::index);
  return indices;
}

Combat attack_back(const AttackBoard& board, const FirstCombat& first, Opponent& opponent) {
  const AttackBoard next = next_turn(board, first.defenders(), first.guards(), first.combat().life_gained);
  AttackSearch search(next, opponent);
  search.find_best();
  Combat combat = last_combat(next, search.best_attack(), {}, opponent);
  renumber(combat, indices_of(first.defenders()), indices_of(first.guards()));
  first.mark(combat);
  return combat;
}

void note_life_totals(const AttackBoard& board, std::vector<Combat>& combats) {
  std::optional<std::int64_t> life = board.life;
  std::optional<std::int64_t> attacker_life = board.attacker_life;
  for (Combat& combat : combats) {
    const bool is_first = &combat == &combats.front();
    if (life) *life += is_first ? -combat.life_lost : combat.life_gained;
    if (attacker_life) *attacker_life += is_first ? combat.life_gained : -combat.life_lost;
    combat.life = life;
    combat.attacker_life = attacker_life;
  }
}

LineOfPlay line_after(const AttackBoard& board, const Attack& attack, Opponent& opponent) {
  AttackSearch search(board, opponent);
  const Gain gain = search.value(search.roster().counts_of(attack));
  LineOfPlay line{.value = value_of_gain(board, gain)};
  if (gain == won || board.turns == 1) {
    line.combats = {last_combat(board, attack, {}, opponent)};
  } else {
    const FirstCombat first(search.roster(), attack, search.swing_back()->fights(attack));
    line.combats = {first.combat(), attack_back(board, first, opponent)};
  }
  note_life_totals(board, line.combats);
  return line;
}

}  // namespace
}  // namespace planning

LineOfPlay explain_attack(const AttackBoard& board, const Attack& attack, const Limits& limits) {
  using namespace planning;
  validate(board);
  require_legal(board, attack);
  Attack ascending = attack;
  std::ranges::sort(ascending);
  if (board.turns > 2) return play_out({board}, {ascending}, limits);
  Opponent opponent(limits);
  LineOfPlay line;
  if (!within_budget([&] { line = line_after(board, ascending, opponent); })) line.stop = opponent.budget().stop();
  return line;
}

}  // namespace maximin::combat
