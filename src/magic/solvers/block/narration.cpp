#include "block/narration.hpp"

#include <algorithm>

namespace maximin::combat {
namespace {

/// Replays one ending and writes down what each step does.
class Narrator {
 public:
  Narrator(const Ending& ending, int attacker, std::span<const int> blockers)
      : blockers_(blockers), gone_(blockers.size()), fight_{attacker, {blockers.begin(), blockers.end()}} {
    state_.begin(ending.state.attacker(), ending.state.blockers());
    close({Step::triggers});
  }

  void strike(const Split& split, Trait strike) {
    FightStep step{strike == strikes_first ? Step::first_strike : Step::regular};
    for (std::size_t i = 0; i < blockers_.size(); ++i) {
      const Fighter& blocker = *state_.blockers()[i];
      if (split[i] > 0) step.to_blockers.push_back({blockers_[i], split[i], is_shielded(blocker, state_.attacker())});
      const std::int64_t power = assigned_power(state_.bodies()[i], blocker, strike);
      if (power > 0 && !state_.attacker_body().dead) {
        step.to_attacker.push_back({blockers_[i], power, is_shielded(state_.attacker(), blocker)});
      }
    }
    std::ranges::sort(step.to_blockers, {}, &Damage::defender);
    std::ranges::sort(step.to_attacker, {}, &Damage::defender);
    state_.deal(split, strike);
    close(std::move(step));
  }

  /// Adds to `step` what has changed since the last one, and keeps it unless that is nothing.
  void close(FightStep step) {
    const PlayerDamage& to_players = state_.player_damage();
    step.to_player = to_players.to_player - told_.to_player;
    step.to_planeswalker = to_players.to_planeswalker - told_.to_planeswalker;
    step.life_lost = to_players.life_lost.back() - told_.life_lost.back();
    step.poison = to_players.poison - told_.poison;
    step.attacker_life_gained = to_players.attacker_life_gained - told_.attacker_life_gained;
    told_ = to_players;

    const auto is_gone = [&](const Body& body, const Fighter& fighter) {
      return step.step == Step::end_of_turn ? is_gone_after_turn(body, fighter) : body.dead;
    };
    for (std::size_t i = 0; i < blockers_.size(); ++i) {
      if (gone_[i] || !is_gone(state_.bodies()[i], *state_.blockers()[i])) continue;
      gone_[i] = true;
      step.dead_defenders.push_back(blockers_[i]);
      fight_.dead_defenders.push_back(blockers_[i]);
    }
    std::ranges::sort(step.dead_defenders);
    step.attacker_dies = !fight_.attacker_dies && is_gone(state_.attacker_body(), state_.attacker());
    fight_.attacker_dies |= step.attacker_dies;
    fight_.life_lost += step.life_lost;

    const bool quiet = step.to_blockers.empty() && step.to_attacker.empty() && step.dead_defenders.empty() &&
                       !step.attacker_dies && step.to_player + step.to_planeswalker == 0 && step.life_lost == 0;
    if (!quiet) fight_.steps.push_back(std::move(step));
  }

  Fight finish() {
    std::ranges::sort(fight_.blockers);
    std::ranges::sort(fight_.dead_defenders);
    return std::move(fight_);
  }

 private:
  std::span<const int> blockers_;
  std::vector<bool> gone_;
  Fight fight_;
  FightState state_;
  PlayerDamage told_;
};

}  // namespace

Fight narrate(const Ending& ending, int attacker, std::span<const int> blockers, Step last) {
  Narrator narrator(ending, attacker, blockers);
  if (last >= Step::first_strike) narrator.strike(ending.first, strikes_first);
  if (last >= Step::regular) narrator.strike(ending.second, strikes_second);
  if (last >= Step::end_of_turn) narrator.close({Step::end_of_turn});
  return narrator.finish();
}

}  // namespace maximin::combat
