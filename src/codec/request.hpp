#pragma once

#include <array>
#include <string_view>

#include "maximin/internal/json_error.hpp"
#include "maximin/internal/json_reader.hpp"
#include "maximin/internal/json_writer.hpp"
#include "maximin/json.hpp"
#include "maximin/limits.hpp"
#include "maximin/path_error.hpp"

namespace maximin::json {

/// What every game's request may have.
inline constexpr auto common_fields =
    std::to_array<std::string_view>({"game", "id", "explain", "time_limit_ms", "node_limit", "big_as_string"});

/// A request whose common fields are read.
struct Request {
  const Fields& fields;
  /// Within the host's caps.
  Limits limits;
  bool explain = false;
  combat::CardSource* cards = nullptr;
};

/// `parse(text)` for the string in `field`, with its errors as `FieldError`s.
template <class Parse>
auto parse_text_field(const Request& request, std::string_view field, const Parse& parse) {
  const std::string text = request.fields.get(field).string();
  try {
    return parse(text);
  } catch (const InputError& error) {
    throw FieldError(field, error);
  }
}

// One function a game. Each calls `allow_only` with `common_fields` and its own, solves, and writes its fields into
// the open answer object. It throws `InputError` for bad input; a `PathError` is given the place of its value.

Status answer_block(const Request& request, Writer& out);
Status answer_attack(const Request& request, Writer& out);
Status answer_board(const Request& request, Writer& out);
Status answer_card(const Request& request, Writer& out);
Status answer_coins(const Request& request, Writer& out);
Status answer_rectangle(const Request& request, Writer& out);
Status answer_coins_replay(const Request& request, Writer& out);
Status answer_rectangle_replay(const Request& request, Writer& out);
Status answer_heaps(const Request& request, Writer& out);

}  // namespace maximin::json
