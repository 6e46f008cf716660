#include "attack/swing_back.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace maximin::combat::planning {

SwingBack::SwingBack(const Roster& roster, Opponent& opponent)
    : roster_(roster),
      budget_(opponent.budget()),
      aftermaths_(roster, opponent),
      guards_can_shrink_(
          any_has(roster.board.attackers, Keyword::vigilance) &&
          (any_has(roster.board.defenders, Keyword::wither) || any_has(roster.board.defenders, Keyword::infect))) {}

Gain SwingBack::value(const Counts& attack, const Reply& reply, Gain alpha) {
  line_up(attack);
  endurance_.emplace(roster_.board, reply.holds_floor);
  best_ = won;
  alpha_ = std::max(alpha, lost);
  // The best block for one turn is usually good enough to refute the attack.
  try_block(attack, reply.block);
  if (best_ > alpha_ && !order_.empty()) {
    tabulate_rest();
    search();
  }
  return best_;
}

bool SwingBack::holds_to(Aftermath best_case, Gain alpha) {
  if (!aftermaths_.is_monotone() || guards_can_shrink_) return false;
  // A defender that must attack is of more use to the mover alive, by its value at most.
  return aftermaths_.holds_to(aftermaths_.number(std::move(best_case)), alpha - aftermaths_.most_gain());
}

void SwingBack::line_up(const Counts& attack) {
  order_.clear();
  for (int group = 0; group < std::ssize(attack); ++group) order_.insert(order_.end(), attack[group], group);
  // Those that can add a guard or life go first, as the second turn's bound takes the others to add nothing.
  std::stable_partition(order_.begin(), order_.end(), [&](int group) {
    const Creature& creature = *roster_.attackers[group].creature;
    return has(creature, Keyword::vigilance) || has(creature, Keyword::lifelink);
  });
  levels_.resize(order_.size() + 1);
  levels_.front().reaches.assign(1, {0, aftermaths_.at_home(attack)});
  levels_.front().assured = lost;
  if (order_.empty()) return;
  if (Counts widest = roster_.widest_alike(attack); !table_ || table_->widest() != widest) {
    table_.emplace(roster_, std::move(widest), aftermaths_, budget_);
  }
  levels_.front().spare = table_->crowds().everyone();
}

void SwingBack::try_block(const Counts& attack, const Block& block) {
  const Attack declared = roster_.attack_of(attack);
  std::vector<int> crowd_on(roster_.attacker_group.size());
  for (const auto [defender, attacker] : block) {
    crowd_on[declared[attacker]] += table_->crowds().one_of(roster_.defender_group[defender]);
  }
  Counts taken(attack.size());
  for (std::size_t depth = 0; depth < order_.size(); ++depth) {
    const int group = order_[depth];
    descend(depth, table_->legal_gang(group, crowd_on[roster_.attackers[group].members[taken[group]++]]));
  }
  // This block is legal, so it meets as many requirements as can be met.
  fewest_unmet_ = measure_of(levels_.back().tally, unmet_requirements);
  conclude();
}

void SwingBack::tabulate_rest() {
  const std::size_t sets = table_->crowds().size();
  require_memory(budget_, measure_count * levels_.size() * sets * sizeof(std::int64_t));
  for (const Measure measure : {first_gain, life_lost, unmet_requirements}) {
    rest_[measure].assign(levels_.size() * sets, 0);
    const std::span table(rest_[measure]);
    for (std::size_t depth = order_.size(); depth-- > 0;) {
      table_->add_attacker(order_[depth], measure, table.subspan((depth + 1) * sets, sets),
                           table.subspan(depth * sets, sets));
    }
  }
}

// With its own stack, as thousands of equal attackers are no obstacle otherwise.
void SwingBack::search() {
  list_choices(0);
  for (std::size_t depth = 0; best_ > alpha_;) {
    Level& level = levels_[depth];
    if (level.choices.empty() || followed_by(level.choices.back().gain, level.assured) >= best_) {
      if (depth-- == 0) return;
      continue;
    }
    Candidate& gang = *level.choices.back().gang;
    level.choices.pop_back();
    if (table_->is_redundant(order_[depth], gang)) continue;
    descend(depth, gang);
    if (depth + 1 == order_.size()) {
      conclude();
    } else {
      list_choices(++depth);
    }
  }
}

/// Makes the next level from this one and `gang`.
void SwingBack::descend(std::size_t depth, Candidate& gang) {
  constexpr std::uint64_t steps_per_reach = 16;
  const Level& level = levels_[depth];
  const std::vector<Upshot>& upshots = table_->upshots(order_[depth], gang);
  require(budget_.spend_steps(steps_per_reach * level.reaches.size() * upshots.size()));
  require_memory(budget_, levels_.size() * level.reaches.size() * upshots.size() * sizeof(Reach));
  Level& next = levels_[depth + 1];
  next.gang = &gang;
  next.spare = level.spare - gang.crowd;
  next.tally = level.tally;
  next.tally.add(gang.tally, 1);
  next.assured = followed_by(measure_of(gang.tally, first_gain), level.assured);
  next.reaches.clear();
  for (int parent = 0; parent < std::ssize(level.reaches); ++parent) {
    const Reach& from = level.reaches[parent];
    for (int upshot = 0; upshot < std::ssize(upshots); ++upshot) {
      next.reaches.push_back({from.gain + upshots[upshot].gain,
                              aftermaths_.sum(from.aftermath, upshots[upshot].aftermath), parent, upshot});
    }
  }
  std::ranges::sort(next.reaches, {},
                    [](const Reach& reach) { return std::tuple(-reach.gain, reach.aftermath, reach.parent); });
  // Equal creatures lead to one aftermath in many ways.
  const auto same = [](const Reach& a, const Reach& b) { return a.aftermath == b.aftermath; };
  next.reaches.erase(std::unique(next.reaches.begin(), next.reaches.end(), same), next.reaches.end());
}

void SwingBack::list_choices(std::size_t depth) {
  Level& level = levels_[depth];
  level.choices.clear();
  const Gain enough = best_ - least(first_gain, depth, level.spare);
  // The second turn is costly to solve, and adds nothing: it cannot prune unless the fights alone could.
  if (aftermaths_.is_monotone() && level.reaches.front().gain >= enough) {
    const Gain so_far = best_reach(level, lost, enough + aftermaths_.most_gain()).first;
    level.assured = std::max(level.assured, followed_by(-aftermaths_.most_gain(), so_far));
    if (level.assured >= enough) return;
  }

  const int group = order_[depth];
  // Equal attackers take their gangs in descending order.
  const int last = depth > 0 && order_[depth - 1] == group ? level.gang->crowd : level.spare;
  const std::span<Candidate> candidates = table_->candidates(group);
  require(budget_.spend_steps(candidates.size()));
  for (Candidate& gang : candidates) {
    if (gang.crowd > last) break;
    if (!table_->crowds().contains(level.spare, gang.crowd)) continue;
    const auto from_here = [&](Measure measure) {
      return measure_of(gang.tally, measure) + least(measure, depth + 1, level.spare - gang.crowd);
    };
    if (measure_of(level.tally, life_lost) + from_here(life_lost) > endurance_->life() ||
        measure_of(level.tally, unmet_requirements) + from_here(unmet_requirements) > fewest_unmet_) {
      continue;
    }
    if (followed_by(from_here(first_gain), level.assured) < best_)
      level.choices.push_back({from_here(first_gain), &gang});
  }
  std::ranges::sort(level.choices, std::greater(),
                    [](const Choice& choice) { return std::pair(choice.gain, choice.gang->crowd); });
}

/// Values the whole block that the levels hold, and keeps it if it is the best so far.
void SwingBack::conclude() {
  if (!is_allowed(levels_.back().tally)) return;
  auto [value, reach] = best_reach(levels_.back(), alpha_, best_);
  if (value >= best_) return;
  best_ = value;
  best_picks_.resize(order_.size());
  for (std::size_t depth = order_.size(); depth > 0; --depth) {
    best_picks_[depth - 1] = {levels_[depth].gang, levels_[depth].reaches[reach].upshot};
    reach = levels_[depth].reaches[reach].parent;
  }
}

bool SwingBack::is_allowed(const FightTotals& whole_block) const {
  const auto is_lonely = [](const Level& level) { return level.gang != nullptr && level.gang->is_lonely; };
  const bool has_one_blocker = whole_block.load[company_missed] == -1;
  return endurance_->excess(whole_block) == 0 && !(has_one_blocker && std::ranges::any_of(levels_, is_lonely));
}

/// The most that the mover makes of the level's reaches and the second turn, and by which. At `alpha` or less it is
/// only an upper bound, and at `enough` or more only a lower one.
std::pair<Gain, int> SwingBack::best_reach(const Level& level, Gain alpha, Gain enough) {
  std::pair<Gain, int> best{lost, 0};
  for (int index = 0; index < std::ssize(level.reaches) && best.first < enough; ++index) {
    const Reach& reach = level.reaches[index];
    if (reach.gain + aftermaths_.most_gain() <= best.first) break;
    const Gain least = followed_by(-reach.gain, std::max(alpha, best.first));
    const Gain value = followed_by(reach.gain, aftermaths_.second_turn(reach.aftermath, least, enough - reach.gain));
    if (value > best.first) best = {value, index};
  }
  return best;
}

std::vector<PlayedFight> SwingBack::fights(const Attack& attack) const {
  std::vector<std::vector<int>> waiting(roster_.attackers.size());
  for (const int index : attack) waiting[roster_.attacker_group[index]].push_back(index);
  Counts attackers_used(roster_.attackers.size());
  Counts defenders_used(roster_.defenders.size());
  std::vector<PlayedFight> played;
  std::vector<Member> members;
  for (std::size_t depth = 0; depth < order_.size(); ++depth) {
    const auto [gang, upshot] = best_picks_[depth];
    const int group = order_[depth];
    PlayedFight fight{
        waiting[group][attackers_used[group]++], {}, gang->upshots[upshot].first, gang->upshots[upshot].second};
    table_->crowds().list(gang->crowd, members);
    for (const auto [defenders, count] : members) {
      const auto first = roster_.defenders[defenders].members.begin() + defenders_used[defenders];
      fight.blockers.insert(fight.blockers.end(), first, first + count);
      defenders_used[defenders] += count;
    }
    played.push_back(std::move(fight));
  }
  std::ranges::sort(played, {}, &PlayedFight::attacker);
  return played;
}

}  // namespace maximin::combat::planning
