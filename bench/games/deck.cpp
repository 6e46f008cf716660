#include "deck.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "../rules_boards.hpp"

namespace maximin::bench::games {
namespace {

/// About a mana for two points of power and toughness and half a mana for a keyword, as printed creatures cost.
int cost_of(const combat::Creature& creature, search::Random& random) {
  constexpr int dearest = 7;
  const auto halves = creature.power + creature.toughness + std::ssize(creature.abilities) + random.between(-1, 1);
  return std::clamp(static_cast<int>(halves) / 2, 1, dearest);
}

}  // namespace

std::vector<DeckCard> deal_deck(search::Random& random) {
  using Kind = DeckCard::Kind;
  constexpr int lands = 17;
  constexpr int creatures = 17;
  constexpr int spells_of_a_kind = 3;
  const auto tricks = std::to_array<DeckCard>({{.kind = Kind::trick, .cost = 1, .bonus = {3, 3}},
                                               {.kind = Kind::trick, .cost = 1, .bonus = {2, 2}},
                                               {.kind = Kind::trick, .cost = 2, .bonus = {4, 2}}});
  const auto removal = std::to_array<DeckCard>({{.kind = Kind::removal, .cost = 1, .reach = 2},
                                                {.kind = Kind::removal, .cost = 3, .reach = 4},
                                                {.kind = Kind::removal, .cost = 4, .reach = combat::max_number}});
  std::vector<DeckCard> deck(lands);
  for (int count = 0; count < creatures; ++count) {
    combat::Creature creature = rules_creature(random);
    deck.push_back({Kind::creature, cost_of(creature, random), std::move(creature)});
  }
  for (int count = 0; count < spells_of_a_kind; ++count) {
    deck.push_back(tricks.at(random.between(0, std::ssize(tricks) - 1)));
    deck.push_back(removal.at(random.between(0, std::ssize(removal) - 1)));
  }
  for (auto last = std::ssize(deck) - 1; last > 0; --last) std::swap(deck[last], deck[random.between(0, last)]);
  return deck;
}

}  // namespace maximin::bench::games
