#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maximin::cards {

/// What all spellings of a name have in common: its letters and digits, in lower case and without accents. Stores are
/// indexed by it, so a change here is a change of schema. O(name).
[[nodiscard]] std::string name_key(std::string_view name);

/// The keys of what `name` could be the plural of: "Serra Angels", "Walls of Omens". O(name).
[[nodiscard]] std::vector<std::string> singular_keys(std::string_view name);

/// Whether `name`, from some word after its first, starts with `key`. O(name^2).
[[nodiscard]] bool has_word_starting(std::string_view name, std::string_view key);

/// How unlikely it is that `typed_key` was meant as the card with `key` and `name`, 0 for a single slip. Empty if it is
/// not worth suggesting. O(|typed_key| x |key|).
[[nodiscard]] std::optional<std::size_t> remoteness(std::string_view typed_key, std::string_view key,
                                                    std::string_view name);

}  // namespace maximin::cards
