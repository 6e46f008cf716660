#include "qualities.hpp"

#include <algorithm>

#include "maximin/internal/ability_table.hpp"
#include "wording.hpp"

namespace maximin::cards {
namespace {

bool is_one_of(std::string_view word, std::string_view choices) {
  return !word.empty() && word.find(' ') == std::string_view::npos && opens_with(word, choices);
}

/// "Walls", "Elves": rules text gives a capital to no other word in the middle of a sentence.
bool is_creature_type(std::string_view word, std::string_view printed) {
  if (word.empty() || !std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; })) return false;
  return mentions(printed, std::string(word).replace(0, 1, 1, static_cast<char>(word[0] - 'a' + 'A')));
}

std::optional<std::string> single_quality(std::string_view phrase, std::string_view printed) {
  constexpr std::string_view noun = " creatures";
  if (phrase == "creatures with flying") return "fliers";
  if (phrase == "all colors" || phrase == "each color") return "all colors";
  if (phrase.ends_with(noun)) phrase.remove_suffix(noun.size());
  if (phrase == "artifact" || phrase == "enchantment") return std::string(phrase) + 's';
  const bool known = is_one_of(phrase,
                               "white|blue|black|red|green|colorless|monocolored|multicolored|everything|creatures|"
                               "artifacts|enchantments|lands|planeswalkers|instants|sorceries|legendary|snow");
  if (!known && !is_creature_type(phrase, printed)) return std::nullopt;
  // The ability table has the last word, so that every ability given can be typed too.
  const bool accepted = combat::match_ability(std::string("protection from ").append(phrase)).has_value();
  return accepted ? std::optional<std::string>(phrase) : std::nullopt;
}

}  // namespace

std::optional<std::string> read_quality(std::string_view phrase, std::string_view printed) {
  constexpr std::size_t longest_phrase = 100;
  if (phrase.size() > longest_phrase) return std::nullopt;
  for (const std::string_view joint : {" and/or ", " or "}) {
    const std::size_t at = phrase.find(joint);
    if (at == std::string_view::npos) continue;
    const auto first = read_quality(phrase.substr(0, at), printed);
    const auto rest = read_quality(phrase.substr(at + joint.size()), printed);
    return first && rest ? std::optional(*first + " or " + *rest) : std::nullopt;
  }
  return single_quality(phrase, printed);
}

}  // namespace maximin::cards
