#include "process/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace maximin::judge {
namespace {

Channel make_channel(int ours, int theirs) {
  Channel channel{Descriptor(ours), Descriptor(theirs)};
  checked(::fcntl(ours, F_SETFL, O_NONBLOCK), "set up a pipe");
  return channel;
}

std::array<int, 2> make_pipe() {
  std::array<int, 2> ends{};
  checked(::pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  return ends;
}

bool should_try_later() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

int checked(int result, std::string_view action) {
  if (result >= 0) return result;
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot " + std::string(action));
}

void Descriptor::close() noexcept {
  if (number_ >= 0) ::close(std::exchange(number_, -1));
}

bool Descriptor::read_into(std::string& text) {
  if (!*this) return false;
  std::array<char, 65536> buffer;
  const ssize_t count = ::read(number_, buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), count);
  } else if (count == 0 || !should_try_later()) {
    close();
  }
  return count > 0;
}

void Descriptor::write_from(std::string& text) {
  if (!*this || text.empty()) return;
  const ssize_t count = ::write(number_, text.data(), text.size());
  if (count >= 0) {
    text.erase(0, count);
  } else if (!should_try_later()) {
    close();
  }
}

Channel pipe_from_program() {
  const auto [reading, writing] = make_pipe();
  return make_channel(reading, writing);
}

Channel pipe_to_program() {
  const auto [reading, writing] = make_pipe();
  return make_channel(writing, reading);
}

Channel message_channel() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a pair of sockets");
  return make_channel(ends[0], ends[1]);
}

Descriptor memory_file(std::string_view content) {
  Descriptor file(checked(::memfd_create("maximin", MFD_CLOEXEC), "make a file in memory"));
  for (std::size_t done = 0; done < content.size();) {
    done += checked(::pwrite(file.get(), content.data() + done, content.size() - done, done), "fill a file in memory");
  }
  return file;
}

Descriptor null_device() { return Descriptor(checked(::open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null")); }

bool renumber(std::span<int> descriptors) {
  const int count = static_cast<int>(descriptors.size());
  // Out of the way first, so that none is overwritten before it has been placed.
  for (int& descriptor : descriptors) descriptor = ::fcntl(descriptor, F_DUPFD_CLOEXEC, count);
  for (int number = 0; number < count; ++number) {
    if (::dup2(descriptors[number], number) < 0) return false;
  }
  return true;
}

std::vector<char*> as_arguments(std::vector<std::string>& words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  return arguments;
}

}  // namespace maximin::judge
