#include "values.hpp"

#include "maximin/internal/letters.hpp"

namespace maximin::json {

int read_index(const Node& index) { return static_cast<int>(index.integer(0, combat::max_creatures - 1)); }

std::vector<int> read_indices(const Node& list) { return read_list(list, combat::max_number, read_index); }

std::array<Node, 2> read_pair(const Node& pair, std::string_view wanted) {
  if (!pair.is_array()) pair.expected(wanted);
  std::array<Node, 2> parts;
  std::size_t count = 0;
  for (const Node part : pair.elements()) {
    if (count < parts.size()) parts.at(count) = part;
    ++count;
  }
  if (count != parts.size()) pair.refuse(fmt::format("expected {}, not an array of {}", wanted, count));
  return parts;
}

std::vector<combat::Counters> read_counters(const Node& object) {
  std::vector<combat::Counters> counters;
  const Fields fields(object);
  fields.for_each([&](const Fields::Field& field) {
    if (field.value.is_null()) return;
    std::string name = lower_case(field.name);
    if (name.empty()) field.key.refuse("a counter needs a name");
    if (std::ranges::count(counters, name, &combat::Counters::name) > 0) field.key.refuse("the counter is given twice");
    counters.push_back({std::move(name), read_number(field.value, 0)});
  });
  return counters;
}

}  // namespace maximin::json
