#include "game.hpp"

#include <algorithm>
#include <utility>

#include "deck.hpp"
#include "maximin/combat/block.hpp"
#include "maximin/combat/explain.hpp"

namespace maximin::bench::games {
namespace {

using namespace combat;
using Kind = DeckCard::Kind;

struct Contestant {
  std::vector<DeckCard> library;
  std::vector<DeckCard> hand;
  std::vector<DeckCard> creatures;
  int life = 20;
  int lands = 0;
  /// Untapped lands.
  int mana = 0;

  void draw() {
    hand.push_back(std::move(library.back()));
    library.pop_back();
  }

  [[nodiscard]] Unseen unseen() const {
    constexpr int enough_lands = 5;
    const int soon = lands + (std::ranges::count(hand, Kind::land, &DeckCard::kind) > 0 ? 1 : 0);
    int held = 0;
    int removal = 0;
    int ready = 0;
    for (const DeckCard& card : hand) {
      if (card.kind == Kind::removal) removal += card.cost;
      if (card.kind == Kind::creature) held += card.cost;
      if (card.kind == Kind::creature && card.cost <= soon) ready += card.cost;
    }
    return {std::min(soon, enough_lands), held, removal, std::min(ready, 2 * soon)};
  }

  DeckCard cast(std::vector<DeckCard>::iterator card) {
    DeckCard spell = std::move(*card);
    hand.erase(card);
    mana -= spell.cost;
    return spell;
  }
};

/// What the rules for casting spells take a creature to be worth.
int worth_of(const Creature& creature) {
  return 2 + creature.power * (has(creature, Keyword::flying) ? 3 : 2) + creature.toughness +
         static_cast<int>(creature.abilities.size());
}

/// Seven cards with two to five lands, after as many shuffles as that takes.
Contestant sit_down(search::Random& random) {
  constexpr int opening_hand = 7;
  for (;;) {
    Contestant player{deal_deck(random)};
    for (int count = 0; count < opening_hand; ++count) player.draw();
    const auto lands = std::ranges::count(player.hand, Kind::land, &DeckCard::kind);
    if (lands >= 2 && lands <= opening_hand - 2) return player;
  }
}

class Game {
 public:
  Game(std::uint64_t seed, const std::array<Strategy, 2>& strategies, const Spectator& spectator)
      : strategies_(strategies), spectator_(spectator) {
    search::Random random(seed);
    players_ = {sit_down(random), sit_down(random)};
  }

  int play() {
    for (int turn = 0;; ++turn, active_ = 1 - active_) {
      Contestant& player = players_[active_];
      if (player.library.empty()) return 1 - active_;
      if (turn > 0) player.draw();
      begin_turn(player);
      remove_a_threat();
      if (fight()) return active_;
      if (spectator_) {
        spectator_(table_for(1 - active_), 1 - active_, {players_[1 - active_].unseen(), player.unseen()});
      }
      cast_creatures(player);
    }
  }

 private:
  static void begin_turn(Contestant& player) {
    for (DeckCard& card : player.creatures) card.creature.tapped = card.creature.summoning_sick = false;
    if (const auto land = std::ranges::find(player.hand, Kind::land, &DeckCard::kind); land != player.hand.end()) {
      player.cast(land);
      ++player.lands;
    }
    player.mana = player.lands;
  }

  /// Removal goes for the best creature that it reaches, if that is worth about what the spell costs.
  void remove_a_threat() {
    constexpr int least_worth = 7;
    Contestant& player = players_[active_];
    std::vector<DeckCard>& targets = players_[1 - active_].creatures;
    for (auto card = player.hand.begin(); card != player.hand.end(); ++card) {
      if (card->kind != Kind::removal || card->cost > player.mana) continue;
      const auto gain = [&](const DeckCard& target) {
        const bool dies = target.creature.toughness <= card->reach && !has(target.creature, Keyword::indestructible);
        return dies ? worth_of(target.creature) : 0;
      };
      const auto target = std::ranges::max_element(targets, {}, gain);
      if (target == targets.end() || gain(*target) < least_worth + 2 * card->cost) continue;
      targets.erase(target);
      player.cast(card);
      return;
    }
  }

  /// The dearest first.
  static void cast_creatures(Contestant& player) {
    const auto merit = [&](const DeckCard& card) {
      return card.kind == Kind::creature && card.cost <= player.mana ? card.cost : 0;
    };
    for (;;) {
      const auto card = std::ranges::max_element(player.hand, {}, merit);
      if (card == player.hand.end() || merit(*card) == 0) return;
      player.creatures.emplace_back(player.cast(card)).creature.summoning_sick = true;
    }
  }

  [[nodiscard]] Race table_for(int attacker) const {
    Race race{{.life = players_[1 - attacker].life, .attacker_life = players_[attacker].life}};
    const auto seat = [](const Contestant& player, std::vector<Creature>& side, Background& background) {
      for (const DeckCard& card : player.creatures) {
        side.push_back(card.creature);
        background.mana_values.push_back(card.cost);
      }
      background.cards = static_cast<int>(player.hand.size());
      background.may_have_trick = player.mana > 0 && !player.hand.empty();
    };
    seat(players_[attacker], race.board.attackers, race.backgrounds.attacker);
    seat(players_[1 - attacker], race.board.defenders, race.backgrounds.defender);
    return race;
  }

  /// How a combat ends for the defender, by the worth of what dies and the life lost.
  static std::int64_t result_of(const Board& combat, const Block& block) {
    constexpr std::int64_t defeat = -1000;
    std::int64_t result = 0;
    const Explanation played = explain_block(combat, block);
    for (const Fight& fight : played.fights) {
      if (fight.attacker_dies) result += combat.attackers[fight.attacker].value->thousandths() / Points::scale;
      for (const int dead : fight.dead_defenders) result -= combat.defenders[dead].value->thousandths() / Points::scale;
      result -= fight.life_lost;
    }
    return played.loss ? defeat : result;
  }

  /// The player casts the trick that gains the most, if that is about a creature or the game.
  static void try_a_trick(Contestant& player, Board& combat, const Block& block, bool is_attacking) {
    std::int64_t best_gain = 6;
    std::optional<std::pair<std::size_t, std::size_t>> best;
    std::optional<std::int64_t> without;
    std::vector<Creature>& side = is_attacking ? combat.attackers : combat.defenders;
    const auto pump = [&](std::size_t card, std::size_t target, int times) {
      side[target].power += times * player.hand[card].bonus.power;
      side[target].toughness += times * player.hand[card].bonus.toughness;
    };
    for (std::size_t card = 0; card < player.hand.size(); ++card) {
      if (player.hand[card].kind != Kind::trick || player.hand[card].cost > player.mana) continue;
      if (!without) without = result_of(combat, block);
      for (std::size_t target = 0; target < side.size(); ++target) {
        if (!is_attacking && std::ranges::count(block, static_cast<int>(target), &Pairing::defender) == 0) continue;
        pump(card, target, 1);
        const std::int64_t gain = (result_of(combat, block) - *without) * (is_attacking ? -1 : 1);
        pump(card, target, -1);
        if (gain <= best_gain) continue;
        best_gain = gain;
        best = {card, target};
      }
    }
    if (!best) return;
    pump(best->first, best->second, 1);
    player.cast(player.hand.begin() + static_cast<std::ptrdiff_t>(best->first));
  }

  /// The combat phase. True if the defending player loses.
  bool fight() {
    Contestant& attacker = players_[active_];
    Contestant& defender = players_[1 - active_];
    Race race = table_for(active_);
    if (largest_attack(race.board).empty()) return false;
    const Attack attack = strategies_[active_](race).move.attack;
    if (attack.empty()) return false;
    Board combat = declare_attack(race.board, attack);
    race.declared = attack;
    Block block = defender.creatures.empty() ? Block() : strategies_[1 - active_](race).move.block;
    for (Pairing& pairing : block) {
      pairing.attacker = static_cast<int>(std::ranges::find(attack, pairing.attacker) - attack.begin());
    }
    for (std::vector<Creature>* side : {&combat.attackers, &combat.defenders}) {
      for (Creature& creature : *side) creature.value = Points::whole(worth_of(creature));
    }
    try_a_trick(attacker, combat, block, true);
    try_a_trick(defender, combat, block, false);

    const Explanation played = explain_block(combat, block);
    for (const Fight& fight : played.fights) {
      Creature& creature = attacker.creatures[attack[fight.attacker]].creature;
      creature.tapped = !has(creature, Keyword::vigilance);
      if (fight.attacker_dies) creature.count = 0;
      for (const int dead : fight.dead_defenders) defender.creatures[dead].creature.count = 0;
      defender.life -= static_cast<int>(fight.life_lost);
      for (const FightStep& step : fight.steps) attacker.life += static_cast<int>(step.attacker_life_gained);
    }
    for (Contestant& player : players_) {
      std::erase_if(player.creatures, [](const DeckCard& card) { return card.creature.count == 0; });
    }
    return played.loss.has_value();
  }

  const std::array<Strategy, 2>& strategies_;
  const Spectator& spectator_;
  std::array<Contestant, 2> players_;
  int active_ = 0;
};

}  // namespace

int play_game(std::uint64_t seed, const std::array<Strategy, 2>& players, const Spectator& spectator) {
  return Game(seed, players, spectator).play();
}

}  // namespace maximin::bench::games
