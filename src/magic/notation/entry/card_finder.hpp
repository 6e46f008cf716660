#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "maximin/combat/card_source.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// Finds the names of cards in a text, and looks each spelling up once. The source may be null.
class CardFinder {
 public:
  explicit CardFinder(CardSource* source) : source_(source) {}

  /// The card with the longest name that comes next and goes on past the byte `through`, or null. The name may hold
  /// commas and words of the grammar, and may be in the plural. At most a few dozen look-ups.
  std::shared_ptr<const Card> read(Scanner& in, std::size_t through = 0);

  /// Whether a card's name comes next that starts like something else: "Enemy of the Guildpact", "Poison Dart Frog".
  [[nodiscard]] bool sees_disguised(const Scanner& in);

  /// The card of exactly this name, or null.
  std::shared_ptr<const Card> find(std::string_view name);

  /// The only legend that is called `name` for short, or null.
  std::shared_ptr<const Card> find_legend(std::string_view name);

  /// The card called `name`, in the singular, the plural or for short; or else an error at `offset` in `text`.
  std::shared_ptr<const Card> require(const std::string& name, const Scanner& text, std::size_t offset);

  /// A whole message for a name that is no card's.
  [[nodiscard]] std::string why_not_found(std::string_view name);

  /// The cards that `name` may well have been meant as, worded as `"A" or "B"`. Empty if none is near.
  [[nodiscard]] std::string likely_names(std::string_view name);

  /// The card whose name `label` is but for a slip of the finger.
  [[nodiscard]] std::optional<std::string> misspelt_name(std::string_view label);

  /// A card that is named somewhere in `text`, outside quotes. A name of one word counts only if `is_common` is given
  /// and denies it. Seven look-ups a word at most.
  [[nodiscard]] std::optional<std::string> name_inside(std::string_view text,
                                                       bool (*is_common)(std::string_view) = nullptr);

  /// Passes the `(ISD) 120 *F*` that follows a name in a deck list.
  void skip_printing(Scanner& in);

 private:
  std::shared_ptr<const Card> find_singular(std::string_view name);

  CardSource* source_;
  std::unordered_map<std::string, std::shared_ptr<const Card>> known_;
  std::unordered_set<std::string> labels_;
};

}  // namespace maximin::combat::notation
