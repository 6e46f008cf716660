#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "maximin/internal/judge.hpp"
#include "process/descriptor.hpp"
#include "process/launch.hpp"
#include "process/scratch.hpp"

namespace maximin::judge {

/// Runs one program again and again, one run at a time, each within its allowance. When a run has ended, or the runner
/// is destroyed, none of its processes is left. Its TMPDIR is a new folder that goes with the runner.
class Runner {
 public:
  /// The most that a program may print in one run. No right answer comes near it.
  static constexpr std::size_t max_output_bytes = std::size_t{1} << 20;

  /// Throws `InputError` if the system cannot make the sandbox. While it waits, the runner throws `Cancelled` if
  /// `cancelled` says so.
  Runner(Launch launch, std::function<bool()> cancelled);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Starts a run, and closes the descriptors on this side. The `extra` ones become 3 and 4.
  void start(Descriptor input, Descriptor output, std::initializer_list<int> extra = {});

  /// Waits until the run ends, `readable` can be read or `writable` written, but only some hundredths of a second.
  /// False once the run has ended. Throws `InputError` if the program could not be started.
  bool wait(int readable = -1, int writable = -1);

  /// Ends the run unless it ends by itself within `grace`. An earlier deadline stands.
  void stop_after(std::chrono::milliseconds grace);

  /// A whole run on `input`. Returns the output; the run is stopped when that grows past `max_output_bytes`.
  std::string run(std::string_view input);

  /// Of the latest run, once it has ended.
  [[nodiscard]] const Ending& ending() const { return *ending_; }
  /// The standard error of the latest run; if that was long, its start and its end.
  [[nodiscard]] const std::string& errors() const { return errors_; }

  /// What the way in which the latest run ended deserves: accepted if it exited with status 0 or was stopped.
  [[nodiscard]] Outcome outcome() const;

  /// The most that any run took.
  [[nodiscard]] Usage peak() const { return peak_; }
  [[nodiscard]] const Launch& launch() const { return launch_; }

 private:
  void start_keeper(int socket, int errors);
  void await_keeper();
  void end_keeper() noexcept;
  bool read_errors();
  void read_ending();

  Launch launch_;
  std::function<bool()> cancelled_;
  Scratch temporary_;
  pid_t keeper_ = 0;
  Descriptor socket_;
  Descriptor error_pipe_;
  std::string errors_;
  std::chrono::steady_clock::time_point deadline_;
  std::optional<Ending> ending_;
  Usage peak_;
};

}  // namespace maximin::judge
