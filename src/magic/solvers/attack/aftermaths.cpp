#include "attack/aftermaths.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "attack/attack_search.hpp"
#include "attack/declaration.hpp"

namespace maximin::combat::planning {
namespace {

constexpr std::size_t bytes_per_map_entry = 64;

/// A guard may stay out of the fight and a creature that attacks back may stay home, so having more of either never
/// hurts its owner. That fails if they are required to block, and where a defender's death or counters change a
/// survivor: a weaker creature has less to lose, and may slip past more blockers. One that must attack can cost its
/// owner its value and no more, unless it feeds lifelink or changes the other fights.
bool more_is_better(const AttackBoard& board) {
  using enum Keyword;
  const auto on = [](const std::vector<Creature>& side, std::initializer_list<Keyword> keywords) {
    return std::ranges::any_of(keywords, [&](Keyword keyword) { return any_has(side, keyword); });
  };
  const bool is_entangled = on(board.attackers, {lifelink, cant_block_alone}) || board.defender_exalted > 0 ||
                            on(board.defenders, {cant_attack_alone, battle_cry});
  return !any_must_block(board.attackers) && !on(board.attackers, {wither, infect}) &&
         !on(board.defenders, {lure, must_be_blocked, exalted}) &&
         !(is_entangled && any_has(board.defenders, attacks_each_combat));
}

/// The opponent can send only those that must go. At worst they all die, and every lifelinker blocks one.
Gain most_gain_of(const AttackBoard& board) {
  if (!any_has(board.defenders, Keyword::attacks_each_combat)) return 0;
  if (any_has(board.defenders, Keyword::cant_attack_alone)) return won;
  Points gain;
  for (const Creature& defender : board.defenders) {
    if (has(defender, Keyword::attacks_each_combat)) gain = gain + value_of(defender) * defender.count;
  }
  for (const Creature& guard : board.attackers) {
    if (!has(guard, Keyword::lifelink)) continue;
    std::int64_t power = std::max(guard.power, 0) + guard.block_bonus.power;
    for (const Ability& ability : guard.abilities) power += ability.bonus.power + ability.number;
    gain = gain + board.weights.life * (power * guard.count * (has(guard, Keyword::double_strike) ? 2 : 1));
  }
  return gain.thousandths();
}

std::vector<Fate> merged(const std::vector<Fate>& a, const std::vector<Fate>& b) {
  std::vector<Fate> both;
  both.reserve(a.size() + b.size());
  std::ranges::merge(a, b, std::back_inserter(both));
  return both;
}

/// Gives the fates to the first members of their groups. The other members are unharmed, or else absent.
std::vector<Survivor> survivors(const std::vector<Group>& groups, const std::vector<Fate>& fates,
                                bool with_the_others) {
  std::vector<Survivor> living;
  auto fate = fates.begin();
  for (int group = 0; group < std::ssize(groups); ++group) {
    for (const int index : groups[group].members) {
      const bool has_fate = fate != fates.end() && fate->group == group;
      const std::int64_t counters = has_fate ? (fate++)->counters : with_the_others ? 0 : Fate::gone;
      if (counters != Fate::gone) living.push_back({index, counters});
    }
  }
  return living;
}

}  // namespace

Aftermaths::Aftermaths(const Roster& roster, Opponent& opponent)
    : roster_(roster),
      opponent_(opponent),
      most_gain_(most_gain_of(roster.board)),
      is_monotone_(more_is_better(roster.board)),
      went_(roster.defender_group.size(), true) {
  for (const Group& group : roster.defenders)
    must_attack_.push_back(has(*group.creature, Keyword::attacks_each_combat));
}

int Aftermaths::number(Aftermath aftermath) {
  const std::size_t fates = aftermath.guards.size() + aftermath.casualties.size();
  const auto [place, is_new] = numbers_.try_emplace(std::move(aftermath), static_cast<int>(entries_.size()));
  if (is_new) {
    entries_.push_back({&place->first, lost, most_gain_});
    bytes_ += bytes_per_map_entry + sizeof(Aftermath) + sizeof(Entry) + fates * sizeof(Fate);
  }
  require_memory(opponent_.budget(), bytes_ + sums_.size() * bytes_per_map_entry);
  require(opponent_.budget().spend_steps(bytes_per_map_entry + fates));
  return place->second;
}

int Aftermaths::sum(int first, int second) {
  const std::uint64_t key = std::uint64_t(first) << 32 | std::uint64_t(second);
  if (const auto known = sums_.find(key); known != sums_.end()) return known->second;
  const Aftermath& a = (*this)[first];
  const Aftermath& b = (*this)[second];
  const int both =
      number({merged(a.guards, b.guards), merged(a.casualties, b.casualties), a.life_gained + b.life_gained});
  return sums_[key] = both;
}

int Aftermaths::at_home(const Counts& attack) {
  Aftermath home;
  for (int group = 0; group < std::ssize(attack); ++group) {
    const Group& creatures = roster_.attackers[group];
    if (!creatures.creature->tapped) home.guards.insert(home.guards.end(), creatures.size() - attack[group], {group});
  }
  return number(std::move(home));
}

Aftermaths::NextTurn Aftermaths::next_turn_of(const Aftermath& aftermath) {
  constexpr std::uint64_t steps_per_group = 128;
  require(opponent_.budget().spend_steps(steps_per_group * (roster_.attackers.size() + roster_.defenders.size())));
  NextTurn next{survivors(roster_.defenders, aftermath.casualties, true)};
  next.board = next_turn(roster_.board, next.attackers, survivors(roster_.attackers, aftermath.guards, false),
                         aftermath.life_gained);
  for (int place = 0; place < std::ssize(next.attackers); ++place) {
    if (went_[next.attackers[place].index]) next.good_attack.push_back(place);
  }
  return next;
}

Gain Aftermaths::second_turn(int number, Gain alpha, Gain beta) {
  Entry& entry = entries_[number];
  if (entry.upper <= alpha) return entry.upper;
  if (entry.lower >= beta || entry.lower == entry.upper) return entry.lower;
  // The search is the opponent's, and is told what is known: their gain is at least -upper and at most -lower.
  const Gain least = -std::min(beta, entry.upper);
  const Gain enough = -std::max(alpha, entry.lower);
  const NextTurn next = next_turn_of(*entry.aftermath);
  AttackSearch search(next.board, opponent_);
  search.suggest(next.good_attack);
  search.find_between(least, enough);
  if (!search.best_gain()) return entry.lower = -least;
  for (const Survivor& attacker : next.attackers) went_[attacker.index] = false;
  for (const int place : search.best_attack()) went_[next.attackers[place].index] = true;
  entry.upper = -*search.best_gain();
  if (*search.best_gain() < enough) entry.lower = entry.upper;
  return entry.upper;
}

bool Aftermaths::holds_to(int number, Gain alpha) {
  Entry& entry = entries_[number];
  if (entry.upper <= alpha || entry.lower > alpha) return entry.upper <= alpha;
  const NextTurn next = next_turn_of(*entry.aftermath);
  AttackSearch search(next.board, opponent_);
  search.suggest(next.good_attack);
  const Gain needed = -std::max(alpha, lost);
  const Gain gain = search.suggested_gain(needed - 1);
  if (gain >= needed) entry.upper = -gain;
  return gain >= needed;
}

bool Aftermaths::covers(int better, int worse) const {
  const Aftermath& a = (*this)[better];
  const Aftermath& b = (*this)[worse];
  if (a.life_gained < b.life_gained) return false;
  if (!is_monotone_) return a.guards == b.guards && a.casualties == b.casualties;
  const auto is_forced = [&](const Fate& fate) { return must_attack(fate.group); };
  if (std::ranges::count_if(a.casualties, is_forced) != std::ranges::count_if(b.casualties, is_forced)) return false;
  return std::ranges::includes(a.guards, b.guards) && std::ranges::includes(a.casualties, b.casualties);
}

}  // namespace maximin::combat::planning
