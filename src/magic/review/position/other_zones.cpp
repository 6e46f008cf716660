#include "position/other_zones.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "position/numbering.hpp"

namespace maximin::arena {
namespace {

using combat::Effect;
using combat::Piece;

bool is_instant_speed(const Object& object) {
  return has_type(object, "Instant") || std::ranges::count(object.abilities, ability::flash) > 0;
}

bool has_ability_in(const combat::Card& card, combat::Zone zone) {
  return std::ranges::any_of(card.effects, [&](const Effect& effect) {
    return effect.zone == zone && !effect.sorcery_speed &&
           (effect.kind == Effect::Kind::activated || effect.kind == Effect::Kind::triggered || effect.instant_speed);
  });
}

/// An instant with flashback or the like.
bool can_be_cast_again(const Object& object, const combat::Card& card) {
  return has_type(object, "Instant") && std::ranges::count(card.effects, combat::Zone::graveyard, &Effect::zone) > 0;
}

/// Untapped lands, and whatever else says that it adds mana.
int mana_sources(const combat::Seat& seat) {
  int sources = 0;
  for (const std::vector<Piece>* pieces : {&seat.creatures, &seat.permanents}) {
    for (const Piece& piece : *pieces) {
      const auto adds_mana = [](const Effect& effect) { return effect.text.find(": Add ") != std::string::npos; };
      const bool source = std::ranges::count(piece.body.types, "land") > 0 ||
                          (piece.card && std::ranges::any_of(piece.card->effects, adds_mana));
      if (source && !piece.body.tapped) sources += piece.body.count;
    }
  }
  return sources;
}

bool speaks_of_graveyards(const std::vector<Piece>& pieces) {
  const auto speaks = [](const Effect& effect) { return effect.text.find("graveyard") != std::string::npos; };
  return std::ranges::any_of(pieces, [&](const Piece& piece) {
    return (piece.card && std::ranges::any_of(piece.card->effects, speaks)) || speaks_of_graveyards(piece.attached);
  });
}

}  // namespace

void fill_hand(combat::Seat& seat, std::span<const Object> cards, int hand_size, bool with_creatures,
               CardFinder& finder, Doubt& doubt) {
  const int mana = mana_sources(seat);
  std::vector<int> listed;
  for (const Object& object : cards) {
    const bool half = object.kind == Object::Kind::half;
    const auto parent = std::ranges::find(cards, object.parent, &Object::id);
    const SharedCard card =
        half && parent != cards.end() ? finder.second_half(finder.printed(*parent)) : finder.printed(object);
    if (!card) {
      if (mana > 0 && is_instant_speed(object)) {
        doubt.raise(fmt::format("a card in hand (Arena id {}) is not in the card store", object.card), true);
      }
      continue;
    }
    const bool payable = card->mana_cost && mana_value(*card->mana_cost) <= mana;
    const bool wanted = is_instant_speed(object) || has_ability_in(*card, combat::Zone::hand) ||
                        (with_creatures && card->is_creature && payable);
    // A card with two halves can be cast once, so it is listed once, as its instant.
    const int whole = half ? object.parent : object.id;
    const auto earlier = std::ranges::find(listed, whole);
    if (!wanted || (earlier != listed.end() && !is_instant_speed(object))) continue;
    if (earlier != listed.end()) {
      seat.hand[static_cast<std::size_t>(earlier - listed.begin())] = combat::piece_of(card);
    } else {
      seat.hand.push_back(combat::piece_of(card));
      listed.push_back(whole);
    }
  }
  seat.unknown_cards = std::max(hand_size - static_cast<int>(listed.size()), 0);
}

void fill_graveyards(combat::Table& table, const Player& attacker, const Player& defender, CardFinder& finder) {
  bool all = false;
  for (const combat::Seat* seat : {&table.attacker, &table.defender}) {
    all = all || speaks_of_graveyards(seat->creatures) || speaks_of_graveyards(seat->permanents) ||
          speaks_of_graveyards(seat->hand);
  }
  for (const auto& [seat, player] : {std::pair(&table.attacker, &attacker), std::pair(&table.defender, &defender)}) {
    if (all && player->card_left_graveyard) seat->counters.push_back({std::string(combat::left_graveyard_mark), 1});
    for (const Object& object : player->graveyard) {
      const SharedCard card = finder.printed(object);
      if (card && !has_type(object, "Sorcery") &&
          (all || has_ability_in(*card, combat::Zone::graveyard) || can_be_cast_again(object, *card))) {
        seat->graveyard.push_back(combat::piece_of(card));
      } else if (all) {
        seat->graveyard.push_back(combat::piece_of(finder.written(object, {.name = name_by_types(object)})));
      }
    }
  }
}

}  // namespace maximin::arena
