#include "vocabulary/stock_cards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "scan/numbers.hpp"
#include "vocabulary/abilities.hpp"

namespace maximin::combat::notation {
namespace {

struct StockCard {
  /// As `Scanner::accept` takes it.
  std::string_view phrase;
  std::string_view name;
  std::string_view type_line;
  std::string_view text{};
};

constexpr std::string_view role_type = "Token Enchantment — Aura Role";

/// The sources of one kind of mana stand first, in the order of `mana_source`.
constexpr auto stock_cards = std::to_array<StockCard>({
    {"white mana|source|sources", "white mana", "Land", "{T}: Add {W}."},
    {"blue mana|source|sources", "blue mana", "Land", "{T}: Add {U}."},
    {"black mana|source|sources", "black mana", "Land", "{T}: Add {B}."},
    {"red mana|source|sources", "red mana", "Land", "{T}: Add {R}."},
    {"green mana|source|sources", "green mana", "Land", "{T}: Add {G}."},
    {"colorless|colourless mana|source|sources", "colorless mana", "Land", "{T}: Add {C}."},
    {"mana|land|lands", "land", "Land", "{T}: Add one mana of any color."},
    {"?basic plains", "Plains", "Basic Land — Plains"},
    {"?basic island|islands", "Island", "Basic Land — Island"},
    {"?basic swamp|swamps", "Swamp", "Basic Land — Swamp"},
    {"?basic mountain|mountains", "Mountain", "Basic Land — Mountain"},
    {"?basic forest|forests", "Forest", "Basic Land — Forest"},
    {"planeswalker|planeswalkers|pw", "planeswalker", "Planeswalker"},
    {"treasure|treasures", "Treasure", "Token Artifact — Treasure",
     "{T}, Sacrifice this artifact: Add one mana of any color."},
    {"food|foods", "Food", "Token Artifact — Food", "{2}, {T}, Sacrifice this artifact: You gain 3 life."},
    {"gold", "Gold", "Token Artifact — Gold", "Sacrifice this artifact: Add one mana of any color."},
    {"clue|clues", "Clue", "Token Artifact — Clue", "{2}, Sacrifice this artifact: Draw a card."},
    {"blood", "Blood", "Token Artifact — Blood", "{1}, {T}, Discard a card, Sacrifice this artifact: Draw a card."},
    {"cursed role", "Cursed Role", role_type, "Enchant creature\nEnchanted creature has base power and toughness 1/1."},
    {"monster role", "Monster Role", role_type, "Enchant creature\nEnchanted creature gets +1/+1 and has trample."},
    {"royal role", "Royal Role", role_type, "Enchant creature\nEnchanted creature gets +1/+1 and has ward {1}."},
    {"sorcerer role", "Sorcerer Role", role_type,
     "Enchant creature\nEnchanted creature gets +1/+1 and has \"Whenever this creature attacks, scry 1.\""},
    {"virtuous role", "Virtuous Role", role_type,
     "Enchant creature\nEnchanted creature gets +1/+1 for each enchantment you control."},
    {"wicked role", "Wicked Role", role_type,
     "Enchant creature\nEnchanted creature gets +1/+1.\n"
     "When this Aura is put into a graveyard from the battlefield, each opponent loses 1 life."},
    {"young hero role", "Young Hero Role", role_type,
     "Enchant creature\nEnchanted creature has \"Whenever this creature attacks, if its toughness is 3 or less, put a "
     "+1/+1 counter on it.\""},
});

std::shared_ptr<const Card> spelled_as_its_name(OwnCard fields) {
  // The text is read without the name, or the "+3/+3" in it would stand for the card itself.
  const std::string name = std::exchange(fields.name, "");
  Card card = *own_card(fields);
  card.spelling = card.creature.name = name;
  card.token = fields.type_line.starts_with("Token");
  return std::make_shared<const Card>(std::move(card));
}

/// Each is read on first use, for to read rules text takes longer than to solve a small board.
std::shared_ptr<const Card> stock_card(std::size_t row) {
  static std::array<std::once_flag, stock_cards.size()> once;
  static std::array<std::shared_ptr<const Card>, stock_cards.size()> cards;
  std::call_once(once.at(row), [row] {
    const StockCard& stock = stock_cards.at(row);
    cards.at(row) = spelled_as_its_name(
        {.name = std::string(stock.name), .type_line = std::string(stock.type_line), .text = std::string(stock.text)});
  });
  return cards.at(row);
}

std::shared_ptr<const Card> trick(std::string name, std::string text) {
  // It is named only once its text is read, where a name such as "+3/+3" would be taken for the card itself.
  Card card = *own_card({.type_line = "Instant", .mana_cost = "{0}", .text = std::move(text)});
  card.spelling = card.creature.name = std::move(name);
  return std::make_shared<const Card>(std::move(card));
}

std::shared_ptr<const Card> read_pump(Scanner& in) {
  const std::optional<Size> change = read_change(in);
  if (!change) return nullptr;
  std::string name = fmt::format("{:+}/{:+}", change->power, change->toughness);
  std::string text = "Target creature gets " + name;
  constexpr int most_keywords = 2;
  for (int keywords = 0; keywords < most_keywords; ++keywords) {
    Scanner ahead = in;
    ahead.accept("and|with");
    const std::vector<Ability> abilities = read_abilities(ahead);
    if (abilities.size() != 1 || sees_capitalised(ahead)) break;
    name += " and " + to_string(abilities[0]);
    text += (keywords == 0 ? " and gains " : " and ") + to_string(abilities[0]);
    in = ahead;
  }
  if (!in.accept("until|till ?the end of ?the turn")) in.accept("?until|till eot|ueot");
  in.accept("pump|trick");
  return trick(name, text + " until end of turn.");
}

}  // namespace

std::shared_ptr<const Card> read_stock_card(Scanner& in) {
  if (!in.is(TokenKind::word)) return nullptr;
  for (std::size_t row = 0; row < stock_cards.size(); ++row) {
    if (in.accept(stock_cards.at(row).phrase)) return stock_card(row);
  }
  return nullptr;
}

std::shared_ptr<const Card> mana_source(char symbol) {
  constexpr std::string_view colors = "wubrg";
  return stock_card(std::min(colors.find(symbol), colors.size()));
}

std::shared_ptr<const Card> read_nameless_trick(Scanner& in) {
  if (in.accept("?instant ?speed removal ?spell|spells") || in.accept("kill spell")) {
    return trick("removal", "Destroy target creature.");
  }
  if (in.accept("bounce ?spell")) return trick("bounce", "Return target creature to its owner's hand.");
  Scanner ahead = in;
  if (const std::optional<int> amount = read_amount(ahead); amount && ahead.accept("damage|dmg ?burn ?spell")) {
    in = ahead;
    return trick(fmt::format("{} damage", *amount), fmt::format("~ deals {} damage to any target.", *amount));
  }
  return read_pump(in);
}

bool has_type(const Card& card, std::string_view type) {
  return std::ranges::find(card.creature.types, type) != card.creature.types.end();
}

}  // namespace maximin::combat::notation
