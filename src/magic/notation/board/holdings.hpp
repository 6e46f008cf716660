#pragma once

#include <cstddef>
#include <list>
#include <vector>

#include "board/script.hpp"
#include "board/seating.hpp"
#include "entry/card_finder.hpp"

namespace maximin::combat::notation {

/// Equal cards of one player, with all that the text says of them.
struct Holding {
  EntryDraft draft;
  Side side = Side::attackers;
  Place place = Place::battlefield;
  Stance stance = Stance::listed;
  /// Where it was first mentioned.
  const Mention* mention = nullptr;
  /// A later sentence picked it to attack or to block.
  bool picked = false;
  /// The stated fights in which it takes part.
  std::vector<int> fights{};
  /// The planeswalker or battle that it attacks.
  const Holding* target = nullptr;

  [[nodiscard]] int count() const { return draft.count.value_or(1); }
};

/// Each card of the script once, in the order of first mention: "the 3/3" is the one already named. The result points
/// into `script`. Throws where a mention could be several cards, or none. O(mentions x pointers), up to a limit.
[[nodiscard]] std::list<Holding> gather_holdings(const Script& script, const Seating& seating, CardFinder& cards,
                                                 const Scanner& text);

/// Whether its keywords or its state keep it from attacking. Being tapped does not, for attacking taps it.
[[nodiscard]] bool cannot_attack(const EntryDraft& draft);

}  // namespace maximin::combat::notation
