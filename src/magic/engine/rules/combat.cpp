#include <algorithm>
#include <utility>

#include "maximin/internal/engine/declarations.hpp"
#include "rules/engine.hpp"
#include "rules/splits.hpp"

namespace maximin::combat::engine {

/// In the first combat, what comes to attack or may block is numbered after the creatures listed.
void Engine::number_creature(Id id) {
  Object& creature = state_[id];
  if (state_.turn > 1 || creature.number >= 0) return;
  int next = 0;
  for (const Object& other : state_.objects) {
    if (other.owner == creature.controller) next = std::max(next, other.number + 1);
  }
  creature.number = next;
}

void Engine::declare() {
  const bool attack = state_.phase == Phase::declare_attackers;
  const Side side = attack ? state_.active : state_.defending();
  for (Id id = 2; id < state_.size(); ++id) {
    const Object& object = state_[id];
    if (object.is_creature_in_play() && object.controller == side && !object.stays_home) number_creature(id);
  }
  const Move* move = decide(attack ? Decision::attack : Decision::block, side);
  if (move == nullptr) return;
  state_.stage = Stage::declared;
  if (!attack) {
    state_.blocks = move->pairs;
    return;
  }
  for (const auto [attacker, target] : move->pairs) {
    state_[attacker].attacking = true;
    state_[attacker].attacks = target;
  }
  if (setup_.climate.footprint.rules.has(Rule::Kind::banding)) form_bands();
}

/// 702.22c: any number of creatures with banding, and up to one without, all attacking the same thing.
void Engine::form_bands() {
  std::vector<Id> attackers;
  for (Id id = 2; id < state_.size(); ++id) {
    if (state_[id].attacking && state_[id].in_play()) attackers.push_back(id);
  }
  if (std::ranges::any_of(attackers, [&](Id id) { return state_[id].band >= 0; })) return;
  const auto has_banding = [&](Id id) { return state_[id].view.has(Rule::Kind::banding); };
  std::stable_partition(attackers.begin(), attackers.end(), has_banding);
  // A band is known by its first member. It is closed once it has a creature without banding.
  std::vector<Id> open_bands;
  for (const Id id : attackers) {
    std::vector<Id> bands = open_bands;
    std::erase_if(bands, [&](Id first) { return state_[first].attacks != state_[id].attacks; });
    const auto pick = static_cast<std::size_t>(choose(bands.size() + 1, state_.active));
    if (pick == 0) {
      if (has_banding(id)) open_bands.push_back(id);
      continue;
    }
    const Id first = bands[pick - 1];
    state_[id].band = state_[first].band = first;
    if (!has_banding(id)) std::erase(open_bands, first);
  }
}

/// 508.1f and 508.3.
void Engine::attackers_declared() {
  because("");
  int attackers = 0;
  Id last = nothing;
  for (Id id = 2; id < state_.size(); ++id) {
    Object& attacker = state_[id];
    if (!attacker.attacking || !attacker.in_play()) continue;
    ++attackers;
    last = id;
    attacker.attacked_this_turn = true;
    if (!attacker.view.has(Keyword::vigilance) && !std::exchange(attacker.tapped, true)) {
      raise({Happening::becomes_tapped, id});
    }
    note(Event::Kind::attack, id, attacker.attacks);
    raise({Happening::attacks, id, attacker.attacks});
  }
  if (attackers == 1) raise({Happening::attacks_alone, last, state_[last].attacks});
  state_.player(state_.active).this_turn[static_cast<std::size_t>(Tally::attackers_declared)] = attackers;
  refresh();
  fire_triggers();
  state_.stage = Stage::settling;
}

/// 509.1g, 509.1h and 509.3.
void Engine::blockers_declared() {
  because("");
  std::vector<Pair>& blocks = state_.blocks;
  // To block one of a band is to block all of it (702.22h).
  for (std::size_t at = 0, declared = blocks.size(); at < declared; ++at) {
    const int band = state_[blocks[at].second].band;
    for (Id id = 2; band >= 0 && id < state_.size(); ++id) {
      if (state_[id].band == band && state_[id].attacking && state_[id].in_play())
        blocks.push_back({blocks[at].first, id});
    }
  }
  std::ranges::sort(blocks);
  blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
  for (const auto [blocker, attacker] : blocks) {
    if (!std::exchange(state_[blocker].blocking, true)) raise({Happening::blocks, blocker});
    if (!std::exchange(state_[attacker].blocked, true)) raise({Happening::becomes_blocked, attacker});
    raise({Happening::blocks_creature, blocker, attacker});
    raise({Happening::becomes_blocked_by, attacker, blocker});
    note(Event::Kind::block, blocker, attacker);
  }
  for (Id id = 2; id < state_.size(); ++id) {
    const Object& attacker = state_[id];
    if (attacker.attacking && !attacker.blocked && attacker.in_play())
      raise({Happening::attacks_unblocked, id, attacker.attacks});
  }
  refresh_after({Aspect::combat});
  fire_triggers();
  state_.stage = Stage::settling;
}

/// 510.1 and 510.2.
void Engine::assign_damage() {
  const std::vector<Id> assigners = assigners_of(state_);
  state_.assigned.reserve(2 * assigners.size());
  for (; state_.assigners < std::ssize(assigners); ++state_.assigners) {
    const Splits splits(reader_, assigners[static_cast<std::size_t>(state_.assigners)]);
    if (splits.add_if_only(state_.assigned)) continue;
    const Move* move = decide(Decision::damage, splits.chooser());
    if (move == nullptr) return;
    state_.assigned.insert(state_.assigned.end(), move->blows.begin(), move->blows.end());
  }
  if (!trample_is_legal(state_)) return get_stuck(state_.active);
  if (state_.phase == Phase::first_strike_damage) {
    for (const Id id : assigners) state_[id].struck_first = true;
  }
  state_.assigners = 0;
  because("combat damage");
  const std::size_t piles = state_.counters.size();
  deal_damage(std::exchange(state_.assigned, {}), true);
  if (piles + state_.counters.size() > 0) {
    refresh();
  } else {
    refresh_after({Aspect::life, Aspect::history, Aspect::wounds});
  }
  fire_triggers();
  state_.stage = Stage::settling;
}

/// 506.4. What it blocked stays blocked.
void Engine::remove_from_combat(Id id) {
  Object& creature = state_[id];
  creature.attacking = creature.blocking = creature.blocked = false;
  creature.band = -1;
  std::erase_if(state_.blocks, [id](Pair pair) { return pair.first == id || pair.second == id; });
}

}  // namespace maximin::combat::engine
