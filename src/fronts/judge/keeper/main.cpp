// maximin-keeper, the helper behind `maximin judge`: see process/keeper.hpp.
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "keeper/descendants.hpp"
#include "process/call_filter.hpp"
#include "process/keeper.hpp"

namespace maximin::judge {
namespace {

using namespace std::chrono_literals;

constexpr rlim_t max_file_bytes = rlim_t{1} << 30;
/// A program can touch some tens of megabytes between two measurements.
constexpr auto measuring_interval = 10ms;
/// Finding new processes reads all of /proc. Outside a sandbox that is long, so it is done less often.
constexpr auto census_interval = 100ms;
/// A process that belongs to another user, or is stuck in the kernel, may never die.
constexpr auto killing_time = 5s;

/// For good: the program cannot raise it again.
void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  ::setrlimit(resource, &limit);
}

/// As in contests, the stack may take all of the memory. Each thread reserves as much, hence the cap.
void widen_stack(std::uint64_t memory) {
  rlimit limit{};
  ::getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::min<rlim_t>({memory, rlim_t{256} << 20, limit.rlim_max});
  ::setrlimit(RLIMIT_STACK, &limit);
}

/// Turns a fresh child into the program. Returns only on failure, with `errno` set.
void become_program(Launch& launch, CallFilter& filter, const std::vector<Descriptor>& descriptors) {
  ::setsid();
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none{};
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (::getpriority(PRIO_PROCESS, 0) < 0) ::setpriority(PRIO_PROCESS, 0, 0);  // That was for the keeper alone.
  set_limit(RLIMIT_CORE, 0);
  set_limit(RLIMIT_FSIZE, max_file_bytes);
  // The kernel counts within the sandbox's user namespace. The room above the limit lets the keeper see it passed.
  if (launch.sandbox) set_limit(RLIMIT_NPROC, max_tasks + max_tasks / 4);
  widen_stack(launch.allowance.memory);

  std::vector<int> numbers(descriptors.size());
  std::ranges::transform(descriptors, numbers.begin(), &Descriptor::get);
  if (!renumber(numbers) || (!launch.directory.empty() && ::chdir(launch.directory.c_str()) != 0)) return;
  filter.execute(as_arguments(launch.command).data());
}

std::uint64_t peak_memory(const rusage& usage) { return static_cast<std::uint64_t>(usage.ru_maxrss) << 10; }

/// Follows one run, from just after the fork until its last process is gone.
class Watch {
 public:
  Watch(const Launch& launch, pid_t program, int child_signals)
      : launch_(launch), program_(program), child_signals_(child_signals), processes_{program} {}

  Ending finish() {
    std::optional<Ending::Kind> cause;
    while (!status_ && !cause) cause = wait_a_moment();
    kill_everything();

    // The kernel's peak is exact, but it includes the copy of the keeper that the program was before its exec.
    rusage own{};
    ::getrusage(RUSAGE_SELF, &own);
    const bool peak_is_the_programs = ended_.memory > peak_memory(own) + (1 << 20);
    const Usage usage{std::max(ended_.time, seen_.time), std::max(ended_.memory, seen_.memory)};
    if (peak_is_the_programs && usage.memory > launch_.allowance.memory) return {Ending::Kind::out_of_memory, 0, usage};
    if (cause) return {*cause, 0, usage};
    if (usage.time > launch_.allowance.time) return {Ending::Kind::out_of_time, 0, usage};
    if (WIFEXITED(*status_)) return {Ending::Kind::exited, WEXITSTATUS(*status_), usage};
    return {Ending::Kind::signalled, WTERMSIG(*status_), usage};
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Returns why the program must be stopped, if it must.
  std::optional<Ending::Kind> wait_a_moment() {
    std::array<pollfd, 2> events{{{keeper_socket, POLLIN, 0}, {child_signals_, POLLIN, 0}}};
    ::poll(events.data(), events.size(), measuring_interval.count());
    reap();
    if (status_) return std::nullopt;
    if (events[0].revents != 0) return Ending::Kind::stopped;

    const Clock::time_point now = Clock::now();
    if (!only_computes(launch_.calls) && now >= next_census_) {
      processes_ = descendants();
      next_census_ = launch_.sandbox ? now : now + census_interval;
      if (count_tasks(processes_) > max_tasks) return Ending::Kind::out_of_tasks;
    }
    const Usage usage = usage_of(processes_);
    seen_ = {ended_.time + usage.time, std::max(seen_.memory, usage.memory)};
    if (seen_.memory > launch_.allowance.memory) return Ending::Kind::out_of_memory;
    if (seen_.time > launch_.allowance.time) return Ending::Kind::out_of_time;
    // A program that waits for the judge's next line must not pay for the judge's wait either.
    std::chrono::nanoseconds queued = std::max(time_queued_in(judge_schedstat) - judge_queued_at_start_, 0ns);
    for (const pid_t process : processes_) queued += time_queued(process);
    if (now - start_ > launch_.allowance.wall_time(seen_.time, queued)) return Ending::Kind::out_of_wall_time;
    return std::nullopt;
  }

  /// Collects the children that have ended. False if no child is left.
  bool reap() {
    signalfd_siginfo signal{};
    while (::read(child_signals_, &signal, sizeof signal) > 0) continue;
    while (true) {
      int status = 0;
      rusage usage{};
      const pid_t child = ::wait4(-1, &status, WNOHANG | __WALL, &usage);
      if (child <= 0) return child == 0;
      if (child == program_) status_ = status;
      for (const timeval& time : {usage.ru_utime, usage.ru_stime}) ended_.time += time.tv_sec * 1s + time.tv_usec * 1us;
      ended_.memory = std::max(ended_.memory, peak_memory(usage));
    }
  }

  void kill_everything() {
    for (const Clock::time_point end = Clock::now() + killing_time; reap() && Clock::now() < end;) {
      // At one stroke, so that none can fork in between: the whole sandbox, or else the group and those that left it.
      ::kill(is_first_in_sandbox_ ? -1 : -program_, SIGKILL);
      for (const pid_t process : descendants()) ::kill(process, SIGKILL);
      pollfd death{child_signals_, POLLIN, 0};
      ::poll(&death, 1, measuring_interval.count());
    }
  }

  const Launch& launch_;
  pid_t program_;
  int child_signals_;
  bool is_first_in_sandbox_ = launch_.sandbox && ::getpid() == 1;
  std::vector<pid_t> processes_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_census_ = launch_.sandbox ? start_ : start_ + 2 * measuring_interval;
  std::chrono::nanoseconds judge_queued_at_start_ = time_queued_in(judge_schedstat);
  std::optional<int> status_;  // the program's, once it has ended
  Usage ended_;                // of the processes collected so far
  Usage seen_;                 // by measuring
};

void serve(Launch launch) {
  for (const int descriptor : {keeper_socket, judge_schedstat}) {
    checked(::fcntl(descriptor, F_SETFD, FD_CLOEXEC), "find the judge");
  }
  // The program runs as the same user, and could otherwise trace the keeper or take its socket.
  ::prctl(PR_SET_DUMPABLE, 0);
  CallFilter filter(launch.calls);
  sigset_t signals{};
  ::sigfillset(&signals);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  const Descriptor child_signals(checked(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "watch children"));
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);

  // Shared with each child until its exec. A filtered child could not write to a pipe.
  void* const page = ::mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) return;
  volatile int& start_error = *static_cast<int*>(page);

  ::send(keeper_socket, "", 1, MSG_NOSIGNAL);
  while (std::optional<std::vector<Descriptor>> descriptors = receive_request()) {
    if (descriptors->empty()) continue;
    start_error = 0;
    Channel started = pipe_to_program();  // closes at the exec
    const pid_t program = ::fork();
    if (program == 0) become_program(launch, filter, *descriptors);
    if (program <= 0) start_error = errno;
    if (program == 0) ::_exit(EXIT_FAILURE);
    descriptors->clear();
    // Until then the child is a copy of the keeper, and not to be measured.
    started.ours.close();
    for (std::string nothing; started.theirs;) started.theirs.read_into(nothing);

    Ending ending = program > 0 ? Watch(launch, program, child_signals.get()).finish() : Ending{};
    if (start_error != 0) ending = {Ending::Kind::not_started, start_error};
    ::send(keeper_socket, &ending, sizeof ending, MSG_NOSIGNAL);
  }
}

}  // namespace
}  // namespace maximin::judge

int main(int argc, char** argv) {
  try {
    maximin::judge::serve(maximin::judge::read_keeper_arguments(std::span(argv, argc).subspan(1)));
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);  // The judge sees the socket close, and reports this.
    ::_exit(EXIT_FAILURE);
  }
  ::_exit(EXIT_SUCCESS);
}
