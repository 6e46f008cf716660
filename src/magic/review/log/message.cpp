#include "log/message.hpp"

#include <algorithm>
#include <array>

#include "log/cursor.hpp"
#include "maximin/internal/letters.hpp"

namespace maximin::arena {
namespace {

/// The card id of whatever is face down.
constexpr int face_down_card = 3;

/// A number of the game, held to what a table takes.
int read_amount(Cursor& in) { return std::clamp(in.integer(), -combat::max_number, combat::max_number); }

/// `{"value": 2}`
int read_boxed(Cursor& in) {
  int value = 0;
  in.object([&](std::string_view key) {
    if (key == "value") value = read_amount(in);
  });
  return value;
}

/// The number called `name` in an object.
int read_member(Cursor& in, std::string_view name) {
  int value = 0;
  in.object([&](std::string_view key) {
    if (key == name) value = in.integer();
  });
  return value;
}

void read_words(Cursor& in, std::vector<std::string>& words) {
  in.array([&] {
    const std::string_view word = in.word();
    if (!word.empty() && is_latin_letter(word[0]) && !word.starts_with("Placeholder")) words.emplace_back(word);
  });
}

combat::Colors read_colors(Cursor& in) {
  constexpr auto names = std::to_array<std::string_view>({"White", "Blue", "Black", "Red", "Green"});
  combat::Colors colors = combat::Colors::none;
  in.array([&] {
    const auto bit = static_cast<std::size_t>(std::ranges::find(names, in.word()) - names.begin());
    if (bit < names.size()) colors = colors | combat::Colors(1U << bit);
  });
  return colors;
}

Object::Kind object_kind(std::string_view word) {
  using enum Object::Kind;
  if (word == "Card" || word == "SplitCard") return card;
  if (word == "Token") return token;
  if (word == "Emblem" || word == "Boon") return emblem;
  if (word == "Ability") return ability;
  return word == "Adventure" || word == "Omen" || word == "SplitRight" ? half : other;
}

/// A creature's part in combat shows while its player is still clicking. Only `Attacking` and `Blocking` are final.
struct CombatFields {
  std::string_view attack_state;
  std::string_view block_state;
  int target = 0;
  std::vector<int> attackers;

  void read(std::string_view key, Cursor& in) {
    if (key == "attackState") attack_state = in.word();
    if (key == "blockState") block_state = in.word();
    if (key == "attackInfo") target = read_member(in, "targetId");
    if (key != "blockInfo") return;
    in.object([&](std::string_view inner) {
      if (inner == "attackerIds") attackers = in.integers();
    });
  }
};

Object read_object(Cursor& in) {
  Object object;
  CombatFields part;
  int shown_card = 0;
  in.object([&](std::string_view key) {
    if (key == "instanceId") object.id = in.integer();
    if (key == "grpId") object.card = in.integer();
    if (key == "othersideGrpId") object.other_face = in.integer();
    if (key == "objectSourceGrpId") object.maker = in.integer();
    if (key == "parentId") object.parent = in.integer();
    if (key == "type") object.kind = object_kind(in.word());
    if (key == "zoneId") object.zone = in.integer();
    if (key == "controllerSeatId") object.controller = in.integer();
    if (key == "superTypes" || key == "cardTypes") read_words(in, object.types);
    if (key == "subtypes") read_words(in, object.subtypes);
    if (key == "color") object.colors = read_colors(in);
    if (key == "power") object.power = read_boxed(in);
    if (key == "toughness") object.toughness = read_boxed(in);
    if (key == "loyalty" || key == "defense") object.loyalty = read_boxed(in);
    if (key == "damage") object.damage = read_amount(in);
    if (key == "isTapped") object.tapped = in.boolean();
    if (key == "hasSummoningSickness") object.summoning_sick = in.boolean();
    if (key == "isFacedown" && in.boolean()) object.face_down = true;
    if (key == "overlayGrpId") shown_card = in.integer();
    if (key == "uniqueAbilities") in.array([&] { object.abilities.push_back(read_member(in, "grpId")); });
    part.read(key, in);
  });
  object.face_down = object.face_down || object.card == face_down_card || shown_card == face_down_card;
  if (shown_card != 0 && !object.face_down) object.card = shown_card;
  if (part.attack_state == "Attacking") object.attacks = part.target;
  if (part.block_state == "Blocking") object.blocks = std::move(part.attackers);
  object.blocks_are_in = part.block_state == "Blocked" || part.block_state == "Unblocked";
  return object;
}

void read_detail(Cursor& in, Annotation& annotation) {
  std::string_view name;
  std::string_view text;
  std::vector<int> numbers;
  in.object([&](std::string_view key) {
    if (key == "key") name = in.string();
    if (key == "valueInt32" || key == "valueUint32") numbers = in.integers();
    if (key == "valueString") in.array([&] { text = in.string(); });
  });
  if (name == "category") annotation.category = text;
  std::vector<int>& kept = annotation.numbers[std::string(name)];
  kept.insert(kept.end(), numbers.begin(), numbers.end());
}

std::pair<int, Annotation> read_annotation(Cursor& in) {
  int id = 0;
  Annotation annotation;
  in.object([&](std::string_view key) {
    if (key == "id") id = in.integer();
    if (key == "affectorId") annotation.source = in.integer();
    if (key == "affectedIds") annotation.affected = in.integers();
    if (key == "type") read_words(in, annotation.types);
    if (key == "details") in.array([&] { read_detail(in, annotation); });
  });
  return {id, std::move(annotation)};
}

ZoneInfo read_zone(Cursor& in) {
  constexpr auto names = std::to_array<std::string_view>({"Battlefield", "Hand", "Graveyard", "Command"});
  ZoneInfo zone;
  in.object([&](std::string_view key) {
    if (key == "zoneId") zone.id = in.integer();
    if (key == "type") zone.kind = static_cast<ZoneInfo::Kind>(std::ranges::find(names, in.word()) - names.begin());
    if (key == "ownerSeatId") zone.owner = in.integer();
    if (key == "objectInstanceIds") zone.objects = in.integers();
  });
  return zone;
}

PlayerInfo read_player(Cursor& in) {
  PlayerInfo player;
  in.object([&](std::string_view key) {
    if (key == "systemSeatNumber") player.seat = in.integer();
    if (key == "teamId") player.team = in.integer();
    if (key == "lifeTotal") player.life = read_amount(in);
  });
  return player;
}

Step step_named(std::string_view word) {
  if (word == "BeginCombat") return Step::beginning;
  if (word == "DeclareAttack") return Step::attackers;
  if (word == "DeclareBlock") return Step::blockers;
  if (word == "FirstStrikeDamage") return Step::first_strike_damage;
  if (word == "CombatDamage") return Step::damage;
  return word == "EndCombat" ? Step::end : Step::outside_combat;
}

TurnInfo read_turn(Cursor& in) {
  TurnInfo turn;
  in.object([&](std::string_view key) {
    if (key == "turnNumber") turn.number = in.integer();
    if (key == "activePlayer") turn.active_seat = in.integer();
    if (key == "step") turn.step = step_named(in.word());
  });
  return turn;
}

void read_result(Cursor& in, std::vector<GameResult>& results) {
  GameResult result;
  bool of_a_game = false;
  in.object([&](std::string_view key) {
    if (key == "scope") of_a_game = in.word() == "Game";
    if (key == "winningTeamId") result.winning_team = in.integer();
    if (key != "reason") return;
    const std::string_view reason = in.word();
    result.ending = reason == "Concede" ? Ending::concession : reason == "Timeout" ? Ending::timeout : result.ending;
  });
  if (of_a_game) results.push_back(result);
}

MatchInfo read_match(Cursor& in) {
  constexpr std::size_t longest_id = 64;
  MatchInfo info;
  in.object([&](std::string_view key) {
    if (key == "matchID" || key == "matchId") info.match = in.string().substr(0, longest_id);
    if (key == "gameNumber") info.game = in.integer();
    if (key == "stage") info.game_over = in.word() == "GameOver";
    if (key == "results" || key == "resultList") in.array([&] { read_result(in, info.results); });
  });
  return info;
}

void read_state(Cursor& in, Message& message) {
  message.kind = Message::Kind::change;
  in.object([&](std::string_view key) {
    if (key == "type" && in.word() == "Full") message.kind = Message::Kind::full_state;
    if (key == "gameStateId") message.state_id = in.integer();
    if (key == "prevGameStateId") message.previous_id = in.integer();
    if (key == "gameInfo") message.match = read_match(in);
    if (key == "turnInfo") message.turn = read_turn(in);
    if (key == "players") in.array([&] { message.players.push_back(read_player(in)); });
    if (key == "zones") in.array([&] { message.zones.push_back(read_zone(in)); });
    if (key == "gameObjects") in.array([&] { message.objects.push_back(read_object(in)); });
    if (key == "annotations") in.array([&] { message.events.push_back(read_annotation(in).second); });
    if (key == "persistentAnnotations") in.array([&] { message.lasting.insert(read_annotation(in)); });
    if (key == "diffDeletedInstanceIds") message.deleted_objects = in.integers();
    if (key == "diffDeletedPersistentAnnotationIds") message.deleted_lasting = in.integers();
  });
}

/// After each click the request comes again, with the choice in a list of its own.
void read_offer(Cursor& in, Message& message) {
  int creature = 0;
  std::vector<int> attackers;
  in.object([&](std::string_view key) {
    if (key == "attackerInstanceId" || key == "blockerInstanceId") creature = in.integer();
    if (key == "attackerInstanceIds" || key == "selectedAttackerInstanceIds") {
      in.array([&] { attackers.push_back(in.integer()); });
    }
  });
  message.offered[creature] = std::move(attackers);
}

void read_request(Cursor& in, Message::Kind kind, Message& message) {
  message.kind = kind;
  in.object([&](std::string_view key) {
    if (key == "attackers" || key == "qualifiedAttackers" || key == "blockers") {
      in.array([&] { read_offer(in, message); });
    }
    if (key == "hasRequirements") message.has_requirements = in.boolean();
  });
}

void read_message(Cursor& in, std::vector<Message>& messages) {
  Message message;
  in.object([&](std::string_view key) {
    if (key == "gameStateId") message.state_id = in.integer();
    if (key == "gameStateMessage") read_state(in, message);
    if (key == "declareAttackersReq") read_request(in, Message::Kind::attackers_request, message);
    if (key == "declareBlockersReq") read_request(in, Message::Kind::blockers_request, message);
    if (key != "systemSeatIds") return;
    if (const std::vector<int> seats = in.integers(); seats.size() == 1) message.seat = seats[0];
  });
  if (message.kind != Message::Kind::other) messages.push_back(std::move(message));
}

/// Calls `read` at the member `name` of an object.
template <class Read>
void at_member(Cursor& in, std::string_view name, Read read) {
  in.object([&](std::string_view key) {
    if (key == name) read();
  });
}

}  // namespace

Envelope read_envelope(std::string_view line) {
  Envelope envelope;
  Cursor in(line);
  in.object([&](std::string_view key) {
    if (key == "greToClientEvent") {
      at_member(in, "greToClientMessages", [&] { in.array([&] { read_message(in, envelope.messages); }); });
    }
    if (key == "matchGameRoomStateChangedEvent") {
      at_member(in, "gameRoomInfo",
                [&] { at_member(in, "finalMatchResult", [&] { envelope.final_result = read_match(in); }); });
    }
  });
  if (in.failed()) return {};
  return envelope;
}

}  // namespace maximin::arena
