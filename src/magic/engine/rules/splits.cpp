#include "rules/splits.hpp"

#include <algorithm>
#include <optional>

namespace maximin::combat::engine {
namespace {

/// 510.4.
bool strikes_now(const State& state, const Object& creature) {
  const bool twice = creature.view.has(Keyword::double_strike);
  if (state.phase == Phase::first_strike_damage) return twice || creature.view.has(Keyword::first_strike);
  return twice || !creature.struck_first;
}

/// What `source` must still assign to `blocker` for lethal damage (702.19b, 702.2c). Prevention plays no part.
std::int64_t still_needed(const State& state, Id source, Id blocker) {
  std::int64_t need = state[blocker].view.toughness - state[blocker].damage;
  for (const Blow& blow : state.assigned) {
    if (blow.to != blocker || blow.amount == 0) continue;
    need = state[blow.source].view.has(Keyword::deathtouch) ? 0 : need - blow.amount;
  }
  need = std::max<std::int64_t>(need, 0);
  return state[source].view.has(Keyword::deathtouch) ? std::min<std::int64_t>(need, 1) : need;
}

bool is_shared(const State& state, Id id) {
  return std::ranges::count(state.blocks, id, state[id].attacking ? &Pair::second : &Pair::first) > 1;
}

}  // namespace

std::vector<Id> assigners_of(const State& state) {
  std::vector<Id> assigners;
  assigners.reserve(8);
  for (const int round : {0, 1, 2}) {
    for (Id id = 2; id < state.size(); ++id) {
      const Object& creature = state[id];
      if (!(creature.attacking || creature.blocking) || !creature.in_play()) continue;
      const int its_round = creature.blocking ? 2 : static_cast<int>(creature.view.has(Keyword::trample));
      if (its_round == round && strikes_now(state, creature)) assigners.push_back(id);
    }
  }
  return assigners;
}

Splits::Splits(const Reader& reader, Id source) : reader_(reader), source_(source) {
  const State& state = reader.state();
  const Object& creature = state[source];
  const View& view = creature.view;
  amount_ = std::max(view.has(Rule::Kind::assigns_by_toughness) ? view.toughness : view.power, 0);
  if (view.has(Keyword::deals_no_damage)) amount_ = 0;
  if (amount_ == 0) return;
  for (const Pair pair : state.blocks) {
    if (pair.first == source) add_recipient(pair.second);
    if (pair.second == source) add_recipient(pair.first);
  }
  if (creature.attacking) {
    const bool is_there = creature.attacks == unlisted_planeswalker || state[creature.attacks].in_play();
    // 702.19e: with its planeswalker gone, such a trampler may turn to the player.
    const bool turns = view.has(Rule::Kind::trample_over_planeswalkers);
    if (is_there || turns) target_ = is_there ? creature.attacks : id_of(state.defending());
  }
  if (recipients_.size() > 1) {
    std::ranges::stable_sort(recipients_, std::greater{}, [&](const Recipient& one) { return state[one.id].worth; });
    for (std::size_t at = 1; at < recipients_.size(); ++at) {
      recipients_[at].twin_of_last = reader.are_twins(recipients_[at - 1].id, recipients_[at].id);
    }
  }
  grain_ = grain();
}

void Splits::add_recipient(Id id) {
  const State& state = reader_.state();
  if (!state[id].in_play()) return;
  const bool deadly = state[source_].view.has(Keyword::deathtouch);
  const std::int64_t lethal = deadly ? 1 : std::max(state[id].view.toughness - state[id].damage, 1);
  // A trampler that assigns later may make up what a shared blocker lacks, which `trample_is_legal` then checks.
  const bool may_be_helped =
      !state[id].view.has(Rule::Kind::banding) && std::ranges::any_of(state.blocks, [&](Pair pair) {
        return pair.first == id && pair.second > source_ && state[pair.second].view.has(Keyword::trample);
      });
  recipients_.push_back({id, may_be_helped ? 0 : still_needed(state, source_, id), lethal});
}

/// Damage beyond lethal changes nothing if lethal damage surely kills and no effect counts damage. Damage short of
/// lethal changes nothing if besides no more can follow in this turn, and no toughness can fall.
Splits::Grain Splits::grain() const {
  const State& state = reader_.state();
  const Climate& climate = reader_.setup().climate;
  const View& view = state[source_].view;
  const auto resists = [&](const Recipient& recipient) {
    const Object& creature = state[recipient.id];
    return creature.view.keywords.meets({Keyword::indestructible, Keyword::protection, Keyword::takes_no_damage}) ||
           creature.view.rules.meets({Rule::Kind::protection, Rule::Kind::umbra_armor}) ||
           state.counters_on(recipient.id, Counter::shield) > 0 || is_shared(state, recipient.id);
  };
  if (!reader_.setup().options.shortcuts || climate.overkill_matters ||
      view.keywords.meets({Keyword::wither, Keyword::infect}) || std::ranges::any_of(recipients_, resists)) {
    return Grain::exact;
  }
  return climate.wounds_matter || state.phase == Phase::first_strike_damage ? Grain::up_to_lethal : Grain::kills;
}

Side Splits::chooser() const {
  const State& state = reader_.state();
  const bool banded = std::ranges::any_of(
      recipients_, [&](const Recipient& recipient) { return state[recipient.id].view.has(Rule::Kind::banding); });
  return banded ? other_side(state[source_].controller) : state[source_].controller;
}

bool Splits::add_if_only(std::vector<Blow>& blows) const {
  const Object& creature = reader_.state()[source_];
  if (amount_ == 0) return true;
  const bool through = creature.attacking && (!creature.blocked || creature.view.has(Keyword::trample));
  if (!creature.view.rules.meets({Rule::Kind::may_assign_as_unblocked, Rule::Kind::trample_over_planeswalkers}) &&
      recipients_.size() == (through ? 0U : 1U)) {
    const Id to = through ? target_ : recipients_.front().id;
    if (to != nothing) blows.push_back({source_, to, amount_});
    return true;
  }
  std::optional<Move> first;
  bool several = false;
  const auto take = [&](Move move) {
    several = first.has_value();
    first = std::move(move);
  };
  list({take, several}, [] { return false; });
  if (first && !several) blows.insert(blows.end(), first->blows.begin(), first->blows.end());
  return !several;
}

/// 702.19c: past the planeswalker's loyalty, damage may go on to its controller.
void Splits::send_through(const std::vector<Blow>& blows, std::int64_t amount, Sink<Move> add) const {
  const State& state = reader_.state();
  std::int64_t least = amount;
  if (target_ >= 2 && state[source_].view.has(Rule::Kind::trample_over_planeswalkers) &&
      state[target_].view.is(Type::planeswalker)) {
    least = state.counters_on(target_, Counter::loyalty);
    for (const Blow& blow : state.assigned) least -= blow.to == target_ ? blow.amount : 0;
    least = std::clamp<std::int64_t>(least, 0, amount);
  }
  for (std::int64_t share = least; share <= amount && !add.done(); ++share) {
    Move move{.blows = blows};
    move.blows.push_back({source_, target_, share});
    if (share < amount) move.blows.push_back({source_, id_of(state.defending()), amount - share});
    add(std::move(move));
  }
}

/// Every recipient has its share, and `left` is not yet assigned. All of it must be, if there is anyone to take it.
void Splits::place_rest(std::vector<Blow> blows, std::int64_t left, Sink<Move> add, const Stopped& stopped) const {
  if (left == 0) return add({.blows = std::move(blows)});
  const Object& creature = reader_.state()[source_];
  const bool tramples =
      creature.view.has(Keyword::trample) || creature.view.has(Rule::Kind::trample_over_planeswalkers);
  bool through = target_ != nothing && (!creature.blocked || tramples);
  std::size_t first_killed = blows.size();
  for (std::size_t at = blows.size(); at-- > 0;) {
    through = through && blows[at].amount >= recipients_[at].need;
    if (blows[at].amount >= recipients_[at].lethal) first_killed = at;
  }
  if (through) send_through(blows, left, add);
  if (blows.empty() && !through) add({});
  if (grain_ == Grain::exact || blows.empty()) return;

  if (first_killed < blows.size()) {
    // To send less through can only help where an effect minds it, or where the other player chooses.
    const Climate& climate = reader_.setup().climate;
    const bool less_may_help = chooser() != creature.controller || !is_player(target_) ||
                               climate.footprint.asks.meets({Aspect::life, Aspect::history, Aspect::counters}) ||
                               climate.listens.meets({Happening::loses_life, Happening::deals_damage_to,
                                                      Happening::is_dealt_damage, Happening::gets_counters});
    if (through && !less_may_help) return;
    for (std::int64_t kept = 1; through && kept < left && !add.done() && !stopped(); ++kept) {
      ++blows[first_killed].amount;
      send_through(blows, left - kept, add);
    }
    blows[first_killed].amount += through ? 1 : left;
    add({.blows = std::move(blows)});
  } else if (grain_ == Grain::kills) {
    for (std::size_t at = 0; at < blows.size(); ++at) {
      blows[at].amount = std::min(left, recipients_[at].lethal - 1);
      left -= blows[at].amount;
    }
    if (left == 0) add({.blows = std::move(blows)});
  }
}

void Splits::share(std::vector<Blow>& blows, std::int64_t left, Sink<Move> add, const Stopped& stopped) const {
  if (blows.size() == recipients_.size()) return place_rest(blows, left, add, stopped);
  const Recipient& recipient = recipients_[blows.size()];
  std::int64_t most = grain_ == Grain::exact ? left : std::min(left, recipient.lethal);
  if (recipient.twin_of_last) most = std::min(most, blows.back().amount);
  const auto give = [&](std::int64_t amount) {
    blows.push_back({source_, recipient.id, amount});
    share(blows, left - amount, add, stopped);
    blows.pop_back();
  };
  if (recipient.lethal <= most) give(recipient.lethal);
  if (grain_ == Grain::kills) return add.done() ? void() : give(0);
  for (std::int64_t amount = most; amount >= 0 && !add.done() && !stopped(); --amount) {
    if (amount != recipient.lethal) give(amount);
  }
}

void Splits::list(Sink<Move> add, const Stopped& stopped) const {
  const Object& creature = reader_.state()[source_];
  if (creature.blocked && target_ != nothing && creature.view.has(Rule::Kind::may_assign_as_unblocked)) {
    send_through({}, amount_, add);
  }
  std::vector<Blow> blows;
  share(blows, amount_, add, stopped);
}

bool trample_is_legal(const State& state) {
  return std::ranges::all_of(state.assigned, [&](const Blow& blow) {
    const Object& source = state[blow.source];
    const bool through = blow.to < 0 || !state[blow.to].blocking;
    if (!source.attacking || !through || blow.amount == 0 || source.view.has(Rule::Kind::may_assign_as_unblocked)) {
      return true;
    }
    return std::ranges::all_of(state.blocks, [&](Pair pair) {
      return pair.second != blow.source || !state[pair.first].in_play() ||
             still_needed(state, blow.source, pair.first) == 0;
    });
  });
}

}  // namespace maximin::combat::engine
