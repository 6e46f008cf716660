#include "position/pieces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "position/numbering.hpp"

namespace maximin::arena {
namespace {

using combat::Ability;
using combat::Keyword;
using combat::Piece;

constexpr auto rule_keywords = std::to_array<std::pair<int, Keyword>>({
    {qualification::cant_attack, Keyword::cant_attack},
    {qualification::cant_block, Keyword::cant_block},
    {qualification::must_be_blocked, Keyword::must_be_blocked},
    {qualification::must_attack, Keyword::attacks_each_combat},
});

template <class Items, class Item>
bool holds(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

std::vector<std::string> type_words(const Object& object) {
  std::vector<std::string> words;
  words.reserve(object.types.size());
  for (const std::string& type : object.types) words.push_back(lower_case(type));
  for (const std::string& subtype : subtypes_of(object)) words.push_back(lower_case(subtype));
  return words;
}

/// The keyword that says what a qualification does, unless it holds only against some creatures.
std::optional<Keyword> keyword_for(const Annotation& rule) {
  const auto known =
      std::ranges::find(rule_keywords, rule.number("QualificationType"), &std::pair<int, Keyword>::first);
  if (known == rule_keywords.end() || rule.numbers.contains("CantBlockObjects")) return std::nullopt;
  return known->second;
}

/// The one kind of counter that the card's text names, such as `oil`; or nothing.
std::string counter_named_by(const combat::Card& card) {
  constexpr auto other_words = std::to_array<std::string_view>(
      {"a", "an", "the", "no", "more", "all", "of", "with", "that", "those", "each", "many", "and", "stun", "shield"});
  const std::string text = lower_case(joined(lines_of(card), " "));
  const std::vector<std::string_view> words = split_at(text, " .,:");
  std::string named;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string_view kind = words[at - 1];
    if (!words[at].starts_with("counter") || !std::ranges::all_of(kind, is_latin_letter) || holds(other_words, kind))
      continue;
    if (!named.empty() && named != kind) return {};
    named = kind;
  }
  return named;
}

/// A keyword that the fast solvers do not play, such as prowess, is among the effects of a card that prints it.
bool is_spelled_out(const Ability& ability, const Piece& piece) {
  if (!piece.card || (ability.keyword != Keyword::without_effect && ability.keyword != Keyword::by_rules_text))
    return false;
  const std::string text = lower_case(joined(lines_of(*piece.card), ","));
  return holds(split_at(text, ",;"), std::string_view(ability.quality));
}

bool shares_no_subtype(const Object& object, const combat::Card& card) {
  return !object.subtypes.empty() && std::ranges::none_of(object.subtypes, [&](const std::string& subtype) {
    return holds(card.creature.types, lower_case(subtype));
  });
}

}  // namespace

void add_for_this_turn(Piece& piece, const Ability& ability) {
  piece.body.abilities.push_back(ability);
  piece.fading.abilities.push_back(ability);
}

std::vector<const Annotation*> PieceMaker::on(int id, std::string_view type) const {
  std::vector<const Annotation*> found;
  for (const Annotation& lasting : snapshot_->lasting) {
    if (lasting.affects(id) && lasting.is(type)) found.push_back(&lasting);
  }
  return found;
}

bool PieceMaker::is_designated(const Object& object, int designation) const {
  return std::ranges::any_of(on(object.id, "Designation"),
                             [&](const Annotation* mark) { return mark->number("DesignationType") == designation; });
}

bool PieceMaker::is_static(const Annotation& effect) const {
  // An effect of a triggered or activated ability names that ability.
  const int source = effect.is("Qualification") ? effect.number("SourceParent") : effect.source;
  const Object* permanent = snapshot_->find(source);
  if (permanent == nullptr || effect.numbers.contains("sourceAbilityGRPID")) return false;
  return !effect.is("Qualification") || holds(permanent->abilities, effect.number("grpid"));
}

std::vector<int> PieceMaker::own_abilities(const Object& object) const {
  std::vector<int> own = object.abilities;
  for (const Annotation* grant : on(object.id, "AddAbility")) {
    if (!grant->numbers.contains("grpid")) continue;
    for (const int id : grant->numbers.at("grpid")) {
      if (const auto found = std::ranges::find(own, id); found != own.end()) own.erase(found);
    }
  }
  return own;
}

/// What the log alone says. Each ability that it only numbers becomes a line that cannot be read.
Piece PieceMaker::from_log(const Object& object, const SharedCard& printed) {
  const std::string name = printed ? printed->creature.name : name_by_types(object);
  std::vector<std::string> lines;
  std::vector<int> unknown;
  for (const int id : own_abilities(object)) {
    const KnownAbility* known = ability_numbered(id);
    if (known == nullptr) unknown.push_back(id);
    if (known != nullptr && !known->is_keyword && !known->text.empty()) lines.emplace_back(known->text);
  }
  const std::vector<std::string> quoted =
      printed && printed->token ? lines_of(*printed) : cards_->quoted_by_maker(object);
  if (quoted.size() == unknown.size() || (printed && printed->token)) {
    std::ranges::copy_if(quoted, std::back_inserter(lines),
                         [&](const std::string& line) { return !holds(lines, line); });
    unknown.clear();
  }
  for (const int id : unknown) lines.push_back(fmt::format("Arena ability {}.", id));
  if (!unknown.empty()) {
    const bool by_its_maker = object.kind == Object::Kind::emblem && cards_->knows_maker(object);
    doubt_->raise(printed || by_its_maker ? fmt::format("the log does not say what text {} has", name)
                                          : fmt::format("{} (Arena id {}) is not in the card store", name, object.card),
                  !printed && !by_its_maker);
  }
  const bool fleeting = object.kind == Object::Kind::token && !on(object.id, "TemporaryPermanent").empty() &&
                        !holds(object.abilities, ability::decayed);
  if (fleeting && has_type(object, "Creature"))
    lines.emplace_back("At the beginning of the end step, sacrifice this creature.");
  if (!lines.empty() || !has_type(object, "Creature")) {
    return combat::piece_of(cards_->written(object, {.name = name, .text = joined(lines, "\n")}));
  }
  std::vector<std::string> types = type_words(object);
  std::erase(types, "creature");
  return {.body = {.types = std::move(types), .name = name}};
}

/// The card's text under the types that the log shows.
Piece PieceMaker::retyped(const Object& object, const combat::Card& printed) {
  const std::string cost =
      printed.mana_cost && *printed.mana_cost != combat::ManaCost() ? to_string(*printed.mana_cost) : "";
  const char* base = is_designated(object, designation::earthbent) ? "0" : "";
  return combat::piece_of(cards_->written(object, {.name = printed.creature.name,
                                                   .power = base,
                                                   .toughness = base,
                                                   .mana_cost = cost,
                                                   .text = joined(lines_of(printed), "\n")}));
}

Piece PieceMaker::base(const Object& object) {
  const SharedCard card = cards_->printed(object);
  const bool creature = has_type(object, "Creature");
  if (object.face_down) {
    Piece piece = card && object.controller == viewer_ ? combat::piece_of(card) : Piece();
    piece.body = {.name = "Face-down creature"};
    piece.face_down = true;
    piece.variable_power = piece.variable_toughness = false;
    return piece;
  }
  if (const SharedCard stock = cards_->predefined(object)) return combat::piece_of(stock);
  const bool retypes = !on(object.id, "ModifiedType").empty();
  // Then it has become a copy of something else.
  const bool is_another = card && creature && card->is_creature && !retypes && shares_no_subtype(object, *card);
  if (!card || is_another) return from_log(object, nullptr);
  if (card->token || !on(object.id, "RemoveAbility").empty()) return from_log(object, card);
  const bool for_good = !creature || is_designated(object, designation::earthbent);
  if (creature != card->is_creature && for_good) return retyped(object, *card);
  Piece piece = combat::piece_of(card);
  piece.animated = creature && !card->is_creature;
  if (retypes && !piece.animated) piece.body.types = type_words(object);
  return piece;
}

void PieceMaker::check_grants(const Object& object, const std::string& name) {
  for (const Annotation* grant : on(object.id, "AddAbility")) {
    if (is_static(*grant) || !grant->numbers.contains("grpid")) continue;
    for (const int id : grant->numbers.at("grpid")) {
      const KnownAbility* known = ability_numbered(id);
      if (holds(object.abilities, id) && (known == nullptr || !known->is_keyword)) {
        doubt_->raise(fmt::format("{} has been given an ability that the log only numbers ({})", name, id));
      }
    }
  }
}

void PieceMaker::set_state(const Object& object, Piece& piece) {
  combat::Creature& body = piece.body;
  body.tapped = object.tapped;
  body.colors = object.colors;
  piece.colors_known = true;
  piece.token = object.kind == Object::Kind::token;
  piece.counters = counters(object.id, piece.card);
  if (object.loyalty > 0 &&
      std::ranges::find(piece.counters, "loyalty", &combat::Counters::name) == piece.counters.end()) {
    piece.counters.push_back({has_type(object, "Battle") ? "defense" : "loyalty", object.loyalty});
  }
  check_grants(object, body.name);
  if (!has_type(object, "Creature")) return;
  body.power = object.power;
  body.toughness = std::max(object.toughness, 1);
  body.damage = std::max(object.damage, 0);
  body.summoning_sick = object.summoning_sick;
  piece.power_shown = piece.toughness_shown = true;
  piece.fading = {object.boost.power, object.boost.toughness};
}

std::vector<Piece> PieceMaker::doors(const Object& room) {
  const SharedCard left = cards_->printed(room);
  const SharedCard right = cards_->second_half(left);
  if (!left || !right) return {from_log(room, nullptr)};
  std::vector<Piece> open;
  if (is_designated(room, designation::left_door)) open.push_back(combat::piece_of(left));
  if (is_designated(room, designation::right_door)) open.push_back(combat::piece_of(right));
  if (open.empty()) open.push_back(combat::piece_of(cards_->written(room, {.name = "Locked Room"})));
  return open;
}

std::vector<Piece> PieceMaker::permanent(const Object& object) {
  std::vector<Piece> pieces = has_type(object, "Room") ? doors(object) : std::vector{base(object)};
  set_state(object, pieces.front());
  return pieces;
}

std::vector<combat::Counters> PieceMaker::counters(int id, const SharedCard& card) const {
  std::vector<combat::Counters> all;
  const auto add = [&](std::string name, int count) {
    const bool is_new = std::ranges::find(all, name, &combat::Counters::name) == all.end();
    if (count > 0 && is_new) all.push_back({std::move(name), std::min(count, combat::max_number)});
  };
  for (const Annotation* counter : on(id, "Counter")) {
    const int kind = counter->number("counter_type");
    std::string name(counter_numbered(kind));
    // The keyword of a keyword counter is among the abilities.
    if (name.empty() && card && !counter->is("AddAbility")) name = counter_named_by(*card);
    add(name.empty() ? fmt::format("kind{}", kind) : name, counter->number("count"));
  }
  for (const Annotation* level : on(id, "ClassLevel")) add("level", level->number("Level"));
  for (const Annotation* mark : on(id, "Designation")) {
    if (mark->number("DesignationType") == designation::saddled) add("saddled", 1);
    if (mark->number("DesignationType") == designation::speed) add("speed", mark->number("value"));
  }
  return all;
}

void PieceMaker::settle_keywords(const Object& object, const combat::Creature& now, Piece& piece) const {
  const std::vector<const Annotation*> grants = on(object.id, "AddAbility");
  const auto fades = [&](int id) {
    return !is_designated(object, designation::earthbent) && std::ranges::any_of(grants, [&](const Annotation* grant) {
      return !grant->is("Counter") && !is_static(*grant) && grant->numbers.contains("grpid") &&
             holds(grant->numbers.at("grpid"), id);
    });
  };
  const auto lacks = [&](const Ability& ability) {
    return !holds(now.abilities, ability) && !holds(piece.body.abilities, ability);
  };
  for (const KnownAbility& known : known_abilities()) {
    if (!known.is_keyword) continue;
    const Ability ability = combat::parse_ability(known.text);
    if (!holds(object.abilities, known.id)) {
      // Other wordings of "can't block" have other ids.
      if (ability.keyword != Keyword::cant_block) std::erase(piece.body.abilities, ability);
    } else if (lacks(ability) && known.id != arena::ability::flash && !is_spelled_out(ability, piece)) {
      fades(known.id) ? add_for_this_turn(piece, ability) : piece.body.abilities.push_back(ability);
    }
  }
  for (const Annotation* rule : on(object.id, "Qualification")) {
    const std::optional<Keyword> keyword = keyword_for(*rule);
    if (keyword && !is_static(*rule) && lacks({*keyword})) add_for_this_turn(piece, {*keyword});
  }
}

bool PieceMaker::has_unknown_rule(const Object& object) const {
  return std::ranges::any_of(on(object.id, "Qualification"), [&](const Annotation* rule) {
    const int type = rule->number("QualificationType");
    return type >= qualification::first_of_combat && type <= qualification::last_of_combat && !keyword_for(*rule) &&
           !is_static(*rule) && !holds(object.abilities, rule->number("grpid"));
  });
}

}  // namespace maximin::arena
