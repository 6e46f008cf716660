#include "entry/names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/cues.hpp"
#include "board/facts.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/spelling.hpp"
#include "scan/characters.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// More than any creature's name has, with both its faces.
constexpr int most_name_tokens = 20;

/// Words of rules text. In a label, they would hide an effect from the solver.
constexpr std::string_view rules_words =
    "when|whenever|if|unless|until|can|cant|may|must|not|no|without|or|by|only|except|equipped|enchanted|deals|get|"
    "gain|lose|loses|damage|damaged|counter|counters|life|poison|at|power|toughness|ability|abilities|planeswalker|"
    "value|worth";

bool sees_modifier(Scanner in) {
  EntryDraft scratch;
  return read_modifier(in, scratch);
}

/// Passes a whole phrase of the grammar, so that the "strike" of "first strike" is not taken for a name; or one token.
void pass_known_phrase(Scanner& in) {
  EntryDraft scratch;
  if (!read_fact(in) && !read_modifier(in, scratch) && !read_heading(in) && !read_opening(in)) in.advance();
}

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

bool may_be_in_card_name(const Scanner& in) {
  if (in.is(TokenKind::word)) return !in.sees("vs|versus");
  if (in.is(TokenKind::number)) return !sees_size(in);
  return in.is(TokenKind::quoted) || in.sees(",|.|&|!|?|/|:|-");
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
  std::optional<Objection> objection = objection_to(in);
  if (objection && objection->faint && among_capitals) return std::nullopt;
  if (objection || !in.sees(rules_words) || sees_capitalised(in)) return objection;
  const std::string_view clause = in.rest().substr(0, in.rest().find_first_of(",;\n"));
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

}  // namespace

bool sees_name_word(const Scanner& in) {
  if (!in.is(TokenKind::word) || sees_separator(in) || sees_size(in) || sees_modifier(in)) return false;
  Scanner ahead = in;
  const bool known = read_quantity(ahead) || accept_versus(ahead) || read_fact(ahead) || read_heading(ahead) ||
                     read_verb(ahead) || read_possessive(ahead) || (!sees_capitalised(in) && read_opening(ahead));
  return !known;
}

std::shared_ptr<const Card> CardFinder::find(const std::string& name) {
  const auto [entry, is_new] = known_.try_emplace(name);
  if (is_new) entry->second = source_->find_creature(name);
  return entry->second;
}

std::shared_ptr<const Card> CardFinder::find_singular(std::string_view name) {
  if (std::shared_ptr<const Card> card = find(std::string(name))) return card;
  // The plural is on the last word, or on the head of "Walls of Omens" and "Thalias, Guardian of Thraben".
  for (const std::size_t end : {name.size(), name.find(" of "), name.find(',')}) {
    if (end == std::string_view::npos) continue;
    for (const std::string& head : singulars(name.substr(0, end))) {
      if (std::shared_ptr<const Card> card = find(head + std::string(name.substr(end)))) return card;
    }
  }
  return nullptr;
}

std::shared_ptr<const Card> CardFinder::read(Scanner& in, std::size_t through) {
  if (source_ == nullptr) return nullptr;
  std::vector<Scanner> ends;
  Scanner ahead = in;
  for (int tokens = 0; tokens < most_name_tokens && may_be_in_card_name(ahead); ++tokens) {
    const bool may_end = !ahead.is(TokenKind::symbol) && !ahead.sees("and|of|the|with") && ahead.offset() >= through;
    ahead.advance();
    if (may_end && !sees_name_word(ahead)) ends.push_back(ahead);
  }
  for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
    if (std::shared_ptr<const Card> card = find_singular(end->typed_since(in))) {
      in = *end;
      if (card->creature.name.ends_with('.')) in.accept(".");
      return card;
    }
  }
  return nullptr;
}

bool CardFinder::sees_disguised(const Scanner& in) {
  // Settings and lists of lands have words of their own, which are no names.
  if (source_ == nullptr || in.sees("lands") || in.sees("life|poison|loyalty|counter weight|floor")) return false;
  if (in.is(TokenKind::number)) {  // The count of "2 Damage Control Crew".
    Scanner name = in.next();
    return name.sees("damage|poison|life") && sees_name_word(name.next()) &&
           read(name, name.next().offset()) != nullptr;
  }
  if (!in.is(TokenKind::word) || sees_name_word(in)) return false;
  Scanner word = in;
  for (int phrases = 0; phrases < 8 && may_be_in_card_name(word); ++phrases) {
    if (word.sees("of|the") || !sees_name_word(word)) {
      pass_known_phrase(word);
      continue;
    }
    // "Red dragon" may be a colour and a noun.
    Scanner ahead = in;
    return !creature_type(word.key()) && read(ahead, word.offset()) != nullptr;
  }
  return false;
}

std::shared_ptr<const Card> CardFinder::require(const std::string& name, const Scanner& place) {
  if (name.size() > longest_card_name)
    place.fail(fmt::format("{} is too long for a card's name", quoted_excerpt(name)));
  if (std::shared_ptr<const Card> card = source_ != nullptr ? find_singular(name) : nullptr) return card;
  try {
    return known_[name] = std::make_shared<const Card>(require_card(source_, name));
  } catch (const InputError& error) {
    const std::size_t line_end = place.rest().find('\n');
    const bool may_be_title =
        place.offset() == 0 && line_end < place.rest().size() - 1 && line_end < place.rest().find('/');
    place.fail(may_be_title ? fmt::format("{} (if this line is a title, start it with #)", error.cause())
                            : error.cause());
  }
}

bool CardFinder::resembles_card(std::string_view text) { return source_ != nullptr && !source_->suggest(text).empty(); }

void skip_printing(Scanner& in) {
  const std::string_view rest = in.rest().substr(0, 8);
  const std::size_t close = rest.find_first_of(")]");
  if (!in.sees("(|[") || close == std::string_view::npos || close < 4) return;
  const auto in_code = [](char c) { return is_letter(c) || is_digit(c); };
  if (!std::ranges::all_of(rest.substr(1, close - 1), in_code) || sees_modifier(in.next())) return;
  Scanner ahead = in.next();
  if (!is_upper(rest[close - 1]) && objection_to(ahead)) return;
  while (!ahead.accept(")|]")) ahead.advance();
  in = ahead;

  // A collector number: "120", "120a", "ISD-120".
  if (ahead.is(TokenKind::word) && ahead.next().sees("-") && ahead.next().glued()) ahead = ahead.next().next();
  if (ahead.is(TokenKind::number) && !sees_size(ahead) && !sees_modifier(ahead)) {
    ahead.advance();
    if (ahead.glued() && (ahead.is(TokenKind::word) || ahead.sees("*"))) ahead.advance();
    in = ahead;
  }
  in.accept("* f|e *");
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
    if (!first && in.sees("of|the") && in.next().is(TokenKind::word) && !in.sees("of them|which")) {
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
