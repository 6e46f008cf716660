#include "phrase/facts.hpp"

#include <fmt/core.h>

#include "maximin/internal/land_types.hpp"
#include "scan/numbers.hpp"
#include "vocabulary/settings.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// Passes the words between a player and a number. True if they make a bare number a life total, as "at" does.
bool pass_linking_words(Scanner& in) {
  bool at = false;
  for (int words = 0; words < 5; ++words) {
    if (in.accept("at|on|@") || in.accept("down to")) {
      at = true;
    } else if (!in.accept("is|am|are|m|have|has|got|control|controls|with|only|just|now|currently|current|starting|"
                          "remaining|sitting|still|also|of|:|=")) {
      break;
    }
  }
  return at;
}

bool ends_statement(const Scanner& in) {
  return sees_separator(in) || in.sees(")|]|:|-|with|vs|versus|against|facing|so|how|what|holding");
}

bool read_unit(Scanner& in, Fact& fact) {
  if (in.sees("life link|linker|linkers|weight|floor|gained|lost") || in.sees("poison weight")) return false;
  if (in.accept("poison ?counter|counters")) {
    fact.kind = Fact::Kind::poison;
  } else if (in.accept("life|lives|hp|health ?total|points ?left|remaining")) {
    fact.kind = Fact::Kind::life;
  } else if (in.accept("?unknown|other|more card|cards ?left in ?my|his|her|their hand") || in.accept("hand size")) {
    fact.kind = Fact::Kind::unknown_cards;
  } else if (in.sees("energy|experience|rad") && (in.next().sees("counter|counters") || ends_statement(in.next()))) {
    fact.kind = Fact::Kind::counters;
    fact.words = {in.key()};
    in.advance();
    in.accept("counter|counters");
  } else {
    return false;
  }
  return true;
}

/// The unit of a number that has been read, in words that may not come before one.
bool read_trailing_unit(Scanner& in, Fact& fact) {
  if (fact.player.known() && in.is(TokenKind::quoted) && in.next().sees("counter|counters")) {
    fact.kind = Fact::Kind::counters;
    fact.words = {in.content()};
    in = in.next().next();
    return true;
  }
  if (Scanner ahead = in; ahead.accept("?unknown card|cards") && ends_statement(ahead)) {
    fact.kind = Fact::Kind::unknown_cards;
    in = ahead;
    return true;
  }
  return read_unit(in, fact);
}

/// "lands swamp/island": types alone, where "Lands: 2 Swamps" lists cards.
bool read_land_types(Scanner& in, Fact& fact) {
  Scanner ahead = in;
  if (!ahead.accept("lands")) return false;
  const bool colon = ahead.accept(":|=");
  if (!ahead.is(TokenKind::quoted)) {
    if (!ahead.is(TokenKind::word) || sees_separator(ahead) || (colon && !ahead.next().sees("/"))) return false;
    if (ahead.sees("entered this")) return false;
    if (ahead.sees("open|untapped|up|available|tapped|in|on|left|vs|versus|against|are|is|with|all|x")) return false;
  }
  if (!fact.player.known()) fact.player.role = Side::defenders;
  fact.kind = Fact::Kind::land_types;
  fact.words = expect_word_list(ahead, "a land type", parse_land_type);
  in = ahead;
  return true;
}

/// The facts that need no number.
bool read_condition(Scanner& in, Fact& fact) {
  if (in.accept("tapped out") || in.accept("no ?open|untapped mana|lands ?open|up|available|untapped")) {
    fact.kind = Fact::Kind::tapped_out;
  } else if (in.accept("no card|cards ?left in ?my|his|her|their hand") || in.accept("?an empty hand|handed") ||
             in.accept("hellbent") || in.accept("no hand") || in.accept("nothing in hand")) {
    fact.kind = Fact::Kind::unknown_cards;
  } else if (fact.player.known() && in.accept("the monarch")) {
    fact.kind = Fact::Kind::counters;
    fact.words = {"monarch"};
    fact.number = 1;
  } else {
    return read_land_types(in, fact);
  }
  return true;
}

bool read_tally(Scanner& in, Fact& fact) {
  for (std::size_t tally = 0; tally < tally_names.size(); ++tally) {
    if (!in.accept(tally_names.at(tally))) continue;
    if (!in.accept("this turn ?:|=")) in.expected("\"this turn\" and a number");
    fact.kind = Fact::Kind::tally;
    fact.tally = tally;
    fact.number = expect_integer(in, "the count", 0, max_number);
    return true;
  }
  return false;
}

std::optional<Moment> read_moment(Scanner& in) {
  if (in.accept("after ?the beginning of combat")) return Moment::declaring_attackers;
  if (in.accept("before ?the ?attack triggers")) return Moment::attackers_declared;
  if (in.accept("after ?the ?attack triggers") || in.accept("?attack triggers ?have ?already resolved")) {
    return Moment::after_attack_triggers;
  }
  return std::nullopt;
}

constexpr std::string_view question_starts =
    "how|what|whats|which|who|should|can|could|do|will|am|is|help|thanks|thank|please|any|best|thoughts";

/// Every word that a question may have and still tell nothing of the board.
constexpr std::string_view question_words =
    "how|what|whats|which|who|do|does|should|would|can|could|will|am|is|are|there|i|we|you|it|this|that|the|a|my|any|"
    "to|be|now|here|best|right|correct|optimal|good|optimally|correctly|block|blocks|blocking|attack|attacks|play|move|"
    "line|way|survive|live|die|dead|win|lethal|have|or|not|turn|combat|make|assign|blockers|help|me|please|thanks|"
    "thank|in|advance|thoughts|ideas|advice|swing|safe|safely|safest|double|chump|trade";

}  // namespace

std::vector<std::string> expect_word_list(Scanner& in, std::string_view what, std::string (*parse)(std::string_view)) {
  std::vector<std::string> words;
  do {
    if (!in.is(TokenKind::word) && !in.is(TokenKind::quoted)) in.expected(what);
    if (words.size() == longest_list) in.fail("this list is too long");
    words.push_back(in.is(TokenKind::quoted) ? in.content() : in.placing_errors([&] { return parse(in.key()); }));
    in.advance();
  } while (in.accept("/"));
  return words;
}

std::optional<Fact> read_fact(Scanner& in) {
  Scanner ahead = in;
  if (Scanner subject = in; subject.accept("if|when") && read_player(subject)) ahead.advance();
  Fact fact{.offset = in.offset()};
  fact.of_both = ahead.accept("we|were ?are both") || ahead.accept("both players") || ahead.accept("both of us");
  if (!fact.of_both) fact.player = read_player(ahead).value_or(Player{});
  const bool at = pass_linking_words(ahead);
  if (!read_condition(ahead, fact)) {
    bool has_unit = read_unit(ahead, fact);
    if (has_unit) pass_linking_words(ahead);
    const std::optional<int> number = ahead.sees("a card in") ? read_quantity(ahead) : read_amount(ahead);
    if (!number) return std::nullopt;
    has_unit = has_unit || read_trailing_unit(ahead, fact);
    if (!has_unit && !(at && ends_statement(ahead))) return std::nullopt;
    fact.number = *number;
  }
  in = ahead;
  return fact;
}

std::optional<Fact> read_standalone_fact(Scanner& in) {
  Scanner ahead = in;
  if (!ahead.accept("it is")) ahead.accept("its|on|during|in");
  if (const std::optional<Player> player = read_player(ahead); player && player->person && ahead.accept("turn")) {
    Fact turn{.kind = Fact::Kind::turn, .player = *player, .offset = in.offset()};
    in = ahead;
    return turn;
  }
  ahead = in;
  Fact fact{.player = read_player(ahead).value_or(Player{}), .offset = in.offset()};
  if (ahead.accept("exalted ?:|=")) {
    if (!sees_amount(ahead)) return std::nullopt;
    if (!fact.player.known()) fact.player.role = Side::attackers;
    fact.kind = Fact::Kind::exalted;
    fact.number = read_amount(ahead).value_or(0);
  } else if (!fact.player.known() || !read_tally(ahead, fact)) {
    pass_linking_words(ahead);
    ahead.accept("?already taken|took");
    std::optional<int> amount = read_amount(ahead);
    if (!ahead.accept("commander|cmdr damage|dmg ?taken|dealt ?:|=")) return std::nullopt;
    if (!amount) amount = read_amount(ahead);
    if (!amount) return std::nullopt;
    ahead.accept("already");
    ahead.accept("so far");
    if (!ahead.accept("from it")) ahead.accept("from their|his|her|the|my commander");
    fact.kind = Fact::Kind::commander_damage;
    fact.number = *amount;
  }
  in = ahead;
  return fact;
}

bool read_setting(Scanner& in, Settings& settings) {
  Table& table = settings.table;
  const std::size_t offset = in.offset();
  for (const auto& [name, weight] : weight_names) {
    if (in.key() != name || !in.next().sees("weight")) continue;
    in.advance();
    in.accept("weight ?:|=");
    table.weights.*weight = expect_points(in, fmt::format("the {} weight", name), max_weight);
    return true;
  }
  if (in.accept("life floor ?:|=") || in.accept("keep|stay ?me above")) {
    table.life_floor = expect_integer(in, "the life floor", 0, max_number);
    in.accept("life");
  } else if (in.accept("turns ?:|=")) {
    table.turns = expect_integer(in, "the number of turns", 1, max_number);
  } else if (in.accept("goal ?:|= win")) {
    table.goal = Goal::win;
  } else if (in.accept("goal ?:|= score")) {
    table.goal = Goal::score;
  } else if (in.accept("not strict")) {
    table.strict = false;
  } else if (const std::optional<Moment> moment = read_moment(in)) {
    if (settings.moment && settings.moment != moment) in.fail_at(offset, "the moment of play is given twice");
    settings.moment = moment;
    settings.moment_offset = offset;
  } else {
    return false;
  }
  return true;
}

bool sees_card(Scanner in) {
  Settings scratch;
  return !in.at_line_end() && !read_fact(in) && !read_standalone_fact(in) && !read_opening(in) && !read_player(in) &&
         !read_setting(in, scratch) && !accept_small_talk(in) && !in.sees("have|has|control|controls");
}

bool accept_small_talk(Scanner& in) {
  if (in.accept("?what|whats ?is ?the|my best block|blocks|attack|play for|on|in|:")) return true;
  if (in.accept("for lethal") || in.accept("on my|their|his|her side ?of ?the ?board|table")) return true;
  if (in.sees("only|just the|my|their|his|her")) return in.accept("only|just");
  if (in.sees("turn") && sees_amount(in.next())) {
    in.advance();
    return read_amount(in).has_value();
  }
  if (in.sees(question_starts)) {
    Scanner end = in;
    while (end.sees(question_words)) end.advance();
    const bool asks = in.sees("is|can") ? end.sees("?") : end.at_line_end() || end.sees("?|!|.|:|,");
    // "Can I survive if they have it" goes on to state something.
    if (asks || (end.sees("if|when") && end.offset() > in.next().offset())) {
      in = end;
      return true;
    }
  }
  // Before a player, as in "should I block the 5/5", the rest is a statement.
  Scanner ahead = in;
  const bool filler = ahead.accept("so|then|ok|okay|hi|hey|hello|meanwhile|however|suppose|say") ||
                      ahead.accept("right now") || ahead.accept("lets say");
  if (!filler && !ahead.accept("should|can|could|do|now|currently")) return false;
  Scanner player = ahead;
  if (!read_player(player) && !(filler && (sees_separator(ahead) || ahead.sees(question_starts)))) return false;
  in = ahead;
  return true;
}

}  // namespace maximin::combat::notation
