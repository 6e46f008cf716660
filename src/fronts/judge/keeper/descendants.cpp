#include "keeper/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "maximin/internal/whole_number.hpp"
#include "process/descriptor.hpp"

namespace maximin::judge {
namespace {

/// A line of /proc/PID/ with fields parted by spaces.
class ProcLine {
 public:
  ProcLine(pid_t process, std::string_view file)
      : ProcLine(Descriptor(::open(fmt::format("/proc/{}/{}", process, file).c_str(), O_RDONLY | O_CLOEXEC)).get()) {}

  explicit ProcLine(int descriptor) {
    std::array<char, 1024> line{};
    text_.assign(line.data(), std::max<ssize_t>(::pread(descriptor, line.data(), line.size(), 0), 0));
    // The second field of stat is a name in parentheses, which may hold spaces and parentheses itself.
    if (const std::size_t name_end = text_.rfind(')'); name_end != std::string::npos) text_.replace(0, name_end, "0 ");
  }

  /// Fields count from 1, as in proc(5). One that is missing is 0.
  [[nodiscard]] std::uint64_t field(int number) const {
    std::size_t start = 0;
    for (; number > 1; --number) {
      start = text_.find(' ', start) + 1;
      if (start == 0) return 0;
    }
    std::uint64_t value = 0;
    std::from_chars(text_.data() + start, text_.data() + text_.size(), value);
    return value;
  }

 private:
  std::string text_;
};

constexpr int stat_parent = 4;
constexpr int stat_times[] = {14, 15, 16, 17};
constexpr int stat_threads = 20;
constexpr int statm_resident = 2;
constexpr int statm_shared = 3;
constexpr int schedstat_queued = 2;

}  // namespace

std::vector<pid_t> descendants() {
  std::multimap<pid_t, pid_t> children;
  const std::unique_ptr<DIR, int (*)(DIR*)> proc(::opendir("/proc"), ::closedir);
  while (const dirent* entry = proc ? ::readdir(proc.get()) : nullptr) {
    const pid_t process = plain_integer<pid_t>(entry->d_name).value_or(0);
    if (process > 0) children.emplace(ProcLine(process, "stat").field(stat_parent), process);
  }
  std::vector<pid_t> found{::getpid()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    while (const auto child = children.extract(found[next])) found.push_back(child.mapped());
  }
  found.erase(found.begin());
  return found;
}

std::size_t count_tasks(std::span<const pid_t> processes) {
  std::size_t tasks = 0;
  for (const pid_t process : processes) tasks += ProcLine(process, "stat").field(stat_threads);
  return tasks;
}

Usage usage_of(std::span<const pid_t> processes) {
  std::uint64_t ticks = 0;
  std::uint64_t own_pages = 0;
  std::uint64_t shared_pages = 0;
  for (const pid_t process : processes) {
    const ProcLine stat(process, "stat");
    for (const int field : stat_times) ticks += stat.field(field);
    const ProcLine statm(process, "statm");
    own_pages += statm.field(statm_resident) - statm.field(statm_shared);
    shared_pages = std::max(shared_pages, statm.field(statm_shared));
  }
  return {std::chrono::microseconds(ticks * 1'000'000 / ::sysconf(_SC_CLK_TCK)),
          (own_pages + shared_pages) * ::sysconf(_SC_PAGESIZE)};
}

std::chrono::nanoseconds time_queued(pid_t process) {
  return std::chrono::nanoseconds(ProcLine(process, "schedstat").field(schedstat_queued));
}

std::chrono::nanoseconds time_queued_in(int schedstat) {
  return std::chrono::nanoseconds(ProcLine(schedstat).field(schedstat_queued));
}

}  // namespace maximin::judge
