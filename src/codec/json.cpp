#include "maximin/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <new>

#include "maximin/path_error.hpp"
#include "request.hpp"

namespace maximin::json {
namespace {

Limits read_limits(const Fields& fields, const Host& host) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  Limits limits;
  if (const auto time = fields.find("time_limit_ms")) limits.time = std::chrono::milliseconds(time->integer(0, most));
  if (const auto nodes = fields.find("node_limit")) limits.nodes = nodes->integer(0, most);
  limits.time = std::min(limits.time, host.max_time.value_or(limits.time));
  limits.memory = host.max_memory.value_or(limits.memory);
  if (host.cancelled) limits.cancelled = std::cref(host.cancelled);
  return limits;
}

Status answer_game(const Fields& fields, const Host& host, Writer& out) {
  static constexpr auto games = std::to_array<std::string_view>(
      {"block", "attack", "coins", "rectangle", "heaps", "board", "card", "coins_replay", "rectangle_replay"});
  static constexpr std::array answerers{answer_block,     answer_attack,       answer_coins,
                                        answer_rectangle, answer_heaps,        answer_board,
                                        answer_card,      answer_coins_replay, answer_rectangle_replay};
  const std::size_t game = fields.get("game").one_of(games);
  return answerers.at(game)({fields, read_limits(fields, host), fields.flag("explain"), host.cards}, out);
}

/// Answers one request, and keeps what an error answer needs to know of it.
class Exchange {
 public:
  explicit Exchange(std::string& out) : out_(&out), start_(out.size()) {}

  Status answer(std::string_view request, const Host& host, std::int64_t first_line) {
    if (request.size() > max_request_bytes) {
      throw InputError(fmt::format("the request is larger than {} MB", max_request_bytes >> 20), {first_line, 1});
    }
    const Fields fields(document_.emplace(request, first_line).root());
    if (const auto id = fields.find("id")) id_ = id->compact();
    Writer writer = begin(fields.flag("big_as_string"));
    const Status status = answer_game(fields, host, writer);
    writer.end_object();
    return status;
  }

  /// `path` is the value at fault; empty for the request as a whole.
  Status refuse(const InputError& error, std::string_view path = {}) {
    Writer writer = begin(false);
    write_error(writer, error, document_ ? document_->location_of(path) : Location());
    writer.end_object();
    return Status::error;
  }

  void discard() { out_->resize(start_); }

 private:
  Writer begin(bool big_as_string) {
    discard();
    Writer writer(*out_, big_as_string);
    writer.begin_object();
    if (!id_.empty()) writer.key("id").raw(id_);
    return writer;
  }

  std::string* out_;
  std::size_t start_;
  std::optional<Document> document_;
  std::string id_;
};

}  // namespace

Status answer(std::string_view request, std::string& out, const Host& host, std::int64_t first_line) {
  Exchange exchange(out);
  try {
    return exchange.answer(request, host, first_line);
  } catch (const PathError& error) {
    return exchange.refuse(error, error.path());
  } catch (const InputError& error) {
    return exchange.refuse(error);
  } catch (const std::bad_alloc&) {
    return exchange.refuse(InputError("there is not enough memory for this request"));
  } catch (...) {
    exchange.discard();
    throw;
  }
}

std::string error_answer(std::string_view message) {
  std::string out;
  Exchange(out).refuse(InputError(std::string(message)));
  return out;
}

}  // namespace maximin::json
