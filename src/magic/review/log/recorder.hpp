#pragma once

#include <map>
#include <optional>
#include <vector>

#include "log/live_game.hpp"

namespace maximin::arena {

/// Follows one game from a full state on, and writes down its combats.
class Recorder {
 public:
  /// Takes the game's next message. With `after_gap`, some before it are lost.
  void take(const Message& message, bool after_gap);

  /// The combats so far. One that is under way has a gap, for its end is lost.
  [[nodiscard]] std::vector<CombatRecord> finish();

  [[nodiscard]] const LiveGame& game() const { return game_; }

 private:
  void note_request(const Message& request);
  void note_events(const Message& message);
  void note_declarations();
  void note_result();
  void open_combat();
  void close_combat();

  LiveGame game_;
  /// Since the last gap there has been no full state.
  bool unsafe_ = false;
  std::vector<CombatRecord> combats_;
  std::optional<CombatRecord> open_;
  /// Of the open combat: the id that each object took when it moved, and whether a requirement hid legal blocks.
  std::map<int, int> new_ids_;
  bool offers_hidden_ = false;
};

}  // namespace maximin::arena
