#pragma once

#include <vector>

#include "maximin/internal/engine/play.hpp"

/// The assignment of combat damage (510.1), one creature at a time.
namespace maximin::combat::engine {

/// The creatures that deal combat damage in this step, in the order in which it is assigned: attackers without
/// trample, those with it, and then blockers. O(objects).
[[nodiscard]] std::vector<Id> assigners_of(const State& state);

/// The ways in which one creature may assign its damage, on top of `State::assigned`.
class Splits {
 public:
  Splits(const Reader& reader, Id source);

  /// Its controller, unless banding gives the choice to the other player (702.22j, 702.22k).
  [[nodiscard]] Side chooser() const;
  /// If only one split is worth listing, adds it to `blows` and says so.
  bool add_if_only(std::vector<Blow>& blows) const;
  /// Those that kill most come first.
  void list(Sink<Move> add, const Stopped& stopped) const;

 private:
  /// Which amounts to a creature can lead to different games.
  enum class Grain : std::uint8_t { kills, up_to_lethal, exact };

  struct Recipient {
    Id id = nothing;
    /// What trample must give it, and what kills it.
    std::int64_t need = 0;
    std::int64_t lethal = 0;
    bool twin_of_last = false;
  };

  void add_recipient(Id id);
  [[nodiscard]] Grain grain() const;
  void share(std::vector<Blow>& blows, std::int64_t left, Sink<Move> add, const Stopped& stopped) const;
  void place_rest(std::vector<Blow> blows, std::int64_t left, Sink<Move> add, const Stopped& stopped) const;
  void send_through(const std::vector<Blow>& blows, std::int64_t amount, Sink<Move> add) const;

  Reader reader_;
  Id source_;
  std::int64_t amount_ = 0;
  std::vector<Recipient> recipients_;
  /// What it attacks, if damage can get there.
  Id target_ = nothing;
  Grain grain_ = Grain::exact;
};

/// Whether each trampler that sends damage through has blockers with lethal damage from all attackers together.
[[nodiscard]] bool trample_is_legal(const State& state);

}  // namespace maximin::combat::engine
