#pragma once

#include <string>

#include "http.hpp"

namespace maximin::server {

/// Starts to serve `routes` over HTTP/1.1, to their own page and to programs, and to no other site. Returns the port;
/// port 0 takes a free one. Throws `InputError` that says why it cannot listen.
///
/// Each connection has a thread, and they serve until the process ends. Call it once.
int start_serving(const std::string& host, int port, Routes routes);

}  // namespace maximin::server
