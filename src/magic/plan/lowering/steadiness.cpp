#include "lowering/steadiness.hpp"

#include <algorithm>

// No switch here has a default: a new kind of term must be put among the steady ones, or the others.
namespace maximin::combat {

using engine::Id;

Steadiness::Steadiness(const engine::Reader& reader, Span span)
    : reader_(reader), span_(span), mortal_(reader.state().objects.size()) {
  const engine::State& state = reader.state();
  has_keyword_triggers_ = std::ranges::any_of(reader.setup().clauses(), &engine::Clause::native);
  for (Id id = 2; id < state.size(); ++id) {
    const engine::Object& object = state[id];
    if (!object.is_creature_in_play()) continue;
    const bool may_block = object.controller != state.active && !object.tapped && !object.stays_home;
    if (span == Span::rest_of_combat && !object.attacking && !may_block) continue;
    mortal_[static_cast<std::size_t>(id)] = true;
    if (object.attacking && object.attacks >= 2)
      mortal_[static_cast<std::size_t>(object.attacks)] = counters_move_ = true;
    const engine::SetOf<Keyword> keywords = object.view.keywords;
    wither_ = wither_ || keywords.meets({Keyword::wither, Keyword::infect});
    has_protection_ = has_protection_ || keywords.has(Keyword::protection);
    counters_move_ = counters_move_ || wither_ || keywords.has(Keyword::toxic);
    numbers_move_ = numbers_move_ || wither_ || span == Span::whole_race ||
                    object.prototype->body.block_bonus != Bonus{} ||
                    keywords.meets({Keyword::bushido, Keyword::flanking, Keyword::rampage, Keyword::bonus_when_blocking,
                                    Keyword::bonus_when_blocked});
  }
  for (Id id = 2; id < state.size(); ++id) {
    const Id host = state[id].attached_to;
    if (state[id].in_play() && host >= 0 && is_mortal(host) && state[id].view.is(engine::Type::aura)) {
      mortal_[static_cast<std::size_t>(id)] = true;
    }
  }
}

/// Whether an object that stays on the battlefield passes it throughout, or fails it throughout.
bool Steadiness::is_steady_test(const Filter& filter, const Scope& scope) const {
  using enum Filter::Kind;
  const auto parts_are = [&] {
    return std::ranges::all_of(filter.parts, [&](const Filter& part) { return is_steady_test(part, scope); });
  };
  const bool one_combat = span_ == Span::rest_of_combat;
  switch (filter.kind) {
    case all_of:
    case any_of:
    case controlled_by:
    case bears:
      return parts_are();
    case is:
      return one_combat || (filter.ref != Ref::active_player && filter.ref != Ref::defending_player);
    case player:
    case type:
    case color:
    case multicolored:
    case keyword:
    case owned:
    case has_flash:
    case named:
    case token:
    case face_down:
    case targets:
      return true;
    case in_zone:
      return filter.zone == Zone::battlefield || filter.zone == Zone::hand || filter.zone == Zone::stack;
    case controller_of:
    case attached_to:
      return is_steady_set(filter.parts.front(), scope);
    case tapped:
    case entered_this_turn:
    case attacked_this_turn:
      return one_combat;
    case attacking:
      // It ends with the combat, while damage is still marked.
      return one_combat && !scope.gives_toughness;
    case attacking_alone:
    case blocking:
    case blocked:
    case unblocked:
    case blocks:
    case blocked_by:
    case banded_with_self:
    case damaged_this_turn:
    case damaged_by_self:
      return false;
    case has_counter:
    case modified:
      return !counters_move_ && !is_of_this_turn(filter.word);
    case power:
    case toughness:
      return !numbers_move_ && is_steady(filter.amount.front(), scope);
    case toughness_above_power:
      return !numbers_move_;
    case mana_value:
      return is_steady(filter.amount.front(), scope);
  }
  return false;
}

bool Steadiness::is_steady_set(const Filter& filter, const Scope& scope) const {
  if (!is_steady_test(filter, scope)) return false;
  const engine::State& state = reader_.state();
  return std::ranges::none_of(reader_.select(filter, scope.context), [&](Id id) {
    const Id host = state[id].attached_to;
    const bool with_subject = id == scope.subject || (host >= 0 && host == scope.subject);
    return !with_subject && (is_mortal(id) || (host >= 0 && is_mortal(host)));
  });
}

bool Steadiness::is_steady(const Amount& amount, const Scope& scope) const {
  using enum Amount::Kind;
  switch (amount.kind) {
    case number:
    case x:
    case of_event:
    case of_last_action:
    case cards_in_hand:
      return true;
    case life:
    case this_turn:
    case phase:
      return false;
    case counters:
      return !counters_move_ && is_steady_set(amount.objects, scope);
    case power:
    case toughness:
    case greatest_power:
    case greatest_toughness:
    case least_toughness:
    case distinct_powers:
      return !numbers_move_ && is_steady_set(amount.objects, scope);
    case count:
    case mana_value:
    case greatest_mana_value:
    case devotion:
    case distinct_colors:
    case distinct_card_types:
    case distinct_basic_land_types:
      return is_steady_set(amount.objects, scope);
    case sum:
    case product:
    case least:
    case greatest:
    case half_rounded_down:
    case half_rounded_up:
      return std::ranges::all_of(amount.parts, [&](const Amount& part) { return is_steady(part, scope); });
  }
  return false;
}

bool Steadiness::is_steady(const Condition& condition, const Scope& scope) const {
  const auto all_are = [&](const auto& parts) {
    return std::ranges::all_of(parts, [&](const auto& part) { return is_steady(part, scope); });
  };
  switch (condition.kind) {
    case Condition::Kind::all_of:
    case Condition::Kind::any_of:
      return all_are(condition.parts);
    case Condition::Kind::exists: {
      if (!is_steady_test(condition.objects, scope)) return false;
      const auto stays = [&](Id id) { return !is_mortal(id) && reader_.state()[id].attached_to < 0; };
      return is_steady_set(condition.objects, scope) ||
             std::ranges::any_of(reader_.select(condition.objects, scope.context), stays);
    }
    case Condition::Kind::compare:
      return all_are(condition.amounts);
    case Condition::Kind::your_turn:
      return span_ == Span::rest_of_combat;
    case Condition::Kind::done:
      return true;
    case Condition::Kind::unseen:
      return false;
  }
  return false;
}

bool Steadiness::matters(Rule::Kind rule) const {
  using enum Rule::Kind;
  switch (rule) {
    case hexproof:
    case shroud:
    case cant_activate:
    case only_mana_abilities:
    case extra_mana:
    case more_lands:
    case cant_be_regenerated:
    case flash:
    case convoke:
    case split_second:
    case cant_be_countered:
    case costs_less:
    case cant_cast:
      return false;
    // A lowered combat lists who may and must block whom.
    case cant_be_blocked_by:
    case cant_block:
    case must_block:
    case min_blockers:
    case attacks_only_alone:
    case attacks_despite_defender:
    case doesnt_untap:
    case phasing:
    case max_attackers:
      return span_ == Span::whole_race;
    case triggers_again:
      // Any other trigger sends the table to the engine by itself.
      return has_keyword_triggers_;
    case blocks_additional:
    case banding:
    case assigns_by_toughness:
    case may_assign_as_unblocked:
    case trample_over_planeswalkers:
    case protection:
    case umbra_armor:
    case cant_gain_life:
    case cant_lose:
    case damage_cant_be_prevented:
    case max_blockers:
      return true;
  }
  return true;
}

bool Steadiness::has_no_telling_rule(Id id) const {
  bool none = true;
  reader_.each_grant(id, [&](const engine::Grant& grant, const engine::Granted*) {
    none = none && std::ranges::none_of(grant.rules, [&](const Rule& rule) { return matters(rule.kind); });
  });
  return none;
}

bool Steadiness::is_spent(const engine::Clause& clause) const {
  const engine::Change& change = *clause.change;
  const Modification& data = *change.data;
  if (change.changes_types || change.sets_numbers || change.adds_numbers || data.switches_power_and_toughness ||
      data.loses_all_abilities || !change.removes_keywords.empty()) {
    return false;
  }
  const engine::SetOf<Keyword> inert{Keyword::without_effect, Keyword::by_rules_text};
  const bool looked_at = reader_.setup().climate.footprint.asks.has(engine::Aspect::abilities) || has_protection_;
  // The abilities that it gives are live or not by themselves.
  return change.grant.keywords.within(span_ == Span::rest_of_combat && !looked_at ? spent_keywords : inert) &&
         std::ranges::none_of(change.grant.rules, [&](const Rule& rule) { return matters(rule.kind); }) &&
         std::ranges::all_of(change.grant.clauses, [&](const engine::Clause* given) {
           return given->change != nullptr ? is_spent(*given) : !given->native;
         });
}

bool Steadiness::has_steady_terms(const engine::Live& ability) const {
  const Effect& effect = ability.clause->effect;
  const Modification& data = effect.modification;
  const engine::Context context = reader_.context_of(ability.holder);
  const Id subject = engine::is_only(effect.affects, Ref::self)   ? ability.holder
                     : engine::is_only(effect.affects, Ref::host) ? context.host
                                                                  : engine::nothing;
  const bool gives_toughness = data.toughness != Amount{} || data.sets_toughness || data.switches_power_and_toughness ||
                               ability.clause->footprint.keywords.has(Keyword::indestructible);
  const Scope scope{context, subject, gives_toughness};
  const auto is_steady_if_set = [&](const std::optional<Amount>& amount) {
    return !amount || is_steady(*amount, scope);
  };
  // Counters and bonuses of a combat go on before a switch, which the fast solvers do not know.
  return !(data.switches_power_and_toughness && numbers_move_) && is_steady_test(effect.affects, scope) &&
         is_steady(effect.condition, scope) && is_steady(data.power, scope) && is_steady(data.toughness, scope) &&
         is_steady_if_set(data.sets_power) && is_steady_if_set(data.sets_toughness);
}

bool Steadiness::is_steady(const engine::Live& ability) const {
  if (is_spent(*ability.clause)) return true;
  if (ability.holder == engine::nothing) {
    // One that another effect gives is listed again for each object that has it. One that a spell set up is not.
    return std::ranges::count(reader_.state().lingering, ability.clause, &engine::Lingering::clause) == 0 &&
           ability.clause->effect.zone == Zone::battlefield;
  }
  const Filter& affects = ability.clause->effect.affects;
  const bool goes_with_its_object = engine::is_only(affects, Ref::self) || engine::is_only(affects, Ref::host);
  return (goes_with_its_object || !is_mortal(ability.holder)) && has_steady_terms(ability);
}

}  // namespace maximin::combat
