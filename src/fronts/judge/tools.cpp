#include "tools.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "process/runner.hpp"
#include "process/scratch.hpp"

namespace maximin::judge {
namespace {

/// How to ask a tool where it really is.
struct WhereQuestion {
  /// Without a version at its end.
  std::string_view tool;
  std::array<const char*, 2> arguments;
  /// Completes the answer.
  std::string_view suffix{};
};

constexpr WhereQuestion where_questions[] = {
    {"python", {"-c", "import sys; print(sys.executable)"}},
    {"pypy", {"-c", "import sys; print(sys.executable)"}},
    {"node", {"-p", "process.execPath"}},
    {"rustc", {"--print", "sysroot"}, "/bin/rustc"},
};

/// The rest of a prefix may be private: think of ~/bin, ~/.local/share and ~/.cargo/credentials.toml.
constexpr std::array installed_parts{"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"};

bool is_program(const std::filesystem::path& path) {
  return ::access(path.c_str(), X_OK) == 0 && is_regular_file(path);
}

std::optional<std::filesystem::path> search_path(const std::string& name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split_at(folders != nullptr ? folders : "/usr/bin:/bin", ":")) {
    if (std::filesystem::path path = std::filesystem::path(folder) / name; is_program(path)) return absolute(path);
  }
  return std::nullopt;
}

std::filesystem::path behind_version_manager(const std::filesystem::path& program, const Options& options) {
  std::string name = program.filename();
  name.erase(name.find_last_not_of("0123456789.") + 1);
  const auto* question = std::ranges::find(where_questions, name, &WhereQuestion::tool);
  if (question == std::end(where_questions)) return program;

  const Scratch empty;
  Runner tool({{program, question->arguments[0], question->arguments[1]}, empty.path(), tool_allowance},
              options.cancelled);
  const std::string answer = tool.run("");
  std::filesystem::path real = answer.substr(0, answer.find('\n')).append(question->suffix);
  if (real.is_absolute() && is_program(real)) return real;
  throw InputError(fmt::format("cannot start {}: it does not say where it is installed: {}",
                               quoted_excerpt(program.string()), quoted_excerpt(tool.errors())));
}

void allow_prefix_of(const std::filesystem::path& program, Sandbox& sandbox) {
  const std::filesystem::path folder = program.parent_path();
  if (folder.filename() != "bin") return;
  for (const char* part : installed_parts) {
    // A link could lead anywhere. The usual one, from lib64 to lib, stays in the prefix.
    const std::filesystem::path path = folder.parent_path() / part;
    if (!is_symlink(path) || read_symlink(path) == "lib") sandbox.readable.push_back(path);
  }
}

}  // namespace

std::filesystem::path find_tool(const std::string& name, const Options& options) {
  int error = ENOENT;
  if (name.find('/') == std::string::npos) {
    if (const auto program = search_path(name)) return behind_version_manager(*program, options);
  } else if (is_program(name)) {
    return std::filesystem::absolute(name);
  } else if (::access(name.c_str(), F_OK) == 0) {
    error = EACCES;
  }
  throw InputError(fmt::format("cannot start {}: {}", quoted_excerpt(name), std::strerror(error)));
}

void allow_installation(const std::filesystem::path& program, Sandbox& sandbox) {
  sandbox.readable.push_back(program);
  // A virtual environment's Python is a link into another installation, and needs both.
  allow_prefix_of(canonical(program.parent_path()) / program.filename(), sandbox);
  allow_prefix_of(canonical(program), sandbox);
  if (sandbox.tools.empty() && program.parent_path().filename() == "bin") sandbox.tools = program.parent_path();
}

void allow_interpreter(const std::filesystem::path& program, Sandbox& sandbox, const Options& options) {
  std::string start;
  Descriptor(::open(program.c_str(), O_RDONLY | O_CLOEXEC)).read_into(start);
  if (!start.starts_with("#!")) return;
  for (const std::string_view word : split_at(std::string_view(start).substr(2, start.find('\n') - 2), " \t")) {
    const std::string name = std::filesystem::path(word).filename();
    if (name == "env" || name.starts_with('-')) continue;
    if (const auto found = search_path(name)) allow_installation(behind_version_manager(*found, options), sandbox);
    return;
  }
}

}  // namespace maximin::judge
