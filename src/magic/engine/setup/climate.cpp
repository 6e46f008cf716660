#include <algorithm>

#include "maximin/internal/engine/setup.hpp"

namespace maximin::combat::engine {
namespace {

constexpr SetOf<Keyword> ask_for_power{Keyword::skulk, Keyword::cant_be_blocked_by_power_at_most,
                                       Keyword::cant_be_blocked_by_power_at_least, Keyword::cant_block_power_at_least};
constexpr SetOf<Happening> of_playing{Happening::casts,         Happening::activates,      Happening::becomes_target,
                                      Happening::commits_crime, Happening::becomes_tapped, Happening::taps_for_mana};
constexpr SetOf<Happening> of_damage{Happening::deals_damage_to, Happening::is_dealt_damage};
constexpr SetOf<Action::Kind> wounding{Action::Kind::deal_damage, Action::Kind::divide_damage, Action::Kind::fight};

void drop_dead(Grant& grant, const std::vector<bool>& live) {
  std::erase_if(grant.clauses, [&](const Clause* clause) { return !live[static_cast<std::size_t>(clause->number)]; });
  grant.clause_kinds = {};
  for (const Clause* clause : grant.clauses) grant.clause_kinds.add(clause->effect.kind);
}

/// Whether the trigger can tell how much damage a creature was dealt.
bool counts_damage_to_creatures(const Trigger& trigger) {
  const Filter& dealt = trigger.happening == Happening::deals_damage_to ? trigger.other : trigger.subject;
  const bool to_a_player = (dealt.kind == Filter::Kind::player && !dealt.negated) || is_only(dealt, Ref::opponent) ||
                           is_only(dealt, Ref::you);
  return of_damage.has(trigger.happening) && !to_a_player;
}

void take_in(Climate& climate, const Clause& clause) {
  const Effect& effect = clause.effect;
  const Footprint& footprint = clause.footprint;
  climate.footprint.add(footprint);
  climate.kinds.add(effect.kind);
  climate.has_rules_text |= !clause.native && effect.kind != Effect::Kind::static_ability;
  if (effect.kind == Effect::Kind::replacement) climate.replacements.add(effect.replacement.kind);
  for (const Trigger& trigger : effect.triggers) {
    climate.listens.add(trigger.happening);
    climate.overkill_matters |= counts_damage_to_creatures(trigger);
    climate.pumps_matter_early |= of_playing.has(trigger.happening) && !clause.pure_pump;
  }

  const bool looks = footprint.asks.meets(
      {Aspect::numbers, Aspect::abilities, Aspect::hand, Aspect::graveyard, Aspect::history, Aspect::tapped});
  climate.pumps_matter_early |= looks || footprint.actions.meets({Action::Kind::fight});
  // What can only be played in combat, or on a creature that fights, cannot answer a pump that comes before. And what a
  // pump would make useless must answer it at once, which the pump's caster then knows as they attack or block.
  const bool needs_combat =
      footprint.asks.meets({Aspect::combat, Aspect::blocks}) || footprint.amounts.has(Amount::Kind::phase);
  const bool cannot_wait = footprint.lowers_toughness || footprint.actions.meets(wounding) ||
                           footprint.actions.meets({Action::Kind::counter_spell, Action::Kind::destroy});
  const bool is_play = effect.kind == Effect::Kind::spell || effect.kind == Effect::Kind::activated;
  climate.pumps_matter_early |= is_play && !clause.pure_pump && (needs_combat || cannot_wait);
  climate.looks_matter_late |= !clause.native && (!clause.fades || clause.change != nullptr) &&
                               (footprint.asks.meets({Aspect::numbers, Aspect::abilities, Aspect::tapped}) ||
                                footprint.actions.has(Action::Kind::fight) || effect.cost.tap || effect.cost.untap);

  const bool static_toughness = effect.kind == Effect::Kind::static_ability &&
                                (effect.modification.toughness != Amount{} || effect.modification.sets_toughness ||
                                 footprint.keywords.has(Keyword::indestructible));
  // A creature that lived by a bonus which ends with combat can still be saved after the last damage.
  if (footprint.ends_with_combat || (static_toughness && needs_combat))
    climate.pumps_matter_early = climate.looks_matter_late = true;
  climate.wounds_matter |= static_toughness || footprint.lowers_toughness || footprint.actions.meets(wounding) ||
                           footprint.actions.meets({Action::Kind::attach, Action::Kind::transform});
  // Life is gained, and counters are put, as the damage is dealt: a toughness may rise before anything dies.
  climate.overkill_matters |=
      footprint.asks.has(Aspect::wounds) ||
      (static_toughness && footprint.asks.meets({Aspect::life, Aspect::history, Aspect::counters, Aspect::numbers}));
}

}  // namespace

void Setup::keep_only(const std::vector<bool>& live) {
  SetOf<Aspect> statics_ask;
  SetOf<Keyword> keywords;
  for (const Clause& clause : clauses_) {
    if (!live[static_cast<std::size_t>(clause.number)]) continue;
    take_in(climate, clause);
    const Effect::Kind kind = clause.effect.kind;
    if (kind == Effect::Kind::static_ability || kind == Effect::Kind::replacement)
      statics_ask.add(clause.footprint.asks);
  }
  for (Prototype& prototype : prototypes_) {
    drop_dead(prototype.grant, live);
    keywords.add(prototype.grant.keywords);
  }
  for (Change& change : changes_) drop_dead(change.grant, live);
  keywords.add(climate.footprint.keywords);

  using enum Replacement::Kind;
  climate.overkill_matters |=
      climate.replacements.meets({prevent_all, prevent_some, prevent_next, add_damage, multiply_damage});
  climate.pumps_matter_early |=
      keywords.meets(ask_for_power) ||
      climate.footprint.rules.meets({Rule::Kind::split_second, Rule::Kind::cant_cast, Rule::Kind::cant_activate,
                                     Rule::Kind::costs_less, Rule::Kind::shroud, Rule::Kind::protection,
                                     Rule::Kind::only_mana_abilities}) ||
      climate.footprint.keywords.has(Keyword::protection);

  climate.casting_matters =
      climate.listens.meets(of_playing) ||
      climate.footprint.asks.meets({Aspect::hand, Aspect::history, Aspect::graveyard}) ||
      climate.footprint.actions.meets({Action::Kind::discard, Action::Kind::put_away}) ||
      climate.footprint.rules.meets({Rule::Kind::split_second, Rule::Kind::cant_cast, Rule::Kind::costs_less});
  climate.looks_matter_late |= climate.listens.meets(of_playing) || climate.listens.has(Happening::end_of_combat) ||
                               climate.footprint.asks.meets({Aspect::hand, Aspect::history, Aspect::graveyard});
  climate.cards_matter_early |= climate.casting_matters || climate.footprint.minds_lands ||
                                climate.footprint.rules.has(Rule::Kind::extra_mana) ||
                                climate.listens.meets({Happening::draws, Happening::gains_card, Happening::scries,
                                                       Happening::surveils, Happening::mills}) ||
                                climate.footprint.actions.meets({Action::Kind::counter_spell, Action::Kind::add_mana});
  climate.statics_ask = statics_ask;
  statics_ask.remove({Aspect::presence, Aspect::types});
  for (Clause& clause : clauses_) {
    if (clause.wake.writes.meets(statics_ask)) clause.wake.writes.add({Aspect::presence, Aspect::numbers});
    if (clause.wake.raises.meets(climate.listens)) {
      clause.wake.reads = clause.wake.writes = SetOf<Aspect>::all();
      clause.repeats_freely = false;
    }
    if (clause.wake.writes.has(Aspect::presence) &&
        climate.kinds.meets({Effect::Kind::static_ability, Effect::Kind::replacement})) {
      clause.repeats_freely = false;
    }
  }
}

}  // namespace maximin::combat::engine
