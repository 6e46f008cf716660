#include <algorithm>
#include <memory>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/letters.hpp"
#include "reading.hpp"
#include "values.hpp"

namespace maximin::json {
namespace {

using combat::Piece;

struct PieceReading {
  Piece& piece;
  combat::CardSource* cards;
  /// The card is made from `text`, so `keywords` adds to what that gives.
  bool own_text = false;
};

combat::Colors read_colors(const Node& list) {
  combat::Colors colors = combat::Colors::none;
  for (const Node letter : list.elements()) colors = colors | combat::Colors(1U << letter.one_of(color_letters));
  return colors;
}

std::vector<combat::Ability> read_abilities(const Node& list) {
  return read_list(list, most_words, [](const Node& word) { return parse_string(word, combat::parse_ability); });
}

void read_keywords(const Node& list, PieceReading& to) {
  std::vector<combat::Ability> given = read_abilities(list);
  std::vector<combat::Ability>& abilities = to.piece.body.abilities;
  if (!to.own_text) {
    abilities = std::move(given);
    return;
  }
  for (const combat::Ability& printed : abilities) {
    if (const auto same = std::ranges::find(given, printed); same != given.end()) given.erase(same);
  }
  abilities.insert(abilities.end(), given.begin(), given.end());
}

bool is_star(const Node& number) { return number.is_string() && number.text().find('*') != std::string_view::npos; }

void read_base(const Node& pair, PieceReading& to) {
  const auto [power, toughness] = read_pair(pair, "[power, toughness]");
  Piece& piece = to.piece;
  piece.variable_power = is_star(power);
  piece.variable_toughness = is_star(toughness);
  if (!piece.variable_power && !piece.power_shown) piece.body.power = read_number(power);
  if (!piece.variable_toughness && !piece.toughness_shown) piece.body.toughness = read_number(toughness);
}

void read_target(const Node& target, PieceReading& to) {
  if (target.is_string() && !is_digit(target.text()[1])) {
    to.piece.body.target = combat::Target(target.one_of(target_names));
  } else {
    to.piece.attacks = read_index(target);
  }
}

void read_attached(const Node& list, PieceReading& to) { to.piece.attached = read_pieces(list, to.cards); }

void read_block_bonus(const Node& pair, PieceReading& to) {
  const auto [power, toughness] = read_pair(pair, "[power, toughness]");
  to.piece.body.block_bonus = {read_number(power, 0), read_number(toughness, 0)};
}

void read_fading(const Node& object, PieceReading& to) {
  static constexpr auto fading_fields = std::to_array<std::string_view>({"power", "toughness", "keywords"});
  const Fields fields(object);
  fields.allow_only({fading_fields});
  combat::Fading& fading = to.piece.fading;
  fading.power = fields.integer("power", -combat::max_number, combat::max_number).value_or(0);
  fading.toughness = fields.integer("toughness", -combat::max_number, combat::max_number).value_or(0);
  if (const auto keywords = fields.find("keywords")) fading.abilities = read_abilities(*keywords);
}

/// For the fields from which `start_of` has made the card.
void read_already(const Node& /*value*/, PieceReading& /*to*/) {}

constexpr auto controller_names = std::to_array<std::string_view>({"same", "opponent"});

constexpr auto piece_readers = FieldReaders(std::to_array<FieldReader<PieceReading>>({
    {"power",
     [](const Node& value, PieceReading& to) {
       to.piece.body.power = read_number(value);
       to.piece.power_shown = true;
     }},
    {"toughness",
     [](const Node& value, PieceReading& to) {
       to.piece.body.toughness = read_number(value, 1);
       to.piece.toughness_shown = true;
     }},
    {"keywords", read_keywords},
    {"damage", [](const Node& value, PieceReading& to) { to.piece.body.damage = read_number(value, 0); }},
    {"colors",
     [](const Node& value, PieceReading& to) {
       to.piece.body.colors = read_colors(value);
       to.piece.colors_known = true;
     }},
    {"types",
     [](const Node& value, PieceReading& to) {
       to.piece.body.types = read_list(value, most_words, [](const Node& word) { return lower_case(word.view()); });
     }},
    {"can_block", [](const Node& value, PieceReading& to) { to.piece.body.can_block = read_indices(value); }},
    {"must_block", [](const Node& value, PieceReading& to) { to.piece.body.must_block = read_indices(value); }},
    {"max_blockers", [](const Node& value, PieceReading& to) { to.piece.body.max_blockers = read_number(value, 0); }},
    {"min_blockers", [](const Node& value, PieceReading& to) { to.piece.body.min_blockers = read_number(value, 0); }},
    {"count",
     [](const Node& value,
        PieceReading& to) { to.piece.body.count = static_cast<int>(value.integer(0, combat::max_creatures)); }},
    {"name", [](const Node& value, PieceReading& to) { to.piece.body.name = value.string(); }},
    {"value", [](const Node& value, PieceReading& to) { to.piece.body.value = value.points(); }},
    {"tapped", [](const Node& value, PieceReading& to) { to.piece.body.tapped = value.boolean(); }},
    {"summoning_sick", [](const Node& value, PieceReading& to) { to.piece.body.summoning_sick = value.boolean(); }},
    {"commander_damage",
     [](const Node& value, PieceReading& to) { to.piece.body.commander_damage = read_number(value, 0); }},
    {"block_bonus", read_block_bonus},
    {"hit_value", [](const Node& value, PieceReading& to) { to.piece.body.hit_value = value.points(); }},
    {"target", read_target},
    {"base", read_base},
    {"counters", [](const Node& value, PieceReading& to) { to.piece.counters = read_counters(value); }},
    {"attached", read_attached},
    {"controller",
     [](const Node& value, PieceReading& to) { to.piece.opponents = value.one_of(controller_names) == 1; }},
    {"band", [](const Node& value, PieceReading& to) { to.piece.band = read_number(value, 0); }},
    {"token", [](const Node& value, PieceReading& to) { to.piece.token = value.boolean(); }},
    {"face_down", [](const Node& value, PieceReading& to) { to.piece.face_down = value.boolean(); }},
    {"animated", [](const Node& value, PieceReading& to) { to.piece.animated = value.boolean(); }},
    {"until_end_of_turn", read_fading},
    {"card", read_already},
    {"text", read_already},
    {"type_line", read_already},
    {"mana_cost", read_already},
}));

Piece read_written(const Node& text, combat::CardSource* cards) {
  return parse_string(text, [&](std::string_view words) { return combat::parse_piece(words, cards); });
}

combat::ManaCost read_mana_cost(const Node& cost) {
  std::optional<combat::ManaCost> read = combat::parse_mana_cost(cost.string());
  if (!read) cost.expected("a mana cost such as \"{2}{G}\"");
  return std::move(*read);
}

/// A card's colours are those of its cost (202.2).
combat::Colors colors_of(const combat::ManaCost& cost) {
  combat::ManaKinds kinds = 0;
  for (const combat::ManaSymbol& symbol : cost.symbols) kinds |= symbol.kinds;
  return combat::Colors(kinds & combat::any_color);
}

Piece read_own_card(const Fields& fields) {
  const auto string = [&](std::string_view name) {
    const std::optional<Node> value = fields.find(name);
    return value ? value->string() : std::string();
  };
  const auto printed = [](const Node& number) {
    return is_star(number) ? number.string() : std::to_string(read_number(number));
  };
  combat::OwnCard card{.name = string(fields.find("card") ? "card" : "name"),
                       .type_line = string("type_line"),
                       .mana_cost = string("mana_cost"),
                       .text = string("text")};
  if (const auto base = fields.find("base")) {
    const auto [power, toughness] = read_pair(*base, "[power, toughness]");
    card.power = printed(power);
    card.toughness = printed(toughness);
  } else if (fields.find("power") && fields.find("toughness")) {
    card.power = printed(fields.get("power"));
    card.toughness = printed(fields.get("toughness"));
  } else if (card.type_line.empty() || lower_case(card.type_line).find("creature") != std::string::npos) {
    fields.object().refuse(R"(a creature needs "base", or "power" and "toughness"; any other card, its "type_line")");
  }
  if (!card.mana_cost.empty()) card.colors = colors_of(read_mana_cost(fields.get("mana_cost")));
  if (const auto colors = fields.find("colors")) card.colors = read_colors(*colors);
  return piece_of(own_card(card));
}

/// The card that the other fields change.
Piece start_of(const Fields& fields, bool& own_text, combat::CardSource* cards) {
  const std::optional<Node> name = fields.find("card");
  const std::optional<Node> type_line = fields.find("type_line");
  const std::optional<Node> cost = fields.find("mana_cost");
  own_text = fields.find("text") || (!name && (type_line || cost));
  if (own_text) return read_own_card(fields);
  if (!name) {
    if (fields.flag("face_down")) return {.body = {2, 2}};
    fields.object().refuse(R"(a creature needs "power" and "toughness", or "base", or a "card")");
  }
  if (type_line) type_line->refuse(R"(goes with "text"; to change a card's types, give "types")");
  Piece piece = read_written(*name, cards);
  if (cost && piece.card) {
    auto priced = std::make_shared<combat::Card>(*piece.card);
    priced->mana_cost = read_mana_cost(*cost);
    priced->mana_cost_known = true;
    piece.card = std::move(priced);
  }
  return piece;
}

/// Whether it has numbers and no card, so that it starts from a blank piece.
bool is_numbers_alone(const Fields& fields) {
  return !fields.find("card") && !fields.find("text") && !fields.find("type_line") && !fields.find("mana_cost") &&
         ((fields.find("power") && fields.find("toughness")) || fields.find("base"));
}

/// `piece` is blank.
void fill_piece(const Node& entry, combat::CardSource* cards, Piece& piece) {
  if (entry.is_string()) {
    piece = read_written(entry, cards);
  } else if (entry.is_object()) {
    const Fields fields(entry);
    const auto refuse_unknown = [&](auto... /*name*/) { fields.allow_only({piece_readers.names()}); };
    PieceReading reading{piece, cards};
    if (!is_numbers_alone(fields)) {
      refuse_unknown();
      piece = start_of(fields, reading.own_text, cards);
    }
    piece_readers.read(fields, reading, refuse_unknown);
  } else {
    const auto [power, toughness] = read_pair(entry, "[power, toughness], a name or an object");
    piece.body.power = read_number(power);
    piece.body.toughness = read_number(toughness, 1);
    piece.power_shown = piece.toughness_shown = true;
  }
}

}  // namespace

Piece read_piece(const Node& entry, combat::CardSource* cards) {
  Piece piece;
  fill_piece(entry, cards, piece);
  return piece;
}

std::vector<Piece> read_pieces(const Node& list, combat::CardSource* cards) {
  std::vector<Piece> pieces = room_for<Piece>(list, combat::max_creatures);
  for (const Node entry : list.elements()) fill_piece(entry, cards, pieces.emplace_back());
  return pieces;
}

}  // namespace maximin::json
