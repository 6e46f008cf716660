#include "import/card_object.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "store/schema.hpp"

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
      {"name", "power", "toughness", "colors", "layout", "type_line", "oracle_text", "oracle_id", "card_faces",
       "set_type", "type", "types", "text", "faceName", "identifiers", "isFunny", "cards"});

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
            .colors = fields.colors()};
  if (face.name.empty()) fields.refuse("name", "given");
  return face;
}

/// `side` is the card itself, or one of its `card_faces`.
Face scryfall_face(const CardFields& card, const CardFields& side) {
  Face face = common_face(side, "type_line", "oracle_text");
  face.kind = kind_of(card, face.type_line);
  face.oracle_id = side.text("oracle_id");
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
  if (std::string own_name = entry.text("faceName"); !own_name.empty()) {
    face.card_name = std::exchange(face.name, std::move(own_name));
  }
  std::string_view id;
  const std::optional<element>& identifiers = entry.get("identifiers");
  if (identifiers && (*identifiers)["scryfallOracleId"].get(id) == simdjson::SUCCESS) face.oracle_id = id;
  return face;
}

}  // namespace

std::optional<std::vector<Face>> faces_in(simdjson::dom::object object) {
  const CardFields fields(object);
  const auto has = [&](std::string_view key) { return fields.get(key).has_value(); };
  const bool scryfall = has("type_line") || has("card_faces");
  // Sets and decks too have a name and a type.
  const bool mtgjson =
      has("name") && has("type") && !has("cards") && (has("types") || has("layout") || has("power") || has("text"));
  if (!scryfall && !mtgjson) return std::nullopt;
  if (fields.text("layout") == "art_series") return std::vector<Face>();
  return scryfall ? scryfall_faces(fields) : std::vector{mtgjson_face(fields)};
}

}  // namespace maximin::cards
