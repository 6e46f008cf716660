#include "entry/naming.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "entry/links.hpp"
#include "maximin/internal/spelling.hpp"
#include "scan/characters.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

void become_card(std::shared_ptr<const Card> card, EntryDraft& draft) {
  draft.card = std::move(card);
  draft.typed.body.name.clear();
  draft.doubts.clear();
}

/// "A1" and "B12" can hide no word.
bool is_serial(std::string_view label) {
  return label.size() > 1 && is_letter(label[0]) && std::ranges::all_of(label.substr(1), is_digit);
}

/// Numbers make a land, a Vehicle or a planeswalker a creature. On any other card they are a slip.
void settle_noncreature(const TypedName& name, EntryDraft& draft) {
  const Card& card = *draft.card;
  if (draft.size_is_base || draft.typed.animated || draft.typed.face_down) return;
  if (has_type(card, "land") || has_type(card, "vehicle") || has_type(card, "planeswalker")) {
    draft.typed.animated = true;
  } else if (name.marked && card.creature.name.find(' ') == std::string::npos) {
    draft.typed.body.name = name.label.text;  // So short a label is a card's name by chance.
    draft.card = nullptr;
  } else {
    name.start.fail(fmt::format("{} is no creature; {}", quoted_excerpt(card.creature.name),
                                is_attachment(card) ? "write \"with\" before it to attach it"
                                                    : "put a comma between it and the numbers, or write \"animated\""));
  }
}

[[noreturn]] void refuse_unmarked(const TypedName& name, CardFinder& cards, const EntryDraft& draft) {
  const std::string& text = name.label.text;
  const std::string typed = quoted_excerpt(text);
  if (const std::string near = cards.likely_names(text); !near.empty()) {
    name.start.fail(
        fmt::format("no card is named {}; did you mean {}? If it is only a label, put it in quotes", typed, near));
  }
  const std::string numbers = fmt::format("{}/{}", draft.size ? draft.size->power : draft.shown_power.value_or(0),
                                          draft.size ? draft.size->toughness : draft.shown_toughness.value_or(0));
  name.start.fail(
      fmt::format("cannot read {}: it is no ability, creature type or imported card. If it is only a label, "
                  "put it in quotes, or write it like \"Bob ({})\"",
                  typed, numbers));
}

void settle_label(const TypedName& name, CardFinder& cards, EntryDraft& draft) {
  const Label& label = name.label;
  if (label.objection) name.start.fail_at(label.objection_offset, label.objection->cause);
  if (!label.types.empty() || is_serial(label.text)) return;
  if (const auto legend = !name.after_size || sees_capitalised(name.start) ? cards.find_legend(label.text) : nullptr) {
    // "Max (2/2)" is a label, unless the legend of that name is a 2/2.
    const bool as_printed = !draft.size || (legend->creature.power == draft.size->power &&
                                            legend->creature.toughness == draft.size->toughness);
    if (legend->is_creature && (!name.marked || as_printed)) return become_card(legend, draft);
  }
  if (!name.marked) refuse_unmarked(name, cards, draft);
  std::optional<std::string> meant = cards.name_inside(label.text);
  if (!meant) meant = cards.misspelt_name(label.text);
  if (meant) {
    name.start.fail(fmt::format("no card is named {}; did you mean {}? If it is only a label, put it in quotes",
                                quoted_excerpt(label.text), quoted_excerpt(*meant)));
  }
}

}  // namespace

void refuse_word(const Scanner& in, CardFinder& cards, std::string_view wanted) {
  if (const std::optional<Objection> objection = objection_to(in)) in.fail(objection->cause);
  Scanner end = in;
  const std::string words = read_label(end, true).text;
  const std::string near = cards.find(words) ? "" : cards.likely_names(words);
  if (!near.empty()) in.fail(fmt::format("no card is named {}; did you mean {}?", quoted_excerpt(words), near));
  in.fail(fmt::format("expected {}, found {}", wanted, quoted_excerpt(words)));
}

void settle_name(const TypedName& name, bool may_point, CardFinder& cards, EntryDraft& draft) {
  const bool sized = draft.size || draft.shows_size();
  const bool quoted = name.start.is(TokenKind::quoted);
  const Label& label = name.label;
  if (draft.card != nullptr) {
    if (sized && !quoted && !draft.card->is_creature) settle_noncreature(name, draft);
    return;
  }
  if (sized || draft.usual_size) {
    if (!quoted) settle_label(name, cards, draft);
    return;
  }
  if (label.objection && label.objection_is_sure) name.start.fail_at(label.objection_offset, label.objection->cause);
  const auto is_loyalty = [](const Counters& counters) { return counters.name == "loyalty"; };
  const bool has_loyalty = std::ranges::any_of(draft.typed.counters, is_loyalty);
  std::shared_ptr<const Card> legend = cards.find_legend(draft.pointer.words);
  if (has_loyalty && !(legend && can_be_attacked(*legend))) {
    become_card(unnamed_planeswalker(draft.pointer, cards, name.start), draft);
  } else if (label.types == std::vector<std::string>{"bear"}) {
    draft.usual_size = true;  // Players call any 2/2 so.
  } else if (may_point) {
    draft.pointer.unknown = true;
    draft.doubts.clear();
  } else {
    become_card(cards.require(draft.pointer.words, name.start, name.start.offset()), draft);
    draft.typed.body.types.resize(draft.typed.body.types.size() - label.types.size());
  }
}

}  // namespace maximin::combat::notation
