#include "process/sandbox.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

namespace maximin::judge {
namespace {

using Path = std::filesystem::path;

constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};

/// /etc also holds passwords and keys. So only the entries whose names start like these are shown.
constexpr std::array settings_of_tools{"alternatives", "crypto-policies", "fpc",       "java",
                                       "ld.so",        "ld-musl",         "localtime", "mono",
                                       "perl",         "python",          "pypy"};

/// The file system of the sandbox. In the order of their paths, folders are mounted before what is inside them.
class Mounts {
 public:
  /// A later mount in the same place replaces an earlier one.
  void add(const Path& place, std::vector<std::string> option) { options_[place] = std::move(option); }

  /// Shows `path`, if it exists, and each link on the way to it: a program finds its libraries by where it really is.
  void show(const Path& path) {
    std::error_code missing;
    const Path real = canonical(path, missing);
    if (missing) return;
    add(real, {"--ro-bind", real});
    Path walked;
    for (const Path& part : path) {
      walked /= part;
      if (is_symlink(walked)) add_link(canonical(walked.parent_path()) / part);
    }
  }

  void append_to(std::vector<std::string>& words) const {
    for (const auto& [place, option] : options_) {
      if (option[0] == "--symlink" && is_inside_a_shown_folder(place)) continue;
      words.insert(words.end(), option.begin(), option.end());
      words.push_back(place);
    }
  }

 private:
  void add_link(const Path& link) {
    const Path target = read_symlink(link);
    if (!options_.try_emplace(link, std::vector<std::string>{"--symlink", target}).second) return;
    Path walked = link.parent_path();
    for (const Path& part : target) {
      walked /= part;
      if (is_symlink(walked)) add_link(canonical(walked.parent_path()) / part);
    }
  }

  [[nodiscard]] bool is_inside_a_shown_folder(Path place) const {
    while (place.has_relative_path()) {
      place = place.parent_path();
      if (const auto mount = options_.find(place); mount != options_.end()) return mount->second[0] == "--ro-bind";
    }
    return false;
  }

  std::map<Path, std::vector<std::string>> options_;
};

}  // namespace

std::vector<std::string> bubblewrap_command(const Sandbox& sandbox, const Path& temporary) {
  Mounts mounts;
  for (const Path& place : {temporary, Path("/tmp"), Path("/dev/shm")}) mounts.add(place, {"--bind", temporary});
  for (const char* folder : system_folders) mounts.show(folder);
  for (const auto& entry : std::filesystem::directory_iterator("/etc")) {
    const std::string name = entry.path().filename();
    if (std::ranges::any_of(settings_of_tools, [&](std::string_view start) { return name.starts_with(start); })) {
      mounts.show(entry.path());
    }
  }
  for (const Path& path : sandbox.readable) mounts.show(path);
  if (!sandbox.writable.empty()) mounts.add(sandbox.writable, {"--bind", sandbox.writable});
  mounts.add("/dev", {"--dev"});
  mounts.add("/proc", {"--proc"});

  std::vector<std::string> words{"bwrap",      "--unshare-all", "--unshare-user", "--as-pid-1",
                                 "--cap-drop", "ALL",           "--new-session",  "--die-with-parent"};
  mounts.append_to(words);
  words.insert(words.end(), {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"});
  return words;
}

std::vector<std::string> confined_environment(const Sandbox& sandbox, const Path& temporary) {
  const std::string first = sandbox.tools.empty() ? "" : sandbox.tools.string() + ":";
  return {"PATH=" + first + "/usr/local/bin:/usr/bin:/bin", "HOME=" + temporary.string(),
          "TMPDIR=" + temporary.string(), "LANG=C.UTF-8"};
}

}  // namespace maximin::judge
