#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <semaphore>

#include "http.hpp"
#include "maximin/cards/store.hpp"
#include "solve_gate.hpp"

namespace maximin::server {

/// All that the server offers: the page's files and the routes under /api. docs/serve.md lists them.
class Site {
 public:
  /// No solve runs for longer than `max_time`.
  explicit Site(std::chrono::milliseconds max_time);

  /// They refer to the site, which must outlive them.
  [[nodiscard]] Routes routes();

 private:
  /// Makes a reply, and asks the function that it is given, many times a second, whether to give up.
  using Work = std::function<Reply(const std::function<bool()>& cancelled)>;

  /// Does `work` within the gate's limits, or refuses. It may be started twice, and may meet `std::bad_alloc`.
  Reply gated(const Request& request, const Work& work);
  Reply solve(const Request& request);

  std::chrono::milliseconds max_time_;
  SolveGate gate_;
  std::mutex large_turn_;
  /// Two, so that a log that is being given up does not keep out the one that replaces it.
  std::counting_semaphore<> log_places_{2};
  cards::Store cards_;
};

}  // namespace maximin::server
