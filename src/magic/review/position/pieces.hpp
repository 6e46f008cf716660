#pragma once

#include <string>
#include <vector>

#include "maximin/arena/state.hpp"
#include "maximin/combat/table.hpp"
#include "position/card_finder.hpp"

namespace maximin::arena {

/// The first reason why a table may not be the true one.
struct Doubt {
  std::string reason{};
  bool lacks_card = false;

  void raise(std::string why, bool about_a_card = false) {
    if (!reason.empty()) return;
    reason = std::move(why);
    lacks_card = about_a_card;
  }
};

/// Makes pieces of the objects of one snapshot, as the player in seat `viewer` knows them. All that it is given must
/// outlive it.
class PieceMaker {
 public:
  PieceMaker(const Snapshot& snapshot, int viewer, CardFinder& cards, Doubt& doubt)
      : snapshot_(&snapshot), viewer_(viewer), cards_(&cards), doubt_(&doubt) {}

  /// With its state and its counters, but not its attachments. Its keywords are still the printed ones. A Room is a
  /// piece for each open door, and anything else is one.
  [[nodiscard]] std::vector<combat::Piece> permanent(const Object& object);

  /// The counters and marks of a permanent, or of a player.
  [[nodiscard]] std::vector<combat::Counters> counters(int id, const SharedCard& card) const;

  /// Gives `piece` the keywords that the log shows on `object`, and takes away the others. `now` is what the piece
  /// shows without that, so what a lord or an Aura grants is not added again.
  void settle_keywords(const Object& object, const combat::Creature& now, combat::Piece& piece) const;

  /// Whether an effect forbids or demands something of `object` in combat which neither a card nor a keyword says.
  [[nodiscard]] bool has_unknown_rule(const Object& object) const;

 private:
  [[nodiscard]] combat::Piece base(const Object& object);
  [[nodiscard]] combat::Piece from_log(const Object& object, const SharedCard& printed);
  [[nodiscard]] combat::Piece retyped(const Object& object, const combat::Card& printed);
  [[nodiscard]] std::vector<combat::Piece> doors(const Object& room);
  void set_state(const Object& object, combat::Piece& piece);
  void check_grants(const Object& object, const std::string& name);

  [[nodiscard]] std::vector<const Annotation*> on(int id, std::string_view type) const;
  [[nodiscard]] bool is_designated(const Object& object, int designation) const;
  /// Whether it comes from a static ability of a permanent, which the table then has.
  [[nodiscard]] bool is_static(const Annotation& effect) const;
  /// The abilities of `object` that no effect grants.
  [[nodiscard]] std::vector<int> own_abilities(const Object& object) const;

  const Snapshot* snapshot_;
  int viewer_;
  CardFinder* cards_;
  Doubt* doubt_;
};

/// Adds `keyword` until the end of the turn.
void add_for_this_turn(combat::Piece& piece, const combat::Ability& ability);

}  // namespace maximin::arena
