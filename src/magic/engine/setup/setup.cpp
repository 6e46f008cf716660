#include "maximin/internal/engine/setup.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "maximin/cards/face.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/ability_table.hpp"
#include "setup/keyword_effects.hpp"

namespace maximin::combat::engine {
namespace {

/// In the order of `Type` and of `Counter`.
constexpr std::array fixed_types{"creature", "artifact", "enchantment", "land",  "planeswalker", "battle", "instant",
                                 "sorcery",  "kindred",  "legendary",   "basic", "snow",         "plains", "island",
                                 "swamp",    "mountain", "forest",      "aura",  "equipment",    "vehicle"};
constexpr std::array fixed_counters{"+1/+1",  "-1/-1",     "loyalty",  "defense", "shield",   "stun",  "finality",
                                    "poison", "monstrous", "renowned", "saddled", "prepared", "solved"};

/// The other types and subtypes that are no creature types (205.3g to 205.3q, 205.4a), as far as rules text asks.
constexpr auto other_subtypes = std::to_array<std::string_view>(
    {"adventure", "arcane", "attraction", "background", "blood",  "cartouche", "case",   "cave",       "class",
     "clue",      "curse",  "desert",     "food",       "gate",   "gold",      "junk",   "incubator",  "lair",
     "lander",    "lesson", "locus",      "map",        "mine",   "omen",      "planet", "powerstone", "role",
     "room",      "rune",   "saga",       "shard",      "shrine", "siege",     "sphere", "spacecraft", "token",
     "tower",     "town",   "trap",       "treasure",   "urza's", "world",     "mutagen"});

constexpr SetOf<Keyword> restrictions{
    Keyword::cant_attack,         Keyword::cant_block,        Keyword::cant_be_blocked,
    Keyword::attacks_each_combat, Keyword::must_be_blocked,   Keyword::lure,
    Keyword::blocks_each_combat,  Keyword::cant_attack_alone, Keyword::cant_block_alone,
    Keyword::takes_no_damage,     Keyword::deals_no_damage};
constexpr SetOf<Rule::Kind> abilities_among_rules{Rule::Kind::hexproof, Rule::Kind::shroud,  Rule::Kind::protection,
                                                  Rule::Kind::banding,  Rule::Kind::phasing, Rule::Kind::umbra_armor};

/// The +1 and the -2 of `+1/-2`; zeros for any other name.
Bonus bonus_of_counter(std::string_view name) {
  const auto signed_number = [](std::string_view text) {
    int number = 0;
    if (text.size() < 2 || (text[0] != '+' && text[0] != '-')) return 0;
    std::from_chars(text.data() + 1, text.data() + text.size(), number);
    return text[0] == '-' ? -number : number;
  };
  const std::size_t slash = name.find('/');
  if (slash == std::string_view::npos) return {};
  return {signed_number(name.substr(0, slash)), signed_number(name.substr(slash + 1))};
}

void add_clause(Grant& grant, const Clause* clause) {
  if (clause == nullptr) return;
  grant.clauses.push_back(clause);
  grant.clause_kinds.add(clause->effect.kind);
}

/// What stands for `card` while it is face down (708.2). How it may be turned up, and its ward, are not played.
std::shared_ptr<const Card> hidden(const Card& card) {
  Effect turning{.kind = Effect::Kind::unread, .text = "It is face down, and may be turned face up."};
  turning.triggers = {{.happening = Happening::has_mana, .subject = just(Ref::you)},
                      {.happening = Happening::becomes_target, .subject = just(Ref::self)}};
  // Some are turned up for no mana.
  const auto needs_no_mana = [](const Effect& effect) { return effect.text.find("orph—") != std::string::npos; };
  if (std::ranges::any_of(card.effects, needs_no_mana)) turning.triggers = {{.happening = Happening::always}};
  return std::make_shared<const Card>(Card{.creature = {2, 2}, .effects = {std::move(turning)}});
}

/// `piece` without what it has from the card on its hidden side.
Piece turned_down(Piece piece) {
  const Creature& printed = piece.card->creature;
  Creature& body = piece.body;
  if (!piece.power_shown && !piece.toughness_shown && body.power == printed.power &&
      body.toughness == printed.toughness) {
    body.power = body.toughness = 2;
  }
  for (const Ability& ability : printed.abilities) {
    const auto found = std::ranges::find(body.abilities, ability);
    if (found != body.abilities.end()) body.abilities.erase(found);
  }
  body.name = "face-down " + printed.name;
  body.colors = Colors::none;
  body.types.clear();
  piece.colors_known = true;
  piece.variable_power = piece.variable_toughness = false;
  piece.card = hidden(*piece.card);
  return piece;
}

/// What is left of a piece when all that play changes, or that `Object` holds, is taken out.
Piece essence_of(const Piece& piece) {
  Piece essence{piece.body, piece.card};
  Creature& body = essence.body;
  body.count = 1;
  body.damage = 0;
  body.tapped = body.summoning_sick = false;
  body.target = Target::player;
  body.power = piece.power_shown && piece.card ? piece.card->creature.power : body.power - piece.fading.power;
  body.toughness =
      piece.toughness_shown && piece.card ? piece.card->creature.toughness : body.toughness - piece.fading.toughness;
  for (const Ability& ability : piece.fading.abilities) {
    const auto found = std::ranges::find(body.abilities, ability);
    if (found != body.abilities.end()) body.abilities.erase(found);
  }
  essence.variable_power = piece.variable_power && !piece.power_shown;
  essence.variable_toughness = piece.variable_toughness && !piece.toughness_shown;
  essence.colors_known = piece.colors_known;
  essence.token = piece.token;
  essence.face_down = piece.face_down;
  return essence;
}

bool defines_star(const Effect& effect) {
  return effect.kind == Effect::Kind::static_ability && effect.modification.defines_star;
}

}  // namespace

Setup::Setup(const Table& table, Options play)
    : options(play),
      weights(table.weights),
      strict(table.strict),
      starting_life{table.attacker.life, table.defender.life},
      unlisted_lands{table.attacker.lands, table.defender.lands},
      type_words_(fixed_types.begin(), fixed_types.end()) {
  for (const char* name : fixed_counters) counter_number(name);
}

int Setup::type_number(std::string_view word) {
  const auto number = static_cast<std::size_t>(std::ranges::find(type_words_, word) - type_words_.begin());
  if (number == type_words_.size()) {
    if (number == creature_types_.size()) throw InputError("the cards ask about more than 128 types");
    type_words_.emplace_back(word);
    creature_types_[number] = std::ranges::find(other_subtypes, word) == other_subtypes.end();
  }
  return static_cast<int>(number);
}

int Setup::counter_named(std::string_view name) const {
  return static_cast<int>(std::ranges::find(counter_kinds_, name, &CounterKind::name) - counter_kinds_.begin());
}

int Setup::counter_number(std::string_view name) {
  const int number = counter_named(name);
  if (number < std::ssize(counter_kinds_)) return number;
  const Bonus bonus = bonus_of_counter(name);
  counter_kinds_.push_back({std::string(name), bonus.power, bonus.toughness});
  if (number < std::ssize(fixed_counters)) return number;
  // A keyword counter gives its keyword (122.1b).
  if (const std::optional<AbilityMatch> match = match_ability(name);
      match && match->entry->support != Support::refused) {
    const Grant* grant = &change_of({.adds_keywords = {match->ability}})->grant;
    counter_kinds_[static_cast<std::size_t>(number)].grant = grant;
  }
  return number;
}

void Setup::add_ability(Grant& grant, const Ability& ability, const std::string& card) {
  grant.abilities.push_back(ability);
  grant.keywords.add(ability.keyword);
  auto known = std::ranges::find(known_keywords_, ability, &decltype(known_keywords_)::value_type::first);
  if (known == known_keywords_.end()) {
    std::vector<const Clause*> clauses;
    if (std::optional<Effect> trigger = trigger_of(ability)) {
      Clause* clause = clause_of(std::move(*trigger), card, ability.keyword);
      clause->native = ability.keyword != Keyword::persist && ability.keyword != Keyword::undying;
      clauses.push_back(clause);
    } else if (ability.keyword == Keyword::without_effect || ability.keyword == Keyword::by_rules_text) {
      for (Effect& effect : cards::effects_of_keyword(ability)) clauses.push_back(clause_of(std::move(effect), card));
    }
    known = known_keywords_.emplace(known_keywords_.end(), ability, std::move(clauses));
  }
  for (const Clause* clause : known->second) add_clause(grant, clause);
}

const Change* Setup::compile_change(const Modification& modification, const std::string& card) {
  const Modification& m = modification;
  Change& change = changes_.emplace_back();
  change.data = &m;
  change.number = static_cast<int>(changes_.size());
  for (const std::string& word : m.adds_types) change.adds_types.set(static_cast<std::size_t>(type_number(word)));
  for (const std::string& word : m.removes_types) change.removes_types.set(static_cast<std::size_t>(type_number(word)));
  for (const Keyword keyword : m.removes_keywords) change.removes_keywords.add(keyword);
  Grant& grant = change.grant;
  for (const Ability& ability : m.adds_keywords) add_ability(grant, ability, card);
  for (const Effect& effect : m.adds_effects) add_clause(grant, clause_of(effect, card));
  grant.rules = m.adds_rules;
  for (const Rule& rule : grant.rules) grant.rule_kinds.add(rule.kind);
  grant.only_restricts =
      grant.keywords.within(restrictions) && !grant.rule_kinds.meets(abilities_among_rules) && grant.clauses.empty();
  change.changes_types = m.loses_card_types || m.loses_creature_types || change.adds_types.any() ||
                         change.removes_types.any() || m.sets_colors;
  change.changes_abilities = m.loses_all_abilities || !change.removes_keywords.empty() || !grant.empty();
  change.sets_numbers = m.sets_power || m.sets_toughness;
  change.adds_numbers = m.power != Amount{} || m.toughness != Amount{};
  return changes_in_[&m] = &change;
}

const Change* Setup::change_of(Modification modification) {
  return compile_change(own_modifications_.emplace_back(std::move(modification)), "");
}

Prototype& Setup::add_prototype(const Piece& piece) {
  Prototype& prototype = prototypes_.emplace_back();
  prototype.number = static_cast<int>(prototypes_.size());
  prototype.body = piece.body;
  prototype.card = piece.card;
  prototype.token = piece.token;
  prototype.face_down = piece.face_down;
  const Creature& body = prototype.body;
  names_attackers = names_attackers || body.can_block || !body.must_block.empty();

  Grant& grant = prototype.grant;
  for (const Ability& ability : body.abilities) {
    // On a creature that is only numbers, a `value` already says what a death with persist costs.
    const bool priced = (ability.keyword == Keyword::persist || ability.keyword == Keyword::undying) && body.value;
    if (!priced || piece.card) add_ability(grant, ability, body.name);
  }
  if (body.block_bonus != Bonus{}) {
    Clause* bonus = clause_of(bonus_in_a_block(body.block_bonus), body.name);
    bonus->native = true;
    add_clause(grant, bonus);
  }
  if (prototype.card) {
    for (const Effect& effect : prototype.card->effects) add_clause(grant, clause_of(effect, body.name));
    has_designations = has_designations || std::ranges::any_of(prototype.card->effects, is_designation);
  }
  prototype.undefined_star = (piece.variable_power || piece.variable_toughness) &&
                             !(prototype.card && std::ranges::any_of(prototype.card->effects, defines_star));
  prototype.printed = {.keywords = grant.keywords,
                       .power = body.power,
                       .toughness = body.toughness,
                       .colors = grant.keywords.has(Keyword::devoid) ? Colors::none : body.colors,
                       .colors_known = piece.colors_known || grant.keywords.has(Keyword::devoid)};
  return prototype;
}

const Prototype* Setup::prototype_of(const Piece& piece) {
  Piece essence = essence_of(piece.face_down && piece.card ? turned_down(piece) : piece);
  for (const auto& [known, prototype] : known_pieces_) {
    if (known.body.power == essence.body.power && known == essence) return prototype;
  }
  Prototype& prototype = add_prototype(essence);
  const auto turns_over = [](const Clause* clause) { return clause->reach.actions.has(Action::Kind::transform); };
  const bool is_battle = std::ranges::count(prototype.body.types, "battle") > 0;
  if (prototype.card && prototype.card->other_face &&
      (is_battle || std::ranges::any_of(prototype.grant.clauses, turns_over))) {
    Prototype& back = add_prototype(piece_of(prototype.card->other_face));
    back.other_face = &prototype;
    back.token = prototype.token;
    prototype.other_face = &back;
  }
  known_pieces_.emplace_back(std::move(essence), &prototype);
  return &prototype;
}

const Prototype* Setup::player_with(int exalted) {
  Prototype& player = prototypes_.emplace_back();
  player.number = static_cast<int>(prototypes_.size());
  if (exalted > 0) {
    Clause* clause = clause_of(exalted_times(exalted), "");
    clause->native = true;
    add_clause(player.grant, clause);
  }
  return &player;
}

void Setup::finish() {
  for (Prototype& prototype : prototypes_) {
    TypeSet& types = prototype.printed.types;
    for (const std::string& word : prototype.body.types) {
      const auto found = std::ranges::find(type_words_, word == "tribal" ? "kindred" : word);
      if (found != type_words_.end()) types.set(static_cast<std::size_t>(found - type_words_.begin()));
    }
    // The players' prototypes come first.
    if (prototype.card ? prototype.card->is_creature : prototype.number > 2) {
      types.set(static_cast<std::size_t>(Type::creature));
    }
    if (prototype.printed.has(Keyword::changeling)) types |= creature_types_;
    const auto is_the_way = [](const Effect& effect) {
      return effect.kind == Effect::Kind::spell && !effect.replaces_mana_cost && effect.zone != Zone::graveyard;
    };
    const View& view = prototype.printed;
    const Card* card = prototype.card.get();
    prototype.is_cast_plainly = card != nullptr && !view.is(Type::instant) && !view.is(Type::sorcery) &&
                                !view.is(Type::aura) &&
                                (card->mana_cost || !card->mana_cost_known || view.is(Type::land)) &&
                                std::ranges::none_of(card->effects, is_the_way);
  }
}

}  // namespace maximin::combat::engine
