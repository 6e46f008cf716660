#include "rules/mana.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

namespace maximin::combat::engine {
namespace {

/// Gives each of `wants` its own one of `offers` for which `fits(offer, want)`; `taken` says which are given.
bool match_all(std::span<const ManaKinds> wants, const std::vector<ManaKinds>& offers, std::vector<char>& taken,
               const auto& fits) {
  std::vector<int> owner(offers.size(), -1);
  // Kuhn's augmenting paths.
  const auto place = [&](const auto& again, int want) -> bool {
    for (std::size_t at = 0; at < offers.size(); ++at) {
      if (taken[at] != 0 || !fits(offers[at], wants[static_cast<std::size_t>(want)])) continue;
      taken[at] = 1;
      if (owner[at] >= 0 && !again(again, owner[at])) continue;
      owner[at] = want;
      return true;
    }
    return false;
  };
  for (int want = 0; want < std::ssize(wants); ++want) {
    taken.assign(offers.size(), 0);
    if (!place(place, want)) return false;
  }
  taken.assign(offers.size(), 0);
  for (std::size_t at = 0; at < offers.size(); ++at) taken[at] = static_cast<char>(owner[at] >= 0);
  return true;
}

/// A price with the choices of its Phyrexian and two-generic symbols made.
struct Bill {
  std::vector<ManaKinds> symbols{};
  int generic = 0;
  int life = 0;

  [[nodiscard]] int size() const { return static_cast<int>(symbols.size()) + generic; }

  [[nodiscard]] bool is_met_by(const std::vector<ManaKinds>& mana, std::vector<char>& taken) const {
    return std::ssize(mana) >= size() &&
           match_all(symbols, mana, taken, [](ManaKinds offer, ManaKinds want) { return (offer & want) != 0; });
  }
};

std::vector<Bill> bills_for(const Reader& reader, Side side, const ManaCost& cost) {
  std::vector<Bill> bills{{.generic = std::max(cost.generic, 0)}};
  for (const ManaSymbol& symbol : cost.symbols) {
    for (std::size_t at = 0, count = bills.size(); at < count; ++at) {
      if (has_another_way(symbol)) {
        Bill other = bills[at];
        (symbol.or_two_life ? other.life : other.generic) += 2;
        bills.push_back(std::move(other));
      }
      bills[at].symbols.push_back(symbol.kinds);
    }
  }
  const bool limited = reader.setup().starting_life[static_cast<std::size_t>(side)].has_value();
  std::erase_if(bills, [&](const Bill& bill) { return bill.life > 0 && limited && bill.life > reader.life(side); });
  return bills;
}

bool some_choice_pays(const std::vector<Alternatives>& all, std::size_t next, std::vector<ManaKinds>& mana,
                      const Bill& bill) {
  if (next == all.size()) {
    std::vector<char> taken;
    return bill.is_met_by(mana, taken);
  }
  return std::ranges::any_of(all[next], [&](const Source& source) {
    mana.insert(mana.end(), source.yield.begin(), source.yield.end());
    const bool pays = some_choice_pays(all, next + 1, mana, bill);
    mana.resize(mana.size() - source.yield.size());
    return pays;
  });
}

/// Lists the least sets of sources that meet a bill. Of objects that are alike, the earlier ones are used first.
class Payer {
 public:
  Payer(const Reader& reader, std::vector<Alternatives> all, const Context& paid_for)
      : all_(std::move(all)), like_(all_.size(), -1), used_(all_.size()) {
    for (std::size_t at = 0; at < all_.size(); ++at) {
      const Source& one = all_[at].front();
      for (std::size_t earlier = 0; earlier < at; ++earlier) {
        const Source& two = all_[earlier].front();
        const bool alike =
            one.object == nothing || two.object == nothing
                ? one.object == two.object && reader.state().pool[one.place] == reader.state().pool[two.place]
                : (one.plain && two.plain && one.yield == two.yield) ||
                      (reader.are_twins(one.object, two.object) && !paid_for.points_at(one.object) &&
                       !paid_for.points_at(two.object));
        if (alike) like_[at] = static_cast<int>(earlier);
      }
    }
  }

  void list(const Bill& bill, std::vector<Payment>& payments, std::size_t next = 0) {
    if (std::ssize(mana_) >= bill.size()) {
      std::vector<char> taken;
      if (bill.is_met_by(mana_, taken)) return keep(bill, std::move(taken), payments);
    }
    // In a least set each source pays for something.
    if (next == all_.size() || std::ssize(chosen_) == bill.size()) return;
    if (like_[next] < 0 || used_[static_cast<std::size_t>(like_[next])] != 0) {
      for (const Source& source : all_[next]) {
        used_[next] = 1;
        chosen_.push_back(&source);
        mana_.insert(mana_.end(), source.yield.begin(), source.yield.end());
        list(bill, payments, next + 1);
        mana_.resize(mana_.size() - source.yield.size());
        chosen_.pop_back();
      }
    }
    used_[next] = 0;
    list(bill, payments, next + 1);
  }

 private:
  void keep(const Bill& bill, std::vector<char> taken, std::vector<Payment>& payments) const {
    Payment payment{.life = bill.life};
    int generic = bill.generic;
    for (std::size_t at = 0; const Source* source : chosen_) {
      const std::size_t spare = payment.left_over.size();
      for (const ManaKinds kinds : source->yield) {
        if (taken[at++] == 0 && generic-- <= 0) payment.left_over.push_back(kinds);
      }
      if (payment.left_over.size() - spare == source->yield.size()) return;
      payment.sources.push_back(*source);
    }
    payments.push_back(std::move(payment));
  }

  std::vector<Alternatives> all_;
  std::vector<int> like_;
  std::vector<char> used_;
  std::vector<const Source*> chosen_;
  std::vector<ManaKinds> mana_;
};

/// The kinds of mana that `side` may yet want.
ManaKinds kinds_wanted(const Reader& reader, Side side) {
  const Footprint& all = reader.setup().climate.footprint;
  Footprint wanted{.mana_asked = all.mana_asked};
  for (const Object& object : reader.state().objects) {
    const bool may_be_cast =
        object.zone == Zone::hand || all.actions.has(Action::Kind::return_to_hand) ||
        (object.zone == Zone::graveyard && object.prototype->grant.clause_kinds.has(Effect::Kind::spell));
    const Card* card = object.prototype->card.get();
    if (object.owner == side && may_be_cast && card != nullptr && card->mana_cost) wanted.add(*card->mana_cost);
  }
  return wanted.mana_asked;
}

/// Whether `a` leaves all that `b` does: the two differ only in plain sources, and each that `a` spends can do no
/// more than its own one that `b` spends. A land can do more than mana in the pool, for it keeps.
bool leaves_as_much(const Payment& a, const Payment& b, ManaKinds wanted) {
  constexpr ManaKinds keeps = 64;
  const auto split = [&](const Payment& payment) {
    std::pair<std::vector<ManaKinds>, std::vector<std::tuple<Id, std::size_t, const Clause*>>> parts;
    for (const Source& source : payment.sources) {
      if (source.plain) {
        parts.first.push_back((source.yield.front() & wanted) | (source.object == nothing ? 0 : keeps));
      } else {
        parts.second.emplace_back(source.object, source.place, source.clause);
      }
    }
    return parts;
  };
  const auto [plain_a, rest_a] = split(a);
  const auto [plain_b, rest_b] = split(b);
  std::vector<char> taken;
  return a.life == b.life && a.left_over == b.left_over && rest_a == rest_b &&
         match_all(plain_a, plain_b, taken, [](ManaKinds more, ManaKinds less) { return (less & ~more) == 0; });
}

std::vector<Payment> list_ways(const Reader& reader, const Price& price, const Context& paid_for) {
  const Side side = paid_for.you;
  Payer payer(reader, all_sources(reader, side, price), paid_for);
  std::vector<Payment> all;
  for (const Bill& bill : bills_for(reader, side, price.mana)) payer.list(bill, all);
  if (all.size() <= 1 || !reader.setup().options.shortcuts) return all;
  const ManaKinds wanted = kinds_wanted(reader, side);
  std::vector<Payment> kept;
  for (Payment& payment : all) {
    if (std::ranges::any_of(kept, [&](const Payment& old) { return leaves_as_much(old, payment, wanted); })) continue;
    std::erase_if(kept, [&](const Payment& old) { return leaves_as_much(payment, old, wanted); });
    kept.push_back(std::move(payment));
  }
  return kept;
}

/// The untapped lands of a player who has no other source of mana. That is the common case, and needs no search.
struct BasicLands {
  std::array<ManaKinds, 32> kinds{};
  std::array<Id, 32> ids{};
  std::size_t count = 0;

  /// Hall's theorem: each set of symbols must have as many lands that can pay for one of them.
  [[nodiscard]] bool pay(const ManaCost& cost) const {
    if (std::max(cost.generic, 0) + std::ssize(cost.symbols) > static_cast<int>(count)) return false;
    for (unsigned some = 1; some < 1U << cost.symbols.size(); ++some) {
      ManaKinds wanted = 0;
      for (std::size_t at = 0; at < cost.symbols.size(); ++at)
        wanted |= (some >> at & 1) != 0 ? cost.symbols[at].kinds : 0;
      const auto fits = [wanted](ManaKinds land) { return (land & wanted) != 0; };
      if (std::count_if(kinds.begin(), kinds.begin() + static_cast<std::ptrdiff_t>(count), fits) < std::popcount(some))
        return false;
    }
    return true;
  }
};

std::optional<BasicLands> basic_lands(const Reader& reader, Side side, const Price& price) {
  const State& state = reader.state();
  if (!reader.setup().options.shortcuts || price.convoke || price.waterbend || !state.pool.empty() ||
      price.mana.symbols.size() > 6 || state.size() > 127 || std::ranges::any_of(price.mana.symbols, has_another_way)) {
    return std::nullopt;
  }
  for (const Granted& granted : state.granted) {
    if (granted.grant->clause_kinds.has(Effect::Kind::activated) || state[granted.object].view.is(Type::land))
      return std::nullopt;
  }
  BasicLands lands;
  for (Id id = 2; id < state.size(); ++id) {
    const Object& object = state[id];
    if (object.controller != side || !object.in_play()) continue;
    const bool is_land = object.view.is(Type::land);
    for (const Clause* clause : object.prototype->grant.clauses) {
      if (is_land || (clause->mana_ability && !(clause->effect.cost.tap && object.tapped))) return std::nullopt;
    }
    if (!is_land || object.tapped) continue;
    if (object.view != object.prototype->printed || !object.view.is(Type::basic) || lands.count == lands.ids.size() ||
        reader.setup().climate.footprint.minds_lands) {
      return std::nullopt;
    }
    lands.ids[lands.count] = id;
    lands.kinds[lands.count] = kinds_of_land(object.view);
    lands.count += lands.kinds[lands.count] != 0 ? 1 : 0;
  }
  return lands;
}

}  // namespace

bool can_afford(const Reader& reader, Side side, const Price& price) {
  if (price.is_free()) return true;
  if (const std::optional<BasicLands> lands = basic_lands(reader, side, price)) return lands->pay(price.mana);
  const std::vector<Alternatives> all = all_sources(reader, side, price);
  std::vector<ManaKinds> mana;
  return std::ranges::any_of(bills_for(reader, side, price.mana),
                             [&](const Bill& bill) { return some_choice_pays(all, 0, mana, bill); });
}

std::shared_ptr<const std::vector<Payment>> ways_to_pay(const Reader& reader, const Price& price,
                                                        const Context& paid_for) {
  const Side side = paid_for.you;
  const std::optional<BasicLands> lands = basic_lands(reader, side, price);
  if (!lands) return std::make_shared<const std::vector<Payment>>(list_ways(reader, price, paid_for));
  // The same lands pay the same cost all through a search.
  std::string key{static_cast<char>(kinds_wanted(reader, side)), static_cast<char>(lands->count)};
  for (std::size_t at = 0; at < lands->count; ++at)
    key += {static_cast<char>(lands->ids[at]), static_cast<char>(lands->kinds[at])};
  for (const ManaSymbol& symbol : price.mana.symbols) key += static_cast<char>(symbol.kinds);
  key += static_cast<char>(std::clamp(price.mana.generic, 0, 127));
  auto& ways = reader.setup().payments[key];
  if (!ways) ways = std::make_shared<const std::vector<Payment>>(list_ways(reader, price, paid_for));
  return ways;
}

}  // namespace maximin::combat::engine
