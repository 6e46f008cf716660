#include "maximin/heaps/notation.hpp"
#include "maximin/internal/json_heaps.hpp"
#include "request.hpp"

namespace maximin::json {
namespace {

constexpr auto heaps_fields = std::to_array<std::string_view>({"rule", "heaps", "period", "misere"});

std::vector<heaps::Heap> read_counters(const Node& list, heaps::Heap least) {
  std::vector<heaps::Heap> numbers;
  for (const Node number : list.elements()) numbers.push_back(number.integer(least, heaps::max_heap));
  return numbers;
}

heaps::Rule read_heap_rule(const Request& request) {
  const Node rule = request.fields.get("rule");
  if (rule.is_string()) return parse_text_field(request, "rule", heaps::parse_rule);
  if (!rule.is_array()) rule.expected(R"(a string such as "0.77", or an array of amounts to subtract)");
  std::vector<heaps::Heap> amounts = read_counters(rule, 1);
  try {
    return heaps::Rule::subtraction(std::move(amounts));
  } catch (const InputError& error) {
    rule.refuse(error.cause());
  }
}

}  // namespace

void write_heaps_answer(Writer& out, const heaps::Answer& answer) {
  std::optional<std::string_view> outcome;
  if (answer.wins) outcome = *answer.wins ? "win" : "loss";
  out.field("outcome", outcome).field("grundy", answer.grundy).key("move");
  if (const std::optional<heaps::Move>& move = answer.move) {
    out.begin_object().field("heap", move->heap).field("take", move->take).field("leave", move->leave).end_object();
  } else {
    out.null();
  }
  out.field("values", answer.values).key("period");
  if (answer.period) {
    out.begin_object().field("start", answer.period->start).field("length", answer.period->length).end_object();
  } else {
    out.null();
  }
  out.field("proven", answer.proven);
  if (!answer.proven) out.field("stop", to_string(answer.stop)).field("known_to", answer.known_to);
}

Status answer_heaps(const Request& request, Writer& out) {
  request.fields.allow_only({common_fields, heaps_fields});
  const heaps::Rule rule = read_heap_rule(request);
  const heaps::Position position = read_counters(request.fields.get("heaps"), 0);
  const heaps::Answer answer = heaps::solve(rule, position,
                                            {.prove_period = request.fields.flag("period"),
                                             .limits = request.limits,
                                             .misere = request.fields.flag("misere")});
  write_heaps_answer(out, answer);
  return answer.proven ? Status::proven : Status::unproven;
}

}  // namespace maximin::json
