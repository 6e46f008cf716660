#pragma once

#include <simdjson.h>

#include <optional>
#include <vector>

#include "maximin/cards/import.hpp"

namespace maximin::cards {

/// The faces of a Scryfall card or of an MTGJSON entry; none for an art card. Empty if `object` is neither, such as a
/// set or a list. Throws `InputError`, without a location, if a field has the wrong type. O(its fields).
[[nodiscard]] std::optional<std::vector<Printing>> printings_in(simdjson::dom::object object);

}  // namespace maximin::cards
