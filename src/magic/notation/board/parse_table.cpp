#include <utility>

#include "board/holdings.hpp"
#include "board/layout.hpp"
#include "board/placing.hpp"
#include "board/plain_board.hpp"
#include "board/reader.hpp"
#include "board/seating.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::combat {
namespace notation {
namespace {

constexpr Moment usual_moment(Side asker) {
  return asker == Side::attackers ? Moment::before_attack : Moment::attackers_declared;
}

ParsedTable as_parsed(Board board, Side asker) {
  ParsedTable parsed{table_of(std::move(board)), asker};
  parsed.table.goal.reset();
  parsed.table.moment = usual_moment(asker);
  return parsed;
}

ParsedTable read_table(const Scanner& text, CardSource* source, Side asker) {
  CardFinder cards(source);
  const Script script = read_script(text, cards, asker);
  const Seating seating(script, asker, text);
  ParsedTable parsed{script.settings.table, seating.me()};
  parsed.table.moment = script.settings.moment.value_or(usual_moment(asker));
  if (asks_attack(parsed.table.moment) != (asker == Side::attackers)) {
    text.fail_at(script.settings.moment_offset, asker == Side::attackers
                                                    ? "at this moment the attack is made already; ask for a block"
                                                    : "at this moment no attack is made yet; ask for an attack");
  }
  place_holdings(gather_holdings(script, seating, cards, text), script, seating, asker, text, parsed);
  apply_facts(script, seating, asker, text, parsed.table);
  for (const SetMention& set : script.sets) {
    if (seating.side_of_group(set.group) == asker)
      text.fail_at(set.offset, "only the opponent may have any card of a set");
    parsed.may_have_sets.push_back(set.code);
  }
  return parsed;
}

}  // namespace
}  // namespace notation

ParsedTable parse_table(std::string_view text, CardSource* cards, Side asker) {
  if (std::optional<Board> board = notation::read_plain_board(text))
    return notation::as_parsed(std::move(*board), asker);
  std::string decoded = decode_text(text);
  notation::unquote_lines(decoded);
  notation::Scanner start(decoded);
  while (start.is(notation::TokenKind::newline)) start.advance();
  if (start.sees("[ [|]") && decoded.find('/') == std::string::npos) {
    return notation::as_parsed(parse_contest_board(decoded), asker);
  }
  return notation::read_table(start, cards, asker);
}

}  // namespace maximin::combat
