#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <string>
#include <vector>

namespace maximin::judge {

/// Which system calls a program may make.
enum class Calls : std::uint8_t {
  all,
  /// All but the few that reach past a sandbox's namespaces, which fail.
  sandboxed,
  /// The rectangle contest's ban on files and standard streams: only what computing needs (memory, clocks, signals to
  /// oneself), and the judge's library its two descriptors. Any other call ends the process with SIGSYS.
  contest,
  /// A call that the contest bans is not made either, but raises a SIGSYS that the library can catch to note which
  /// call it was. Standard error may be written, because that is how run-time libraries report a crash.
  diagnosis,
};

[[nodiscard]] constexpr bool only_computes(Calls calls) { return calls == Calls::contest || calls == Calls::diagnosis; }

/// A seccomp filter.
class CallFilter {
 public:
  /// Throws `std::system_error` if libseccomp refuses.
  explicit CallFilter(Calls calls);

  /// Filters this process for good and makes it the program `arguments[0]`. One that only computes must be linked
  /// statically, and gets no environment. Returns only on failure, with `errno` set.
  void execute(char* const* arguments);

 private:
  Calls calls_;
  std::vector<sock_filter> program_;
  /// The filter is in force before the program starts, so it must let one `execve` through: the one that has this
  /// random number in an argument register that the call does not use. The new program cannot learn it.
  unsigned long password_ = 0;
};

/// Such as "openat".
[[nodiscard]] std::string system_call_name(int number);

}  // namespace maximin::judge
