#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maximin/combat/creature.hpp"
#include "store/database.hpp"

/// The store's tables. They hold what is printed and no reading of it, so a later release reads old stores better.
namespace maximin::cards {

/// Whether the tables are there; a new file has none. Throws `InputError` for a later schema or another program's
/// database.
[[nodiscard]] bool has_schema(Database& database);

/// Makes the tables, inside the caller's transaction.
void create_schema(Database& database);

/// The `colors` column: letters of `WUBRG`, or `?` where they are not known.
[[nodiscard]] std::string color_letters(std::optional<combat::Colors> colors);

/// The reverse. Other letters, such as the `C` of colourless, add no colour.
[[nodiscard]] std::optional<combat::Colors> colors_from_letters(std::string_view letters);

}  // namespace maximin::cards
