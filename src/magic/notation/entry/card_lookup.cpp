#include <fmt/core.h>

#include <algorithm>

#include "maximin/error.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::combat {

Card require_card(CardSource* cards, std::string_view name) {
  const std::string typed = quoted_excerpt(name);
  if (cards == nullptr) {
    throw InputError(fmt::format("no cards are at hand to look up {}; give its power and toughness", typed));
  }
  if (const std::shared_ptr<const Card> card = cards->find_creature(name)) return *card;
  if (const std::optional<std::string> why = cards->why_missing(name)) throw InputError(*why);
  const std::vector<std::string> near = cards->suggest(name);
  if (near.empty()) {
    throw InputError(fmt::format("no creature card is named {}; import it, or give its power and toughness", typed));
  }
  std::string choices;
  for (std::size_t i = 0; i < near.size(); ++i) {
    choices += (i == 0 ? "" : i + 1 < near.size() ? ", " : " or ") + quoted_excerpt(near[i]);
  }
  throw InputError(fmt::format("no creature card is named {}; did you mean {}?", typed, choices));
}

void add_notes(const Card& card, std::vector<CardNote>& notes) {
  for (const Effect& effect : card.effects) {
    CardNote note{card.creature.name, effect.text, "a table plays it, and a plain board does not"};
    if (effect.zone == Zone::battlefield && std::ranges::count(notes, note) == 0) notes.push_back(std::move(note));
  }
}

}  // namespace maximin::combat
