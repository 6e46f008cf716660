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
/// hurts its owner. That fails if they are required to block or attack, and where a defender's death or counters
/// change a survivor: a weaker creature has less to lose, and may slip past more blockers.
bool more_is_better(const AttackBoard& board) {
  using enum Keyword;
  const auto on = [](const std::vector<Creature>& side, std::initializer_list<Keyword> keywords) {
    return std::ranges::any_of(keywords, [&](Keyword keyword) { return any_has(side, keyword); });
  };
  return !any_must_block(board.attackers) && !on(board.attackers, {wither, infect}) &&
         !on(board.defenders, {attacks_each_combat, lure, must_be_blocked, exalted});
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
      never_gains_(!any_has(roster.board.defenders, Keyword::attacks_each_combat)),
      is_monotone_(more_is_better(roster.board)) {}

int Aftermaths::number(Aftermath aftermath) {
  const std::size_t fates = aftermath.guards.size() + aftermath.casualties.size();
  const auto [place, is_new] = numbers_.try_emplace(std::move(aftermath), static_cast<int>(entries_.size()));
  if (is_new) {
    entries_.push_back({&place->first});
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

Gain Aftermaths::second_turn(int number) {
  Entry& entry = entries_[number];
  if (!entry.second_turn) {
    const Aftermath& aftermath = *entry.aftermath;
    const AttackBoard next = next_turn(roster_.board, survivors(roster_.defenders, aftermath.casualties, true),
                                       survivors(roster_.attackers, aftermath.guards, false), aftermath.life_gained);
    AttackSearch search(next, opponent_);
    search.find_best();
    entry.second_turn = -*search.best_gain();
  }
  return *entry.second_turn;
}

bool Aftermaths::covers(int better, int worse) const {
  const Aftermath& a = (*this)[better];
  const Aftermath& b = (*this)[worse];
  if (a.life_gained < b.life_gained) return false;
  if (!is_monotone_) return a.guards == b.guards && a.casualties == b.casualties;
  return std::ranges::includes(a.guards, b.guards) && std::ranges::includes(a.casualties, b.casualties);
}

}  // namespace maximin::combat::planning
