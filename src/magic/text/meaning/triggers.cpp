#include <algorithm>

#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Filter;
using combat::Happening;
using combat::just;
using combat::Ref;
using combat::Trigger;

namespace {

/// `on(happening other= damage= word= at_least=)`, or several joined by `or`, for the subject of `trigger`.
void add_verbs(const Term& term, Trigger trigger, Scope& scope) {
  if (term.head == "or") {
    for (const Term& part : term.parts) add_verbs(part, trigger, scope);
    return;
  }
  trigger.happening = value_of<Happening>(term[0]);
  if (const Term* other = term.find("other")) trigger.other = inner_filter_of(*other, scope);
  if (const Term* damage = term.find("damage")) trigger.damage = value_of<combat::DamageKind>(*damage);
  if (const Term* word = term.find("word")) trigger.word = words_in(*word);
  if (const Term* least = term.find("at_least")) trigger.at_least = number_of(*least);
  if (const Term* narrower = term.find("subject"))
    trigger.subject = both(trigger.subject, inner_filter_of(*narrower, scope));
  scope.effect.once_each_turn |= term.find("first") != nullptr;
  scope.for_each_counter |= term.find("singly") != nullptr;
  scope.effect.triggers.push_back(std::move(trigger));
  if (const Term* during = term.find("while")) scope.effect.trigger_condition = condition_of(*during, scope);
}

void add_events(const Term& term, Scope& scope) {
  if (term.head == "or") {
    for (const Term& part : term.parts) add_events(part, scope);
    // One condition stands for all the triggers.
    require(scope.effect.trigger_condition == combat::Condition{});
  } else if (term.head == "while") {
    add_events(term[0], scope);
    scope.mentions.push_back({.objects = scope.effect.triggers[0].subject});
    scope.mentions.back().lost = !is_ref(scope.mentions.back().objects, Ref::self);
    scope.effect.trigger_condition = both(scope.effect.trigger_condition, condition_of(term[1], scope));
    scope.mentions.clear();
  } else if (term.head == "step") {
    scope.effect.triggers.push_back({value_of<Happening>(term[0]), inner_filter_of(term[1], scope)});
  } else {
    // `event(subject verbs)`, where the subject may be `several(count kind)`.
    const bool several = term[0].head == "several";
    const Trigger trigger{.subject = inner_filter_of(several ? term[0][1] : term[0], scope),
                          .at_least = several ? number_of(term[0][0]) : 0};
    add_verbs(term[1], trigger, scope);
    require(scope.effect.triggers.size() == 1 || scope.effect.trigger_condition == combat::Condition{});
  }
}

bool has_amount(const Trigger& trigger) {
  using enum Happening;
  const Happening happening = trigger.happening;
  return trigger.at_least > 0 || happening == deals_damage_to || happening == deals_damage ||
         happening == is_dealt_damage || happening == gets_counters || happening == gains_life ||
         happening == loses_life;
}

bool is_players_deed(Happening happening) {
  return happening <= Happening::end_step || (happening >= Happening::gains_life && happening < Happening::always);
}

bool is_one_known_object(const Filter& filter) { return is_ref(filter, Ref::self) || is_ref(filter, Ref::host); }

/// The other object of the event, if all the triggers have one.
void mention_other(const std::vector<Trigger>& triggers, Scope& scope) {
  const Trigger& first = triggers[0];
  const bool agree = std::ranges::all_of(triggers, [&](const Trigger& each) { return each.other == first.other; });
  if (std::ranges::all_of(triggers, [](const Trigger& each) { return each.other == Filter{}; })) return;
  if ((is_one_known_object(first.other) || first.happening == Happening::gets_counters) && agree) return;
  const bool player = only_players(first.other);
  const bool mixed = first.other.kind == Filter::Kind::any_of && std::ranges::any_of(first.other.parts, only_players);
  // Between two creatures that are both "a creature", "that creature" may be either.
  const bool clear = player || is_one_known_object(first.subject) || is_players_deed(first.happening);
  const bool lost = !agree || !clear || first.at_least > 0;
  if (mixed) scope.mentions.push_back({.player = true, .lost = true});
  scope.mentions.push_back({just(Ref::other), first.other, player, false, !player, lost});
}

void mention_subject(const std::vector<Trigger>& triggers, Scope& scope) {
  const Trigger& first = triggers[0];
  const auto all = [&](auto test) { return std::ranges::all_of(triggers, test); };
  if (all([](const Trigger& each) { return is_ref(each.subject, Ref::self); })) {
    scope.mentions.push_back({just(Ref::self)});
  } else if (all([](const Trigger& each) { return is_players_deed(each.happening) || only_players(each.subject); })) {
    if (!is_ref(first.subject, Ref::you)) scope.mentions.push_back({.objects = just(Ref::subject), .player = true});
    // After "whenever you cast a spell that targets ~", "it" may be either.
    if (first.other != Filter{}) scope.mentions.push_back({.lost = true});
  } else {
    const bool mixed = !all([&](const Trigger& each) {
      return !is_players_deed(each.happening) && (each.at_least > 0) == (first.at_least > 0);
    });
    const Filter noun = is_one_known_object(first.subject) ? Filter{} : first.subject;
    scope.mentions.push_back(
        {just(first.at_least > 0 ? Ref::affected : Ref::subject), noun, false, first.at_least > 0, false, mixed});
  }
}

}  // namespace

void add_triggers(const Term& term, Scope& scope) {
  // A condition on the event may ask for its amount.
  scope.event_has_amount = true;
  add_events(term, scope);
  const std::vector<Trigger>& triggers = scope.effect.triggers;
  scope.event_has_amount = std::ranges::all_of(triggers, has_amount);
  // After "becomes the target of a spell", "it" is the target, but for "counter it", which `action_of` refuses.
  const bool is_aimed_at = triggers[0].happening == Happening::becomes_target;
  if (is_aimed_at) mention_other(triggers, scope);
  mention_subject(triggers, scope);
  if (!is_aimed_at) mention_other(triggers, scope);
}

}  // namespace maximin::cards
