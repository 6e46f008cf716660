#include "process/call_filter.hpp"

#include <fmt/core.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <initializer_list>
#include <memory>

#include "library/log.h"
#include "process/descriptor.hpp"

namespace maximin::judge {
namespace {

/// Stands for the program's process id, which is known only after the fork. No real id is so large.
constexpr std::uint32_t own_process = 0x7ffe'5e1f;

/// libseccomp leaves out those that this architecture lacks.
constexpr const char* harmless_calls[] = {
    // Starting and ending.
    "arch_prctl", "set_thread_area", "set_tid_address", "set_robust_list", "rseq", "exit", "exit_group",
    // The program's own memory.
    "brk", "munmap", "mremap", "mprotect", "madvise", "futex",
    // Its own signals.
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigreturn", "sigaltstack", "restart_syscall", "alarm",
    "setitimer",
    // Clocks and waiting.
    "clock_gettime", "clock_gettime64", "clock_getres", "gettimeofday", "time", "times", "getrusage", "nanosleep",
    "clock_nanosleep", "pause", "sched_yield",
    // Facts about itself and the machine.
    "getpid", "gettid", "getuid", "geteuid", "getgid", "getegid", "getrlimit", "ugetrlimit", "getrandom", "uname",
    "sysinfo", "sched_getaffinity"};

constexpr scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value) { return {index, SCMP_CMP_EQ, value, 0}; }

class Rules {
 public:
  explicit Rules(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    check(context_ ? 0 : -ENOSYS);
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  }

  void allow(const char* call, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, call, conditions);
  }
  void fail(const char* call, int error, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ERRNO(error), call, conditions);
  }

  [[nodiscard]] std::vector<sock_filter> compile() const {
    const Descriptor file = memory_file("");
    check(seccomp_export_bpf(context_.get(), file.get()));
    std::vector<sock_filter> program(BPF_MAXINSNS);
    const int bytes = checked(::pread(file.get(), program.data(), program.size() * sizeof(sock_filter), 0), action);
    program.resize(bytes / sizeof(sock_filter));
    return program;
  }

 private:
  static constexpr std::string_view action = "make a seccomp filter";

  static void check(int result) {
    errno = -result;
    checked(result, action);
  }

  void add(std::uint32_t result, const char* call, std::initializer_list<scmp_arg_cmp> conditions) {
    check(seccomp_rule_add_array(context_.get(), result, seccomp_syscall_resolve_name(call), conditions.size(),
                                 conditions.begin()));
  }

  std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

std::vector<sock_filter> sandbox_filter() {
  Rules rules(SCMP_ACT_ALLOW);
  // A socket in a folder that is only readable still takes connections, and a datagram socket can send to any.
  for (const char* call : {"socket", "io_uring_setup"}) rules.fail(call, EACCES);
  rules.fail("socketpair", EACCES, {{1, SCMP_CMP_MASKED_EQ, SOCK_DGRAM, SOCK_DGRAM}});
  // The user's keyrings are inherited.
  for (const char* call : {"keyctl", "add_key", "request_key"}) rules.fail(call, ENOSYS);
  // These could starve the keeper, which is the same user.
  for (const char* call : {"setpriority", "sched_setscheduler", "sched_setattr"}) rules.fail(call, EPERM);
  rules.fail("prlimit64", EPERM, {{0, SCMP_CMP_NE, 0, 0}});
  return rules.compile();
}

std::vector<sock_filter> contest_filter(Calls calls, unsigned long password) {
  Rules rules(calls == Calls::contest ? SCMP_ACT_KILL_PROCESS : SCMP_ACT_TRAP);
  for (const char* call : harmless_calls) rules.allow(call);
  rules.allow("execve", {argument_is(3, password)});
  rules.allow("prlimit64", {argument_is(0, 0), argument_is(2, 0)});  // to read its own limits
  for (const char* call : {"kill", "tkill", "tgkill"}) rules.allow(call, {argument_is(0, own_process)});

  // Shared memory could be kept without being resident, so only the log may be shared.
  for (const char* call : {"mmap", "mmap2"}) {
    rules.allow(call, {{3, SCMP_CMP_MASKED_EQ, MAP_SHARED | MAP_ANONYMOUS, MAP_ANONYMOUS}});
    rules.allow(call, {argument_is(4, MAXIMIN_LOG_DESCRIPTOR)});
  }
  for (const char* call : {"read", "write"}) rules.allow(call, {argument_is(0, MAXIMIN_JUDGE_DESCRIPTOR)});

  // Static programs look for their own path as they start, and Pascal's ask whether their streams are terminals.
  for (const char* call : {"readlink", "readlinkat"}) rules.fail(call, ENOENT);
  rules.fail("ioctl", ENOTTY);

  if (calls == Calls::diagnosis) {
    for (const char* call : {"write", "writev"}) rules.allow(call, {argument_is(0, STDERR_FILENO)});
  }
  return rules.compile();
}

}  // namespace

CallFilter::CallFilter(Calls calls) : calls_(calls) {
  checked(::getrandom(&password_, sizeof password_, 0), "get a random number");
  if (calls == Calls::sandboxed) program_ = sandbox_filter();
  if (only_computes(calls)) program_ = contest_filter(calls, password_);
}

void CallFilter::execute(char* const* arguments) {
  for (sock_filter& instruction : program_) {
    if (instruction.k == own_process) instruction.k = ::getpid();
  }
  const sock_fprog filter{static_cast<unsigned short>(program_.size()), program_.data()};
  if (calls_ != Calls::all &&
      (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)) {
    return;
  }
  if (only_computes(calls_)) {
    char* const environment[] = {nullptr};
    ::syscall(SYS_execve, arguments[0], arguments, environment, password_);
  } else {
    ::execvp(arguments[0], arguments);
  }
}

std::string system_call_name(int number) {
  const std::unique_ptr<char, void (*)(void*)> name(seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number),
                                                    std::free);
  return name ? name.get() : fmt::format("number {}", number);
}

}  // namespace maximin::judge
