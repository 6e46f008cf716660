#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/arena/log.hpp"

/// The parts of Arena's messages that a review needs. A zero or a false is left out of the log, so each is a default.
namespace maximin::arena {

/// Those of the combat phase, in order.
enum class Step : std::uint8_t { outside_combat, beginning, attackers, blockers, first_strike_damage, damage, end };

struct TurnInfo {
  int number = 0;
  int active_seat = 0;
  Step step = Step::outside_combat;
};

struct GameResult {
  /// 0 for a draw.
  int winning_team = 0;
  Ending ending = Ending::played_out;
};

struct MatchInfo {
  std::string match;
  int game = 0;
  bool game_over = false;
  /// Of the match's games so far.
  std::vector<GameResult> results{};
};

struct ZoneInfo {
  enum class Kind : std::uint8_t { battlefield, hand, graveyard, command, other };

  int id = 0;
  Kind kind = Kind::other;
  int owner = 0;
  std::vector<int> objects{};
};

struct PlayerInfo {
  int seat = 0;
  int team = 0;
  int life = 0;
};

/// A new state of the game, or a request to the log's owner in the state `state_id`.
struct Message {
  enum class Kind : std::uint8_t { full_state, change, attackers_request, blockers_request, other };

  Kind kind = Kind::other;
  /// To whom it was sent; 0 if to both.
  int seat = 0;
  int state_id = 0;
  int previous_id = 0;

  // Each of these replaces the one of its id.
  std::optional<MatchInfo> match{};
  std::optional<TurnInfo> turn{};
  std::vector<PlayerInfo> players{};
  std::vector<ZoneInfo> zones{};
  std::vector<Object> objects{};
  std::map<int, Annotation> lasting{};
  std::vector<int> deleted_objects{};
  std::vector<int> deleted_lasting{};
  std::vector<Annotation> events{};

  /// Of a request: each creature that may attack or block, and what it may block.
  std::map<int, std::vector<int>> offered{};
  /// Something must be blocked, and until it is, nothing else is offered.
  bool has_requirements = false;
};

/// What one line of JSON holds.
struct Envelope {
  std::vector<Message> messages{};
  /// The match is over.
  std::optional<MatchInfo> final_result{};
};

/// Nothing at all of a line that is damaged. O(line).
[[nodiscard]] Envelope read_envelope(std::string_view line);

}  // namespace maximin::arena
