#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace maximin::judge {

/// What a confined program may see besides the system's directories and a temporary one. Paths are absolute.
struct Sandbox {
  /// Files and folders, with the symbolic links that lead to them.
  std::vector<std::filesystem::path> readable;
  /// Its one lasting folder, if any.
  std::filesystem::path writable;
  /// Comes first in its PATH, if any.
  std::filesystem::path tools;
};

/// The words that make bubblewrap run the command after them as process 1 of new namespaces, with no network and no
/// privilege. `temporary` is an empty folder, which is also mounted as /tmp: there is no file system in memory to fill.
[[nodiscard]] std::vector<std::string> bubblewrap_command(const Sandbox& sandbox,
                                                          const std::filesystem::path& temporary);

/// All the variables of a confined program, as `NAME=value`. None comes from the user.
[[nodiscard]] std::vector<std::string> confined_environment(const Sandbox& sandbox,
                                                            const std::filesystem::path& temporary);

}  // namespace maximin::judge
