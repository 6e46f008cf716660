#include "board/layout.hpp"

#include <algorithm>

#include "board/cues.hpp"
#include "board/facts.hpp"
#include "scan/numbers.hpp"

namespace maximin::combat::notation {
namespace {

bool sees_side_marker(Scanner in) { return read_heading(in) || (accept_versus(in) && in.at_line_end()); }

/// The first token of the next line that has any, decoration apart.
Scanner next_filled_line(Scanner in) {
  in.skip_line();
  while (in.is(TokenKind::newline)) {
    in.advance();
    skip_line_decoration(in);
  }
  return in;
}

/// Whether a power and toughness is on this line; a date such as 12/25/2026 is none.
bool line_has_size(Scanner in) {
  for (; !in.at_line_end(); in.advance()) {
    if (!sees_size(in)) continue;
    in = in.next().next().next();
    if (!in.sees("/")) return true;
  }
  return false;
}

/// Where the first of two headings that start lines is. Those of roles count before those of persons, since
/// "Me: 4 life" may stand above them.
std::size_t first_of_two_headings(Scanner line) {
  std::optional<Scanner> first_role;
  std::optional<Scanner> first_person;
  std::size_t by_person = 0;
  for (; !line.is(TokenKind::end); line = next_filled_line(line)) {
    Scanner ahead = line;
    std::optional<Player> player = read_heading(ahead);
    if (!player && line.sees("attackers|blockers|defenders")) player = read_opening(ahead);
    if (!player) continue;
    std::optional<Scanner>& first = player->role ? first_role : first_person;
    if (first && player->role) return first->offset();
    if (first) by_person = first->offset();
    if (!first) first = line;
  }
  return by_person;
}

bool line_has_versus(Scanner in) {
  for (; !in.at_line_end(); in.advance()) {
    if (accept_versus(in)) return true;
  }
  return false;
}

/// Whether a blank line comes after `line`, and then one with both sides of a board.
bool stands_above_board(const Scanner& line) {
  Scanner end = line;
  end.skip_line();
  Scanner board = next_filled_line(line);
  return end.next().at_line_end() && !sees_separator(board) && !accept_versus(board) && line_has_versus(board);
}

/// Whether a later line has a `vs`, so that the one of "Alice vs Bob" would make a third side.
bool has_versus_below(Scanner line) {
  while (!line.is(TokenKind::end)) {
    line = next_filled_line(line);
    if (line_has_versus(line)) return true;
  }
  return false;
}

/// Whether the first line, with no headings to go by, is plainly a title. To drop a card's name instead would give a
/// wrong answer, so what is in doubt is left to be read, and refused if it is no card.
bool is_marked_title(const Scanner& line, CardFinder& cards) {
  if (line_has_size(line) || next_filled_line(line).is(TokenKind::end)) return false;
  if (Scanner ahead = line; read_heading(ahead) || read_opening(ahead) || read_fact(ahead)) return false;
  if (line_has_versus(line)) return has_versus_below(line);
  bool marked = false;
  Scanner end = line;
  for (; !end.at_line_end(); end.advance()) {
    if (end.is(TokenKind::card)) return false;
    marked = marked || end.sees("title|puzzle|board|turn|round|example|scenario|position|problem|question|test") ||
             (end.sees("game|match|combat|night|draft|:") && !sees_capitalised(end.next()));
  }
  marked = marked || end.next().sees("=|- =|- =|-");
  if (!marked && !(sees_name_word(line) && stands_above_board(line))) return false;
  for (Scanner word = line; !word.at_line_end(); word.advance()) {
    if (Scanner ahead = word; word.offset() - line.offset() > longest_card_name || cards.read(ahead, 0) != nullptr)
      return false;
    if (sees_name_word(word)) break;
  }
  return marked || !cards.resembles_card(end.typed_since(line));
}

/// Read line by line, a table under "Attackers,Blockers" would put all creatures on one side.
void refuse_columns(const Scanner& line) {
  constexpr std::string_view role = "attackers|attacker|blockers|blocker|defenders";
  Scanner ahead = line;
  if (!ahead.accept(role)) return;
  ahead.accept("?: ?,|;");
  if (ahead.accept(role) && (ahead.at_line_end() || (ahead.sees(",|;|:") && ahead.next().at_line_end()))) {
    line.fail("the sides cannot stand in columns; give each its own lines, under its heading");
  }
}

}  // namespace

void skip_line_decoration(Scanner& in) {
  const bool comment = in.sees("#") || in.sees("/ /");
  // A comment may hold anything, an unclosed quote too.
  if (comment && in.rest().substr(0, in.rest().find('\n')).find('"') != std::string_view::npos) return in.skip_line();
  while (in.sees("#|>|=|-|*|+|/|~") && !sees_size(in) && !sees_change(in)) {
    if (in.sees("*") && in.next().glued() && in.next().is(TokenKind::number)) break;
    if (comment && !in.sees("#|/")) break;
    in.advance();
  }
  if (comment && !sees_side_marker(in)) return in.skip_line();

  if (in.is(TokenKind::number) && in.next().sees(".|)") && in.next().glued()) in = in.next().next();
  if (in.key().size() == 1 && in.is(TokenKind::word) && in.next().sees(")")) in = in.next().next();
  in.accept("[ x ]");
  refuse_columns(in);
  Scanner ahead = in;
  if (!ahead.accept("deck|creatures|creature|mainboard")) return;
  while (ahead.sees("(|)|:") || ahead.is(TokenKind::number)) ahead.advance();
  if (ahead.at_line_end()) in = ahead;
}

bool accept_question(Scanner& in) {
  if (in.accept("?what|whats ?is ?the|my best block|blocks|attack|play for|on|in|:")) return true;
  if (!in.sees("?so how|what|whats|which do|does|should|can|i|is|the|my|now|to|block|blocks") &&
      !in.sees("?so should|can|do|will|am i|we") && !in.sees("help|thanks|please")) {
    return false;
  }
  Scanner ahead = in;
  while (ahead.is(TokenKind::word) && !ahead.sees("with|at|on|vs|versus|against")) ahead.advance();
  if (!ahead.accept("?|!|.") && (!ahead.at_line_end() || in.sees("help"))) return false;
  in = ahead;
  return true;
}

void unquote_lines(std::string& text) {
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = std::string_view(text).substr(begin, end - begin);
    const std::size_t close = line.find('"', 1);
    if (line.starts_with('"') && close < line.size() && line.find_first_not_of(",; \t", close + 1) >= line.size() &&
        line.find('/') < close && line.find("//") > close) {
      text[begin] = text[begin + close] = ' ';
    }
    begin = end + 1;
  }
}

std::size_t end_of_title(const Scanner& start, CardFinder& cards) {
  Scanner line = start;
  skip_line_decoration(line);
  if (line.is(TokenKind::newline)) line = next_filled_line(line);
  const std::size_t headings = first_of_two_headings(line);
  if (headings == 0) return is_marked_title(line, cards) ? next_filled_line(line).offset() : 0;
  // A line that starts with a creature is no title, and must not be dropped.
  for (; line.offset() < headings; line = next_filled_line(line)) {
    Scanner ahead = line;
    read_quantity(ahead);
    ahead.accept("x");
    if (sees_size(ahead) && line_has_size(ahead)) return line.offset();
  }
  return headings;
}

}  // namespace maximin::combat::notation
