#pragma once

#include <span>
#include <string_view>

namespace maximin::judge {

struct SourceFile {
  std::string_view name;
  std::string_view text;
};

/// The judge's libraries and the kit's header. The build puts them into the program, so that it needs no data files.
[[nodiscard]] std::span<const SourceFile> library_sources();

/// What problem packages are made of, by their paths in contest/; the headers that tasks share, by their bare names.
[[nodiscard]] std::span<const SourceFile> package_sources();

}  // namespace maximin::judge
