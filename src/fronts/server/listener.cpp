#include "listener.hpp"

#include <fmt/core.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>

#include "maximin/error.hpp"

namespace maximin::server {
namespace {

int bound_port(int socket) {
  sockaddr_storage storage{};
  auto* const address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  ::getsockname(socket, address, &size);
  std::array<char, NI_MAXSERV> digits{};
  ::getnameinfo(address, size, nullptr, 0, digits.data(), digits.size(), NI_NUMERICSERV);
  return std::stoi(digits.data());
}

}  // namespace

Listener listen_on(const std::string& host, int port) {
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &first) != 0) first = nullptr;
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, ::freeaddrinfo);
  for (const addrinfo* address = first; address != nullptr; address = address->ai_next) {
    const int socket = ::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (::bind(socket, address->ai_addr, address->ai_addrlen) == 0 && ::listen(socket, SOMAXCONN) == 0) {
      return {socket, bound_port(socket)};
    }
    const int error = errno;
    ::close(socket);
    if (error == EADDRINUSE) {
      throw InputError(fmt::format("port {} is in use; pick another with --port, or any with --port 0", port));
    }
    if (error == EACCES)
      throw InputError(fmt::format("port {} needs privileges; pick one above 1023 with --port", port));
  }
  throw InputError(fmt::format("cannot listen on {}: it is no address of this machine", host));
}

}  // namespace maximin::server
