#include "race/line.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "attack/line.hpp"
#include "block/narration.hpp"

namespace maximin::combat::race {
namespace {

/// One creature of the board, as the game goes on.
struct Individual {
  int unit = gone;
  bool tapped = false;
  int counters = 0;
};

/// Plays a line that the search has chosen by units, with the board's own creatures.
class Storyteller {
 public:
  explicit Storyteller(Question& question)
      : question_(question), rules_(question.rules()), position_(question.start()) {
    for (const int side : {0, 1}) {
      const AttackBoard& board = question.race().board;
      const std::vector<const Creature*> creatures = by_index(side == 0 ? board.attackers : board.defenders);
      for (std::size_t index = 0; index < creatures.size(); ++index) {
        sides_[side].push_back({rules_.units.at_start(side)[index], creatures[index]->tapped});
      }
    }
  }

  [[nodiscard]] std::vector<Combat> tell(const RaceMove& first, int turns) {
    Search& search = question_.search();
    std::vector<Combat> combats;
    for (int left = turns; left > 0 && (combats.empty() || !combats.back().loss); --left) {
      const bool is_first = combats.empty();
      const bool block_is_given = is_first && question_.asks_block();
      Move move = is_first ? question_.read(first) : Move();
      if (!is_first) {
        (void)search.choose_attack(position_, left, {});
        move.attack = search.best_attack(left);
      }
      bool is_lethal = false;
      if (block_is_given) {
        is_lethal = harm_of(rules_.fights, move.block).excess(position_.waiter) > 0;
      } else {
        is_lethal = search.choose_block(position_, move.attack, left, {}) == win_with(left);
        move.block = search.best_block(left);
      }
      Combat& combat = combats.emplace_back(is_first ? Combat() : marked());
      const std::vector<int> attackers = is_first ? question_.in_fight_order(first.attack) : attackers_of(move.attack);
      if (block_is_given) combat.blocks = first.block;
      if (is_lethal) {
        tell_the_end(combat, move.attack, attackers, block_is_given);
      } else {
        if (!block_is_given) combat.blocks = pairings_of(move.block, attackers);
        play(combat, move, attackers, left);
      }
    }
    return combats;
  }

 private:
  [[nodiscard]] std::vector<Individual>& movers() { return sides_[position_.side]; }
  [[nodiscard]] std::vector<Individual>& waiters() { return sides_[1 - position_.side]; }

  /// The living of a side in the order of `board_of`, with those of `first` first in their squads.
  static std::vector<int> in_board_order(const std::vector<Individual>& side, std::vector<int> first = {}) {
    std::ranges::sort(first);
    std::vector<int> order;
    for (int index = 0; index < std::ssize(side); ++index) {
      if (side[index].unit != gone) order.push_back(index);
    }
    std::ranges::stable_sort(order, {}, [&](int index) {
      return std::tuple(side[index].unit, side[index].tapped, !std::ranges::binary_search(first, index));
    });
    return order;
  }

  /// A combat after the first, with what it starts from.
  Combat marked() {
    const auto counters_of = [](const std::vector<Individual>& side) {
      std::vector<int> counters;
      counters.reserve(side.size());
      for (const Individual& creature : side) counters.push_back(creature.unit == gone ? 0 : creature.counters);
      return std::ranges::any_of(counters, std::identity()) ? counters : std::vector<int>();
    };
    Combat combat{.counters_on_attackers = counters_of(movers()), .counters_on_defenders = counters_of(waiters())};
    for (int index = 0; index < std::ssize(waiters()); ++index) {
      if (waiters()[index].unit != gone && waiters()[index].tapped) combat.tapped.push_back(index);
    }
    return combat;
  }

  std::vector<int> attackers_of(const Counts& attack) {
    const std::vector<int> order = in_board_order(movers());
    std::vector<int> attackers = indices_of(position_, attack);
    for (int& index : attackers) index = order[index];
    return attackers;
  }

  Block pairings_of(const Defence& block, const std::vector<int>& attackers) {
    std::vector<int> spare = in_board_order(waiters());
    Block pairings;
    for (std::size_t place = 0; place < block.size(); ++place) {
      for (const auto [unit, count] : block[place]->blockers) {
        const auto first = std::ranges::find(spare, unit, [&](int index) { return waiters()[index].unit; });
        for (const int index : std::span(first, count)) pairings.push_back({index, attackers[place]});
        spare.erase(first, first + count);
      }
    }
    return pairings;
  }

  void tell_the_end(Combat& combat, const Counts& attack, const std::vector<int>& attackers, bool block_is_given) {
    const std::vector<int> movers_order = in_board_order(movers(), attackers);
    const std::vector<int> waiters_order = in_board_order(waiters());
    const auto place_in = [](const std::vector<int>& order, int index) {
      return static_cast<int>(std::ranges::find(order, index) - order.begin());
    };
    std::optional<Block> given;
    if (block_is_given) given = combat.blocks;
    for (Pairing& pairing : given ? *given : combat.blocks) {
      pairing = {place_in(waiters_order, pairing.defender), place_in(attackers, pairing.attacker)};
    }
    Combat told = planning::last_combat(board_of(rules_.units, position_), indices_of(position_, attack), given,
                                        *rules_.opponent);
    planning::renumber(told, movers_order, waiters_order);
    combat.attack = std::move(told.attack);
    combat.blocks = std::move(told.blocks);
    combat.fights = std::move(told.fights);
    combat.loss = told.loss;
    conclude(combat);
  }

  void play(Combat& combat, const Move& move, const std::vector<int>& attackers, int turns) {
    DeclaredAttack declared;
    declared.reset(rules_.units, rules_.fights, position_, move.attack);
    (void)question_.search().choose_splits(declared, move.block, turns, {});
    const Choices splits = question_.search().best_splits(turns);
    Position next = declared.untouched();
    std::array<std::vector<Individual>, 2> later = sides_;
    for (std::vector<Individual>& side : later) {
      for (Individual& creature : side)
        creature.unit = creature.unit == gone ? gone : rules_.units[creature.unit].rested;
    }
    for (Individual& creature : later[next.side]) creature.tapped = false;
    for (std::size_t place = 0; place < attackers.size(); ++place) {
      const Engagement& fight = *move.block[place];
      const Result& result = fight.results[splits[place]];
      declared.apply(fight, result, next);
      std::vector<int> blockers;
      for (const auto [defender, attacker] : combat.blocks) {
        if (attacker == attackers[place]) blockers.push_back(defender);
      }
      std::ranges::stable_sort(blockers, {}, [&](int index) { return waiters()[index].unit; });
      const Ending& ending = rules_.fights.endings(fight)[result.ending];
      combat.fights.push_back(narrate(ending, attackers[place], blockers));
      Individual& attacker = later[position_.side][attackers[place]];
      attacker = {result.attacker.to, !rules_.units[fight.assailant->unit].vigilant,
                  attacker.counters + static_cast<int>(ending.state.attacker_body().counters)};
      for (std::size_t rank = 0; rank < blockers.size(); ++rank) {
        Individual& blocker = later[next.side][blockers[rank]];
        blocker.unit = rules_.fights.fate_of_blocker(ending.state, rank, waiters()[blockers[rank]].unit);
        blocker.counters += static_cast<int>(ending.state.bodies()[rank].counters);
      }
    }
    combat.attack = attackers;
    conclude(combat);
    position_ = std::move(next);
    sides_ = std::move(later);
  }

  /// Sorts the lists and adds up the totals.
  void conclude(Combat& combat) const {
    std::ranges::sort(combat.attack);
    std::ranges::sort(combat.blocks);
    std::ranges::sort(combat.fights, {}, &Fight::attacker);
    for (Fight& fight : combat.fights) {
      std::ranges::sort(fight.blockers);
      std::ranges::sort(fight.dead_defenders);
      for (FightStep& step : fight.steps) std::ranges::sort(step.dead_defenders);
    }
    planning::add_up(combat);
    const auto after = [](const Player& player, std::int64_t change) {
      return player.life == unlimited_life ? std::nullopt : std::optional(player.life + change);
    };
    combat.life = after(position_.waiter, -combat.life_lost);
    combat.attacker_life = after(position_.mover, combat.life_gained);
    if (position_.side == 1) std::swap(combat.life, combat.attacker_life);
  }

  Question& question_;
  Rules& rules_;
  Position position_;
  std::array<std::vector<Individual>, 2> sides_;
};

}  // namespace

std::vector<Combat> line_after(Question& question, const RaceMove& move, int turns) {
  return Storyteller(question).tell(move, turns);
}

}  // namespace maximin::combat::race
