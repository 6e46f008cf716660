#pragma once

#include <string>

namespace maximin::server {

struct Listener {
  int socket;
  int port;
};

/// Starts to listen; port 0 takes a free one. Throws `InputError` that says why it cannot.
[[nodiscard]] Listener listen_on(const std::string& host, int port);

}  // namespace maximin::server
