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

/// A line of a card that may matter in combat and that no ability or field carries.
struct UnmodelledText {
  std::string text;
  /// How a user can state its result, such as "say with value what its death costs". May be empty.
  std::string hint;
  /// It matters only until attackers are declared, as "can't attack unless" does.
  bool before_attack = false;
  /// It matters only if the creature attacks, as "whenever this attacks" does.
  bool only_attacking = false;

  friend bool operator==(const UnmodelledText&, const UnmodelledText&) = default;
};

/// One face of a real card, as the solvers see it.
struct Card {
  /// Its `name` is the face's printed name, and its `types` hold every word of the type line. Its `abilities` are the
  /// lines that a keyword says exactly.
  Creature creature;
  /// The card has a `*` there. Unless an effect defines it, the user must give the number.
  bool variable_power = false;
  bool variable_toughness = false;
  std::vector<UnmodelledText> unmodelled{};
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

  /// The creature of exactly this name, whatever its case, accents, spacing and punctuation. Empty if there is none,
  /// in an empty store too.
  [[nodiscard]] virtual std::optional<Card> find(std::string_view name) = 0;

  /// A few printed names that `name` may have been meant as, nearest first. Called only on the way to an error.
  [[nodiscard]] virtual std::vector<std::string> suggest(std::string_view name) = 0;

  /// A whole message, if there is a better reason than a misspelling why `find` found nothing: the source is empty, the
  /// card is no creature, or several cards have the name.
  [[nodiscard]] virtual std::optional<std::string> why_missing(std::string_view name) = 0;
};

}  // namespace maximin::combat
