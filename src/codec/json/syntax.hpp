#pragma once

#include <string_view>

#include "maximin/internal/json_reader.hpp"

namespace maximin::json {

[[nodiscard]] constexpr bool is_json_space(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }

/// The one value that `text` holds, by RFC 8259, without the space around it. Throws `InputError` at a place in
/// `document`. O(length).
[[nodiscard]] std::string_view checked_value(std::string_view text, const Document& document);

}  // namespace maximin::json
