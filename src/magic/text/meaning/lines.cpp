#include <algorithm>
#include <utility>

#include "grammar/grammar.hpp"
#include "meaning/heads.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;
using combat::Filter;
using combat::just;
using combat::Ref;

namespace {

/// `static(subject change)`. Within the change, "it" is each object in turn.
void add_modification(const Term& term, Scope& scope) {
  Effect& effect = scope.effect;
  effect.kind = Effect::Kind::static_ability;
  effect.affects = filter_of(term[0], scope);
  // The layers do not reach a graveyard.
  require(!term[0].holds("graveyard"));
  const bool group = effect.affects.kind != Filter::Kind::is;
  if (group) scope.mentions.push_back({just(Ref::each)});
  add_change(term[1], scope, effect.modification);
  // What a keyword such as storm does to a spell is not among its effects.
  require(!term[0].holds("stack") || effect.modification.adds_effects.empty());
  require(!effect.modification.defines_star || is_ref(effect.affects, Ref::self));
}

bool is_about_casting(const combat::Rule& rule) {
  return rule.kind >= combat::Rule::Kind::flash && rule.kind <= combat::Rule::Kind::costs_less;
}

/// "Add two mana of any one color."
bool is_choice_of_mana(const Effect& effect) {
  const std::vector<combat::Action>& actions = effect.script.actions;
  return effect.kind == Effect::Kind::activated && effect.cost.tap && !effect.once_each_turn && !effect.only_once &&
         actions.size() == 1 && actions[0].kind == combat::Action::Kind::one_of &&
         actions[0].then[0].then.size() == 1 && actions[0].then[0].then[0].kind == combat::Action::Kind::add_mana;
}

/// Adds the effect or, where it only gives the card keywords for good, those.
void add_finished(Effect effect, combat::Card& card) {
  const std::vector<combat::Ability>& keywords = effect.modification.adds_keywords;
  if (effect == Effect{.kind = Effect::Kind::static_ability, .modification = {.adds_keywords = keywords}}) {
    card.creature.abilities.insert(card.creature.abilities.end(), keywords.begin(), keywords.end());
    return;
  }
  // On the battlefield, and then only under a condition, flash is about loyalty abilities.
  const bool for_loyalty = effect.condition.kind == combat::Condition::Kind::exists &&
                           effect.condition.objects == both(just(Ref::self), {Filter::Kind::entered_this_turn});
  if (is_ref(effect.affects, Ref::self) && std::ranges::any_of(effect.modification.adds_rules, is_about_casting) &&
      !for_loyalty) {
    effect.zone = combat::Zone::hand;
  }
  // Only a star under no condition is characteristic-defining (604.3a).
  if (effect.condition != combat::Condition{}) effect.modification.defines_star = false;
  if (!is_choice_of_mana(effect)) return card.effects.push_back(std::move(effect));
  // As one ability for each colour, it can be used in the course of paying.
  for (const combat::Action& choice : effect.script.actions[0].then)
    card.effects.emplace_back(effect).script.actions = choice.then;
}

/// `triggered(event script if=)` and `activated(cost script)`.
void add_stack_ability(const Term& term, Scope& scope) {
  Effect& effect = scope.effect;
  if (term.head == "triggered") {
    effect.kind = Effect::Kind::triggered;
    add_triggers(term[0], scope);
    require(!effect.once_each_turn || term.find("if") == nullptr);
    // What was attached to a permanent that has left is known only as it triggers.
    const auto looks_back = [&](const Term& part) {
      const auto is_leaving = [](const combat::Trigger& trigger) {
        return trigger.happening == combat::Happening::dies || trigger.happening == combat::Happening::leaves;
      };
      return std::ranges::any_of(effect.triggers, is_leaving) &&
             (part.holds("bears") || part.holds("attached_to") || part.holds("modified"));
    };
    require(!looks_back(term[1]) || term[1].holds("attach"));
    if (const Term* condition = term.find("if")) {
      combat::Condition& place = looks_back(*condition) ? effect.trigger_condition : effect.condition;
      place = both(place, condition_of(*condition, scope));
    }
  } else {
    effect.kind = term.head == "activated" ? Effect::Kind::activated : Effect::Kind::spell;
    if (effect.kind == Effect::Kind::spell && effect.zone == combat::Zone::battlefield)
      effect.zone = combat::Zone::hand;
    effect.replaces_mana_cost = term.head == "alternative";
    combat::Cost cost;
    add_cost(term[0], scope, cost);
    effect.cost = std::move(cost);
  }
  add_script(term[1], scope);
  require(!scope.for_each_counter || effect.once_each_turn);
}

/// `while(condition line)`, or `as_long_as(line condition)` where the words have that order.
void add_conditional_line(const Term& term, Scope scope, combat::Card& card) {
  if (term.head == "while") {
    scope.effect.condition = both(scope.effect.condition, condition_of(term[0], scope));
    return add_line(term[1], scope, card);
  }
  if (term[0].head == "and") {
    for (const Term& part : term[0].parts)
      add_conditional_line({.head = term.head, .parts = {part, term[1]}}, scope, card);
    return;
  }
  add_static(term[0], scope);
  const int pronouns = scope.pronouns;
  combat::Condition condition = condition_of(term[1], scope);
  if (scope.pronouns > pronouns && is_ref(scope.mentions[scope.last_antecedent].objects, Ref::each)) {
    // "Each Vehicle gets +1/+1 as long as it's a creature" narrows the group.
    require(condition.kind == combat::Condition::Kind::exists && scope.pronouns == pronouns + 1 &&
            !condition.objects.parts.empty() && is_ref(condition.objects.parts[0], Ref::each));
    condition.objects.parts.erase(condition.objects.parts.begin());
    scope.effect.affects =
        both(scope.effect.affects, condition.negated ? other_than(condition.objects) : condition.objects);
    condition = {};
  }
  scope.effect.condition = both(scope.effect.condition, condition);
  require(scope.effect.script.targets.empty());
  add_finished(std::move(scope.effect), card);
}

}  // namespace

Term spelled_out(const Term& term, std::string_view kind) {
  std::optional<Parse> parsed = parse(Grammar::of_rules_text(), kind, words_of(words_in(term)));
  require(parsed.has_value());
  return std::move(parsed->term);
}

Effect discounted(Effect effect, const Term& mana, const Term& kind) {
  const combat::ManaCost less = *combat::parse_mana_cost(mana.head);
  std::vector<combat::TargetSpec>& targets = effect.script.targets;
  require(less.symbols.empty() && targets.size() == 1 && targets[0].least == 1 && targets[0].most == 1);
  effect.cost.mana.generic = std::max(effect.cost.mana.generic - less.generic, 0);
  Scope scope;
  targets[0].objects = both(targets[0].objects, filter_of(kind, scope));
  return effect;
}

Term with_fields_added(const Term& term) {
  Term whole = term[0].head == "adding" ? with_fields_added(term[0]) : term[0];
  whole.parts.insert(whole.parts.end(), term.parts.begin() + 1, term.parts.end());
  return whole;
}

void add_static(const Term& term, Scope& scope) {
  if (term.head == "adding") return add_static(with_fields_added(term), scope);
  if (term.head == "where") return with_x(term[1], scope, [&] { add_static(term[0], scope); });
  if (term.head == "static") return add_modification(term, scope);
  if (term.head == "ability" || term.head == "rule") return add_modification({.parts = {{"self"}, term}}, scope);
  require(term.head == "replacement");
  scope.effect.kind = Effect::Kind::replacement;
  scope.effect.replacement = replacement_of(term, scope);
}

void add_line(const Term& term, const Scope& outer, combat::Card& card) {
  const std::string& head = term.head;
  Scope scope = outer;
  if (head == "idle") return;
  if (head == "means") return add_line(spelled_out(term, "line"), scope, card);
  if (head == "quote") return add_line(term[0], scope, card);
  if (head == "unknown_quote") return add_head(words_of(words_in(term)), card);
  if (head == "while" || head == "as_long_as") return add_conditional_line(term, scope, card);
  if (head == "and") {
    for (const Term& part : term.parts) {
      add_line(part, scope, card);
      // The next sentence may call its subject "it".
      const Term& said = part.head == "as_long_as" ? part[0] : part;
      if (said.head == "static") static_cast<void>(filter_of(said[0], scope));
    }
    return;
  }
  if (head == "discounted") {
    add_line(term[0], scope, card);
    require(!card.effects.back().once_each_turn && !card.effects.back().only_once);
    return card.effects.push_back(discounted(card.effects.back(), term[1], term[2]));
  }
  if (head == "in" || head == "exhaust" || head == "any_time") {
    scope.effect.instant_speed |= head == "any_time";
    if (head == "in") scope.effect.zone = value_of<combat::Zone>(term[0]);
    scope.effect.only_once |= head == "exhaust";
    return add_line(term.parts.back(), scope, card);
  }
  if (head == "triggered" || head == "activated" || head == "spell" || head == "alternative") {
    add_stack_ability(term, scope);
  } else if (head == "unread") {
    add_triggers(term[0], scope);
  } else {
    add_static(term, scope);
    require(scope.effect.script.targets.empty());
  }
  add_finished(std::move(scope.effect), card);
}

}  // namespace maximin::cards
