#include "race/advice/adviser.hpp"

#include <algorithm>

#include "attack/attack_search.hpp"
#include "race/advice/effort.hpp"

namespace maximin::combat::race {

std::optional<Candidate> Adviser::advise() {
  std::optional<Move> first;
  if (!question_.run(std::nullopt, [&] { first = question_.first_move(); }) || !first) return std::nullopt;
  candidates_ = {{std::move(*first)}};
  estimate();
  chosen_ = candidates_.front();
  prove();
  return chosen_;
}

void Adviser::prove() {
  const Race& race = question_.race();
  question_.search().aim_at(Aim::outcome);
  const std::uint64_t start = question_.nodes();
  for (int turn = 1; turn <= race.board.turns && outcome_ == 0; ++turn) {
    const std::uint64_t allowed = effort::for_proof(turn);
    const std::uint64_t spent = turn <= 2 ? 0 : std::min(question_.nodes() - start, allowed);
    const auto nodes = turn <= race.sure_turns ? std::nullopt : std::optional(allowed - spent);
    if (!question_.run(nodes, [&] { prove_turn(turn); })) return;
    turns_ = turn;
  }
}

// No earlier combat decides the game, and only the player who attacks in this one can win in it. So the move to make
// is the first that wins now, or the first that does not lose now; if all lose, the one so far loses as slowly as any.
void Adviser::prove_turn(int turn) {
  const bool may_win = (turn % 2 == 1) != question_.asks_block();
  const Window window = may_win ? Window{0, 1} : Window{-1, 0};
  const auto succeeds = [&](const Move& move) { return question_.value(move, turn, window) >= window.beta; };
  if (!may_win && succeeds(chosen_.move)) return;
  std::optional<Move> found;
  if (turn == 1 && may_win && !lists_all_) {
    const Position& start = question_.start();
    const auto win = planning::winning_attack(board_of(question_.rules().units, start), *question_.rules().opponent);
    if (win) found = Move{counts_of(start, *win)};
  } else if (may_win) {
    if (auto [value, move] = question_.best(turn, window); value >= window.beta) found = std::move(move);
  }
  if (may_win && !found) return;

  const std::size_t worth_trying = found ? std::min(candidates_.size(), effort::rivals_of_a_win) : candidates_.size();
  const std::span likely = std::span(candidates_).first(worth_trying);
  if (const auto first = std::ranges::find_if(likely, succeeds, &Candidate::move); first != likely.end()) {
    chosen_ = *first;
  } else {
    if (!found && !lists_all_) {
      if (auto [value, move] = question_.best(turn, window); value >= window.beta) found = std::move(move);
    }
    if (!found) {
      outcome_ = -win_with(1);
      return;
    }
    const auto known = std::ranges::find(candidates_, *found, &Candidate::move);
    chosen_ = known != candidates_.end() ? *known : Candidate{*found, chosen_.odds, chosen_.odds};
  }
  if (may_win) outcome_ = win_with(1);
}

Prospect Adviser::prospect_of(const Candidate& candidate, Value outcome, int turns) const {
  Prospect prospect = Question::prospect_of(outcome, turns);
  const Prospect foreseen = is_decisive(outcome) ? prospect : Question::prospect_of(candidate.value, candidate.depth);
  const Grounds grounds{candidate.odds - candidate.exposure, foreseen.value.outcome, foreseen.ends_in.value_or(0)};
  prospect.chance = chance_of(grounds.odds, grounds.outcome, grounds.ends_in, question_.rules().units.weights());
  prospect.grounds = grounds;
  return prospect;
}

std::optional<Prospect> Adviser::prospect() const {
  return turns_ == 0 ? std::nullopt : std::optional(prospect_of(chosen_, outcome_, turns_));
}

std::optional<Prospect> Adviser::rate(const Move& move) {
  if (move == chosen_.move) return prospect();
  Search& search = question_.search();
  Candidate rated{move};
  if (const auto known = std::ranges::find(candidates_, move, &Candidate::move); known != candidates_.end()) {
    rated.exposure = known->exposure;
  }
  search.aim_at(Aim::estimate);
  question_.run(effort::for_rating, [&] {
    for (int depth = 1; depth <= std::max(depth_, 1); ++depth) {
      rated.value = estimate_of(move, depth);
      rated.depth = depth;
      if (!is_decisive(rated.value)) rated.odds = rated.value;
    }
  });
  search.aim_at(Aim::outcome);
  Value outcome = 0;
  int turns = 0;
  // A move that passes up a win may still win later.
  const int most_turns =
      outcome_ > 0 ? std::min(turns_ + effort::turns_past_a_win, question_.race().board.turns) : turns_;
  for (int turn = 1; turn <= std::max(most_turns, 1) && outcome == 0; ++turn) {
    const auto nodes = turn <= question_.race().sure_turns ? std::nullopt : std::optional(effort::for_rating);
    if (!question_.run(nodes, [&] { outcome = question_.value(move, turn, {}); })) break;
    turns = turn;
  }
  if (turns == 0) return std::nullopt;
  Prospect prospect = prospect_of(rated, outcome, turns);
  if (outcome != 0) prospect.turns = std::max(turns, turns_);
  // The best move is so by all that is known, which a second estimate does not overrule.
  if (const std::optional<Prospect> best = this->prospect()) prospect.chance = std::min(prospect.chance, best->chance);
  return prospect;
}

}  // namespace maximin::combat::race
