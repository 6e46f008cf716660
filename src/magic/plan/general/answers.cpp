#include <algorithm>
#include <utility>

#include "general/general.hpp"
#include "story/story.hpp"

namespace maximin::combat::general {
namespace {

constexpr std::size_t most_replies = 12;

bool is_play_of(const Event& event, Side side) {
  return (event.kind == Event::Kind::cast || event.kind == Event::Kind::activate) && event.source &&
         event.source->side == side;
}

/// What follows when the opponent takes `option` at `position`, which `moves` lead to.
Reply reply_to(Inquiry& inquiry, const engine::Position& position, std::vector<engine::Move> moves,
               const engine::Option& option) {
  const std::size_t place = moves.size();
  const engine::Position end = inquiry.play_on(position, moves, engine::Move{option});
  const engine::Narration narration = narrate(inquiry.match(), moves);
  const Value value = inquiry.solver().value(end, inquiry.asker());
  Reply reply{.value = attack_value_of(value), .after = narration.after};
  if (inquiry.solver().stakes().aim != Aim::score) reply.value.score.reset();
  if (end.state->stuck) return reply;
  for (std::size_t at = narration.before_move[place]; at < narration.events.size(); ++at) {
    const Event& event = narration.events[at];
    if (event.turn > 1) break;
    if (is_play_of(event, inquiry.asker())) reply.response.push_back(event.text);
    if (is_play_of(event, other_side(inquiry.asker())) && reply.play.empty()) reply.play = event.text;
  }
  return reply;
}

/// The opponent's other options where they first may play with an empty stack, once blocks are known.
std::vector<Reply> replies_along(Inquiry& inquiry, const std::vector<engine::Move>& moves) {
  std::vector<Reply> replies;
  engine::Position position = inquiry.solver().opening();
  for (auto move = moves.begin(); move != moves.end() && position.state->turn == 1; ++move) {
    const engine::State& state = *position.state;
    if (position.decision == engine::Decision::priority && position.chooser != inquiry.asker() &&
        state.phase >= Phase::declare_blockers && state.stack.empty()) {
      std::ranges::sort(position.options, {}, &engine::Option::number);
      for (const engine::Option& option : position.options) {
        if (option.number == 0 || option == move->option || replies.size() == most_replies) continue;
        Reply reply = reply_to(inquiry, position, {moves.begin(), move}, option);
        if (!reply.play.empty() && std::ranges::count(replies, reply.play, &Reply::play) == 0)
          replies.push_back(std::move(reply));
      }
      break;
    }
    position = inquiry.solver().play(position, *move);
  }
  return replies;
}

}  // namespace

Forecast forecast_of(Value value, int turns) { return {outcome_of(value), turns, end_of(value)}; }

std::optional<Points> score_of(Value value) {
  return std::abs(value) < broken_floor ? std::optional(Points::from_thousandths(value)) : std::nullopt;
}

AttackValue attack_value_of(Value value) { return {outcome_of(value), score_of(value)}; }

Stop stop_of(const Inquiry& inquiry, Value value) { return inquiry.is_proven(value) ? Stop::none : Stop::nodes; }

void refuse_if_unread(const engine::Match& match) {
  const std::vector<CardNote>& lines = match.unread_lines();
  if (!lines.empty()) throw engine::ReachedUnread(lines.front().card, lines.front().text);
}

Story tell(const Table& table, Inquiry& inquiry, const Line& line) {
  std::vector<engine::Move> moves = line.moves;
  inquiry.play_on(line.position, moves, line.declaration);
  Story story = story_of(table, inquiry.match(), moves);
  if (inquiry.solver().stakes().aim == Aim::score)
    story.explanation.score = score_of(seen_by(Side::defenders, inquiry.asker(), line.value));
  try {
    story.replies = replies_along(inquiry, moves);
  } catch (const search::LimitReached&) {
    story.replies.clear();  // The story stands without them.
  } catch (const engine::ReachedUnread&) {
    story.replies.clear();
  }
  return story;
}

Story tell(const Table& table, const Declaration& declaration, const Limits& limits) {
  Budget budget(limits);
  Inquiry inquiry(table, {table.turns.value_or(1)}, {Aim::score, asker_of(table)}, budget);
  try {
    return tell(table, inquiry, inquiry.line_with(declaration));
  } catch (const search::LimitReached& limit) {
    return {.stop = limit.stop()};
  }
}

}  // namespace maximin::combat::general
