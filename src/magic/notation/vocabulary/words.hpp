#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/combat/creature.hpp"

/// The nouns and adjectives of the game. Arguments are in lower case.
namespace maximin::combat::notation {

struct ColorName {
  std::string_view name;
  Colors color;
};

inline constexpr ColorName color_names[] = {{"white", Colors::white},
                                            {"blue", Colors::blue},
                                            {"black", Colors::black},
                                            {"red", Colors::red},
                                            {"green", Colors::green}};

/// `Colors::none` if `word` is no colour.
[[nodiscard]] Colors color_named(std::string_view word);

/// What `word` may be the plural of, in any case: "wolves" gives "wolve", "wolv" and "wolf".
[[nodiscard]] std::vector<std::string> singulars(std::string_view word);

/// The common creature type that `word` is, or is the plural of.
[[nodiscard]] std::optional<std::string> creature_type(std::string_view word);

/// The land type that `word` is, or is the plural of.
[[nodiscard]] std::optional<std::string> land_type(std::string_view word);

/// The keyword or field for which `typed`, a word or a few, is a likely slip of the finger.
[[nodiscard]] std::optional<std::string> intended_keyword(const std::string& typed);

/// The same for the "red" of "protection from red".
[[nodiscard]] std::optional<std::string> intended_quality(std::string_view typed);

/// The same for a basic land type, of which the plural is a slip too.
[[nodiscard]] std::optional<std::string> intended_land(std::string_view typed);

}  // namespace maximin::combat::notation
