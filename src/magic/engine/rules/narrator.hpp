#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/internal/engine/play.hpp"

namespace maximin::combat::engine {

/// Something that has just happened, as the rules report it.
struct Note {
  Event::Kind kind = Event::Kind::other;
  Id object = nothing;
  Id source = nothing;
  std::int64_t amount = 0;
  /// A verb, or the name of a counter.
  std::string_view words{};
};

/// Turns what the rules report into `Event`s, with their sentences and causes.
class Narrator {
 public:
  explicit Narrator(const Match& match);

  /// The cause of what follows: rules text with its source, or a few words.
  void because(std::string_view cause, Id source);
  /// What leaves next does so by a state-based action.
  void by_the_rules() { by_the_rules_ = true; }
  /// The next gain of life is by the lifelink of `source`.
  void note_lifelink(Id source) { lifelink_ = source; }

  void note(const State& state, const Note& note);
  void announce(const State& state, const Item& item);
  void see_leave(const State& state, Id id, Zone to, bool sacrificed);
  /// Tells of each creature whose numbers or keywords differ from when it was last seen.
  void see_changes(const State& state);

  void before_move();
  void end_combat(const State& state, bool game_goes_on = true);
  /// Nothing after this is told.
  void stop_at(const State& state);
  [[nodiscard]] Narration narration() && { return std::move(narration_); }

 private:
  [[nodiscard]] std::string name(const State& state, Id id) const;
  [[nodiscard]] std::string sentence(const State& state, const Note& note) const;
  [[nodiscard]] std::string why_it_dies(const State& state, Id id) const;
  Event& add(const State& state, Event::Kind kind, Id object, Id source, std::string text);

  const Match& match_;
  Narration narration_;
  std::vector<View> seen_;
  std::string cause_;
  Id cause_source_ = nothing;
  /// The permanents that have left since the views were last seen.
  std::vector<Id> gone_;
  Id lifelink_ = nothing;
  bool by_the_rules_ = false;
  bool combat_ended_ = false;
  bool stopped_ = false;
  Event ignored_;
};

}  // namespace maximin::combat::engine
