#include <fmt/core.h>

#include <string_view>

#include "maximin/combat/board.hpp"
#include "maximin/internal/quality.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/path_error.hpp"

namespace maximin::combat {
namespace {

/// Keeps the sum of all battle cries, and so every score, far inside 64 bits.
constexpr int max_abilities = 1000;

/// The creature being checked; no side means the board itself.
struct Place {
  std::string_view side{};
  std::size_t entry = 0;

  [[noreturn, gnu::cold]] void refuse(std::string_view field, std::string_view cause) const {
    if (side.empty()) throw PathError(field, cause);
    throw PathError(fmt::format("{}[{}].{}", side, entry, field), cause);
  }

  template <class Number>
  [[noreturn, gnu::cold, gnu::noinline]] void refuse_range(std::string_view field, Number number, Number least,
                                                           Number most) const {
    using std::to_string;
    refuse(field, fmt::format("must be from {} to {}, not {}", to_string(least), to_string(most), to_string(number)));
  }

  template <class Number>
  void require_range(std::string_view field, Number number, Number least, Number most) const {
    if (number < least || number > most) refuse_range(field, number, least, most);
  }
};

void validate_abilities(const Creature& creature, const Place& place) {
  if (creature.abilities.size() > max_abilities) place.refuse("keywords", fmt::format("more than {}", max_abilities));
  std::int64_t repeated = 0;
  for (const Ability& ability : creature.abilities) {
    if (ability.keyword > Keyword::by_rules_text) place.refuse("keywords", "not a keyword");
    if (ability.keyword == Keyword::by_rules_text) {
      place.refuse("keywords", quoted_excerpt(ability.quality) + " is not played on a Board; ask of a Table");
    }
    for (const int number : {ability.number, ability.bonus.power, ability.bonus.toughness}) {
      place.require_range("keywords", number, 0, max_number);
      repeated += number;
    }
    if (asks_for_quality(ability.keyword) && !is_known_quality(ability.quality)) {
      place.refuse("keywords", quoted_excerpt(to_string(ability)) + " is not modelled");
    }
    if ((ability.keyword == Keyword::persist || ability.keyword == Keyword::undying) && !creature.value) {
      place.refuse("keywords", to_string(ability) + " is not modelled; give a value that says what its death costs");
    }
  }
  if (repeated > 10 * max_number)
    place.refuse("keywords", fmt::format("their numbers add up past {}", 10 * max_number));
}

void validate_creature(const Creature& creature, const Place& place) {
  place.require_range("power", creature.power, -max_number, max_number);
  place.require_range("toughness", creature.toughness, 1, max_number);
  place.require_range("count", creature.count, 0, max_creatures);
  place.require_range("damage", creature.damage, 0, max_number);
  if (creature.damage >= creature.toughness && !has(creature, Keyword::indestructible)) {
    place.refuse("damage", fmt::format("{} is lethal to toughness {}, so it would be dead already", creature.damage,
                                       creature.toughness));
  }
  if (creature.value) place.require_range("value", *creature.value, Points(), max_value);
  if (creature.commander_damage) {
    place.require_range("commander_damage", *creature.commander_damage, 0, lethal_commander_damage - 1);
  }
  place.require_range("min_blockers", creature.min_blockers, 0, max_number);
  if (creature.max_blockers) place.require_range("max_blockers", *creature.max_blockers, 0, max_number);
  place.require_range("hit_value", creature.hit_value, Points(), max_value);
  place.require_range("block_bonus", creature.block_bonus.power, 0, max_number);
  place.require_range("block_bonus", creature.block_bonus.toughness, 0, max_number);
  if (!creature.abilities.empty()) validate_abilities(creature, place);
}

void validate_indices(const std::vector<int>& indices, int attackers, std::string_view field, const Place& place) {
  for (const int index : indices) {
    if (index < 0 || index >= attackers) {
      place.refuse(field, fmt::format("there is no attacker {}; the {} attackers count from 0", index, attackers));
    }
  }
}

/// Returns the number of creatures. `attackers` is what the side's indices refer to, if it has any.
int validate_side(const std::vector<Creature>& side, std::string_view name, std::optional<int> attackers) {
  int creatures = 0;
  for (Place place{name}; const Creature& creature : side) {
    validate_creature(creature, place);
    if (attackers && creature.can_block) validate_indices(*creature.can_block, *attackers, "can_block", place);
    if (attackers && !creature.must_block.empty()) {
      validate_indices(creature.must_block, *attackers, "must_block", place);
    }
    creatures += creature.count;
    if (creatures > max_creatures) Place().refuse(name, fmt::format("more than {} creatures", max_creatures));
    ++place.entry;
  }
  return creatures;
}

}  // namespace

void validate(const Board& board) {
  validate_side(board.defenders, "defenders", validate_side(board.attackers, "attackers", std::nullopt));
  const Place place;
  if (board.life) place.require_range("life", *board.life, 1, max_number);
  if (board.life_floor) place.require_range("life_floor", *board.life_floor, 0, max_number);
  place.require_range("poison", board.poison, 0, max_poison);
  place.require_range("exalted", board.exalted, 0, max_number);
  place.require_range("life_weight", board.weights.life, Points(), max_weight);
  place.require_range("poison_weight", board.weights.poison, Points(), max_weight);
  place.require_range("loyalty_weight", board.weights.loyalty, Points(), max_weight);
  place.require_range("counter_weight", board.weights.counter, Points(), max_weight);
}

}  // namespace maximin::combat
