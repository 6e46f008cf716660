#include <fmt/core.h>

#include "maximin/internal/json_error.hpp"

namespace maximin::json {

void write_error(Writer& out, const InputError& error, std::string_view field) {
  out.key("error").begin_object();
  out.field("message", fmt::format("{}{}{}", field, field.empty() ? "" : ": ", error.what()));
  out.field("cause", error.cause());
  if (!field.empty()) out.field("field", field);
  const Location place = error.location();
  if (place.line != 0) out.field("line", place.line);
  if (place.column != 0) out.field("column", place.column);
  out.end_object();
}

}  // namespace maximin::json
