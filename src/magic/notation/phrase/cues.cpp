#include "phrase/cues.hpp"

#include "scan/numbers.hpp"

namespace maximin::combat::notation {
namespace {

constexpr std::string_view attack_verbs = "attack|attacks|attacking|attacked|swing|swings|swinging|swung";

/// Forums call the players "hero" and "villain". Both are creature types too.
bool sees_hero(const Scanner& in) {
  if (!in.sees("hero|heros")) return false;
  const Scanner after = in.next();
  if (after.sees(":") || after.at_line_end()) return in.at_line_start() && in.text_has("illain");
  return in.key() == "heros" ||
         after.sees("has|is|at|on|attacks|swings|blocks|controls|holds|may|might|with|board|hand|life|chumps");
}

std::optional<Person> read_person(Scanner& in) {
  if (in.accept("?my|your|the|our opponent|opponents|opp|opps|oppo|oppos|enemy|enemys") ||
      in.accept("they|theyre|theyve|them|their|theirs|he|hes|his|him|she|shes|her|op|ops|villain|villains") ||
      in.accept("my friend|friends")) {
    return Person::opponent;
  }
  if (sees_hero(in)) {
    in.advance();
    return Person::me;
  }
  // Puzzles call the reader "you".
  if (in.accept("i|im|ive|me|my|mine|we|us|our|you|youre|youve|your|yours")) return Person::me;
  return std::nullopt;
}

std::optional<Person> other(std::optional<Person> person) {
  return person ? std::optional(other_person(*person)) : person;
}

std::optional<Side> read_role_noun(Scanner& in) {
  if (in.accept("attackers|attacker|attacking|attack|attacks|offense|offence|atk")) return Side::attackers;
  if (in.accept("?potential|possible|available|untapped "
                "blockers|blocker|blocking|block|blocks|defenders|defender|defending|defense|defence|def")) {
    return Side::defenders;
  }
  return std::nullopt;
}

/// The noun of "My hand:" and "their board is".
bool read_place_noun(Scanner& in, Opening& opening) {
  if (in.accept("?cards ?in hand")) {
    opening.place = Place::hand;
  } else if (in.accept("?in graveyard|yard|gy")) {
    opening.place = Place::graveyard;
  } else if (in.accept("other permanents")) {
    opening.place = Place::permanents;
  } else if (in.accept("?creatures ?staying ?at home") || in.accept("not attacking")) {
    opening.stance = Stance::home;
  } else if (in.accept("creatures|creature|team|player|players|with")) {
    if (!opening.player.known()) opening.stance.reset();
  } else if (in.accept("board|side|battlefield|field|permanents ?state") || in.accept("in play") ||
             in.accept("?open|untapped lands|land|mana|enchantments|artifacts|planeswalkers")) {
    opening.stance = Stance::owned;
  } else {
    return false;
  }
  return true;
}

/// Whether a remark and a colon come next, as in "Blockers (5 life):", and not a creature's numbers.
bool sees_remark(Scanner in, bool may_end_line) {
  if (!in.accept("(") || sees_size(in)) return false;
  for (int tokens = 0; tokens < 12 && !in.at_line_end() && !in.sees(")"); ++tokens) in.advance();
  return in.accept(")") && (in.sees(":") || (may_end_line && in.at_line_end()));
}

/// "2 blockers:"
void read_announcement(Scanner& in, Opening& opening) {
  Scanner ahead = in;
  const std::optional<int> count = read_amount(ahead);
  if (!count) return;
  ahead.accept("potential|possible|untapped");
  const std::optional<Side> role = read_role_noun(ahead);
  if (!role && !ahead.accept("creatures|creature|guys|dudes")) return;
  if (!ahead.accept(":|-|,") && !ahead.sees("(") && !ahead.is(TokenKind::newline)) return;
  opening.announced = count;
  if (role && !opening.player.role) opening.player.role = role;
  if (role == Side::attackers) opening.stance = Stance::attacking;
  in = ahead;
}

/// Passes the small words between a player and a verb. True if "also" is among them.
bool pass_auxiliaries(Scanner& in) {
  bool also = false;
  for (int words = 0; words < 4; ++words) {
    also = also || in.sees("also");
    if (!in.accept("am|is|are|can|will|could|also|then|still|now|just|only|currently") &&
        !in.accept("going|want|wants|plan|plans|decide|decides|decided to")) {
      break;
    }
  }
  return also;
}

bool accept_may_have(Scanner& in) {
  return in.accept("may|might|could|maybe|possibly|probably|likely ?also ?be have|has|hold|holds|holding") ||
         in.accept("?is|are representing|represents");
}

/// The verb of "what if they have Giant Growth", but not of "if they have a 5/5".
bool accept_has_card(Scanner& in) {
  Scanner ahead = in;
  if (!ahead.accept("have|has")) return false;
  Scanner object = ahead;
  read_quantity(object);
  if (sees_size(object)) return false;
  in = ahead;
  return true;
}

/// "attack with", "swing".
bool accept_attack_with(Scanner& in, bool has_subject) {
  Scanner ahead = in;
  const bool swings = ahead.sees("swing|swings|swinging|swung");
  if (!ahead.accept(attack_verbs) && !ahead.accept("come|comes|coming|came")) return false;
  ahead.accept("in|out");
  ahead.accept("?at|into me|you|us|them|him|face");
  // Without "with", what follows "they attack" is the other side.
  const bool direct = has_subject ? (swings && !ahead.sees("at|into|for")) || ahead.sees(":") : in.sees("attacking");
  if (!ahead.accept("with") && !ahead.accept("w ?/") && !direct) return false;
  in = ahead;
  return true;
}

/// The verb of an opening, after its subject and auxiliaries.
bool read_opening_verb(Scanner& in, bool has_subject, Opening& opening) {
  Player& player = opening.player;
  if (in.accept("?being|getting|get attacked by|with") || (has_subject && in.accept("facing|face ?down"))) {
    player = {Side::attackers, other(player.person)};
    opening.stance = Stance::attacking;
  } else if (accept_attack_with(in, has_subject)) {
    player.role = Side::attackers;
    opening.stance = Stance::attacking;
  } else if (in.accept("?chump|double|triple block|blocks|blocking|blocked|defend|defends|defending|chump with")) {
    player.role = Side::defenders;
    opening.stance = Stance::blocking;
  } else if ((!has_subject && in.accept("defending|blocking")) || in.accept("blockers ?are")) {
    player.role = Side::defenders;
    opening.stance = Stance::listed;
  } else if (player.person && in.sees("attackers|attacker|blocker|defenders")) {
    player.role = read_role_noun(in);
    opening.stance = player.role == Side::attackers ? Stance::attacking : Stance::listed;
    in.accept("are|is");
  } else if (in.accept("keep|keeps|keeping|kept|leave|leaves|leaving|left ?back") ||
             in.accept("hold|holds|holding|held back")) {
    opening.stance = Stance::home;
  } else if (in.accept("hold|holds|holding") || in.accept("have|has in ?my|his|her|their hand")) {
    opening.place = Place::hand;
  } else if (in.accept("playing|play around")) {
    player = {.person = other(player.person)};
    opening.place = Place::may_have;
  } else if (Scanner noun = in; has_subject && read_place_noun(noun, opening) && noun.accept("is|are|has|contains")) {
    in = noun;
  } else {
    return has_subject && in.accept("have|has|had|got|control|controls ?got");
  }
  return true;
}

}  // namespace

std::optional<Player> read_player(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  if (const std::optional<Person> person = read_person(in)) return Player{.person = person};
  if (in.accept("?the attacker|attackers") || in.accept("?the attacking|active player|players")) {
    return Player{Side::attackers};
  }
  if (in.accept("?the defender|defenders") || in.accept("?the defending player|players")) {
    return Player{Side::defenders};
  }
  return std::nullopt;
}

std::optional<Person> read_possessive(Scanner& in) {
  if (!in.sees("my|our|your|their|his|her|opponents|opps|oppos|ops|enemy|enemys|villains|heros") &&
      !in.sees("the opponents|enemys")) {
    return std::nullopt;
  }
  return read_person(in);
}

std::optional<Opening> read_heading(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  Opening opening{.player = {.person = read_person(ahead)}, .heading = true};
  Player& player = opening.player;
  // "Defender" alone on a line is the keyword.
  const bool keyword = !player.person && ahead.sees("defender");
  player.role = read_role_noun(ahead);
  if (player.role) opening.stance = player.role == Side::attackers ? Stance::attacking : Stance::listed;
  ahead.accept("( s )");
  if (ahead.accept("player|players") && !player.known()) return std::nullopt;
  if (!read_place_noun(ahead, opening) && !player.known()) return std::nullopt;
  const bool may_stand_alone = in.at_line_start() && !keyword && !in.sees("with|land|mana");
  const bool alone = may_stand_alone && (ahead.at_line_end() || (ahead.sees("-") && !sees_size(ahead)));
  if (!ahead.accept(":|=") && !sees_remark(ahead, may_stand_alone) && !alone) return std::nullopt;
  if (!player.person && ahead.sees("(")) {  // "Attackers (opponent):"
    Scanner remark = ahead.next();
    if (const auto person = read_person(remark); person && remark.accept(")")) {
      player.person = person;
      ahead = remark;
    }
  }
  if (ahead.sees("(") && ahead.next().is(TokenKind::number) && ahead.next().next().sees(")")) {  // "Attackers (3):"
    ahead.advance();
    opening.announced = read_amount(ahead);
    ahead.advance();
  }
  read_announcement(ahead, opening);
  in = ahead;
  return opening;
}

std::optional<Opening> read_opening(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  const bool supposed = ahead.accept("?what|even if") || ahead.accept("in case");
  const std::optional<Player> subject = read_player(ahead);
  Opening opening{.player = subject.value_or(Player{})};
  if (accept_may_have(ahead) || (supposed && opening.player.person == Person::opponent && accept_has_card(ahead))) {
    opening.place = Place::may_have;
  } else {
    const Scanner verb = ahead;
    opening.also = pass_auxiliaries(ahead);
    if (!read_opening_verb(ahead, subject.has_value(), opening)) {
      if (!in.sees("attackers|defenders") || !subject) return std::nullopt;
      // "Attackers 2/2, 3/3" and "attackers are ...".
      opening = {*subject, Place::battlefield, subject->role == Side::attackers ? Stance::attacking : Stance::listed};
      ahead = verb;
      ahead.accept("are");
    }
    if (!subject && ahead.sees(",|;|.")) return std::nullopt;
    ahead.accept("only");
  }
  opening.heading = ahead.accept(":");
  read_announcement(ahead, opening);
  in = ahead;
  return opening;
}

std::optional<Player> read_attack_on(Scanner& in) {
  Scanner ahead = in;
  std::optional<Player> player = read_player(ahead);
  pass_auxiliaries(ahead);
  if (!player || !ahead.accept(attack_verbs)) return std::nullopt;
  ahead.accept("at|into");
  player->role = Side::attackers;
  in = ahead;
  return player;
}

std::optional<Player> read_block_of(Scanner& in) {
  Scanner ahead = in;
  ahead.accept("?what if");
  Player player = read_player(ahead).value_or(Player{});
  pass_auxiliaries(ahead);
  if (!ahead.accept("?chump|double|triple|gang block|blocks|blocked") && !ahead.accept("chump|chumps|chumped") &&
      !(player.known() && ahead.accept("?chump|double|triple|gang blocking"))) {
    return std::nullopt;
  }
  player.role = Side::defenders;
  in = ahead;
  return player;
}

std::optional<Verb> read_verb(Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  Scanner ahead = in;
  ahead.accept("?that|which is|are|gets|get");
  Verb verb;
  if (ahead.accept("?available|ready|up|back to block ?with") || ahead.accept("defending") ||
      ahead.accept("as ?a|my blockers|blocker") || ahead.accept("on defense|defence")) {
    verb.kind = Verb::Kind::be_able_to_block;
  } else if (ahead.accept("blocked by")) {
    verb.kind = Verb::Kind::be_blocked;
  } else if (ahead.accept("?chump|double|triple|gang block|blocks|blocking") || ahead.accept("chumps")) {
    verb.kind = Verb::Kind::block;
  } else if (ahead.accept("stay|stays|stayed|staying ?at home|back") || ahead.accept("doesnt|dont|didnt attack")) {
    verb.kind = Verb::Kind::stay_home;
  } else if ((ahead.accept(attack_verbs) || ahead.accept("coming")) && !ahead.sees("by|with")) {
    ahead.accept("in");
    if (ahead.accept("?at me|you|us")) verb.person = Person::opponent;
    ahead.accept("into|at");
  } else {
    return std::nullopt;
  }
  in = ahead;
  return verb;
}

bool accept_versus(Scanner& in) {
  // A capital V is a name unless it has a full stop.
  return (in.typed() != "V" || in.sees("v .")) && (in.accept("v / s") || in.accept("vs|v|versus|against|into ?."));
}

bool sees_collective(const Scanner& in) { return in.sees("both|all|each") && !sees_capitalised(in); }

bool sees_separator(const Scanner& in) { return in.at_line_end() || in.sees(",|;|.|&|!|?|and|or|plus|but|while"); }

}  // namespace maximin::combat::notation
