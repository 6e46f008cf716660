#include <algorithm>

#include "maximin/internal/json_rectangle.hpp"
#include "maximin/rectangle/solve.hpp"
#include "request.hpp"

namespace maximin::json {

std::vector<rectangle::Cut> shown_line(const rectangle::Position& position) {
  constexpr std::size_t most_plies = 100;
  constexpr std::size_t most_steps = 10'000'000;
  return rectangle::line_of_play(position,
                                 std::clamp<std::size_t>(most_steps / (position.sides.size() + 1), 1, most_plies));
}

void write_rectangle_answer(Writer& out, const rectangle::Position& position, CutNames names, bool explain) {
  const auto write_cut = [&](rectangle::Cut cut) {
    if (names == CutNames::direction) {
      out.field("direction", direction_of(cut));
    } else {
      out.field("side", cut.side);
    }
    out.field("position", cut.position);
  };
  const rectangle::Answer answer = rectangle::solve(position);
  out.field("outcome", answer.wins ? "win" : "loss").field("grundy", answer.grundy).field("plies", answer.plies);
  out.key("move");
  if (answer.move) {
    out.begin_object();
    write_cut(*answer.move);
    out.end_object();
  } else {
    out.null();
  }
  out.field("proven", true);
  std::vector<rectangle::Cut> with_mirrors;
  for (const rectangle::Cut cut : answer.winning_cuts) {
    const rectangle::Cut mirror = mirror_of(cut, position);
    with_mirrors.push_back(cut);
    if (mirror != cut) with_mirrors.push_back(mirror);
  }
  out.objects("winning_cuts", with_mirrors, write_cut);
  if (explain) out.objects("line", shown_line(position), write_cut);
}

Status answer_rectangle(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"width", "height", "sides"});
  const Fields& fields = request.fields;
  fields.allow_only({own_fields, common_fields});
  const auto length = [](const Node& side) { return side.integer(1, rectangle::max_length); };
  const std::optional<Node> sides = fields.find("sides");
  rectangle::Position position;
  if (sides) {
    if (fields.find("width") || fields.find("height")) sides->refuse("does not go with width or height");
    for (const Node side : sides->elements()) position.sides.push_back(length(side));
  } else {
    position.sides = {length(fields.get("width")), length(fields.get("height"))};
  }
  write_rectangle_answer(out, position, sides ? CutNames::side : CutNames::direction, request.explain);
  return Status::proven;
}

}  // namespace maximin::json
