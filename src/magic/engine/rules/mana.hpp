#pragma once

#include <memory>
#include <vector>

#include "maximin/internal/engine/reader.hpp"

/// Which sources can pay a mana cost, and which ways of paying are worth telling apart.
namespace maximin::combat::engine {

/// A mana cost with X and all reductions worked in.
struct Price {
  ManaCost mana{};
  /// Untapped creatures may help (702.51).
  bool convoke = false;
  /// It is tapped for the rest of the cost, and so gives no mana.
  Id reserved = nothing;
  /// Untapped artifacts and creatures may pay for generic mana.
  bool waterbend = false;
  /// The spell, or the source of the ability, for which it is paid. `nothing` for any other payment.
  Id purpose = nothing;
  bool for_spell = false;

  [[nodiscard]] bool is_free() const { return mana.generic <= 0 && mana.symbols.empty(); }
};

/// Whether two life or two generic mana may be paid in its place.
[[nodiscard]] inline bool has_another_way(const ManaSymbol& symbol) {
  return symbol.or_two_life || symbol.or_two_generic;
}

/// One way to get mana.
struct Source {
  /// `nothing` for mana in the pool, of which `place` is the index.
  Id object = nothing;
  std::size_t place = 0;
  /// The ability, or null where the object only taps.
  const Clause* clause = nullptr;
  /// Each is one mana, of any one of its kinds.
  std::vector<ManaKinds> yield{};
  /// Nothing but its mana tells it from another: mana in the pool, or a land that does nothing else.
  bool plain = false;
};

/// The sources of one object, of which one can be used.
using Alternatives = std::vector<Source>;

struct Payment {
  std::vector<Source> sources{};
  /// For Phyrexian symbols.
  int life = 0;
  /// What the sources make beyond the price.
  std::vector<ManaKinds> left_over{};
};

/// Whether the mana ability is used in the course of paying: it asks for no mana and no choice. Any other is played
/// beforehand, like an ability that uses the stack.
[[nodiscard]] bool is_used_in_paying(const Clause& clause);

/// Whether it may pay to use such an ability of `source` with nothing to pay for: for its cost or its side effects, or
/// because the source may be untapped or lost. `clause` is null for a basic land type's; `all` and `listens` are of the
/// abilities that can apply.
[[nodiscard]] bool is_worth_using_alone(const Clause* clause, const View& source, const Footprint& all,
                                        SetOf<Happening> listens);

/// What its basic land types let it make (305.6).
[[nodiscard]] ManaKinds kinds_of_land(const View& land);

/// What `id` gives on top of its own mana when it is tapped for that.
[[nodiscard]] std::vector<ManaKinds> extra_mana(const Reader& reader, Id id);

/// Whether it may be tapped for a cost with {T} (302.6).
[[nodiscard]] bool can_tap_for_cost(const Object& object);

/// All that can help `side` to pay `price`, the pool first. O(objects).
[[nodiscard]] std::vector<Alternatives> all_sources(const Reader& reader, Side side, const Price& price);

/// O(sources x symbols^2) if no object has two mana abilities that differ in more than their kinds.
[[nodiscard]] bool can_afford(const Reader& reader, Side side, const Price& price);

/// Each least set of sources that pays, but for one that leaves the player no more than another does. The source
/// and the targets in `paid_for` are told from their twins.
[[nodiscard]] std::shared_ptr<const std::vector<Payment>> ways_to_pay(const Reader& reader, const Price& price,
                                                                      const Context& paid_for);

/// The most mana that `side` can make now.
[[nodiscard]] int mana_available(const Reader& reader, Side side);

}  // namespace maximin::combat::engine
