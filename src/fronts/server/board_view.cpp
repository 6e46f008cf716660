#include <algorithm>
#include <numeric>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/text.hpp"
#include "page_views.hpp"

namespace maximin::server {
namespace {

using combat::Creature;
using combat::max_number;

/// `creature` with what the editor's fields say. All that the editor does not show is kept.
Creature edited(Creature creature, const Form& form, cards::Store& cards) {
  const std::string name(trim_spaces(form.text("name")));
  if (name != creature.name && !name.empty()) {
    if (auto card = cards.find_creature(name)) creature = card->creature;
  }
  const auto required = [&](const std::string& field, int min, int max) {
    return form.read(field, [&](std::string_view text) { return parse_integer(text, min, max); });
  };
  creature.name = name;
  creature.power = required("power", -max_number, max_number);
  creature.toughness = required("toughness", 1, max_number);
  creature.count = required("count", 1, combat::max_creatures);
  creature.abilities = form.read("abilities", [](std::string_view text) {
    std::vector<combat::Ability> abilities;
    for (const std::string_view words : split_at(text, ",")) abilities.push_back(combat::parse_ability(words));
    return abilities;
  });
  creature.damage = form.integer("damage", 0, max_number).value_or(0);
  creature.value = form.read("value", [](std::string_view text) {
    return trim_spaces(text).empty() ? std::nullopt : std::optional(Points::parse(trim_spaces(text)));
  });
  creature.tapped = form.has("tapped");
  creature.summoning_sick = form.has("summoning_sick");
  return creature;
}

/// Keeps indices into a side true after its entry at index `first` went from `before` creatures to `after`.
void renumber(std::vector<int>& indices, int first, int before, int after) {
  std::erase_if(indices, [&](int index) { return index >= first + after && index < first + before; });
  for (int& index : indices) {
    if (index >= first + before) index += after - before;
  }
}

/// Changes or removes the `entry` of `side`, or without one adds a creature.
void edit_side(std::vector<Creature>& side, std::vector<Creature>& others, const Form& form, cards::Store& cards) {
  const std::optional<int> index = form.integer("entry", 0, static_cast<int>(side.size()) - 1);
  if (!index) {
    side.push_back(edited({}, form, cards));
    return;
  }
  const auto entry = side.begin() + *index;
  const int first = std::accumulate(side.begin(), entry, 0, [](int sum, const Creature& c) { return sum + c.count; });
  const int before = entry->count;
  int after = 0;
  if (form.has("remove")) {
    side.erase(entry);
  } else {
    *entry = edited(*entry, form, cards);
    after = entry->count;
  }
  for (Creature& other : others) {
    if (other.can_block) renumber(*other.can_block, first, before, after);
    renumber(other.must_block, first, before, after);
  }
}

void edit(combat::ParsedBoard& parsed, const Form& form, cards::Store& cards) {
  combat::Board& board = parsed.board;
  if (form.text("side") == "attackers") edit_side(board.attackers, board.defenders, form, cards);
  if (form.text("side") == "defenders") edit_side(board.defenders, board.attackers, form, cards);
  if (form.has("life")) board.life = form.integer("life", 1, max_number);
  if (form.has("attacker_life")) parsed.attacker_life = form.integer("attacker_life", 1, max_number);
}

/// An edit rewrites a card as its name and numbers, and what was not modelled must still be named after that.
void note_named_cards(combat::ParsedBoard& parsed, cards::Store& cards) {
  for (const auto* side : {&parsed.board.attackers, &parsed.board.defenders}) {
    for (const Creature& creature : *side) {
      if (creature.name.empty()) continue;
      if (const auto card = cards.find_creature(creature.name)) add_notes(*card, parsed.notes);
    }
  }
}

void write_side(json::Writer& out, std::string_view name, const std::vector<Creature>& side) {
  out.objects(name, side, [&](const Creature& entry) {
    json::write_creature(out, entry);
    Creature one = entry;
    one.count = 1;
    out.field("text", to_string(one));
  });
}

}  // namespace

void view_board(const Form& form, cards::Store& cards, json::Writer& out) {
  const auto asker = form.text("question") == "attack" ? combat::Side::attackers : combat::Side::defenders;
  auto parsed = form.read("board", [&](std::string_view text) { return combat::parse_board(text, &cards, asker); });
  edit(parsed, form, cards);
  note_named_cards(parsed, cards);
  out.field("text", to_string(parsed.board, parsed.attacker_life));
  write_side(out, "attackers", parsed.board.attackers);
  write_side(out, "defenders", parsed.board.defenders);
  out.field("life", parsed.board.life).field("attacker_life", parsed.attacker_life);
  json::write_notes(out, parsed.notes);
}

void view_cards(const Form& form, cards::Store& cards, json::Writer& out) {
  constexpr std::size_t most_names = 12;
  const std::string_view name = trim_spaces(form.text("name"));
  out.field("names", name.empty() ? std::vector<std::string>() : cards.complete(name, most_names));
  if (const auto card = cards.find_creature(name)) {
    out.key("card").begin_object();
    json::write_creature(out, card->creature);
    out.field("variable_power", card->variable_power).field("variable_toughness", card->variable_toughness);
    out.end_object();
  }
}

}  // namespace maximin::server
