#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "maximin/combat/table.hpp"
#include "maximin/internal/engine/footprint.hpp"

/// The part of a game that never changes: the cards of a `Table`, made ready for play.
namespace maximin::combat::engine {

/// Type words are numbered as they are met. These have fixed numbers.
enum class Type : std::uint8_t {
  creature,
  artifact,
  enchantment,
  land,
  planeswalker,
  battle,
  instant,
  sorcery,
  kindred,
  legendary,
  basic,
  snow,
  plains,
  island,
  swamp,
  mountain,
  forest,
  aura,
  equipment,
  vehicle,
};
using TypeSet = std::bitset<128>;

/// So are the names of counters. Those from `monstrous` to `solved` are marks, which are kept as counters and are none.
enum class Counter : std::uint8_t {
  plus,
  minus,
  loyalty,
  defense,
  shield,
  stun,
  finality,
  poison,
  monstrous,
  renowned,
  saddled,
  prepared,
  solved
};

[[nodiscard]] constexpr bool is_mark(int counter) {
  return counter >= static_cast<int>(Counter::monstrous) && counter <= static_cast<int>(Counter::solved);
}

/// An object's characteristics, after the layers of rule 613.
struct View {
  TypeSet types{};
  SetOf<Keyword> keywords{};
  SetOf<Rule::Kind> rules{};
  int power = 0;
  int toughness = 0;
  Colors colors = Colors::none;
  bool colors_known = true;
  bool lost_abilities = false;
  /// It has lost the subtypes that no effect asks about, and that so have no number.
  bool lost_subtypes = false;

  [[nodiscard]] bool is(Type type) const { return types[static_cast<std::size_t>(type)]; }
  [[nodiscard]] bool has(Keyword keyword) const { return keywords.has(keyword); }
  [[nodiscard]] bool has(Rule::Kind rule) const { return rules.has(rule); }

  friend bool operator==(const View&, const View&) = default;
};

struct Clause;

/// Abilities that come together: a card's own, or those that one effect gives.
struct Grant {
  SetOf<Keyword> keywords{};
  SetOf<Rule::Kind> rule_kinds{};
  std::vector<Ability> abilities{};
  std::vector<Rule> rules{};
  std::vector<const Clause*> clauses{};
  /// Of `clauses`.
  SetOf<Effect::Kind> clause_kinds{};
  /// It is such as "can't block", which is no ability and cannot be lost (613.11).
  bool only_restricts = false;

  [[nodiscard]] bool empty() const { return abilities.empty() && rules.empty() && clauses.empty(); }
};

/// A `Modification`, ready to apply.
struct Change {
  const Modification* data = nullptr;
  int number = 0;
  TypeSet adds_types{};
  TypeSet removes_types{};
  SetOf<Keyword> removes_keywords{};
  Grant grant{};
  /// The layers in which it does something: 4 and 5; 6; 7a and 7b; 7c and 7d.
  bool changes_types = false;
  bool changes_abilities = false;
  bool sets_numbers = false;
  bool adds_numbers = false;
};

struct Prototype;
struct State;
struct Payment;

/// One ability. In its copy of the effect, the `index` of a filter and the `number` of an amount hold the number of
/// their word; -1 stands for no word.
struct Clause {
  Effect effect{};
  int number = 0;
  /// The name of a card that has it.
  std::string card{};
  /// The keyword that it spells out, with which it is lost.
  std::optional<Keyword> keyword{};
  /// The fast solvers play it by themselves, as they do bushido.
  bool native = false;
  /// Of it alone, and with all that it gives, delays and creates.
  Footprint footprint{};
  Footprint reach{};
  /// Of a trigger: its footprint with all that it sets off on this table, which decides whether its order matters.
  Footprint wake{};
  /// Two instances of it leave the same state in either order.
  bool repeats_freely = false;
  SetOf<Happening> listens{};
  /// What it may point at as it resolves.
  SetOf<Ref> script_refs{};
  std::vector<const Clause*> children{};
  std::vector<const Prototype*> tokens{};
  /// Of a static ability.
  const Change* change = nullptr;
  /// It is not understood, in whole or in part.
  bool unread = false;
  bool mana_ability = false;
  /// It has an X that is paid otherwise than in mana.
  bool x_in_cost = false;
  /// All that it does is to raise numbers and give keywords that only count in damage, until the end of the turn.
  bool pure_pump = false;
  /// Nothing that it does kills, or outlasts the turn but a tapping.
  bool fades = false;
  /// A spell that only draws cards and the like.
  bool only_cards = false;
};

/// What equal cards share.
struct Prototype {
  int number = 0;
  /// Its name, and what a request says of it beside numbers and keywords.
  Creature body{};
  std::shared_ptr<const Card> card{};
  View printed{};
  Grant grant{};
  bool token = false;
  bool face_down = false;
  /// A permanent card that is cast, or played, with no `spell` effect.
  bool is_cast_plainly = false;
  /// A `*` that nothing defines, and for which no number is given.
  bool undefined_star = false;
  /// What it transforms or turns face up into.
  const Prototype* other_face = nullptr;
};

/// What a kind of counter does by itself (122.1).
struct CounterKind {
  std::string name;
  int power = 0;
  int toughness = 0;
  const Grant* grant = nullptr;
};

struct Options {
  /// Combats to play.
  int turns = 1;
  /// False lists every choice that the rules allow. It is the plain twin of all the reductions.
  bool shortcuts = true;
  /// Keeps `Player::most_life_lost`, for a floor. Fewer states are then equal.
  bool minds_lowest_life = false;
  /// What is left when play ends will be judged, so it matters who is tapped.
  bool has_horizon = false;
  /// The table stands for the game after a combat, and play ends where the next turn's main phase has begun.
  bool between_turns = false;
  /// Nothing will be played, so a creature whose numbers are missing is no error.
  bool only_to_look = false;
};

/// What the abilities that can still apply have in common.
struct Climate {
  Footprint footprint{};
  SetOf<Happening> listens{};
  SetOf<Effect::Kind> kinds{};
  SetOf<Replacement::Kind> replacements{};
  /// Something may happen that the fast solvers do not play.
  bool has_rules_text = false;
  /// Who may come to cast or activate something, and whether any of it is at the speed of a sorcery.
  SetOf<Side> players_with_plays{};
  bool has_sorceries = false;
  /// A pump may matter before blocks are declared, or after damage.
  bool pumps_matter_early = false;
  /// After the last damage, something may still look at a creature's numbers or abilities, or at who is tapped.
  bool looks_matter_late = false;
  /// A card drawn may matter before the game ends, or the mana for it may be lost.
  bool cards_matter_early = false;
  /// Something sees a spell cast, or may keep one from being cast later.
  bool casting_matters = false;
  /// What static abilities ask about.
  SetOf<Aspect> statics_ask{};
  /// Exactly how much damage a creature is dealt may matter; or damage that does not kill may.
  bool overkill_matters = false;
  bool wounds_matter = false;
};

/// Positions point into it, so it must outlive them, and it does not move.
class Setup {
 public:
  Setup(const Table& table, Options options);
  Setup(const Setup&) = delete;
  Setup& operator=(const Setup&) = delete;
  ~Setup() = default;

  Options options;
  Weights weights;
  bool strict;
  /// By `Side`.
  std::array<std::optional<int>, 2> starting_life;
  std::array<std::vector<std::string>, 2> unlisted_lands;
  /// The request names attackers by index, so no two creatures are interchangeable.
  bool names_attackers = false;
  /// The table as given, and how many objects it has.
  const State* opening = nullptr;
  int listed_objects = 0;
  /// Some object has an `extra` or a `base_extra`.
  bool has_extras = false;
  bool has_commanders = false;
  /// Some card has an ability that `is_designation`.
  bool has_designations = false;
  /// The defender is being asked for blockers, so the attacker has played all that they were going to before that.
  bool blocks_are_due = false;
  Climate climate{};
  /// The ways of paying that have been worked out, by lands and cost. So a setup is for one thread at a time.
  mutable std::unordered_map<std::string, std::shared_ptr<const std::vector<Payment>>> payments;

  /// The prototype of `piece`, shared with equal ones. Throws `InputError` past 128 type words that effects ask about.
  const Prototype* prototype_of(const Piece& piece);
  /// The prototype of a player with so many instances of exalted.
  const Prototype* player_with(int exalted);
  const Change* change_of(Modification modification);
  int counter_number(std::string_view name);

  /// Gives the prototypes their types. Call it once all are made.
  void finish();
  /// Forgets each clause that is not in `live`, by `Clause::number`, and works out the `climate` of the rest.
  void keep_only(const std::vector<bool>& live);

  // What was made of a part of a clause's effect:
  [[nodiscard]] const Change* change_in(const Modification& part) const { return changes_in_.at(&part); }
  [[nodiscard]] const Clause* clause_in(const Effect& part) const { return clauses_in_.at(&part); }
  [[nodiscard]] const Prototype* token_of(const Card& card) const { return tokens_.at(&card); }
  [[nodiscard]] int counter_named(std::string_view name) const;

  [[nodiscard]] const std::deque<Clause>& clauses() const { return clauses_; }
  [[nodiscard]] const std::vector<CounterKind>& counter_kinds() const { return counter_kinds_; }
  [[nodiscard]] const std::vector<std::string>& type_words() const { return type_words_; }
  /// Those of `type_words` that a changeling has.
  [[nodiscard]] const TypeSet& creature_types() const { return creature_types_; }

 private:
  class Compiler;

  int type_number(std::string_view word);
  Clause* clause_of(Effect effect, const std::string& card, std::optional<Keyword> keyword = {});
  const Change* compile_change(const Modification& modification, const std::string& card);
  void add_ability(Grant& grant, const Ability& ability, const std::string& card);
  Prototype& add_prototype(const Piece& piece);

  std::deque<Prototype> prototypes_;
  std::deque<Clause> clauses_;
  std::deque<Change> changes_;
  std::deque<Modification> own_modifications_;
  std::vector<std::pair<Piece, const Prototype*>> known_pieces_;
  std::vector<std::pair<Ability, std::vector<const Clause*>>> known_keywords_;
  std::vector<std::string> type_words_;
  TypeSet creature_types_;
  std::vector<CounterKind> counter_kinds_;
  std::unordered_map<const Modification*, const Change*> changes_in_;
  std::unordered_map<const Effect*, const Clause*> clauses_in_;
  std::unordered_map<const Card*, const Prototype*> tokens_;
};

}  // namespace maximin::combat::engine
