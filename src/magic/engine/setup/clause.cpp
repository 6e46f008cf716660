#include <algorithm>
#include <utility>

#include "maximin/internal/engine/setup.hpp"
#include "setup/walk.hpp"

/// How an `Effect` becomes a `Clause`.
namespace maximin::combat::engine {
namespace {

constexpr SetOf<Keyword> damage_keywords{Keyword::first_strike, Keyword::double_strike, Keyword::deathtouch,
                                         Keyword::trample,      Keyword::lifelink,      Keyword::indestructible};

bool is_pump(const Action& action) {
  const Modification& change = action.modification;
  Modification rest = change;
  rest.power = rest.toughness = {};
  std::erase_if(rest.adds_keywords, [](const Ability& ability) { return damage_keywords.has(ability.keyword); });
  return action.kind == Action::Kind::modify && action.duration == Duration::end_of_turn && !action.selection &&
         is_natural(change.power) && is_natural(change.toughness) && rest == Modification{};
}

bool is_pure_pump(const Effect& effect) {
  return effect.script.modes.empty() && !effect.script.actions.empty() && effect.cost.actions.empty() &&
         !effect.cost.tap && !effect.cost.untap && !effect.cost.waterbend && !effect.sorcery_speed &&
         effect.cost.discount == Amount{} && effect.condition == Condition{} &&
         std::ranges::all_of(effect.script.actions, is_pump);
}

bool only_fades(const Script& script) {
  const auto fades = [](const Action& action) {
    using enum Action::Kind;
    Footprint own;
    own.add(action.modification);
    const bool harmless_change = action.kind == modify && action.duration <= Duration::end_of_combat &&
                                 !own.lowers_toughness && action.modification.adds_effects.empty();
    return harmless_change || action.kind == nothing || action.kind == regenerate || action.kind == tap ||
           action.kind == scry;
  };
  return std::ranges::all_of(script.actions, fades) && std::ranges::all_of(script.modes, only_fades);
}

bool is_only_about_cards(const Clause& clause) {
  using enum Action::Kind;
  const Effect& effect = clause.effect;
  return effect.kind == Effect::Kind::spell && effect.condition == Condition{} && effect.script.targets.empty() &&
         effect.script.modes.empty() && clause.footprint.asks.empty() && !clause.footprint.actions.within({nothing}) &&
         clause.footprint.actions.within({nothing, draw, gain_card, scry, surveil, mill, sequence});
}

}  // namespace

/// Numbers the words of one clause, compiles what is nested in it, and gathers its footprint.
class Setup::Compiler {
 public:
  Compiler(Setup& setup, Clause& clause) : setup_(setup), clause_(clause) {}

  void operator()(Filter& filter) {
    if (filter.kind == Filter::Kind::type) filter.index = setup_.type_number(filter.word);
    if (filter.kind == Filter::Kind::has_counter) filter.index = counter(filter.word);
    clause_.footprint.add(filter);
  }

  void operator()(TargetSpec& target) { clause_.footprint.add(target); }

  void operator()(Amount& amount) {
    if (amount.kind == Amount::Kind::counters) amount.number = counter(amount.word);
    clause_.footprint.add(amount);
  }

  void operator()(Modification& modification) {
    const Change* change = setup_.compile_change(modification, clause_.card);
    clause_.children.insert(clause_.children.end(), change->grant.clauses.begin(), change->grant.clauses.end());
    clause_.footprint.add(modification);
  }

  void operator()(Action& action) {
    counter(action.word);
    if (action.token) {
      auto [place, is_new] = setup_.tokens_.try_emplace(action.token.get());
      const Prototype*& token = place->second;
      if (is_new) {
        Piece piece = piece_of(action.token);
        piece.token = action.token->token;
        token = setup_.prototype_of(piece);
      }
      clause_.tokens.push_back(token);
    }
    for (const Effect& effect : action.effects) {
      const Clause* nested = setup_.clauses_in_[&effect] = setup_.clause_of(effect, clause_.card);
      if (nested != nullptr) clause_.children.push_back(nested);
    }
    clause_.footprint.add(action);
  }

 private:
  int counter(std::string_view word) { return word.empty() ? -1 : setup_.counter_number(word); }

  Setup& setup_;
  Clause& clause_;
};

Clause* Setup::clause_of(Effect effect, const std::string& card, std::optional<Keyword> keyword) {
  Clause& clause = clauses_.emplace_back();
  clause.effect = std::move(effect);
  clause.number = static_cast<int>(clauses_.size()) - 1;
  clause.card = card;
  clause.keyword = keyword;
  Compiler compiler(*this, clause);
  Walk walk(compiler);
  walk.body_of(clause.effect);
  clause.script_refs = clause.footprint.refs;
  const Footprint body = clause.footprint;
  clause.footprint.amounts = {};
  walk.head_of(clause.effect);
  clause.x_in_cost = clause.footprint.amounts.has(Amount::Kind::x);
  clause.footprint.add(body);

  const Effect& own = clause.effect;
  Footprint& footprint = clause.footprint;
  if (own.kind == Effect::Kind::static_ability) clause.change = change_in(own.modification);
  if (!own.replacement.word.empty()) counter_number(own.replacement.word);
  for (const Trigger& trigger : own.triggers) {
    if (!trigger.word.empty()) counter_number(trigger.word);
    clause.listens.add(trigger.happening);
  }
  footprint.add(own.cost.mana);
  for (const Script& mode : own.script.modes) footprint.add(mode.extra_cost);
  if (own.cost.tap || own.cost.untap || own.cost.waterbend)
    footprint.raises.add({Happening::becomes_tapped, Happening::becomes_untapped});
  if (!own.script.targets.empty() || !own.script.modes.empty()) {
    footprint.raises.add({Happening::becomes_target, Happening::commits_crime});
    footprint.reads.add({Aspect::presence, Aspect::abilities});
  }
  clause.unread = own.kind == Effect::Kind::unread || footprint.actions.has(Action::Kind::unread);
  clause.mana_ability = own.kind == Effect::Kind::activated && own.script.targets.empty() && !own.loyalty_ability &&
                        footprint.actions.has(Action::Kind::add_mana);
  clause.pure_pump = is_pure_pump(own);
  clause.fades = own.cost.actions.empty() && only_fades(own.script);
  clause.only_cards = is_only_about_cards(clause);
  const bool aims = !own.script.targets.empty() || !own.script.modes.empty();
  // Targets, damage and what lasts all depend on their source.
  if (aims || body.writes.meets({Aspect::wounds, Aspect::abilities}) || body.raises.has(Happening::deals_damage)) {
    clause.script_refs.add(Ref::self);
  }
  clause.repeats_freely =
      !aims && !body.asks.meets(body.writes) && !body.writes.meets({Aspect::choices, Aspect::wounds});
  clause.wake = body;
  if (aims) clause.wake.reads.add({Aspect::presence, Aspect::abilities, Aspect::types});
  clause.reach = footprint;
  for (const Clause* child : clause.children) {
    clause.reach.add(child->reach);
    clause.script_refs.add(child->reach.refs);
  }
  for (const Prototype* token : clause.tokens) {
    for (const Clause* child : token->grant.clauses) clause.reach.add(child->reach);
  }
  return clause.unread && !strict ? nullptr : &clause;
}

}  // namespace maximin::combat::engine
