#include "attack/attack_search.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "attack/declaration.hpp"

namespace maximin::combat::planning {

AttackSearch::AttackSearch(const AttackBoard& board, Opponent& opponent)
    : roster_(board),
      opponent_(opponent),
      standing_block_(roster_, opponent.budget()),
      best_(roster_.counts_of(smallest_attack(board))) {
  if (board.turns == 2) swing_back_.emplace(roster_, opponent);
}

void AttackSearch::prepare_for_limit() {
  consider(best_);
  consider_exalted_attacks();
  if (later_gain() == won) return;
  const Gain first = standing_block_.bound(roster_.least, roster_.most, alpha_ - later_gain());
  if (first != won) ceiling_ = std::max(alpha_, first + later_gain());
}

void AttackSearch::suggest(const Attack& attack) {
  Counts& counts = suggested_.emplace(roster_.counts_of(attack));
  for (std::size_t group = 0; group < counts.size(); ++group) {
    counts[group] = std::clamp(counts[group], roster_.least[group], roster_.most[group]);
  }
}

Gain AttackSearch::suggested_gain(Gain alpha) { return roster_.allows(*suggested_) ? value(*suggested_, alpha) : lost; }

void AttackSearch::find_between(Gain alpha, Gain beta) {
  alpha_ = alpha;
  ceiling_ = std::min(beta, won);
  find_best();
}

void AttackSearch::find_best() {
  const bool is_prepared = best_gain_.has_value();
  const Counts smallest = best_;
  if (suggested_) consider(*suggested_);
  has_tried_suggestion_ = true;
  if (!is_prepared) {
    if (suggested_ != smallest) consider(smallest);
    consider_exalted_attacks();
  }
  if (alpha_ >= ceiling_) return;
  // Over two turns the largest attack is by far the costliest to value, and is better met with a good alpha.
  if (!swing_back_ && roster_.most != best_) consider(roster_.most);
  if (!counts_life_alone_) climb();
  branch(best_, UINT64_MAX);
  ceiling_ = alpha_;
}

bool AttackSearch::find_win(std::uint64_t branches) {
  alpha_ = won - 1;
  consider_exalted_attacks();
  if (!is_ruled_out(roster_.least, roster_.most)) {
    consider(roster_.most);
    branch(roster_.most, branches);
  }
  return best_gain_ == won;
}

Gain AttackSearch::value(const Counts& attack, Gain alpha) {
  const Gain enough = later_gain() == won || alpha <= lost ? lost - 1 : alpha - later_gain();
  const Reply reply = opponent_.reply(combat_of(roster_.board, roster_.attack_of(attack)), enough);
  if (reply.gain != won) standing_block_.adopt(attack, reply.block);
  last_reply_ = reply.block;
  if (reply.gain == won || !swing_back_) return reply.gain;
  if (reply.gain <= enough) return reply.gain + later_gain();
  return swing_back_->value(attack, reply, alpha);
}

bool AttackSearch::is_ruled_out(const Counts& least, const Counts& most) {
  if (alpha_ >= ceiling_) return true;
  require(opponent_.budget().spend_node());
  if (!swing_back_) return alpha_ > lost && standing_block_.bound(least, most, alpha_) <= alpha_;
  if (alpha_ < lost || later_gain() == won) return false;
  const Gain first = standing_block_.bound(least, most, alpha_ - later_gain());
  if (first == won) return false;
  return first + later_gain() <= alpha_ || swing_back_->holds_to(standing_block_.best_case(least), alpha_ - first);
}

/// Takes `attack` if it is legal and better than the best so far.
bool AttackSearch::consider(const Counts& attack) {
  if (!roster_.allows(attack) || is_ruled_out(attack, attack)) return false;
  const Gain gain = value(attack, alpha_);
  if (gain <= alpha_) return false;
  best_ = attack;
  best_reply_ = last_reply_;
  best_gain_ = alpha_ = gain;
  return true;
}

/// These fight unlike any larger attack, so no bound covers them.
void AttackSearch::consider_exalted_attacks() {
  if (!roster_.has_exalted) return;
  for (std::size_t group = 0; group < roster_.most.size(); ++group) {
    Counts attack = roster_.least;
    attack[group] = std::max(attack[group], 1);
    if (attack[group] <= roster_.most[group] && size_of(attack) == 1) consider(attack);
  }
}

/// Changes one group at a time while that helps. A good attack found early prunes the rest.
void AttackSearch::climb() {
  const std::size_t groups = best_.size();
  for (std::size_t group = 0, unchanged = 0; unchanged < groups; group = (group + 1) % groups, ++unchanged) {
    const int least = roster_.least[group];
    const int most = roster_.most[group];
    const auto try_count = [&](int count) {
      if (count == best_[group]) return false;
      Counts attack = best_;
      attack[group] = count;
      return consider(attack);
    };
    // Halving steps cross a large group in a few tries.
    for (int step = most - least; step > 0; step /= 2) {
      const int count = best_[group];
      if (try_count(std::min(count + step, most)) || try_count(std::max(count - step, least))) unchanged = 0;
    }
  }
}

// Halves the range of one group after another, with the half that holds `guide` first.
void AttackSearch::branch(Counts guide, std::uint64_t branches) {
  using Range = std::pair<int, int>;
  struct Fork {
    std::size_t group = 0;
    Range whole;
    std::optional<Range> other_half;
  };
  Counts least = roster_.least;
  Counts most = roster_.most;
  const auto narrow = [&](std::size_t group, Range range) { std::tie(least[group], most[group]) = range; };
  if (alpha_ >= ceiling_) return;
  std::vector<int> order(least.size());
  std::iota(order.begin(), order.end(), 0);
  std::optional<AllIn> all_in;
  if (counts_life_alone_) {
    all_in.emplace(roster_);
    std::ranges::stable_sort(order, std::greater(), [&](int group) {
      return std::pair(roster_.attackers[group].leads, all_in->outlets_of(group));
    });
  }
  std::vector<Fork> path;
  for (; branches > 0; --branches) {
    const auto open = std::ranges::find_if(order, [&](int group) { return least[group] != most[group]; });
    const bool is_beaten = all_in && all_in->beats(least, most);
    if (open == order.end()) {
      if (!is_beaten && least != guide && !roster_.is_exalted(least)) consider(least);
    } else if (!is_beaten && !is_ruled_out(least, most)) {
      const auto group = static_cast<std::size_t>(*open);
      const int middle = (least[group] + most[group]) / 2;
      Range first{least[group], middle};
      Range second{middle + 1, most[group]};
      if (guide[group] > middle) std::swap(first, second);
      path.push_back({group, {least[group], most[group]}, second});
      narrow(group, first);
      continue;
    }
    for (; !path.empty() && !path.back().other_half; path.pop_back()) narrow(path.back().group, path.back().whole);
    if (path.empty()) return;
    narrow(path.back().group, *std::exchange(path.back().other_half, std::nullopt));
  }
}

}  // namespace maximin::combat::planning
