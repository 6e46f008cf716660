#include "board/facts.hpp"

#include "maximin/internal/land_types.hpp"
#include "scan/numbers.hpp"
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
                          "remaining|sitting|of|:|=")) {
      break;
    }
  }
  return at;
}

std::optional<Fact::Kind> read_unit(Scanner& in) {
  if (in.accept("poison ?counter|counters")) return Fact::Kind::poison;
  if (in.sees("life link|linker|linkers|weight|floor")) return std::nullopt;
  if (in.accept("life|lives|hp|health ?total|points ?left|remaining")) return Fact::Kind::life;
  return std::nullopt;
}

bool ends_statement(const Scanner& in) {
  return sees_separator(in) || in.sees(")|]|:|-|with|vs|versus|against|facing|so|how|what");
}

/// "a Swamp", "3 Islands"; not "Swamp Mosquito".
std::optional<std::string> read_land(Scanner& in) {
  Scanner ahead = in;
  read_quantity(ahead);
  ahead.accept("x");
  std::optional<std::string> land = land_type(ahead.key());
  if (!land || !ends_statement(ahead.next())) return std::nullopt;
  in = ahead.next();
  return land;
}

bool read_lands(Scanner& in, Fact& fact) {
  if (in.sees("lands") && (in.next().sees("(|,|+") || in.next().at_line_end())) return false;  // The end of a name.
  if (in.accept("lands ?:|=") || in.accept("land :|=")) {
    if (!fact.player.known()) fact.player.role = Side::defenders;
    const std::optional<std::string> counted = sees_amount(in) ? read_land(in) : std::nullopt;
    fact.lands = counted ? std::vector{*counted} : expect_word_list(in, "a land type", parse_land_type);
  } else if (std::optional<std::string> land = read_land(in)) {
    fact.lands = {std::move(*land)};
  }
  return !fact.lands.empty();
}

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
  Fact fact{.player = read_player(ahead).value_or(Player{}), .offset = in.offset()};
  const bool at = pass_linking_words(ahead);
  if (read_lands(ahead, fact)) {
    fact.kind = Fact::Kind::lands;
    in = ahead;
    return fact;
  }
  std::optional<Fact::Kind> unit = read_unit(ahead);
  if (unit) pass_linking_words(ahead);
  const std::optional<int> number = read_amount(ahead);
  if (!number) return std::nullopt;
  if (!unit) unit = read_unit(ahead);
  if (!unit && !(at && ends_statement(ahead))) return std::nullopt;
  fact.kind = unit.value_or(Fact::Kind::life);
  fact.number = *number;
  in = ahead;
  return fact;
}

bool read_setting(Scanner& in, Table& board) {
  if (in.accept("life weight ?:|=")) {
    board.weights.life = expect_points(in, "the life weight", max_weight);
  } else if (in.accept("poison weight ?:|=")) {
    board.weights.poison = expect_points(in, "the poison weight", max_weight);
  } else if (in.accept("loyalty weight ?:|=")) {
    board.weights.loyalty = expect_points(in, "the loyalty weight", max_weight);
  } else if (in.accept("counter weight ?:|=")) {
    board.weights.counter = expect_points(in, "the counter weight", max_weight);
  } else if (in.accept("life floor ?:|=") || in.accept("keep|stay ?me above")) {
    board.life_floor = expect_integer(in, "the life floor", 0, max_number);
    in.accept("life");
  } else if (Scanner ahead = in; ahead.accept("exalted ?:|=") && sees_amount(ahead)) {
    board.attacker.exalted = *read_amount(ahead);
    in = ahead;
  } else {
    return false;
  }
  return true;
}

}  // namespace maximin::combat::notation
