#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace maximin::server {

inline constexpr std::size_t max_body_bytes = std::size_t{2} << 20;

/// Names and values, decoded.
using Parameters = std::multimap<std::string, std::string>;

/// Reads `name=value&...`, as browsers encode a form.
[[nodiscard]] Parameters parse_parameters(std::string_view text);

struct Request {
  const Parameters& query;
  std::string_view body;
  /// Whether nobody waits for the reply any more. One system call.
  std::function<bool()> abandoned;
};

struct Reply {
  int status = 200;
  std::string body;
  std::string_view type = "application/json";
  /// Sent in place of `body`: bytes that last as long as the program, and so need no copy for each client.
  std::optional<std::string_view> lasting{};
};

/// A reply that holds the error object of the JSON contract.
[[nodiscard]] Reply failure(int status, std::string_view message);

struct Route {
  /// `GET`, which includes `HEAD`, or `POST`.
  std::string_view method;
  /// Called on many threads at once.
  std::function<Reply(const Request&)> answer;
};

/// By exact path.
using Routes = std::map<std::string, Route, std::less<>>;

}  // namespace maximin::server
