#include "vocabulary/words.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "maximin/internal/ability_table.hpp"
#include "maximin/internal/land_types.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/quality.hpp"
#include "maximin/internal/spelling.hpp"
#include "scan/characters.hpp"
#include "scan/scanner.hpp"

namespace maximin::combat {
namespace notation {
namespace {

// A noun that is missing here is still a label; it only gives no type.
constexpr std::string_view creature_types =
    "advisor|ally|angel|ape|archer|archon|army|artificer|assassin|avatar|barbarian|bard|basilisk|bat|bear|beast|"
    "berserker|bird|boar|cat|centaur|chimera|citizen|cleric|construct|crab|crocodile|cyclops|demon|detective|devil|"
    "dinosaur|djinn|dog|dragon|drake|drone|druid|dryad|dwarf|efreet|eldrazi|elemental|elephant|elf|elk|faerie|fish|"
    "fox|frog|fungus|gargoyle|germ|giant|gnome|goat|goblin|god|golem|gorgon|gremlin|griffin|hellion|hero|homunculus|"
    "horror|horse|hound|human|hydra|illusion|imp|inkling|insect|kavu|kithkin|knight|kobold|kor|kraken|leviathan|"
    "lizard|mercenary|merfolk|minion|minotaur|mite|monk|monkey|mouse|mutant|myr|naga|nightmare|ninja|noble|octopus|"
    "ogre|ooze|orc|otter|ox|peasant|pegasus|pest|phoenix|phyrexian|pilot|pirate|plant|rabbit|raccoon|ranger|rat|rebel|"
    "rhino|robot|rogue|salamander|samurai|saproling|satyr|scarecrow|scion|scorpion|scout|serpent|servo|shade|shaman|"
    "shapeshifter|shark|skeleton|skunk|sliver|snake|soldier|spawn|specter|sphinx|spider|spirit|squirrel|thopter|"
    "thrull|treefolk|troll|turtle|unicorn|vampire|vedalken|viashino|wall|warlock|warrior|werewolf|whale|wizard|wolf|"
    "worm|wraith|wurm|yeti|zombie";

constexpr std::string_view land_types = "plains|island|swamp|mountain|forest|desert";

std::optional<std::string> noun_among(std::string_view word, std::string_view nouns) {
  if (is_one_of(word, nouns)) return std::string(word);
  for (std::string& singular : singulars(word)) {
    if (is_one_of(singular, nouns)) return std::move(singular);
  }
  return std::nullopt;
}

std::optional<std::string> nearest_among(std::string_view typed, std::initializer_list<std::string_view> words) {
  const std::size_t too_many = tolerated_slips(typed) + 1;
  for (const std::string_view word : words) {
    if (typed != word && edit_distance(typed, word, too_many) < too_many) return std::string(word);
  }
  return std::nullopt;
}

}  // namespace

Colors color_named(std::string_view word) {
  for (const auto& [name, color] : color_names) {
    if (word == name) return color;
  }
  return Colors::none;
}

std::vector<std::string> singulars(std::string_view word) {
  std::string lower(word);
  for (char& c : lower) c = to_lower(c);
  std::vector<std::string> forms;
  for (const auto& [plural, singular] : plural_endings) {
    if (lower.size() > plural.size() && lower.ends_with(plural)) {
      forms.push_back(std::string(word.substr(0, word.size() - plural.size())).append(singular));
    }
  }
  return forms;
}

std::optional<std::string> creature_type(std::string_view word) { return noun_among(word, creature_types); }

std::optional<std::string> land_type(std::string_view word) { return noun_among(word, land_types); }

std::optional<std::string> intended_keyword(const std::string& typed) {
  // Words of many names, each one letter from a keyword.
  constexpr std::string_view innocent =
      "skull|roach|peach|beach|breach|flesh|slash|clash|lore|pure|dear|gear|year|near|pear|tear|wear|hard|card|yard|"
      "wand|word|toad|road|gold|good|goat|root|rift|dish|sash|waste|caste|paste|frying|lying|either|wisher|rampager|"
      "temple|partners|evoker|valve|slier|plier|filer|flayer|flayers|flower|flowers|foyer|fryer|tapper|trapped|"
      "counter";
  if (is_one_of(typed, innocent) || creature_type(typed)) return std::nullopt;
  if (std::optional<std::string> ability = nearest_ability(typed)) return ability;
  return nearest_among(
      typed, {"flier",           "flyer",         "fliers",      "flyers",      "tramplers",  "first strikers",
              "double strikers", "deathtouchers", "lifelinkers", "unblockable", "plainswalk", "islandwalk",
              "swampwalk",       "mountainwalk",  "forestwalk",  "protection",  "tapped",     "untapped",
              "summoning sick",  "damage",        "value",       "counters",    "versus",     "attackers",
              "blockers",        "defenders",     "pro-white",   "pro-blue",    "pro-black",  "pro-red",
              "pro-green"});
}

std::optional<std::string> intended_quality(std::string_view typed) {
  if (is_one_of(typed, "creature|artifact")) return std::nullopt;
  return nearest_among(typed, {"white", "blue", "black", "green", "everything", "creatures", "artifacts"});
}

std::optional<std::string> intended_land(std::string_view typed) {
  return nearest_among(typed, {"plains", "island", "swamp", "mountain", "forest"});
}

}  // namespace notation

std::string parse_land_type(std::string_view word) {
  std::string lower = lower_case(word);
  if (std::optional<std::string> type = notation::land_type(lower)) return std::move(*type);
  if (const auto near = notation::intended_land(lower)) {
    throw InputError(fmt::format("unknown land type {}; did you mean \"{}\"?", quoted_excerpt(word), *near));
  }
  return lower;
}

}  // namespace maximin::combat
