#pragma once

#include <string>
#include <string_view>

namespace maximin::combat {

/// The land type that a user means by `word`, in lower case and in the singular: "Islands" is `island`. Any word may be
/// a type, but one that is a slip away from a basic type throws `InputError`, for it would switch landwalk off unseen.
[[nodiscard]] std::string parse_land_type(std::string_view word);

}  // namespace maximin::combat
