#pragma once

#include <memory>

#include "maximin/combat/card_source.hpp"
#include "scan/scanner.hpp"

/// Cards that the rules or the grammar define, so that they need no store. Each has its words as its `spelling`.
namespace maximin::combat::notation {

/// A basic land, a predefined token such as `Food` or `Monster Role` (111.10), `green mana`, `land` or `planeswalker`,
/// in the singular or the plural. Null if none comes next.
std::shared_ptr<const Card> read_stock_card(Scanner& in);

/// A land that makes the mana of one symbol, such as `g`; of any other character, colourless mana.
[[nodiscard]] std::shared_ptr<const Card> mana_source(char symbol);

/// An instant with no name and no cost: `+3/+3`, `+1/+0 and first strike`, `3 damage`, `removal` or `bounce`.
std::shared_ptr<const Card> read_nameless_trick(Scanner& in);

/// Whether `type`, in lower case, is on the card's type line.
[[nodiscard]] bool has_type(const Card& card, std::string_view type);

/// An Aura or an Equipment.
[[nodiscard]] inline bool is_attachment(const Card& card) {
  return has_type(card, "aura") || has_type(card, "equipment");
}

[[nodiscard]] inline bool is_spell(const Card& card) { return has_type(card, "instant") || has_type(card, "sorcery"); }

/// A planeswalker or a battle.
[[nodiscard]] inline bool can_be_attacked(const Card& card) {
  return has_type(card, "planeswalker") || has_type(card, "battle");
}

}  // namespace maximin::combat::notation
