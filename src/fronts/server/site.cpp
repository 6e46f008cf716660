#include "site.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <new>

#include "heap_meter.hpp"
#include "maximin/json.hpp"
#include "maximin/json_review.hpp"
#include "page_files.hpp"

namespace maximin::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t megabyte = std::size_t{1} << 20;
/// 352 MB in all. With the 72 MB of `Clients`, the threads and the program itself, that is under 512 MB.
constexpr SolveGate::Shares lanes{{{.places = 32, .memory = 2 * megabyte, .time = 10ms},
                                   {.places = 2, .memory = 16 * megabyte, .time = 50ms},
                                   {.places = 4, .memory = 256 * megabyte}}};
constexpr std::size_t max_solve_memory = 64 * megabyte;
/// Reading a request cannot be interrupted, so a longer one is kept out of the quick lane.
constexpr std::size_t max_quick_body = std::size_t{64} << 10;
/// An answer can take a hundred times its request, so longer ones take turns: side by side, all might be refused.
constexpr std::size_t max_unqueued_body = std::size_t{512} << 10;

std::string_view media_type(std::string_view path) {
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

Route file_route(PageFile file) {
  return {"GET", [file](const Request&) { return Reply{.type = media_type(file.path), .lasting = file.content}; }};
}

/// With `?errors=200` a failure keeps its error object and loses its status, which a browser would log as a fault.
Reply as_asked(Reply reply, const Request& request) {
  const auto errors = request.query.find("errors");
  if (errors != request.query.end() && errors->second == "200") reply.status = 200;
  return reply;
}

/// Reads a log of MTG Arena. It holds one of `places`, which it gives back.
class LogUpload final : public Upload {
 public:
  LogUpload(cards::Store& cards, std::counting_semaphore<>& places) : review_(&cards), places_(&places) {}
  LogUpload(const LogUpload&) = delete;
  LogUpload& operator=(const LogUpload&) = delete;
  ~LogUpload() override { places_->release(); }

  void take(std::string_view bytes) override { review_.feed(bytes); }

  Reply answer(const Request& request) override {
    Reply reply{.body = review_.finish() + '\n'};
    if (reply.body.starts_with(R"({"error")")) reply.status = 400;
    return as_asked(std::move(reply), request);
  }

 private:
  json::LogReview review_;
  std::counting_semaphore<>* places_;
};

/// Runs `work` for as long as `pass` and the client let it. The reply is worthless if the pass has a refusal.
template <class Work>
Reply attempt(SolveGate::Pass& pass, const Request& request, const Work& work) {
  using Clock = std::chrono::steady_clock;
  constexpr auto between_checks = 2ms;
  // The checks are system calls, and a small board is done before the first.
  auto next_check = Clock::now() + between_checks;
  bool must_stop = false;
  const std::function<bool()> cancelled = [&] {
    if (const auto now = Clock::now(); now >= next_check && !must_stop) {
      next_check = now + between_checks;
      must_stop = !pass.may_go_on() || request.abandoned();
    }
    return must_stop;
  };
  try {
    const HeapMeter meter([&pass](std::size_t bytes) { return pass.ask_for_memory(bytes); });
    return work(cancelled);
  } catch (const std::bad_alloc&) {
    if (pass.refusal() == SolveGate::Refusal::none) throw;
    return {};
  }
}

}  // namespace

Site::Site(std::chrono::milliseconds max_time) : max_time_(max_time), gate_(lanes) {}

Routes Site::routes() {
  Routes routes;
  for (const PageFile& file : page_files()) routes.emplace(file.path, file_route(file));
  routes["/"] = routes.at("/index.html");
  routes["/api/solve"] = {"POST", [this](const Request& request) { return as_asked(solve(request), request); }};
  routes["/api/log"] = {.method = "POST", .upload = [this] {
                          return log_places_.try_acquire() ? std::make_unique<LogUpload>(cards_, log_places_) : nullptr;
                        }};
  return routes;
}

Reply Site::gated(const Request& request, const Work& work) {
  using Refusal = SolveGate::Refusal;
  std::unique_lock turn(large_turn_, std::defer_lock);
  if (request.body.size() > max_unqueued_body) turn.lock();
  for (auto lane = request.body.size() > max_quick_body ? SolveGate::middle : SolveGate::quick;;
       lane = SolveGate::middle) {
    SolveGate::Pass pass(gate_, lane);
    Reply reply = attempt(pass, request, work);
    // What is freed in small blocks would stay with this thread's arena, where the next large request cannot use it.
    if (pass.lane() != SolveGate::quick) ::malloc_trim(0);
    if (pass.refusal() == Refusal::none) return reply;
    if (pass.refusal() == Refusal::slow_is_full) {
      return failure(503, "the server is busy with other hard boards; try again in a moment");
    }
    if (pass.refusal() == Refusal::too_large) {
      return failure(413, fmt::format("a request may take {} MB of memory here; use maximin batch",
                                      lanes[SolveGate::slow].memory / megabyte));
    }
  }
}

Reply Site::solve(const Request& request) {
  return gated(request, [&](const std::function<bool()>& cancelled) {
    Reply reply;
    const json::Host host{
        .cards = &cards_, .cancelled = std::cref(cancelled), .max_time = max_time_, .max_memory = max_solve_memory};
    if (json::answer(request.body, reply.body, host) == json::Status::error) reply.status = 400;
    reply.body += '\n';
    return reply;
  });
}

}  // namespace maximin::server
