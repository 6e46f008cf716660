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

// A type that is missing here must be written as a marked label, or after "type".
constexpr std::string_view creature_types =
    "advisor|aetherborn|alien|ally|angel|antelope|ape|archer|archon|armadillo|army|artificer|assassin|atog|aurochs|"
    "avatar|azra|badger|barbarian|bard|basilisk|bat|bear|beast|beaver|beeble|beholder|berserker|bird|boar|bringer|"
    "brushwagg|camel|capybara|caribou|carrier|cat|centaur|child|chimera|citizen|cleric|clown|cockatrice|construct|"
    "coward|coyote|crab|crocodile|cyberman|cyclops|dalek|dauthi|demigod|demon|detective|devil|dinosaur|djinn|doctor|"
    "dog|dragon|drake|dreadnought|drone|druid|dryad|dwarf|efreet|egg|elder|eldrazi|elemental|elephant|elf|elk|eye|"
    "faerie|ferret|fish|flagbearer|fox|fractal|frog|fungus|gamer|gargoyle|germ|giant|gith|glimmer|gnoll|gnome|goat|"
    "goblin|god|golem|gorgon|graveborn|gremlin|griffin|hag|halfling|hamster|harpy|hellion|hero|hippo|hippogriff|"
    "homarid|homunculus|horror|horse|hound|human|hydra|hyena|illusion|imp|incarnation|inkling|insect|jackal|"
    "jellyfish|juggernaut|kavu|kirin|kithkin|knight|kobold|kor|kraken|lamia|lammasu|leech|leviathan|lhurgoyf|licid|"
    "lizard|llama|manticore|masticore|mercenary|merfolk|metathran|minion|minotaur|mite|mole|monger|mongoose|monk|"
    "monkey|moogle|moonfolk|mount|mouse|mutant|myr|mystic|naga|nautilus|necron|nephilim|nightmare|nightstalker|"
    "ninja|noble|noggle|nomad|nymph|octopus|ogre|ooze|orc|orgg|otter|ouphe|ox|oyster|pangolin|peasant|pegasus|"
    "pentavite|performer|pest|phoenix|phyrexian|pilot|pincher|pirate|plant|porcupine|possum|praetor|prism|processor|"
    "rabbit|raccoon|ranger|rat|rebel|reflection|rhino|rigger|robot|rogue|sable|salamander|samurai|saproling|satyr|"
    "scarecrow|scientist|scion|scorpion|scout|sculpture|seal|serf|serpent|servo|shade|shaman|shapeshifter|shark|"
    "sheep|siren|skeleton|skunk|slith|sliver|sloth|slug|snail|snake|soldier|soltari|sorcerer|spawn|specter|"
    "spellshaper|sphinx|spider|spike|spirit|splinter|sponge|squid|squirrel|starfish|surrakar|survivor|synth|"
    "tentacle|thalakos|thopter|thrull|tiefling|toy|treefolk|trilobite|triskelavite|troll|turtle|tyranid|unicorn|"
    "vampire|varmint|vedalken|viashino|volver|wall|warlock|warrior|weasel|weird|werewolf|whale|wizard|wolf|"
    "wolverine|wombat|worm|wraith|wurm|yeti|zombie|zubera";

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
