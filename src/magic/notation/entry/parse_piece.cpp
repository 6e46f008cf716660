#include <utility>

#include "entry/entry.hpp"
#include "entry/links.hpp"
#include "entry/short_entries.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/text.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat {
namespace notation {
namespace {

/// A card whose name is all the rest of the text, even if it reads as something else, as "Flight" does.
std::shared_ptr<const Card> read_whole_name(Scanner& in, CardFinder& cards) {
  // What is printed bare is not looked up.
  Scanner ahead = in;
  if ((read_stock_card(ahead) || read_nameless_trick(ahead)) && ahead.is(TokenKind::end)) return nullptr;
  if (!in.is(TokenKind::word) || in.rest().find('\n') != std::string_view::npos) return nullptr;
  std::shared_ptr<const Card> card = cards.find(in.rest());
  if (card) in.skip_line();
  return card;
}

/// An entry that stands in no board, and so can point at nothing.
Piece expect_lone_piece(Scanner& in, CardFinder& cards) {
  if (std::shared_ptr<const Card> card = read_whole_name(in, cards)) return piece_of(std::move(card));
  const Scanner start = in;
  Scanner trick = in;
  if (trick.sees("a|an") || trick.next().sees("x")) trick = trick.sees("a|an") ? trick.next() : trick.next().next();
  const bool is_trick = read_nameless_trick(trick) && sees_separator(trick);
  EntryDraft draft = expect_entry(in, cards, {.off_battlefield = is_trick}).draft;
  if (draft.pointer.unknown) {
    draft.card = cards.require(draft.pointer.words, in, draft.pointer.words_offset);
    draft.typed.body.name.clear();
  }
  if (!draft.has_body()) start.expected("a card's name, or numbers such as 2/2");
  for (const EntryDraft& target : draft.target) {
    if (!target.card || target.card->spelling != "planeswalker" || !target.typed.counters.empty()) {
      in.fail_at(target.offset, "one entry cannot name another; write \"attacking permanent\" and its index");
    }
    draft.typed.body.target = Target::planeswalker;
  }
  if ((draft.place && draft.place != Place::creatures) || draft.stance == Stance::home) {
    start.fail("the list that an entry stands in says where it is; leave that out here");
  }
  for (EntryDraft& attachment : draft.attached) {
    if (attachment.owner) in.fail_at(attachment.offset, "write \"attached {... (controlled by the opponent)}\" here");
  }
  return finish(draft, in);
}

MayHave read_list(std::string_view text, CardSource* source, bool may_name_sets) {
  CardFinder cards(source);
  const std::string decoded = decode_text(text);
  Scanner in(decoded);
  MayHave list;
  const auto pass_separators = [&] {
    while (!in.is(TokenKind::end) && sees_separator(in) && (may_name_sets || !in.sees("or"))) in.advance();
  };
  for (pass_separators(); !in.is(TokenKind::end); pass_separators()) {
    if (list.cards.size() + list.sets.size() == max_creatures) in.fail("this list is too long");
    if (std::optional<std::string> code = may_name_sets ? read_set_code(in) : std::nullopt) {
      list.sets.push_back(std::move(*code));
    } else if (std::vector<EntryDraft> lands = read_open_mana(in); !lands.empty()) {
      for (const EntryDraft& land : lands) list.cards.push_back(finish(land, in));
    } else if (!accept_nothing(in, cards)) {
      list.cards.push_back(expect_lone_piece(in, cards));
    }
    if (!sees_separator(in)) in.expected("a comma");
  }
  return list;
}

}  // namespace
}  // namespace notation

Piece parse_piece(std::string_view text, CardSource* cards) {
  notation::CardFinder finder(cards);
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  Piece piece = notation::expect_lone_piece(in, finder);
  if (!in.is(notation::TokenKind::end)) in.expected("nothing more after one card");
  return piece;
}

std::vector<Piece> parse_pieces(std::string_view text, CardSource* cards) {
  return notation::read_list(text, cards, false).cards;
}

MayHave parse_may_have(std::string_view text, CardSource* cards) { return notation::read_list(text, cards, true); }

}  // namespace maximin::combat
