#pragma once

#include <array>
#include <string_view>

#include "maximin/combat/table.hpp"

/// The names of a table's numbers, for reading and printing alike.
namespace maximin::combat::notation {

struct WeightName {
  std::string_view name;
  Points Weights::*weight;
};

/// Each is followed by "weight".
inline constexpr auto weight_names = std::to_array<WeightName>({{"life", &Weights::life},
                                                                {"poison", &Weights::poison},
                                                                {"loyalty", &Weights::loyalty},
                                                                {"counter", &Weights::counter},
                                                                {"card", &Weights::card},
                                                                {"token", &Weights::token}});

/// In the order of `Tally`. Each is followed by "this turn".
inline constexpr auto tally_names = std::to_array<std::string_view>(
    {"life gained", "life lost", "cards drawn", "spells cast", "noncreature spells cast", "creatures died",
     "creatures entered", "lands entered", "permanents left", "attackers declared"});
static_assert(tally_names.size() == tally_kinds);

}  // namespace maximin::combat::notation
