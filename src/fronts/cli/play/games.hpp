#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "maximin/internal/match.hpp"
#include "maximin/questions/combat.hpp"
#include "play/session.hpp"

namespace maximin::cli {

/// What the command line says about any game.
struct PlaySetup {
  const Arguments& arguments;
  /// Empty for a random position.
  std::optional<std::string> position;
  std::uint64_t seed = 0;
  int strength = 0;

  /// The person's seat, by `--as`, in a game whose sides have these names.
  [[nodiscard]] search::Seat seat(std::string_view first, std::string_view second, search::Seat otherwise) const;

  /// Prints `rules`, then plays one game to its end.
  template <class Host>
  void play(std::string_view rules, const Host& host, typename Host::Arena& arena, typename Host::Arena::Position start,
            search::Seat person) const {
    introduce(rules);
    // The engine's numbers are not those that dealt the position.
    Session(host, arena, search::Match(arena, std::move(start), person, strength, search::Random(~seed))).run();
  }

  void introduce(std::string_view rules) const;
};

/// `1 point`, `2.5 points`.
[[nodiscard]] std::string points_in_words(std::int64_t thousandths);

/// For a table that is more than plain creatures: the person makes the declaration that it asks for.
void play_table(const PlaySetup& setup, const questions::CombatQuestions& asked, const Limits& limits,
                search::Seat seat);

void play_block(const PlaySetup& setup);
void play_attack(const PlaySetup& setup);
void play_coins(const PlaySetup& setup);
void play_rectangle(const PlaySetup& setup);

}  // namespace maximin::cli
