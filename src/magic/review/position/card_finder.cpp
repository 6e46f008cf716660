#include "position/card_finder.hpp"

#include <algorithm>
#include <array>

#include "maximin/error.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::arena {
namespace {

/// The passages of `line` in quotation marks, straight or curly.
std::vector<std::string> quotations_in(std::string line) {
  for (const std::string_view curly : {"“", "”"}) {
    for (std::size_t at = line.find(curly); at != std::string::npos; at = line.find(curly)) {
      line.replace(at, curly.size(), "\"");
    }
  }
  std::vector<std::string> passages;
  for (std::size_t open = line.find('"'); open != std::string::npos;) {
    const std::size_t close = line.find('"', open + 1);
    if (close == std::string::npos) break;
    std::string passage = line.substr(open + 1, close - open - 1);
    if (passage.ends_with(',')) passage.pop_back();
    passages.push_back(passage.ends_with('.') ? passage : passage + ".");
    open = line.find('"', close + 1);
  }
  return passages;
}

std::vector<std::string> lines_of_both_faces(const combat::Card& card) {
  std::vector<std::string> lines = lines_of(card);
  if (!card.other_face) return lines;
  for (std::string& line : lines_of(*card.other_face)) lines.push_back(std::move(line));
  return lines;
}

/// Tokens of rule 111.10 that board text has no word for.
constexpr auto further_tokens = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Map", "{1}, {T}, Sacrifice this artifact: Target creature you control explores. Activate only as a sorcery."},
    {"Lander",
     "{2}, {T}, Sacrifice this artifact: Search your library for a basic land card, put it onto the battlefield "
     "tapped, then shuffle."},
    {"Mutagen",
     "{1}, {T}, Sacrifice this artifact: Put a +1/+1 counter on target creature. Activate only as a sorcery."},
    {"Powerstone", "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."},
    {"Junk",
     "{T}, Sacrifice this artifact: Exile the top card of your library. You may play that card this turn. Activate "
     "only as a sorcery."},
});

SharedCard stock_card_named(const std::string& name) {
  try {
    return combat::parse_piece(name).card;
  } catch (const InputError&) {
    return nullptr;
  }
}

}  // namespace

std::vector<std::string> lines_of(const combat::Card& card) {
  std::vector<std::string> lines;
  for (const combat::Effect& effect : card.effects) {
    if (!effect.text.empty() && std::ranges::find(lines, effect.text) == lines.end()) lines.push_back(effect.text);
  }
  return lines;
}

std::vector<std::string> subtypes_of(const Object& object) {
  constexpr std::size_t most = 12;
  std::vector<std::string> subtypes = object.subtypes;
  if (subtypes.size() > most || has_type(object, "AllCreatureTypes")) return {"Shapeshifter"};
  return subtypes;
}

std::string name_by_types(const Object& object) {
  if (object.kind == Object::Kind::emblem) return "Emblem";
  const std::vector<std::string> subtypes = subtypes_of(object);
  return object.types.empty() && subtypes.empty() ? "Card" : joined(subtypes.empty() ? object.types : subtypes, " ");
}

SharedCard CardFinder::numbered(int id) {
  const auto [place, is_new] = numbered_.try_emplace(id);
  if (is_new && cards_ != nullptr && id > 0) place->second = cards_->find_by_arena_id(id);
  return place->second;
}

SharedCard CardFinder::printed(const Object& object) {
  if (SharedCard card = numbered(object.card)) return card;
  // Card files have the id of the front alone.
  const SharedCard front = numbered(object.other_face);
  return front ? front->other_face : nullptr;
}

SharedCard CardFinder::second_half(const SharedCard& front) {
  return front && cards_ != nullptr ? cards_->find_second_half(front->creature.name) : nullptr;
}

SharedCard CardFinder::predefined(const Object& token) {
  // A token that copies a card has that card's id.
  const SharedCard copied = numbered(token.card);
  if (token.kind != Object::Kind::token || has_type(token, "Creature") || (copied && !copied->token)) return nullptr;
  for (const auto& [name, text] : further_tokens) {
    if (has_type(token, name)) return written(token, {.name = std::string(name), .text = std::string(text)});
  }
  if (!has_type(token, "Role")) return token.subtypes.size() == 1 ? stock_card_named(token.subtypes[0]) : nullptr;
  // Only the card that made it says which Role it is.
  constexpr auto roles =
      std::to_array<std::string_view>({"Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero"});
  const SharedCard maker = numbered(token.maker);
  if (!maker) return nullptr;
  std::string text = joined(lines_of_both_faces(*maker), "\n");
  if (const SharedCard half = second_half(maker)) text += joined(lines_of(*half), "\n");
  std::vector<std::string> named;
  for (const std::string_view role : roles) {
    if (std::string name = std::string(role) + " Role"; text.find(name) != std::string::npos) named.push_back(name);
  }
  return named.size() == 1 ? stock_card_named(named[0]) : nullptr;
}

std::vector<std::string> CardFinder::quoted_by_maker(const Object& made) {
  const SharedCard maker = numbered(made.maker);
  if (!maker) return {};
  const bool emblem = made.kind == Object::Kind::emblem;
  std::vector<std::string> quoted;
  for (const std::string& line : lines_of_both_faces(*maker)) {
    const std::size_t mention = line.find(emblem ? "emblem with" : " token");
    const auto is_named = [&](const std::string& subtype) { return line.find(subtype) != std::string::npos; };
    if (mention == std::string::npos || !std::ranges::all_of(made.subtypes, is_named)) continue;
    for (std::string& passage : quotations_in(line.substr(mention))) {
      if (std::ranges::find(quoted, passage) == quoted.end()) quoted.push_back(std::move(passage));
    }
  }
  return quoted;
}

SharedCard CardFinder::written(const Object& object, combat::OwnCard card) {
  const std::vector<std::string> subtypes = subtypes_of(object);
  // An emblem has no type. Like an enchantment, it only does what it says.
  card.type_line = (object.types.empty() ? "Enchantment" : joined(object.types, " ")) +
                   (subtypes.empty() ? "" : " — " + joined(subtypes, " "));
  card.colors = object.colors;
  if (has_type(object, "Creature") && card.power.empty()) {
    card.power = std::to_string(object.power);
    card.toughness = std::to_string(object.toughness);
  }
  SharedCard& known = written_[joined({card.name, card.type_line, card.power, card.toughness, card.mana_cost, card.text,
                                       std::to_string(static_cast<int>(card.colors))},
                                      "\n")];
  if (!known) known = own_card(card);
  return known;
}

}  // namespace maximin::arena
