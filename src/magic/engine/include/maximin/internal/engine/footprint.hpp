#pragma once

#include <cstdint>
#include <initializer_list>

#include "maximin/combat/effect.hpp"

/// What an ability reads, writes and brings about. Every shortcut of the engine and of the lowering rests on this.
namespace maximin::combat::engine {

/// A set of the values of an enumeration that has at most 64.
template <class Enum>
class SetOf {
 public:
  constexpr SetOf() = default;
  constexpr SetOf(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }
  [[nodiscard]] static constexpr SetOf all() { return SetOf(~std::uint64_t{0}); }

  [[nodiscard]] constexpr bool has(Enum member) const { return (bits_ >> static_cast<int>(member) & 1) != 0; }
  [[nodiscard]] constexpr bool meets(SetOf other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool within(SetOf other) const { return (bits_ & ~other.bits_) == 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

  constexpr void add(Enum member) { bits_ |= std::uint64_t{1} << static_cast<int>(member); }
  constexpr void add(SetOf other) { bits_ |= other.bits_; }
  constexpr void remove(SetOf other) { bits_ &= ~other.bits_; }

  friend constexpr bool operator==(SetOf, SetOf) = default;

 private:
  explicit constexpr SetOf(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

/// A part of the state.
enum class Aspect : std::uint8_t {
  /// Which objects are on the battlefield, who controls them, and what is attached to what.
  presence,
  /// Types and colours.
  types,
  /// Power and toughness.
  numbers,
  abilities,
  counters,
  tapped,
  /// Who attacks or blocks; and who blocks whom.
  combat,
  blocks,
  /// Marked damage, and who dealt it.
  wounds,
  life,
  hand,
  graveyard,
  /// What has happened in this turn.
  history,
  stack,
  mana,
  /// A player chooses as it resolves, and so learns from what came before.
  choices,
};

struct Footprint {
  /// What its filters and amounts ask about; and that with all else on which its result depends.
  SetOf<Aspect> asks{};
  SetOf<Aspect> reads{};
  SetOf<Aspect> writes{};
  SetOf<Happening> raises{};
  SetOf<Action::Kind> actions{};
  SetOf<Ref> refs{};
  SetOf<Amount::Kind> amounts{};
  SetOf<Tally> tallies{};
  /// The keywords and rules that it gives.
  SetOf<Keyword> keywords{};
  SetOf<Rule::Kind> rules{};
  /// It may lower a toughness, by itself or by ending.
  bool lowers_toughness = false;
  /// It makes a change that lasts until the end of combat.
  bool ends_with_combat = false;
  /// It may act on a land that does nothing but make mana, or ask whether one is tapped.
  bool minds_lands = false;
  /// It tells one basic land from another.
  bool minds_land_types = false;
  /// The kinds of mana that its costs ask for.
  ManaKinds mana_asked = 0;

  /// Takes in all of `other`.
  void add(const Footprint& other);

  // Each takes in one node, and none of the nodes inside it.
  void add(const Filter& filter);
  void add(const TargetSpec& target);
  void add(const Amount& amount);
  void add(const Modification& modification);
  void add(const Action& action);
  void add(const ManaCost& cost);
};

/// Whether two effects leave the same state in either order, when nothing else happens between them.
[[nodiscard]] constexpr bool commute(const Footprint& a, const Footprint& b) {
  return !a.writes.meets(b.reads) && !b.writes.meets(a.reads);
}

/// Whether only `ref` can pass `filter`. O(its top level).
[[nodiscard]] bool is_only(const Filter& filter, Ref ref);

/// Whether it marks its controller as soon as its condition holds, as ascend does (702.131b).
[[nodiscard]] inline bool is_designation(const Effect& effect) {
  return effect.kind == Effect::Kind::triggered && effect.triggers.size() == 1 &&
         effect.triggers[0].happening == Happening::always && effect.script.actions.size() == 1 &&
         effect.script.actions[0].kind == Action::Kind::mark;
}

/// Whether `amount` is a plain number, 0 or more.
[[nodiscard]] inline bool is_natural(const Amount& amount) {
  return amount.kind == Amount::Kind::number && amount.number >= 0;
}

}  // namespace maximin::combat::engine
