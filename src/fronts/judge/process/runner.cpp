#include "process/runner.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/internal/helper.hpp"
#include "maximin/internal/spelling.hpp"
#include "process/keeper.hpp"

namespace maximin::judge {
namespace {

constexpr int longest_wait_ms = 20;
/// Kept of each end of standard error: compilers say what matters first, crashing programs last.
constexpr std::size_t kept_error_bytes = 2000;

std::string in_seconds(std::chrono::milliseconds time) { return fmt::format("{:g} s", time.count() / 1000.0); }

}  // namespace

Runner::Runner(Launch launch, std::function<bool()> cancelled)
    : launch_(std::move(launch)), cancelled_(std::move(cancelled)) {
  Channel channel = message_channel();
  Channel errors = pipe_from_program();
  start_keeper(channel.theirs.get(), errors.theirs.get());
  channel.theirs.close();
  errors.theirs.close();
  socket_ = std::move(channel.ours);
  error_pipe_ = std::move(errors.ours);
  await_keeper();
}

Runner::~Runner() { end_keeper(); }

void Runner::start_keeper(int socket, int errors) {
  const std::string keeper = cli::helper_path("maximin-keeper");
  std::vector<std::string> command;
  std::vector<std::string> environment;
  if (std::optional<Sandbox> sandbox = launch_.sandbox) {
    sandbox->readable.emplace_back(keeper);
    command = bubblewrap_command(*sandbox, temporary_.path());
    environment = confined_environment(*sandbox, temporary_.path());
  }
  command.push_back(keeper);
  for (std::string& word : keeper_arguments(launch_)) command.push_back(std::move(word));

  const Descriptor null = null_device();
  const Descriptor schedstat(::open("/proc/self/schedstat", O_RDONLY | O_CLOEXEC));
  static_assert(keeper_socket == 3 && judge_schedstat == 4);
  std::array descriptors{null.get(), null.get(), errors, socket, schedstat ? schedstat.get() : null.get()};
  keeper_ = checked(::fork(), "start a process");
  if (keeper_ > 0) return;

  ::setsid();  // Ctrl-C is for the judge, which then cleans up.
  if (renumber(descriptors)) {
    ::closefrom(descriptors.size());
    // The kernel does not limit root's processes, so there the keeper's count must keep up with any number of forks.
    if (::getuid() == 0 && ::getpriority(PRIO_PROCESS, 0) == 0) ::setpriority(PRIO_PROCESS, 0, PRIO_MIN);
    ::setenv("TMPDIR", temporary_.path().c_str(), 1);
    ::execvpe(command[0].c_str(), as_arguments(command).data(),
              launch_.sandbox ? as_arguments(environment).data() : environ);
  }
  std::perror(command[0].c_str());
  ::_exit(EXIT_FAILURE);
}

void Runner::await_keeper() {
  pollfd ready{socket_.get(), POLLIN, 0};
  while (::poll(&ready, 1, -1) < 0 && errno == EINTR) continue;
  if (std::string byte; socket_.read_into(byte)) return;
  end_keeper();
  read_errors();
  const std::string why = errors_.substr(0, errors_.find('\n'));
  if (!launch_.sandbox) throw std::runtime_error("cannot watch the program: " + why);
  throw InputError(
      fmt::format("cannot confine the program ({}); that needs bubblewrap and the right to make user namespaces. "
                  "--unconfined runs it with all your rights",
                  why));
}

void Runner::end_keeper() noexcept {
  socket_.close();
  while (::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Runner::start(Descriptor input, Descriptor output, std::initializer_list<int> extra) {
  Channel errors = pipe_from_program();
  std::vector<int> descriptors{input.get(), output.get(), errors.theirs.get()};
  for (const int descriptor : extra) descriptors.push_back(descriptor);
  ask_keeper_to_start(socket_.get(), descriptors);
  error_pipe_ = std::move(errors.ours);
  errors_.clear();
  deadline_ = std::chrono::steady_clock::time_point::max();
  ending_.reset();
}

bool Runner::wait(int readable, int writable) {
  if (ending_) return false;
  if (cancelled_ && cancelled_()) throw Cancelled();
  if (std::chrono::steady_clock::now() >= deadline_) {
    ask_keeper_to_stop(socket_.get());
    deadline_ = std::chrono::steady_clock::time_point::max();
  }
  std::array<pollfd, 4> events{
      {{socket_.get(), POLLIN, 0}, {error_pipe_.get(), POLLIN, 0}, {readable, POLLIN, 0}, {writable, POLLOUT, 0}}};
  ::poll(events.data(), events.size(), longest_wait_ms);
  if (events[1].revents != 0) read_errors();
  if (events[0].revents != 0) read_ending();
  return !ending_;
}

void Runner::stop_after(std::chrono::milliseconds grace) {
  deadline_ = std::min(deadline_, std::chrono::steady_clock::now() + grace);
}

std::string Runner::run(std::string_view input) {
  Channel channel = pipe_from_program();
  start(memory_file(input), std::move(channel.theirs));
  std::string output;
  for (bool running = true; running;) {
    running = wait(output.size() > max_output_bytes ? -1 : channel.ours.get());
    while (output.size() <= max_output_bytes && channel.ours.read_into(output)) continue;
    if (output.size() > max_output_bytes) stop_after({});
  }
  return output;
}

bool Runner::read_errors() {
  const bool got_some = error_pipe_.read_into(errors_);
  constexpr std::string_view gap = "\n...\n";
  if (errors_.size() > 2 * kept_error_bytes + gap.size()) {
    errors_.replace(kept_error_bytes, errors_.size() - 2 * kept_error_bytes, gap);
  }
  return got_some;
}

void Runner::read_ending() {
  Ending ending;
  if (::recv(socket_.get(), &ending, sizeof ending, 0) != sizeof ending) {
    throw std::runtime_error("the process that watches the program was killed");
  }
  if (ending.kind == Ending::Kind::not_started) {
    throw InputError(
        fmt::format("cannot start {}: {}", quoted_excerpt(launch_.command[0]), std::strerror(ending.code)));
  }
  // One read takes all that a pipe of the usual size holds, and its writers are dead.
  read_errors();
  error_pipe_.close();
  ending_ = ending;
  peak_ = {std::max(peak_.time, ending.usage.time), std::max(peak_.memory, ending.usage.memory)};
}

Outcome Runner::outcome() const {
  const auto failure = [this](Verdict verdict, std::string reason) {
    return Outcome{.verdict = verdict, .reason = std::move(reason), .errors = errors_};
  };
  const Allowance& allowance = launch_.allowance;
  const int code = ending_->code;
  switch (ending_->kind) {
    case Ending::Kind::out_of_time:
      return failure(Verdict::time_limit, "it used more than " + in_seconds(allowance.time) + " of processor time");
    case Ending::Kind::out_of_wall_time:
      return failure(Verdict::time_limit,
                     "it took more than " + in_seconds(allowance.time) + ", mostly asleep or waiting");
    case Ending::Kind::out_of_memory:
      return failure(Verdict::memory_limit, fmt::format("it used more than {} MB", allowance.memory >> 20));
    case Ending::Kind::out_of_tasks:
      return failure(Verdict::run_time_error, fmt::format("it had more than {} processes and threads", max_tasks));
    case Ending::Kind::signalled:
      if (code == SIGSYS && only_computes(launch_.calls)) {
        return failure(Verdict::forbidden_call, "it made a system call that the contest bans");
      }
      return failure(Verdict::run_time_error, fmt::format("it died of signal {} ({})", code, ::strsignal(code)));
    case Ending::Kind::exited:
      if (code != 0) return failure(Verdict::run_time_error, fmt::format("it exited with status {}", code));
      break;
    case Ending::Kind::stopped:
    case Ending::Kind::not_started:
      break;
  }
  return {.errors = errors_};
}

}  // namespace maximin::judge
