#include <fmt/core.h>

#include <algorithm>

#include "maximin/internal/engine/declarations.hpp"

namespace maximin::combat::engine {

std::vector<Id> attackable(const State& state) {
  std::vector<Id> targets{id_of(state.defending())};
  for (Id id = 2; id < state.size(); ++id) {
    const Object& object = state[id];
    if (object.in_play() && object.controller != state.active &&
        (object.view.is(Type::planeswalker) || object.view.is(Type::battle))) {
      targets.push_back(id);
    }
  }
  return targets;
}

AttackRules::AttackRules(const Reader& reader) : reader_(reader), targets_(attackable(reader.state())) {
  const State& state = reader.state();
  for (Id id = 2; id < state.size(); ++id) {
    if (!state[id].is_creature_in_play() || state[id].controller != state.active || !restriction_on(id).empty())
      continue;
    int twin = static_cast<int>(candidates_.size()) - 1;
    while (twin >= 0 && !reader.are_twins(candidates_[static_cast<std::size_t>(twin)], id)) --twin;
    candidates_.push_back(id);
    twin_.push_back(twin);
  }
  reader.each_rule(id_of(state.active), Rule::Kind::max_attackers,
                   [&](const Rule& rule, const Context&) { most_attackers_ = std::min(most_attackers_, rule.number); });
  most_requirements_ = requirements_met(most_required(false));
}

std::vector<Id> AttackRules::targets_of(Id attacker) const {
  const Id given = reader_.state()[attacker].attacks;
  if (given == unlisted_planeswalker || std::ranges::count(targets_, given) > 0) return {given};
  return targets_;
}

/// 508.1a and 508.1c.
std::string AttackRules::restriction_on(Id id) const {
  const State& state = reader_.state();
  const Object& creature = state[id];
  const View& view = creature.view;
  if (!creature.is_creature_in_play() || creature.controller != state.active) return "is not a creature of yours";
  if (creature.stays_home) return "stays at home";
  if (creature.tapped) return "is tapped";
  if (creature.summoning_sick && !view.has(Keyword::haste)) return "is summoning sick";
  if (view.has(Keyword::defender) && !view.has(Rule::Kind::attacks_despite_defender)) return "has defender";
  return view.has(Keyword::cant_attack) ? "can't attack" : "";
}

std::string AttackRules::restriction_on(const std::vector<Pair>& attack) const {
  if (std::ssize(attack) > most_attackers_) return fmt::format("no more than {} may attack", most_attackers_);
  for (const Pair pair : attack) {
    const View& view = reader_.state()[pair.first].view;
    if (attack.size() == 1 && view.has(Keyword::cant_attack_alone))
      return reader_.label(pair.first) + " can't attack alone";
    if (attack.size() > 1 && view.has(Rule::Kind::attacks_only_alone)) {
      return reader_.label(pair.first) + " can only attack alone";
    }
  }
  return "";
}

int AttackRules::requirements_met(const std::vector<Pair>& attack) const {
  int met = 0;
  for (const Pair pair : attack) met += reader_.instances(pair.first, Keyword::attacks_each_combat);
  return met;
}

/// An attack that meets the most requirements (508.1d). It is one creature alone, or else the most required of those
/// that may have company.
std::vector<Pair> AttackRules::most_required(bool largest) const {
  const auto demands = [&](Pair pair) { return reader_.instances(pair.first, Keyword::attacks_each_combat); };
  std::vector<std::vector<Pair>> attacks{{}};
  std::vector<Pair> together;
  for (const Id id : candidates_) {
    const Pair pair{id, targets_of(id).front()};
    attacks.push_back({pair});
    if (!reader_.state()[id].view.has(Rule::Kind::attacks_only_alone)) together.push_back(pair);
  }
  std::ranges::stable_sort(together, std::greater{}, demands);
  const auto required = std::ranges::count_if(together, [&](Pair pair) { return demands(pair) > 0; });
  const auto size = std::min<std::ptrdiff_t>(
      {largest ? std::ssize(together) : std::max<std::ptrdiff_t>(required, 2), std::ssize(together), most_attackers_});
  together.resize(static_cast<std::size_t>(size));
  std::ranges::sort(together);
  attacks.push_back(std::move(together));
  std::erase_if(attacks, [&](const std::vector<Pair>& attack) { return !restriction_on(attack).empty(); });
  return *std::ranges::max_element(attacks, {}, [&](const std::vector<Pair>& attack) {
    return std::pair(requirements_met(attack), largest ? std::ssize(attack) : -std::ssize(attack));
  });
}

std::vector<Pair> AttackRules::largest() const { return most_required(true); }

std::vector<Pair> AttackRules::smallest() const { return most_required(false); }

std::string AttackRules::fault_of(const std::vector<Pair>& attack) const {
  for (const Pair pair : attack) {
    if (std::ranges::count(attack, pair.first, &Pair::first) > 1) return reader_.label(pair.first) + " attacks twice";
    const std::string fault = restriction_on(pair.first);
    if (!fault.empty()) return fmt::format("{} {}", reader_.label(pair.first), fault);
  }
  if (std::string fault = restriction_on(attack); !fault.empty()) return fault;
  return requirements_met(attack) < most_requirements_ ? "a creature that must attack stays home" : "";
}

/// `chosen` holds each candidate's target, with staying home last. Twins take theirs in order.
void AttackRules::extend(std::vector<Pair>& attack, std::size_t next, std::vector<int>& chosen, Sink<Move> add,
                         const Stopped& stopped) const {
  if (next == candidates_.size()) {
    if (restriction_on(attack).empty() && requirements_met(attack) == most_requirements_) add({.pairs = attack});
    return;
  }
  const std::vector<Id> targets = targets_of(candidates_[next]);
  const int first = twin_[next] < 0 ? 0 : chosen[static_cast<std::size_t>(twin_[next])];
  for (int target = first; target <= std::ssize(targets) && !add.done() && !stopped(); ++target) {
    const bool attacks = target < std::ssize(targets);
    if (attacks && std::ssize(attack) == most_attackers_) continue;
    chosen[next] = target;
    if (attacks) attack.push_back({candidates_[next], targets[static_cast<std::size_t>(target)]});
    extend(attack, next + 1, chosen, add, stopped);
    if (attacks) attack.pop_back();
  }
}

void AttackRules::list(Sink<Move> add, const Stopped& stopped) const {
  std::vector<Pair> attack;
  std::vector<int> chosen(candidates_.size());
  extend(attack, 0, chosen, add, stopped);
}

}  // namespace maximin::combat::engine
