#pragma once

#include <string>

#include "arguments.hpp"
#include "maximin/heaps/rules.hpp"
#include "maximin/heaps/sequence.hpp"

/// What `solve heaps` and `table heaps` share.
namespace maximin::cli {

inline constexpr Option rule_option{"--rule", "RULE",
                                    "An octal code (0.77), a subtraction set (2,3,7), nim, half or grundy"};

/// The rule of `--rule`, which must be given.
[[nodiscard]] heaps::Rule heap_rule(const Arguments& arguments);

/// The rule as it was read, cut short if it is long.
[[nodiscard]] std::string describe(const heaps::Rule& rule);

/// As in "12 from heap 71".
[[nodiscard]] std::string describe(heaps::Period period);

}  // namespace maximin::cli
