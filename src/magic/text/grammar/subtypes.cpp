#include <algorithm>

#include "grammar/words.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/quality.hpp"

namespace maximin::cards {
namespace {

// Both in the order of the alphabet. A capital does not tell a subtype, for a sentence begins with one too.

constexpr std::string_view creature_types =
    "advisor aetherborn alien ally angel antelope ape archer archon armadillo army artificer assassin "
    "assembly-worker astartes atog aurochs avatar azra badger balloon barbarian bard basilisk bat bear beast beaver "
    "beeble beholder berserker bird bison blinkmoth boar bringer brushwagg c'tan camarid camel capybara caribou "
    "carrier cat centaur cephalid child chimera citizen cleric clown cockatrice construct coward coyote crab "
    "crocodile custodes cyberman cyclops dalek dauthi demigod demon deserter detective devil dinosaur djinn doctor "
    "dog dragon drake dreadnought drix drone druid dryad dwarf echidna efreet egg elder eldrazi elemental elephant "
    "elf elk employee eternal eye faerie ferret fish flagbearer fox fractal frog fungus gamer gamma gargoyle germ "
    "giant giraffe gith glimmer gnoll gnome goat goblin god golem gorgon graveborn gremlin griffin guest hag "
    "halfling hamster harpy hedgehog hellion hero hippo hippogriff homarid homunculus horror horse hound human "
    "hydra hyena illusion imp incarnation inhuman inkling inquisitor insect jackal jellyfish juggernaut kangaroo "
    "kavu kirin kithkin knight kobold kor kraken kree lamia lammasu leech lemur leviathan lhurgoyf licid lizard "
    "llama lobster lord manticore masticore mercenary merfolk metathran minion minotaur mite mole monger mongoose "
    "monk monkey moogle moonfolk mount mouse mutant myr mystic naga nautilus necron nephilim nightmare nightstalker "
    "ninja noble noggle nomad nymph octopus ogre ooze orb orc orgg otter ouphe ox oyster pangolin peasant pegasus "
    "pentavite performer pest phelddagrif phoenix phyrexian pilot pincher pirate plant platypus porcupine possum "
    "praetor primarch prism processor qu rabbit raccoon ranger rat rebel reflection rhino rigger robot rogue sable "
    "salamander samurai sand saproling satyr scarecrow scientist scion scorpion scout sculpture seal serf serpent "
    "servo shade shaman shapeshifter shark sheep siren skeleton skrull skunk slith sliver sloth slug snail snake "
    "soldier soltari sorcerer spawn specter spellshaper sphinx spider spike spirit splinter sponge spy squid "
    "squirrel starfish surrakar survivor symbiote synth tentacle tetravite thalakos thopter thrull tiefling toy "
    "treefolk trilobite triskelavite troll turtle tyranid unicorn utrom vampire varmint vedalken viashino villain "
    "volver wall walrus warlock warrior weasel weird werewolf whale wizard wolf wolverine wombat worm wraith wurm "
    "yeti zombie zubera ";

constexpr std::string_view other_subtypes =
    "adventure arcane aura background blood book cartouche case cave class clue curse desert equipment food forest "
    "fortification gate gold incubator island junk lair lander lesson locus map mountain mutagen omen plains plan "
    "planet powerstone role room rune saga shard shrine siege spacecraft sphere swamp town trap treasure vehicle ";

std::optional<std::string_view> listed_subtype(std::string_view word, bool of_creatures) {
  static const std::vector<std::string_view> creatures = split_at(creature_types, " ");
  static const std::vector<std::string_view> others = split_at(other_subtypes, " ");
  const std::vector<std::string_view>& list = of_creatures ? creatures : others;
  const auto found = std::ranges::lower_bound(list, word);
  return found != list.end() && *found == word ? std::optional(*found) : std::nullopt;
}

}  // namespace

std::optional<std::string_view> subtype_in(std::string_view word) {
  for (const bool of_creatures : {true, false}) {
    if (const auto subtype = listed_subtype(word, of_creatures)) return subtype;
    for (const auto& [many, one] : combat::plural_endings) {
      if (!word.ends_with(many)) continue;
      const std::string singular = std::string(word.substr(0, word.size() - many.size())).append(one);
      if (const auto subtype = listed_subtype(singular, of_creatures)) return subtype;
    }
  }
  return std::nullopt;
}

bool is_creature_subtype(std::string_view subtype) { return listed_subtype(subtype, true).has_value(); }

}  // namespace maximin::cards
