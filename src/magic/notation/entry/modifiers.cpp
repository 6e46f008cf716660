#include "entry/modifiers.hpp"

#include <algorithm>
#include <iterator>

#include "maximin/internal/letters.hpp"
#include "phrase/facts.hpp"
#include "vocabulary/abilities.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// "damage 2", "2 damage marked", "has taken 2 damage", "12 commander damage".
bool read_damage(Scanner& in, EntryDraft& draft) {
  Scanner ahead = in;
  ahead.accept("?already taken|took|marked ?with");
  std::optional<int> amount = read_amount(ahead);
  const bool amount_first = amount.has_value();
  if (amount) ahead.accept("point|points of");
  const bool commander = ahead.accept("commander");
  const bool named = ahead.accept("?marked damage|dmg|damaged ?already ?marked|dealt|taken") || ahead.accept("marked");
  const bool implied = in.sees("marked") && amount && !commander;  // "marked with 2"
  if (!named && !implied) return false;
  if (!amount) {
    ahead.accept(":|=|for|by");
    amount = read_amount(ahead);
  }
  if (!amount) return false;
  if (commander) {
    draft.typed.body.commander_damage = amount;
    draft.loose_commander_damage = amount_first;
  } else {
    draft.typed.body.damage = *amount;
  }
  in = ahead;
  return true;
}

/// What follows "can block": `[0 2]`.
std::vector<int> expect_index_list(Scanner& in) {
  std::vector<int> indices;
  for (; !in.accept("]"); in.accept(",")) indices.push_back(expect_integer(in, "an attacker", 0, max_creatures - 1));
  return indices;
}

/// The fields through which a caller states the result of rules that are not modelled.
bool read_engine_field(Scanner& in, Creature& creature) {
  if (in.accept("can block ?:|= [")) {
    creature.can_block = expect_index_list(in);
  } else if (in.accept("must block ?:|= [")) {
    creature.must_block = expect_index_list(in);
  } else if (in.accept("min blockers ?:|=")) {
    creature.min_blockers = expect_integer(in, "min blockers", 0, max_number);
  } else if (in.accept("max blockers ?:|=")) {
    creature.max_blockers = expect_integer(in, "max blockers", 0, max_number);
  } else if (in.accept("hit value ?:|=")) {
    creature.hit_value = expect_points(in, "the hit value", max_value);
  } else if (in.accept("block bonus ?:|=")) {
    const Scanner start = in;
    const std::optional<Size> bonus = read_change(in);
    if (!bonus || bonus->power < 0 || bonus->toughness < 0) start.expected("a bonus such as +0/+2");
    creature.block_bonus = {bonus->power, bonus->toughness};
  } else if (in.accept("attacking|attacks|target|at ?:|= ?a planeswalker|pw")) {
    creature.target = Target::planeswalker;
  } else {
    return false;
  }
  return true;
}

/// The fields that a printed table needs, and that players seldom type.
bool read_exact_field(Scanner& in, EntryDraft& draft) {
  if (in.accept("as typed")) {
    draft.as_typed = true;
  } else if (in.accept("nontoken")) {
    draft.token = false;
  } else if (in.sees("colors|colours known|unknown")) {
    draft.colors_known = in.next().sees("known");
    in = in.next().next();
  } else if (in.accept("controlled by the opponent")) {
    draft.typed.opponents = true;
  } else if (in.accept("attacking permanent")) {
    draft.typed.attacks = expect_integer(in, "the permanent", 0, max_number);
  } else if (Scanner ahead = in; ahead.accept("?in band ?#") && sees_amount(ahead)) {
    draft.typed.band = read_amount(in = ahead);
  } else {
    return false;
  }
  return true;
}

/// "now 4/5", "currently a 4/5", "power now 4".
bool read_shown_numbers(Scanner& in, EntryDraft& draft) {
  if (in.accept("power now")) {
    draft.shown_power = expect_integer(in, "power", -max_number, max_number);
    return true;
  }
  if (in.accept("toughness now")) {
    draft.shown_toughness = expect_integer(in, "toughness", 0, max_number);
    return true;
  }
  Scanner ahead = in;
  if (!ahead.accept("now|currently|showing|shows ?a|an|:") && !ahead.accept("making it ?a|an")) return false;
  if (!sees_size(ahead)) return false;
  if (draft.shows_size()) in.fail("this creature has its present numbers already");
  const Size size = expect_size(in = ahead);
  draft.shown_power = size.power;
  draft.shown_toughness = size.toughness;
  return true;
}

/// "in hand", "in their graveyard", "at home".
bool read_whereabouts(Scanner& in, EntryDraft& draft) {
  if (Scanner ahead = in; ahead.accept("in ?the")) {
    const std::optional<Person> owner = read_possessive(ahead);
    if (ahead.sees("hand|graveyard|yard|gy")) {
      draft.place = ahead.sees("hand") ? Place::hand : Place::graveyard;
      if (owner) draft.owner = owner;
      in = ahead.next();
      return true;
    }
  }
  if (in.accept("in combat")) {
    draft.place = Place::creatures;
  } else if (in.accept("unattached|unequipped")) {
    draft.place = Place::permanents;
  } else if (in.accept("in play") || in.accept("on ?the board|battlefield|field|table") ||
             (in.typed() == "out" && in.accept("out"))) {
    draft.place = Place::battlefield;
  } else if (in.accept("?left|kept|held|staying|stays|stayed|sitting ?back ?at home") || in.accept("not attacking") ||
             in.accept("?left|kept|held|staying back") || in.accept("doesnt|dont|didnt attack")) {
    draft.stance = Stance::home;
  } else if (in.accept("at me|you|face") || in.accept("going ?at|to ?my ?the face")) {
    draft.stance = Stance::attacking;
  } else {
    return false;
  }
  return true;
}

bool read_state(Scanner& in, EntryDraft& draft) {
  Creature& creature = draft.typed.body;
  if (in.accept("tapped")) {
    creature.tapped = true;
  } else if (in.accept("?left untapped|open|up|available") || in.accept("not tapped")) {
    creature.tapped = false;
    draft.untapped = true;
  } else if (in.accept("?summoning|summon sick|sickness") || in.accept("?was just cast|played|summoned ?this ?turn") ||
             in.accept("?was cast|played this turn")) {
    creature.summoning_sick = true;
  } else if (in.accept("face down") || in.accept("facedown|morphed|manifested")) {
    draft.typed.face_down = true;
  } else if (in.accept("crewed|animated")) {
    draft.typed.animated = true;
  } else if (in.accept("token|tokens")) {
    draft.token = true;
  } else if (Scanner number = in;
             number.accept("value|worth|valued ?:|=|at|of") && (number.is(TokenKind::number) || number.sees("-"))) {
    in = number;
    creature.value = expect_points(in, "the value", max_value);
    in.accept("points|point");
  } else if (in.accept("commander")) {
    creature.commander_damage = creature.commander_damage.value_or(0);
  } else {
    return false;
  }
  return true;
}

bool read_kind(Scanner& in, Creature& creature) {
  if (in.accept("type|types ?:|=")) {
    std::ranges::move(expect_word_list(in, "a type", lower_case), std::back_inserter(creature.types));
  } else if (in.sees("artifact|enchantment|legendary")) {
    creature.types.push_back(in.key());
    in.advance();
  } else if (const Colors color = color_named(in.key()); color != Colors::none) {
    creature.colors = creature.colors | color;
    in.advance();
  } else {
    return false;
  }
  return true;
}

/// An ability in the grammar's words, or `keyword "..."` in the table's.
std::vector<Ability> read_any_abilities(Scanner& in) {
  if (!in.sees("keyword") || !in.next().is(TokenKind::quoted)) return read_abilities(in);
  in.advance();
  std::vector<Ability> abilities{in.placing_errors([&] { return parse_ability(in.content()); })};
  in.advance();
  return abilities;
}

bool read_keywords(Scanner& in, EntryDraft& draft) {
  Scanner ahead = in;
  const bool included = ahead.accept("including");
  const bool lost = !included && (ahead.accept("without|loses|lost|no|non") || ahead.accept("w / o"));
  const std::vector<Ability> abilities = read_any_abilities(ahead);
  if (abilities.empty() || ahead.sees("counter|counters")) return false;
  if (abilities[0].quality == "prowess" && ahead.sees("x") && sees_amount(ahead.next())) {
    ahead.fail(
        "does this count creatures or triggers? Put a count in front, or write the bonus, as in "
        "\"+2/+2 until end of turn\"");
  }
  const bool passing = accept_until_end_of_turn(ahead);
  if (included && !passing) ahead.expected("\"until end of turn\"");
  const auto add_to = [&](std::vector<Ability>& list) {
    if (list.size() + abilities.size() > longest_list) in.fail("this creature has too many abilities");
    list.insert(list.end(), abilities.begin(), abilities.end());
  };
  if (!included) add_to(lost ? draft.lost : draft.typed.body.abilities);
  if (passing && !lost) add_to(draft.typed.fading.abilities);
  in = ahead;
  return true;
}

/// "x3" or "*3".
bool read_times(Scanner& in, EntryDraft& draft) {
  if (!in.sees("x|*|times") || !sees_amount(in.next())) return false;
  if (draft.count.value_or(1) != 1) in.fail("this creature has two counts");
  in.advance();
  draft.count = read_amount(in);
  return true;
}

bool accept_filler(Scanner& in) {
  return in.accept("w /") || in.accept("on it|them|each") || in.accept("of them|which|those|these") ||
         in.accept("on the ground") || in.accept("as well") || in.accept("too") ||
         in.accept(
             "with|has|have|having|gets|gains|that|thats|which|who|is|are|it|its|each|both|all|also|creature|creatures|"
             "vanilla|colorless|colourless|attacker|attackers|blocker|blockers|guy|guys|dude|dudes|named|called|:|=|/");
}

}  // namespace

bool read_modifier(Scanner& in, EntryDraft& draft) {
  if (sees_separator(in) || sees_size(in)) return false;
  // An ability comes before a change, for "+0/+2 when blocking"; "must block [0]" before the ability "must block".
  return read_engine_field(in, draft.typed.body) || read_keywords(in, draft) || read_counters(in, draft) ||
         read_damage(in, draft) || read_shown_numbers(in, draft) || read_whereabouts(in, draft) ||
         read_state(in, draft) || read_kind(in, draft.typed.body) || read_exact_field(in, draft) ||
         read_times(in, draft) || (draft.card == nullptr && in.accept("no abilities|keywords")) || accept_filler(in);
}

bool sees_modifier(Scanner in) {
  EntryDraft scratch;
  return read_modifier(in, scratch);
}

}  // namespace maximin::combat::notation
