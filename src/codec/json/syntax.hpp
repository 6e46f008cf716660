#pragma once

#include <string_view>
#include <vector>

#include "maximin/internal/json_reader.hpp"

namespace maximin::json {

/// The tokens of the one value that `text` holds, by RFC 8259. Throws `InputError` at a place in `document`. O(length).
[[nodiscard]] std::vector<Token> tokens_of(std::string_view text, const Document& document);

}  // namespace maximin::json
