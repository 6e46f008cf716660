#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

#include "maximin/combat/card_source.hpp"
#include "maximin/internal/spelling.hpp"

namespace maximin::combat {

/// Invented cards whose names are hard for the grammar.
class MadeUpCards : public CardSource {
 public:
  MadeUpCards() {
    add("Dawn Angel", 4, 4, {{Keyword::flying}, {Keyword::vigilance}});
    add("Wall of Hymns", 0, 4, {{Keyword::defender}}).effects = {{.text = "When it dies, draw."}};
    add("Moss Bears", 2, 2);
    add("Red Squire", 2, 1, {{Keyword::first_strike}});
    add("Flying Monks", 1, 1, {{Keyword::flying}});
    add("Two-Tailed Fox", 3, 1);
    add("Ilsa", 1, 1);
    add("Ilsa, Warden of Tolls", 2, 3);
    add("Orm and Tekla", 3, 3);
    add("Mentor of Moths", 1, 2);
    add("The Drowned King", 5, 5);
    add("Swamp Heron", 1, 3);
    add("Enemy of Rest", 2, 2);
    add("Poison Quill Toad", 1, 1);
    add("Echo, Late Sibyl", 1, 2);
    add("Giant Crab", 2, 4, {{Keyword::reach}});
    add("Reed Duelist", 1, 1, {{Keyword::bushido, 1}});
    add("Angel", 4, 4, {{Keyword::flying}});
    add("Nobody", 3, 2);
    add("Seedling", 0, 0);
    add("Gravemaw", 0, 1).variable_power = true;
    add("Idle Ogre", 4, 3).effects = {{.text = "It can't attack unless it rains."},
                                      {.text = "Cycling", .zone = Zone::hand}};
    add("Forest Heron", 1, 3);
    add("Orla, Queen of Reeds", 3, 4).creature.types = {"legendary"};
    add("Lone Page", 1, 1, {{Keyword::exalted}});
    add("Hill Raider", 1, 1, {{.keyword = Keyword::bonus_when_attacking, .bonus = {2, 0}}});
    add("Quick Novice", 1, 2, {parse_ability("prowess")});
    add_other("Fury Mantle", {"enchantment", "aura"}, "Enchanted creature gets +2/+0 and has trample.");
    add_other("Stillness", {"enchantment", "aura"}, "Enchanted creature can't attack or block.");
    add_other("Black Ward Sign", {"enchantment", "aura"}, "Enchanted creature has protection from black.");
    add_other("Hero's Axe", {"artifact", "equipment"}, "Equipped creature gets +2/+0.");
    add_other("Bright Banner", {"enchantment"}, "Creatures you control get +1/+1.");
    add_other("Sudden Vigor", {"instant"}, "Target creature gets +3/+3 until end of turn.");
    add_other("Hold the Pass", {"instant"}, "Prevent all combat damage that would be dealt this turn.");
    add_other("Zap", {"instant"}, "Zap deals 2 damage to any target.");
    add_other("Restless Mire", {"land"}, "{1}: This land becomes a 2/2 creature until end of turn.");
    add_other("Vael, Tide Sage", {"legendary", "planeswalker"}, "+1: Draw a card.").loyalty = 4;
    add_other("Sky Barge", {"artifact", "vehicle"}, "Crew 1").creature.power = 3;
  }

  std::shared_ptr<const Card> find(std::string_view name) override {
    ++look_ups;
    const auto card = std::ranges::find(cards_, folded(name), [](const Card& c) { return folded(c.creature.name); });
    return card == cards_.end() ? nullptr : std::make_shared<const Card>(*card);
  }

  std::shared_ptr<const Card> find_by_short_name(std::string_view name) override {
    return folded(name) == "orla" ? find("Orla, Queen of Reeds") : nullptr;
  }

  std::vector<std::string> suggest(std::string_view name) override {
    std::vector<std::string> near;
    for (const Card& card : cards_) {
      if (edit_distance(folded(name), folded(card.creature.name), 3) < 3) near.push_back(card.creature.name);
    }
    return near;
  }

  std::optional<std::string> why_missing(std::string_view /*name*/) override {
    return cards_.empty() ? std::optional("no cards are imported") : std::nullopt;
  }

  void clear() { cards_.clear(); }

  int look_ups = 0;

 private:
  static std::string folded(std::string_view name) {
    std::string letters;
    for (const unsigned char c : name) {
      if (c >= 0x80 || std::isalnum(c) != 0) letters += static_cast<char>(std::tolower(c));
    }
    return letters;
  }

  Card& add(std::string name, int power, int toughness, std::vector<Ability> abilities = {}) {
    return cards_.emplace_back(
        Card{{.power = power, .toughness = toughness, .abilities = std::move(abilities), .name = std::move(name)}});
  }

  Card& add_other(std::string name, std::vector<std::string> types, std::string line) {
    Card& card = add(std::move(name), 0, 1);
    card.is_creature = false;
    card.creature.types = std::move(types);
    card.effects = {{.text = std::move(line)}};
    return card;
  }

  std::vector<Card> cards_;
};

}  // namespace maximin::combat
