// The helper behind `maximin serve`, which has checked the arguments: maximin-serve HOST PORT MILLISECONDS.
#include <fmt/core.h>
#include <malloc.h>

#include <csignal>
#include <cstdlib>
#include <span>

#include "http_server.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/output.hpp"
#include "own_names.hpp"
#include "site.hpp"

namespace maximin::server {
namespace {

/// Blocks Ctrl-C and SIGTERM, also for the threads started from now on, and returns them.
sigset_t block_stop_signals() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGINT);
  ::sigaddset(&signals, SIGTERM);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

void announce(const std::string& host, int port) {
  std::string shown = is_wildcard(host) ? "localhost" : host;
  if (shown.find(':') != std::string::npos) shown = '[' + shown + ']';
  cli::print_line(fmt::format("http://{}:{}/", shown, port));
  cli::flush();
  if (is_wildcard(host)) cli::print_error("Anyone who can reach this machine can use the server, at its address.\n");
  cli::print_error("Open that address in a browser. Ctrl-C stops the server.\n");
}

cli::Status serve(std::span<char*> arguments) {
  if (arguments.size() != 4) throw InputError("this program is started by maximin serve");
  const std::string host = arguments[1];
  const sigset_t stop = block_stop_signals();
  // Left alone, malloc raises this as it goes, and then each of its arenas keeps the large blocks that were freed.
  ::mallopt(M_MMAP_THRESHOLD, 256 << 10);
  Site site(std::chrono::milliseconds(std::stoll(arguments[3])));
  const int port = start_serving(host, std::stoi(arguments[2]), site.routes());
  // From here on threads use the site, so nothing may be destroyed. There is nothing to save, and no reason to wait.
  std::_Exit(cli::run_program([&] {
    announce(host, port);
    int signal = 0;
    ::sigwait(&stop, &signal);
    return cli::Status::done;
  }));
}

}  // namespace
}  // namespace maximin::server

int main(int argc, char** argv) {
  return maximin::cli::run_program([&] { return maximin::server::serve(std::span(argv, argc)); });
}
