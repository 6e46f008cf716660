#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "board/script.hpp"

namespace maximin::combat::notation {

/// Which side each group of a script is, and which side is "I".
class Seating {
 public:
  /// Throws, at a place in `text`, if the script contradicts itself or leaves a side out. `script` must outlive it.
  Seating(const Script& script, Side asker, const Scanner& text);

  [[nodiscard]] Side me() const { return me_.value_or(asker_); }
  [[nodiscard]] Side side_of(Person person) const { return person == Person::me ? me() : other_side(me()); }
  /// Empty for a group that is nobody's.
  [[nodiscard]] std::optional<Side> side_of_group(std::size_t group) const;
  [[nodiscard]] std::optional<Side> side_of(Player player) const;

 private:
  void learn(Person person, Side side, std::size_t offset, const Scanner& text);
  void seat_versus(const Scanner& text);
  void seat_first_group(const Scanner& text);
  void check_sides(const Scanner& text) const;

  const Script& script_;
  Side asker_;
  std::optional<Side> me_;
  /// Of the groups that have their side by where they stand.
  std::vector<std::optional<Side>> by_position_;
};

/// Writes the script's facts into the seats of `table`, whose cards are in place. Commander damage is not among them.
void apply_facts(const Script& script, const Seating& seating, Side asker, const Scanner& text, Table& table);

}  // namespace maximin::combat::notation
