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

/// Finds the reader of a name with one comparison, or a few.
template <class Target, std::size_t Size>
class FieldReaders {
 public:
  explicit constexpr FieldReaders(const std::array<FieldReader<Target>, Size>& readers) : readers_(readers) {
    static_assert(2 * Size <= slot_count);
    slots_.fill(Size);
    for (std::size_t index = 0; index < Size; ++index) {
      std::size_t slot = first_slot(readers[index].name);
      while (slots_[slot] != Size) slot = (slot + 1) % slot_count;
      slots_[slot] = static_cast<std::uint8_t>(index);
      names_[index] = readers[index].name;
    }
  }

  [[nodiscard]] constexpr Fields::Names names() const { return names_; }

  /// Reads each of `fields` that has a reader, in the order in which they are written, and calls `other(name)` for the
  /// rest.
  template <class Other>
  void read(const Fields& fields, Target& target, const Other& other) const {
    fields.for_each([&](const Fields::Field& field) {
      std::size_t slot = first_slot(field.name);
      while (slots_[slot] != Size && names_[slots_[slot]] != field.name) slot = (slot + 1) % slot_count;
      if (slots_[slot] == Size) {
        other(field.name);
      } else if (!field.value.is_null()) {
        readers_[slots_[slot]].read(field.value, target);
      }
    });
  }

 private:
  static constexpr std::size_t slot_count = 128;

  static constexpr std::size_t first_slot(std::string_view name) { return name_hash(name) % slot_count; }

  std::array<FieldReader<Target>, Size> readers_;
  std::array<std::string_view, Size> names_{};
  /// Indices into both; `Size` where empty.
  std::array<std::uint8_t, slot_count> slots_{};
};

/// An empty vector with room for the elements of `list`. The cap keeps memory in proportion to the request.
template <class Item>
std::vector<Item> room_for(const Node& list, std::size_t most) {
  const std::size_t count = list.elements().count();
  if (count > most) list.refuse(fmt::format("at most {} entries are allowed", most));
  std::vector<Item> items;
  items.reserve(count);
  return items;
}

/// The elements of `list`, each through `read`.
template <class Read>
auto read_list(const Node& list, std::size_t most, const Read& read) {
  auto items = room_for<decltype(read(list))>(list, most);
  for (const Node element : list.elements()) items.push_back(read(element));
  return items;
}

/// `parse(string)`, with its refusals made to point at the value.
template <class Parse>
auto parse_string(const Node& value, const Parse& parse) {
  const std::string_view text = value.view();
  try {
    return parse(text);
  } catch (const InputError& error) {
    value.refuse(error.cause());
  }
}

/// A whole number from `least` to `max_number`.
[[nodiscard]] inline int read_number(const Node& number, int least = -combat::max_number) {
  return static_cast<int>(number.integer(least, combat::max_number));
}

/// A creature's index, and an array of them.
[[nodiscard]] int read_index(const Node& index);
[[nodiscard]] std::vector<int> read_indices(const Node& list);

/// An array of exactly two values, which `wanted` describes.
[[nodiscard]] std::array<Node, 2> read_pair(const Node& pair, std::string_view wanted);

/// An object such as `{"+1/+1": 2}`.
[[nodiscard]] std::vector<combat::Counters> read_counters(const Node& object);

}  // namespace maximin::json
