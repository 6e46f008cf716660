#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/card_source.hpp"

/// Real cards: from the files of Scryfall and MTGJSON, through a store, to the creatures that the solvers take.
namespace maximin::cards {

/// Where faces share a name, the earliest kind is meant. A novelty is a joke card or a playtest card.
enum class Kind : std::uint8_t { card, novelty, token };

/// One face of a card, as printed. All text is UTF-8.
struct Face {
  std::string name;
  /// `Artifact Creature — Golem`
  std::string type_line{};
  /// `2`, `-1`, `1+*`; empty where the face has none.
  std::string power{};
  std::string toughness{};
  /// The rules text, an ability a line.
  std::string text{};
  /// Empty where the file does not say.
  std::optional<combat::Colors> colors{};
  Kind kind = Kind::card;
  /// The whole card's name, `Front // Back`; empty where the file gives the face alone.
  std::string card_name{};
  /// Tells apart cards that share a name; empty where the file has none.
  std::string oracle_id{};
  /// `{2}{G}`, or no text for a land; empty where the file does not say.
  std::optional<std::string> mana_cost{};
  /// A planeswalker's loyalty or a battle's defense; empty where the face has none, or the file does not say.
  std::string loyalty{};

  friend bool operator==(const Face&, const Face&) = default;
};

/// Whether the type line says so. A Vehicle has power and toughness, and is none. O(type line).
[[nodiscard]] bool is_creature(const Face& face);

/// The face as the solvers see it. An ability is given only by a line that is understood to its last word; any other
/// line is listed as unmodelled, unless it cannot matter in combat. Pure, and takes any bytes. O(text).
[[nodiscard]] combat::Card read_card(const Face& face);

/// The effects that a keyword stands for where the fast solvers do not play it, as with `prowess`, `hexproof` and
/// `mobilize 2`; none for any other. O(its words).
[[nodiscard]] std::vector<combat::Effect> effects_of_keyword(const combat::Ability& ability);

/// How far a line is understood.
enum class Understanding : std::uint8_t {
  /// To its last word.
  read,
  /// When it applies is known, and what it then does is not. Play that gets there has no answer.
  head_only,
  /// No question has an answer while the card is in the line's zone.
  unread,
  /// Nothing that is played can bring it into use, as with a rule for building decks.
  cannot_matter,
};

/// `read`, `head only`, `unread` or `cannot matter`.
[[nodiscard]] std::string_view to_string(Understanding understanding) noexcept;

/// One line of a card, and what was made of it.
struct LineReading {
  /// As printed, without reminder text.
  std::string printed;
  Understanding understanding = Understanding::unread;
  /// What is played, put into words from the data alone. `[unread]` stands where something is not understood.
  std::string meaning{};
};

/// Each line of the face, as `read_card` reads it. O(text).
[[nodiscard]] std::vector<LineReading> describe(const Face& face);

}  // namespace maximin::cards
