#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/table.hpp"
#include "phrase/cues.hpp"
#include "scan/numbers.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// How an entry may point at one that was named before.
struct Pointer {
  /// "The 3/3", "that flier", "both Walls".
  bool definite = false;
  /// "Another 3/3" is never one named before.
  bool another = false;
  bool plural = false;
  /// The name as typed, such as "Angel".
  std::string words{};
  std::size_t words_offset = 0;
  /// They are neither a card nor a label, so they must point at something.
  bool unknown = false;
};

/// What has been said of one entry so far.
struct EntryDraft {
  /// Where it starts in the text.
  std::size_t offset = 0;
  /// The fields that were typed. Its numbers, count, card and attachments are among those below instead.
  Piece typed{};
  std::optional<int> count{};
  std::shared_ptr<const Card> card{};

  std::optional<Size> size{};
  /// "base 2/2" says outright that they are the printed numbers; then `typed` tells which of them is a `*`.
  bool size_is_base = false;
  /// "A morph" and "a bear" are 2/2 unless numbers are given.
  bool usual_size = false;
  std::optional<int> shown_power{};
  std::optional<int> shown_toughness{};
  /// The sum of bonuses, and the part of it that ends with the turn.
  Size change{};
  Size passing_change{};

  std::vector<Ability> lost{};
  /// Keywords inside its label, as in "Shadow Stalker". Unless it has them too, the text is ambiguous.
  std::vector<Ability> doubts{};
  /// The card gives it effects, but no name, keyword, colour or type.
  bool as_typed = false;
  std::optional<bool> token{};
  std::optional<bool> colors_known{};

  std::vector<EntryDraft> attached{};
  /// The planeswalker or battle that it attacks, if any.
  std::vector<EntryDraft> target{};
  /// "Their Pacifism", "in my hand".
  std::optional<Person> owner{};
  std::optional<Place> place{};
  std::optional<Stance> stance{};
  /// "Untapped" or "open" was said.
  bool untapped = false;
  /// "With 14 commander damage", which players also say of the one who took it.
  bool loose_commander_damage = false;
  Pointer pointer{};

  [[nodiscard]] bool shows_size() const { return shown_power && shown_toughness; }
  [[nodiscard]] bool has_body() const { return size || usual_size || card != nullptr || !typed.body.name.empty(); }
};

/// Adds to `draft` what `more` says, its name, count and printed numbers apart. If `more` `describes` it, as in "the
/// tapped flier", an ability that it has already is not added again. Errors are placed through `text`.
void merge(EntryDraft& draft, const EntryDraft& more, bool describes, const Scanner& text);

/// Whether the entry is a creature, or has been made one.
[[nodiscard]] bool is_creature(const EntryDraft& draft);

/// Whether it gives numbers that are not its card's, and says neither "now" nor "base".
[[nodiscard]] bool overrules_numbers(const EntryDraft& draft);

/// What the piece's +1/+1 counters and their like add up to.
[[nodiscard]] Size counters_change(const Piece& piece);

/// The piece that `draft` describes. It has numbers or a card.
[[nodiscard]] Piece finish(const EntryDraft& draft, const Scanner& text);

/// Refuses numbers of which it is unclear whether an effect is in them already.
[[noreturn]] void refuse_numbers(const EntryDraft& draft, std::string_view effect, const Scanner& text);

}  // namespace maximin::combat::notation
