#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "process/call_filter.hpp"
#include "process/sandbox.hpp"

namespace maximin::judge {

/// The most processes and threads that a run may have at once. A Java compiler on a large machine has about a hundred.
inline constexpr std::size_t max_tasks = 256;

struct Usage {
  std::chrono::microseconds time{};
  std::uint64_t memory = 0;
};

/// What one run may take, with all the processes that it starts.
struct Allowance {
  /// Processor time.
  std::chrono::milliseconds time{};
  /// Resident bytes.
  std::uint64_t memory = 0;

  /// The time on the clock that a run may last, if it has `used` a processor and it or the judge has `queued` for one
  /// so long. That ends a program that sleeps just after the limit, and spares one that works on a busy machine.
  [[nodiscard]] std::chrono::nanoseconds wall_time(std::chrono::nanoseconds used,
                                                   std::chrono::nanoseconds queued) const {
    const std::chrono::nanoseconds idle = time + std::chrono::seconds(1);
    return idle + 3 * used + std::min(queued, 10 * idle);
  }
};

/// For a compiler.
inline constexpr Allowance tool_allowance{std::chrono::seconds(60), std::uint64_t{2} << 30};

/// How to start a program.
struct Launch {
  /// The first word is looked up in PATH, unless the program only computes.
  std::vector<std::string> command;
  /// The working directory; the judge's own if empty, which it must not be in a sandbox.
  std::string directory;
  Allowance allowance;
  Calls calls = Calls::all;
  /// Without one, the program has all the rights of the user.
  std::optional<Sandbox> sandbox;
};

/// How a run ended.
struct Ending {
  enum class Kind : std::uint8_t {
    /// `code` is the exit status.
    exited,
    /// `code` is the signal.
    signalled,
    out_of_time,
    out_of_wall_time,
    out_of_memory,
    out_of_tasks,
    /// The judge had seen enough.
    stopped,
    /// `code` is the `errno`.
    not_started,
  };

  Kind kind = Kind::exited;
  int code = 0;
  Usage usage;
};

}  // namespace maximin::judge
