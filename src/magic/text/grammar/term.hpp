#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace maximin::cards {

/// What a phrase says, with its pronouns still unresolved: `deal_damage(source=it amount=2 objects=target(player))`.
struct Term {
  std::string head;
  /// The `source` of `source=it`.
  std::string label{};
  std::vector<Term> parts{};

  /// The part of this label, or null. O(parts).
  [[nodiscard]] const Term* find(std::string_view name) const;
  /// Whether it, or a term at any depth in it, has this head. O(size).
  [[nodiscard]] bool holds(std::string_view name) const;
  /// The items of a list such as `and(a and(b c))`, whose head is `joint`; of any other term, itself. O(size).
  [[nodiscard]] std::vector<const Term*> items(std::string_view joint) const;
  [[nodiscard]] const Term& operator[](std::size_t index) const { return parts.at(index); }

  friend bool operator==(const Term&, const Term&) = default;
};

/// Reads the notation above, in which backquotes enclose a head with spaces. Throws `std::logic_error`, for terms are
/// written only in our own phrase books. O(length).
[[nodiscard]] Term parse_term(std::string_view text);

[[nodiscard]] std::string to_string(const Term& term);

}  // namespace maximin::cards
