#include <fmt/core.h>

#include <memory>

#include "maximin/cards/face.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "print/piece_text.hpp"
#include "scan/characters.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat {
namespace {

std::string spelling_of(const OwnCard& card) {
  std::string parts;
  const auto add = [&](std::string_view part, const std::string& text) {
    if (!text.empty()) notation::append(parts, ", ", fmt::format("{} {}", part, notation::in_quotes(text)));
  };
  add("name", card.name);
  add("type", card.type_line);
  add("power", card.power);
  add("toughness", card.toughness);
  for (const auto& [name, color] : notation::color_names) {
    if (share_a_color(card.colors, color)) notation::append(parts, ", ", name);
  }
  add("cost", card.mana_cost);
  add("loyalty", card.loyalty);
  add("text", card.text);
  return "card {" + parts + "}";
}

}  // namespace

std::shared_ptr<const Card> own_card(const OwnCard& card) {
  if (!card.mana_cost.empty() && !parse_mana_cost(card.mana_cost)) {
    throw InputError(fmt::format("{} is no mana cost; write one like \"{{2}}{{G}}\"", quoted_excerpt(card.mana_cost)));
  }
  Card result = cards::read_card({.name = card.name,
                                  .type_line = card.type_line.empty() ? "Creature" : card.type_line,
                                  .power = card.power,
                                  .toughness = card.toughness,
                                  .text = card.text,
                                  .colors = card.colors,
                                  .mana_cost = card.mana_cost,
                                  .loyalty = card.loyalty});
  result.spelling = spelling_of(card);
  return std::make_shared<const Card>(std::move(result));
}

}  // namespace maximin::combat
