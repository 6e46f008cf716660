#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace maximin::combat {

/// A set of kinds of mana: the bits of `Colors`, and one for colourless.
using ManaKinds = std::uint8_t;
inline constexpr ManaKinds any_color = 31;
inline constexpr ManaKinds colorless_mana = 32;

/// A symbol that asks for a kind of mana: {G}, {C}, {R/W}, {B/P}, {2/W}.
struct ManaSymbol {
  /// Any one of these pays for it.
  ManaKinds kinds = 0;
  bool or_two_life = false;
  bool or_two_generic = false;

  friend bool operator==(const ManaSymbol&, const ManaSymbol&) = default;
};

struct ManaCost {
  /// How many times {X} stands in it.
  int x = 0;
  int generic = 0;
  std::vector<ManaSymbol> symbols{};

  friend bool operator==(const ManaCost&, const ManaCost&) = default;
};

/// Reads symbols such as `{X}{2}{G}{R/W}`, in either case. Empty for anything else, {S} included. O(length).
[[nodiscard]] std::optional<ManaCost> parse_mana_cost(std::string_view text);

/// The symbols as printed; `{0}` for a cost of nothing.
[[nodiscard]] std::string to_string(const ManaCost& cost);

/// With X as 0 (202.3).
[[nodiscard]] int mana_value(const ManaCost& cost);

}  // namespace maximin::combat
