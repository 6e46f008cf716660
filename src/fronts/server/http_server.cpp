#include "http_server.hpp"

#include <fmt/core.h>
#include <microhttpd.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "clients.hpp"
#include "listener.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/whole_number.hpp"
#include "maximin/json.hpp"
#include "own_names.hpp"

namespace maximin::server {
namespace {

constexpr Clients::Limits client_limits;
constexpr std::size_t max_reply_bytes = client_limits.bytes[Clients::reply];
constexpr std::size_t max_head_bytes = std::size_t{32} << 10;
constexpr unsigned silent_seconds = 60;
/// A client that is still sending does not read its refusal, so that much of an unwanted body is read and thrown away.
constexpr std::uint64_t max_discarded_bytes = std::uint64_t{64} << 20;

constexpr std::pair<const char*, const char*> protective_headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-cache"}};

struct Server {
  OwnNames names;
  Routes routes;
  Clients clients{client_limits, [](int socket) { ::shutdown(socket, SHUT_RDWR); }};
};

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/// The headers, with their names in lower case, or the query.
Parameters values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  Parameters values;
  const MHD_KeyValueIterator add = [](void* into, MHD_ValueKind of, const char* name, const char* value) noexcept {
    static_cast<Parameters*>(into)->emplace(of == MHD_HEADER_KIND ? lower_case(name) : name,
                                            value != nullptr ? value : "");
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &values);
  return values;
}

Reply no_room() { return failure(503, "the server is busy with other large requests; try again in a moment"); }

/// One request, from its head until its reply has been sent.
class Exchange {
 public:
  Exchange(Server& server, MHD_Connection* connection)
      : server_(&server), connection_(connection), headers_(values_of(connection, MHD_HEADER_KIND)) {}
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange() {
    server_->clients.release(socket_);
    server_->clients.begin_waiting(socket_);
  }

  MHD_Result take_head(std::string_view method, std::string_view path) {
    server_->clients.begin_waiting(socket_);
    refusal_ = refuse_route(method, path);
    if (!refusal_ && route_->method == "POST") refusal_ = refuse_body();
    if (!refusal_ && route_->upload) {
      upload_ = route_->upload();
      if (!upload_) refusal_ = no_room();
    }
    if (!refusal_ && route_->method == "GET" && length() > max_body_bytes) refusal_ = too_large();
    const bool body_is_framed = has("transfer-encoding") ? is_chunked() : length() <= max_discarded_bytes;
    return refusal_ && (has("expect") || !body_is_framed) ? send(std::move(*refusal_)) : MHD_YES;
  }

  MHD_Result take_body(std::string_view bytes) {
    received_ += bytes.size();
    if (!refusal_ && received_ > most_bytes()) refusal_ = too_large();
    if (!refusal_ && upload_) {
      upload_->take(bytes);
      return MHD_YES;
    }
    if (!refusal_ && !server_->clients.hold(socket_, Clients::body, std::max(received_, length())))
      refusal_ = no_room();
    if (refusal_) {
      let_go_of_body();
    } else {
      body_ += bytes;
    }
    return received_ <= max_discarded_bytes ? MHD_YES : MHD_NO;
  }

  MHD_Result finish() { return send(refusal_ ? std::move(*refusal_) : answer()); }

 private:
  [[nodiscard]] bool has(const std::string& name) const { return headers_.contains(name); }
  [[nodiscard]] std::string_view header(const std::string& name) const {
    const auto found = headers_.find(name);
    return found == headers_.end() ? std::string_view() : found->second;
  }

  [[nodiscard]] bool is_chunked() const {
    return lower_case(header("transfer-encoding")) == "chunked" && !has("content-length");
  }

  /// The library has refused one that is no number.
  [[nodiscard]] std::uint64_t length() const {
    return has("content-length") ? plain_integer<std::uint64_t>(header("content-length")).value_or(UINT64_MAX) : 0;
  }

  std::optional<Reply> refuse_route(std::string_view method, std::string_view path) {
    if (headers_.count("host") != 1 || !server_->names.has(header("host"))) {
      return failure(403, "the Host header does not name this server; see --host");
    }
    if (has("origin") && !same_origin(header("origin"), header("host"))) {
      return failure(403, "requests from other sites are refused");
    }
    const auto found = server_->routes.find(path);
    if (found == server_->routes.end()) return failure(404, "there is no such route");
    route_ = &found->second;
    if (route_->method == (method == "HEAD" ? "GET" : method)) return std::nullopt;
    return failure(405, fmt::format("this route takes {}", route_->method));
  }

  [[nodiscard]] std::optional<Reply> refuse_body() const {
    if (has("content-encoding")) return failure(415, "send the request uncompressed");
    if (has("transfer-encoding")) {
      if (is_chunked()) return std::nullopt;
      return failure(400, "send either Content-Length or Transfer-Encoding: chunked");
    }
    if (!has("content-length")) return failure(411, "the request has no Content-Length");
    if (headers_.count("content-length") > 1) return failure(400, "Content-Length is not one number");
    if (length() > most_bytes()) return too_large();
    return std::nullopt;
  }

  [[nodiscard]] std::size_t most_bytes() const { return route_->upload ? max_upload_bytes : max_body_bytes; }

  [[nodiscard]] Reply too_large() const {
    return failure(413, route_->upload
                            ? fmt::format("a log is at most {} MB here", most_bytes() >> 20)
                            : fmt::format("a request is at most {} MB here; use maximin batch", most_bytes() >> 20));
  }

  void let_go_of_body() {
    std::string().swap(body_);
    upload_.reset();
    server_->clients.release(socket_);
  }

  Reply answer() {
    server_->clients.begin_working(socket_);
    // While we work, the silence is not the client's.
    MHD_set_connection_option(connection_, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    const auto abandoned = [this] {
      pollfd watched{.fd = socket_, .events = POLLRDHUP};
      return ::poll(&watched, 1, 0) > 0;
    };
    Reply reply;
    try {
      const Parameters query = values_of(connection_, MHD_GET_ARGUMENT_KIND);
      const Request request{query, body_, abandoned};
      reply = upload_ ? upload_->answer(request) : route_->answer(request);
    } catch (const std::exception&) {
      reply = failure(500, "the server ran out of memory or met a fault of its own");
    }
    let_go_of_body();
    if (reply.body.size() > max_reply_bytes) {
      reply = failure(413, fmt::format("an answer is at most {} MB here; use maximin batch", max_reply_bytes >> 20));
    } else if (!reply.lasting && !server_->clients.hold(socket_, Clients::reply, reply.body.size())) {
      reply = no_room();
    }
    MHD_set_connection_option(connection_, MHD_CONNECTION_OPTION_TIMEOUT, silent_seconds);
    server_->clients.begin_waiting(socket_);
    return reply;
  }

  MHD_Result send(Reply reply) {
    reply_ = std::move(reply);
    const std::string_view content = reply_.lasting.value_or(reply_.body);
    // The library neither copies nor changes such a buffer.
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(content.size(), const_cast<char*>(content.data()), MHD_RESPMEM_PERSISTENT),
        MHD_destroy_response);
    if (!response) return MHD_NO;
    const auto add = [&](const char* name, std::string_view value) {
      MHD_add_response_header(response.get(), name, std::string(value).c_str());
    };
    for (const auto& [name, value] : protective_headers) add(name, value);
    add("Content-Type", reply_.type);
    if (reply_.status == 405) add("Allow", route_->method);
    if (reply_.status == 503) add("Retry-After", "1");
    // What follows a refused head, or a body where none belongs, must not pass for a new request.
    if (refusal_ || (route_->method == "GET" && received_ > 0)) add("Connection", "close");
    return MHD_queue_response(connection_, reply_.status, response.get());
  }

  Server* server_;
  MHD_Connection* connection_;
  int socket_ = socket_of(connection_);
  Parameters headers_;
  const Route* route_ = nullptr;
  std::optional<Reply> refusal_;
  std::uint64_t received_ = 0;
  std::string body_;
  std::unique_ptr<Upload> upload_;
  Reply reply_;
};

/// The library calls this for the head of a request, for each piece of its body, and at its end.
MHD_Result on_request(void* server, MHD_Connection* connection, const char* path, const char* method,
                      const char* /*version*/, const char* piece, std::size_t* piece_size, void** exchange) noexcept {
  try {
    if (auto* const begun = static_cast<Exchange*>(*exchange)) {
      return *piece_size > 0 ? begun->take_body({piece, std::exchange(*piece_size, 0)}) : begun->finish();
    }
    *exchange = std::make_unique<Exchange>(*static_cast<Server*>(server), connection).release();
    return static_cast<Exchange*>(*exchange)->take_head(method, path);
  } catch (const std::exception&) {
    return MHD_NO;  // closes the connection
  }
}

void on_request_end(void* /*unused*/, MHD_Connection* /*connection*/, void** exchange,
                    MHD_RequestTerminationCode /*why*/) noexcept {
  const std::unique_ptr<Exchange> ended(static_cast<Exchange*>(std::exchange(*exchange, nullptr)));
}

void on_connection(void* server, MHD_Connection* connection, void** /*unused*/,
                   MHD_ConnectionNotificationCode event) noexcept {
  Clients& clients = static_cast<Server*>(server)->clients;
  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    clients.add(socket_of(connection));
  } else {
    clients.remove(socket_of(connection));
  }
}

std::string machine_name() {
  std::array<char, 256> name{};
  ::gethostname(name.data(), name.size() - 1);
  return name.data();
}

}  // namespace

Reply failure(int status, std::string_view message) { return {status, json::error_answer(message)}; }

int start_serving(const std::string& host, int port, Routes routes) {
  const Listener listener = listen_on(host, port);
  static Server server{OwnNames(host, machine_name()), std::move(routes)};
  // The library's own limit leaves room for dropped clients whose threads have yet to end.
  const auto max_threads = static_cast<unsigned>(2 * client_limits.count);
  const MHD_Daemon* const daemon = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, nullptr, nullptr,  //
      on_request, &server,                                                                              //
      MHD_OPTION_LISTEN_SOCKET, listener.socket,                                                        //
      MHD_OPTION_CONNECTION_LIMIT, max_threads,                                                         //
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, max_head_bytes,                                               //
      MHD_OPTION_CONNECTION_TIMEOUT, silent_seconds,                                                    //
      MHD_OPTION_NOTIFY_COMPLETED, on_request_end, nullptr,                                             //
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, &server, MHD_OPTION_END);
  if (daemon == nullptr) throw std::runtime_error("libmicrohttpd does not start");
  return listener.port;
}

}  // namespace maximin::server
