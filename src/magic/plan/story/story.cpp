#include "story/story.hpp"

#include <algorithm>
#include <utility>

#include "story/playbook.hpp"

namespace maximin::combat {
namespace {

/// The creatures of `side` in the order of a lowered race: those listed, and then those at home.
std::vector<engine::Id> creatures_in_order(const engine::State& opening, Side side) {
  std::vector<engine::Id> ids;
  for (engine::Id id = 2; id < opening.size(); ++id) {
    if (opening[id].is_creature_in_play() && opening[id].controller == side) ids.push_back(id);
  }
  return ids;
}

std::size_t objects_on(const Table& table) {
  std::size_t objects = 0;
  for (const Seat* seat : {&table.attacker, &table.defender}) {
    for (const auto* list : {&seat->creatures, &seat->permanents}) {
      for (const Piece& piece : *list) objects += static_cast<std::size_t>(piece.body.count);
    }
  }
  return objects;
}

void tell(Story& story, const Table& table, const engine::Match& match, const std::vector<engine::Move>& moves) {
  engine::Narration narration = narrate(match, moves);
  story.events = std::move(narration.events);
  story.after = std::move(narration.after);
  const Phase declaration = asks_attack(table.moment) ? Phase::declare_attackers : Phase::declare_blockers;
  story.before_declaration = static_cast<std::size_t>(std::ranges::count_if(
      story.events, [&](const Event& event) { return event.turn == 1 && event.phase < declaration; }));
  if (narration.first_turn_end) story.next_turn = next_turn_of(table, match.setup(), *narration.first_turn_end);
}

}  // namespace

Story story_of(const Table& table, const engine::Match& match, const std::vector<engine::Move>& moves) {
  Story story;
  tell(story, table, match, moves);
  story.combats = combats_of(table, story.events);
  story.explanation = explanation_of(table, story.events);
  return story;
}

void add_events(const Table& table, Story& story) {
  constexpr std::size_t most_objects = 500;
  if (story.stop != Stop::none || story.combats.empty() || objects_on(table) > most_objects) return;
  // With no shortcuts, each split of damage is asked for, and so is the solver's own.
  const engine::Match match(table, {.turns = static_cast<int>(story.combats.size()), .shortcuts = false});
  const std::array sides{creatures_in_order(match.opening(), Side::attackers),
                         creatures_in_order(match.opening(), Side::defenders)};
  std::vector<Playbook> playbooks;
  playbooks.reserve(story.combats.size());
  for (const Combat& combat : story.combats)
    playbooks.emplace_back(sides[playbooks.size() % 2], sides[1 - playbooks.size() % 2], combat);
  std::vector<engine::Move> moves;
  for (engine::Position position = start(match.setup(), match.opening());
       position.decision != engine::Decision::none;) {
    moves.push_back(playbooks[static_cast<std::size_t>(position.state->turn) - 1].move_at(position));
    position = play(match.setup(), position, moves.back());
  }
  tell(story, table, match, moves);
}

}  // namespace maximin::combat
