#include "board.hpp"

#include <fmt/core.h>

#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/land_types.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::json {
namespace {

using combat::Creature;
using combat::max_creatures;
using combat::max_number;

constexpr auto creature_fields =
    std::to_array<std::string_view>({"power",        "toughness",    "keywords",         "count",          "name",
                                     "value",        "damage",       "tapped",           "summoning_sick", "card",
                                     "colors",       "types",        "commander_damage", "can_block",      "must_block",
                                     "min_blockers", "max_blockers", "block_bonus",      "hit_value",      "target"});

/// The elements of `list`, each through `read`. The cap keeps memory in proportion to the request.
template <class Read>
auto read_list(const Node& list, std::size_t most, const Read& read) {
  std::vector<decltype(read(list))> items;
  for (const Node element : list.elements()) {
    if (items.size() == most) list.refuse(fmt::format("at most {} entries are allowed", most));
    items.push_back(read(element));
  }
  return items;
}

constexpr std::size_t most_words = 1000;

combat::Ability read_ability(const Node& keyword) {
  const std::string text = keyword.string();
  try {
    return combat::parse_ability(text);
  } catch (const InputError& error) {
    keyword.refuse(error.cause());
  }
}

combat::Colors read_colors(const Node& list) {
  combat::Colors colors = combat::Colors::none;
  for (const Node letter : list.elements()) colors = colors | combat::Colors(1U << letter.one_of(color_letters));
  return colors;
}

/// Where the cards of one board come from, and where what they leave unmodelled goes.
struct CardLookup {
  combat::CardSource* cards;
  bool planning_attack;
  std::vector<combat::CardNote>& notes;
  bool may_attack = true;
};

/// The card that `name` names, once `fields` give the numbers that it lacks.
Creature read_card(const Node& name, const Fields& fields, CardLookup& lookup) {
  const std::string text = name.string();
  combat::Card card;
  try {
    card = combat::parse_card(text, lookup.cards);
  } catch (const InputError& error) {
    name.refuse(error.cause());
  }
  for (const auto& [variable, field] :
       {std::pair(card.variable_power, "power"), {card.variable_toughness, "toughness"}}) {
    if (variable && !fields.find(field)) {
      name.refuse(fmt::format("the {0} of {1} is *; give it as \"{0}\"", field, quoted_excerpt(card.creature.name)));
    }
  }
  combat::add_notes(card, lookup.notes, lookup.planning_attack, lookup.may_attack);
  return std::move(card.creature);
}

void read_printed_fields(const Fields& fields, Creature& creature) {
  creature.power = fields.integer("power", -max_number, max_number).value_or(creature.power);
  creature.toughness = fields.integer("toughness", 1, max_number).value_or(creature.toughness);
  if (const auto keywords = fields.find("keywords"))
    creature.abilities = read_list(*keywords, most_words, read_ability);
  if (const auto colors = fields.find("colors")) creature.colors = read_colors(*colors);
  if (const auto types = fields.find("types")) {
    creature.types = read_list(*types, most_words, [](const Node& word) { return lower_case(word.string()); });
  }
  if (const auto name = fields.find("name")) creature.name = name->string();
}

void read_table_fields(const Fields& fields, Creature& creature) {
  creature.count = fields.integer("count", 0, max_creatures).value_or(creature.count);
  creature.damage = fields.integer("damage", 0, max_number).value_or(creature.damage);
  if (const auto value = fields.find("value")) creature.value = value->points();
  if (fields.find("tapped")) creature.tapped = fields.flag("tapped");
  if (fields.find("summoning_sick")) creature.summoning_sick = fields.flag("summoning_sick");
  if (const auto dealt = fields.integer("commander_damage", 0, max_number)) creature.commander_damage = dealt;
}

void read_engine_fields(const Fields& fields, Creature& creature) {
  if (const auto attackers = fields.find("can_block")) creature.can_block = read_indices(*attackers);
  if (const auto attackers = fields.find("must_block")) creature.must_block = read_indices(*attackers);
  creature.min_blockers = fields.integer("min_blockers", 0, max_number).value_or(creature.min_blockers);
  if (const auto most = fields.integer("max_blockers", 0, max_number)) creature.max_blockers = most;
  if (const auto bonus = fields.find("block_bonus")) {
    const auto [power, toughness] = read_pair(*bonus, "[power, toughness]");
    creature.block_bonus = {static_cast<int>(power.integer(0, max_number)),
                            static_cast<int>(toughness.integer(0, max_number))};
  }
  if (const auto price = fields.find("hit_value")) creature.hit_value = price->points();
  if (const auto target = fields.find("target")) creature.target = combat::Target(target->one_of(target_names));
}

Creature read_creature(const Node& node, CardLookup& lookup) {
  if (!node.is_object()) {
    const auto [power, toughness] = read_pair(node, "[power, toughness] or an object");
    return {static_cast<int>(power.integer(-max_number, max_number)),
            static_cast<int>(toughness.integer(1, max_number))};
  }
  const Fields fields(node);
  fields.allow_only({creature_fields});
  const std::optional<Node> card = fields.find("card");
  if (!card && (!fields.find("power") || !fields.find("toughness"))) {
    node.refuse(R"(a creature needs "power" and "toughness", or a "card")");
  }
  Creature creature = card ? read_card(*card, fields, lookup) : Creature();
  read_printed_fields(fields, creature);
  read_table_fields(fields, creature);
  read_engine_fields(fields, creature);
  return creature;
}

void read_side(const Node& list, CardLookup& lookup, std::vector<Creature>& side) {
  constexpr std::size_t usual_creatures = 8;
  side.reserve(usual_creatures);
  for (const Node element : list.elements()) {
    if (side.size() == max_creatures) list.refuse(fmt::format("a side may have at most {} creatures", max_creatures));
    side.push_back(read_creature(element, lookup));
  }
}

combat::ParsedBoard read_creatures(const Request& request, combat::Side asker) {
  const Fields& fields = request.fields;
  if (const auto text = fields.find("board")) {
    if (fields.find("attackers") || fields.find("defenders")) text->refuse("does not go with attackers or defenders");
    return parse_text_field(request, "board",
                            [&](const std::string& words) { return combat::parse_board(words, request.cards, asker); });
  }
  combat::ParsedBoard parsed;
  CardLookup lookup{request.cards, asker == combat::Side::attackers, parsed.notes};
  read_side(fields.get("attackers"), lookup, parsed.board.attackers);
  lookup.may_attack = lookup.planning_attack;
  read_side(fields.get("defenders"), lookup, parsed.board.defenders);
  return parsed;
}

void read_settings(const Fields& fields, combat::Board& board) {
  // `validate` has the true ranges.
  const auto number = [&](std::string_view name) { return fields.integer(name, -max_number, max_number); };
  if (const auto life = number("life")) board.life = life;
  if (const auto floor = number("life_floor")) board.life_floor = floor;
  board.poison = number("poison").value_or(board.poison);
  board.exalted = number("exalted").value_or(board.exalted);
  if (const auto lands = fields.find("lands")) board.lands = read_lands(*lands);
  if (const auto weight = fields.find("life_weight")) board.weights.life = weight->points();
  if (const auto weight = fields.find("poison_weight")) board.weights.poison = weight->points();
  if (const auto weight = fields.find("loyalty_weight")) board.weights.loyalty = weight->points();
}

}  // namespace

combat::ParsedBoard read_board(const Request& request, combat::Side asker) {
  combat::ParsedBoard parsed = read_creatures(request, asker);
  read_settings(request.fields, parsed.board);
  if (request.fields.flag("strict")) refuse_notes(parsed.notes);
  return parsed;
}

bool shows_board(const Request& request) {
  const std::optional<Node> asked = request.fields.find("show_board");
  return asked ? asked->boolean() : request.fields.find("board").has_value();
}

int read_index(const Node& index) { return static_cast<int>(index.integer(0, max_creatures - 1)); }

std::vector<int> read_indices(const Node& list) { return read_list(list, max_number, read_index); }

std::vector<std::string> read_lands(const Node& list) {
  return read_list(list, most_words, [](const Node& word) {
    const std::string text = word.string();
    try {
      return combat::parse_land_type(text);
    } catch (const InputError& error) {
      word.refuse(error.cause());
    }
  });
}

std::array<Node, 2> read_pair(const Node& pair, std::string_view wanted) {
  if (!pair.is_array()) pair.expected(wanted);
  std::array<Node, 2> parts;
  std::size_t count = 0;
  for (const Node part : pair.elements()) {
    if (count < parts.size()) parts.at(count) = part;
    ++count;
  }
  if (count != parts.size()) pair.refuse(fmt::format("expected {}, not an array of {}", wanted, count));
  return parts;
}

}  // namespace maximin::json
