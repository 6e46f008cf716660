#include "import/replacement.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>

#include "maximin/error.hpp"

namespace maximin::cards {
namespace {

void check_writing(const std::filesystem::path& store, std::error_code error) {
  if (error) throw InputError(fmt::format("cannot write the card store {}: {}", store.string(), error.message()));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

/// A link to the store must stay a link.
std::filesystem::path real_path(const std::filesystem::path& store) {
  std::error_code error;
  std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(store), error);
  check_writing(store, error);
  return real;
}

}  // namespace

void require_replaceable(const std::filesystem::path& store) {
  const std::filesystem::path folder = real_path(store).parent_path();
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  check_writing(store, error);
  if (::access(folder.c_str(), W_OK) != 0 || (::access(store.c_str(), W_OK) != 0 && errno != ENOENT)) {
    check_writing(store, last_error());
  }
}

Replacement::Replacement(const std::filesystem::path& store)
    : store_(real_path(store)),
      copy_(store_.native() + ".next"),
      folder_(::opendir(store_.parent_path().c_str()), ::closedir) {
  if (!folder_ || ::flock(::dirfd(folder_.get()), LOCK_EX) != 0) check_writing(store_, last_error());
  discard();
  std::error_code error;
  if (std::filesystem::exists(store_, error)) {
    std::filesystem::copy_file(store_, copy_, error);
  } else if (!std::ofstream(copy_)) {
    error = last_error();
  }
  if (error) discard();
  check_writing(store_, error);
}

Replacement::~Replacement() { discard(); }

void Replacement::discard() noexcept {
  ::unlink(copy_.c_str());
  ::unlink((copy_.native() + "-journal").c_str());
}

void Replacement::put_in_place() {
  if (::rename(copy_.c_str(), store_.c_str()) != 0 || ::fsync(::dirfd(folder_.get())) != 0) {
    check_writing(store_, last_error());
  }
}

}  // namespace maximin::cards
