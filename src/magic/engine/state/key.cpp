#include <algorithm>
#include <string>
#include <type_traits>

#include "maximin/internal/engine/state.hpp"

namespace maximin::combat::engine {
namespace {

/// Writes numbers in as few bytes as they need, and each list after its length, so that bytes read back one way only.
class KeyWriter {
 public:
  KeyWriter(const Setup& setup, const State& state, std::string& buffer)
      : setup_(setup), state_(state), bytes_(buffer) {
    bytes_.resize(std::max<std::size_t>(bytes_.size(), 256));
  }

  std::string write() && {
    const State& s = state_;
    put(s.turn, s.active, s.phase, s.stage, s.priority, s.passed, s.assigners);
    for (const Player& player : s.players) put_player(player);
    put(s.size());
    for (Id id = 0; id < s.size(); ++id) put_object(id);
    each(s.counters, [&](const CounterPile& pile) {
      if (s[pile.object].zone == Zone::battlefield) put(pile.object, pile.kind, pile.count);
    });
    each(s.boosts, [&](const Boost& boost) {
      put(boost.object, boost.change != nullptr ? boost.change->number : 0, boost.power, boost.toughness);
      put_expiry(boost.expiry);
      if (boost.context) put_context(*boost.context);
    });
    each(s.lingering, [&](const Lingering& effect) {
      put(effect.clause->number, effect.repeats, effect.guards, effect.left);
      put_expiry(effect.expiry);
      put_context(*effect.context);
    });
    each(s.loans, [&](const Loan& loan) {
      put(loan.object, loan.exiled, loan.returns_to);
      put_expiry(loan.expiry);
    });
    each(s.blocks, [&](Pair pair) {
      if (!fights_are_over_) put(pair.first, pair.second);
    });
    each(s.damaged, [&](Pair pair) { put(pair.first, pair.second); });
    each(s.uses, [&](const Use& use) { put(use.object, use.clause != nullptr ? use.clause->number : -1, use.count); });
    each(s.pool, [&](const Mana& mana) {
      put(mana.kinds, mana.owner, mana.lasts_through_combat, mana.lasts_through_turn,
          mana.limit != nullptr ? mana.limited_by->number : -1);
    });
    each(s.assigned, [&](const Blow& blow) { put(blow.source, blow.to, blow.amount); });
    for (const auto* items : {&s.stack, &s.waiting}) each(*items, [&](const Item& item) { put_item(item); });
    return {bytes_.data(), size_};
  }

 private:
  /// The first number of an entry is never below -2, so -3 can end a list.
  static constexpr int end_of_list = -3;

  void put(auto... numbers) {
    constexpr std::size_t most_bytes = 10 * sizeof...(numbers);
    if (size_ + most_bytes > bytes_.size()) bytes_.resize(2 * bytes_.size());
    std::size_t size = size_;
    char* const out = bytes_.data();
    ((size = put_one(out, size, static_cast<std::int64_t>(numbers))), ...);
    size_ = size;
  }

  static std::size_t put_one(char* out, std::size_t size, std::int64_t number) {
    auto bits = static_cast<std::uint64_t>(number) - static_cast<std::uint64_t>(end_of_list);
    for (; bits >= 0x80; bits >>= 7) out[size++] = static_cast<char>(bits | 0x80);
    out[size++] = static_cast<char>(bits);
    return size;
  }

  void each(const auto& list, const auto& put_entry) {
    for (const auto& entry : list) put_entry(entry);
    put(end_of_list);
  }

  static int flags(auto... bits) {
    int all = 0;
    ((all = all * 2 + static_cast<int>(bits)), ...);
    return all;
  }

  void put_player(const Player& player) {
    put(player.life_lost, player.most_life_lost, player.paid.thousandths(), player.unknown_cards,
        player.graveyard_unknown, player.lost);
    for (int tally = 0; tally < tally_kinds; ++tally) {
      if (setup_.climate.footprint.tallies.has(static_cast<Tally>(tally))) {
        put(player.this_turn[static_cast<std::size_t>(tally)]);
      }
    }
  }

  void put_object(Id id) {
    const Object& o = state_[id];
    put(o.prototype->number, flags(o.supposed, o.owner, o.controller) * 8 + static_cast<int>(o.zone));
    if (o.zone != Zone::battlefield) return;
    const SetOf<Aspect> asks = setup_.climate.footprint.asks;
    const bool history = asks.has(Aspect::history);
    const bool rare = o.commander_damage != 0 || o.regenerations != 0 || o.band >= 0 || o.origin != id;
    put(flags(rare, o.skips_untap, o.phased_out, o.stays_home, history && o.entered_this_turn,
              asks.has(Aspect::wounds) && o.damaged_this_turn, o.deathtouched,
              o.struck_first && state_.phase <= Phase::combat_damage && !fights_are_over_, o.attacked_this_turn,
              o.summoning_sick, o.attacking, o.blocked && !fights_are_over_,
              o.blocking && (!fights_are_over_ || asks.has(Aspect::combat)), o.tapped),
        o.damage, o.attached_to, o.attacks);
    // An object of the table keeps the worth and the extras that it began with.
    if (rare) put(o.commander_damage, o.regenerations, o.band, o.origin);
    if (id >= setup_.listed_objects) put(o.worth.thousandths());
  }

  void put_expiry(const Expiry& expiry) { put(expiry.duration, expiry.you, expiry.source); }

  /// An object that has left is seen as it last was, and is in the key only where something points at it.
  void put_pointer(Id id) {
    put(id);
    if (id < 0 || state_[id].zone == Zone::battlefield) return;
    const Object& o = state_[id];
    put(o.view.power, o.view.toughness, o.view.keywords.bits(), o.view.colors, o.attached_to, o.attacks,
        (o.view.types >> 64).to_ullong(), (o.view.types << 64 >> 64).to_ullong(),
        flags(o.attacking, o.blocking, o.blocked, o.tapped, o.attacked_this_turn));
    each(state_.counters, [&](const CounterPile& pile) {
      if (pile.object == id) put(pile.kind, pile.count);
    });
  }

  void put_context(const Context& context) {
    for (const Id id : {context.self, context.host, context.subject, context.other, context.each}) put_pointer(id);
    put(context.you, context.x, context.of_event, context.of_last_action, context.done);
    each(context.targets, [&](const Chosen& target) {
      put(target.slot, target.share);
      put_pointer(target.id);
    });
    each(context.affected, [&](Id id) { put_pointer(id); });
  }

  void put_item(const Item& item) {
    put(item.clause != nullptr ? item.clause->number : -1, flags(item.is_spell, item.has_targets, item.just_cast));
    each(item.modes, [&](int mode) { put(mode); });
    put_context(item.context);
  }

  const Setup& setup_;
  const State& state_;
  std::string& bytes_;
  std::size_t size_ = 0;
  /// The last damage is dealt, and nothing asks who fought whom.
  bool fights_are_over_ = state_.phase >= Phase::combat_damage && state_.stage != Stage::assigning &&
                          !setup_.climate.footprint.asks.has(Aspect::blocks);
};

}  // namespace

std::string key_of(const Setup& setup, const State& state) {
  thread_local std::string buffer;
  return KeyWriter(setup, state, buffer).write();
}

}  // namespace maximin::combat::engine
