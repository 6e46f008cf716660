#include "process/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

#include "process/descriptor.hpp"

namespace maximin::judge {
namespace {

/// A program may leave directories that cannot be listed or emptied as they are. Links are not followed.
void open_up(const std::filesystem::path& directory) {
  std::error_code error;
  if (!is_directory(symlink_status(directory, error))) return;
  ::chmod(directory.c_str(), S_IRWXU);
  for (std::filesystem::directory_iterator entry(directory, error), end; entry != end; entry.increment(error)) {
    open_up(entry->path());
  }
}

}  // namespace

Scratch::Scratch() {
  const char* const variable = std::getenv("TMPDIR");
  const std::filesystem::path parent = std::filesystem::absolute(variable && *variable ? variable : "/tmp");
  std::string name = parent / "maximin-XXXXXX";
  const std::string action = "make a directory in " + parent.string();
  checked(::mkdtemp(name.data()) ? 0 : -1, action);
  path_ = std::filesystem::canonical(name);
}

Scratch::~Scratch() {
  open_up(path_);
  std::error_code ignored;
  remove_all(path_, ignored);
}

void Scratch::write(std::string_view name, std::string_view content) const {
  const std::filesystem::path path = path_ / name;
  const std::string action = "write " + path.string();
  const Descriptor file(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600), action));
  while (!content.empty()) content.remove_prefix(checked(::write(file.get(), content.data(), content.size()), action));
}

}  // namespace maximin::judge
