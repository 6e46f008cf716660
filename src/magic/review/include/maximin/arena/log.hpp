#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/arena/state.hpp"

namespace maximin::arena {

/// Combat damage, by the ids of its source and of what was dealt it.
struct Hit {
  int source = 0;
  int target = 0;
  int amount = 0;
  bool first_strike = false;

  friend bool operator==(const Hit&, const Hit&) = default;
};

/// One combat phase. Objects have the ids of its snapshots.
struct CombatRecord {
  int turn = 0;
  /// Among the combat phases of that turn, from 0.
  int phase = 0;
  int attacking_seat = 1;
  /// Messages are missing before its end, so its snapshots may be wrong.
  bool gap = false;

  /// As the step of declaring attackers began.
  std::optional<Snapshot> before_attack{};
  /// Empty if the game ended before the declaration.
  std::optional<std::vector<int>> attackers{};
  /// The creatures that Arena let the log's owner attack with.
  std::optional<std::vector<int>> legal_attackers{};

  /// As the step of declaring blockers began.
  std::optional<Snapshot> before_block{};
  /// For each blocker, its attackers. Empty if the game ended before the declaration.
  std::optional<std::map<int, std::vector<int>>> blocks{};
  /// The same for all that Arena let the log's owner block. Empty where a requirement hid some of them.
  std::optional<std::map<int, std::vector<int>>> legal_blocks{};

  /// The cards cast in it, and how many of those before blockers were to be declared.
  std::vector<Object> spells{};
  int spells_before_block = 0;
  bool played_after_block = false;
  std::vector<Hit> hits{};
  /// The game was given up, or ran out of time, before the combat was over.
  bool cut_short = false;
  /// When it ended: those of either snapshot that had left the battlefield for good, and the life of seats 1 and 2.
  std::vector<int> gone{};
  std::array<int, 2> life{};

  friend bool operator==(const CombatRecord&, const CombatRecord&) = default;
};

enum class Ending : std::uint8_t { played_out, concession, timeout };

/// The enumerator's own name.
[[nodiscard]] std::string_view to_string(Ending ending) noexcept;

struct GameRecord {
  std::string match;
  int number = 1;
  /// Of the log's owner.
  int seat = 1;
  /// Empty for a draw.
  std::optional<bool> won{};
  Ending ending = Ending::played_out;
  int turns = 0;
  /// In the order of play.
  std::vector<CombatRecord> combats{};

  friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

struct Log {
  /// Those that have ended, each once, in the order in which they first appear.
  std::vector<GameRecord> games{};
  /// Games whose end is not in the log.
  int unfinished = 0;

  friend bool operator==(const Log&, const Log&) = default;
};

enum class FileKind : std::uint8_t {
  /// Nothing in it is Arena's.
  other,
  /// It says that detailed logs were off, and has no message of a game.
  without_detail,
  detailed,
};

/// What is wrong with a file that is not `detailed`, and the way on. It follows the file's name in a sentence.
[[nodiscard]] std::string fault_of(FileKind kind);

/// Reads the bytes of logs as they come, in UTF-8 or UTF-16 and with any line ends. It takes any bytes, and passes over
/// what it cannot read; a message that is lost leaves a gap. O(bytes) time. It holds one line, of 16 MB at most, and
/// the combats.
class LogReader {
 public:
  LogReader();
  ~LogReader();

  /// The next bytes of a file, cut anywhere.
  void feed(std::string_view bytes);
  /// Call it after each file. A game may go on in the next one.
  FileKind end_file();
  /// Call it once, last.
  [[nodiscard]] Log finish();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace maximin::arena
