#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "entry/draft.hpp"
#include "maximin/combat/card_source.hpp"
#include "scan/scanner.hpp"
#include "vocabulary/abilities.hpp"

/// Card names and labels: the words that the grammar does not know.
namespace maximin::combat::notation {

/// Whether a word comes next that starts nothing else.
[[nodiscard]] bool sees_name_word(const Scanner& in);

/// Looks cards up, each spelling once. The cards that it gives live as long as it does.
class CardFinder {
 public:
  explicit CardFinder(CardSource* source) : source_(source) {}

  /// The card with the longest name that comes next and goes on past the byte `through`, or null. The name may hold
  /// commas and words of the grammar, and may be in the plural. At most a few dozen look-ups.
  std::shared_ptr<const Card> read(Scanner& in, std::size_t through);

  /// Whether a card's name comes next that starts like something else: "Enemy of the Guildpact", "Poison Dart Frog".
  [[nodiscard]] bool sees_disguised(const Scanner& in);

  /// The card called `name`, or else an error at `place`.
  std::shared_ptr<const Card> require(const std::string& name, const Scanner& place);

  /// Whether `text` may be a card's name, misspelt.
  [[nodiscard]] bool resembles_card(std::string_view text);

 private:
  std::shared_ptr<const Card> find(const std::string& name);
  std::shared_ptr<const Card> find_singular(std::string_view name);

  CardSource* source_;
  std::unordered_map<std::string, std::shared_ptr<const Card>> known_;
};

/// Passes the `(ISD) 120 *F*` that follows a name in a deck list.
void skip_printing(Scanner& in);

/// A run of words that may name a creature.
struct Label {
  std::string text;
  /// If it is nothing but creature types, as "goblin warriors" is. Then `text` is in the singular.
  std::vector<std::string> types;
  Colors colors = Colors::none;
  /// See `EntryDraft::doubts`.
  std::vector<Ability> doubts;
  /// The first reason why it cannot be a label, and the byte where that starts.
  std::optional<Objection> objection;
  std::size_t objection_offset = 0;
  /// The objection stands even if the words were meant as a card's name, unlike that to "Mentor of the Meek".
  bool objection_is_sure = false;
};

/// Passes the word that comes next, and those that go on from it. Before a creature's numbers, capitalised keywords
/// and colours go on a name too: "White Knight", "Wall of Shadows".
Label read_label(Scanner& in, bool before_size);

}  // namespace maximin::combat::notation
