#include <algorithm>

#include "grammar/words.hpp"
#include "maximin/internal/ability_table.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Amount;
using combat::Effect;
using combat::Modification;

namespace {

template <class Item>
void append_all(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

void add_amount(Amount& total, Amount more) {
  total = total == Amount{} ? std::move(more) : Amount{.kind = Amount::Kind::sum, .parts = {total, std::move(more)}};
}

combat::Ability ability_of(const Term& term) {
  require(term.head == "ability");
  const auto match = combat::match_ability(words_in(term));
  require(match && match->entry->support == combat::Support::modelled);
  return match->ability;
}

combat::Rule rule_of(const Term& term, Scope& scope) {
  combat::Rule rule{value_of<combat::Rule::Kind>(term[0])};
  if (const Term* number = term.find("number")) rule.number = number_of(*number);
  if (const Term* objects = term.find("objects")) rule.objects = inner_filter_of(*objects, scope);
  // In "Walls can't block it", "it" is not each Wall.
  require(!is_ref(rule.objects, combat::Ref::each));
  if (rule.kind == combat::Rule::Kind::cant_cast) rule.objects = without_zone(std::move(rule.objects));
  if (const Term* symbol = term.find("mana")) {
    std::vector<combat::ManaKinds> mana;
    add_mana(*symbol, mana);
    require(mana.size() == 1);
    rule.number = mana[0];
  }
  if (const Term* amount = term.find("amount")) rule.amount = amount_of(*amount, scope);
  return rule;
}

/// The words of `type(elf)`, or of several such.
void add_types(const Term& term, std::vector<std::string>& types) {
  if (term.head == "type") return types.push_back(words_in(term));
  require(term.head == "all");
  for (const Term& part : term.parts) add_types(part, types);
}

/// "Becomes a Frog" and "becomes an artifact creature" without "in addition" (205.1a, 205.1b).
void set_types(const Term& term, Modification& modification) {
  std::vector<std::string> types;
  add_types(term, types);
  const auto named = [&](std::string_view type) { return std::ranges::find(types, type) != types.end(); };
  if (std::ranges::all_of(types, is_creature_subtype)) {
    modification.loses_creature_types = true;
  } else if (named("artifact") && named("creature")) {
    modification.loses_creature_types = std::ranges::any_of(types, is_creature_subtype);
  } else {
    require(named("creature") || named("artifact") || named("enchantment") ||
            types == std::vector<std::string>{"land"});
    modification.loses_card_types = true;
  }
  append_all(modification.adds_types, types);
}

/// Grants what the line `term` gives a card of its own.
void grant(const Term& term, Modification& modification) {
  combat::Card holder;
  add_line(term, {}, holder);
  append_all(modification.adds_keywords, holder.creature.abilities);
  for (Effect& effect : holder.effects) {
    // The layers reach neither a graveyard nor the casting of a spell.
    require(effect.zone != combat::Zone::graveyard && effect.kind != Effect::Kind::spell);
    const Effect rules_alone{.kind = Effect::Kind::static_ability,
                             .zone = effect.zone,
                             .modification = {.adds_rules = effect.modification.adds_rules}};
    const bool names_nothing = std::ranges::all_of(
        effect.modification.adds_rules, [](const combat::Rule& rule) { return rule.objects == combat::Filter{}; });
    if (effect == rules_alone && names_nothing) {
      append_all(modification.adds_rules, effect.modification.adds_rules);
    } else {
      modification.adds_effects.push_back(std::move(effect));
    }
  }
}

void remove_keywords(const Term& term, Modification& modification) {
  if (term.head == "and") {
    for (const Term& part : term.parts) remove_keywords(part, modification);
    return;
  }
  const combat::Ability ability = ability_of(term);
  require(ability.quality.empty());
  modification.removes_keywords.push_back(ability.keyword);
}

std::string with_capitals(std::string name) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    if ((i == 0 || name[i - 1] == ' ') && name[i] >= 'a' && name[i] <= 'z') name[i] += 'A' - 'a';
  }
  return name;
}

bool add_numbers(const Term& term, Scope& scope, Modification& modification) {
  if (term.head == "bonus" || term.head == "per") {
    const Term& bonus = term.head == "per" ? term[0] : term;
    const Amount each = term.head == "per" ? amount_of(term[1], scope) : combat::exactly(1);
    add_amount(modification.power, times(amount_of(bonus[0], scope), each));
    add_amount(modification.toughness, times(amount_of(bonus[1], scope), each));
  } else if (term.head == "size") {
    modification.sets_power = amount_of(term[0], scope);
    modification.sets_toughness = amount_of(term[1], scope);
  } else if (term.head == "base_power" || term.head == "base_toughness") {
    (term.head == "base_power" ? modification.sets_power : modification.sets_toughness) = amount_of(term[0], scope);
  } else if (term.head == "one_more_toughness") {
    modification.sets_toughness = modification.sets_power;
    add_amount(*modification.sets_toughness, combat::exactly(1));
  } else if (term.head == "star") {
    modification.defines_star = true;
  } else if (term.head == "switch") {
    modification.switches_power_and_toughness = true;
  } else {
    return false;
  }
  return true;
}

}  // namespace

void add_change(const Term& term, Scope& scope, Modification& modification) {
  if (add_numbers(term, scope, modification)) return;
  if (term.head == "and" || term.head == "restriction" || term.head == "becomes" || term.head == "found") {
    for (const Term& part : term.parts) add_change(part, scope, modification);
  } else if (term.head == "ability") {
    modification.adds_keywords.push_back(ability_of(term));
  } else if (term.head == "rule") {
    modification.adds_rules.push_back(rule_of(term, scope));
  } else if (term.head == "loses") {
    remove_keywords(term[0], modification);
  } else if (term.head == "loses_all") {
    modification.loses_all_abilities = true;
  } else if (term.head == "loses_creature_types") {
    modification.loses_creature_types = true;
  } else if (term.head == "color") {
    modification.sets_colors = colors_of(term);
  } else if (term.head == "adds_types" || term.head == "removes_types") {
    add_types(term[0], term.head == "adds_types" ? modification.adds_types : modification.removes_types);
  } else if (term.head == "sets_types") {
    set_types(term[0], modification);
  } else if (term.head != "named") {
    grant(term, modification);
  }
}

combat::Replacement replacement_of(const Term& term, Scope& scope) {
  combat::Replacement replacement{value_of<combat::Replacement::Kind>(*term.find("kind"))};
  for (const Term& part : term.parts) {
    if (part.label == "objects") replacement.objects = filter_of(part, scope);
    if (part.label == "source") replacement.source = filter_of(part, scope);
    if (part.label == "damage") replacement.damage = value_of<combat::DamageKind>(part);
    if (part.label == "amount") replacement.amount = amount_of(part, scope);
    if (part.label == "word") replacement.word = words_in(part);
    require(part.label != "same" || replacement.word == words_in(part));
  }
  return replacement;
}

std::shared_ptr<const combat::Card> token_of(const Term& term, Scope& scope) {
  Modification made;
  add_change(term, scope, made);
  combat::Card card{
      .creature = {.abilities = made.adds_keywords, .colors = made.sets_colors.value_or(combat::Colors::none)},
      .is_creature = std::erase(made.adds_types, "creature") > 0,
      .token = term.head != "found",
      .effects = std::move(made.adds_effects)};
  require(!card.is_creature || made.sets_power);
  if (made.sets_power) {
    require(made.sets_power->kind == Amount::Kind::number && made.sets_toughness->kind == Amount::Kind::number);
    card.creature.power = made.sets_power->number;
    card.creature.toughness = made.sets_toughness->number;
  }
  if (!made.adds_rules.empty()) {
    card.effects.push_back({.kind = Effect::Kind::static_ability, .modification = {.adds_rules = made.adds_rules}});
  }
  card.creature.types = made.adds_types;
  // Its name is its subtypes (111.4).
  for (const std::string& type : made.adds_types) {
    if (subtype_in(type)) card.creature.name.append(card.creature.name.empty() ? "" : " ") += with_capitals(type);
  }
  if (card.creature.name.empty() && !card.token) card.creature.name = "Basic land";
  if (const Term& last = term.parts.back(); last.head == "named") card.creature.name = with_capitals(words_in(last));
  return std::make_shared<const combat::Card>(std::move(card));
}

}  // namespace maximin::cards
