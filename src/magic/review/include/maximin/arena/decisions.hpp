#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maximin/arena/log.hpp"
#include "maximin/combat/attack.hpp"
#include "maximin/combat/event.hpp"
#include "maximin/combat/table.hpp"

namespace maximin::arena {

/// An attack or a block of a logged game.
struct Decision {
  int turn = 0;
  /// The log's owner made it.
  bool mine = false;
  /// What its player could know, with the goal `win`. Its moment says whether this is an attack or a block.
  combat::Table table{};
  combat::Attack attack{};
  combat::Block blocks{};
  /// How the combat really ended.
  combat::After happened{};
  /// Why the table or the move may not be the true one, so that it cannot be graded. Empty if they are.
  std::string doubt{};
  /// The doubt is about a card that the source lacks.
  bool lacks_card = false;
  /// The combat damage that was dealt, if this is a block after which nothing was cast or activated, and which was
  /// played to its end.
  std::optional<std::vector<combat::Event>> damage{};
};

/// Every choice of either player, in the order of play: an attack where a creature could attack, and a block where one
/// was untapped. Numbers, keywords and legal moves are the log's; other text is looked up in `cards`, which may be
/// null. Polynomial in the boards.
[[nodiscard]] std::vector<Decision> decisions_of(const GameRecord& game, combat::CardSource* cards);

struct Shortages {
  int decisions = 0;
  int lacking_cards = 0;

  void count(const Decision& decision) {
    ++decisions;
    lacking_cards += decision.lacks_card ? 1 : 0;
  }
};

/// Sentences on what a review has left out, and how to get it.
[[nodiscard]] std::vector<std::string> advice_on(const Log& log, const Shortages& shortages);

}  // namespace maximin::arena
