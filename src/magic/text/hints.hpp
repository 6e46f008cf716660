#pragma once

#include <string_view>

/// How a user can state the result of text that is not modelled.
namespace maximin::cards::hints {

inline constexpr std::string_view bonus = "if it applies, write the bonus or keyword on the creature";
inline constexpr std::string_view block_bonus = "state the result with block_bonus, or as a keyword";
inline constexpr std::string_view counters = "write its counters after its name";
inline constexpr std::string_view level = "write its level's numbers and keywords after its name";
inline constexpr std::string_view value = "say with value what a death costs";
inline constexpr std::string_view hit = "price the hit with hit_value";
inline constexpr std::string_view evasion = "if it applies, write can't block or can't be blocked, or use can_block";
inline constexpr std::string_view requirement = "state it with must_block";
inline constexpr std::string_view prevention = "if it applies, write indestructible or takes no damage";
inline constexpr std::string_view attack = "if it applies, write can't attack, attacks each combat or the keyword";
inline constexpr std::string_view resolve = "if it happens, give the board and life as they stand afterwards";
inline constexpr std::string_view other = "allow for it with a bonus, a value or the life total";

}  // namespace maximin::cards::hints
