#pragma once

#include <array>

#include "maximin/internal/engine/reader.hpp"

namespace maximin::combat::engine {

/// An ability that may yet apply.
struct Live {
  const Clause* clause = nullptr;
  /// `nothing` where the object that will have it is not there yet.
  Id holder = nothing;
  SetOf<Side> controllers{};
};

/// What may happen from a state, given the abilities taken in so far. Each "no" is sure; a "yes" is not.
class Possibilities {
 public:
  explicit Possibilities(const Reader& reader);

  /// Of the abilities taken in, together.
  Footprint all{};
  SetOf<Happening> happenings{};

  void take_in(const Live& ability);
  /// A permanent that may enter.
  void take_in(const Prototype& newcomer, SetOf<Side> controllers);

  /// Whether `id`, which is on the battlefield, may be the subject of `happening`.
  [[nodiscard]] bool happens_to(Id id, Happening happening) const;
  /// Whether `filter` may come out as `wanted` for `id`.
  [[nodiscard]] bool may_be(bool wanted, const Filter& filter, Id id, const Context& context) const;
  [[nodiscard]] bool has_newcomers() const { return newcomers_; }
  [[nodiscard]] bool has_main_phase(SetOf<Side> sides) const;
  [[nodiscard]] bool can_trigger(const Trigger& trigger, const Live& ability) const;
  [[nodiscard]] bool can_replace(const Live& ability) const;
  [[nodiscard]] bool can_activate(const Live& ability) const;
  /// `way` is null for a card that needs no `spell` effect.
  [[nodiscard]] bool can_cast(const Prototype& card, const Effect* way, SetOf<Side> sides) const;

 private:
  /// The most mana that a player can come by in a turn, and its kinds.
  struct Purse {
    int amount = 0;
    ManaKinds kinds = 0;
  };

  void count_mana(Id id);
  void open_purses(SetOf<Side> sides);
  void take_in(SetOf<Keyword> keywords);
  [[nodiscard]] bool can_pay(const ManaCost& cost, SetOf<Side> sides) const;
  [[nodiscard]] bool can_carry_out(const Action& cost, const Live& ability) const;
  [[nodiscard]] bool may_attack(const Object& object) const;
  [[nodiscard]] bool may_block(const Object& object) const;

  Reader reader_;
  const State& state_;
  bool later_turns_;
  /// The attack is not yet chosen; its triggers are not yet found; the block's are not.
  bool attack_open_;
  bool attack_triggers_open_;
  bool block_open_;
  bool newcomers_ = false;
  /// Something other than combat may kill.
  bool harm_ = false;
  std::array<Purse, 2> purses_{};
};

}  // namespace maximin::combat::engine
