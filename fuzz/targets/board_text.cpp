#include <algorithm>
#include <set>
#include <utility>

#include "made_up_cards.hpp"
#include "maximin/combat/notation.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace maximin::fuzz {
namespace {

void check_printing(const combat::Table& table, combat::CardSource& cards, combat::Side asker) {
  const std::string text = to_string(table);
  require_printable(text);
  const auto again = accepted([&] { return combat::parse_table(text, &cards, asker); });
  require(again && again->table == table, "a printed table reads back the same", text);
}

void check_labels(const std::vector<combat::Piece>& side) {
  const std::vector<std::string> labels = combat::labels(side);
  require(std::set(labels.begin(), labels.end()).size() == by_index(side).size(), "labels differ", to_string(side));
  for (const std::string& label : labels) require_printable(label);
}

bool is_among(int index, const combat::Seat& seat) {
  return index >= 0 && std::cmp_less(index, by_index(seat.creatures).size());
}

void check_block(const combat::Block& block, const combat::Table& table) {
  require(std::ranges::is_sorted(block), "a block is ascending");
  for (const auto [defender, attacker] : block) {
    require(is_among(defender, table.defender) && is_among(attacker, table.attacker), "a block is in range");
  }
}

void check_attack(const std::vector<int>& attack, const combat::Table& table) {
  require(std::ranges::adjacent_find(attack, std::greater_equal()) == attack.end(), "an attack is ascending");
  require(attack.empty() || (is_among(attack.front(), table.attacker) && is_among(attack.back(), table.attacker)),
          "an attack is in range");
}

/// The text after a board, as a move and as a list of cards.
void check_second_text(std::string_view text, const combat::Table& table, combat::CardSource& cards) {
  if (const auto block = accepted([&] { return combat::parse_block(text, table); })) check_block(*block, table);
  if (const auto attack = accepted([&] { return combat::parse_attack(text, table, 1); })) check_attack(*attack, table);
  if (const auto list = accepted([&] { return combat::parse_may_have(text, &cards); })) {
    for (const combat::Piece& piece : list->cards) {
      const std::string printed = to_string(piece);
      require(accepted([&] { return combat::parse_piece(printed, &cards); }) == piece, "a piece reads back", printed);
    }
  }
}

}  // namespace

void board_text(std::string_view bytes) {
  static combat::MadeUpCards cards;
  constexpr std::string_view divider = "\n---\n";
  const std::size_t end = bytes.find(divider);
  const combat::Side asker = bytes.size() % 2 == 0 ? combat::Side::defenders : combat::Side::attackers;

  const auto parsed = accepted([&] { return combat::parse_table(bytes.substr(0, end), &cards, asker); });
  if (!parsed) return;
  check_printing(parsed->table, cards, asker);
  if (parsed->block) check_block(*parsed->block, parsed->table);
  if (parsed->attack) check_attack(*parsed->attack, parsed->table);
  if (end == std::string_view::npos) return;
  check_labels(parsed->table.attacker.creatures);
  check_second_text(bytes.substr(end + divider.size()), parsed->table, cards);
}

}  // namespace maximin::fuzz
