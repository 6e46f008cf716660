#include "sentences.hpp"

#include <array>

#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/phrases.hpp"
#include "qualities.hpp"

namespace maximin::cards {
namespace {

/// A sentence, as `match_wording` takes it, and the abilities that mean the same, parted by `;`. In those, `{}` is what
/// the sentence had there, `{Q}` the same as a quality, and `{R}` the N of a bonus +N/+N.
struct Wording {
  std::string_view sentence;
  std::string_view abilities;
};

// A row counts only if the ability table takes what was filled in, so "gets +X/+0" and "gets +2/-2" match nothing.
constexpr auto wordings = std::to_array<Wording>({
    {"~ can't block", "can't block"},
    {"~ can't be blocked", "can't be blocked"},
    {"~ can't block (and can't |or )be blocked", "can't block;can't be blocked"},
    {"~ can't attack", "can't attack"},
    {"~ can't attack or block", "can't attack;can't block"},
    {"~ can't attack alone", "can't attack alone"},
    {"~ can't block alone", "can't block alone"},
    {"~ can't attack or block alone", "can't attack alone;can't block alone"},
    {"~ attack(s|) each (combat|turn) if able", "attacks each combat"},
    {"~ blocks each (combat|turn) if able", "blocks each combat"},
    {"~ attacks or blocks each combat if able", "attacks each combat;blocks each combat"},
    {"~ must be blocked (each combat |)if able", "must be blocked"},
    {"all creatures able to block ~ do so", "lure"},
    {"~ can block only creatures with flying", "can block only fliers"},
    {"~ can't block creatures with power {} or greater", "can't block power {} or greater"},
    {"~ can't be blocked by creatures with power {} or less", "can't be blocked by power {} or less"},
    {"~ can't be blocked by creatures with power {} or greater", "can't be blocked by power {} or greater"},
    {"~ can't be blocked by creatures with greater power", "skulk"},
    {"creatures with power greater than ~'s power can't block (it|~)", "skulk"},
    {"~ can't be blocked by more than one creature", "can't be blocked by more than one"},
    {"~ can't be blocked except by two or more creatures", "menace"},
    {"~ can't be blocked except by three or more creatures", "can't be blocked except by three or more"},
    {"~ can't be blocked except by {}", "can't be blocked except by {Q}"},
    {"~ can't be blocked by {}", "can't be blocked by {Q}"},

    {"prevent all (combat |)damage that would be dealt to ~( by creatures|)", "takes no damage"},
    {"prevent all (combat |)damage that would be dealt by ~", "deals no damage"},
    {"prevent all (combat |)damage that would be dealt to and dealt by ~", "takes no damage;deals no damage"},

    {"whenever ~ attacks, (it|he|she|~) gets {} until end of turn", "{} when attacking"},
    {"~ gets {} as long as (it's|it is) attacking", "{} when attacking"},
    {"as long as ~ is attacking, (it|he|she) gets {}", "{} when attacking"},
    {"whenever ~ blocks, (it|he|she|~) gets {} until end of turn", "{} when blocking"},
    {"whenever ~ blocks a creature, ~ gets {} until end of turn", "{} when blocking"},
    {"whenever ~ becomes blocked, (it|he|she|~) gets {} until end of turn", "{} when blocked"},
    {"whenever ~ blocks or becomes blocked, (it|he|she|~) gets {} until end of turn",
     "{} when blocking;{} when blocked"},
    {"whenever ~ attacks or blocks, (it|he|she|~) gets {} until end of turn", "{} when attacking;{} when blocking"},
    // A bonus for each blocker is one for the first and rampage for the rest.
    {"whenever ~ becomes blocked, (it|~) gets {} until end of turn for each creature blocking it",
     "{} when blocked;rampage {R}"},
    {"whenever ~ becomes blocked by a creature, ~ gets {} until end of turn", "{} when blocked;rampage {R}"},
    {"whenever ~ becomes blocked, defending player loses {} life", "afflict {}"},
    {"whenever a creature you control attacks alone, (it|that creature) gets +1/+1 until end of turn", "exalted"},
    {"whenever ~ attacks, (each other attacking creature gets|other attacking creatures get) +1/+0 until end of turn",
     "battle cry"},
});

std::optional<std::string> slot_text(std::string_view slot, std::string_view filling, const RulesLine& line) {
  if (slot == "{Q}") return read_quality(filling, line.printed);
  if (slot == "{R}") {
    const std::string_view half = filling.substr(0, filling.find('/'));
    const bool even = !half.empty() && filling == std::string(half).append("/").append(half);
    return even ? std::optional<std::string>(half.substr(1)) : std::nullopt;
  }
  // Only numbers and bonuses pass as they are; words could turn one keyword into another that ends in a quality.
  if (filling.find_first_not_of("0123456789+/") != std::string_view::npos) return std::nullopt;
  return std::string(filling);
}

std::vector<combat::Ability> abilities_for(const Wording& wording, std::string_view filling, const RulesLine& line) {
  std::vector<combat::Ability> abilities;
  for (const std::string_view pattern : split_at(wording.abilities, ";")) {
    std::string words(pattern);
    if (const std::size_t open = pattern.find('{'); open != std::string_view::npos) {
      const std::string_view slot = pattern.substr(open, pattern.find('}') + 1 - open);
      const std::optional<std::string> text = slot_text(slot, filling, line);
      if (!text) return {};
      words.replace(open, slot.size(), *text);
    }
    const std::optional<combat::AbilityMatch> match = combat::match_ability(words);
    if (!match) return {};
    abilities.push_back(match->ability);
  }
  return abilities;
}

std::vector<combat::Ability> read_sentence(std::string_view sentence, const RulesLine& line) {
  for (const Wording& wording : wordings) {
    const std::optional<std::string_view> filling = match_wording(wording.sentence, sentence);
    if (!filling) continue;
    if (auto abilities = abilities_for(wording, *filling, line); !abilities.empty()) return abilities;
  }
  return {};
}

}  // namespace

std::vector<combat::Ability> read_sentences(const RulesLine& line) {
  std::vector<combat::Ability> abilities;
  for (const std::string_view sentence : split_at(line.words, ".")) {
    const std::vector<combat::Ability> more = read_sentence(sentence, line);
    if (more.empty()) return {};
    abilities.insert(abilities.end(), more.begin(), more.end());
  }
  return abilities;
}

}  // namespace maximin::cards
