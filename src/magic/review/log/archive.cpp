#include "log/archive.hpp"

#include <algorithm>

namespace maximin::arena {
namespace {

/// Two threads of Arena write the log, so a batch of messages can overtake the one before it. After so many, that one
/// is taken for lost.
constexpr std::size_t most_waiting = 200;

/// Adds `told` to `combats`, which stay in order. Of two tellings of one combat, the first without a gap is kept.
void merge_combats(std::vector<CombatRecord>& combats, std::vector<CombatRecord> told) {
  const auto time = [](const CombatRecord& combat) { return std::pair(combat.turn, combat.phase); };
  for (CombatRecord& combat : told) {
    if (!combat.before_attack && !combat.before_block) continue;
    const auto place = std::ranges::lower_bound(combats, time(combat), {}, time);
    if (place == combats.end() || time(*place) != time(combat)) {
      combats.insert(place, std::move(combat));
    } else if (place->gap && (!combat.gap || !place->before_block)) {
      *place = std::move(combat);
    }
  }
}

}  // namespace

void Archive::take(Message message) {
  if (message.kind == Message::Kind::full_state) {
    catch_up(true);
    return start(message);
  }
  if (!recorder_) return;
  const bool changes = message.kind == Message::Kind::change;
  // What does not say where it belongs, belongs here.
  if (changes && message.state_id == 0) message.state_id = state_id_ + 1;
  const int stated = changes ? message.previous_id : message.state_id;
  const int follows = stated == 0 ? state_id_ : stated;
  if (changes ? message.state_id <= state_id_ : follows < state_id_) return;
  waiting_.emplace(follows, std::move(message));
  catch_up(waiting_.size() > most_waiting);
}

void Archive::catch_up(bool over_gaps) {
  while (recorder_ && !waiting_.empty() && (over_gaps || waiting_.begin()->first <= state_id_)) {
    const auto next = waiting_.extract(waiting_.begin());
    const Message& message = next.mapped();
    if (message.kind != Message::Kind::change) {
      if (next.key() == state_id_) recorder_->take(message, false);
    } else if (message.state_id > state_id_) {
      play(message, next.key() != state_id_);
    }
  }
}

void Archive::start(const Message& full_state) {
  if (!full_state.match) return stop_recording();
  const MatchInfo& info = *full_state.match;
  const auto [known, is_new] = places_.try_emplace({info.match, info.game}, games_.size());
  if (is_new) games_.push_back({{.match = info.match, .number = info.game}});
  // A full state also follows an undo or a lost connection. Then the game goes on.
  if (known->second != place_ || full_state.state_id < state_id_) stop_recording();
  // An undo names the state that it goes back to; without one, what happened meanwhile is lost.
  const bool after_gap = full_state.previous_id == 0 && full_state.state_id > state_id_;
  if (!recorder_) recorder_.emplace();
  place_ = known->second;
  play(full_state, after_gap);
}

void Archive::play(const Message& message, bool after_gap) {
  Entry& entry = games_[place_];
  GameRecord& record = entry.record;
  if (message.match && (message.match->match != record.match || message.match->game != record.number)) {
    return stop_recording();
  }
  state_id_ = message.state_id;
  recorder_->take(message, std::exchange(gap_noted_, false) || after_gap);
  if (message.seat == 1 || message.seat == 2) record.seat = message.seat;
  entry.team = recorder_->game().player(record.seat).team;
  record.turns = std::max(record.turns, recorder_->game().turn().number);
  if (message.match && message.match->game_over) {
    entry.result = message.match->results.empty() ? GameResult() : message.match->results.back();
    stop_recording();
  }
}

void Archive::take_results(const MatchInfo& results) {
  for (std::size_t game = 0; game < results.results.size(); ++game) {
    const auto known = places_.find({results.match, static_cast<int>(game) + 1});
    if (known != places_.end()) games_[known->second].result = results.results[game];
  }
}

void Archive::stop_recording() {
  if (recorder_) merge_combats(games_[place_].record.combats, recorder_->finish());
  recorder_.reset();
  waiting_.clear();
}

void Archive::note_gap() {
  catch_up(true);
  gap_noted_ = true;
}

void Archive::break_off() {
  catch_up(true);
  stop_recording();
}

void Archive::finish(Log& log) {
  break_off();
  for (Entry& entry : games_) {
    if (!entry.result) {
      ++log.unfinished;
      continue;
    }
    entry.record.ending = entry.result->ending;
    if (entry.result->winning_team != 0) entry.record.won = entry.result->winning_team == entry.team;
    log.games.push_back(std::move(entry.record));
  }
}

}  // namespace maximin::arena
