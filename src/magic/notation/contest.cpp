#include "maximin/combat/contest.hpp"

#include <fmt/core.h>

#include "maximin/internal/text.hpp"
#include "scan/numbers.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat {
namespace {

using notation::Scanner;
using notation::TokenKind;

/// Passes line ends, and then `symbols` if one of them comes.
bool accept_on_any_line(Scanner& in, std::string_view symbols) {
  while (in.is(TokenKind::newline)) in.advance();
  return in.accept(symbols);
}

Creature expect_contest_creature(Scanner& in) {
  if (!accept_on_any_line(in, "[|(")) in.expected("[power, toughness] or the list's closing ]");
  Creature creature;
  accept_on_any_line(in, ",");
  creature.power = expect_integer(in, "power", 0, max_number);
  accept_on_any_line(in, ",");
  while (in.is(TokenKind::newline)) in.advance();
  creature.toughness = expect_integer(in, "toughness", 1, max_number);
  if (!accept_on_any_line(in, "]|)")) in.expected("] after power and toughness");
  return creature;
}

std::vector<Creature> expect_contest_side(Scanner& in, std::string_view side) {
  if (!accept_on_any_line(in, "[")) in.expected(fmt::format("the list of {}, such as [[2,2],[3,3]]", side));
  std::vector<Creature> creatures;
  while (!accept_on_any_line(in, "]")) {
    if (creatures.size() == max_creatures) in.fail(fmt::format("there are more than {} {}", max_creatures, side));
    creatures.push_back(expect_contest_creature(in));
    accept_on_any_line(in, ",");
  }
  return creatures;
}

std::string format_contest_side(const std::vector<Creature>& side) {
  std::string list;
  for (const Creature* creature : by_index(side)) {
    list += fmt::format("{}[{},{}]", list.empty() ? "" : ",", creature->power, creature->toughness);
  }
  return "[" + list + "]\n";
}

/// Passes what may stand between pairs, and keeps count of the open brackets.
void skip_between_pairs(Scanner& in, std::size_t& open) {
  for (; in.is(TokenKind::newline) || in.sees("[|(|,|;") || (open > 0 && in.sees("]|)")); in.advance()) {
    if (in.sees("[|(")) ++open;
    if (in.sees("]|)")) --open;
  }
}

}  // namespace

Board parse_contest_board(std::string_view text) {
  const std::string decoded = decode_text(text);
  Scanner in(decoded);
  Board board;
  board.attackers = expect_contest_side(in, "attackers");
  accept_on_any_line(in, ",");
  board.defenders = expect_contest_side(in, "defenders");
  while (in.is(TokenKind::newline)) in.advance();
  if (!in.is(TokenKind::end)) in.expected("nothing after the two lists");
  return board;
}

std::string format_contest_board(const Board& board) {
  return format_contest_side(board.attackers) + format_contest_side(board.defenders);
}

Block parse_contest_block(std::string_view text, const Board& board, int first_index) {
  const std::size_t defenders = by_index(board.defenders).size();
  const std::size_t attackers = by_index(board.attackers).size();
  const std::string decoded = decode_text(text);
  Scanner in(decoded);
  Block block;
  std::size_t open = 0;
  for (skip_between_pairs(in, open); !in.is(TokenKind::end); skip_between_pairs(in, open)) {
    if (block.size() == max_creatures) in.fail(fmt::format("a block has at most {} pairs", max_creatures));
    const int defender = expect_index(in, "blocker", defenders, first_index);
    in.accept(",");
    while (open > 0 && in.is(TokenKind::newline)) in.advance();
    block.push_back({defender, expect_index(in, "attacker", attackers, first_index)});
  }
  if (open > 0) in.expected("a closing bracket");
  return block;
}

std::string format_contest_block(const Block& block) {
  std::string text;
  for (const Pairing& pair : block) text += fmt::format("[{}, {}]\n", pair.defender, pair.attacker);
  return text;
}

}  // namespace maximin::combat
