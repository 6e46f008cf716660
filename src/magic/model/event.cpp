#include "maximin/combat/event.hpp"

#include <array>

namespace maximin::combat {

std::string_view to_string(ObjectId::List list) noexcept {
  constexpr std::array names{"player", "creature", "permanent", "attached", "hand", "graveyard", "may_have", "created"};
  return names[static_cast<std::size_t>(list)];
}

std::string_view to_string(Phase phase) noexcept {
  constexpr std::array names{"untap",
                             "upkeep",
                             "main",
                             "beginning_of_combat",
                             "declare_attackers",
                             "declare_blockers",
                             "first_strike_damage",
                             "combat_damage",
                             "end_of_combat",
                             "second_main",
                             "end_step",
                             "cleanup"};
  return names[static_cast<std::size_t>(phase)];
}

std::string_view to_string(Event::Kind kind) noexcept {
  constexpr std::array names{"attack",   "block",  "cast",  "activate", "trigger", "damage", "prevent", "life",
                             "counters", "change", "enter", "die",      "leave",   "cards",  "other",   "lose"};
  return names[static_cast<std::size_t>(kind)];
}

}  // namespace maximin::combat
