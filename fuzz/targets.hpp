#pragma once

#include <string_view>

/// One function for each parser. Each takes any bytes, and returns if the parser kept its promises. It throws if a
/// promise was broken, and leaves memory errors and undefined behaviour to the sanitizers.
namespace maximin::fuzz {

/// A log of MTG Arena, whose decisions are also made into tables.
void arena_log(std::string_view bytes);
/// A board as text; then, after a line `---`, a block or an attack on it.
void board_text(std::string_view bytes);
/// A Scryfall or MTGJSON file.
void card_file(std::string_view bytes);
/// The contest formats of block and coins.
void contest(std::string_view bytes);
/// Coin stacks, typed or in CSV.
void csv(std::string_view bytes);
/// The packed form of a card store.
void packed_cards(std::string_view bytes);
/// A rectangle, a cut, heaps, a rule for heaps or a number.
void position_text(std::string_view bytes);
/// What a judged program prints.
void protocol(std::string_view bytes);
/// A JSON request, which is also solved within a small limit.
void request(std::string_view bytes);
/// A card's name, type line, power and toughness, a line each; then its rules text.
void rules_text(std::string_view bytes);

}  // namespace maximin::fuzz
