#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/creature.hpp"
#include "maximin/combat/effect.hpp"
#include "maximin/combat/mana.hpp"

namespace maximin::combat {

/// One face of a real card, as the solvers see it.
struct Card {
  /// Its `name` is the face's printed name, and its `types` hold the type line but for "creature" and "token". Its
  /// `abilities` are the lines that a keyword says exactly.
  Creature creature;
  /// The card has a `*` there. Unless an effect defines it, the user must give the number.
  bool variable_power = false;
  bool variable_toughness = false;
  /// False for a land, an Aura, an instant, a Vehicle and so on.
  bool is_creature = true;
  bool token = false;
  /// False where the source does not say. A card without a mana cost, such as a land, has a known and empty one.
  bool colors_known = true;
  bool mana_cost_known = true;
  std::optional<ManaCost> mana_cost{};
  /// A planeswalker's printed loyalty, or a battle's defense.
  std::optional<int> loyalty{};
  /// Every other line, in order. A basic land type's mana ability is not among them.
  std::vector<Effect> effects{};
  /// What it transforms into. That face does not point back.
  std::shared_ptr<const Card> other_face{};
  /// How board text writes a card that no source holds, such as one from `own_card`. Empty for any other.
  std::string spelling{};

  friend bool operator==(const Card&, const Card&) = default;
};

/// A line that an answer leaves out of account, with the name of its card.
struct CardNote {
  std::string card;
  std::string text;
  std::string hint;

  friend bool operator==(const CardNote&, const CardNote&) = default;
};

/// Where card names are looked up. It is not called for a board without names, so it can open its store on first use.
class CardSource {
 public:
  virtual ~CardSource() = default;

  /// The card, token or face of exactly this name, whatever its case, accents, spacing and punctuation. Null if there
  /// is none, in an empty store too, or if cards that differ share the name.
  [[nodiscard]] virtual std::shared_ptr<const Card> find(std::string_view name) = 0;

  /// As `find`, where only a creature will do. A source may let a card's other face, such as its Adventure, name it.
  [[nodiscard]] virtual std::shared_ptr<const Card> find_creature(std::string_view name) {
    std::shared_ptr<const Card> card = find(name);
    return card && card->is_creature ? card : nullptr;
  }

  /// The legend that is called `name` for short, as "Ilsa, Warden of Tolls" and "Ilsa the Bold" are called "Ilsa". Null
  /// unless there is exactly one.
  [[nodiscard]] virtual std::shared_ptr<const Card> find_by_short_name(std::string_view /*name*/) { return nullptr; }

  /// The face that MTG Arena knows by this number, its `grpId`: of a card with two faces, the front. Null if unknown.
  [[nodiscard]] virtual std::shared_ptr<const Card> find_by_arena_id(int /*id*/) { return nullptr; }

  /// The Adventure, the Omen, the right half or the back of the card whose front has this name. Null if it has none.
  [[nodiscard]] virtual std::shared_ptr<const Card> find_second_half(std::string_view /*name*/) { return nullptr; }

  /// The instants and the cards with flash in the set of this code, such as `fdn`, by name. Empty, and not an empty
  /// list, if no card is known to be of the set.
  [[nodiscard]] virtual std::optional<std::vector<std::shared_ptr<const Card>>> tricks_of_set(
      std::string_view /*code*/) {
    return std::nullopt;
  }

  /// Up to `limit` printed names that start with `prefix`, for a front that completes what is typed.
  [[nodiscard]] virtual std::vector<std::string> complete(std::string_view /*prefix*/, std::size_t /*limit*/) {
    return {};
  }

  /// A few printed names that `name` may have been meant as, nearest first. Called only on the way to an error.
  [[nodiscard]] virtual std::vector<std::string> suggest(std::string_view name) = 0;

  /// A whole message, if there is a better reason than a misspelling why `find` or `find_creature` found nothing: the
  /// source is empty, the card is no creature, or several cards have the name.
  [[nodiscard]] virtual std::optional<std::string> why_missing(std::string_view name) = 0;
};

}  // namespace maximin::combat
