#pragma once

#include <string>
#include <string_view>

#include "maximin/error.hpp"
#include "maximin/internal/json_writer.hpp"

namespace maximin::json {

/// An error whose location lies within the text that one field holds, and not in the request as a whole.
class FieldError : public InputError {
 public:
  FieldError(std::string_view field, const InputError& error) : InputError(error), field_(field) {}

  [[nodiscard]] const std::string& field() const noexcept { return field_; }

 private:
  std::string field_;
};

/// The field `error`, into an open object, with what a `FieldError`, a `PathError` or `UnreadText` adds. `fallback` is
/// the place of an error that knows none.
void write_error(Writer& out, const InputError& error, Location fallback = {});

}  // namespace maximin::json
