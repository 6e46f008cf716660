#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "maximin/arena/state.hpp"
#include "maximin/combat/notation.hpp"

namespace maximin::arena {

using SharedCard = std::shared_ptr<const combat::Card>;

/// Finds the text of the log's objects, and remembers what it has read. For one thread.
class CardFinder {
 public:
  /// `cards` may be null.
  explicit CardFinder(combat::CardSource* cards) : cards_(cards) {}

  /// The face that `object` shows, or null.
  [[nodiscard]] SharedCard printed(const Object& object);
  /// The Adventure, Omen or right half of `front`, or null.
  [[nodiscard]] SharedCard second_half(const SharedCard& front);
  /// The token that the rules define (111.10), such as a Food or a Role, or null.
  [[nodiscard]] SharedCard predefined(const Object& token);
  /// The abilities that the card which made a token or an emblem gives it in quotation marks.
  [[nodiscard]] std::vector<std::string> quoted_by_maker(const Object& made);
  [[nodiscard]] bool knows_maker(const Object& made) { return numbered(made.maker) != nullptr; }
  /// A card with the types and colours of `object`.
  [[nodiscard]] SharedCard written(const Object& object, combat::OwnCard card);

 private:
  SharedCard numbered(int id);

  combat::CardSource* cards_;
  std::map<int, SharedCard> numbered_;
  std::map<std::string, SharedCard> written_;
};

/// Each line that `card` has besides its keywords, once.
[[nodiscard]] std::vector<std::string> lines_of(const combat::Card& card);

/// What to call an object whose card is not known: its subtypes, or else its types.
[[nodiscard]] std::string name_by_types(const Object& object);

/// Its subtypes, but none of the hundreds of a changeling.
[[nodiscard]] std::vector<std::string> subtypes_of(const Object& object);

}  // namespace maximin::arena
