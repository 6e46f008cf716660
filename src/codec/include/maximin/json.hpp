#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace maximin::combat {
class CardSource;
}  // namespace maximin::combat

/// The one codec: a request in JSON goes in, its answer in JSON comes out.
namespace maximin::json {

inline constexpr std::size_t max_request_bytes = std::size_t{64} << 20;

/// What the program that asks may add to every request.
struct Host {
  /// Where card names are looked up; without it they are refused. Called on the solving thread.
  combat::CardSource* cards = nullptr;
  /// Asked many times a second on the solving thread; true ends the search with an unproven answer.
  std::function<bool()> cancelled{};
  /// Lowers any longer `time_limit_ms`, the default included.
  std::optional<std::chrono::milliseconds> max_time{};
  /// Bytes that a search may hold in its own tables, in place of the default of `Limits`.
  std::optional<std::size_t> max_memory{};
};

enum class Status : std::uint8_t {
  proven,
  /// A limit came before some part of the answer was proven.
  unproven,
  /// The answer is `{"error": {"message": ...}}`.
  error,
};

/// Appends the answer to `request` to `out`: one line of UTF-8 without its line end.
///
/// Bad input and a lack of memory become an error answer; only an exception from `host` passes to the caller, with
/// `out` as it was. `first_line` is the line number that errors give the request's first line. Any number of threads
/// may call it at once, on stacks of 256 KB. Costs O(length) besides the solve.
Status answer(std::string_view request, std::string& out, const Host& host = {}, std::int64_t first_line = 1);

/// The error answer for `message`, for a host's own refusals.
[[nodiscard]] std::string error_answer(std::string_view message);

}  // namespace maximin::json
