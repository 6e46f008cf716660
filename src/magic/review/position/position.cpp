#include "position/position.hpp"

#include <algorithm>

#include "maximin/combat/plan.hpp"

namespace maximin::arena {
namespace {

using combat::ObjectId;
using combat::Piece;
using combat::Side;

/// For each attachment, its host. One that is on a player, or on another attachment, stands by itself.
std::map<int, int> hosts_in(const Snapshot& snapshot) {
  std::map<int, int> hosts;
  for (const Annotation& lasting : snapshot.lasting) {
    if (!lasting.is("Attachment") || lasting.affected.empty()) continue;
    const Object* attachment = snapshot.find(lasting.source);
    if (attachment != nullptr && !has_type(*attachment, "Creature") && snapshot.find(lasting.affected[0]) != nullptr) {
      hosts[lasting.source] = lasting.affected[0];
    }
  }
  const std::map<int, int> all = hosts;
  std::erase_if(hosts, [&](const auto& pair) { return all.contains(pair.second); });
  return hosts;
}

bool takes_part(const Object& object, Side side, combat::Moment moment) {
  if (!has_type(object, "Creature")) return false;
  return asks_attack(moment) || (side == Side::attackers ? object.attacks.has_value() : !object.tapped);
}

void set_player(const Snapshot& snapshot, int seat_number, PieceMaker& maker, combat::Seat& seat) {
  const Player& player = snapshot.player(seat_number);
  seat.life = player.life;
  seat.unknown_cards = player.cards_in_hand;
  seat.this_turn = player.this_turn;
  for (combat::Counters& some : maker.counters(seat_number, nullptr)) {
    if (some.name == "poison") {
      seat.poison = std::min(some.count, combat::max_poison);
    } else {
      seat.counters.push_back(std::move(some));
    }
  }
}

void settle_keywords(const Snapshot& snapshot, const PieceMaker& maker, Position& position, Doubt& doubt) {
  try {
    const std::array now{present(position.table, Side::attackers), present(position.table, Side::defenders)};
    for (const auto& [id, place] : position.places) {
      const Object* object = snapshot.find(id);
      if (object == nullptr || place.list == ObjectId::List::player || !has_type(*object, "Creature")) continue;
      combat::Seat& seat = position.table.seat(place.side);
      const combat::Present& shown = now.at(place.side == Side::attackers ? 0 : 1);
      const auto index = static_cast<std::size_t>(place.index);
      const bool listed = place.list == ObjectId::List::creature;
      maker.settle_keywords(*object, (listed ? shown.creatures : shown.permanents).at(index),
                            (listed ? seat.creatures : seat.permanents).at(index));
    }
  } catch (const InputError& error) {
    doubt.raise(error.cause());
  }
}

/// Equal lands become one entry. They come last, so no other index changes.
void add_lands(std::vector<Piece> lands, std::vector<Piece>& permanents) {
  const auto first = std::ssize(permanents);
  for (Piece& land : lands) {
    const auto equal = std::find_if(permanents.begin() + first, permanents.end(), [&](const Piece& other) {
      land.body.count = other.body.count;
      return land == other;
    });
    land.body.count = 1;
    if (equal == permanents.end()) {
      permanents.push_back(std::move(land));
    } else {
      ++equal->body.count;
    }
  }
}

void aim_attackers(const Snapshot& snapshot, Position& position) {
  for (const Object& object : snapshot.battlefield) {
    const std::optional<int> index = position.creature(object.id, Side::attackers);
    const auto target = position.places.find(object.attacks.value_or(0));
    if (!index || (target != position.places.end() && target->second.list == ObjectId::List::player)) continue;
    Piece& attacker = position.table.attacker.creatures.at(static_cast<std::size_t>(*index));
    if (target != position.places.end() && target->second.side == Side::defenders &&
        target->second.list == ObjectId::List::permanent) {
      attacker.attacks = target->second.index;
    } else {
      attacker.body.target = combat::Target::planeswalker;
    }
  }
}

}  // namespace

std::optional<int> Position::creature(int id, Side side) const {
  const auto place = places.find(id);
  if (place == places.end() || place->second.side != side || place->second.list != ObjectId::List::creature) return {};
  return place->second.index;
}

Position position_of(const Snapshot& snapshot, int attacking_seat, combat::Moment moment, PieceMaker& maker,
                     Doubt& doubt) {
  Position position{.table = {.moment = moment, .goal = combat::Goal::win}};
  const std::map<int, int> hosts = hosts_in(snapshot);
  for (const Side side : {Side::attackers, Side::defenders}) {
    const int seat_number = side == Side::attackers ? attacking_seat : other_seat(attacking_seat);
    combat::Seat& seat = position.table.seat(side);
    set_player(snapshot, seat_number, maker, seat);
    position.places[seat_number] = {side};
    std::vector<Piece> lands;
    for (const Object& object : snapshot.battlefield) {
      if ((object.controller == 1) != (seat_number == 1) || hosts.contains(object.id)) continue;
      std::vector<Piece> pieces = maker.permanent(object);
      for (const auto& [attachment, host] : hosts) {
        if (host != object.id) continue;
        Piece& attached = pieces[0].attached.emplace_back(maker.permanent(*snapshot.find(attachment))[0]);
        attached.opponents = snapshot.find(attachment)->controller != object.controller;
      }
      const bool listed = takes_part(object, side, moment);
      const bool land = has_type(object, "Land") && !has_type(object, "Creature");
      std::vector<Piece>& list = listed ? seat.creatures : land ? lands : seat.permanents;
      const ObjectId::List kind = listed ? ObjectId::List::creature : ObjectId::List::permanent;
      if (!land) position.places.try_emplace(object.id, ObjectId{side, kind, static_cast<int>(list.size())});
      list.insert(list.end(), pieces.begin(), pieces.end());
    }
    add_lands(std::move(lands), seat.permanents);
  }
  if (!asks_attack(moment)) aim_attackers(snapshot, position);
  settle_keywords(snapshot, maker, position, doubt);
  return position;
}

}  // namespace maximin::arena
