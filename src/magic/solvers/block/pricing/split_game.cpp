#include "block/pricing/split_game.hpp"

#include <cmath>
#include <cstdlib>
#include <tuple>

namespace maximin::combat {
namespace {

/// The value of a position from which no gang of interest comes. It stays below `worthless` whatever is added.
constexpr std::int64_t dead_end = 2 * SplitGame::worthless;

}  // namespace

std::optional<std::int64_t> SplitGame::cost(const Matchup& matchup, std::size_t memory) {
  constexpr double most_steps = 1e8;
  constexpr double most_bytes = 64 << 20;
  // `GameSearch` recurses once for each.
  constexpr std::size_t most_candidates = 400;
  const Fighter& attacker = *matchup.attacker;
  if (attacker.rampage > 0 || matchup.candidates.empty() || matchup.candidates.size() > most_candidates)
    return std::nullopt;
  const Candidate& all = matchup.candidates[0];
  const bool shrinks_later = attacker.lasting_toughness < attacking_body(attacker, 1).toughness;
  if (all.shrinks_early_left || (all.counters_left > 0 && shrinks_later)) return std::nullopt;

  const std::int64_t power = matchup.first_power + matchup.second_power;
  const std::int64_t deadly = all.harm_left < matchup.deadly ? 0 : matchup.deadly;
  double replies = 0;
  for (const Candidate& candidate : matchup.candidates) {
    const auto amounts = static_cast<double>(std::min(candidate.kill.damage, power) + 1);
    const double each = !attacker.has(has_wither) ? 3 : matchup.first_power > 0 ? amounts * amounts / 2 : amounts;
    const std::int64_t useful_copies = candidate.always_useful ? candidate.count : power + deadly + 1;
    replies += each * static_cast<double>(std::min<std::int64_t>(candidate.count, useful_copies));
  }
  const double positions = static_cast<double>(matchup.first_power + 1) *
                           static_cast<double>(matchup.second_power + 1) *
                           static_cast<double>(deadly + 2 * row_block - 1) * (matchup.trample_matters ? 2 : 1);
  const double bytes = positions * static_cast<double>((matchup.candidates.size() + 3) * sizeof(std::int64_t));
  // The search is right without the table, so the table may not be what runs into the memory limit.
  if (positions * replies > most_steps || bytes > std::min(most_bytes, static_cast<double>(memory) / 4) ||
      matchup.deadly <= 0) {
    return std::nullopt;
  }
  return static_cast<std::int64_t>(positions * replies);
}

bool SplitGame::set_up(const Rules& rules, Ending ending) {
  using enum Restriction::Kill;
  rules_ = rules;
  ending_ = ending;
  const Matchup& matchup = *rules.matchup;
  const Fighter& attacker = *matchup.attacker;
  const bool ends_early = ending == Ending::in_first_step;
  const Candidate& all = matchup.candidates[0];
  const bool can_die = (ends_early ? all.first_harm_left : all.harm_left) >= matchup.deadly;
  kill_ = ends_early ? required : rules.restriction->kill;
  if ((kill_ == required && !can_die) || (ends_early && rules.restriction->kill == forbidden)) return false;
  kill_worth_ = (matchup.kill_matters ? rules.duals->score * attacker.value : 0) +
                (attacker.has(strikes_first) ? 0 : rules.duals->kill);
  if (!can_die) std::tie(kill_worth_, kill_) = std::tuple(0, open);
  blocked_worth_ = rules.duals->worth(matchup.least_change);

  // Where the attacker's death makes no difference, harm is not counted, and the table is that much smaller.
  start_ = {static_cast<int>(matchup.first_power), ends_early ? 0 : static_cast<int>(matchup.second_power),
            kill_worth_ != 0 || kill_ != open ? static_cast<int>(matchup.deadly) : 0, matchup.trample_matters};
  row_length_ = (start_.missing / row_block + 1) * row_block;
  positions_ = number(start_) - start_.missing + row_length_;

  blockers_.clear();
  replies_.clear();
  magnitude_ = std::abs(static_cast<double>(kill_worth_));
  auto lacking = std::ranges::count_if(rules.restriction->ranges, [](const auto& range) { return range.least > 0; });
  for (const Candidate& candidate : matchup.candidates) {
    Restriction::Range range = rules.restriction->range(candidate.kind);
    if (range.least > 0) --lacking;
    if (candidate.forced) range.least = std::max(range.least, candidate.count);
    range.most = !ends_early && candidate.first_harm >= matchup.deadly ? 0 : std::min(range.most, candidate.count);
    if (range.least > range.most) return false;
    if (range.most > 0) add_blocker(candidate, range);
  }
  std::ranges::sort(blockers_, {}, [](const Blocker& b) { return std::tuple(-b.appeal, -b.harm, b.first_reply); });
  return lacking == 0;
}

void SplitGame::add_blocker(const Candidate& candidate, Restriction::Range range) {
  Blocker blocker{&candidate, range.least, range.most};
  blocker.first_reply = static_cast<std::uint32_t>(replies_.size());
  list_replies(candidate);
  const Reply spared = replies_[blocker.first_reply];
  drop_beaten_replies(blocker.first_reply);
  blocker.end_reply = static_cast<std::uint32_t>(replies_.size());
  blocker.harm = spared.harm;

  const double harm_worth = std::max(static_cast<double>(kill_worth_), 0.0) / std::max(start_.missing, 1);
  double magnitude = 0;
  for (const Reply& reply : replies(blocker)) {
    magnitude = std::max(magnitude, std::abs(static_cast<double>(reply.worth)));
    const double gain = static_cast<double>(spared.worth - reply.worth) + harm_worth * (spared.harm - reply.harm);
    blocker.appeal = std::max(blocker.appeal, gain);
  }
  magnitude_ += magnitude * range.most;
  blockers_.push_back(blocker);
}

/// Plays both steps for one blocker by the rules. The attacker is alive in each step that the game has.
SplitGame::Reply SplitGame::reply_to(const Candidate& candidate, std::int64_t first, std::int64_t second) const {
  const Matchup& matchup = *rules_.matchup;
  const DualPrices& duals = *rules_.duals;
  const Fighter& attacker = *matchup.attacker;
  const Fighter& blocker = rules_.model->kinds().defender(candidate.kind);
  const bool hurts = !is_shielded(attacker, blocker);
  Body body = blocking_body(blocker, attacker);
  const std::int64_t early = hurts ? assigned_power(body, blocker, strikes_first) : 0;
  deal_damage(body, blocker, attacker, first);
  const bool strikes_late = hurts && ending_ == Ending::in_last_step;
  const std::int64_t dealt = early + (strikes_late ? assigned_power(body, blocker, strikes_second) : 0);
  deal_damage(body, blocker, attacker, second);

  FightTotals change{-value_lost(body, blocker)};
  change.load[requirements_missed] = -candidate.requirements;
  if (blocker.has(has_lifelink)) {
    change.score += rules_.model->weights().life.thousandths() * dealt;
    change.load[life_after_first_strike] = -early;
    change.load[life_in_all] = -dealt;
  }
  // Counters pay only if the attacker lives. Paying for them in any case errs on the safe side.
  if (blocker.has(has_wither) && matchup.kill_matters) change.score += value_lost({.counters = dealt}, attacker);
  const auto harm = std::min<std::int64_t>(matchup.harm_of(blocker, dealt), start_.missing);
  return {static_cast<int>(first),
          static_cast<int>(second),
          static_cast<int>(harm),
          body.dead,
          false,
          duals.worth(change) - duals.defenders[candidate.kind]};
}

/// The first reply listed is to leave the blocker alone.
void SplitGame::list_replies(const Candidate& candidate) {
  const Fighter& attacker = *rules_.matchup->attacker;
  const Fighter& blocker = rules_.model->kinds().defender(candidate.kind);
  const Body body = blocking_body(blocker, attacker);
  const Reply spared = reply_to(candidate, 0, 0);
  replies_.push_back(spared);
  if (body.dead) return;

  const std::int64_t power = start_.first + start_.second;
  const std::int64_t killing = killing_damage(body, blocker, attacker);
  if (killing != unkillable) {
    // Damage short of a kill does something only under wither.
    const std::int64_t stride = attacker.has(has_wither) ? 1 : std::max<std::int64_t>(killing, 1);
    for (std::int64_t first = 0; first <= std::min<std::int64_t>(killing, start_.first); first += stride) {
      const std::int64_t most = start_.second == 0 ? 0 : std::min(killing, power) - first;
      for (std::int64_t second = first == 0 ? stride : 0; second <= most; second += stride)
        replies_.push_back(reply_to(candidate, first, second));
    }
  }

  // To trample past a blocker that does not die, the attacker still owes it lethal damage.
  const bool shielded = is_shielded(blocker, attacker);
  if (start_.spills && (shielded || blocker.has(is_indestructible)) && candidate.least_soak <= power) {
    Reply& passed = replies_.emplace_back(spared);
    passed.second = static_cast<int>(candidate.least_soak);
    passed.lethal = true;
    passed.each_step = start_.second > 0 && (shielded || attacker.has(has_deathtouch));
  }
}

/// Drops the replies from `first` on that take more damage than another and achieve no more.
void SplitGame::drop_beaten_replies(std::size_t first) {
  std::size_t end = first;
  for (std::size_t index = first; index < replies_.size(); ++index) {
    const Reply reply = replies_[index];
    const auto beats = [&](const Reply& other) {
      return other.first <= reply.first && other.first + other.second <= reply.first + reply.second &&
             other.worth <= reply.worth && other.harm <= reply.harm && !other.each_step &&
             (other.lethal || !reply.lethal || !start_.spills);
    };
    if (std::none_of(replies_.data() + first, replies_.data() + end, beats)) replies_[end++] = reply;
  }
  replies_.resize(end);
}

/// What a gang is worth beyond its members' own shares, if the attacker ends in `position` alive.
std::int64_t SplitGame::final_value(Position position) const {
  const Matchup& matchup = *rules_.matchup;
  const Fighter& attacker = *matchup.attacker;
  PlayerDamage damage;
  if (position.spills) {
    // What the second step has paid to blockers, the first must pay before anything tramples over in it.
    const int early = std::max(position.first - (start_.second - position.second), 0);
    damage.hit(attacker, early, strikes_first);
    damage.hit(attacker, position.first + position.second - early, strikes_second);
    // Of two hits only one is sure.
    if (damage.hits == 2) std::tie(damage.hits, damage.poison) = std::tuple(1, damage.poison - attacker.toxic);
  }

  // Lifelink is sure in the attacker's first strike. In a second it is sure if it can trample over, or if its blockers
  // take more damage to kill than the first strike has.
  const bool target_is_left = start_.first + start_.second - position.first - position.second > start_.first;
  const bool gains_last = start_.first == 0 || attacker.has(has_trample) || target_is_left;
  damage.attacker_life_gained = matchup.lifelink_is_sure ? start_.first + (gains_last ? start_.second : 0) : 0;

  const FightTotals change{-damage.price(attacker, rules_.model->weights()),
                           {0, damage.life_lost[after_first_strike], damage.life_lost[after_regular_damage],
                            damage.poison, damage.commander_wins(attacker) ? 1 : 0}};
  // The blockers' lifelink is paid in their replies, so here it is not known how much there is.
  return Model::loses_despite(change, rules_.model->most_life_gained(), *rules_.goal)
             ? dead_end
             : blocked_worth_ + rules_.duals->worth(change);
}

/// Calls `visit` with each position in which no harm is missing. Those that miss more have the following numbers.
template <class Visit>
void SplitGame::for_each_row(Visit visit) const {
  for (int spills = 0; spills <= (start_.spills ? 1 : 0); ++spills) {
    for (int first = 0; first <= start_.first; ++first) {
      for (int second = 0; second <= start_.second; ++second) visit(Position{first, second, 0, spills == 1});
    }
  }
}

std::int64_t SplitGame::solve() {
  const std::size_t size = (blockers_.size() + 1) * positions_;
  if (values_.size() < size) values_.resize(size);
  std::int64_t* layer = values_.data() + size - positions_;
  for_each_row([&](Position position) {
    const std::int64_t value = final_value(position);
    std::int64_t* row = layer + number(position);
    std::fill(row + 1 - row_block, row + 1, kill_ == Restriction::Kill::forbidden ? dead_end : value + kill_worth_);
    std::fill_n(row + 1, row_length_ - 1, kill_ == Restriction::Kill::required ? dead_end : value);
  });

  std::int64_t steps = positions_;
  for (auto blocker = blockers_.rbegin(); blocker != blockers_.rend(); ++blocker) {
    const std::int64_t* later = layer;
    layer -= positions_;
    for (int left = blocker->most; left > 0; --left) {
      if (left < blocker->most) {
        before_.assign(layer, layer + positions_);
        later = before_.data();
      }
      const bool forced = left <= blocker->least;
      add_copy(*blocker, forced, later, layer);
      steps += std::ssize(replies(*blocker)) * positions_;
      // If one more optional copy changes nothing, neither do the rest.
      if (!forced && left > blocker->least + 1 && std::equal(layer, layer + positions_, later))
        left = blocker->least + 1;
    }
  }
  return steps / 8;
}

/// Writes to `values` the game in which one such blocker comes up before those that `later` stands for.
void SplitGame::add_copy(const Blocker& blocker, bool forced, const std::int64_t* later, std::int64_t* values) {
  const std::span<const Reply> all = replies(blocker);
  playable_.resize(all.size());
  for_each_row([&](Position position) {
    std::size_t count = 0;
    for (const Reply& reply : all) {
      Position next = position;
      if (play(next, reply)) playable_[count++] = {later + number(next), reply.harm, reply.worth};
    }
    minimax_row(std::span(playable_).first(count), forced ? nullptr : later + number(position), row_length_,
                values + number(position));
  });
}

}  // namespace maximin::combat
