#include <algorithm>
#include <utility>

#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Action;
using combat::Effect;
using combat::Filter;
using combat::just;
using combat::Ref;
using Actions = std::vector<Action>;

namespace {

/// `with(subject verb)`.
void add_clause(const Term& term, Scope& scope, Actions& actions) {
  const bool it_deals = term[0].head == "it" && term[1].holds("deal_damage");
  require(!(scope.spoke_of_spell && it_deals) || scope.replaces_own_damage);
  const Filter subject = it_deals && scope.replaces_own_damage ? just(Ref::self) : filter_of(term[0], scope);
  const bool each_player = subject == Filter{Filter::Kind::player};
  const Filter outer = std::exchange(scope.doer, each_player ? just(Ref::each) : subject);
  if (each_player) {
    scope.mentions.push_back({.objects = scope.doer, .player = true});
    actions.push_back({.kind = Action::Kind::for_each, .objects = subject, .then = actions_of(term[1], scope)});
    scope.mentions.push_back({.player = true, .lost = true});
  } else {
    add_actions(term[1], scope, actions);
  }
  scope.doer = outer;
}

/// Whether it may be impossible, so that "if you do" asks more than whether the player wanted to.
bool is_payment(const Action& action) {
  using enum Action::Kind;
  return action.kind == sacrifice || action.kind == discard || action.kind == put_away ||
         action.kind == remove_counters || (action.selection && !action.selection->up_to);
}

/// Within a cost, "you" is whoever pays.
combat::Cost payment_of(const Term& term, Scope& scope) {
  const bool x_is_chosen = !scope.x_is_paid && scope.x_definition == nullptr;
  const Filter outer = std::exchange(scope.doer, just(Ref::you));
  combat::Cost cost;
  add_cost(term, scope, cost);
  require((cost.mana.x == 0 || x_is_chosen) && !cost.waterbend);
  scope.doer = outer;
  return cost;
}

Action optional_action(const Term& term, Scope& scope) {
  Action action{.kind = Action::Kind::optional, .objects = scope.doer};
  if (term.head == "may_pay") {
    action.cost = {payment_of(term[0], scope)};
  } else if (action.then = actions_of(term[0], scope);
             is_ref(scope.doer, Ref::you) && term[0].head != "with" && std::ranges::all_of(action.then, is_payment)) {
    action.cost = {{.actions = std::exchange(action.then, {})}};
  }
  if (!action.cost.empty()) action.kind = Action::Kind::pay;
  return action;
}

/// `unless(action player cost)`.
Action unless_paid(const Term& term, Scope& scope) {
  Action action{.kind = Action::Kind::pay, .otherwise = actions_of(term[0], scope)};
  action.objects = filter_of(term[1], scope);
  require(action.objects.kind != Filter::Kind::player);
  action.cost = {payment_of(term[2], scope)};
  require(action.cost[0].mana.x == 0);
  return action;
}

/// `if(condition action)`, or `only_if(action condition)` where the words have that order.
void add_conditional(const Term& term, Scope& scope, Actions& actions) {
  Action action{Action::Kind::conditional};
  if (term.head == "if") action.condition = bound_of(term[0], scope);
  std::vector<combat::TargetSpec>& targets = scope.effect.script.targets;
  const std::size_t earlier = targets.size();
  action.then = actions_of(term[term.head == "if" ? 1 : 0], scope);
  if (term.head != "if") action.condition = bound_of(term[1], scope);
  // Where it may hold there is no answer, and where it cannot nothing is done.
  if (term[term.head == "if" ? 0 : 1].holds("perhaps")) action.then = {Action{}};
  // What is done only for a cost that was not paid has no targets (702.33g).
  if (action.condition == combat::Condition{.negated = true}) {
    for (std::size_t i = earlier; i < targets.size(); ++i) targets[i].least = targets[i].most = 0;
  }
  actions.push_back(std::move(action));
}

/// `yours(objects action)` brings cards back under your control. That is played only for those that are yours anyway.
void add_own_return(const Term& term, Scope& scope, Actions& actions) {
  Term verb = term[1];
  verb.parts.emplace_back(term[0]).label = "objects";
  Action action = action_of(verb, scope);
  const Filter foreign = both(action.objects, controlled_by(Ref::opponent));
  actions.push_back({.kind = Action::Kind::conditional,
                     .condition = {.kind = combat::Condition::Kind::exists, .objects = foreign},
                     .then = {{}}});
  actions.push_back(std::move(action));
}

/// A trigger or a static ability that an action sets up. It sees the targets and pronouns of the ability around it.
Action nested_effect(const Term& term, Scope& scope) {
  Action action{term.head == "establish" ? Action::Kind::establish : Action::Kind::delay};
  if (const Term* duration = term.find("duration")) action.duration = value_of<combat::Duration>(*duration);
  action.repeats = term.find("repeats") != nullptr;
  Effect outer = std::exchange(scope.effect, {.kind = Effect::Kind::triggered});
  if (action.kind == Action::Kind::establish) {
    std::swap(outer.script, scope.effect.script);
    add_static(term[0], scope);
    std::swap(outer.script, scope.effect.script);
  } else {
    Scope inner = scope;
    // Targets or an event of its own take the place of those of the ability around it.
    const auto forget = [&](Ref ref) {
      for (Mention& mention : inner.mentions)
        mention.lost |= is_ref(mention.objects, ref) || mention.objects.kind != Filter::Kind::is;
    };
    if (const Term* event = term.find("event")) {
      std::vector<Mention> before = inner.mentions;
      add_triggers(*event, inner);
      require(inner.effect.script.targets.empty());
      std::vector<Mention> own(inner.mentions.begin() + std::min(before.size(), inner.mentions.size()),
                               inner.mentions.end());
      inner.mentions = std::move(before);
      if (event->head != "step") {
        for (const Ref ref : {Ref::subject, Ref::other, Ref::affected}) forget(ref);
        inner.mentions.insert(inner.mentions.end(), own.begin(), own.end());
      }
    }
    if (term[0].holds("target")) {
      require(term.find("event") == nullptr || outer.script.targets.empty());
      forget(Ref::target);
    }
    add_script(term[0], inner);
    scope.effect = std::move(inner.effect);
    scope.pronouns = inner.pronouns;
    scope.last_antecedent = inner.last_antecedent;
    scope.x = inner.x;
  }
  action.effects = {std::exchange(scope.effect, std::move(outer))};
  return action;
}

/// Makes the card's ability one of another zone, for "return ~ from your graveyard", unless it triggers on getting
/// there.
void note_zone(const Term& term, Scope& scope) {
  const auto follows_it = [](const combat::Trigger& trigger) {
    return trigger.happening == combat::Happening::dies && is_ref(trigger.subject, Ref::self);
  };
  if (std::ranges::none_of(scope.effect.triggers, follows_it)) scope.effect.zone = value_of<combat::Zone>(term);
}

}  // namespace

Actions actions_of(const Term& term, Scope& scope) {
  Actions actions;
  add_actions(term, scope, actions);
  return actions;
}

void add_actions(const Term& term, Scope& scope, Actions& actions) {
  const std::string& head = term.head;
  if (head == "text") {
    add_sentences(term, scope, actions);
  } else if (head == "and" || head == "next") {
    for (const Term& part : term.parts) add_actions(part, scope, actions);
  } else if (head == "means") {
    add_actions(spelled_out(term, "text"), scope, actions);
  } else if (head == "with") {
    add_clause(term, scope, actions);
  } else if (head == "may" || head == "may_pay") {
    actions.push_back(optional_action(term, scope));
  } else if (head == "unless") {
    actions.push_back(unless_paid(term, scope));
  } else if (head == "if" || head == "only_if") {
    add_conditional(term, scope, actions);
  } else if (head == "where") {
    with_x(term[1], scope, [&] { add_actions(term[0], scope, actions); });
  } else if (head == "lasting") {
    const auto outer = std::exchange(scope.duration, value_of<combat::Duration>(term[0]));
    add_actions(term[1], scope, actions);
    scope.duration = outer;
  } else if (head == "adding") {
    add_actions(with_fields_added(term), scope, actions);
  } else if (head == "yours") {
    add_own_return(term, scope, actions);
  } else if (head == "each") {
    const bool picks = term[0].head == "pick";
    Action loop{.kind = Action::Kind::for_each, .objects = filter_of(picks ? term[0][0] : term[0], scope)};
    if (picks) loop.selection.emplace();
    const std::vector<Mention> before = scope.mentions;
    loop.then = actions_of(term[1], scope);
    scope.mentions = before;
    for (Mention& mention : scope.mentions) mention.lost |= is_ref(mention.objects, Ref::affected);
    actions.push_back(std::move(loop));
  } else if (head == "from") {
    note_zone(term[0], scope);
    add_actions(term[1], scope, actions);
  } else if (head == "delay" || head == "establish") {
    actions.push_back(nested_effect(term, scope));
  } else if (head == "choose") {
    static_cast<void>(filter_of(term[0], scope));
    require(term[0].head == "target");
    actions.push_back({Action::Kind::nothing});
  } else if (head == "either") {
    Action choice{.kind = Action::Kind::one_of, .objects = only_players(scope.doer) ? scope.doer : just(Ref::you)};
    const std::size_t targets = scope.effect.script.targets.size();
    for (const Term* option : term.items("either")) {
      choice.then.push_back({.kind = Action::Kind::sequence, .then = actions_of(*option, scope)});
    }
    require(targets == scope.effect.script.targets.size());
    actions.push_back(std::move(choice));
  } else {
    actions.push_back(action_of(term, scope));
  }
}

void add_script(const Term& term, Scope& scope) {
  combat::Script& script = scope.effect.script;
  if (term.head != "modes") {
    Actions actions = std::move(script.actions);
    add_actions(term, scope, actions);
    script.actions = std::move(actions);
    return;
  }
  // `modes(range(least most) or(mode ...))`
  require(script == combat::Script{});
  for (const Term* mode : term[1].items("or")) {
    Scope inner = scope;
    inner.effect.script = {};
    add_script(mode->head == "costing" ? (*mode)[1] : *mode, inner);
    if (mode->head == "costing") inner.effect.script.extra_cost = *combat::parse_mana_cost((*mode)[0].head);
    require(inner.effect.zone == scope.effect.zone && inner.effect.once_each_turn == scope.effect.once_each_turn &&
            inner.effect.sorcery_speed == scope.effect.sorcery_speed &&
            inner.effect.condition == scope.effect.condition);
    script.modes.push_back(std::move(inner.effect.script));
  }
  script.least_modes = number_of(term[0][0]);
  script.most_modes = std::min(number_of(term[0][1]), static_cast<int>(script.modes.size()));
  if (const Term* condition = term.find("both_if")) {
    require(condition->head == "extra_cost_paid" && scope.extra_cost_paid.has_value());
    if (*scope.extra_cost_paid) script.least_modes = script.most_modes = 2;
  }
}

}  // namespace maximin::cards
