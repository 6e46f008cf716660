#include "board/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "entry/label.hpp"
#include "entry/links.hpp"
#include "maximin/internal/spelling.hpp"
#include "phrase/cues.hpp"
#include "phrase/facts.hpp"
#include "scan/characters.hpp"
#include "scan/numbers.hpp"

namespace maximin::combat::notation {
namespace {

constexpr std::string_view title_words =
    "title|puzzle|board|turn|round|example|scenario|position|problem|question|test|monday|tuesday|wednesday|thursday|"
    "friday|fridays|saturday|sunday|fnm|prerelease";
constexpr std::string_view event_words = "game|match|combat|night|draft";

bool is_title_word(std::string_view word) { return is_one_of(word, title_words) || is_one_of(word, event_words); }

void refuse_card_in(std::string_view comment, const Scanner& place, std::size_t offset, CardFinder& cards) {
  if (const std::optional<std::string> name = cards.name_inside(comment, is_title_word)) {
    place.fail_at(offset, fmt::format("this comment names the card {}; take it out of the comment to put it on the "
                                      "board, or put the name in quotes to leave it off",
                                      quoted_excerpt(*name)));
  }
}

std::string_view rest_of_line(const Scanner& in) { return in.rest().substr(0, in.rest().find('\n')); }

bool sees_side_marker(Scanner in) { return read_heading(in) || (accept_versus(in) && in.at_line_end()); }

/// The first token of the next line that has any, decoration apart.
Scanner next_filled_line(Scanner in) {
  CardFinder no_cards(nullptr);
  in.skip_line();
  while (in.is(TokenKind::newline)) {
    in.advance();
    skip_line_decoration(in, no_cards);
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
    std::optional<Opening> heading = read_heading(ahead);
    if (!heading && line.sees("attackers|blockers|defenders")) heading = read_opening(ahead);
    if (!heading || !heading->player.known() || heading->place != Place::battlefield) continue;
    const Player* player = &heading->player;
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

/// Whether every word has a capital but the small ones, as in a card's name.
bool looks_like_name(Scanner in) {
  for (; !in.at_line_end(); in.advance()) {
    if (in.is(TokenKind::word) && !sees_capitalised(in) && !in.sees("of|the|and|to|in|a|x")) return false;
    if (is_title_word(in.key()) || in.sees("vs|versus|v")) return false;
  }
  return true;
}

/// Whether the line starts with a title's word, and its only numbers with a slash are like "Friday, 12/25".
bool ends_in_date(Scanner in) {
  constexpr int months = 12;
  if (!is_title_word(in.key())) return false;
  while (!sees_size(in)) in.advance();
  if (!in.is(TokenKind::number) || !in.next().next().is(TokenKind::number)) return false;
  const Size date = expect_size(in);
  return in.at_line_end() && date.power != date.toughness && std::max(date.power, date.toughness) > months;
}

/// Whether the line says something of the board, or may. To drop that would give a wrong answer, so what is in doubt is
/// left to be read, and refused if it cannot be. Facts such as "I'm at 4" are read in a title too.
bool may_hold_cards(const Scanner& line, CardFinder& cards) {
  if (line_has_size(line) && !ends_in_date(line)) return true;
  bool has_words = false;
  for (Scanner in = line; !in.at_line_end();) {
    Scanner ahead = in;
    if (Settings scratch; read_fact(in) || read_setting(in, scratch) || read_standalone_fact(in)) continue;
    const std::optional<Opening> opening = read_opening(ahead);
    if (Scanner stock = in; in.is(TokenKind::card) || sees_change(in) || (opening && !ahead.at_line_end()) ||
                            in.sees("card {") || in.sees("attackers|blockers|defenders|me|opponent|opp") ||
                            read_whole_stock_card(stock) ||
                            in.sees("morph|morphs|bears|open|tapped|untapped|hand|graveyard")) {
      return true;
    }
    has_words = has_words || in.is(TokenKind::word);
    in.advance();
  }
  if (!has_words) return false;
  Scanner name = line;
  read_quantity(name);
  name.accept("x");
  const bool starts_with_card = sees_name_word(name) && !is_title_word(name.key()) && cards.read(name) != nullptr;
  return starts_with_card || looks_like_name(line) || cards.name_inside(rest_of_line(line), is_title_word) ||
         cards.misspelt_name(rest_of_line(line));
}

/// Whether the first line, with no headings to go by, is plainly a title.
bool is_marked_title(const Scanner& line, CardFinder& cards) {
  if (line_has_size(line) || next_filled_line(line).is(TokenKind::end)) return false;
  if (Scanner ahead = line; read_heading(ahead) || read_opening(ahead) || read_fact(ahead)) return false;
  bool marked = line_has_versus(line);
  if (marked && !has_versus_below(line)) return false;
  Scanner end = line;
  for (; !end.at_line_end(); end.advance()) {
    marked =
        marked || end.sees(title_words) || ((end.sees(event_words) || end.sees(":")) && !sees_capitalised(end.next()));
  }
  marked = marked || end.next().sees("=|- =|- =|-");
  return (marked || (sees_name_word(line) && stands_above_board(line))) && !may_hold_cards(line, cards);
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

void pass_comment(Scanner& in, CardFinder& cards) {
  refuse_card_in(rest_of_line(in), in, in.offset(), cards);
  in.skip_line();
}

void check_comment(const Scanner& in, CardFinder& cards) {
  const std::string_view gap = in.gap();
  if (const std::size_t mark = gap.find('#'); mark != std::string_view::npos) {
    refuse_card_in(gap.substr(mark), in, in.offset() - gap.size() + mark, cards);
  }
}

void skip_line_decoration(Scanner& in, CardFinder& cards) {
  const bool marked = in.sees("#") || in.sees("/ /");
  // A comment may hold anything, an unclosed quote too.
  if (marked && rest_of_line(in).find('"') != std::string_view::npos && !is_digit(in.rest()[1])) {
    return pass_comment(in, cards);
  }
  // "#1 5/5" is numbered, and no comment.
  const bool numbered = in.sees("#") && in.next().is(TokenKind::number) && in.next().glued();
  if (numbered && sees_size(in.next())) in.fail("is this a comment? Put a space after the #, or leave the # out");
  if (numbered) {
    in = in.next().next();
    in.accept(".|)|:");
  }
  const bool comment = marked && !numbered;
  while (in.sees("#|>|=|-|*|+|/|~") && !sees_size(in) && !sees_change(in)) {
    if (in.sees("*") && in.next().glued() && in.next().is(TokenKind::number)) break;
    if (comment && !in.sees("#|/")) break;
    in.advance();
  }
  if (comment && !sees_side_marker(in)) return pass_comment(in, cards);

  if (in.is(TokenKind::number) && in.next().sees(".|)") && in.next().glued()) in = in.next().next();
  if (in.key().size() == 1 && in.is(TokenKind::word) && in.next().sees(")")) in = in.next().next();
  in.accept("[ x ]");
  refuse_columns(in);
  Scanner ahead = in;
  if (!ahead.accept("deck|creatures|creature|mainboard") || ahead.sees(":")) return;
  while (ahead.sees("(|)|:") || ahead.is(TokenKind::number)) ahead.advance();
  if (ahead.at_line_end()) in = ahead;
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
  skip_line_decoration(line, cards);
  if (line.is(TokenKind::newline)) line = next_filled_line(line);
  const std::size_t headings = first_of_two_headings(line);
  if (headings == 0) return is_marked_title(line, cards) ? next_filled_line(line).offset() : 0;
  for (; line.offset() < headings; line = next_filled_line(line)) {
    if (Scanner heading = line; read_heading(heading) || may_hold_cards(line, cards)) return line.offset();
  }
  return headings;
}

}  // namespace maximin::combat::notation
