#include "lowering/relaxation.hpp"

#include <algorithm>
#include <utility>

#include "lowering/gains.hpp"
#include "lowering/range.hpp"

namespace maximin::combat {
namespace {

using engine::Aspect;
using engine::Id;
using engine::Live;

constexpr std::size_t most_lords = 3;

/// More strikes than this are taken to fall on every creature, since each choice of victims is a board.
constexpr std::int64_t most_strikes = 2;
constexpr std::size_t most_victims = 16;

bool strikes_first_only(const Creature& creature) {
  return has(creature, Keyword::first_strike) && !has(creature, Keyword::double_strike);
}

class Relaxer {
 public:
  Relaxer(const engine::Reader& reader, const engine::BlockRules& rules, const engine::Prospects& prospects)
      : reader_(reader),
        state_(reader.state()),
        rules_(rules),
        prospects_(prospects),
        steadiness_(reader, Span::rest_of_combat),
        gains_(reader, prospects) {}

  std::optional<RelaxedCombat> relax() {
    if (!has_plain_objects(reader_, steadiness_, Span::rest_of_combat)) return std::nullopt;
    Gain rest = gains_.of_the_rest();
    if (rest.endless) return std::nullopt;
    base_ = sketch_combat(reader_, rules_);
    if (!base_.values_are_exact || !fold_triggers(rest) || !sort_statics()) return std::nullopt;
    found_.is_exact = !has_triggers_ && unsteady_.empty() && lords_.size() <= 1 && !steadiness_.has_wither();
    for (const Live* ability : unsteady_) {
      if (!bend(*ability, base_)) return std::nullopt;
    }
    const bool early = gains_.has_early_events();
    if (early && (!unsteady_.empty() || !lords_.empty() || !found_.defending_lords.empty() ||
                  gains_.leaves_out_early_effects())) {
      take_off_lifelink();
    }
    if (early && base_.board.life)
      *base_.board.life = static_cast<int>(std::min<std::int64_t>(*base_.board.life + found_.life_gained, max_number));
    if (!add_boards_with_strikes()) return std::nullopt;
    return std::move(found_);
  }

 private:
  /// The board's creature for `id`, if it has one.
  static Creature* creature_of(LoweredCombat& combat, Id id) {
    for (const bool attacks : {true, false}) {
      const std::vector<Id>& ids = attacks ? combat.attackers : combat.defenders;
      const auto found = std::ranges::find(ids, id);
      if (found != ids.end())
        return &(attacks ? combat.board.attackers
                         : combat.board.defenders)[static_cast<std::size_t>(found - ids.begin())];
    }
    return nullptr;
  }

  bool fold_triggers(Gain total) {
    for (const Live& ability : prospects_.abilities) {
      const engine::Clause& clause = *ability.clause;
      if (clause.native || clause.effect.kind == Effect::Kind::static_ability ||
          (clause.mana_ability && prospects_.players_with_plays.empty()))
        continue;
      has_triggers_ = true;
      written_.add(clause.footprint.writes);
    }
    for (Id id = 2; id < state_.size() && has_triggers_; ++id) {
      if (!state_[id].is_creature_in_play()) continue;
      Gain death = gains_.of_death(id);
      // Counters can take a survivor's value to 0, which would lose the part of it that stands for a cost of its death.
      if (steadiness_.has_wither()) death = death.if_at_all();
      Creature* creature = creature_of(base_, id);
      const Points worth = creature != nullptr ? *creature->value : worth_with_auras(id);
      // A value is never below 0. A defender whose death pays is counted as dead from the start.
      const bool attacks = state_[id].controller == state_.active;
      const Points value = std::max(attacks ? worth + death.points : worth - death.points, Points{});
      death.points = attacks ? Points{} : std::max(death.points - worth, Points{});
      total.add(death);
      if (creature == nullptr) {
        at_home_.emplace_back(id, value);
        continue;
      }
      base_.offset = attacks ? base_.offset + (value - worth) : base_.offset - (value - worth);
      creature->value = value;
      if (!attacks) continue;
      Gain hit = gains_.of_hit(id);
      creature->hit_value = creature->hit_value + std::max(-hit.points, Points{});
      total.add(hit.if_at_all(), gains_.has_early_events() ? 2 : 1);
      total.endless |= value > decisive || creature->hit_value > decisive;
    }
    const bool attacker_may_lose = reader_.setup().starting_life[static_cast<std::size_t>(state_.active)] &&
                                   total.attacker_life >= reader_.life(state_.active);
    base_.offset = base_.offset + total.points;
    found_.life_gained = total.life;
    strikes_ = total.strikes;
    wound_ = static_cast<int>(total.wound);
    for (const Id id : base_.defenders) {
      if (gains_.helps(id)) bend(id, total.to_blockers, gains_.keywords_for_blockers(), base_);
    }
    return !total.endless && !attacker_may_lose;
  }

  /// Finds the static abilities that may change, and among them the lords: those that change only by leaving.
  bool sort_statics() {
    for (const Live& ability : prospects_.abilities) {
      const engine::Clause& clause = *ability.clause;
      if (clause.change == nullptr || steadiness_.is_spent(clause)) continue;
      if (ability.holder == engine::nothing) {
        const auto holds_it = [&](const Live& one) { return one.clause == &clause && one.holder != engine::nothing; };
        if (!steadiness_.is_steady(ability) || std::ranges::none_of(prospects_.abilities, holds_it)) return false;
        continue;
      }
      const Effect& effect = clause.effect;
      engine::SetOf<Aspect> asked = clause.footprint.asks;
      const Modification& data = effect.modification;
      const bool is_constant = effect.condition == Condition{} && data.power.kind == Amount::Kind::number &&
                               data.toughness.kind == Amount::Kind::number && !clause.change->sets_numbers;
      if (is_constant) asked.remove({Aspect::presence, Aspect::types, Aspect::combat, Aspect::blocks});
      const bool terms_stay = !asked.meets(written_) && steadiness_.has_steady_terms(ability);
      const Side side = state_[ability.holder].controller;
      const bool on_one = engine::is_only(effect.affects, Ref::self) || engine::is_only(effect.affects, Ref::host);
      const bool may_be_harmed = gains_.harms(side) && state_[ability.holder].view.is(engine::Type::creature);
      if (terms_stay && (on_one || !(steadiness_.is_mortal(ability.holder) || may_be_harmed))) continue;

      const std::vector<Id> affected = reader_.select(effect.affects, reader_.context_of(ability.holder));
      if (terms_stay && affected.empty() && !prospects_.may.has_newcomers()) continue;

      const Creature* lord = creature_of(base_, ability.holder);
      if (is_constant && terms_stay) until_it_leaves_.push_back(&ability);
      const bool helps_its_own = is_constant && terms_stay && lord != nullptr && only_helps(ability, affected);
      // Unless it can die early, only toughness can be missed: all damage is dealt by then.
      const bool is_missed = gains_.may_die_early(ability.holder) || data.toughness.number > 0 ||
                             clause.footprint.keywords.has(Keyword::indestructible);
      if (helps_its_own && !is_missed) continue;
      if (helps_its_own && side != state_.active) {
        add_defending_lord(ability, affected);
      } else if (helps_its_own && !may_be_harmed && lords_.size() < most_lords && !has_a_say(*lord)) {
        lords_.push_back(&ability);
      } else {
        unsteady_.push_back(&ability);
      }
    }
    return true;
  }

  void add_defending_lord(const Live& ability, const std::vector<Id>& affected) {
    const Modification& data = ability.clause->effect.modification;
    DefendingLord lord{.bonus = {data.power.number, data.toughness.number}};
    for (int index = 0; index < std::ssize(base_.defenders); ++index) {
      const Id id = base_.defenders[static_cast<std::size_t>(index)];
      if (id == ability.holder) {
        lord.index = index;
      } else if (std::ranges::count(affected, id) > 0) {
        lord.helped.push_back(index);
      }
    }
    engine::SetOf<Keyword> keywords = ability.clause->change->grant.keywords;
    keywords.remove(spent_keywords);
    const auto dies_at_home = [&](Id id) {
      return creature_of(base_, id) == nullptr && state_[id].view.toughness - lord.bonus.toughness <= state_[id].damage;
    };
    lord.gives_no_more = keywords.empty() && std::ranges::none_of(affected, dies_at_home);
    found_.defending_lords.push_back(std::move(lord));
  }

  /// Whether the attacker's choices can decide if it dies.
  [[nodiscard]] bool has_a_say(const Creature& lord) const {
    return has(lord, Keyword::first_strike) || has(lord, Keyword::double_strike) ||
           (has_triggers_ && prospects_.may.all.keywords.meets({Keyword::first_strike, Keyword::double_strike}));
  }

  [[nodiscard]] bool only_helps(const Live& ability, const std::vector<Id>& affected) const {
    const engine::Clause& clause = *ability.clause;
    const Modification& data = clause.effect.modification;
    return is_bendable(*clause.change) && data.power.number >= 0 && data.toughness.number >= 0 &&
           std::ranges::all_of(affected,
                               [&](Id id) { return state_[id].controller == state_[ability.holder].controller; });
  }

  /// Gives each attacker the least that `ability` may give it, and each blocker the most. False if that is not known.
  bool bend(const Live& ability, LoweredCombat& combat) {
    const engine::Clause& clause = *ability.clause;
    const Effect& effect = clause.effect;
    const Modification& data = effect.modification;
    if (!is_bendable(*clause.change)) return false;
    // Life is gained, and counters are put, in the moment of damage and so before anything dies.
    const bool follows_combat = clause.footprint.asks.meets({Aspect::combat, Aspect::numbers});
    const bool moves_early =
        follows_combat || (std::ranges::count(until_it_leaves_, &ability) > 0 ? gains_.may_die_early(ability.holder)
                                                                              : gains_.has_early_events());
    const bool holds_for_first_strike = !follows_combat && !gains_.has_events_before_damage();
    const bool may_save =
        moves_early || clause.footprint.asks.meets({Aspect::life, Aspect::history, Aspect::counters, Aspect::wounds});
    engine::Context context = reader_.context_of(ability.holder);
    for (Id id = 2; id < state_.size(); ++id) {
      context.each = id;
      if (!state_[id].is_creature_in_play() || !prospects_.may.may_be(true, effect.affects, id, context)) continue;
      const bool applies = reader_.selects(effect.affects, id, context) && reader_.holds(effect.condition, context) &&
                           !state_[ability.holder].view.lost_abilities;
      const bool attacks = state_[id].controller == state_.active;
      const auto shift = [&](const Amount& amount) {
        const Range range = range_of(amount, context, state_, prospects_.may);
        const std::int64_t extreme =
            attacks ? std::min<std::int64_t>(range.least, 0) : std::max<std::int64_t>(range.most, 0);
        return static_cast<int>(extreme - (applies ? reader_.amount(amount, context) : 0));
      };
      Creature* attacker = attacks ? creature_of(combat, id) : nullptr;
      const bool has_struck = holds_for_first_strike && attacker != nullptr && strikes_first_only(*attacker);
      const bool moves_in_time = moves_early && !has_struck;
      const int power = moves_in_time ? shift(data.sets_power.value_or(data.power)) : 0;
      const int toughness = attacks || may_save ? shift(data.sets_toughness.value_or(data.toughness)) : 0;
      if (std::max(std::abs(power), std::abs(toughness)) > no_end / 4) return false;
      engine::SetOf<Keyword> keywords = clause.change->grant.keywords;
      keywords.remove(spent_keywords);
      if (!moves_in_time) {
        const bool saves = keywords.has(Keyword::indestructible) && (attacks || may_save);
        keywords = saves ? engine::SetOf<Keyword>{Keyword::indestructible} : engine::SetOf<Keyword>{};
      }
      if (id == ability.holder && std::ranges::count(lords_, &ability) > 0) continue;
      // It has dealt its first damage before it can lose either.
      if (attacker != nullptr && holds_for_first_strike) {
        if (keywords.has(Keyword::double_strike) && has(*attacker, Keyword::double_strike))
          attacker->abilities.push_back({Keyword::first_strike});
        keywords.remove({Keyword::first_strike});
      }
      found_.is_exact = found_.is_exact && (!moves_in_time || attacker == nullptr);
      bend(id, {power, toughness}, keywords, combat);
    }
    return true;
  }

  void bend(Id id, Bonus by, engine::SetOf<Keyword> keywords, LoweredCombat& combat) const {
    Creature* creature = creature_of(combat, id);
    const bool attacks = state_[id].controller == state_.active;
    if (creature == nullptr) {
      // One at home may die of it. That is counted for each such ability, however little it takes away.
      const auto folded = std::ranges::find(at_home_, id, &std::pair<Id, Points>::first);
      if (attacks && by.toughness < 0)
        combat.offset = combat.offset + (folded != at_home_.end() ? folded->second : worth_with_auras(id));
      if (attacks && by.toughness < 0) combat.values_are_exact = false;
      return;
    }
    creature->power += by.power;
    creature->toughness += by.toughness;
    for (const Keyword keyword : {Keyword::first_strike, Keyword::double_strike, Keyword::deathtouch, Keyword::trample,
                                  Keyword::lifelink, Keyword::indestructible}) {
      if (!keywords.has(keyword)) continue;
      if (attacks)
        std::erase_if(creature->abilities, [&](const Ability& ability) { return ability.keyword == keyword; });
      if (!attacks) creature->abilities.push_back({keyword});
    }
    if (!attacks || creature->toughness > creature->damage) return;
    // It may die with no damage at all, and is taken to.
    creature->value = Points{};
    combat.values_are_exact = false;
    creature->toughness = creature->damage + 1;
    if (!gains_.has_early_events()) return;
    // The same blocks must stay legal.
    std::erase_if(creature->abilities, [](const Ability& ability) {
      return ability.keyword != Keyword::lure && ability.keyword != Keyword::must_be_blocked;
    });
    creature->abilities.push_back({Keyword::deals_no_damage});
  }

  void take_off_lifelink() {
    const auto is_lifelink = [](const Ability& ability) { return ability.keyword == Keyword::lifelink; };
    // An attacker whose blockers go early has nothing to deal damage to, and gains no life.
    for (Creature& attacker : base_.board.attackers) {
      if (std::erase_if(attacker.abilities, is_lifelink) > 0) found_.is_exact = false;
    }
    for (Creature& defender : base_.board.defenders) {
      if (std::erase_if(defender.abilities, is_lifelink) == 0) continue;
      std::int64_t power = defender.power + defender.block_bonus.power;
      for (const Ability& ability : defender.abilities) power += ability.number + ability.bonus.power;
      const std::int64_t life = std::max<std::int64_t>(power, 0) * (has(defender, Keyword::double_strike) ? 2 : 1);
      base_.offset = base_.offset + base_.board.weights.life * life;
      found_.life_gained += life;
      found_.is_exact = false;
    }
  }

  [[nodiscard]] Points worth_with_auras(Id id) const {
    Points worth = worth_of(reader_.setup(), state_, id);
    for (Id aura = 2; aura < state_.size(); ++aura) {
      if (state_[aura].attached_to == id && state_[aura].view.is(engine::Type::aura))
        worth = worth + worth_of(reader_.setup(), state_, aura);
    }
    return worth;
  }

  void strike(Id id, LoweredCombat& combat) const {
    const Points worth = worth_with_auras(id);
    const Creature* creature = creature_of(combat, id);
    // It may leave without dying, and then its death does nothing for its controller.
    const auto folded = std::ranges::find(at_home_, id, &std::pair<Id, Points>::first);
    const Points value = creature != nullptr ? *creature->value : folded->second;
    if (wound_ == Gain::fatal && worth > value) combat.offset = combat.offset + (worth - value);
    bend(id, {gains_.strikes_early() ? -std::min(wound_, std::max(state_[id].view.power, 0)) : 0, -wound_}, {}, combat);
    // A strike may follow its first damage, and it cannot split that to suit both.
    if (creature != nullptr && gains_.strikes_early() &&
        (has(*creature, Keyword::first_strike) || has(*creature, Keyword::double_strike)))
      bend(id, {0, -creature->toughness}, {}, combat);
  }

  /// A board for each choice of victims. The defender picks them last, but the attacker's splits do not depend on that.
  bool add_boards_with_strikes() {
    std::vector<Id> victims;
    for (Id id = 2; id < state_.size() && strikes_ > 0; ++id) {
      const engine::Object& object = state_[id];
      if (gains_.may_strike(id) &&
          (object.attacking || object.view.toughness - wound_ <= object.damage || !unsteady_.empty()))
        victims.push_back(id);
    }
    const auto add_with = [&](const std::vector<Id>& struck) {
      LoweredCombat combat = base_;
      for (const Id id : struck) strike(id, combat);
      for (std::size_t dead = 0; dead < std::size_t{1} << lords_.size(); ++dead) {
        if (!add_board(combat, dead)) return false;
      }
      return true;
    };
    if (strikes_ > most_strikes || strikes_ >= std::ssize(victims) || victims.size() > most_victims)
      return add_with(victims);
    for (std::size_t first = 0; first < victims.size(); ++first) {
      if (strikes_ == 1 && !add_with({victims[first]})) return false;
      for (std::size_t second = 0; strikes_ == 2 && second < first; ++second) {
        if (!add_with({victims[first], victims[second]})) return false;
      }
    }
    return true;
  }

  /// With the lords whose bits are set in `dead` bound to die.
  bool add_board(LoweredCombat combat, std::size_t dead) {
    std::vector<Id> holders;
    for (std::size_t at = 0; at < lords_.size(); ++at) {
      if ((dead >> at & 1) == 0) continue;
      if (!bend(*lords_[at], combat)) return false;
      if (std::ranges::count(holders, lords_[at]->holder) == 0) holders.push_back(lords_[at]->holder);
    }
    for (const Id holder : holders) {
      Creature& lord = *creature_of(combat, holder);
      // The score has the value of each attacker that lives against it, so one that is spared makes it hopeless.
      if (combat.values_are_exact) lord.value = *lord.value + decisive;
    }
    found_.is_exact = found_.is_exact && combat.values_are_exact;
    const auto is_out_of_range = [](const Creature& creature) {
      return std::abs(creature.power) > max_number || creature.toughness > max_number || *creature.value > max_value;
    };
    if (std::ranges::any_of(combat.board.attackers, is_out_of_range) ||
        std::ranges::any_of(combat.board.defenders, is_out_of_range))
      return false;
    found_.boards.push_back(std::move(combat));
    return true;
  }

  engine::Reader reader_;
  const engine::State& state_;
  const engine::BlockRules& rules_;
  const engine::Prospects& prospects_;
  Steadiness steadiness_;
  Gains gains_;
  LoweredCombat base_;
  RelaxedCombat found_;
  bool has_triggers_ = false;
  /// By triggers and plays.
  engine::SetOf<Aspect> written_;
  /// Creatures that are not on the board, with what their deaths are worth.
  std::vector<std::pair<Id, Points>> at_home_;
  std::vector<const Live*> lords_;
  std::vector<const Live*> unsteady_;
  /// Those of both that change only when their holder leaves.
  std::vector<const Live*> until_it_leaves_;
  /// As in `Gain`, for the whole combat.
  std::int64_t strikes_ = 0;
  int wound_ = 0;
};

}  // namespace

std::optional<RelaxedCombat> relax(const engine::Reader& reader, const engine::BlockRules& rules,
                                   const engine::Prospects& prospects) {
  return Relaxer(reader, rules, prospects).relax();
}

}  // namespace maximin::combat
