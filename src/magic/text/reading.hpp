#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grammar/grammar.hpp"
#include "layout.hpp"

namespace maximin::cards {

/// What one line of a face gives it.
struct LineEffects {
  PrintedLine line;
  /// The abilities and effects. All that an instant or sorcery does stands with the first line that says some of it.
  combat::Card given{};
  /// How the line parsed, if it is understood to its last word, and as a phrase of which kind.
  std::optional<Parse> parse{};
  std::string_view kind{};
  /// It is part of what an instant or sorcery does, or of its cost.
  bool part_of_spell = false;
};

/// A few parses for each line.
[[nodiscard]] std::vector<LineEffects> read_lines(const Face& face);

struct Scope;

/// Whether the line parses as a phrase of `kind`, which `reading` then holds.
bool parse_as(std::string_view kind, LineEffects& reading);

/// Whether it also has a meaning, which `reading` then gives.
bool read_as(std::string_view kind, const Scope& scope, LineEffects& reading);

/// As a line of a permanent.
[[nodiscard]] LineEffects read_line(PrintedLine line, bool has_optional_cost = false);

}  // namespace maximin::cards
