#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "abilities.hpp"
#include "characters.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "words.hpp"

namespace maximin::combat {
namespace {

using notation::in_quotes;

void append(std::string& list, std::string_view separator, std::string_view item) {
  if (!list.empty()) list += separator;
  list += item;
}

bool reads_back(const std::string& words, const Ability& ability) {
  try {
    notation::Scanner in(words);
    return notation::read_abilities(in) == std::vector{ability} && in.is(notation::TokenKind::end);
  } catch (const InputError&) {
    return false;
  }
}

/// Each with a space before it. A quality that the grammar would not take as it stands goes in quotes.
std::string abilities_text(const Creature& creature) {
  std::string text;
  for (const Ability& ability : creature.abilities) {
    const std::string words = to_string(ability);
    text += ability.quality.empty() || reads_back(words, ability) ? " " + words : " keyword " + in_quotes(words);
  }
  return text;
}

std::string word_list(const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) {
    const bool plain = !word.empty() && word.size() < 40 && word != "cannot" &&
                       notation::land_type(word).value_or(word) == word && !notation::intended_land(word) &&
                       std::ranges::all_of(word, notation::is_lower);
    append(list, "/", plain ? word : in_quotes(word));
  }
  return list;
}

std::string index_list(const std::vector<int>& indices) {
  std::string list;
  for (const int index : indices) append(list, " ", std::to_string(index));
  return "[" + list + "]";
}

std::string fields_text(const Creature& creature) {
  std::string text;
  const auto add = [&](const std::string& field) { append(text, ", ", field); };
  for (const auto& [name, color] : notation::color_names) {
    if (share_a_color(creature.colors, color)) append(text, "/", name);
  }
  if (!creature.types.empty()) add("type " + word_list(creature.types));
  if (creature.tapped) add("tapped");
  if (creature.summoning_sick) add("summoning sick");
  if (creature.damage != 0) add(fmt::format("damage {}", creature.damage));
  if (creature.value) add("value " + to_string(*creature.value));
  if (creature.target == Target::planeswalker) add("attacking a planeswalker");
  if (creature.commander_damage) add(fmt::format("commander damage {}", *creature.commander_damage));
  if (creature.min_blockers != 1) add(fmt::format("min blockers {}", creature.min_blockers));
  if (creature.max_blockers) add(fmt::format("max blockers {}", *creature.max_blockers));
  if (creature.hit_value != Points()) add("hit value " + to_string(creature.hit_value));
  if (creature.can_block) add("can block " + index_list(*creature.can_block));
  if (!creature.must_block.empty()) add("must block " + index_list(creature.must_block));
  if (const Bonus bonus = creature.block_bonus; bonus != Bonus()) {
    add(fmt::format("block bonus +{}/+{}", bonus.power, bonus.toughness));
  }
  return text.empty() ? text : " (" + text + ")";
}

std::string size_text(const Creature& creature) { return fmt::format("{}/{}", creature.power, creature.toughness); }

/// Each of 10,000 creatures may bear the label, so its length must not follow the input's.
std::string shortened(std::string label) {
  std::size_t end = 200;
  if (label.size() <= end) return label;
  while ((label[end] & 0xC0) == 0x80) --end;
  return label.substr(0, end).append("...");
}

/// What each entry is called before equal labels are numbered.
std::vector<std::string> plain_labels(const std::vector<Creature>& side) {
  std::map<std::string, std::set<std::string>> abilities_by_size;
  for (const Creature& entry : side) {
    if (entry.name.empty()) abilities_by_size[size_text(entry)].insert(abilities_text(entry));
  }
  std::vector<std::string> names;
  for (const Creature& entry : side) {
    std::string name = entry.name.empty() ? size_text(entry) : notation::printable(entry.name);
    if (entry.name.empty() && abilities_by_size[name].size() > 1) name += abilities_text(entry);
    names.push_back(shortened(std::move(name)));
  }
  return names;
}

}  // namespace

std::string to_string(const Creature& creature) {
  return (creature.count != 1 ? fmt::format("{}x ", creature.count) : "") +
         (creature.name.empty() ? "" : in_quotes(creature.name) + " ") + size_text(creature) +
         abilities_text(creature) + fields_text(creature);
}

std::string to_string(const std::vector<Creature>& side) {
  std::string text;
  for (const Creature& entry : side) append(text, ", ", to_string(entry));
  return side.empty() ? "nothing" : text;
}

std::string to_string(const Board& board, std::optional<int> attacker_life) {
  std::string text = to_string(board.attackers) + " vs " + to_string(board.defenders);
  const auto add = [&](const std::string& fact) { append(text, "; ", fact); };
  const Weights usual;
  if (board.life) add(fmt::format("defender at {} life", *board.life));
  if (attacker_life) add(fmt::format("attacker at {} life", *attacker_life));
  if (board.poison != 0) add(fmt::format("poison {}", board.poison));
  if (!board.lands.empty()) add("lands " + word_list(board.lands));
  if (board.exalted != 0) add(fmt::format("exalted {}", board.exalted));
  if (board.life_floor) add(fmt::format("life floor {}", *board.life_floor));
  if (board.weights.life != usual.life) add("life weight " + to_string(board.weights.life));
  if (board.weights.poison != usual.poison) add("poison weight " + to_string(board.weights.poison));
  if (board.weights.loyalty != usual.loyalty) add("loyalty weight " + to_string(board.weights.loyalty));
  if (board.weights.counter != usual.counter) add("counter weight " + to_string(board.weights.counter));
  return text;
}

std::vector<std::string> labels(const std::vector<Creature>& side) {
  const std::vector<std::string> names = plain_labels(side);
  struct Use {
    std::int64_t creatures = 0;
    int last_number = 0;
  };
  std::map<std::string, Use> uses;
  for (std::size_t i = 0; i < side.size(); ++i) uses[names[i]].creatures += side[i].count;

  std::vector<std::string> result;
  for (std::size_t i = 0; i < side.size(); ++i) {
    Use& use = uses[names[i]];
    for (int copy = 0; copy < side[i].count; ++copy) {
      std::string label = names[i];
      // Another creature may really be named "Bear #1".
      while (use.creatures > 1 && uses.contains(label)) label = fmt::format("{} #{}", names[i], ++use.last_number);
      result.push_back(std::move(label));
    }
  }
  return result;
}

}  // namespace maximin::combat
