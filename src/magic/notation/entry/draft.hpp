#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "maximin/combat/table.hpp"
#include "scan/numbers.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat::notation {

/// What has been said of one entry so far.
struct EntryDraft {
  /// Where it starts in the text.
  std::size_t offset = 0;
  /// The fields that were typed. Its power, toughness and count are not yet set.
  Creature typed{};
  std::optional<int> count{};
  std::optional<Size> size{};
  std::shared_ptr<const Card> card{};
  /// The sum of counters and bonuses, and the part of it that ends with the turn.
  Size change{};
  Size passing_change{};
  std::vector<Keyword> lost{};
  /// Keywords inside its label, as in "Shadow Stalker". Unless it has them too, the text is ambiguous.
  std::vector<Ability> doubts{};

  [[nodiscard]] bool has_body() const { return size || card != nullptr || !typed.name.empty(); }
};

/// Reads into `draft` one thing said of a creature other than its name and numbers: an ability, a colour, `tapped`,
/// counters, `x3`, a field. Words such as `with` and `token`, which say nothing, are read too.
bool read_modifier(Scanner& in, EntryDraft& draft);

/// The creature that `draft`, which has a size or a card, describes. Errors are placed through `text`.
[[nodiscard]] Piece finish(const EntryDraft& draft, const Scanner& text);

}  // namespace maximin::combat::notation
