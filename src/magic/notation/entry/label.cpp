#include "entry/label.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "entry/modifiers.hpp"
#include "maximin/internal/spelling.hpp"
#include "phrase/cues.hpp"
#include "phrase/facts.hpp"
#include "scan/characters.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// Words of rules text. In a label, they would hide an effect from the solver.
constexpr std::string_view rules_words =
    "when|whenever|if|unless|until|can|cant|may|must|not|no|without|by|only|except|equipped|enchanted|deals|get|"
    "gain|lose|loses|damage|damaged|counter|counters|life|poison|at|power|toughness|ability|abilities|planeswalker|"
    "value|worth|has|have|plus|wearing";

/// What players say of a creature and the solver cannot play as it stands, with the way to say it.
constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"pacified|arrested|frozen|detained", "name the Aura after \"with\", or write \"can't attack, can't block\""},
    {"pumped|buffed|boosted|shrunk", "say by how much, as in \"+3/+3 until end of turn\", or write \"now 5/5\""},
    {"exiled|phased|dead|died|destroyed|killed|bounced|sacrificed|removed", "leave out what is not on the battlefield"},
    {"equipped|enchanted", "say with what, as in \"2/2 equipped with\" and a card's name"},
    {"transformed|flipped", "name the face that is up"},
    {"counters", "say how many and of what kind, as in \"two +1/+1 counters\""},
    {"trick|tricks|pump|spell", "name the card, or write \"may have +3/+3\", \"removal\" or \"3 damage\""},
    {"stunned", "write \"tapped, with a stun counter\""},
    {"blocked|unblocked", "state a block as in \"I block the 5/5 with the 3/3\""},
    {"opponent|player", "a board has two players; put their cards under \"Me:\" and \"Opponent:\""},
});

/// With one plain space for each run of blanks, such as a tab or the no-break space of pasted text.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const Character c = character_at(text, at);
    if (c.plain != ' ') plain += text.substr(at, c.size);
    if (c.plain == ' ' && !plain.ends_with(' ')) plain += ' ';
    at += c.size;
  }
  return plain;
}

/// The tokens of "Bear 2 (2/2)", "Bear #2", "R2D2" or "Unit-7" that are not words.
bool accept_label_number(Scanner& in, bool before_size) {
  Scanner ahead = in;
  const bool marked = ahead.accept("#") || (ahead.glued() && ahead.accept("-"));
  if (!ahead.is(TokenKind::number) || sees_size(ahead)) return false;
  const bool attached = marked || ahead.glued();
  ahead.advance();
  Scanner size = ahead;
  size.accept("(|[|:|-");
  if (!attached && !(before_size && sees_size(size))) return false;
  in = ahead;
  return true;
}

std::optional<Objection> objection_to_label_word(const Scanner& in, bool among_capitals) {
  for (const auto& [words, way_on] : advice) {
    if (among_capitals || !in.sees(words)) continue;
    return Objection{fmt::format("cannot read {} here; {}", quoted_excerpt(in.typed()), way_on), in.next()};
  }
  std::optional<Objection> objection = objection_to(in);
  if (objection && objection->faint && among_capitals) return std::nullopt;
  if (objection || !in.sees(rules_words) || sees_capitalised(in)) return objection;
  const std::string_view clause = in.rest().substr(0, in.rest().find_first_of(",;.\n"));
  return Objection{fmt::format("cannot read {} here; state an effect with keywords, numbers and fields",
                               quoted_excerpt(clause.substr(0, clause.find(" vs")))),
                   in.next()};
}

/// Passes a keyword or a colour that is part of a name.
bool accept_known_word(Scanner& in, bool is_noun, Label& label) {
  Scanner ahead = in;
  const std::vector<Ability> abilities = read_abilities(ahead);
  if (abilities.empty()) {
    if (color_named(in.key()) == Colors::none && !is_noun && !in.sees("commander|one|that")) return false;
    if (!is_noun) label.colors = label.colors | color_named(in.key());
    ahead.advance();
  } else if (!is_noun && abilities[0].keyword != Keyword::without_effect &&
             std::ranges::find(label.doubts, abilities[0].keyword, &Ability::keyword) == label.doubts.end()) {
    label.doubts.push_back(abilities[0]);
  }
  in = ahead;
  return true;
}

/// If `label`, typed from `start` to `end`, is only creature types, notes them and puts it in the singular.
void note_types(Scanner start, const Scanner& end, Label& label) {
  std::vector<std::string> types;
  std::string last_word;
  for (; start.offset() < end.offset(); start.advance()) {
    if (color_named(start.key()) != Colors::none) continue;
    const std::optional<std::string> type = creature_type(start.key());
    if (!type) return;
    types.push_back(*type);
    last_word = start.typed();
  }
  if (types.empty() || !label.text.ends_with(last_word)) return;
  for (const std::string& singular : singulars(last_word)) {
    if (!std::ranges::equal(singular, types.back(), {}, to_lower)) continue;
    label.text.replace(label.text.size() - last_word.size(), last_word.size(), singular);
  }
  label.types = std::move(types);
}

/// Whether a word comes next that ties a card to something else, or starts numbers.
bool sees_link(const Scanner& in) {
  return in.sees("equipped|enchanted|armed with|by|to") || in.sees("wearing|carrying|wielding|attached|targeting|w") ||
         (in.sees("equipped") && sees_separator(in.next())) || in.sees("for lethal") ||
         in.sees("on|at|to my|our|your|their|his|her|the|opponents") || in.sees("base|card {|*|-") ||
         (in.sees("base") && sees_size(in.next())) || (in.sees("at|on") && sees_amount(in.next())) ||
         in.sees("so|then how|what|whats|i|they|he|she");
}

}  // namespace

bool sees_name_word(const Scanner& in) {
  if (!in.is(TokenKind::word) || sees_separator(in) || sees_size(in) || sees_modifier(in)) return false;
  Scanner ahead = in;
  if (read_quantity(ahead) || accept_versus(ahead) || read_fact(ahead) || read_heading(ahead) || read_verb(ahead) ||
      read_possessive(ahead) || in.sees("the")) {
    return false;
  }
  return sees_capitalised(in) || !(read_opening(ahead) || sees_link(in));
}

Label read_label(Scanner& in, bool before_size) {
  const Scanner start = in;
  Label label;
  bool after_of = false;
  bool capitalised = sees_capitalised(in);
  for (;;) {
    // Each word is held against every keyword, which megabytes of words would make slow.
    if (in.offset() - start.offset() > 5 * longest_card_name) start.fail("this name is too long; put it in quotes");
    const bool first = in.offset() == start.offset();
    const bool in_name = capitalised && before_size && sees_capitalised(in);
    if (in.sees("of|the") && in.next().is(TokenKind::word) && !in.sees("of them|which") && !first) {
      after_of = true;
      in.advance();
      continue;
    }
    // Before "of", as after it, a keyword is only a noun: "Defender of Law".
    const bool noun = after_of || (in_name && in.next().sees("of"));
    if (in.is(TokenKind::word) && (in_name || after_of) && accept_known_word(in, noun, label)) {
      after_of = false;
    } else if (first || sees_name_word(in)) {
      const bool among_capitals = in_name && (!first || sees_capitalised(in.next()));
      if (auto objection = label.objection ? std::nullopt : objection_to_label_word(in, among_capitals)) {
        label.objection = std::move(objection);
        label.objection_offset = in.offset();
        label.objection_is_sure = first || !sees_capitalised(in);
      }
      capitalised = sees_capitalised(in);
      const bool title = in.sees("mr|mrs|ms|dr|st .");
      in = title ? in.next().next() : in.next();
    } else if (!accept_label_number(in, before_size)) {
      break;
    }
  }
  if (!before_size && !label.objection && start.next().offset() == in.offset()) {
    label.objection = objection_to_fragment(start);
    label.objection_offset = start.offset();
  }
  label.objection_is_sure = label.objection_is_sure && label.objection->end.offset() >= in.offset();
  label.text = with_plain_spaces(in.typed_since(start));
  note_types(start, in, label);
  return label;
}

}  // namespace maximin::combat::notation
