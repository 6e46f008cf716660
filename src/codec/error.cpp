#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/json_error.hpp"
#include "maximin/path_error.hpp"
#include "maximin/questions/board.hpp"

namespace maximin::json {

void write_error(Writer& out, const InputError& error, Location fallback) {
  const auto* in_text = dynamic_cast<const FieldError*>(&error);
  const auto* at_path = dynamic_cast<const PathError*>(&error);
  const auto* unread = dynamic_cast<const combat::UnreadText*>(&error);
  const std::string cause = unread ? questions::refusal_of(unread->lines(), R"("strict": false)") : error.cause();
  const Location place = error.location().line != 0 || in_text || unread ? error.location() : fallback;
  out.key("error").begin_object();
  out.field("message", (in_text ? in_text->field() + ": " : "") + InputError(cause, place).what());
  out.field("cause", cause);
  if (in_text) out.field("field", in_text->field()).field("path", in_text->field());
  if (at_path && !at_path->path().empty()) out.field("path", at_path->path());
  if (place.line != 0) out.field("line", place.line);
  if (place.column != 0) out.field("column", place.column);
  if (unread) write_notes(out, unread->lines());
  out.end_object();
}

}  // namespace maximin::json
