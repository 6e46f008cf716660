#include <span>
#include <utility>

#include "board/layout.hpp"
#include "board/plain_board.hpp"
#include "board/sides.hpp"
#include "entry/entry.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::combat {
namespace notation {
namespace {

/// Reads a text statement by statement: entries, facts, and the cues that part the sides.
class BoardReader {
 public:
  BoardReader(const Scanner& start, CardSource* cards) : in_(start), cards_(cards) {}

  ParsedTable read(Side asker) {
    read_title();
    while (!in_.is(TokenKind::end)) {
      if (in_.at_line_start()) start_line();
      const bool numbers = sees_size(in_) || sees_change(in_);
      if (!numbers && (sees_separator(in_) || in_.sees("(|)|[|]|:|+|=|-|>"))) {
        in_.advance();
      } else if (numbers || cards_.sees_disguised(in_) || !read_statement()) {
        read_entry();
      }
    }
    sides_.finish(asker, in_, parsed_);
    return std::move(parsed_);
  }

 private:
  /// A title is passed over, but for what it says of life: "Turn 7, I'm at 4".
  void read_title() {
    for (const std::size_t end = end_of_title(in_, cards_); in_.offset() < end;) {
      if (in_.at_line_start() && in_.sees("#|/")) skip_line_decoration(in_);
      if (in_.offset() >= end || read_setting(in_, parsed_.table)) continue;
      const Scanner start = in_;
      std::optional<Fact> fact = read_fact(in_);
      // "Friday at 7" and "Battle of the Swamp" say nothing of the board.
      const bool bare = fact && (start.sees("at|on|@") ? in_.typed_since(start).back() <= '9' : !fact->lands.empty());
      if (fact && (fact->player.known() || !bare || start.at_line_start())) sides_.add(std::move(*fact), false, start);
      if (in_.offset() == start.offset()) in_.advance();
    }
  }

  void start_line() {
    beside_entry_ = false;
    skip_line_decoration(in_);
    if (!in_.sees("-")) return;
    if (sees_size(in_) && std::exchange(dashed_line_, true)) {
      in_.fail("is this dash a bullet or a minus? Put a space after a bullet, or \"a\" before a negative power");
    }
  }

  /// Anything but an entry.
  bool read_statement() {
    const Scanner place = in_;
    if (accept_versus(in_)) {
      sides_.turn(place);
      return true;
    }
    if (read_setting(in_, parsed_.table) || accept_question(in_) || accept_nothing()) return true;
    // Once both sides are listed, "me: 4 life" starts no list.
    if (sides_.both_listed() && read_player_fact()) return true;
    if (const std::optional<Player> heading = read_heading(in_)) {
      sides_.open(*heading, place);
      return true;
    }
    return read_player_fact() || (!sees_continuation() && read_cue());
  }

  bool accept_nothing() {
    Scanner ahead = in_;
    if (!ahead.accept("nothing|none|nobody") && !ahead.accept("?an empty ?board") &&
        !ahead.accept("no ?untapped creatures|creature|blockers|blocker|attackers|attacker|defenders|blocks|one")) {
      return false;
    }
    if (sees_name_word(ahead)) return false;
    if (Scanner name = in_; in_.typed() == "Nobody" && cards_.read(name, 0) != nullptr) return false;
    in_ = ahead;
    return true;
  }

  bool read_player_fact() {
    const Scanner place = in_;
    std::optional<Fact> fact = read_fact(in_);
    if (!fact) return false;
    // "I'm at 4 with a Wall" and "I have a Swamp and a Wall" go on to list that player's creatures.
    const bool lists = fact->player.known() && !sides_.both_listed() && sees_creatures_after_fact();
    if (lists) sides_.open(fact->player, place);
    if (fact->player.known()) last_subject_ = fact->player;
    if (!fact->player.known() && fact->kind != Fact::Kind::life && place.offset() == after_fact_) {
      fact->player = last_subject_;  // "I'm at 4 and 3 poison"
    }
    Scanner ahead = in_;
    ahead.accept("?, ?and");
    after_fact_ = ahead.offset();
    sides_.add(std::move(*fact), beside_entry_, place);
    return true;
  }

  bool sees_creatures_after_fact() {
    Scanner ahead = in_;
    if (!ahead.accept("with") && !ahead.accept("?, and ?have|has|control|controls")) return false;
    if (Scanner other = ahead; read_fact(other) || read_opening(other) || read_possessive(other)) return false;
    in_ = ahead;
    return true;
  }

  /// Whether an ability or a field comes next that a cue would take for its own: "attacks each combat".
  [[nodiscard]] bool sees_continuation() const {
    Scanner ahead = in_;
    EntryDraft scratch;
    return in_.sees("attacks|attacking|blocks|block|can") && read_modifier(ahead, scratch);
  }

  bool read_cue() {
    const Scanner place = in_;
    // Right after a creature, "attacking" tells of it; anywhere else, of those that follow.
    const bool after_entry = place.offset() == entry_end_ || (beside_entry_ && in_.sees("attacking|blocking )"));
    if (const std::optional<Player> player = after_entry ? read_verb(in_) : std::nullopt) {
      sides_.conclude(*player, place);
      if (!sees_separator(in_) && !in_.sees(")|vs|versus|against")) sides_.turn(place);
    } else if (const std::optional<Player> opening = read_opening(in_)) {
      sides_.open(*opening, place);
    } else if (const std::optional<Player> owner = read_possessive(in_)) {
      sides_.claim(*owner, place);
    } else {
      return false;
    }
    return true;
  }

  void read_entry() {
    const Scanner start = in_;
    std::vector<EntryDraft>& entries = sides_.entries();
    Entry entry = expect_entry(in_, cards_, !entries.empty());
    beside_entry_ = true;
    entry_end_ = in_.offset();
    if (entry.draft.has_body()) {
      group_ = entries.size();
      sides_.add(std::move(entry.draft), start);
      return;
    }
    if (entry.partial) split_off(*entry.draft.count, start);
    const std::size_t meant = sees_collective(start) ? entries_meant(start) : 1;
    for (EntryDraft& draft : std::span(entries).last(meant)) {
      for (Scanner words = start; words.offset() < in_.offset();) {
        if (!read_modifier(words, draft)) words.advance();
      }
    }
  }

  /// Of how many entries "both", "all" or "each" speaks: the last if it is a group, or else the whole side.
  std::size_t entries_meant(const Scanner& word) {
    constexpr std::size_t most_entries = 20;  // Each reads the words again.
    const std::vector<EntryDraft>& entries = sides_.entries();
    const int last = entries.back().count.value_or(1);
    if (entries.size() == 1 || (word.sees("both") && last == 2) || (word.sees("each") && last > 1)) return 1;
    const bool two = entries.size() == 2 && entries.front().count.value_or(1) == 1;
    if (last == 1 && (word.sees("both") ? two : entries.size() <= most_entries)) return entries.size();
    word.fail("it is unclear which creatures this means; say it of each one");
  }

  /// Makes `count` of the latest group an entry of their own.
  void split_off(int count, const Scanner& place) {
    std::vector<EntryDraft>& entries = sides_.entries();
    EntryDraft& group = entries[std::min(group_, entries.size() - 1)];
    const int left = group.count.value_or(1);
    const bool untouched = &group == &entries.back();
    if (count < 1 || count > left || (left == 1 && untouched)) {
      place.fail("the creatures before this are too few to pick from; give these their own power and toughness");
    }
    // Each part is a copy, so a long one would make the work quadratic.
    if (place.offset() - group.offset > 1000) place.fail("give these creatures their own power and toughness");
    EntryDraft part = group;
    part.count = count;
    group.count = left - count;
    if (left == count) entries.erase(entries.begin() + (&group - entries.data()));
    entries.push_back(std::move(part));
  }

  Scanner in_;
  CardFinder cards_;
  Sides sides_;
  ParsedTable parsed_;
  /// The entry from which "one of them" picks.
  std::size_t group_ = 0;
  std::optional<std::size_t> entry_end_;
  std::optional<std::size_t> after_fact_;
  Player last_subject_;
  bool beside_entry_ = false;
  bool dashed_line_ = false;
};

}  // namespace
}  // namespace notation

ParsedTable parse_table(std::string_view text, CardSource* cards, Side asker) {
  const auto read = [&]() -> ParsedTable {
    if (std::optional<Board> board = notation::read_plain_board(text)) return {table_of(std::move(*board)), asker};
    std::string decoded = decode_text(text);
    notation::unquote_lines(decoded);
    notation::Scanner start(decoded);
    while (start.is(notation::TokenKind::newline)) start.advance();
    if (start.sees("[ [|]") && decoded.find('/') == std::string::npos)
      return {table_of(parse_contest_board(decoded)), asker};
    return notation::BoardReader(start, cards).read(asker);
  };
  ParsedTable parsed = read();
  parsed.table.goal.reset();
  if (asker == Side::attackers) parsed.table.moment = Moment::before_attack;
  return parsed;
}

ParsedBoard parse_board(std::string_view text, CardSource* cards, Side asker) {
  const Table table = parse_table(text, cards, asker).table;
  ParsedBoard parsed{{{},
                      {},
                      table.defender.life,
                      table.defender.poison,
                      table.defender.lands,
                      table.attacker.exalted,
                      table.weights,
                      table.life_floor},
                     table.attacker.life};
  for (const Side side : {Side::attackers, Side::defenders}) {
    for (const Piece& piece : table.seat(side).creatures) {
      (side == Side::attackers ? parsed.board.attackers : parsed.board.defenders).push_back(piece.body);
      if (piece.card)
        add_notes(*piece.card, parsed.notes, asker == Side::attackers,
                  asker == Side::attackers || side == Side::attackers);
    }
  }
  return parsed;
}

}  // namespace maximin::combat
