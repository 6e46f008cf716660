#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

/// What a permanent still sees as it leaves (603.10a).
constexpr SetOf<Happening> looked_back_at{Happening::dies, Happening::leaves, Happening::is_sacrificed};

bool is_a_phase(Happening happening) { return happening <= Happening::end_step; }

bool asks_nothing(const Clause& clause) {
  const Script& script = clause.effect.script;
  return script.targets.empty() && script.modes.empty();
}

}  // namespace

void Engine::reach_unread(const Clause& clause, Id holder) const {
  throw ReachedUnread(holder >= 2 ? reader_.label(holder) : clause.card, clause.effect.text);
}

int Engine::uses_of(Id id, const Clause* clause) const {
  const auto use =
      std::ranges::find_if(state_.uses, [&](const Use& one) { return one.object == id && one.clause == clause; });
  return use == state_.uses.end() ? 0 : use->count;
}

void Engine::count_use(Id id, const Clause* clause) {
  auto use = std::ranges::find_if(
      state_.uses, [&](const Use& one) { return one.object > id || (one.object == id && one.clause == clause); });
  if (use == state_.uses.end() || use->object != id) use = state_.uses.insert(use, {id, clause});
  ++use->count;
}

bool Engine::awaits(const Trigger& trigger, const Occurrence& occurrence, const Context& context) const {
  if (trigger.happening != occurrence.happening) return false;
  if (trigger.damage != DamageKind::any && (trigger.damage == DamageKind::combat) != occurrence.in_combat) return false;
  if (!trigger.word.empty() && setup_.counter_named(trigger.word) != occurrence.counter) return false;
  if (occurrence.subject != nothing && !reader_.matches(trigger.subject, occurrence.subject, context)) return false;
  if (occurrence.other == unlisted_planeswalker) {
    const Filter& other = trigger.other;
    const auto is_walker = [](const Filter& part) {
      return part.kind == Filter::Kind::type && part.word == "planeswalker";
    };
    return other == Filter{} || is_walker(other) || std::ranges::any_of(other.parts, is_walker);
  }
  if (occurrence.other == nothing) return true;
  if (trigger.other.parts.empty() && trigger.other.amount.empty())
    return reader_.matches(trigger.other, occurrence.other, context);
  Context with_subject = context;
  if (with_subject.subject == nothing) with_subject.subject = occurrence.subject;
  return reader_.matches(trigger.other, occurrence.other, with_subject);
}

/// Lets one ability see the occurrences. Whether it triggered.
bool Engine::fire(const Clause& clause, const Context& context, bool once) {
  const Effect& effect = clause.effect;
  bool fired = false;
  const auto go_off = [&](Context now) {
    const bool limited = effect.once_each_turn || effect.only_once;
    if ((once && fired) || (limited && uses_of(context.self, &clause) > 0)) return;
    if (!reader_.holds(effect.trigger_condition, now) || !reader_.holds(effect.condition, now)) return;
    if (effect.kind == Effect::Kind::unread) reach_unread(clause, context.self);
    if (limited) count_use(context.self, &clause);
    const bool is_own = !limited && !once && state_[context.self].view.has(Rule::Kind::triggers_again);
    const int again = is_own ? reader_.rules_about(context.self, Rule::Kind::triggers_again, context.self) : 0;
    state_.waiting.insert(state_.waiting.end(), static_cast<std::size_t>(again), {&clause, now});
    state_.waiting.push_back({&clause, std::move(now)});
    fired = true;
  };
  const bool leaving = !once && state_[context.self].leaving;
  for (const Trigger& trigger : effect.triggers) {
    if (leaving && !looked_back_at.has(trigger.happening)) continue;
    std::optional<Context> batch;
    int matched = 0;
    for (const Occurrence& occurrence : occurrences_) {
      if (!awaits(trigger, occurrence, context)) continue;
      Context now = context;
      if (!is_a_phase(trigger.happening) || now.subject == nothing) {
        now.subject = occurrence.subject;
        now.other = std::max(occurrence.other, nothing);
        now.of_event = occurrence.amount;
      }
      if (trigger.at_least == 0) {
        go_off(std::move(now));
        continue;
      }
      if (matched++ == 0) {
        batch = std::move(now);
        batch->affected.clear();
        batch->of_event = 0;
      }
      batch->of_event += std::max<std::int64_t>(occurrence.amount, 1);
      if (std::ranges::count(batch->affected, occurrence.subject) == 0) batch->affected.push_back(occurrence.subject);
    }
    if (batch && matched >= trigger.at_least) go_off(std::move(*batch));
  }
  return fired;
}

void Engine::fire_triggers() {
  if (occurrences_.empty()) return;
  SetOf<Happening> happened;
  for (const Occurrence& occurrence : occurrences_) happened.add(occurrence.happening);
  for (Id id = 0; id < state_.size() && !quiet_; ++id) {
    const Object& object = state_[id];
    if (object.phased_out || (object.prototype->grant.clauses.empty() && state_.granted.empty())) continue;
    const Zone zone = object.leaving ? Zone::battlefield : object.zone;
    const auto look = [&](const Clause& clause) {
      if (clause.effect.zone == zone && clause.listens.meets(happened)) fire(clause, reader_.context_of(id), false);
    };
    reader_.each_clause(id, Effect::Kind::triggered, look);
    reader_.each_clause(id, Effect::Kind::unread, look);
  }
  if (!quiet_) {
    std::erase_if(state_.lingering, [&](const Lingering& delayed) {
      return delayed.clause->listens.meets(happened) && fire(*delayed.clause, *delayed.context, !delayed.repeats) &&
             !delayed.repeats;
    });
  }
  occurrences_.clear();
}

/// The waiting triggers of `side` among which there is something to choose (603.3b).
std::vector<std::size_t> Engine::triggers_to_stack_next(Side side) const {
  std::vector<std::size_t> own;
  for (std::size_t at = 0; at < state_.waiting.size(); ++at) {
    if (state_.waiting[at].context.you == side) own.push_back(at);
  }
  if (own.size() == 1) return own;
  // What shrinks a creature is offered first, and so resolves last: rampage then counts all that flanking will kill.
  std::stable_partition(own.begin(), own.end(),
                        [&](std::size_t at) { return state_.waiting[at].clause->footprint.lowers_toughness; });
  if (!setup_.options.shortcuts) return own;

  // With no one able to respond, a trigger that commutes with all the others may go anywhere. Two of one ability that
  // asks for nothing do the same to different objects.
  const auto commutes = [&](std::size_t a, std::size_t b) {
    const Clause& one = *state_.waiting[a].clause;
    const Clause& two = *state_.waiting[b].clause;
    return a == b || commute(one.wake, two.wake) || (&one == &two && one.repeats_freely);
  };
  for (const std::size_t at : own) {
    const auto commutes_with = [&](std::size_t other) { return commutes(at, other); };
    if (setup_.climate.players_with_plays.empty() && std::ranges::all_of(own, commutes_with)) return {at};
  }
  // Of triggers that are the same in all that they use, any may stand for the rest.
  const auto same = [&](std::size_t a, std::size_t b) {
    const Item& one = state_.waiting[a];
    const Item& two = state_.waiting[b];
    const SetOf<Ref> refs = one.clause->script_refs;
    return one.clause == two.clause && (one.context.self == two.context.self || !refs.meets({Ref::self, Ref::host})) &&
           (one.context.subject == two.context.subject || !refs.has(Ref::subject)) &&
           (one.context.other == two.context.other || !refs.has(Ref::other)) &&
           (one.context.of_event == two.context.of_event || !one.clause->reach.amounts.has(Amount::Kind::of_event)) &&
           one.context.affected == two.context.affected && one.context.targets.empty() && two.context.targets.empty();
  };
  std::vector<std::size_t> distinct;
  for (const std::size_t at : own) {
    if (std::ranges::none_of(distinct, [&](std::size_t other) { return same(other, at); })) distinct.push_back(at);
  }
  return distinct;
}

void Engine::stack_a_trigger() {
  const bool active_has_one =
      std::ranges::any_of(state_.waiting, [&](const Item& item) { return item.context.you == state_.active; });
  const Side side = active_has_one ? state_.active : state_.defending();
  const std::vector<std::size_t> options = triggers_to_stack_next(side);
  std::size_t pick = options.front();
  if (options.size() > 1) {
    std::vector<Option> offered;
    offered.reserve(options.size());
    for (const std::size_t at : options) {
      offered.push_back(
          {static_cast<int>(offered.size()), static_cast<std::uint32_t>(state_.waiting[at].clause->number)});
    }
    const Move* move = decide(Decision::option, side, std::move(offered));
    if (move == nullptr) return;
    pick = options[static_cast<std::size_t>(move->option.number)];
  } else if (!asks_nothing(*state_.waiting[pick].clause)) {
    checkpoint();
  }
  Item item = std::move(state_.waiting[pick]);
  state_.waiting.erase(state_.waiting.begin() + static_cast<std::ptrdiff_t>(pick));
  running_ = item.clause;
  // One that has no legal target is removed (603.3d).
  if (!choose_modes(item) || !choose_targets(item)) return;
  if (narrator_ != nullptr) narrator_->announce(state_, item);
  put_on_stack(std::move(item));
}

}  // namespace maximin::combat::engine
