#include "entry/links.hpp"

#include <fmt/core.h>

#include "entry/label.hpp"
#include "entry/modifiers.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/spelling.hpp"
#include "phrase/facts.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

/// A card in any of its spellings, or null.
std::shared_ptr<const Card> read_linked_card(Scanner& in, CardFinder& cards) {
  std::shared_ptr<const Card> card = read_own_card(in);
  if (!card) card = read_whole_stock_card(in);
  if (card) return card;
  if (in.is(TokenKind::card)) {
    card = cards.require(in.content(), in, in.offset());
    in.advance();
  } else if (sees_name_word(in) || cards.sees_disguised(in)) {
    card = cards.read(in);
  }
  if (card) cards.skip_printing(in);
  return card;
}

/// The counters of "with Relic Blade (2 charge counters)" are the Equipment's. Those that a creature uses are not.
void read_counters_on_attachment(Scanner& in, EntryDraft& attachment) {
  Scanner ahead = in;
  const bool bracket = ahead.accept("(");
  ahead.accept("with");
  EntryDraft said;
  if (!read_counters(ahead, said) || said.typed.counters.empty() || (bracket && !ahead.accept(")"))) return;
  if (!is_one_of(said.typed.counters[0].name, "charge|oil|time|lore|quest|age|soul|growth|blood|omen")) return;
  attachment.typed.counters = std::move(said.typed.counters);
  in = ahead;
}

bool read_loyalty(Scanner& in, EntryDraft& draft) {
  Scanner ahead = in;
  const bool bracket = ahead.accept("(|[");
  if (!ahead.accept("w /")) ahead.accept("with");
  EntryDraft said;
  if (!read_counters(ahead, said) || said.typed.counters.empty() ||
      !is_one_of(said.typed.counters[0].name, "loyalty|defense") || (bracket && !ahead.accept(")|]"))) {
    return read_bare_loyalty(in, draft);
  }
  draft.typed.counters = std::move(said.typed.counters);
  in = ahead;
  return true;
}

}  // namespace

std::shared_ptr<const Card> read_whole_stock_card(Scanner& in) {
  Scanner ahead = in;
  std::shared_ptr<const Card> card = read_stock_card(ahead);
  if (!card || sees_name_word(ahead) || ahead.hyphenated()) return nullptr;
  if (sees_capitalised(ahead) && ahead.sees("commander|defender|shadow|token") && !card->token) return nullptr;
  in = ahead;
  return card;
}

bool read_attachment(Scanner& in, CardFinder& cards, AttachmentCues cues, EntryDraft& draft) {
  Scanner ahead = in;
  const bool sure = ahead.accept("?and ?is|are equipped|enchanted|armed with|by") ||
                    ahead.accept("?and ?is|are wearing|carrying|wielding");
  const bool joined = !sure && ahead.accept("and|&|plus");
  const bool cued = sure || (joined && (cues.after_with || cues.in_brackets)) ||
                    (!joined && (ahead.accept("with|w ?/") || ahead.accept("+") ||
                                 (cues.after_subject && ahead.accept("has|have|holding")) || cues.in_brackets));
  if (!cued && !joined) return false;

  EntryDraft attachment{.offset = ahead.offset(), .count = read_quantity(ahead)};
  if (attachment.count) ahead.accept("x|of");
  if (!cards.sees_disguised(ahead)) attachment.owner = read_possessive(ahead);
  if (ahead.typed() == "the") ahead.advance();
  const Scanner name = ahead;
  attachment.card = read_linked_card(ahead, cards);
  if (sure && !attachment.card) {
    if (!ahead.is(TokenKind::word)) ahead.expected("the name of an Aura or an Equipment");
    attachment.card = cards.require(read_label(ahead, true).text, name, name.offset());
  }
  if (!attachment.card || !is_attachment(*attachment.card)) {
    if (sure) name.fail(fmt::format("{} is no Aura or Equipment", quoted_excerpt(ahead.typed_since(name))));
    return false;
  }
  ahead.accept("token|tokens");
  const bool confirmed = ahead.accept("on it|them|each") || ahead.accept("attached|equipped to it|them") ||
                         (!ahead.sees("attached|equipped to|with") && ahead.accept("attached|equipped"));
  const bool elsewhere = ahead.sees("in ?my|their|his|her|the hand|graveyard|yard") ||
                         ahead.sees("on|to my|their|his|her|the") || ahead.sees("unattached|unequipped|attached");
  if (!confirmed && (!cued || elsewhere)) return false;
  if (ahead.sees("x") && sees_amount(ahead.next())) ahead.fail("what does this count? Put the count before it");
  read_counters_on_attachment(ahead, attachment);
  if (draft.attached.size() == longest_list) in.fail("too much is attached to this creature");
  draft.attached.push_back(std::move(attachment));
  in = ahead;
  return true;
}

bool read_bare_loyalty(Scanner& in, EntryDraft& draft) {
  Scanner ahead = in;
  const bool bracket = ahead.accept("(");
  if (!ahead.accept("at|on") && !bracket) return false;
  const std::optional<int> amount = read_amount(ahead);
  if (!amount || (bracket && !ahead.accept(")")) || ahead.sees("life|loyalty|defense|poison|hp")) return false;
  draft.typed.counters.push_back({draft.card && has_type(*draft.card, "battle") ? "defense" : "loyalty", *amount});
  in = ahead;
  return true;
}

std::optional<EntryDraft> read_target(Scanner& in, CardFinder& cards) {
  Scanner ahead = in;
  EntryDraft target{.offset = in.offset(), .owner = read_possessive(ahead)};
  target.pointer.another = ahead.accept("a|an|another");
  if (ahead.typed() == "the") ahead.advance();
  const Scanner name = ahead;
  target.card = read_linked_card(ahead, cards);
  if (!target.card) {
    if (!sees_name_word(ahead)) return std::nullopt;
    const Label label = read_label(ahead, true);
    if (!label.types.empty()) return std::nullopt;
    target.card = cards.find_legend(label.text);
    // "Vael" may be short for one creature and for several planeswalkers.
    if (target.card && !can_be_attacked(*target.card)) target.card = nullptr;
  }
  if (target.card && !can_be_attacked(*target.card)) return std::nullopt;
  target.pointer.words = ahead.typed_since(name);
  target.pointer.words_offset = name.offset();
  if (!read_loyalty(ahead, target) && !target.card) {
    if (Scanner size = ahead; size.accept("?(|[|:") && sees_size(size)) return std::nullopt;
  }
  target.pointer.unknown = !target.card;
  in = ahead;
  return target;
}

std::shared_ptr<const Card> unnamed_planeswalker(const Pointer& name, CardFinder& cards, const Scanner& text) {
  // One word is how players call any of a character's cards. More are a card's name, and must be right.
  if (name.words.find(' ') != std::string::npos) return cards.require(name.words, text, name.words_offset);
  return own_card({.name = name.words, .type_line = "Planeswalker"});
}

}  // namespace maximin::combat::notation
