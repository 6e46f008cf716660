#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <span>
#include <vector>

#include "process/launch.hpp"

/// What /proc says about running processes. One that has just ended is left out.
namespace maximin::judge {

/// The children of this process, their children, and so on. O(processes in /proc).
[[nodiscard]] std::vector<pid_t> descendants();

/// How many threads `processes` have in all.
[[nodiscard]] std::size_t count_tasks(std::span<const pid_t> processes);

/// The processor time of `processes` and of the children they have waited for; and their resident memory, in which
/// pages of files, such as the libraries that they share, count only once.
[[nodiscard]] Usage usage_of(std::span<const pid_t> processes);

/// How long the main thread of `process` has been ready to run but without a processor; 0 if the kernel does not say.
[[nodiscard]] std::chrono::nanoseconds time_queued(pid_t process);
/// The same from an open schedstat file.
[[nodiscard]] std::chrono::nanoseconds time_queued_in(int schedstat);

}  // namespace maximin::judge
