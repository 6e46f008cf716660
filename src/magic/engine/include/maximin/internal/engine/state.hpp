#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/event.hpp"
#include "maximin/internal/engine/setup.hpp"

/// The part of a game that changes. A state is a value: copy it, and play on.
namespace maximin::combat::engine {

/// An index into `State::objects`. The players are 0 and 1, by `Side`. What comes back to the battlefield is a new
/// object (400.7), and the old one stays as it last was.
using Id = int;
inline constexpr Id nothing = -1;
/// What a creature with `Target::planeswalker` attacks: a planeswalker that is not listed, and has no end of loyalty.
inline constexpr Id unlisted_planeswalker = -2;

[[nodiscard]] constexpr Id id_of(Side side) { return static_cast<Id>(side); }
[[nodiscard]] constexpr bool is_player(Id id) { return id == 0 || id == 1; }

/// The most objects in a game, tokens included.
inline constexpr int max_objects = 25'000;

struct Object {
  const Prototype* prototype = nullptr;
  /// Worked out by `apply_layers`.
  View view{};
  /// What it is worth without the counters that are priced.
  Points worth{};
  /// What makes up the numbers that the request says it shows: a part of its base numbers, and a bonus.
  Bonus base_extra{};
  Bonus extra{};
  int damage = 0;
  int commander_damage = 0;
  int regenerations = 0;
  Id attached_to = nothing;
  /// What it attacks or attacked; before the first attack, what the request has it attack.
  Id attacks = nothing;
  int band = -1;
  /// Of the other half of a card in hand, such as its Adventure: that card. Such a half is `supposed`.
  Id half_of = nothing;
  /// The object that it first was.
  Id origin = nothing;
  /// Its index in a declaration of the first combat, or -1.
  int number = -1;
  Zone zone = Zone::battlefield;
  Side owner = Side::attackers;
  Side controller = Side::attackers;
  bool tapped = false;
  bool summoning_sick = false;
  bool attacking = false;
  bool blocked = false;
  bool blocking = false;
  bool struck_first = false;
  bool deathtouched = false;
  bool entered_this_turn = false;
  bool attacked_this_turn = false;
  bool damaged_this_turn = false;
  bool skips_untap = false;
  bool phased_out = false;
  /// The request leaves it out of the first combat.
  bool stays_home = false;
  /// A card that its owner may have.
  bool supposed = false;
  /// It has just left, and its abilities still see that (603.10a).
  bool leaving = false;

  [[nodiscard]] bool in_play() const { return zone == Zone::battlefield && !phased_out; }
  [[nodiscard]] bool is_creature_in_play() const { return in_play() && view.is(Type::creature); }

  friend bool operator==(const Object&, const Object&) = default;
};

struct Player {
  /// Since the start and net of gains: now, and at its greatest at any check of the first turn.
  std::int64_t life_lost = 0;
  std::int64_t most_life_lost = 0;
  /// The prices of hits and of an unlisted planeswalker's loyalty.
  Points paid{};
  int unknown_cards = 0;
  std::array<int, tally_kinds> this_turn{};
  /// Up to so many cards that no one has named are in their graveyard.
  int graveyard_unknown = 0;
  bool lost = false;
};

struct Chosen {
  int slot = 0;
  Id id = nothing;
  /// Of what is divided.
  int share = 0;
};

/// What the words of an effect point at.
struct Context {
  Id self = nothing;
  Side you = Side::attackers;
  Id host = nothing;
  Id subject = nothing;
  Id other = nothing;
  Id each = nothing;
  int x = 0;
  std::int64_t of_event = 0;
  std::int64_t of_last_action = 0;
  bool done = false;
  std::vector<Chosen> targets{};
  std::vector<Id> affected{};

  [[nodiscard]] bool points_at(Id id) const;
};

struct Expiry {
  Duration duration = Duration::end_of_turn;
  Side you = Side::attackers;
  Id source = nothing;

  friend bool operator==(const Expiry&, const Expiry&) = default;
};

/// A change to one object that has resolved.
struct Boost {
  Id object = nothing;
  Expiry expiry{};
  /// Null if it only adds to the numbers. Otherwise the numbers are those that it sets.
  const Change* change = nullptr;
  int power = 0;
  int toughness = 0;
  /// For the rules that it gives.
  std::shared_ptr<const Context> context{};
};

/// A static ability, replacement or trigger that a spell or ability has set up.
struct Lingering {
  const Clause* clause = nullptr;
  std::shared_ptr<const Context> context{};
  Expiry expiry{};
  bool repeats = false;
  /// Of `prevent_next`: what it guards, and how much is left.
  Id guards = nothing;
  std::int64_t left = 0;
};

/// An object that another player controls, or that is in exile, for a time.
struct Loan {
  Id object = nothing;
  Expiry expiry{};
  bool exiled = false;
  Side returns_to = Side::attackers;
};

/// A spell or an ability, on the stack or waiting to go there.
struct Item {
  /// Null for a permanent spell that has no target.
  const Clause* clause = nullptr;
  Context context{};
  bool is_spell = false;
  /// `context.targets` are its own, and not those of what set it up.
  bool has_targets = false;
  /// It was paid for by plain lands, and its caster has not passed since.
  bool just_cast = false;
  /// The modes chosen. The targets of the one at place i have slots from `i * slots_per_mode`.
  std::vector<int> modes{};
};
inline constexpr int slots_per_mode = 16;

struct CounterPile {
  Id object = nothing;
  int kind = 0;
  int count = 0;
};

/// Abilities that an effect gives to an object at present.
struct Granted {
  Id object = nothing;
  const Grant* grant = nullptr;
  Id source = nothing;
  Side you = Side::attackers;
  /// Null for a static ability of `source`.
  const Context* context = nullptr;
};

/// A blocker and an attacker; an attacker and what it attacks; a source and what it damaged.
struct Pair {
  Id first = nothing;
  Id second = nothing;

  friend auto operator<=>(const Pair&, const Pair&) = default;
};

/// Damage about to be dealt.
struct Blow {
  Id source = nothing;
  Id to = nothing;
  std::int64_t amount = 0;

  friend bool operator==(const Blow&, const Blow&) = default;
};

/// How often an ability with a limit has been used.
struct Use {
  Id object = nothing;
  /// Null for the loyalty abilities together, and for the lands that a player has played.
  const Clause* clause = nullptr;
  int count = 0;
};

struct Mana {
  Side owner = Side::attackers;
  /// It is spent as any one of these.
  ManaKinds kinds = 0;
  bool lasts_through_combat = false;
  bool lasts_through_turn = false;
  /// What it may be spent on, and the ability that says so. Null if on anything.
  const ManaLimit* limit = nullptr;
  const Clause* limited_by = nullptr;

  friend bool operator==(const Mana&, const Mana&) = default;
};

/// Where play stands within a phase.
enum class Stage : std::uint8_t { beginning, declaring, declared, assigning, settling, priority, resolving, over };

struct State {
  std::vector<Object> objects{};
  /// By `Side`.
  std::array<Player, 2> players{};
  /// Ascending by object and kind.
  std::vector<CounterPile> counters{};
  /// Ascending by object, and then by age.
  std::vector<Boost> boosts{};
  std::vector<Lingering> lingering{};
  std::vector<Loan> loans{};
  std::vector<Granted> granted{};
  /// Blocker and attacker, ascending. A pair stays when one of them leaves the battlefield.
  std::vector<Pair> blocks{};
  std::vector<Pair> damaged{};
  std::vector<Use> uses{};
  std::vector<Mana> pool{};
  std::vector<Item> stack{};
  std::vector<Item> waiting{};
  /// The combat damage assigned so far in this step, by the first `assigners` of the creatures that deal it.
  std::vector<Blow> assigned{};
  int assigners = 0;

  /// From 1.
  int turn = 1;
  Side active = Side::attackers;
  Phase phase = Phase::main;
  Stage stage = Stage::beginning;
  Side priority = Side::attackers;
  /// The other player has passed since the stack last changed.
  bool passed = false;
  /// A run of the rules stopped here, for a player to decide.
  bool at_decision = false;
  /// Spells and abilities played in this turn, and those that have resolved, triggers included.
  int plays = 0;
  int resolutions = 0;
  /// This player began something that cannot be finished, so the line does not count.
  std::optional<Side> stuck{};

  [[nodiscard]] Object& operator[](Id id) { return objects[static_cast<std::size_t>(id)]; }
  [[nodiscard]] const Object& operator[](Id id) const { return objects[static_cast<std::size_t>(id)]; }
  [[nodiscard]] Player& player(Side side) { return players[static_cast<std::size_t>(side)]; }
  [[nodiscard]] const Player& player(Side side) const { return players[static_cast<std::size_t>(side)]; }
  [[nodiscard]] Id size() const { return static_cast<Id>(objects.size()); }
  [[nodiscard]] Side defending() const { return other_side(active); }

  /// With a `kind` below 0, all that are no marks. O(piles).
  [[nodiscard]] int counters_on(Id id, int kind) const;
  [[nodiscard]] int counters_on(Id id, Counter kind) const { return counters_on(id, static_cast<int>(kind)); }
  /// Takes away if `count` is below 0, down to none.
  void add_counters(Id id, int kind, int count);
};

/// Works out every `Object::view`, and `State::granted` (613), and sets the marks that are gained at once.
/// O(objects x continuous effects).
void apply_layers(const Setup& setup, State& state);

/// What the counters on `id` add to its worth. O(piles).
[[nodiscard]] Points worth_of_counters(const Setup& setup, const State& state, Id id);

/// What the permanent `id` is worth now.
[[nodiscard]] Points worth_of(const Setup& setup, const State& state, Id id);

/// All that `side` has, at its price, less the life that they have lost. O(objects).
[[nodiscard]] Points standing(const Setup& setup, const State& state, Side side);

/// Bytes that are equal only for states with the same future. O(size of the state).
[[nodiscard]] std::string key_of(const Setup& setup, const State& state);

}  // namespace maximin::combat::engine
