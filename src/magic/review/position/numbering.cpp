#include "position/numbering.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace maximin::arena {
namespace {

constexpr auto arena_abilities = std::to_array<KnownAbility>({
    {1, "deathtouch", true},
    {2, "defender", true},
    {3, "double strike", true},
    {6, "first strike", true},
    {7, "flash", true},
    {8, "flying", true},
    {9, "haste", true},
    {10, "hexproof", true},
    {12, "lifelink", true},
    {13, "reach", true},
    {14, "trample", true},
    {15, "vigilance", true},
    {74, "changeling", true},
    {104, "indestructible", true},
    {137, "prowess", true},
    {142, "menace", true},
    {214, "decayed", true},
    {1663, "can't block", true},
    {86476, "can't block", true},
    {141939, "Ward {2}"},
    {1027, "Enchant creature"},
    {15269, "Enchanted creature gets +1/+1 and has trample."},
    {169818, "Enchanted creature gets +1/+1 and has \"Whenever this creature attacks, scry 1.\""},

    {1001, ""},
    {1002, ""},
    {1003, ""},
    {1004, ""},
    {1005, ""},
    {1039, "{T}: Add {U} or {R}."},
    {1152, "{T}: Add {C}."},
    {1209, "{T}: Add {W} or {U}."},
    {4247, "{T}: Add {R} or {W}."},
    {4407, "{T}: Add {B} or {G}."},
    {18472, "{T}: Add {W} or {B}."},
    {76572, "This land enters tapped unless you control two or fewer other lands."},
    {90050, "When this land enters, you gain 1 life."},
    {90846, "As this land enters, you may pay 2 life. If you don't, it enters tapped."},
    {121445, "When this land enters, surveil 1."},
    {180111, "This land enters tapped."},
    {86788, "When this creature enters, draw a card."},
});

constexpr auto arena_counters = std::to_array<std::pair<int, std::string_view>>({
    {1, "+1/+1"},   {2, "-1/-1"},   {3, "poison"},  {5, "time"},    {7, "loyalty"}, {19, "charge"},
    {35, "energy"}, {58, "level"},  {82, "quest"},  {86, "shield"}, {108, "lore"},  {109, "+1/+2"},
    {110, "+0/+1"}, {111, "+0/+2"}, {112, "+1/+0"}, {113, "+2/+2"}, {114, "-0/-1"}, {115, "-0/-2"},
    {116, "-1/-0"}, {117, "-2/-1"}, {118, "-2/-2"}, {172, "stun"},
});

}  // namespace

std::span<const KnownAbility> known_abilities() { return arena_abilities; }

const KnownAbility* ability_numbered(int id) {
  const auto found = std::ranges::find(arena_abilities, id, &KnownAbility::id);
  return found == arena_abilities.end() ? nullptr : &*found;
}

std::string_view counter_numbered(int id) {
  const auto found = std::ranges::find(arena_counters, id, &std::pair<int, std::string_view>::first);
  return found == arena_counters.end() ? "" : found->second;
}

}  // namespace maximin::arena
