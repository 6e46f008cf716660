#include "import/card_object.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/error.hpp"
#include "maximin/internal/face_index.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::cards {
namespace {

using simdjson::dom::element;

/// The fields that we read, of either vendor. Null counts as absent.
class CardFields {
 public:
  explicit CardFields(simdjson::dom::object object) {
    for (const auto [key, value] : object) {
      const std::size_t index = index_of(key);
      if (index < keys.size() && !value.is_null()) values_[index] = value;
    }
  }

  [[nodiscard]] const std::optional<element>& get(std::string_view key) const { return values_.at(index_of(key)); }

  /// Empty if absent. A whole number is taken too, as files written by hand have for power.
  [[nodiscard]] std::string text(std::string_view key) const {
    const std::optional<element>& value = get(key);
    if (!value) return {};
    if (value->is_int64()) return std::to_string(value->get_int64().value_unsafe());
    if (!value->is_string()) refuse(key, "text");
    return std::string(trim_spaces(value->get_string().value_unsafe()));
  }

  [[nodiscard]] std::optional<combat::Colors> colors() const {
    if (!get("colors")) return std::nullopt;
    if (!get("colors")->is_array()) refuse("colors", "a list");
    const simdjson::dom::array list = get("colors")->get_array().value_unsafe();
    std::string letters;
    for (const element color : list) {
      std::string_view letter;
      if (color.get(letter) != simdjson::SUCCESS || letter.size() != 1 || letter.find_first_of("WUBRGC") != 0) {
        refuse("colors", "a list of W, U, B, R and G");
      }
      letters += letter;
    }
    return colors_from_letters(letters);
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view expected) const {
    std::string_view name;
    const bool named = get("name") && get("name")->get(name) == simdjson::SUCCESS;
    throw InputError(fmt::format("\"{}\" of {} must be {}", key, named ? quoted_excerpt(name) : "a card", expected));
  }

 private:
  static constexpr auto keys = std::to_array<std::string_view>(
      {"name",        "power",      "toughness", "colors",    "layout",   "type_line", "oracle_text",
       "oracle_id",   "card_faces", "set_type",  "type",      "types",    "text",      "faceName",
       "identifiers", "isFunny",    "cards",     "mana_cost", "manaCost", "manaValue", "loyalty",
       "defense",     "set",        "setCode",   "printings", "arena_id", "side"});

  static std::size_t index_of(std::string_view key) { return std::ranges::find(keys, key) - keys.begin(); }

  std::array<std::optional<element>, keys.size()> values_{};
};

Kind kind_of(const CardFields& card, std::string_view type_line) {
  if (card.text("layout").ends_with("token") || type_line.starts_with("Token ")) return Kind::token;
  const std::optional<element>& flag = card.get("isFunny");
  const bool funny = flag && flag->is_bool() && flag->get_bool().value_unsafe();
  return funny || card.text("set_type") == "funny" ? Kind::novelty : Kind::card;
}

/// What both vendors name alike.
Face common_face(const CardFields& fields, std::string_view type_key, std::string_view text_key) {
  Face face{.name = fields.text("name"),
            .type_line = fields.text(type_key),
            .power = fields.text("power"),
            .toughness = fields.text("toughness"),
            .text = fields.text(text_key),
            .colors = fields.colors(),
            .loyalty = fields.text(fields.get("loyalty") ? "loyalty" : "defense")};
  if (face.name.empty()) fields.refuse("name", "given");
  return face;
}

/// `side` is the card itself, or one of its `card_faces`.
Face scryfall_face(const CardFields& card, const CardFields& side) {
  Face face = common_face(side, "type_line", "oracle_text");
  face.kind = kind_of(card, face.type_line);
  face.oracle_id = side.text("oracle_id");
  if (side.get("mana_cost")) face.mana_cost = side.text("mana_cost");
  if (&side == &card) return face;
  // Faces that share one side of the cardboard share its colours.
  if (!face.colors) face.colors = card.colors();
  if (face.oracle_id.empty()) face.oracle_id = card.text("oracle_id");
  // A reversible card is "X // X": one card, printed twice.
  if (card.text("layout") != "reversible_card") face.card_name = card.text("name");
  return face;
}

std::vector<Face> scryfall_faces(const CardFields& card) {
  std::vector<Face> faces;
  if (const std::optional<element>& sides = card.get("card_faces")) {
    if (!sides->is_array()) card.refuse("card_faces", "a list");
    const simdjson::dom::array list = sides->get_array().value_unsafe();
    for (const element side : list) {
      if (!side.is_object()) card.refuse("card_faces", "a list of objects");
      faces.push_back(scryfall_face(card, CardFields(side.get_object().value_unsafe())));
    }
  }
  if (faces.empty()) faces.push_back(scryfall_face(card, card));
  return faces;
}

Face mtgjson_face(const CardFields& entry) {
  Face face = common_face(entry, "type", "text");
  face.kind = kind_of(entry, face.type_line);
  // MTGJSON leaves out an empty cost, but never the mana value.
  if (entry.get("manaCost") || entry.get("manaValue")) face.mana_cost = entry.text("manaCost");
  if (std::string own_name = entry.text("faceName"); !own_name.empty()) {
    face.card_name = std::exchange(face.name, std::move(own_name));
  }
  std::string_view id;
  const std::optional<element>& identifiers = entry.get("identifiers");
  if (identifiers && (*identifiers)["scryfallOracleId"].get(id) == simdjson::SUCCESS) face.oracle_id = id;
  return face;
}

std::vector<std::string> sets_of(const CardFields& card) {
  std::vector<std::string> sets;
  const auto add = [&](element code) {
    std::string_view text;
    if (code.get(text) == simdjson::SUCCESS && !text.empty()) sets.push_back(lower_case(text));
  };
  for (const std::string_view key : {"set", "setCode"}) {
    if (const std::optional<element>& code = card.get(key)) add(*code);
  }
  const std::optional<element>& printings = card.get("printings");
  if (simdjson::dom::array codes; printings && printings->get(codes) == simdjson::SUCCESS) {
    for (const element code : codes) add(code);
  }
  return sets;
}

/// Scryfall gives a number, and MTGJSON digits.
int arena_id_of(const CardFields& card) {
  const std::optional<element>& identifiers = card.get("identifiers");
  std::string digits = card.text("arena_id");
  if (std::string_view id; identifiers && (*identifiers)["mtgArenaId"].get(id) == simdjson::SUCCESS) digits = id;
  const std::vector<int> ids = ids_in(digits);
  return ids.size() == 1 ? std::max(ids[0], 0) : 0;
}

}  // namespace

std::optional<std::vector<Printing>> printings_in(simdjson::dom::object object) {
  const CardFields fields(object);
  const auto has = [&](std::string_view key) { return fields.get(key).has_value(); };
  const bool scryfall = has("type_line") || has("card_faces");
  // Sets and decks too have a name and a type.
  const bool mtgjson =
      has("name") && has("type") && !has("cards") && (has("types") || has("layout") || has("power") || has("text"));
  if (!scryfall && !mtgjson) return std::nullopt;
  if (fields.text("layout") == "art_series") return std::vector<Printing>();
  std::vector<Printing> printings;
  for (Face& face : scryfall ? scryfall_faces(fields) : std::vector{mtgjson_face(fields)}) {
    const bool front = printings.empty() && fields.text("side") <= "a";
    printings.push_back({std::move(face), sets_of(fields), front ? arena_id_of(fields) : 0});
  }
  return printings;
}

}  // namespace maximin::cards
