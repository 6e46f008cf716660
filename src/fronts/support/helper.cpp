#include "maximin/internal/helper.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "maximin/internal/output.hpp"

namespace maximin::cli {
namespace {

/// With its last slash.
std::string program_folder() {
  std::array<char, PATH_MAX> path{};
  if (::readlink("/proc/self/exe", path.data(), path.size() - 1) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot find the program's own folder");
  }
  const std::string_view program = path.data();
  return std::string(program.substr(0, program.rfind('/') + 1));
}

}  // namespace

std::string helper_path(std::string_view name) {
  const std::string beside = program_folder();
  const std::string installed = beside + MAXIMIN_BIN_TO_HELPERS "/";
  for (std::string path : {beside, installed}) {
    path += name;
    // With no `..` in it, so that it is also good inside a sandbox that lacks the program's own folder.
    if (::access(path.c_str(), X_OK) == 0) return std::filesystem::canonical(path);
  }
  throw std::runtime_error("the helper program " + std::string(name) + " is in neither " + beside + " nor " +
                           installed);
}

void become_helper(std::string_view name, std::vector<std::string> arguments) {
  std::string path = helper_path(name);
  std::vector<char*> words{path.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  flush();
  ::execv(path.c_str(), words.data());
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot start " + path);
}

}  // namespace maximin::cli
