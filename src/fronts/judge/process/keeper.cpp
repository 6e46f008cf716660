#include "process/keeper.hpp"

#include <sys/socket.h>

#include <array>
#include <cstring>

#include "maximin/error.hpp"

namespace maximin::judge {
namespace {

constexpr std::size_t max_descriptors = 5;

/// A message of one byte. With descriptors it means "start", without "stop".
struct Request {
  char byte = 0;
  iovec content{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> control{};
  msghdr header{.msg_iov = &content, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

}  // namespace

std::vector<std::string> keeper_arguments(const Launch& launch) {
  std::vector<std::string> words{std::to_string(launch.allowance.time.count()), std::to_string(launch.allowance.memory),
                                 std::to_string(static_cast<int>(launch.calls)), launch.sandbox ? "confined" : "",
                                 launch.directory};
  words.insert(words.end(), launch.command.begin(), launch.command.end());
  return words;
}

Launch read_keeper_arguments(std::span<char* const> arguments) {
  constexpr std::size_t settings = 5;
  if (arguments.size() <= settings) throw InputError("this program is started by maximin judge");
  Launch launch{.command = {arguments.begin() + settings, arguments.end()},
                .directory = arguments[4],
                .allowance = {std::chrono::milliseconds(std::stoll(arguments[0])), std::stoull(arguments[1])},
                .calls = static_cast<Calls>(std::stoi(arguments[2]))};
  if (*arguments[3] != '\0') launch.sandbox.emplace();
  return launch;
}

void ask_keeper_to_start(int socket, std::span<const int> descriptors) {
  Request request;
  request.header.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
  cmsghdr* const rights = CMSG_FIRSTHDR(&request.header);
  rights->cmsg_len = CMSG_LEN(descriptors.size_bytes());
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), descriptors.data(), descriptors.size_bytes());
  checked(::sendmsg(socket, &request.header, MSG_NOSIGNAL), "start the program");
}

void ask_keeper_to_stop(int socket) noexcept { ::send(socket, "", 1, MSG_NOSIGNAL); }

std::optional<std::vector<Descriptor>> receive_request() {
  Request request;
  if (::recvmsg(keeper_socket, &request.header, MSG_CMSG_CLOEXEC) <= 0) return std::nullopt;
  std::vector<Descriptor> descriptors;
  if (const cmsghdr* rights = CMSG_FIRSTHDR(&request.header)) {
    std::vector<int> numbers((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
    std::memcpy(numbers.data(), CMSG_DATA(rights), numbers.size() * sizeof(int));
    for (const int number : numbers) descriptors.emplace_back(number);
  }
  return descriptors;
}

}  // namespace maximin::judge
