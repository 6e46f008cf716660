#include "vocabulary/abilities.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/spelling.hpp"
#include "scan/characters.hpp"
#include "scan/numbers.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// What players say, and the pattern of the table that it means. Forms in -s, -er and -ing need no row.
constexpr auto sayings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"flier", "flying"},
    {"fly", "flying"},
    {"flies", "flying"},
    {"flight", "flying"},
    {"in the air", "flying"},
    {"fs", "first strike"},
    {"ds", "double strike"},
    {"dbl strike", "double strike"},
    {"indy", "indestructible"},
    {"dt", "deathtouch"},
    {"ll", "lifelink"},
    {"vigi", "vigilance"},
    {"vigilant", "vigilance"},
    {"hasty", "haste"},
    {"flanker", "flanking"},
    {"unblockable", "can't be blocked"},
    {"can not be blocked", "can't be blocked"},
    {"can not block", "can't block"},
    {"pro {Q}", "protection from {Q}"},
    {"prot {Q}", "protection from {Q}"},
    {"pro from {Q}", "protection from {Q}"},
    {"prot from {Q}", "protection from {Q}"},
    {"protection {Q}", "protection from {Q}"},
    {"protected from {Q}", "protection from {Q}"},
    {"can't be blocked by more than one creature", "can't be blocked by more than one"},
    {"can't be blocked except by two or more creatures", "menace"},
    {"can't be blocked except by three or more creatures", "can't be blocked except by three or more"},
    {"can't be blocked by creatures with power {N} or less", "can't be blocked by power {N} or less"},
    {"can't be blocked by creatures with power {N} or greater", "can't be blocked by power {N} or greater"},
    {"can't block creatures with power {N} or greater", "can't block power {N} or greater"},
    {"can block only flyers", "can block only fliers"},
    {"can only block flyers", "can block only fliers"},
    {"can only block fliers", "can block only fliers"},
    {"can block only creatures with flying", "can block only fliers"},
    {"must be blocked if able", "must be blocked"},
    {"blocks each combat if able", "blocks each combat"},
    {"attacks each combat if able", "attacks each combat"},
    {"unable to block", "can't block"},
    {"must attack", "attacks each combat"},
    {"must block", "blocks each combat"},
    {"{B} when it attacks", "{B} when attacking"},
    {"{B} when it blocks", "{B} when blocking"},
});

/// One way to write an ability. Spaces in it do not count, so "death touch" and "firststrike" are read too.
struct Wording {
  /// The letters around the placeholder, whose letter is `slot`; 0 if there is none.
  std::string before;
  char slot = 0;
  std::string after;
  /// The table's pattern.
  std::string_view meaning;
  /// Its last word may take an ending: "tramplers".
  bool inflects = false;
  /// A word may fill its {Q}, as after "from"; after "ward", only a cost may.
  bool takes_word = false;
};

std::string letters_of(std::string_view words) {
  std::string letters;
  std::ranges::copy_if(words, std::back_inserter(letters), is_lower);
  return letters;
}

Wording make_wording(std::string_view pattern, std::string_view meaning, Support support) {
  const std::size_t brace = pattern.find('{');
  Wording wording{.before = letters_of(pattern.substr(0, brace)), .meaning = meaning};
  wording.inflects = support == Support::modelled;
  if (brace == std::string_view::npos) return wording;
  wording.slot = pattern[brace + 1];
  wording.after = letters_of(pattern.substr(brace));
  wording.takes_word = support == Support::modelled || pattern.find(' ') + 1 < brace;
  return wording;
}

const std::vector<Wording>& wordings() {
  static const std::vector<Wording> all = [] {
    std::vector<Wording> rows;
    for (const AbilityEntry& row : ability_table()) rows.push_back(make_wording(row.pattern, row.pattern, row.support));
    for (const auto& [saying, meaning] : sayings) rows.push_back(make_wording(saying, meaning, Support::modelled));
    return rows;
  }();
  return all;
}

bool is_inflection(std::string_view word, std::string_view stem) {
  if (stem.size() < 3) return false;
  const bool silent_e = stem.ends_with('e');
  if (silent_e) stem.remove_suffix(1);
  return word.starts_with(stem) && is_one_of(word.substr(stem.size()), silent_e ? "es|er|ers|ing" : "s|er|ers|ing");
}

/// Passes words that together spell `letters`. It may pass some even if it fails.
bool pass_letters(Scanner& in, std::string_view letters, bool inflects) {
  for (; !letters.empty(); in.advance()) {
    if (!in.is(TokenKind::word)) return false;
    if (letters.starts_with(in.key())) {
      letters.remove_prefix(in.key().size());
    } else if (inflects && is_inflection(in.key(), letters)) {
      letters = {};
    } else {
      return false;
    }
  }
  return true;
}

/// The `{2}` or `2` of "ward {2}".
std::optional<std::string> read_cost(Scanner& in) {
  const Scanner start = in;
  if (!in.is(TokenKind::number) || !read_amount(in)) {
    while (in.sees("{") && in.next().next().sees("}")) in = in.next().next().next();
  }
  std::string cost(in.typed_since(start));
  for (char& c : cost) c = to_lower(c);
  return cost.empty() ? std::nullopt : std::optional(cost);
}

std::optional<std::string> read_quality(Scanner& in) {
  if (in.accept("all|each colors|colours|color|colour")) return "all colors";
  if (in.accept("creatures with flying") || in.accept("flyers|fliers|flying")) {
    in.accept("creatures");
    return "fliers";
  }
  if (!in.is(TokenKind::word) || in.sees("from|vs|versus|and|with|power|more") || sees_amount(in)) return std::nullopt;
  std::string quality = in.key();
  if (const std::size_t color = std::string_view("wubrg").find(quality); quality.size() == 1 && color < 5) {
    quality = color_names[color].name;
  }
  in.advance();
  if (in.accept("creatures") && quality == "artifact") return "artifacts";
  return quality;
}

/// The "swamp" of "swampwalk", "swamp walkers" or "nonbasic landwalk".
std::optional<std::string> read_leading_quality(Scanner& in, const Wording& wording) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  const std::size_t joint = in.key().find(wording.after, 1);
  std::string quality = in.key().substr(0, joint);
  if (!land_type(quality) && !is_one_of(quality, "nonbasic|legendary|snow|artifact")) return std::nullopt;
  const std::string ending = in.key().substr(quality.size());
  in.advance();
  const bool spelled = ending.empty() ? pass_letters(in, wording.after, true)
                                      : ending == wording.after || is_inflection(ending, wording.after);
  return spelled ? std::optional(quality) : std::nullopt;
}

std::optional<std::string> read_filling(Scanner& in, const Wording& wording) {
  if (wording.slot == 'Q' && wording.takes_word) in.accept(":");
  if (wording.slot == 'Q') return wording.takes_word ? read_quality(in) : read_cost(in);
  if (wording.slot == 'B') {
    const std::optional<Size> bonus = read_change(in);
    return bonus ? std::optional(fmt::format("{:+}/{:+}", bonus->power, bonus->toughness)) : std::nullopt;
  }
  in.accept(":|-|=");
  const std::optional<int> number = read_amount(in);
  return number ? std::optional(std::to_string(*number)) : std::nullopt;
}

std::string filled(std::string_view pattern, std::string_view filling) {
  std::string text(pattern);
  if (const std::size_t brace = text.find('{'); brace != std::string::npos) text.replace(brace, 3, filling);
  return text;
}

/// Passes `wording`, and gives the words of the table for it. It may pass some even if it fails.
std::optional<std::string> pass_wording(Scanner& in, const Wording& wording) {
  std::optional<std::string> filling = "";
  if (wording.slot == 'Q' && wording.before.empty()) {
    filling = read_leading_quality(in, wording);
  } else if (!pass_letters(in, wording.before, wording.inflects && wording.slot == 0)) {
    return std::nullopt;
  } else if (wording.slot != 0) {
    filling = read_filling(in, wording);
    if (filling && !pass_letters(in, wording.after, false)) return std::nullopt;
  }
  return filling ? std::optional(filled(wording.meaning, *filling)) : std::nullopt;
}

struct Reading {
  AbilityMatch match;
  const Wording* wording;
  Scanner end;
};

/// Refused abilities too. Of two readings that end together, the earlier row's holds.
std::optional<Reading> longest_reading(const Scanner& in) {
  std::optional<Reading> best;
  if (!in.is(TokenKind::word) && !in.sees("+")) return best;
  for (const Wording& wording : wordings()) {
    if (!wording.before.empty() && wording.before[0] != in.key()[0]) continue;
    Scanner end = in;
    const std::optional<std::string> text = pass_wording(end, wording);
    if (!text || (best && end.offset() <= best->end.offset())) continue;
    if (std::optional<AbilityMatch> match = match_ability(*text)) best = Reading{std::move(*match), &wording, end};
  }
  return best;
}

/// One more quality of a list: the "and from black" or "/black" after "protection from red".
std::optional<std::string> read_further_quality(Scanner& in) {
  Scanner ahead = in;
  if (!ahead.accept(", ?and|or") && !ahead.accept("and|or|&|/")) return std::nullopt;
  const bool announced = ahead.accept("from|by") || in.sees("or");
  if (!announced && color_named(ahead.key()) == Colors::none) return std::nullopt;
  std::optional<std::string> quality = read_quality(ahead);
  // In "pro red and black 2/2s" or "pro red, White Knight", the colour starts another creature.
  const bool ends = ahead.at_line_end() || ahead.sees(",|;|.|)|]|/|&|and|or|with|vs|versus") || longest_reading(ahead);
  if (!quality || !(announced || ends)) return std::nullopt;
  in = ahead;
  return quality;
}

void refuse_misspelt_color(const Scanner& in, const std::string& quality) {
  if (const std::optional<std::string> color = intended_quality(quality)) {
    in.fail(fmt::format("unknown quality {}; did you mean \"{}\"?", quoted_excerpt(quality), *color));
  }
}

/// Whether `word` is the keyword `letters` with some left out, as "trmpl" and "dtouch" are. A short word with a vowel,
/// such as "tale", may be so by chance, and so may any word in a whole sentence of card text.
bool abbreviates(std::string_view word, std::string_view letters) {
  if (word.size() < 5 && word.find_first_of("aeiouy") != std::string_view::npos) return false;
  if (letters.size() > 14 || !letters.starts_with(word[0])) return false;
  for (const char letter : letters) {
    if (word.starts_with(letter)) word.remove_prefix(1);
  }
  return word.empty();
}

Objection slip(const Scanner& start, const Scanner& end, std::string_view keyword) {
  return {fmt::format("unknown word {}; did you mean \"{}\"? If it is a name, put it in quotes",
                      quoted_excerpt(end.typed_since(start)), keyword),
          end};
}

Objection refusal(const Scanner& start, const Scanner& end, const AbilityEntry& entry) {
  return {fmt::format("{} is not modelled; {}", quoted_excerpt(end.typed_since(start)), entry.note), end};
}

/// Objects to the fixed words of an ability whose placeholder is not filled.
std::optional<Objection> objection_to_unfinished(const Scanner& in) {
  for (const Wording& wording : wordings()) {
    Scanner end = in;
    if (wording.slot == 0 || wording.before.empty() || !pass_letters(end, wording.before, false)) continue;
    const std::string example = filled(wording.meaning, wording.slot == 'N' ? "1" : "red");
    const std::optional<AbilityMatch> match = match_ability(example);
    if (wording.slot == 'Q' && wording.takes_word && end.is(TokenKind::word) && !end.sees("vs|versus|and")) {
      end.accept("from");
      refuse_misspelt_color(end, end.key());
      if (!end.at_line_end()) end.advance();
      return Objection{fmt::format("{} is not modelled; name a colour, or a type in the plural",
                                   quoted_excerpt(end.typed_since(in))),
                       end};
    }
    if (match && match->entry->support == Support::refused) return refusal(in, end, *match->entry);
    return Objection{
        fmt::format("{} is incomplete; write it like \"{}\"", quoted_excerpt(end.typed_since(in)), example), end};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Ability> read_abilities(Scanner& in) {
  if (in.sees("1 st strike|striker|strikers")) {
    in = in.next().next().next();
    return {{Keyword::first_strike}};
  }
  const std::optional<Reading> reading = longest_reading(in);
  if (!reading || reading->match.entry->support == Support::refused) return {};
  const Scanner start = std::exchange(in, reading->end);
  std::vector<Ability> abilities{reading->match.ability};
  // The cost in "ward - pay 2 life" is no life total.
  if (Scanner cost = in; cost.accept("?-|: pay") && read_amount(cost) && cost.accept("life")) in = cost;
  if (!reading->wording->takes_word || reading->wording->slot != 'Q' || !reading->wording->after.empty()) {
    return abilities;
  }
  refuse_misspelt_color(start, abilities[0].quality);
  while (const std::optional<std::string> quality = read_further_quality(in)) {
    // Two instances of "except by" would ask for both qualities, where the list allows either.
    if (abilities[0].keyword == Keyword::cant_be_blocked_except_by) {
      abilities[0].quality += " or " + *quality;
    } else if (const auto match = match_ability(filled(reading->wording->meaning, *quality))) {
      abilities.push_back(match->ability);
    }
  }
  return abilities;
}

std::optional<Objection> objection_to_fragment(const Scanner& in) {
  const std::string& word = in.key();
  if (word.size() < 2 || creature_type(word) || word == "ram") return std::nullopt;
  for (const Wording& wording : wordings()) {
    const std::string& letters = wording.before;
    const bool is_part = (word.size() > 2 && letters.starts_with(word)) ||
                         (word.size() > 3 && letters.ends_with(word)) || abbreviates(word, letters);
    if (is_part && wording.inflects && wording.slot == 0) return slip(in, in.next(), wording.meaning);
  }
  return std::nullopt;
}

std::optional<Objection> objection_to(const Scanner& in) {
  if (!in.is(TokenKind::word)) return std::nullopt;
  if (const std::optional<Reading> reading = longest_reading(in)) {
    if (reading->match.entry->support != Support::refused) return std::nullopt;
    return refusal(in, reading->end, *reading->match.entry);
  }
  if (std::optional<Objection> objection = objection_to_unfinished(in)) return objection;

  Scanner end = in.next();
  std::optional<std::string> keyword = intended_keyword(in.key());
  // Comparing spellings is slow, so several words are tried only if one of the first two is right.
  const bool promising = !keyword && std::ranges::any_of(wordings(), [&](const Wording& wording) {
    return wording.before.starts_with(in.key()) ||
           (end.key().size() > 2 && wording.before.find(end.key()) != std::string::npos);
  });
  for (std::string typed = in.key(); promising && !keyword && end.is(TokenKind::word) && typed.size() < 24;
       end.advance()) {
    typed += " " + end.key();
    // A word that is a slip alone has been found already, so only the words together count.
    const std::optional<std::string> longer = intended_keyword(typed);
    const std::size_t too_many = tolerated_slips(typed) + 1;
    if (longer && longer->find(' ') != std::string::npos && edit_distance(typed, *longer, too_many) < too_many)
      keyword = longer;
  }
  if (!keyword) return std::nullopt;
  Objection objection = slip(in, end, *keyword);
  const std::optional<AbilityMatch> match = match_ability(*keyword);
  objection.faint = (keyword->find(' ') == std::string::npos && edit_distance(in.key(), *keyword, 2) > 1) ||
                    (match && match->entry->support == Support::without_effect);
  return objection;
}

}  // namespace maximin::combat::notation
