#include <utility>

#include "entry/entry.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::combat {

Card parse_card(std::string_view text, CardSource* cards) {
  if (cards == nullptr || text.size() > notation::longest_card_name) return require_card(cards, text);
  if (const std::shared_ptr<const Card> card = cards->find_creature(text)) return *card;
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  notation::CardFinder finder(cards);
  const notation::EntryDraft draft = notation::expect_entry(in, finder, false).draft;
  if (draft.card == nullptr) return require_card(cards, text);
  if (!in.is(notation::TokenKind::end)) in.expected("nothing more after one card");
  return {.creature = notation::finish(draft, in).body, .unmodelled = draft.card->unmodelled};
}

Piece parse_piece(std::string_view text, CardSource* cards) {
  if (auto card = cards != nullptr && text.size() <= notation::longest_card_name ? cards->find(text) : nullptr)
    return piece_of(std::move(card));
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  notation::CardFinder finder(cards);
  const notation::EntryDraft draft = notation::expect_entry(in, finder, false).draft;
  if (!in.is(notation::TokenKind::end)) in.expected("nothing more after one card");
  return notation::finish(draft, in);
}

std::vector<Piece> parse_pieces(std::string_view text, CardSource* cards) {
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  std::vector<Piece> pieces;
  do {
    const notation::Scanner start = in;
    while (!in.at_line_end() && !in.sees(",")) in.advance();
    pieces.push_back(parse_piece(in.typed_since(start), cards));
  } while (in.accept(","));
  return pieces;
}

MayHave parse_may_have(std::string_view text, CardSource* cards) { return {parse_pieces(text, cards)}; }

}  // namespace maximin::combat
