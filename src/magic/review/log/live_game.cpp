#include "log/live_game.hpp"

#include <algorithm>

namespace maximin::arena {
namespace {

using combat::Tally;

void add_within_limits(int& total, int amount) {
  total = std::clamp(total + amount, -combat::max_number, combat::max_number);
}

/// The rest, such as what has been revealed or is being targeted, is most of them and of no use to a table.
bool shapes_the_table(const Annotation& lasting) {
  constexpr auto types = std::to_array<std::string_view>(
      {"Counter", "Attachment", "LayeredEffect", "Qualification", "Designation", "ClassLevel", "TemporaryPermanent"});
  return std::ranges::any_of(types, [&](std::string_view type) { return lasting.is(type); });
}

}  // namespace

void LiveGame::apply(const Message& message) {
  if (message.kind == Message::Kind::full_state) {
    zones_.clear();
    objects_.clear();
    lasting_.clear();
  }
  if (message.turn && message.turn->number != turn_.number) {
    tallies_ = {};
    left_graveyard_ = {};
    boosts_.clear();
  }
  if (message.turn) turn_ = *message.turn;
  for (const PlayerInfo& player : message.players) players_[index_of(player.seat)] = player;
  for (const ZoneInfo& zone : message.zones) zones_[zone.id] = zone;
  for (const Object& object : message.objects) objects_[object.id] = object;
  for (const auto& [id, lasting] : message.lasting) {
    if (shapes_the_table(lasting)) lasting_[id] = lasting;
  }
  for (const Annotation& event : message.events) {
    if (event.affected.empty()) continue;
    if (event.is("ZoneTransfer") || event.is("TokenCreated")) note_move(event);
    if (event.is("PowerToughnessModCreated")) note_boost(event, message);
    if (const int change = event.number("life"); event.is("ModifiedLife")) {
      tally(event.affected[0], change > 0 ? Tally::life_gained : Tally::life_lost, std::abs(change));
    }
  }
  // A full state lists the ids of an earlier state, and may use them again.
  if (message.kind == Message::Kind::full_state) return;
  for (const int id : message.deleted_objects) objects_.erase(id);
  for (const int id : message.deleted_lasting) lasting_.erase(id);
}

void LiveGame::tally(int seat, Tally what, int amount) {
  add_within_limits(tallies_[index_of(seat)][static_cast<std::size_t>(what)], amount);
}

bool LiveGame::is_zone(int id, ZoneInfo::Kind kind) const {
  const auto zone = zones_.find(id);
  return zone != zones_.end() && zone->second.kind == kind;
}

void LiveGame::note_move(const Annotation& event) {
  const int destination = event.number("zone_dest");
  if (event.category == "Draw" && is_zone(destination, ZoneInfo::Kind::hand)) {
    tally(zones_.at(destination).owner, Tally::cards_drawn);
  }
  if (const int source = event.number("zone_src"); is_zone(source, ZoneInfo::Kind::graveyard))
    left_graveyard_[index_of(zones_.at(source).owner)] = true;
  const Object* object = find(event.affected[0]);
  if (object == nullptr) return;
  const int seat = object->controller;
  const bool creature = has_type(*object, "Creature");
  if (event.category == "CastSpell") {
    tally(seat, Tally::spells_cast);
    if (!creature) tally(seat, Tally::noncreature_spells_cast);
  }
  if (event.is("TokenCreated") || is_zone(destination, ZoneInfo::Kind::battlefield)) {
    if (creature) tally(seat, Tally::creatures_entered);
    if (has_type(*object, "Land")) tally(seat, Tally::lands_entered);
  }
  if (is_zone(event.number("zone_src"), ZoneInfo::Kind::battlefield)) {
    tally(seat, Tally::permanents_left);
    if (creature && is_zone(destination, ZoneInfo::Kind::graveyard)) tally(seat, Tally::creatures_died);
  }
}

/// The log has this event for counters and static effects too. Those that fade come from something on the stack, and
/// with a lasting effect of that source.
void LiveGame::note_boost(const Annotation& event, const Message& message) {
  const Object* source = find(event.source);
  if (source == nullptr) return;
  if (source->kind != Object::Kind::ability && !has_type(*source, "Instant") && !has_type(*source, "Sorcery")) return;
  for (const int id : event.affected) {
    const bool has_effect = std::ranges::any_of(message.lasting, [&](const auto& entry) {
      const Annotation& effect = entry.second;
      return effect.is("LayeredEffect") && (effect.is("ModifiedPower") || effect.is("ModifiedToughness")) &&
             effect.affects(id) && (effect.source == source->id || effect.source == source->parent);
    });
    if (!has_effect) continue;
    add_within_limits(boosts_[id].power, event.number("power"));
    add_within_limits(boosts_[id].toughness, event.number("toughness"));
  }
}

const Object* LiveGame::find(int id) const {
  const auto found = objects_.find(id);
  return found == objects_.end() ? nullptr : &found->second;
}

std::vector<const Object*> LiveGame::objects_in(ZoneInfo::Kind kind, int owner) const {
  std::vector<const Object*> found;
  for (const auto& [zone_id, zone] : zones_) {
    if (zone.kind != kind || zone.owner != owner) continue;
    for (const int id : zone.objects) {
      if (const Object* object = find(id)) found.push_back(object);
    }
  }
  std::ranges::sort(found, {}, &Object::id);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

Player LiveGame::player_snapshot(int seat) const {
  Player player{.life = players_[index_of(seat)].life,
                .this_turn = tallies_[index_of(seat)],
                .card_left_graveyard = left_graveyard_[index_of(seat)]};
  for (const auto& [id, zone] : zones_) {
    if (zone.kind == ZoneInfo::Kind::hand && zone.owner == seat) player.cards_in_hand = std::ssize(zone.objects);
  }
  const std::vector<const Object*> hand = objects_in(ZoneInfo::Kind::hand, seat);
  for (const Object* card : hand) player.hand.push_back(*card);
  // No zone lists a half.
  for (const auto& [id, object] : objects_) {
    if (object.kind == Object::Kind::half && std::ranges::binary_search(hand, object.parent, {}, &Object::id)) {
      player.hand.push_back(object);
    }
  }
  for (const Object* card : objects_in(ZoneInfo::Kind::graveyard, seat)) player.graveyard.push_back(*card);
  return player;
}

Snapshot LiveGame::snapshot() const {
  Snapshot now{.players = {player_snapshot(1), player_snapshot(2)}};
  for (const Object* object : battlefield()) {
    now.battlefield.push_back(*object);
    if (const auto boost = boosts_.find(object->id); boost != boosts_.end())
      now.battlefield.back().boost = boost->second;
  }
  for (const Object* object : objects_in(ZoneInfo::Kind::command, 0)) {
    if (object->kind == Object::Kind::emblem) now.battlefield.push_back(*object);
  }
  std::ranges::sort(now.battlefield, {}, &Object::id);
  for (const auto& [id, lasting] : lasting_) now.lasting.push_back(lasting);
  return now;
}

}  // namespace maximin::arena
