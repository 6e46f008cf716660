#include <utility>

#include "entry.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::combat {

Card parse_card(std::string_view text, CardSource* cards) {
  if (cards == nullptr || text.size() > notation::longest_card_name) return require_card(cards, text);
  if (const std::shared_ptr<const Card> card = cards->find_creature(text)) return *card;
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  notation::CardFinder finder(cards);
  const notation::Draft draft = notation::expect_entry(in, finder, false).draft;
  if (draft.card == nullptr) return require_card(cards, text);
  if (!in.is(notation::TokenKind::end)) in.expected("nothing more after one card");
  return {.creature = notation::finish(draft, in), .unmodelled = draft.card->unmodelled};
}

}  // namespace maximin::combat
