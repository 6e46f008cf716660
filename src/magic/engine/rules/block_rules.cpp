#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "maximin/internal/engine/declarations.hpp"

namespace maximin::combat::engine {
namespace {

template <class Entry>
int last_twin(const Reader& reader, const std::vector<Entry>& entries, Id id) {
  int twin = static_cast<int>(entries.size()) - 1;
  while (twin >= 0 && !reader.are_twins(entries[static_cast<std::size_t>(twin)].id, id)) --twin;
  return twin;
}

}  // namespace

BlockRules::BlockRules(const Reader& reader) : reader_(reader) {
  const State& state = reader.state();
  for (Id id = 2; id < state.size(); ++id) {
    if (state[id].in_play() && state[id].attacking) add_attacker(id);
  }
  for (Id id = 2; id < state.size(); ++id) {
    const Object& object = state[id];
    if (object.is_creature_in_play() && object.controller != state.active && !object.tapped && !object.stays_home) {
      add_blocker(id);
    }
  }
  reader.each_rule(id_of(state.defending()), Rule::Kind::max_blockers,
                   [&](const Rule& rule, const Context&) { most_blockers_ = std::min(most_blockers_, rule.number); });
}

void BlockRules::add_attacker(Id id) {
  const Object& object = reader_.state()[id];
  const Creature& body = object.prototype->body;
  Attacker attacker{id, std::max(body.min_blockers, 1), body.max_blockers.value_or(max_objects),
                    reader_.instances(id, Keyword::must_be_blocked), last_twin(reader_, attackers_, id)};
  if (object.view.has(Keyword::menace)) attacker.least = std::max(attacker.least, 2);
  if (object.view.has(Keyword::cant_be_blocked_except_by_three)) attacker.least = std::max(attacker.least, 3);
  if (object.view.has(Keyword::cant_be_blocked_by_more_than_one)) attacker.most = std::min(attacker.most, 1);
  reader_.each_rule(id, Rule::Kind::min_blockers,
                    [&](const Rule& rule, const Context&) { attacker.least = std::max(attacker.least, rule.number); });
  has_requirements_ = has_requirements_ || attacker.demands > 0;
  attackers_.push_back(attacker);
}

void BlockRules::add_blocker(Id id) {
  const State& state = reader_.state();
  Blocker blocker{.id = id, .demands = reader_.instances(id, Keyword::blocks_each_combat)};
  for (int index = 0; index < std::ssize(attackers_); ++index) {
    const Attacker& attacker = attackers_[static_cast<std::size_t>(index)];
    if (attacker.least > attacker.most || !may_block(reader_, id, attacker.id)) continue;
    const int meets =
        reader_.instances(attacker.id, Keyword::lure) + reader_.rules_about(id, Rule::Kind::must_block, attacker.id) +
        static_cast<int>(std::ranges::count(state[id].prototype->body.must_block, state[attacker.id].number));
    blocker.may_block.push_back(index);
    blocker.meets.push_back(meets);
    has_requirements_ = has_requirements_ || meets > 0 || blocker.demands > 0;
  }
  if (blocker.may_block.empty()) return;
  reader_.each_rule(id, Rule::Kind::blocks_additional, [&](const Rule& rule, const Context&) {
    blocker.capacity = std::min(blocker.capacity + rule.number, max_objects);
  });
  blocker.twin = last_twin(reader_, blockers_, id);
  blockers_.push_back(std::move(blocker));
}

bool BlockRules::gangs_stand_alone() const {
  const State& state = reader_.state();
  return !has_requirements_ && most_blockers_ >= std::ssize(blockers_) &&
         std::ranges::none_of(attackers_, [&](const Attacker& attacker) { return state[attacker.id].band >= 0; }) &&
         std::ranges::none_of(blockers_, [&](const Blocker& blocker) {
           return blocker.capacity > 1 || state[blocker.id].view.has(Keyword::cant_block_alone);
         });
}

std::string BlockRules::restriction_on(const std::vector<Pair>& block) const {
  int blocking = 0;
  for (const Blocker& blocker : blockers_) {
    const auto blocks = std::ranges::count(block, blocker.id, &Pair::first);
    if (blocks > blocker.capacity) {
      return fmt::format("{} may block no more than {}", reader_.label(blocker.id), blocker.capacity);
    }
    blocking += blocks > 0 ? 1 : 0;
  }
  for (const Pair pair : block) {
    const auto blocker = std::ranges::find(blockers_, pair.first, &Blocker::id);
    const auto attacker = std::ranges::find(attackers_, pair.second, &Attacker::id);
    const std::string name = reader_.label(pair.first);
    if (blocker == blockers_.end() || std::ranges::count(blocker->may_block, attacker - attackers_.begin()) == 0) {
      return fmt::format("{} cannot block {}", name, reader_.label(pair.second));
    }
    if (std::ranges::count(block, pair) > 1) return fmt::format("{} blocks {} twice", name, reader_.label(pair.second));
    if (blocking == 1 && reader_.state()[pair.first].view.has(Keyword::cant_block_alone))
      return name + " can't block alone";
    const auto gang = std::ranges::count(block, pair.second, &Pair::second);
    if (gang < attacker->least) return fmt::format("{} needs {} blockers", reader_.label(pair.second), attacker->least);
    if (gang > attacker->most) {
      return fmt::format("{} can't be blocked by more than {}", reader_.label(pair.second), attacker->most);
    }
  }
  return blocking > most_blockers_ ? fmt::format("no more than {} may block", most_blockers_) : "";
}

/// 509.1c.
int BlockRules::requirements_met(const std::vector<Pair>& block) const {
  int met = 0;
  for (const Attacker& attacker : attackers_) {
    if (std::ranges::count(block, attacker.id, &Pair::second) > 0) met += attacker.demands;
  }
  for (const Blocker& blocker : blockers_) {
    if (std::ranges::count(block, blocker.id, &Pair::first) > 0) met += blocker.demands;
    for (std::size_t at = 0; at < blocker.may_block.size(); ++at) {
      const Pair pair{blocker.id, attackers_[static_cast<std::size_t>(blocker.may_block[at])].id};
      if (std::ranges::count(block, pair) > 0) met += blocker.meets[at];
    }
  }
  return met;
}

/// Walks the declarations that break no restriction and meet at least `wanted` requirements. Twin blockers choose in
/// ascending order, and a twin attacker is blocked only once the one before it is: each class of symmetric
/// declarations keeps its lexicographically least member.
class BlockRules::Lister {
 public:
  using Found = std::function<void(const std::vector<Pair>&, int met)>;

  Lister(const BlockRules& rules, Stopped stopped)
      : rules_(rules),
        stopped_(std::move(stopped)),
        gangs_(rules.attackers_.size()),
        first_choice_(rules.blockers_.size()),
        still_to_meet_(rules.blockers_.size() + 1) {
    for (const Attacker& attacker : rules.attackers_) open_demands_ += attacker.demands;
    for (std::size_t at = rules.blockers_.size(); at-- > 0;) {
      const Blocker& blocker = rules.blockers_[at];
      const int most =
          std::min<int>(blocker.capacity, static_cast<int>(blocker.meets.size())) * std::ranges::max(blocker.meets);
      still_to_meet_[at] = still_to_meet_[at + 1] + blocker.demands + most;
      single_ = single_ && blocker.capacity == 1;
    }
  }

  /// The most requirements that a declaration can meet.
  int most_requirements() {
    if (!rules_.has_requirements_) return 0;
    found_ = [&](const std::vector<Pair>&, int met) { wanted_ = met + 1; };
    wanted_ = 1;
    next_blocker(0, 0);
    return wanted_ - 1;
  }

  void list(Found found) {
    wanted_ = most_requirements();
    found_ = std::move(found);
    next_blocker(0, 0);
  }

 private:
  void next_blocker(std::size_t at, int met) {
    if (stopped_() || met + open_demands_ + still_to_meet_[at] < wanted_) return;
    if (at == rules_.blockers_.size()) {
      if (met >= wanted_ && counts_are_allowed()) found_(block_, met);
      return;
    }
    const Blocker& blocker = rules_.blockers_[at];
    const int least = blocker.twin < 0 ? -1 : first_choice_[static_cast<std::size_t>(blocker.twin)];
    if (least < 0) {
      first_choice_[at] = -1;
      next_blocker(at + 1, met);
    }
    if (blocking_ == rules_.most_blockers_) return;
    ++blocking_;
    next_attacker(at, static_cast<std::size_t>(std::max(least, 0)), 0, met + blocker.demands);
    --blocking_;
  }

  void next_attacker(std::size_t at, std::size_t from, int taken, int met) {
    const Blocker& blocker = rules_.blockers_[at];
    for (std::size_t place = from; place < blocker.may_block.size(); ++place) {
      const auto index = static_cast<std::size_t>(blocker.may_block[place]);
      const Attacker& attacker = rules_.attackers_[index];
      if (gangs_[index] == attacker.most) continue;
      if (single_ && attacker.twin >= 0 && gangs_[static_cast<std::size_t>(attacker.twin)] == 0) continue;
      if (taken == 0) first_choice_[at] = static_cast<int>(place);
      const int demands = gangs_[index]++ == 0 ? attacker.demands : 0;
      open_demands_ -= demands;
      block_.push_back({blocker.id, attacker.id});
      const int now_met = met + demands + blocker.meets[place];
      next_blocker(at + 1, now_met);
      if (taken + 1 < blocker.capacity) next_attacker(at, place + 1, taken + 1, now_met);
      block_.pop_back();
      open_demands_ += demands;
      --gangs_[index];
    }
  }

  [[nodiscard]] bool counts_are_allowed() const {
    for (std::size_t index = 0; index < gangs_.size(); ++index) {
      if (gangs_[index] > 0 && gangs_[index] < rules_.attackers_[index].least) return false;
    }
    return blocking_ != 1 || !rules_.reader_.state()[block_.front().first].view.has(Keyword::cant_block_alone);
  }

  const BlockRules& rules_;
  Stopped stopped_;
  Found found_;
  std::vector<Pair> block_;
  std::vector<int> gangs_;
  std::vector<int> first_choice_;
  /// The most that the blockers from each on, and the attackers not yet blocked, can add.
  std::vector<int> still_to_meet_;
  int open_demands_ = 0;
  int wanted_ = 0;
  int blocking_ = 0;
  bool single_ = true;
};

std::string BlockRules::fault_of(const std::vector<Pair>& block, const Stopped& stopped) const {
  if (std::string fault = restriction_on(block); !fault.empty()) return fault;
  const int met = requirements_met(block);
  const int most = Lister(*this, stopped).most_requirements();
  return met < most ? fmt::format("it meets {} of the requirements to block, and {} can be met", met, most) : "";
}

void BlockRules::list(Sink<Move> add, const Stopped& stopped) const {
  Lister(*this, [&] { return add.done() || stopped(); }).list([&](const std::vector<Pair>& block, int) {
    add({.pairs = block});
  });
}

}  // namespace maximin::combat::engine
