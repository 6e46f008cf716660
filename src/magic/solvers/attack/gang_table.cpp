#include "attack/gang_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "attack/declaration.hpp"
#include "fight/deadliest_endings.hpp"

namespace maximin::combat::planning {

Crowds::Crowds(const Roster& roster, const Arena& arena, Budget& budget) : unit_(roster.defenders.size()), fields_{0} {
  // Up to this many sets, their numbers fit an int and their fields 64 bits.
  constexpr std::size_t most_sets = std::size_t{1} << 30;
  const Kinds& kinds = arena.kinds();
  std::size_t sets = 1;
  for (int group = 0; group < std::ssize(roster.defenders); ++group) {
    const int kind = kinds.defender_kind(roster.defenders[group].members.front());
    int attacker = 0;
    while (attacker < std::ssize(kinds.attackers()) && !kinds.may_block(attacker, kind)) ++attacker;
    require(budget.spend_steps(attacker));
    if (attacker == std::ssize(kinds.attackers())) continue;
    digits_.push_back({group, roster.defenders[group].size()});
    unit_[group] = static_cast<int>(sets);
    sets *= roster.defenders[group].size() + 1;
    require_memory(budget, sets > most_sets ? unaffordable : sets * sizeof(Candidate));
  }
  int shift = 0;
  fields_.reserve(sets);
  for (const auto [group, count] : digits_) {
    for (int rest = 0; rest < unit_[group] * count; ++rest)
      fields_.push_back(fields_[rest] + (std::uint64_t{1} << shift));
    shift += std::bit_width(static_cast<unsigned>(count));
    guard_bits_ |= std::uint64_t{1} << shift++;
  }
}

void Crowds::list(int crowd, std::vector<Member>& members) const {
  members.clear();
  for (const auto [group, count] : digits_) {
    if (crowd % (count + 1) > 0) members.push_back({group, crowd % (count + 1)});
    crowd /= count + 1;
  }
}

GangTable::GangTable(const Roster& roster, Counts widest, Aftermaths& aftermaths, Budget& budget)
    : roster_(roster),
      aftermaths_(aftermaths),
      budget_(budget),
      arena_(roster, std::move(widest)),
      crowds_(roster, arena_, budget),
      needs_company_(any_has(roster.board.defenders, Keyword::cant_block_alone)),
      rows_(roster.attackers.size()) {}

std::span<Candidate> GangTable::candidates(int group) {
  if (rows_[group].candidates.empty()) fill(group, rows_[group]);
  return rows_[group].candidates;
}

Candidate* GangTable::find(int group, int crowd) {
  const std::span<Candidate> all = candidates(group);
  const auto found = std::ranges::lower_bound(all, crowd, {}, &Candidate::crowd);
  return found != all.end() && found->crowd == crowd ? &*found : nullptr;
}

int GangTable::kind_of_defenders(int group) const {
  return arena_.kinds().defender_kind(roster_.defenders[group].members.front());
}

void GangTable::claim(std::size_t bytes) { require_memory(budget_, bytes_ += bytes); }

/// Empty if the gang has an illegal size. `gang` is working space.
std::optional<Candidate> GangTable::appraise(int group, int crowd, std::vector<Member>& gang) {
  crowds_.list(crowd, gang);
  for (Member& member : gang) member.kind = kind_of_defenders(member.kind);
  const int size = head_count(gang);
  if (!arena_.allows(arena_.kind_of(group), size)) return std::nullopt;
  claim(sizeof(Candidate));
  const bool is_lonely = size == 1 && arena_.kinds().defender(gang.front().kind).has(needs_company);
  return Candidate{crowd, is_lonely, arena_.fight(arena_.kind_of(group), gang, budget_)};
}

Candidate& GangTable::legal_gang(int group, int crowd) {
  Row& row = rows_[group];
  if (!row.candidates.empty()) return *find(group, crowd);
  if (const auto known = row.unlisted.find(crowd); known != row.unlisted.end()) return known->second;
  std::vector<Member> gang;
  return row.unlisted[crowd] = *appraise(group, crowd, gang);
}

void GangTable::fill(int group, Row& row) {
  const Kinds& kinds = arena_.kinds();
  const int attacker = arena_.kind_of(group);
  std::vector<Member> gang;
  int able = 0;
  crowds_.list(crowds_.everyone(), gang);
  for (const auto [defenders, count] : gang) {
    if (kinds.may_block(attacker, kind_of_defenders(defenders))) able += count * crowds_.one_of(defenders);
  }
  require(budget_.spend_steps(able));
  for (int crowd = 0; crowd <= able; ++crowd) {
    if (!crowds_.contains(able, crowd)) continue;
    if (std::optional<Candidate> candidate = appraise(group, crowd, gang))
      row.candidates.push_back(std::move(*candidate));
  }
  for (const Measure measure : {first_gain, life_lost, unmet_requirements}) {
    std::vector<const Candidate*>& lean = row.lean[measure];
    for (const Candidate& candidate : row.candidates) {
      require(budget_.spend_steps(lean.size()));
      const auto does_as_well = [&](const Candidate* part) {
        return crowds_.contains(candidate.crowd, part->crowd) &&
               measure_of(part->tally, measure) <= measure_of(candidate.tally, measure);
      };
      if (std::ranges::none_of(lean, does_as_well)) lean.push_back(&candidate);
    }
  }
}

void GangTable::add_attacker(int group, Measure measure, std::span<const std::int64_t> others,
                             std::span<std::int64_t> least) {
  if (rows_[group].candidates.empty()) fill(group, rows_[group]);
  std::ranges::fill(least, won);
  for (const Candidate* gang : rows_[group].lean[measure]) {
    require(budget_.spend_steps(crowds_.size() - gang->crowd));
    const std::int64_t amount = measure_of(gang->tally, measure);
    for (int crowd = gang->crowd; crowd < crowds_.size(); ++crowd) {
      if (crowds_.contains(crowd, gang->crowd))
        least[crowd] = std::min(least[crowd], amount + others[crowd - gang->crowd]);
    }
  }
}

Aftermath GangTable::aftermath_of(int group, std::span<const int> blocker_groups, const FightState& end) const {
  Aftermath aftermath;
  if (roster_.board.attacker_life) aftermath.life_gained = end.player_damage().attacker_life_gained;
  if (has(*roster_.attackers[group].creature, Keyword::vigilance) &&
      !is_gone_after_turn(end.attacker_body(), end.attacker())) {
    aftermath.guards.push_back({group, end.attacker_body().counters});
  }
  for (std::size_t i = 0; i < blocker_groups.size(); ++i) {
    const std::int64_t counters = counters_left(end.bodies()[i], *end.blockers()[i]);
    if (counters != 0) aftermath.casualties.push_back({blocker_groups[i], counters});
  }
  std::ranges::sort(aftermath.casualties);
  return aftermath;
}

bool GangTable::covers(const Upshot& better, const Upshot& worse) const {
  return better.gain >= worse.gain && aftermaths_.covers(better.aftermath, worse.aftermath);
}

const std::vector<Upshot>& GangTable::upshots(int group, Candidate& gang) {
  if (!gang.upshots.empty()) return gang.upshots;
  std::vector<Member> members;
  crowds_.list(gang.crowd, members);
  std::vector<int> groups;
  // One copy for each group, as groups that fight alike now may differ in the next turn.
  std::vector<Fighter> fighters;
  fighters.reserve(members.size());
  std::vector<const Fighter*> blockers;
  for (const auto [defenders, count] : members) {
    groups.insert(groups.end(), count, defenders);
    blockers.insert(blockers.end(), count,
                    &fighters.emplace_back(arena_.kinds().defender(kind_of_defenders(defenders))));
  }
  const bool may_spare = std::ranges::any_of(groups, [&](int defenders) { return aftermaths_.must_attack(defenders); });
  const auto list_endings = aftermaths_.is_monotone() && !may_spare ? deadliest_endings : all_endings;
  std::vector<Ending> endings = list_endings(arena_.kinds().attacker(arena_.kind_of(group)), blockers, budget_);
  require(!budget_.exhausted());
  for (Ending& ending : endings) {
    Upshot upshot{-ending.state.score(roster_.board.weights),
                  aftermaths_.number(aftermath_of(group, groups, ending.state)), std::move(ending.first),
                  std::move(ending.second)};
    require(budget_.spend_steps(gang.upshots.size()));
    if (std::ranges::any_of(gang.upshots, [&](const Upshot& kept) { return covers(kept, upshot); })) continue;
    std::erase_if(gang.upshots, [&](const Upshot& kept) { return covers(upshot, kept); });
    gang.upshots.push_back(std::move(upshot));
  }
  claim(gang.upshots.size() * (sizeof(Upshot) + 2 * blockers.size() * sizeof(std::int64_t)));
  return gang.upshots;
}

// Taking the member out keeps the block legal if it meets no requirement and is no one's company. The block then
// survives no less, and leaves the mover no better choice.
bool GangTable::is_redundant(int group, Candidate& gang) {
  if (gang.is_redundant) return *gang.is_redundant;
  const auto is_needless = [&](const Member& member) {
    Candidate* rest = find(group, gang.crowd - crowds_.one_of(member.kind));
    if (rest == nullptr || rest->tally.score < gang.tally.score) return false;
    for (int load = 0; load <= requirements_missed; ++load) {
      if (rest->tally.load[load] > gang.tally.load[load]) return false;
    }
    return std::ranges::all_of(upshots(group, *rest), [&](const Upshot& without) {
      return std::ranges::any_of(upshots(group, gang), [&](const Upshot& with) { return covers(with, without); });
    });
  };
  std::vector<Member> members;
  crowds_.list(gang.crowd, members);
  return gang.is_redundant.emplace(!needs_company_ && std::ranges::any_of(members, is_needless));
}

}  // namespace maximin::combat::planning
