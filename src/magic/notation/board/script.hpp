#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "entry/draft.hpp"
#include "phrase/cues.hpp"
#include "phrase/facts.hpp"

/// A board is read in four steps, since who attacks and what "the 3/3" is may be known only at the end of its text:
///
///     reader     text -> a `Script`: what is said, in order
///     seating    which side each group of the script is
///     holdings   each card once, however often it is mentioned
///     placing    the `Table`, and the move to grade
namespace maximin::combat::notation {

/// The entries that one cue governs: those under a heading, after "they attack with", or on one side of `vs`.
struct Group {
  Player player{};
  /// With no player, it is the same player's as this group.
  std::optional<std::size_t> parent{};
  Place place = Place::battlefield;
  Stance stance = Stance::listed;
  std::size_t offset = 0;
  /// A heading opened it, or "my" did.
  bool heading = false;
  bool possessive = false;
  /// It follows a stated block, and is nobody's: its entries must point at earlier ones.
  bool loose = false;
  bool also = false;
  std::optional<int> announced{};
  /// Its entries take part in the stated fight of this number: as blockers if they are blocking, else as the attacker.
  std::optional<int> fight{};
  int entries = 0;
  int creatures = 0;
  bool has_facts = false;
};

/// An entry where it stands in the text.
struct Mention {
  EntryDraft draft;
  std::size_t group = 0;
  int sentence = 0;
  /// The word before it.
  bool after_with = false;
  bool after_and = false;
  bool after_possessive = false;
  /// "Fury Mantle on the 2/2": one entry, which points at the creature.
  std::vector<EntryDraft> host{};
};

struct PlacedFact {
  Fact fact;
  std::size_t group = 0;
  /// It stands between a heading and its entries, or on the line of an entry.
  bool under_heading = false;
  bool beside_entry = false;
  /// The offset of the entry just before it, if nothing stands between.
  std::optional<std::size_t> after_entry{};
};

struct SetMention {
  std::string code;
  std::size_t group = 0;
  std::size_t offset = 0;
};

struct Script {
  /// The first holds what stands before any cue.
  std::vector<Group> groups{Group{}};
  std::vector<Mention> mentions{};
  std::vector<PlacedFact> facts{};
  std::vector<SetMention> sets{};
  Settings settings{};
  /// The groups on either side of `vs`.
  struct Versus {
    std::size_t before = 0;
    std::size_t after = 0;
  };
  std::optional<Versus> versus{};
  int fights = 0;
  /// Where "I don't block" stands.
  std::optional<std::size_t> no_block{};
};

}  // namespace maximin::combat::notation
