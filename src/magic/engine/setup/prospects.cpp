#include "maximin/internal/engine/prospects.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "rules/mana.hpp"

namespace maximin::combat::engine {
namespace {

constexpr SetOf<Side> both_sides{Side::attackers, Side::defenders};

/// The least set of abilities that is closed under "this one can set off that one".
class Closure {
 public:
  Closure(const Reader& reader, SetOf<Side> passive)
      : state_(reader.state()), passive_(passive), found_{Possibilities(reader)} {
    for (Id id = 0; id < state_.size(); ++id) propose_own(id);
    for (const Granted& granted : state_.granted) {
      for (const Clause* clause : granted.grant->clauses)
        propose({clause, granted.object, {state_[granted.object].controller}});
    }
    // Equal ones are all kept, since each acts.
    for (const Lingering& effect : state_.lingering)
      proposed_.push_back({effect.clause, nothing, {effect.context->you}});
    for (const auto* items : {&state_.stack, &state_.waiting}) {
      for (const Item& item : *items) {
        if (item.clause != nullptr) accept({item.clause, nothing, {item.context.you}});
        if (item.is_spell) may_enter(item.context.self);
      }
    }
    for (const Loan& loan : state_.loans) {
      if (loan.exiled) may_enter(loan.object);
    }
  }

  Prospects close() && {
    for (std::size_t before = 1; before != progress_;) {
      before = progress_;
      for (std::size_t at = 0; at < proposed_.size();) {
        const Live candidate = proposed_[at];
        if (!can_apply(candidate)) {
          ++at;
          continue;
        }
        proposed_.erase(proposed_.begin() + static_cast<std::ptrdiff_t>(at));
        accept(candidate);
      }
      for (Id id = 2; id < state_.size(); ++id) follow_card(id);
      follow_mana();
    }
    return std::move(found_);
  }

 private:
  enum class Seen : std::uint8_t { enters, in_hand, in_graveyard, turned_over };

  /// True the first time.
  bool first(Id id, Seen what) {
    seen_.resize(state_.objects.size());
    SetOf<Seen>& seen = seen_[static_cast<std::size_t>(id)];
    if (seen.has(what)) return false;
    seen.add(what);
    ++progress_;
    return true;
  }

  void propose(const Live& candidate) {
    const auto same = [&](const Live& old) {
      return old.clause == candidate.clause && old.holder == candidate.holder &&
             candidate.controllers.within(old.controllers);
    };
    if (candidate.holder == nothing &&
        (std::ranges::any_of(proposed_, same) || std::ranges::any_of(found_.abilities, same)))
      return;
    proposed_.push_back(candidate);
  }

  static Zone zone_of(const Clause& clause) {
    const Effect& effect = clause.effect;
    return effect.zone == Zone::stack || (effect.kind == Effect::Kind::spell && effect.zone == Zone::battlefield)
               ? Zone::hand
               : effect.zone;
  }

  void propose_in(Zone zone, const Prototype& prototype, Id holder, SetOf<Side> sides) {
    for (const Clause* clause : prototype.grant.clauses) {
      if (zone_of(*clause) == zone) propose({clause, holder, sides});
    }
  }

  void propose_own(Id id) {
    const Object& object = state_[id];
    propose_in(object.zone == Zone::stack ? Zone::hand : object.zone, *object.prototype, id, {object.controller});
  }

  void may_enter(const Prototype& prototype, SetOf<Side> sides) {
    if (prototype.printed.is(Type::instant) || prototype.printed.is(Type::sorcery)) return;
    may_.take_in(prototype, sides);
    propose_in(Zone::battlefield, prototype, nothing, sides);
    if (prototype.other_face != nullptr) propose_in(Zone::battlefield, *prototype.other_face, nothing, sides);
  }

  void may_enter(Id id) {
    if (first(id, Seen::enters)) may_enter(*state_[id].prototype, {state_[id].owner});
  }

  void may_play(SetOf<Side> sides, bool as_sorcery) {
    found_.players_with_plays.add(may_.all.actions.has(Action::Kind::gain_control) ? both_sides : sides);
    found_.has_sorceries = found_.has_sorceries || as_sorcery;
  }

  /// Where else the card may get to, and whether it can be cast from a hand with no `spell` effect.
  void follow_card(Id id) {
    const Object& card = state_[id];
    const Prototype& prototype = *card.prototype;
    const SetOf<Action::Kind> actions = may_.all.actions;
    const bool may_return = card.zone != Zone::hand && actions.has(Action::Kind::return_to_hand) && !prototype.token;
    if (may_return && first(id, Seen::in_hand)) propose_in(Zone::hand, prototype, nothing, {card.owner});
    const bool may_die =
        card.zone == Zone::battlefield ? may_.happens_to(id, Happening::dies) : card.zone != Zone::graveyard;
    if (may_die && !prototype.grant.clauses.empty() && first(id, Seen::in_graveyard)) {
      propose_in(Zone::graveyard, prototype, nothing, {card.owner});
    }
    if (prototype.other_face != nullptr && card.zone == Zone::battlefield &&
        (actions.has(Action::Kind::transform) || card.view.is(Type::battle)) && first(id, Seen::turned_over)) {
      may_enter(*prototype.other_face, both_sides);
    }
    if (anything_returns_ && !prototype.token) may_enter(id);
    if ((card.zone == Zone::hand || may_return) && prototype.is_cast_plainly && !passive_.has(card.owner) &&
        may_.can_cast(prototype, {}, {card.owner})) {
      may_play({card.owner}, may_.has_main_phase({card.owner}));
      may_.happenings.add({Happening::casts, Happening::becomes_tapped, Happening::taps_for_mana});
      may_enter(id);
    }
  }

  /// Mana abilities that may be used for their own sake are plays too.
  void follow_mana() {
    const auto may_be_used = [&](SetOf<Side> sides) {
      if (sides.within(passive_)) return;
      if (!may_.happenings.has(Happening::taps_for_mana)) ++progress_;
      may_play(sides, false);
      may_.happenings.add({Happening::becomes_tapped, Happening::taps_for_mana});
    };
    // What waits for a tapping is live only once something may tap, so it is looked for among the rest too.
    SetOf<Happening> listens;
    for (const Live& ability : found_.abilities) listens.add(ability.clause->listens);
    for (const Live& ability : proposed_) {
      if (ability.clause->listens.has(Happening::taps_for_mana)) listens.add(Happening::taps_for_mana);
    }
    for (const Live& ability : found_.abilities) {
      if (!is_used_in_paying(*ability.clause)) continue;
      SetOf<Happening> heard = listens;
      for (const Live& other : proposed_) {
        const auto sees_it = [&](const Trigger& trigger) {
          return trigger.happening == Happening::becomes_tapped &&
                 (other.holder == ability.holder || !is_only(trigger.subject, Ref::self));
        };
        if (std::ranges::any_of(other.clause->effect.triggers, sees_it)) heard.add(Happening::becomes_tapped);
      }
      const View& source = ability.holder != nothing ? state_[ability.holder].view : View{};
      if (is_worth_using_alone(ability.clause, source, may_.all, heard)) may_be_used(ability.controllers);
    }
    for (const Object& land : state_.objects) {
      if (land.in_play() && land.view.is(Type::land) && is_worth_using_alone(nullptr, land.view, may_.all, listens))
        may_be_used({land.controller});
    }
  }

  /// The cards that have `clause` as a way to be cast.
  void each_card_with(const Live& spell, const std::function<void(Id)>& visit) const {
    for (Id id = 2; id < state_.size(); ++id) {
      if (id == spell.holder ||
          (spell.holder == nothing && std::ranges::count(state_[id].prototype->grant.clauses, spell.clause) > 0)) {
        visit(id);
      }
    }
  }

  /// Whether it applies only while its permanent is prepared or the like, which that is not and cannot become.
  [[nodiscard]] bool lacks_its_mark(const Live& candidate) const {
    const Condition& condition = candidate.clause->effect.condition;
    const auto is_missing = [&](const Filter& test) {
      return test.kind == Filter::Kind::has_counter && !test.negated && is_mark(test.index) &&
             state_.counters_on(candidate.holder, test.index) == 0;
    };
    return candidate.holder != nothing && condition.kind == Condition::Kind::exists && !condition.negated &&
           is_only(condition.objects, Ref::self) && !may_.all.actions.has(Action::Kind::mark) &&
           std::ranges::any_of(condition.objects.parts, is_missing);
  }

  [[nodiscard]] bool can_apply(const Live& candidate) const {
    const Effect& effect = candidate.clause->effect;
    if (effect.kind != Effect::Kind::static_ability && lacks_its_mark(candidate)) return false;
    switch (effect.kind) {
      case Effect::Kind::static_ability:
        return true;
      case Effect::Kind::replacement:
        return may_.can_replace(candidate);
      case Effect::Kind::triggered:
      case Effect::Kind::unread:
        return effect.triggers.empty() || std::ranges::any_of(effect.triggers, [&](const Trigger& trigger) {
                 return may_.can_trigger(trigger, candidate);
               });
      case Effect::Kind::activated:
        return !candidate.controllers.within(passive_) && may_.can_activate(candidate);
      case Effect::Kind::spell: {
        bool can = false;
        each_card_with(candidate, [&](Id id) {
          can = can || may_.can_cast(*state_[id].prototype, &effect, candidate.controllers);
        });
        return can && !candidate.controllers.within(passive_);
      }
    }
    return true;
  }

  void accept(const Live& live) {
    const Clause& clause = *live.clause;
    const Effect& effect = clause.effect;
    ++progress_;
    found_.abilities.push_back(live);
    may_.take_in(live);
    const bool gives =
        clause.footprint.writes.has(Aspect::abilities) && !clause.footprint.actions.meets({Action::Kind::delay});
    for (const Clause* child : clause.children) propose({child, nothing, gives ? both_sides : live.controllers});
    for (const Prototype* token : clause.tokens) may_enter(*token, both_sides);
    if (clause.footprint.actions.meets({Action::Kind::put_on_battlefield, Action::Kind::exile_while_self_remains})) {
      const bool only_itself = live.holder != nothing &&
                               clause.script_refs.within({Ref::self, Ref::you, Ref::opponent}) &&
                               !clause.footprint.asks.meets({Aspect::graveyard, Aspect::hand, Aspect::types});
      if (only_itself) may_enter(live.holder);
      anything_returns_ = anything_returns_ || !only_itself;
    }
    const bool as_mana = is_used_in_paying(clause) && effect.cost.actions.empty();
    if (effect.kind == Effect::Kind::activated && !as_mana) {
      may_play(live.controllers, effect.sorcery_speed || effect.loyalty_ability);
      may_.happenings.add({Happening::activates, Happening::becomes_tapped, Happening::taps_for_mana});
    }
    if (effect.kind == Effect::Kind::spell) {
      may_play(live.controllers, may_.has_main_phase(live.controllers));
      may_.happenings.add({Happening::casts, Happening::becomes_tapped, Happening::taps_for_mana});
      each_card_with(live, [&](Id id) { may_enter(id); });
      if (effect.zone == Zone::graveyard) may_.happenings.add(Happening::leaves_graveyard);
    }
  }

  const State& state_;
  SetOf<Side> passive_;
  Prospects found_;
  Possibilities& may_ = found_.may;
  std::vector<Live> proposed_;
  std::vector<SetOf<Seen>> seen_;
  /// Grows with all that is learnt.
  std::size_t progress_ = 2;
  bool anything_returns_ = false;
};

}  // namespace

Prospects prospects_of(const Reader& reader, SetOf<Side> passive) { return Closure(reader, passive).close(); }

}  // namespace maximin::combat::engine
