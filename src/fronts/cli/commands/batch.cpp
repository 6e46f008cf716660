#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "arguments.hpp"
#include "batch/lines.hpp"
#include "batch/ordered_output.hpp"
#include "board.hpp"
#include "command.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/interrupt.hpp"
#include "maximin/json.hpp"

namespace maximin::cli {
namespace {

bool opens_a_longer_text(std::string_view line) { return line == "{" || line.starts_with('['); }

/// One run of `batch`. Every thread does the same: take the next few lines, answer them, hand the answers in.
class Batch final : private ByteSource {
 public:
  Batch(std::string_view path, json::Host host) : input_(path), host_(std::move(host)) {}

  Status run(int threads) {
    catch_interrupt();
    {
      std::vector<std::jthread> others;
      guarded([&] {
        for (int i = 1; i < threads; ++i) others.emplace_back([this] { guarded([this] { work(); }); });
        work();
      });
    }
    if (failure_) std::rethrow_exception(failure_);
    if (interrupted()) print_error("maximin: interrupted\n");
    return any_bad_ ? Status::bad_input : any_unproven_ || interrupted() ? Status::unproven : Status::done;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// A thread takes as many lines as it answers in about this time: enough to make locks and writes cheap, and so
  /// few that hard boards are spread over the threads.
  static constexpr std::chrono::milliseconds run_time{1};
  static constexpr std::size_t most_lines_in_run = 512;

  void work() {
    LineRun run;
    std::size_t most = 1;
    while (take(most, run)) {
      const Clock::time_point start = Clock::now();
      answer(run, start);
      most = Clock::now() - start < run_time ? std::min(2 * most, most_lines_in_run) : (run.count + 1) / 2;
    }
  }

  bool take(std::size_t most, LineRun& run) {
    output_.wait_for_room();
    const std::scoped_lock lock(reading_);
    return !stopping() && lines_.next(most, run);
  }

  void answer(const LineRun& run, Clock::time_point start) {
    std::string answers;
    std::string current;
    std::int64_t first_unsent = run.first;
    std::int64_t line = run.first;
    const auto send = [&] {
      output_.put(std::exchange(first_unsent, line), line, answers);
      answers.clear();
    };
    json::Host host = host_;
    // A long search calls this often, so it also keeps finished answers from waiting for that search.
    host.cancelled = [&] {
      if (!answers.empty() && Clock::now() - start > 2 * run_time) send();
      return stopping();
    };
    for (std::string_view rest = run.text; !rest.empty() && !stopping(); ++line) {
      const std::string_view request = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(request.size() + 1);
      if (request.size() <= json::max_request_bytes && trim_spaces(request).empty()) continue;
      current.clear();
      const json::Status status = json::answer(request, current, host, line);
      if (status == json::Status::error && !any_bad_.exchange(true) && opens_a_longer_text(trim_spaces(request)))
        print_error("maximin: batch takes one whole request on each line; jq -c makes that of other JSON\n");
      if (status == json::Status::unproven) any_unproven_ = true;
      answers.append(current) += '\n';
    }
    send();
  }

  /// The input, which seems to end once the run is stopping.
  std::size_t read(std::span<char> buffer) override {
    while (!input_.ready_within(std::chrono::milliseconds(100))) {
      if (stopping()) return 0;
    }
    return input_.read(buffer);
  }

  template <class Body>
  void guarded(const Body& body) noexcept {
    try {
      body();
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    if (stopping()) output_.stop_waiting();
  }

  [[nodiscard]] bool stopping() const { return failed_.load(std::memory_order_relaxed) || interrupted(); }

  Input input_;
  json::Host host_;
  std::mutex reading_;
  LineReader lines_{*this, json::max_request_bytes};
  OrderedOutput output_;
  std::atomic<bool> any_bad_ = false;
  std::atomic<bool> any_unproven_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

Status run_batch(const Arguments& arguments) {
  constexpr int most_threads = 1024;
  const std::vector<std::string>& files = arguments.operands();
  if (files.size() > 1) throw InputError("batch reads one file; join several with cat");
  const auto threads = static_cast<int>(arguments.integer("--threads", 1, most_threads).value_or(1));
  const json::Host host{.cards = card_store(), .max_time = arguments.duration("--time-limit")};
  return Batch(files.empty() ? "-" : files.front(), host).run(threads);
}

constexpr auto batch_options = std::to_array<Option>({
    {"--threads", "N", "Answer N lines at a time; the output stays the same (default 1)"},
    {"--time-limit", "SECONDS", "Lower any longer time limit of a request to this"},
});

constexpr auto batch_examples = std::to_array<std::string_view>({
    R"(echo '{"game":"rectangle","width":4,"height":3}' | maximin batch)",
    "maximin batch --threads 4 requests.jsonl > answers.jsonl",
});

}  // namespace

constinit const Command batch_command{
    .name = "batch",
    .operands = "[FILE]",
    .summary = "Answer JSON requests, one a line",
    .description =
        "Reads FILE or standard input, and prints one answer a line, in order and at once, so a bot can keep one "
        "process open. A bad line gets an error answer, and blank lines are skipped. The exit status is 2 if any line "
        "was bad, or else 3 if any answer is not proven.",
    .options = batch_options,
    .examples = batch_examples,
    .run = run_batch,
};

}  // namespace maximin::cli
