#include <algorithm>
#include <utility>

#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Action;
using combat::Filter;
using combat::just;
using combat::Ref;

namespace {

/// `pick(kind count=2 up_to=yes)`, which is a choice and no target, or any other noun phrase.
void set_objects(const Term& term, Scope& scope, Action& action) {
  if (term.head != "pick") {
    action.objects = filter_of(term, scope);
    return;
  }
  action.objects = inner_filter_of(term[0], scope);
  action.selection = {.up_to = term.find("up_to") != nullptr, .chooser = scope.doer};
  if (const Term* count = term.find("count")) action.selection->count = amount_of(*count, scope);
  action.selection->by_total_power = term.find("total_power") != nullptr;
}

void set_field(const Term& part, Scope& scope, Action& action) {
  const std::string& field = part.label;
  if (field == "objects") {
    set_objects(part, scope, action);
  } else if (field == "source") {
    // The "it" of "attach ~ to it" is something before.
    action.source = action.kind == Action::Kind::attach ? inner_filter_of(part, scope) : filter_of(part, scope);
  } else if (field == "amount") {
    action.amount = amount_of(part, scope);
  } else if (field == "per") {
    action.amount = times(action.amount, amount_of(part, scope));
  } else if (field == "word") {
    action.word = words_in(part);
  } else if (field == "duration") {
    action.duration =
        part.head == "open" ? scope.duration.value_or(combat::Duration::for_good) : value_of<combat::Duration>(part);
  } else if (field == "change") {
    add_change(part, scope, action.modification);
  } else if (field == "token") {
    action.token = token_of(part, scope);
  } else if (field == "mana") {
    add_mana(part, action.mana);
  } else if (field == "or_more" || field == "by_each_source") {
    (field == "or_more" ? action.or_more : action.by_each_source) = true;
  } else if (field == "limit") {
    action.mana_limit = {.unread = true};
  } else if (field == "state") {
    action.tapped = part.head == "tapped" || part.head == "attacking";
    action.attacking = part.head == "attacking" || part.head == "only_attacking";
  } else {
    // What an action that is only priced, or does nothing, was worded as.
    require(field == "wording");
  }
}

bool acts_on_players(Action::Kind kind) {
  using enum Action::Kind;
  return (kind >= gain_life && kind <= lose_game) || kind == create_token || (kind >= add_mana && kind <= gain_card);
}

bool is_restriction(const Term& change) {
  return change.head == "restriction" || (change.head == "and" && std::ranges::all_of(change.parts, is_restriction));
}

/// "Can't block this turn" changes the rules and not the creatures, so it holds for latecomers too (611.2c).
void establish_restriction(Action& action) {
  action.effects = {{.kind = combat::Effect::Kind::static_ability,
                     .affects = std::exchange(action.objects, just(Ref::you)),
                     .modification = std::exchange(action.modification, {})}};
  action.kind = Action::Kind::establish;
}

/// Keeps the mentions in step with `Ref::affected`, which each action on objects sets anew.
void note_affected(const Action& action, Scope& scope) {
  if (is_ref(action.objects, Ref::affected)) return;
  if (action.kind == Action::Kind::create_token || !only_players(action.objects)) {
    for (Mention& mention : scope.mentions) mention.lost |= is_ref(mention.objects, Ref::affected);
  }
  if (action.kind == Action::Kind::create_token) {
    const Filter noun = action.token->token ? Filter{Filter::Kind::token} : combat::of_type("land");
    scope.mentions.push_back({just(Ref::affected), noun, false, action.amount != combat::exactly(1)});
  } else if (action.kind == Action::Kind::put_on_battlefield && action.objects.kind == Filter::Kind::is) {
    // What comes back is a new object (400.7).
    for (Mention& mention : scope.mentions) {
      if (mention.objects == action.objects) mention.objects = just(Ref::affected);
    }
    scope.self_returned |= is_ref(action.objects, Ref::self);
  } else if (action.objects.kind != Filter::Kind::is && !only_players(action.objects)) {
    const bool one = action.selection && action.selection->count == combat::exactly(1);
    scope.mentions.push_back({.objects = just(Ref::affected), .noun = action.objects, .plural = !one});
  }
  if (action.kind >= Action::Kind::draw && action.kind <= Action::Kind::gain_card) {
    // The cards are not known, so nothing that is said of them can be played.
    for (const bool plural : {false, true}) scope.mentions.push_back({.plural = plural, .lost = true});
  }
}

}  // namespace

void add_mana(const Term& term, std::vector<combat::ManaKinds>& mana) {
  if (term.head == "any_color") return mana.push_back(combat::any_color);
  if (term.head == "any") {
    std::vector<combat::ManaKinds> choices;
    for (const Term& part : term.parts) add_mana(part, choices);
    require(choices.size() == term.parts.size());
    mana.push_back(0);
    for (const combat::ManaKinds kinds : choices) mana.back() |= kinds;
    return;
  }
  const std::optional<combat::ManaCost> symbols = combat::parse_mana_cost(term.head);
  require(symbols && symbols->x == 0 && symbols->generic == 0);
  for (const combat::ManaSymbol& symbol : symbols->symbols) mana.push_back(symbol.kinds);
}

Action action_of(const Term& term, Scope& scope) {
  Action action{value_of<Action::Kind>(term)};
  if (acts_on_players(action.kind)) action.objects = scope.doer;
  for (const Term& part : term.parts) set_field(part, scope, action);
  if (action.kind == Action::Kind::sacrifice && action.objects.kind != Filter::Kind::is) {
    action.objects = both(action.objects, {.kind = Filter::Kind::controlled_by, .parts = {scope.doer}});
  }
  if (action.kind == Action::Kind::deal_damage || action.kind == Action::Kind::fight ||
      action.kind == Action::Kind::attach) {
    // One of two pronouns went astray, unless the words say "itself".
    require(action.source != action.objects ||
            (term.find("objects")->head == "doer" && action.kind != Action::Kind::attach));
  }
  if (action.kind == Action::Kind::counter_spell) {
    require(!is_ref(action.objects, Ref::self) && !is_ref(action.objects, Ref::subject));
  }
  if (action.kind == Action::Kind::modify) {
    if (term.find("duration") == nullptr) {
      // "It gains haste" is for good only of what has just arrived. Elsewhere, the duration is that of a later verb.
      const bool arrived =
          scope.last_verb == Action::Kind::put_on_battlefield || scope.last_verb == Action::Kind::create_token;
      require(scope.duration || (arrived && is_ref(action.objects, Ref::affected)));
      action.duration = scope.duration.value_or(combat::Duration::for_good);
    }
    if (is_restriction(*term.find("change")) && action.objects.kind != Filter::Kind::is) {
      require(!action.selection);
      establish_restriction(action);
    }
  }
  if (action.kind != Action::Kind::nothing) note_affected(action, scope);
  if (!only_players(action.objects) || action.kind == Action::Kind::discard) scope.last_verb = action.kind;
  return action;
}

void add_cost(const Term& term, Scope& scope, combat::Cost& cost) {
  if (term.head == "and") {
    for (const Term& part : term.parts) add_cost(part, scope, cost);
  } else if (term.head == "{t}" || term.head == "{q}") {
    (term.head == "{t}" ? cost.tap : cost.untap) = true;
  } else if (const std::optional<combat::ManaCost> mana = combat::parse_mana_cost(term.head)) {
    require(!cost.waterbend);
    cost.mana.x += mana->x;
    cost.mana.generic += mana->generic;
    cost.mana.symbols.insert(cost.mana.symbols.end(), mana->symbols.begin(), mana->symbols.end());
    scope.x_is_paid |= mana->x > 0;
  } else if (term.head == "discount") {
    cost.discount = amount_of(term[0], scope);
  } else if (term.head == "power_up") {
    cost.power_up = true;
  } else if (term.head == "generic_mana") {
    cost.mana.generic += number_of(term[0]);
  } else if (term.head == "waterbend") {
    require(scope.effect.kind == combat::Effect::Kind::activated && cost.mana == combat::ManaCost{});
    add_cost(term[0], scope, cost);
    require(cost.mana.x == 0);
    cost.waterbend = true;
  } else if (term.head == "loyalty") {
    const int change = number_of(term[0]);
    scope.effect.loyalty_ability = scope.effect.sorcery_speed = true;
    if (change == 0) return;
    cost.actions.push_back({.kind = change > 0 ? Action::Kind::put_counters : Action::Kind::remove_counters,
                            .objects = just(Ref::self),
                            .amount = combat::exactly(std::max(change, -change)),
                            .word = "loyalty"});
  } else if (term.head != "unknown") {
    add_actions(term, scope, cost.actions);
    // Whether a branch can be paid is not asked.
    require(std::ranges::count(cost.actions, Action::Kind::conditional, &Action::kind) == 0);
  }
}

}  // namespace maximin::cards
