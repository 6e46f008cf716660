#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "process/descriptor.hpp"
#include "process/launch.hpp"

/// How the judge talks to maximin-keeper, the process between it and the judged program:
///
///     judge  --- start, with descriptors; stop --->  keeper  --- fork and exec --->  program
///            <------------ ready; Ending ----------
///
/// The keeper measures each run, and kills all that it leaves behind. In a sandbox it is process 1, which the program
/// can neither outlive nor signal. So one sandbox serves all tests, and a test costs no more than a fork.
namespace maximin::judge {

/// What the keeper finds open: its socket, and the judge's /proc/self/schedstat, which a sandbox would hide.
inline constexpr int keeper_socket = 3;
inline constexpr int judge_schedstat = 4;

/// The keeper's arguments, and their reading. Of the sandbox they say only whether there is one.
[[nodiscard]] std::vector<std::string> keeper_arguments(const Launch& launch);
[[nodiscard]] Launch read_keeper_arguments(std::span<char* const> arguments);

/// Asks for a run in which `descriptors`, at most five, become 0, 1, 2 and so on. The answer is one `Ending`.
void ask_keeper_to_start(int socket, std::span<const int> descriptors);

/// Ends the current run, if there is one.
void ask_keeper_to_stop(int socket) noexcept;

/// For the keeper: the descriptors of the next request, none for a stop. Empty when the judge is gone.
[[nodiscard]] std::optional<std::vector<Descriptor>> receive_request();

}  // namespace maximin::judge
