#include <algorithm>

#include "story/story.hpp"

namespace maximin::combat {
namespace {

Step step_of(Phase phase) {
  if (phase <= Phase::declare_blockers) return Step::triggers;
  if (phase == Phase::first_strike_damage) return Step::first_strike;
  return phase == Phase::combat_damage ? Step::regular : Step::end_of_turn;
}

bool is_player(const std::optional<ObjectId>& object, Side side) {
  return object && object->list == ObjectId::List::player && object->side == side;
}

/// The life that `event` takes from `side`, less what it gives.
std::int64_t life_taken(const Event& event, Side side) {
  if (!is_player(event.object, side)) return 0;
  if (event.kind == Event::Kind::life) return -event.amount;
  return event.kind == Event::Kind::damage && !event.text.ends_with("as poison") ? event.amount : 0;
}

std::int64_t poison_given(const Event& event, Side side) {
  return is_player(event.object, side) && event.kind == Event::Kind::counters &&
                 event.text.find("poison") != std::string::npos
             ? event.amount
             : 0;
}

std::optional<Loss> loss_in(const Event& event, Side side) {
  if (event.kind != Event::Kind::lose || !is_player(event.object, side)) return std::nullopt;
  return event.cause == "poison"             ? Loss::poison
         : event.cause == "commander damage" ? Loss::commander_damage
                                             : Loss::life;
}

/// Sorts the events of one turn into its fights.
class FightBook {
 public:
  FightBook(Combat& combat, Side attacking) : combat_(combat), attacking_(attacking) {}

  void read(const Event& event, std::int64_t life_lost) {
    const int attacker = index_of(event.object, attacking_);
    const int defender = index_of(event.object, other_side(attacking_));
    const bool joins = event.kind == Event::Kind::enter && event.text.ends_with("attacking");
    if ((event.kind == Event::Kind::attack || joins) && attacker >= 0) {
      combat_.attack.push_back(attacker);
      combat_.fights.push_back({.attacker = attacker});
    }
    Fight* by_source = fight_of(event.source);
    if (event.kind == Event::Kind::block && defender >= 0 && by_source != nullptr) {
      combat_.blocks.push_back({defender, by_source->attacker});
      by_source->blockers.push_back(defender);
    }
    if (event.cause == "combat damage" || event.cause == "lifelink") read_damage(event, life_lost);
    if (event.kind != Event::Kind::die && event.kind != Event::Kind::leave) return;
    if (Fight* fight = fight_of(event.object); fight != nullptr && attacker >= 0) {
      fight->attacker_dies = step(*fight, event).attacker_dies = true;
    } else if (fight != nullptr) {
      fight->dead_defenders.push_back(defender);
      step(*fight, event).dead_defenders.push_back(defender);
    }
  }

 private:
  static int index_of(const std::optional<ObjectId>& object, Side side) {
    return object && object->side == side && object->list == ObjectId::List::creature ? object->index : -1;
  }

  Fight* fight_of(const std::optional<ObjectId>& creature) {
    const auto found = std::ranges::find_if(combat_.fights, [&](const Fight& fight) {
      return fight.attacker == index_of(creature, attacking_) ||
             std::ranges::count(fight.blockers, index_of(creature, other_side(attacking_))) > 0;
    });
    return found == combat_.fights.end() ? nullptr : &*found;
  }

  static FightStep& step(Fight& fight, const Event& event) {
    if (fight.steps.empty() || fight.steps.back().step != step_of(event.phase))
      fight.steps.push_back({.step = step_of(event.phase)});
    return fight.steps.back();
  }

  void read_damage(const Event& event, std::int64_t life_lost) {
    const Side defending = other_side(attacking_);
    const bool by_blocker = index_of(event.source, defending) >= 0;
    Fight* fight = fight_of(by_blocker && event.kind != Event::Kind::life ? event.object : event.source);
    if (fight == nullptr) return;
    FightStep& now = step(*fight, event);
    now.life_lost += life_lost;
    fight->life_lost += life_lost;
    if (event.kind == Event::Kind::life && is_player(event.object, attacking_))
      now.attacker_life_gained += event.amount;
    if (event.kind != Event::Kind::damage && event.kind != Event::Kind::prevent) return;
    const bool prevented = event.kind == Event::Kind::prevent;
    if (by_blocker) {
      now.to_attacker.push_back({event.source->index, event.amount, prevented});
    } else if (const int blocker = index_of(event.object, defending); blocker >= 0) {
      now.to_blockers.push_back({blocker, event.amount, prevented});
    } else if (!prevented) {
      (is_player(event.object, defending) ? now.to_player : now.to_planeswalker) += event.amount;
    }
  }

  Combat& combat_;
  Side attacking_;
};

}  // namespace

std::vector<Combat> combats_of(const Table& table, const std::vector<Event>& events) {
  std::vector<Combat> combats{{.life = table.defender.life, .attacker_life = table.attacker.life}};
  for (const Event& event : events) {
    while (std::ssize(combats) < event.turn)
      combats.push_back({.life = combats.back().life, .attacker_life = combats.back().attacker_life});
    Combat& combat = combats.back();
    const Side attacking = event.turn % 2 == 1 ? Side::attackers : Side::defenders;
    const Side defending = other_side(attacking);
    FightBook(combat, attacking).read(event, life_taken(event, defending));
    combat.life_lost += life_taken(event, defending);
    combat.life_gained -= life_taken(event, attacking);
    combat.poison += poison_given(event, defending);
    if (!combat.loss) combat.loss = loss_in(event, defending);
    combat.life = event.life;
    combat.attacker_life = event.attacker_life;
  }
  for (Combat& combat : combats) {
    std::ranges::sort(combat.blocks);
    for (Fight& fight : combat.fights) std::ranges::sort(fight.dead_defenders);
  }
  return combats;
}

Explanation explanation_of(const Table& table, const std::vector<Event>& events) {
  const Combat first = combats_of(table, events).front();
  Explanation explanation{.fights = first.fights, .loss = first.loss};
  Check check{.poison = table.defender.poison};
  for (const Event& event : events) {
    if (event.turn > 1 || event.kind == Event::Kind::attack || event.kind == Event::Kind::block) continue;
    check.step = step_of(event.phase);
    check.life_lost += life_taken(event, Side::defenders);
    check.poison += poison_given(event, Side::defenders);
    check.life = event.life;
    if (!explanation.checks.empty() && explanation.checks.back().step == check.step) explanation.checks.pop_back();
    explanation.checks.push_back(check);
  }
  return explanation;
}

}  // namespace maximin::combat
