#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace maximin::server {

inline constexpr std::size_t max_body_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_upload_bytes = std::size_t{256} << 20;

/// Names and values, decoded.
using Parameters = std::multimap<std::string, std::string>;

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

/// Reads a body that is too large to keep, as it comes.
class Upload {
 public:
  virtual ~Upload() = default;

  virtual void take(std::string_view bytes) = 0;
  /// Called once all of the body is taken, with a request that has none.
  virtual Reply answer(const Request& request) = 0;
};

struct Route {
  /// `GET`, which includes `HEAD`, or `POST`.
  std::string_view method;
  /// Called on many threads at once.
  std::function<Reply(const Request&)> answer{};
  /// In place of `answer`, for a body of up to `max_upload_bytes`. It gives null if there is no room for another.
  std::function<std::unique_ptr<Upload>()> upload{};
};

/// By exact path.
using Routes = std::map<std::string, Route, std::less<>>;

}  // namespace maximin::server
