#include "entry/card_finder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "entry/label.hpp"
#include "entry/modifiers.hpp"
#include "maximin/internal/spelling.hpp"
#include "phrase/cues.hpp"
#include "phrase/facts.hpp"
#include "scan/characters.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// More than any creature's name has, with both its faces.
constexpr int most_name_tokens = 20;

/// Passes a whole phrase of the grammar, so that the "strike" of "first strike" is not taken for a name; or one token.
void pass_known_phrase(Scanner& in) {
  EntryDraft scratch;
  if (!read_fact(in) && !read_modifier(in, scratch) && !read_heading(in) && !read_opening(in)) in.advance();
}

bool may_be_in_card_name(const Scanner& in) {
  if (in.is(TokenKind::word)) return !in.sees("vs|versus");
  if (in.is(TokenKind::number)) return !sees_size(in);
  return in.is(TokenKind::quoted) || in.sees(",|.|&|!|?|/|:|-");
}

/// Whether two of the next words have capitals, as in "Hold the Pass".
bool sees_title_case(Scanner in) {
  if (!sees_capitalised(in)) return false;
  for (int words = 0; words < 4; ++words) {
    in.advance();
    if (sees_capitalised(in)) return true;
    if (!in.is(TokenKind::word) && !in.sees(",")) break;
  }
  return false;
}

/// Only its letters and digits, in lower case.
std::string bare_letters(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c) || (c & 0x80) != 0) letters += to_lower(c);
  }
  return letters;
}

/// Whether `typed` is `name`, or its part before a comma, with at most one slip in every `letters_per_slip`.
bool is_slip_for(std::string_view typed, std::string_view name, std::size_t letters_per_slip) {
  const std::string letters = bare_letters(typed);
  const std::size_t too_many = std::min<std::size_t>(letters.size() / letters_per_slip, 3) + 1;
  return edit_distance(letters, bare_letters(name), too_many) < too_many ||
         edit_distance(letters, bare_letters(name.substr(0, name.find(','))), too_many) < too_many;
}

/// The words of `text` that are not in quotes.
std::vector<std::string_view> unquoted_words(std::string_view text) {
  std::vector<std::string_view> words;
  bool quoted = false;
  for (std::size_t at = 0, begin = 0; at <= text.size();) {
    const Character c = character_at(text, at);
    const bool inside = is_letter(c.plain) || ((c.plain == '\'' || c.plain == '-') && at > begin);
    if (!inside) {
      if (at > begin && !quoted) words.push_back(text.substr(begin, at - begin));
      begin = at + c.size;
    }
    quoted = quoted != (c.plain == '"');
    at += std::max<std::size_t>(c.size, 1);
  }
  return words;
}

std::string as_choices(const std::vector<std::string>& names) {
  std::string choices;
  for (std::size_t i = 0; i < names.size(); ++i) {
    choices += (i == 0 ? "" : i + 1 < names.size() ? ", " : " or ") + quoted_excerpt(names[i]);
  }
  return choices;
}

}  // namespace

std::shared_ptr<const Card> CardFinder::find(std::string_view name) {
  if (source_ == nullptr || name.size() > longest_card_name) return nullptr;
  const auto [entry, is_new] = known_.try_emplace(std::string(name));
  if (is_new) entry->second = source_->find(name);
  // A source is blind to punctuation, but "Forest, Bear" is two cards whatever "Forest Bear" is.
  const std::shared_ptr<const Card>& card = entry->second;
  const bool parted = card && name.find('/') == std::string_view::npos &&
                      std::ranges::count(name, ',') > std::ranges::count(card->creature.name, ',');
  return parted ? nullptr : card;
}

std::shared_ptr<const Card> CardFinder::find_singular(std::string_view name) {
  if (std::shared_ptr<const Card> card = find(name)) return card;
  // The plural is on the last word, or on the head of "Walls of Omens" and "Thalias, Guardian of Thraben".
  for (const std::size_t end : {name.size(), name.find(" of "), name.find(',')}) {
    if (end == std::string_view::npos) continue;
    for (const std::string& head : singulars(name.substr(0, end))) {
      if (std::shared_ptr<const Card> card = find(head + std::string(name.substr(end)))) return card;
    }
  }
  return nullptr;
}

std::shared_ptr<const Card> CardFinder::find_legend(std::string_view name) {
  if (source_ == nullptr || name.size() > longest_card_name || creature_type(bare_letters(name))) return nullptr;
  return source_->find_by_short_name(name);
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
  if (Scanner cue = in; source_ != nullptr && sees_title_case(in) && (!sees_name_word(in) || read_opening(cue))) {
    // "Battle Cry" is the keyword, though it is a card too.
    Scanner name = in;
    Scanner keyword = in;
    std::ignore = read_abilities(keyword);
    if (read(name, in.next().offset()) != nullptr && name.offset() > keyword.offset()) return true;
  }
  // Settings and lists of lands have words of their own, which are no names.
  if (source_ == nullptr || in.sees("lands") || in.next().sees("weight|floor")) return false;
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

std::shared_ptr<const Card> CardFinder::require(const std::string& name, const Scanner& text, std::size_t offset) {
  const std::string typed = quoted_excerpt(name);
  if (name.size() > longest_card_name) text.fail_at(offset, fmt::format("{} is too long for a card's name", typed));
  if (std::shared_ptr<const Card> card = find_singular(name)) return card;
  if (std::shared_ptr<const Card> card = find_legend(name)) return card;
  const std::string cause = why_not_found(name);
  const bool may_be_title = offset == 0 && text.text_has("\n") && !text.first_line_has('/');
  text.fail_at(offset, may_be_title ? cause + " (if this line is a title, start it with #)" : cause);
}

std::string CardFinder::why_not_found(std::string_view name) {
  const std::string typed = quoted_excerpt(name);
  if (source_ == nullptr) return fmt::format("no cards are at hand to look up {}; give its power and toughness", typed);
  if (std::optional<std::string> why = source_->why_missing(name)) return std::move(*why);
  if (const std::string near = likely_names(name); !near.empty()) {
    return fmt::format("no card is named {}; did you mean {}?", typed, near);
  }
  if (const std::optional<std::string> inside = name_inside(name)) {
    return fmt::format("cannot read {}; {} is a card, but not the words beside it", typed, quoted_excerpt(*inside));
  }
  return fmt::format("cannot read {}: no card is named so; for a creature, give its power and toughness", typed);
}

std::string CardFinder::likely_names(std::string_view name) {
  if (source_ == nullptr || name.size() > longest_card_name) return "";
  std::vector<std::string> names = source_->suggest(name);

  std::erase_if(names, [&](const std::string& full) {
    const bool begins = full.starts_with(name) && (full[name.size()] == ',' || full.find(" the ") == name.size());
    // A short word is too near to some card, unless its capital says that it is a name.
    return !begins && !is_slip_for(name, full, name.size() < 5 && name.size() > 2 && is_upper(name[0]) ? 3 : 5);
  });
  return as_choices(names);
}

std::optional<std::string> CardFinder::misspelt_name(std::string_view label) {
  // A suggestion costs a pass over all names. Whoever labels so many creatures is not naming cards.
  constexpr std::size_t most_labels = 64;
  constexpr std::size_t letters_per_slip = 8;
  if (source_ == nullptr || label.size() <= letters_per_slip || label.size() > longest_card_name) return std::nullopt;
  if (labels_.size() == most_labels || !labels_.emplace(label).second) return std::nullopt;
  for (std::string& name : source_->suggest(label)) {
    if (is_slip_for(label, name, letters_per_slip)) return std::move(name);
  }
  return std::nullopt;
}

std::optional<std::string> CardFinder::name_inside(std::string_view text, bool (*is_common)(std::string_view)) {
  constexpr std::size_t most_words = 7;
  if (source_ == nullptr) return std::nullopt;
  const std::vector<std::string_view> words = unquoted_words(text);
  for (std::size_t first = 0; first < words.size(); ++first) {
    for (std::size_t last = std::min(first + most_words, words.size()); last-- > first;) {
      const std::string_view run(words[first].begin(), words[last].end());
      // Many common words and phrases are cards too, so a name must look like one.
      const bool whole = first == 0 && last + 1 == words.size();
      const bool capitals = !is_lower(run[0]) && !is_lower(words[last][0]);
      if (first < last ? !capitals && !whole : !capitals || (first == 0 && !whole)) continue;
      if (first == last && (is_common == nullptr || is_common(bare_letters(run)))) continue;
      if (const std::shared_ptr<const Card> card = find(run); card && !card->token) return card->creature.name;
    }
  }
  return std::nullopt;
}

void CardFinder::skip_printing(Scanner& in) {
  const std::string_view rest = in.rest().substr(0, 8);
  const std::size_t close = rest.find_first_of(")]");
  if (!in.sees("(|[") || close == std::string_view::npos || close < 4) return;
  const std::string_view code = rest.substr(1, close - 1);
  const auto in_code = [](char c) { return is_letter(c) || is_digit(c); };
  if (!std::ranges::all_of(code, in_code) || sees_modifier(in.next())) return;
  Scanner after = in.next();
  while (!after.accept(")|]")) after.advance();

  // A collector number: "120", "120a", "ISD-120".
  Scanner end = after;
  if (end.is(TokenKind::word) && end.next().sees("-") && end.next().glued()) end = end.next().next();
  const bool numbered = end.is(TokenKind::number) && !sees_size(end) && !sees_modifier(end);
  if (numbered) {
    end.advance();
    if (end.glued() && ((end.is(TokenKind::word) && end.key().size() == 1) || end.sees("*"))) end.advance();
  }
  const bool in_capitals = code.size() == 3 && std::ranges::none_of(code, is_lower);
  const bool mixed = code.size() < 5 && std::ranges::any_of(code, is_digit) && std::ranges::any_of(code, is_letter);
  if (!numbered && (!(in_capitals || mixed) || find(code) != nullptr)) return;
  in = numbered ? end : after;
  in.accept("* f|e *");
}

}  // namespace maximin::combat::notation
