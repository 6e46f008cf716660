#include "keyword_line.hpp"

#include <algorithm>
#include <array>

#include "hints.hpp"
#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "qualities.hpp"
#include "wording.hpp"

namespace maximin::cards {
namespace {

using combat::Keyword;

/// Keywords about casting, other zones and other phases.
constexpr std::string_view idle_keywords =
    "affinity|ascend|assist|backup|bargain|bestow|blitz|cascade|casualty|choose a background|cleave|commander|"
    "companion|convoke|craft|crew|cumulative upkeep|dash|daybound|delve|demonstrate|disguise|disturb|"
    "doctor's companion|dredge|echo|embalm|emerge|encore|equip|escape|eternalize|evoke|evolve|exploit|extort|fading|"
    "firebending|flash|foretell|freerunning|friends forever|gift|hexproof|hideaway|impending|improvise|increment|"
    "kicker|level up|madness|mayhem|megamorph|miracle|more than meets the eye|morph|multikicker|mutate|nightbound|"
    "ninjutsu|offspring|outlast|partner|phasing|plot|prowess|prowl|read ahead|reconfigure|recover|reinforce|replicate|"
    "ripple|saddle|scavenge|shroud|sneak|soulbond|specialize|spectacle|splice|split second|squad|start your engines|"
    "starting intensity|storm|surge|suspend|transfigure|transmute|unearth|vanishing|ward|warp|web-slinging";

struct HintedKeywords {
  std::string_view keywords;
  std::string_view hint;
};

/// Keywords that leave the creature other than printed, or that change what a death or a hit is worth.
constexpr auto hinted_keywords = std::to_array<HintedKeywords>({
    {"amplify|bloodthirst|devour|fabricate|graft|modular|ravenous|riot|sunburst|tribute", hints::counters},
    {"prototype|trample over planeswalkers", hints::bonus},
    {"champion|haunt|persist|undying", hints::value},
    {"ingest", hints::hit},
});

bool is_idle_keyword(std::string_view words) {
  return opens_with(words, idle_keywords) || words.find("cycling") != std::string_view::npos ||
         words.ends_with(" offering");
}

const HintedKeywords* find_hinted(std::string_view words) {
  const auto* found = std::ranges::find_if(hinted_keywords, [&](auto row) { return opens_with(words, row.keywords); });
  return found == hinted_keywords.end() ? nullptr : found;
}

bool is_known_keyword(std::string_view printed) {
  const std::string words = lower_case(printed);
  return is_idle_keyword(words) || find_hinted(words) != nullptr || opens_with(words, "protection from") ||
         combat::match_ability(words);
}

/// The keywords of a line, without the cost after a dash, whose commas part nothing. None if it is a sentence.
std::vector<std::string_view> listed_keywords(std::string_view printed) {
  const std::size_t dash = printed.find("—");
  const std::string_view list = printed.substr(0, dash);
  if (list.find_first_of(".:\"") != std::string_view::npos && !opens_with(list, "Partner with")) return {};
  // A dash with a space before it follows a mere heading: "Fear Gas — Wraith can't be blocked."
  if (list.ends_with(' ') && !opens_with(list, "Prototype|Companion")) return {};
  std::vector<std::string_view> keywords = split_at(list, ",;");
  // A name may have a comma: "Partner with Ukkima, Stalking Shadow".
  if (opens_with(list, "Partner with")) keywords.resize(1);
  const auto is_short = [](std::string_view keyword) { return std::ranges::count(keyword, ' ') < 2; };
  if (keywords.empty() || is_known_keyword(keywords[0]) || std::ranges::all_of(keywords, is_short)) return keywords;
  return {};
}

/// Reads the `black and from red` of a protection. False, with nothing added, if a quality is not understood.
bool add_protection(std::string_view qualities, std::string_view printed, combat::Creature& creature) {
  constexpr std::string_view joint = " and from ";
  std::vector<combat::Ability> abilities;
  while (!qualities.empty()) {
    const std::size_t end = std::min(qualities.find(joint), qualities.size());
    const std::optional<std::string> quality = read_quality(qualities.substr(0, end), printed);
    if (!quality) return false;
    abilities.push_back({.keyword = Keyword::protection, .quality = *quality});
    qualities.remove_prefix(std::min(end + joint.size(), qualities.size()));
  }
  creature.abilities.insert(creature.abilities.end(), abilities.begin(), abilities.end());
  return true;
}

/// One land type, or one kind of land. "Snow swampwalk" asks for both at once, which a list of lands cannot say.
bool is_plain_landwalk(std::string_view quality) {
  return match_wording("(plains|island|swamp|mountain|forest|desert|nonbasic|legendary|snow|artifact)", quality)
      .has_value();
}

void add_keyword(std::string_view printed, combat::Card& card) {
  const std::string words = lower_case(printed);
  const auto leave_out = [&](std::string_view hint) {
    card.unmodelled.push_back({std::string(printed), std::string(hint)});
  };
  if (const HintedKeywords* hinted = find_hinted(words)) return leave_out(hinted->hint);
  if (is_idle_keyword(words)) return;
  if (const auto qualities = match_wording("protection from {}", words)) {
    if (!add_protection(*qualities, printed, card.creature)) leave_out(hints::prevention);
    return;
  }
  const std::optional<combat::AbilityMatch> match = combat::match_ability(words);
  if (!match) return leave_out(hints::bonus);
  if (match->entry->support == combat::Support::refused) return leave_out(match->entry->note);
  if (match->entry->support == combat::Support::by_rules_text) return leave_out(hints::other);
  const combat::Ability& ability = match->ability;
  if (ability.keyword == Keyword::landwalk && !is_plain_landwalk(ability.quality)) {
    leave_out(hints::evasion);
  } else if (ability.keyword != Keyword::without_effect) {
    card.creature.abilities.push_back(ability);
  }
}

}  // namespace

bool read_keyword_line(std::string_view printed, combat::Card& card) {
  const std::vector<std::string_view> keywords = listed_keywords(printed);
  std::string_view last_named;
  for (const std::string_view keyword : keywords) {
    // "Protection from Vampires, from Werewolves, and from Zombies"; "hexproof from artifacts, creatures, and lands"
    if (const auto quality = match_wording("(and |)from {}", keyword); quality && !last_named.empty()) {
      add_keyword(std::string(last_named.substr(0, last_named.find(' '))).append(" from ").append(*quality), card);
    } else if (!opens_with(last_named, "Hexproof from|hexproof from") || is_known_keyword(keyword)) {
      add_keyword(keyword, card);
      last_named = keyword;
    }
  }
  return !keywords.empty();
}

}  // namespace maximin::cards
