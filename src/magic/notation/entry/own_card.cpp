#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "entry/links.hpp"
#include "maximin/cards/face.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/spelling.hpp"
#include "print/piece_text.hpp"
#include "scan/characters.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat {
namespace {

constexpr auto card_parts = std::to_array<std::pair<std::string_view, std::string OwnCard::*>>({
    {"name", &OwnCard::name},
    {"type", &OwnCard::type_line},
    {"power", &OwnCard::power},
    {"toughness", &OwnCard::toughness},
    {"cost", &OwnCard::mana_cost},
    {"loyalty", &OwnCard::loyalty},
    {"text", &OwnCard::text},
});

std::string spelling_of(const OwnCard& card) {
  std::string parts;
  for (const auto& [name, color] : notation::color_names) {
    if (share_a_color(card.colors, color)) notation::append(parts, ", ", name);
  }
  for (const auto& [word, part] : card_parts) {
    if (!(card.*part).empty())
      notation::append(parts, ", ", fmt::format("{} {}", word, notation::in_quotes(card.*part)));
  }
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
  result.is_creature = card.type_line.empty() || cards::is_creature({.name = card.name, .type_line = card.type_line});
  result.spelling = spelling_of(card);
  return std::make_shared<const Card>(std::move(result));
}

std::shared_ptr<const Card> notation::read_own_card(Scanner& in) {
  const Scanner start = in;
  if (!in.accept("card {")) return nullptr;
  OwnCard card;
  for (; !in.accept("}"); in.advance(), in.accept(",")) {
    if (const Colors color = color_named(in.key()); color != Colors::none) {
      card.colors = card.colors | color;
      continue;
    }
    const auto part = std::ranges::find_if(card_parts, [&](const auto& named) { return named.first == in.key(); });
    if (part == card_parts.end()) in.expected("name, type, power, toughness, cost, loyalty, text, a colour or \"}\"");
    in.accept(fmt::format("{} ?:|=", part->first));
    if (!in.is(TokenKind::quoted) && !in.is(TokenKind::number)) in.expected("a text in quotes");
    if (!(card.*part->second).empty()) in.fail(fmt::format("this card has its {} already", part->first));
    card.*part->second = in.is(TokenKind::quoted) ? in.content() : in.key();
  }
  return start.placing_errors([&] { return own_card(card); });
}

}  // namespace maximin::combat
