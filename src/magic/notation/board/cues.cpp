#include "board/cues.hpp"

#include "scan/numbers.hpp"

namespace maximin::combat::notation {
namespace {

constexpr std::string_view attack_verbs = "attack|attacks|attacking|attacked|swing|swings|swinging";

std::optional<Person> read_person(Scanner& in) {
  if (in.accept("?my|your|the opponent|opponents|opp|opps|enemy|enemys") ||
      in.accept("they|theyre|theyve|them|their|theirs|he|hes|his|she|shes|her")) {
    return Person::opponent;
  }
  // Puzzles call the reader "you".
  if (in.accept("i|im|ive|me|my|mine|we|us|our|you|youre|your|yours")) return Person::me;
  return std::nullopt;
}

std::optional<Person> other(std::optional<Person> person) {
  if (!person) return person;
  return *person == Person::me ? Person::opponent : Person::me;
}

std::optional<Side> read_role_noun(Scanner& in) {
  if (in.accept("attackers|attacker|attacking|attack|attacks|offense|offence|atk")) return Side::attackers;
  if (in.accept("?potential|possible|available|untapped "
                "blockers|blocker|blocking|block|blocks|defenders|defender|defending|defense|defence|def")) {
    return Side::defenders;
  }
  return std::nullopt;
}

/// Whether a remark and a colon come next, as in "Blockers (5 life):", and not a creature's numbers.
bool sees_remark(Scanner in, bool may_end_line) {
  if (!in.accept("(") || sees_size(in)) return false;
  for (int tokens = 0; tokens < 12 && !in.at_line_end() && !in.sees(")"); ++tokens) in.advance();
  return in.accept(")") && (in.sees(":") || (may_end_line && in.at_line_end()));
}

}  // namespace

std::optional<Player> read_player(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  if (const std::optional<Person> person = read_person(in)) return Player{.person = person};
  if (in.accept("?the attacker|attackers") || in.accept("?the attacking player|players")) {
    return Player{Side::attackers};
  }
  if (in.accept("?the defender|defenders") || in.accept("?the defending player|players")) {
    return Player{Side::defenders};
  }
  return std::nullopt;
}

std::optional<Player> read_heading(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  Player player{.person = read_person(ahead)};
  // "Defender" alone on a line is the keyword.
  const bool keyword = !player.person && ahead.sees("defender");
  player.role = read_role_noun(ahead);
  if (!player.known()) return std::nullopt;
  ahead.accept("( s )");
  ahead.accept("creatures|board|side|team|battlefield|player|with");
  const bool alone = in.at_line_start() && !keyword && (ahead.at_line_end() || (ahead.sees("-") && !sees_size(ahead)));
  if (!ahead.accept(":|=") && !sees_remark(ahead, in.at_line_start() && !keyword) && !alone) return std::nullopt;
  if (!player.person && ahead.sees("(")) {  // "Attackers (opponent):"
    Scanner remark = ahead.next();
    if (const auto person = read_person(remark); person && remark.accept(")")) {
      player.person = person;
      ahead = remark;
    }
  }
  if (ahead.sees("(") && ahead.next().is(TokenKind::number) && ahead.next().next().sees(")")) {  // "Attackers (3):"
    ahead = ahead.next().next().next();
  }
  in = ahead;
  return player;
}

std::optional<Player> read_opening(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  const std::optional<Player> subject = read_player(ahead);
  Player player = subject.value_or(Player{});
  ahead.accept("am|is|are|can|will|could");
  if (ahead.accept("?being|getting|get attacked by|with") || (subject && ahead.accept("facing|face ?down"))) {
    player = {Side::attackers, other(player.person)};
  } else if (ahead.accept(attack_verbs)) {
    ahead.accept("?at me|you|us|them|in");
    // Without "with", what follows "they attack" is the other side.
    if (!ahead.accept("with") && !ahead.accept("w ?/") && (subject || !in.sees("attacking"))) return std::nullopt;
    player.role = Side::attackers;
  } else if (ahead.accept("block|blocks|blocking|defend|defends|defending with") ||
             ahead.accept("defending|blocking") || ahead.accept("blockers ?are")) {
    player.role = Side::defenders;
  } else if (player.person && ahead.sees("attackers|blockers|defenders")) {
    player.role = read_role_noun(ahead);
    ahead.accept("are");
  } else if (!subject || !(ahead.accept("?only have|has|got|control|controls ?got") ||
                           ahead.accept("board|creatures|side is|are") || in.sees("attackers|defenders"))) {
    return std::nullopt;
  }
  in = ahead;
  return player;
}

std::optional<Player> read_possessive(Scanner& in) {
  if (!in.sees("my|our|your|their|his|her|opponents|opps|enemy|enemys") && !in.sees("the opponents|enemys")) {
    return std::nullopt;
  }
  return read_player(in);
}

std::optional<Player> read_verb(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  ahead.accept("is|are");
  Player player{Side::attackers};
  if (ahead.accept("to block with") || ahead.accept("?to block|blocks|blocking|defending")) {
    player.role = Side::defenders;
  } else if (ahead.accept(attack_verbs) && !ahead.sees("by")) {
    if (ahead.accept("?at me|you|us")) player.person = Person::opponent;
    ahead.accept("into");
  } else if (!ahead.accept("blocked by")) {
    return std::nullopt;
  }
  in = ahead;
  return player;
}

bool accept_versus(Scanner& in) {
  // A capital V is a name unless it has a full stop.
  return (in.typed() != "V" || in.sees("v .")) && (in.accept("v / s") || in.accept("vs|v|versus|against|into ?."));
}

bool sees_collective(const Scanner& in) { return in.sees("both|all|each") && !sees_capitalised(in); }

bool sees_separator(const Scanner& in) { return in.at_line_end() || in.sees(",|;|.|&|!|?|and|plus|but|while"); }

}  // namespace maximin::combat::notation
