#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "board/cues.hpp"
#include "board/facts.hpp"
#include "entry/draft.hpp"
#include "maximin/combat/notation.hpp"

namespace maximin::combat::notation {

/// The two lists of a board's text, in the order in which they begin. Which of them attacks, and whose life total
/// "I'm at 4" is, may be known only at the end. Each `place` is where an error is reported.
class Sides {
 public:
  /// The entries of the list that is being read.
  [[nodiscard]] std::vector<EntryDraft>& entries() { return lists_[current_].entries; }
  /// Whether `vs` has parted the lists and both have begun.
  [[nodiscard]] bool both_listed() const { return versus_ && !lists_[1].entries.empty(); }

  void add(EntryDraft entry, const Scanner& place);
  /// `beside_entry` is whether it stands on the line of a creature.
  void add(Fact fact, bool beside_entry, const Scanner& place);

  /// `vs`: what follows is the other list.
  void turn(const Scanner& place);
  /// A heading, or "they attack with": what follows is that player's list.
  void open(Player player, const Scanner& place);
  /// "my": what follows is that person's, and stays in this list if it may.
  void claim(Player player, const Scanner& place);
  /// "are attacking": the entries since the last such verb are that player's.
  void conclude(Player player, const Scanner& place);

  /// Fills in the creatures, life totals, poison and lands of `parsed`, and its notes.
  void finish(Side asker, const Scanner& end, ParsedTable& parsed) const;

 private:
  struct List {
    Player player;
    std::vector<EntryDraft> entries;
    int creatures = 0;
  };
  struct PlacedFact {
    Fact fact;
    /// The list in which it stands, if any has begun.
    std::optional<std::size_t> list;
    bool under_heading = false;
    bool beside_entry = false;
  };

  void describe(Player player, const Scanner& place);
  [[nodiscard]] std::size_t attacking_list(Side asker, const Scanner& end) const;
  [[nodiscard]] Side side_of(const PlacedFact& placed, std::size_t attacking, Side asker, bool both_stated) const;

  std::array<List, 2> lists_;
  std::size_t current_ = 0;
  /// How many entries stood before the last verb.
  std::size_t concluded_ = 0;
  bool parted_ = false;
  bool versus_ = false;
  std::vector<PlacedFact> facts_;
};

}  // namespace maximin::combat::notation
