#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maximin/internal/judge.hpp"
#include "process/sandbox.hpp"
#include "process/scratch.hpp"

namespace maximin::judge {

struct Program {
  std::vector<std::string> command;
  /// Where it runs; the judge's own directory if empty.
  std::string directory;
  std::optional<Sandbox> sandbox;
  /// Whether it has the judge's rectangle library in it.
  bool linked = false;
  /// Set if it did not build.
  std::optional<Outcome> failure;
};

/// Makes the submission ready to run, in `scratch`. A file's language is known by its extension. Throws `InputError`
/// if the file cannot be read, or its language is unknown or not installed, or if the compiler cannot be confined.
[[nodiscard]] Program build(const Submission& submission, const Scratch& scratch, const Options& options);

}  // namespace maximin::judge
