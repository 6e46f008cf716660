#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "log/recorder.hpp"

namespace maximin::arena {

/// Puts messages in order, finds the gaps between them, and keeps each game once however often it is told.
class Archive {
 public:
  void take(Message message);
  /// The games of a match, as its end lists them.
  void take_results(const MatchInfo& results);
  /// Arena says that it has left a message out.
  void note_gap();
  /// What follows is not the rest of the game so far, unless a full state says so.
  void break_off();
  /// Moves the games into `log`.
  void finish(Log& log);

 private:
  struct Entry {
    GameRecord record;
    int team = 0;
    std::optional<GameResult> result{};
  };

  void start(const Message& full_state);
  void play(const Message& message, bool after_gap);
  /// Plays what waits, as far as it follows on; or all of it, over any gaps.
  void catch_up(bool over_gaps);
  void stop_recording();

  std::vector<Entry> games_;
  std::map<std::pair<std::string, int>, std::size_t> places_;

  // Of the game that is being read:
  std::optional<Recorder> recorder_;
  std::size_t place_ = 0;
  int state_id_ = 0;
  bool gap_noted_ = false;
  /// Messages that came before their turn, by the state that they follow.
  std::multimap<int, Message> waiting_;
};

}  // namespace maximin::arena
