#pragma once

#include <array>
#include <map>

#include "log/message.hpp"

namespace maximin::arena {

/// The state of a game, kept up from its messages.
class LiveGame {
 public:
  /// Takes a full state or a change. O(message x log objects), and O(objects) at a new turn.
  void apply(const Message& message);

  /// O(objects x log objects).
  [[nodiscard]] Snapshot snapshot() const;

  /// Null if it is not known. O(log objects).
  [[nodiscard]] const Object* find(int id) const;
  /// In the order of their ids. The pointers hold until the next `apply`.
  [[nodiscard]] std::vector<const Object*> battlefield() const { return objects_in(ZoneInfo::Kind::battlefield, 0); }
  [[nodiscard]] const TurnInfo& turn() const { return turn_; }
  [[nodiscard]] const PlayerInfo& player(int seat) const { return players_[index_of(seat)]; }

 private:
  static std::size_t index_of(int seat) { return seat == 1 ? 0 : 1; }
  /// The zone's own list decides, for an object that has left may keep its last zone.
  [[nodiscard]] std::vector<const Object*> objects_in(ZoneInfo::Kind kind, int owner) const;
  [[nodiscard]] Player player_snapshot(int seat) const;
  [[nodiscard]] bool is_zone(int id, ZoneInfo::Kind kind) const;
  void tally(int seat, combat::Tally what, int amount = 1);
  void note_move(const Annotation& event);
  void note_boost(const Annotation& event, const Message& message);

  TurnInfo turn_;
  std::array<PlayerInfo, 2> players_{};
  std::map<int, ZoneInfo> zones_;
  std::map<int, Object> objects_;
  std::map<int, Annotation> lasting_;
  // Of this turn:
  std::array<std::array<int, combat::tally_kinds>, 2> tallies_{};
  std::array<bool, 2> left_graveyard_{};
  std::map<int, combat::Bonus> boosts_;
};

}  // namespace maximin::arena
