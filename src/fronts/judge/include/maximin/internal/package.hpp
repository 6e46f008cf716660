#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "maximin/internal/judge.hpp"

namespace maximin::judge {

/// The text of each file, by its path within the package.
using Package = std::map<std::string, std::string>;

/// The task in the ICPC subset of the Kattis problem package format, with the tests that the judge draws from `seed`.
/// It is under 1 MB, and the same for the same seed.
[[nodiscard]] Package problem_package(Task task, std::uint64_t seed);

}  // namespace maximin::judge
