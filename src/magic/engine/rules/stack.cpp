#include <algorithm>
#include <utility>

#include "rules/engine.hpp"

namespace maximin::combat::engine {
namespace {

const Script& script_at(const Item& item, std::size_t place) {
  const Script& whole = item.clause->effect.script;
  return whole.modes.empty() ? whole : whole.modes[static_cast<std::size_t>(item.modes[place])];
}

std::size_t scripts_of(const Item& item) {
  if (item.clause == nullptr) return 0;
  return item.clause->effect.script.modes.empty() ? 1 : item.modes.size();
}

/// The context of the mode at `place`, in which its own targets count from 0. A delayed trigger that has no targets
/// keeps those of what made it.
Context context_at(const Item& item, std::size_t place) {
  Context context = item.context;
  if (item.modes.empty()) return context;
  std::erase_if(context.targets,
                [&](const Chosen& target) { return target.slot / slots_per_mode != static_cast<int>(place); });
  for (Chosen& target : context.targets) target.slot %= slots_per_mode;
  return context;
}

const Action* division_in(const Script& script) {
  const auto found = std::ranges::find_if(script.actions, [](const Action& action) {
    return action.kind == Action::Kind::divide_damage || action.kind == Action::Kind::divide_counters;
  });
  return found == script.actions.end() ? nullptr : &*found;
}

}  // namespace

std::vector<Id> Engine::legal_targets(const TargetSpec& spec, const Context& context) const {
  std::vector<Id> targets = reader_.select(spec.objects, context);
  std::erase_if(targets, [&](Id id) {
    return (id == context.self && state_[id].zone != Zone::battlefield && state_[id].zone != Zone::graveyard) ||
           !reader_.may_target(id, context.self, context.you);
  });
  return targets;
}

bool Engine::has_a_target(const TargetSpec& spec, const Context& context) const {
  for (Id id = 0; id < state_.size(); ++id) {
    if (state_[id].in_play() && reader_.selects(spec.objects, id, context) &&
        reader_.may_target(id, context.self, context.you))
      return true;
  }
  return !legal_targets(spec, context).empty();
}

/// It may say yes where one target leaves none for the next.
bool Engine::has_targets(const Script& script, const Context& context) const {
  if (!script.modes.empty()) {
    return std::ranges::count_if(script.modes, [&](const Script& mode) { return has_targets(mode, context); }) >=
           script.least_modes;
  }
  if (script.targets.empty()) return true;
  Context trial = context;
  trial.targets.clear();
  for (int slot = 0; slot < std::ssize(script.targets); ++slot) {
    const TargetSpec& spec = script.targets[static_cast<std::size_t>(slot)];
    if (spec.least == 0) continue;
    if (script.targets.size() == 1 && spec.least == 1) return has_a_target(spec, context);
    const std::vector<Id> targets = legal_targets(spec, trial);
    if (std::ssize(targets) < spec.least) return slot > 0 && !trial.targets.empty();
    if (targets.size() > 1) trial.targets.push_back({slot, targets.front()});
  }
  return true;
}

/// 601.2b and 700.2.
bool Engine::choose_modes(Item& item) {
  if (item.clause == nullptr || item.clause->effect.script.modes.empty()) return true;
  const Script& script = item.clause->effect.script;
  std::vector<int> open;
  for (int mode = 0; mode < std::ssize(script.modes); ++mode) {
    if (has_targets(script.modes[static_cast<std::size_t>(mode)], item.context)) open.push_back(mode);
  }
  const auto least = std::min<std::ptrdiff_t>(script.least_modes, std::ssize(open));
  for (std::ptrdiff_t from = 0; std::ssize(item.modes) < script.most_modes;) {
    const std::ptrdiff_t missing = least - std::ssize(item.modes);
    const std::ptrdiff_t options = std::ssize(open) - from - std::max<std::ptrdiff_t>(missing - 1, 0);
    const int pick = choose(static_cast<std::size_t>(options + (missing > 0 ? 0 : 1)), item.context.you);
    if (pick == options) break;
    item.modes.push_back(open[static_cast<std::size_t>(from + pick)]);
    from += pick + 1;
  }
  return !item.modes.empty();
}

/// 601.2c and 601.2d.
bool Engine::choose_targets(const Script& script, Context& context, const Context& earlier) {
  const Action* division = division_in(script);
  for (int slot = 0; slot < std::ssize(script.targets); ++slot) {
    const TargetSpec& spec = script.targets[static_cast<std::size_t>(slot)];
    const std::vector<Id> candidates = legal_targets(spec, context);
    const bool divided =
        division != nullptr && is_only(division->objects, Ref::target) && division->objects.index == slot;
    int left = divided ? std::max(reader_.amount(division->amount, context), 0) : spec.most;
    const int least = std::min(spec.least, left);
    if (std::ssize(candidates) < least) return false;
    Context pointed = earlier;
    pointed.targets.insert(pointed.targets.end(), context.targets.begin(), context.targets.end());
    const std::vector<Id> chosen = choose_some(candidates, least, std::min(spec.most, left), context.you, pointed);
    for (int after = static_cast<int>(chosen.size()) - 1; const Id id : chosen) {
      int share = 0;
      if (divided) share = after == 0 ? left : 1 + choose(static_cast<std::size_t>(left - after), context.you);
      left -= share;
      --after;
      context.targets.push_back({slot, id, share});
    }
  }
  return true;
}

bool Engine::choose_targets(Item& item) {
  bool cleared = false;
  for (std::size_t place = 0; place < scripts_of(item); ++place) {
    const Script& script = script_at(item, place);
    if (script.targets.empty()) continue;
    if (!std::exchange(cleared, true)) item.context.targets.clear();
    Context context = item.context;
    context.targets.clear();
    if (!choose_targets(script, context, item.context)) return false;
    for (Chosen target : context.targets) {
      target.slot += static_cast<int>(place) * slots_per_mode;
      item.context.targets.push_back(target);
    }
  }
  item.has_targets = cleared && !item.context.targets.empty();
  return true;
}

void Engine::put_on_stack(Item item) {
  const Context& context = item.context;
  bool crime = false;
  for (std::size_t at = 0; item.has_targets && at < context.targets.size(); ++at) {
    const Id id = context.targets[at].id;
    crime = crime || state_[id].controller != context.you;
    const auto first = std::ranges::find(context.targets, id, &Chosen::id) - context.targets.begin();
    if (static_cast<std::size_t>(first) == at) raise({Happening::becomes_target, id, context.self});
  }
  if (crime) raise({Happening::commits_crime, id_of(context.you), context.self});
  state_.stack.push_back(std::move(item));
  state_.passed = false;
  fire_triggers();
}

/// 608.
void Engine::resolve() {
  // Triggers with choices may feed each other for ever too.
  if (state_.resolutions > 200 + 20 * setup_.listed_objects) {
    next_.withheld = {Side::attackers, Side::defenders};
    state_.stage = Stage::over;
    return;
  }
  const Clause* clause = state_.stack.back().clause;
  if (clause != nullptr && clause->footprint.writes.has(Aspect::choices)) checkpoint();
  ++state_.resolutions;
  Item item = std::move(state_.stack.back());
  state_.stack.pop_back();
  state_.passed = false;
  state_.priority = state_.active;
  state_.stage = Stage::settling;
  running_ = clause;
  because(clause != nullptr ? std::string_view(clause->effect.text) : "", item.context.self);

  bool resolves = clause == nullptr || clause->effect.kind != Effect::Kind::triggered ||
                  reader_.holds(clause->effect.condition, item.context);
  if (resolves && item.has_targets) {
    const Item announced = item;
    std::erase_if(item.context.targets, [&](const Chosen& target) {
      const auto place = static_cast<std::size_t>(target.slot / slots_per_mode);
      const TargetSpec& spec = script_at(item, place).targets[static_cast<std::size_t>(target.slot % slots_per_mode)];
      return !reader_.selects(spec.objects, target.id, context_at(announced, place)) ||
             !reader_.may_target(target.id, item.context.self, item.context.you);
    });
    resolves = !item.context.targets.empty();
    if (!resolves)
      note(Event::Kind::other, item.context.self, nothing, 0, "has no legal target left, and does nothing");
  }
  for (std::size_t place = 0; resolves && place < scripts_of(item); ++place) {
    Context context = context_at(item, place);
    carry_out(script_at(item, place).actions, context);
  }
  if (item.is_spell) finish_spell(item, resolves);
}

void Engine::finish_spell(const Item& item, bool resolved) {
  const Id card = item.context.self;
  if (state_[card].zone != Zone::stack) return;
  const View& view = state_[card].view;
  if (resolved && !view.is(Type::instant) && !view.is(Type::sorcery)) {
    const Id host = view.is(Type::aura) && item.has_targets ? item.context.targets.front().id : nothing;
    enter({{.prototype = state_[card].prototype,
            .controller = item.context.you,
            .card = card,
            .attached_to = host,
            .x = item.context.x}});
    return;
  }
  // One that was cast from a graveyard is exiled, as with flashback.
  const bool from_graveyard = item.clause != nullptr && item.clause->effect.zone == Zone::graveyard;
  const Id whole = state_[card].half_of;
  state_[card].zone =
      from_graveyard || (whole != nothing && state_[whole].zone == Zone::hand) ? Zone::elsewhere : graveyard_for(card);
  refresh_after({Aspect::graveyard, Aspect::stack});
}

/// Counters the topmost spell or ability of `source` that is not the countering player's own trigger. Ward passes
/// over the source's abilities that do not target its permanent.
void Engine::counter_item(Id source, const Context& by) {
  const bool as_ward = running_ != nullptr && running_->listens.has(Happening::becomes_target);
  for (std::size_t at = state_.stack.size(); at-- > 0;) {
    const Item item = state_.stack[at];
    if (item.context.self != source || (!item.is_spell && item.context.you == by.you)) continue;
    if (as_ward && std::ranges::count(item.context.targets, by.subject, &Chosen::id) == 0) continue;
    if (item.is_spell && state_[source].view.has(Rule::Kind::cant_be_countered)) return;
    state_.stack.erase(state_.stack.begin() + static_cast<std::ptrdiff_t>(at));
    note(Event::Kind::other, source, nothing, 0, item.is_spell ? "is countered" : "has its ability countered");
    if (item.is_spell) finish_spell(item, false);
    return;
  }
}

}  // namespace maximin::combat::engine
