#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

/// One replacement that is about to apply.
struct Adjustment {
  Replacement::Kind kind = Replacement::Kind::prevent_all;
  std::int64_t amount = 0;
  Lingering* shield = nullptr;
};

}  // namespace

void Engine::tally(Side side, Tally what, std::int64_t amount) {
  int& count = state_.player(side).this_turn[static_cast<std::size_t>(what)];
  count = static_cast<int>(std::min<std::int64_t>(count + amount, 1'000'000'000));
}

/// `amount` after the replacements that add to it and multiply it. Where there are both, the player picks which come
/// first (616.1).
std::int64_t Engine::replaced(std::int64_t amount, Id id, Replacement::Kind adds, Replacement::Kind multiplies,
                              int counter) {
  std::int64_t sum = 0;
  std::int64_t factor = 1;
  each_replacement({adds, multiplies}, id, [&](const Replacement& replacement, const Context& context, Lingering*) {
    if (!replacement.word.empty() && setup_.counter_named(replacement.word) != counter) return;
    const int number = reader_.amount(replacement.amount, context);
    if (replacement.kind == multiplies) {
      factor = within_range(factor * number);
    } else {
      sum += number;
    }
  });
  const bool adds_first = sum == 0 || factor == 1 || choose(2, state_[id].controller) == 0;
  return within_range(adds_first ? (amount + sum) * factor : amount * factor + sum);
}

/// What is left of the damage after 614, 615 and 702.16e. `shields` gathers the permanents that lose a shield counter.
std::int64_t Engine::after_prevention(const Blow& blow, bool in_combat, std::vector<Id>& shields) {
  using enum Replacement::Kind;
  if (blow.to == unlisted_planeswalker) return blow.amount;
  const Object& victim = state_[blow.to];
  const bool preventable = !state_[0].view.has(Rule::Kind::damage_cant_be_prevented) &&
                           !state_[1].view.has(Rule::Kind::damage_cant_be_prevented);
  bool prevented =
      (in_combat && victim.view.has(Keyword::takes_no_damage)) || reader_.is_protected(blow.to, blow.source);
  std::vector<Adjustment> adjustments;
  each_replacement({prevent_all, prevent_some, prevent_next, add_damage, multiply_damage}, blow.to,
                   [&](const Replacement& replacement, const Context& context, Lingering* lingering) {
                     const bool of_its_kind = replacement.damage == DamageKind::any ||
                                              (replacement.damage == DamageKind::combat) == in_combat;
                     if (!of_its_kind || (!preventable && replacement.kind <= prevent_next) ||
                         !reader_.matches(replacement.source, blow.source, context)) {
                       return;
                     }
                     prevented = prevented || replacement.kind == prevent_all;
                     if (replacement.kind != prevent_next) lingering = nullptr;
                     adjustments.push_back({replacement.kind, reader_.amount(replacement.amount, context), lingering});
                   });
  if (prevented && preventable) return 0;

  std::int64_t amount = blow.amount;
  while (amount > 0 && !adjustments.empty()) {
    const bool one_kind =
        std::ranges::count(adjustments, adjustments.front().kind, &Adjustment::kind) == std::ssize(adjustments);
    const auto next = adjustments.begin() + (one_kind ? 0 : choose(adjustments.size(), victim.controller));
    const std::int64_t before = amount;
    const std::int64_t number = next->shield != nullptr ? next->shield->left : next->amount;
    if (next->kind == multiply_damage) {
      amount = within_range(amount * number);
    } else {
      amount = std::max<std::int64_t>(amount + (next->kind == add_damage ? number : -number), 0);
    }
    if (next->shield != nullptr) next->shield->left -= before - amount;
    adjustments.erase(next);
  }
  if (amount == 0 || is_player(blow.to) || state_.counters_on(blow.to, Counter::shield) == 0) return amount;
  if (std::ranges::count(shields, blow.to) == 0) shields.push_back(blow.to);
  return preventable ? 0 : amount;
}

/// 120.3a, 120.3b and 120.3g.
void Engine::suffer_as_player(const Blow& blow, bool in_combat) {
  Object& source = state_[blow.source];
  const Side side = state_[blow.to].controller;
  const bool infects = source.view.has(Keyword::infect);
  std::int64_t poison = infects ? blow.amount : 0;
  if (!infects) {
    state_.player(side).life_lost += blow.amount;
    tally(side, Tally::life_lost, blow.amount);
    const auto earlier = std::ranges::find_if(occurrences_, [&](const Occurrence& one) {
      return one.happening == Happening::loses_life && one.subject == blow.to;
    });
    if (earlier == occurrences_.end()) {
      raise({Happening::loses_life, blow.to, nothing, blow.amount});
    } else {
      earlier->amount += blow.amount;
    }
  }
  if (in_combat) {
    reader_.each_ability(blow.source, Keyword::toxic, [&](const Ability& ability) { poison += ability.number; });
    const Creature& body = source.prototype->body;
    state_.player(side).paid = state_.player(side).paid + body.hit_value;
    if (body.commander_damage) source.commander_damage = within_range(source.commander_damage + blow.amount);
  }
  note(Event::Kind::damage, blow.to, blow.source, blow.amount, infects ? ", as poison" : "");
  put_counters(blow.to, static_cast<int>(Counter::poison), poison, source.controller);
}

/// 120.3.
void Engine::suffer(const Blow& blow, bool in_combat) {
  if (blow.to == unlisted_planeswalker) {
    Player& player = state_.player(state_.defending());
    player.paid = player.paid + setup_.weights.loyalty * blow.amount;
    return note(Event::Kind::damage, blow.to, blow.source, blow.amount);
  }
  Object& victim = state_[blow.to];
  victim.damaged_this_turn = true;
  if (const Pair pair{blow.source, blow.to};
      setup_.climate.footprint.asks.has(Aspect::wounds) && !std::ranges::binary_search(state_.damaged, pair)) {
    state_.damaged.insert(std::ranges::upper_bound(state_.damaged, pair), pair);
  }
  if (is_player(blow.to)) return suffer_as_player(blow, in_combat);
  const View& source = state_[blow.source].view;
  const int amount = within_range(blow.amount);
  const bool withers = victim.view.is(Type::creature) && source.keywords.meets({Keyword::wither, Keyword::infect});
  if (victim.view.is(Type::planeswalker)) state_.add_counters(blow.to, static_cast<int>(Counter::loyalty), -amount);
  if (victim.view.is(Type::battle)) state_.add_counters(blow.to, static_cast<int>(Counter::defense), -amount);
  if (victim.view.is(Type::creature)) {
    if (!withers) victim.damage = within_range(victim.damage + blow.amount);
    victim.deathtouched = victim.deathtouched || source.has(Keyword::deathtouch);
  }
  note(Event::Kind::damage, blow.to, blow.source, blow.amount);
  if (withers) put_counters(blow.to, static_cast<int>(Counter::minus), blow.amount, state_[blow.source].controller);
}

/// Lifelink, and what triggers once for all that one object deals or is dealt.
void Engine::raise_damage(const std::vector<Blow>& blows, bool in_combat) {
  const auto total_if_first = [&](const Blow& blow, Id Blow::*end) {
    std::int64_t total = 0;
    for (const Blow& other : blows) {
      if (other.*end != blow.*end) continue;
      if (&other < &blow) return std::int64_t{0};
      total += other.amount;
    }
    return total;
  };
  const SetOf<Happening> listens = setup_.climate.listens;
  for (const Blow& blow : blows) {
    raise({Happening::deals_damage_to, blow.source, blow.to, blow.amount, in_combat});
    const bool lifelink = state_[blow.source].view.has(Keyword::lifelink);
    if (const std::int64_t dealt =
            lifelink || listens.has(Happening::deals_damage) ? total_if_first(blow, &Blow::source) : 0) {
      raise({Happening::deals_damage, blow.source, nothing, dealt, in_combat});
      if (lifelink && narrator_ != nullptr) narrator_->note_lifelink(blow.source);
      if (lifelink) gain_life(state_[blow.source].controller, dealt);
    }
    if (!listens.has(Happening::is_dealt_damage) || blow.to < 0) continue;
    if (const std::int64_t dealt = total_if_first(blow, &Blow::to)) {
      raise({Happening::is_dealt_damage, blow.to, blow.source, dealt, in_combat});
    }
  }
}

/// All at once (120.4). Returns how much was dealt.
std::int64_t Engine::deal_damage(std::vector<Blow> blows, bool in_combat) {
  std::erase_if(blows, [](const Blow& blow) { return blow.amount <= 0; });
  // Against several sources, a shield is spent in the order that its player picks (615.7).
  for (std::size_t at = 0; at < blows.size() && setup_.climate.replacements.has(Replacement::Kind::prevent_next);
       ++at) {
    if (blows[at].to < 0 || std::ranges::count(state_.lingering, blows[at].to, &Lingering::guards) == 0) continue;
    std::vector<std::size_t> rivals;
    for (std::size_t later = at; later < blows.size(); ++later) {
      if (blows[later].to == blows[at].to) rivals.push_back(later);
    }
    std::swap(blows[at],
              blows[rivals[static_cast<std::size_t>(choose(rivals.size(), state_[blows[at].to].controller))]]);
  }
  std::vector<Id> shields;
  for (Blow& blow : blows) {
    const std::int64_t left = after_prevention(blow, in_combat, shields);
    if (left < blow.amount) note(Event::Kind::prevent, blow.to, blow.source, blow.amount - left);
    blow.amount = left;
  }
  std::erase_if(blows, [](const Blow& blow) { return blow.amount <= 0; });
  std::erase_if(state_.lingering, [](const Lingering& effect) { return effect.guards != nothing && effect.left <= 0; });
  for (const Id id : shields) remove_counters(id, "shield", 1, state_[id].controller);
  std::int64_t total = 0;
  for (const Blow& blow : blows) {
    suffer(blow, in_combat);
    total += blow.amount;
  }
  raise_damage(blows, in_combat);
  return total;
}

std::int64_t Engine::gain_life(Side side, std::int64_t amount) {
  if (amount <= 0 || state_[id_of(side)].view.has(Rule::Kind::cant_gain_life)) return 0;
  amount = replaced(amount, id_of(side), Replacement::Kind::add_life, Replacement::Kind::multiply_life);
  state_.player(side).life_lost -= amount;
  tally(side, Tally::life_gained, amount);
  raise({Happening::gains_life, id_of(side), nothing, amount});
  note(Event::Kind::life, id_of(side), nothing, amount);
  return amount;
}

void Engine::lose_life(Side side, std::int64_t amount) {
  if (amount <= 0) return;
  state_.player(side).life_lost += amount;
  tally(side, Tally::life_lost, amount);
  raise({Happening::loses_life, id_of(side), nothing, amount});
  note(Event::Kind::life, id_of(side), nothing, -amount);
}

}  // namespace maximin::combat::engine
