#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace maximin::cards {

/// The quality of an `Ability` for the lower-case `phrase` that follows "protection from" or "blocked by": `red` for
/// "red creatures", `walls or fliers` for "walls and/or creatures with flying". Empty if it is not just colours, types
/// and flying. The `printed` line tells creature types from other words, by their capitals. O(printed x phrase).
[[nodiscard]] std::optional<std::string> read_quality(std::string_view phrase, std::string_view printed);

}  // namespace maximin::cards
