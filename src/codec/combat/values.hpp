#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "maximin/combat/table.hpp"
#include "maximin/internal/json_reader.hpp"

/// The small values of combat requests.
namespace maximin::json {

// In the order of the bits of `Colors`, and of the enumerators of `Target`, `Goal` and `Tally`.
inline constexpr auto color_letters = std::to_array<std::string_view>({"W", "U", "B", "R", "G"});
inline constexpr auto target_names = std::to_array<std::string_view>({"player", "planeswalker"});
inline constexpr auto goal_names = std::to_array<std::string_view>({"score", "win"});
inline constexpr auto tally_names = std::to_array<std::string_view>(
    {"life_gained", "life_lost", "cards_drawn", "spells_cast", "noncreature_spells_cast", "creatures_died",
     "creatures_entered", "lands_entered", "permanents_left", "attackers_declared"});
static_assert(tally_names.size() == combat::tally_kinds);

inline constexpr std::size_t most_words = 1000;

/// One field of an object, and how it is read into a `Target`.
template <class Target>
struct FieldReader {
  std::string_view name;
  void (*read)(const Node& value, Target& target);
};

template <class Target, std::size_t Size>
constexpr std::array<std::string_view, Size> names_of(const std::array<FieldReader<Target>, Size>& readers) {
  std::array<std::string_view, Size> names;
  for (std::size_t index = 0; index < Size; ++index) names.at(index) = readers.at(index).name;
  return names;
}

/// Reads each of `fields` that has a reader, in the order in which they are written. False if some field has none.
template <class Target, std::size_t Size>
bool read_fields(const Fields& fields, const std::array<FieldReader<Target>, Size>& readers, Target& target) {
  bool all = true;
  for (const Fields::Field& field : fields.all()) {
    const auto reader = std::ranges::find(readers, field.name, &FieldReader<Target>::name);
    if (reader == readers.end()) {
      all = false;
    } else if (!field.value.is_null()) {
      reader->read(field.value, target);
    }
  }
  return all;
}

/// The elements of `list`, each through `read`. The cap keeps memory in proportion to the request.
template <class Read>
auto read_list(const Node& list, std::size_t most, const Read& read) {
  constexpr std::size_t usual_length = 6;
  std::vector<decltype(read(list))> items;
  for (const Node element : list.elements()) {
    if (items.empty()) items.reserve(usual_length);
    if (items.size() == most) list.refuse(fmt::format("at most {} entries are allowed", most));
    items.push_back(read(element));
  }
  return items;
}

/// `parse(string)`, with its refusals made to point at the value.
template <class Parse>
auto parse_string(const Node& value, const Parse& parse) {
  const std::string text = value.string();
  try {
    return parse(text);
  } catch (const InputError& error) {
    value.refuse(error.cause());
  }
}

/// A whole number from `least` to `max_number`.
[[nodiscard]] int read_number(const Node& number, int least = -combat::max_number);

/// A creature's index, and an array of them.
[[nodiscard]] int read_index(const Node& index);
[[nodiscard]] std::vector<int> read_indices(const Node& list);

/// An array of exactly two values, which `wanted` describes.
[[nodiscard]] std::array<Node, 2> read_pair(const Node& pair, std::string_view wanted);

/// An object such as `{"+1/+1": 2}`.
[[nodiscard]] std::vector<combat::Counters> read_counters(const Node& object);

}  // namespace maximin::json
