#include <algorithm>
#include <utility>

#include "maximin/internal/letters.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Amount;
using combat::Condition;

namespace {

Amount x_in(Scope& scope) {
  if (scope.x_definition == nullptr) {
    require(scope.x_is_paid);
    return {Amount::Kind::x};
  }
  if (!scope.x) {
    const Term* definition = std::exchange(scope.x_definition, nullptr);
    const std::size_t targets = scope.effect.script.targets.size();
    scope.x = amount_of(*definition, scope);
    require(targets == scope.effect.script.targets.size());
    scope.x_definition = definition;
  }
  return *scope.x;
}

/// `during(first last)`, by the names of `Phase`. A static ability is not looked at again as a phase begins.
Condition during(const Term& term, const Scope& scope) {
  require(scope.effect.kind >= combat::Effect::Kind::triggered && scope.effect.kind != combat::Effect::Kind::unread);
  const auto bound = [](combat::Comparison comparison, const Term& phase) {
    return Condition{
        .kind = Condition::Kind::compare,
        .comparison = comparison,
        .amounts = {{Amount::Kind::phase}, combat::exactly(static_cast<int>(value_of<combat::Phase>(phase)))}};
  };
  return both(bound(combat::Comparison::at_least, term[0]), bound(combat::Comparison::at_most, term[1]));
}

}  // namespace

Amount times(Amount first, Amount second) {
  if (first == combat::exactly(0) || second == combat::exactly(1)) return first;
  if (first == combat::exactly(1)) return second;
  return {.kind = Amount::Kind::product, .parts = {std::move(first), std::move(second)}};
}

Amount amount_of(const Term& term, Scope& scope) {
  if (term.head == "x") return x_in(scope);
  if (term.head == "-x") return times(combat::exactly(-1), x_in(scope));
  if (is_digit(term.head.back())) return combat::exactly(number_of(term));
  if (term.head == "generic") {
    const std::optional<combat::ManaCost> mana = combat::parse_mana_cost(term[0].head);
    require(mana && mana->symbols.empty() &&
            (mana->x == 0 || (term[0].head == "{x}" && scope.x_definition != nullptr)));
    return mana->x == 0 ? combat::exactly(mana->generic) : x_in(scope);
  }
  if (term.head == "mana_spent") {
    const std::vector<combat::Trigger>& triggers = scope.effect.triggers;
    require(scope.effect.kind == combat::Effect::Kind::triggered && triggers.size() == 1 &&
            triggers[0].happening == combat::Happening::casts);
    return {Amount::Kind::of_event};
  }
  if (term.head == "one_if") {
    // 1 if the amount is at least the number, and otherwise 0.
    const Amount excess{.kind = Amount::Kind::sum,
                        .parts = {amount_of(term[0], scope), combat::exactly(1 - number_of(term[1]))}};
    return {.kind = Amount::Kind::least,
            .parts = {combat::exactly(1), {.kind = Amount::Kind::greatest, .parts = {combat::exactly(0), excess}}}};
  }
  if (term.head == "this_way") {
    require(scope.last_verb == value_of<combat::Action::Kind>(term[0]));
    return {.kind = Amount::Kind::count, .objects = both(just(combat::Ref::affected), inner_filter_of(term[1], scope))};
  }
  if (term.head == "times") {
    Amount first = amount_of(term[0], scope);
    return times(std::move(first), amount_of(term[1], scope));
  }
  Amount amount{value_of<Amount::Kind>(term)};
  // After a verb that takes cards or permanents away, "that many" may be those.
  using enum combat::Action::Kind;
  const bool took_some =
      scope.last_verb == discard || scope.last_verb == sacrifice || scope.last_verb == remove_counters;
  require(amount.kind != Amount::Kind::of_event || (scope.event_has_amount && !took_some));
  for (const Term& part : term.parts) {
    if (part.label == "word") {
      amount.word = words_in(part);
    } else if (part.label == "tally") {
      amount.tally = value_of<combat::Tally>(part);
    } else if (part.label == "colors") {
      amount.colors = colors_of(part);
    } else if (amount.kind >= Amount::Kind::sum) {
      amount.parts.push_back(amount_of(part, scope));
    } else {
      amount.objects = inner_filter_of(part, scope);
    }
  }
  return amount;
}

Condition both(Condition first, Condition second) {
  if (first == Condition{}) return second;
  if (second == Condition{}) return first;
  return {.parts = {std::move(first), std::move(second)}};
}

Condition bound_of(const Term& term, Scope& scope) {
  const bool outer = std::exchange(scope.for_head, true);
  Condition condition = condition_of(term, scope);
  scope.for_head = outer;
  return condition;
}

Condition condition_of(const Term& term, Scope& scope) {
  if (term.head == "your_turn") return {Condition::Kind::your_turn};
  if (term.head == "done") return {Condition::Kind::done};
  if (term.head == "unseen") return {Condition::Kind::unseen};
  if (term.head == "extra_cost_paid") {
    require(scope.extra_cost_paid.has_value());
    scope.spoke_of_spell = true;
    return {.negated = !*scope.extra_cost_paid};
  }
  if (term.head == "from_graveyard") {
    require(scope.from_graveyard.has_value());
    return {.negated = !*scope.from_graveyard};
  }
  if (term.head == "during") return during(term, scope);
  if (term.head == "perhaps") {
    require(scope.for_head);
    return condition_of(term[0], scope);
  }
  if (term.head == "not") {
    // Nothing is played that holds while the card is not on the battlefield.
    require(!term.holds("perhaps") && !(term[0].head == "is" && term[0][1].head == "in_zone"));
    Condition condition = condition_of(term[0], scope);
    condition.negated = !condition.negated;
    return condition;
  }
  if (term.head == "exists") return {.kind = Condition::Kind::exists, .objects = inner_filter_of(term[0], scope)};
  if (term.head == "is") {
    combat::Filter subject = filter_of(term[0], scope);
    require(subject.kind == combat::Filter::Kind::is);
    return {.kind = Condition::Kind::exists, .objects = both(std::move(subject), inner_filter_of(term[1], scope))};
  }
  if (term.head == "about") {
    // The condition has a subject, to which a later "it" refers.
    const combat::Filter outer = std::exchange(scope.doer, filter_of(term[0], scope));
    require(scope.doer.kind == combat::Filter::Kind::is || scope.doer.kind == combat::Filter::Kind::controller_of);
    Condition condition = condition_of(term[1], scope);
    scope.doer = outer;
    return condition;
  }
  if (term.head == "compare") {
    require(!term.holds("perhaps"));
    // A bound is `at_least(3)`.
    return {.kind = Condition::Kind::compare,
            .comparison = value_of<combat::Comparison>(term[1]),
            .amounts = {amount_of(term[0], scope), amount_of(term[1][0], scope)}};
  }
  require(term.head == "all" || term.head == "any");
  Condition condition{term.head == "all" ? Condition::Kind::all_of : Condition::Kind::any_of};
  for (const Term& part : term.parts) condition.parts.push_back(condition_of(part, scope));
  return condition;
}

}  // namespace maximin::cards
