#pragma once

#include <vector>

#include "maximin/combat/plan.hpp"
#include "maximin/internal/engine/play.hpp"

/// Every story is told by the rules engine, whichever solver found its moves.
namespace maximin::combat {

/// The story of `moves`, which lead from the opening of `match`, a match of `table`, to the end of play.
[[nodiscard]] Story story_of(const Table& table, const engine::Match& match, const std::vector<engine::Move>& moves);

/// Adds `events` and `next_turn` to a story that has a fast solver's `combats`. A table of more than 500 objects is
/// left without them.
void add_events(const Table& table, Story& story);

/// `events` by fights and steps, one `Combat` for each turn. Only creatures that have an index are in them.
[[nodiscard]] std::vector<Combat> combats_of(const Table& table, const std::vector<Event>& events);

/// The first combat of `events` for the defender, without its score.
[[nodiscard]] Explanation explanation_of(const Table& table, const std::vector<Event>& events);

/// The table on which the other player attacks next, after the combat that has ended in `end`. Where a trigger on the
/// way leaves a choice, the first is taken. Empty if the game ends first, or if text on the way is not understood.
[[nodiscard]] std::optional<Table> next_turn_of(const Table& table, const engine::Setup& setup,
                                                const engine::State& end);

}  // namespace maximin::combat
