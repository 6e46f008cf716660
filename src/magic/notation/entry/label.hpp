#pragma once

#include <optional>
#include <string>
#include <vector>

#include "entry/draft.hpp"
#include "scan/scanner.hpp"
#include "vocabulary/abilities.hpp"

/// Labels: words that the grammar does not know.
namespace maximin::combat::notation {

/// Whether a word comes next that starts nothing else.
[[nodiscard]] bool sees_name_word(const Scanner& in);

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
