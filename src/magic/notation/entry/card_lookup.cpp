#include "maximin/internal/card_lookup.hpp"

#include <algorithm>

#include "entry/card_finder.hpp"
#include "maximin/error.hpp"

namespace maximin::combat {

Card require_card(CardSource* cards, std::string_view name) {
  notation::CardFinder finder(cards);
  if (const std::shared_ptr<const Card> card = finder.find(name)) return *card;
  throw InputError(finder.why_not_found(name));
}

void add_notes(const Card& card, std::vector<CardNote>& notes) {
  for (const Effect& effect : card.effects) {
    CardNote note{card.creature.name, effect.text, "a table plays it, and a plain board does not"};
    if (effect.zone == Zone::battlefield && std::ranges::count(notes, note) == 0) notes.push_back(std::move(note));
  }
}

}  // namespace maximin::combat
