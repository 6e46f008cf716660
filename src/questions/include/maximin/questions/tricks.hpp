#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maximin/questions/worth.hpp"

/// "What if they have it?": the cards that the opponent may hold, and the mana that they may have open.
namespace maximin::questions {

/// The instants and the cards with flash of one set.
struct TrickSet {
  std::string code;
  std::vector<std::shared_ptr<const combat::Card>> cards;
};

/// Throws `InputError` if `cards`, which may be null, knows no card of the set.
[[nodiscard]] TrickSet trick_set(std::string code, combat::CardSource* cards);

/// A block or an attack, whichever the table asks for.
struct Move {
  combat::Block blocks{};
  combat::Attack attack{};

  friend bool operator==(const Move&, const Move&) = default;
};

/// Cards that do the same on this table, if the opponent holds one of them.
struct TrickGroup {
  std::vector<std::string> cards{};
  /// What the plain best move is then worth, and how far that is from its worth without them.
  Worth plain{};
  Shortfall harm{};
  /// The best move against them, which is the plain one if none is better, and its worth.
  Move best{};
  Worth worth{};
  /// What that move gives up if the card is not there.
  Shortfall cost{};
};

struct TrickReport {
  /// The best move if they hold nothing.
  Move plain{};
  /// Empty if a limit came first, and so are the groups then.
  std::optional<Worth> worth{};
  /// The most harmful first.
  std::vector<TrickGroup> groups{};
  /// Cards that their mana cannot pay for.
  std::vector<std::string> unpayable{};
  /// Cards of a set whose text is not understood. The answer leaves them out.
  std::vector<combat::CardNote> unread{};
  /// If a limit came, cards are missing from the groups.
  Stop stop = Stop::none;
};

/// How a move fares in this combat if the opponent, for whom no lands are listed, has mana for their abilities.
struct OpenMana {
  /// The most mana that was tried.
  int tried = 0;
  /// With up to so much, the move is worth what it is with none.
  int unchanged_up_to = 0;
  /// The least with which it loses the game; empty if none of those tried does.
  std::optional<int> loses_at{};
};

}  // namespace maximin::questions
