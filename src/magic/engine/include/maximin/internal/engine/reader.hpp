#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/internal/engine/state.hpp"

namespace maximin::combat::engine {

/// Play has come to a line that is not understood.
class ReachedUnread : public std::runtime_error {
 public:
  ReachedUnread(const std::string& card, const std::string& text) : std::runtime_error(text), card_(card) {}

  [[nodiscard]] CardNote line() const { return {card_.what(), what(), ""}; }

 private:
  std::runtime_error card_;  // A string that is copied without throwing.
};

/// Answers what rules text asks of a state. A question about a fact that the table leaves unknown, such as a colour or
/// an unlimited life total, throws `InputError` that asks for it. A filter takes O(objects) for each level of nesting.
class Reader {
 public:
  Reader(const Setup& setup, const State& state) : setup_(setup), state_(state) {}

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const State& state() const { return state_; }

  /// The context of an ability of `id`.
  [[nodiscard]] Context context_of(Id id) const {
    return {.self = id, .you = state_[id].controller, .host = state_[id].attached_to};
  }

  /// Whether `id` passes `filter`, wherever it is.
  [[nodiscard]] bool matches(const Filter& filter, Id id, const Context& context) const {
    return matches(filter, id, state_[id].view, context);
  }
  /// Whether `id` is among the objects that `filter` ranges over, and passes it.
  [[nodiscard]] bool selects(const Filter& filter, Id id, const Context& context) const;
  /// All such objects, ascending.
  [[nodiscard]] std::vector<Id> select(const Filter& filter, const Context& context) const;
  [[nodiscard]] bool exists(const Filter& filter, const Context& context) const;
  /// Throws `InputError` past a thousand million.
  [[nodiscard]] int amount(const Amount& amount, const Context& context) const;
  [[nodiscard]] bool holds(const Condition& condition, const Context& context) const;

  [[nodiscard]] std::int64_t life(Side side) const;
  [[nodiscard]] int cards_in_hand(Side side) const;
  [[nodiscard]] Colors colors(Id id) const { return colors(id, state_[id].view); }
  [[nodiscard]] int mana_value(Id id) const;
  /// Its name, or else its printed numbers.
  [[nodiscard]] std::string label(Id id) const;
  /// Its numbers, keywords, colours and types as they are now, on the prototype's body.
  [[nodiscard]] Creature as_creature(Id id) const;

  /// `quality` is the Q of "protection from Q".
  [[nodiscard]] bool has_quality(Id id, std::string_view quality) const;
  [[nodiscard]] bool is_protected(Id id, Id source) const;
  /// Whether a spell or ability of `source`, which `caster` controls, may target `id`.
  [[nodiscard]] bool may_target(Id id, Id source, Side caster) const;
  /// Whether the game would be the same with the two exchanged. It may say no where they are. O(size of the state).
  [[nodiscard]] bool are_twins(Id a, Id b) const;

  /// Calls `visit(grant, granted)` for each set of abilities that `id` has; `granted` is null for its own.
  template <class Visit>
  void each_grant(Id id, const Visit& visit) const {
    if (!state_[id].view.lost_abilities) visit(state_[id].prototype->grant, static_cast<const Granted*>(nullptr));
    for (const Granted& granted : state_.granted) {
      if (granted.object == id) visit(*granted.grant, &granted);
    }
  }

  /// Calls `visit(ability)` for each instance of `keyword`.
  template <class Visit>
  void each_ability(Id id, Keyword keyword, const Visit& visit) const {
    if (!state_[id].view.has(keyword)) return;
    each_grant(id, [&](const Grant& grant, const Granted*) {
      for (const Ability& ability : grant.abilities) {
        if (ability.keyword == keyword) visit(ability);
      }
    });
  }

  /// Calls `visit(rule, context)` for each rule of `kind` that applies to `id`.
  template <class Visit>
  void each_rule(Id id, Rule::Kind kind, const Visit& visit) const {
    if (!state_[id].view.has(kind)) return;
    each_grant(id, [&](const Grant& grant, const Granted* granted) {
      for (const Rule& rule : grant.rules) {
        if (rule.kind == kind) visit(rule, context_of_rule(id, granted));
      }
    });
  }

  /// Calls `visit(clause)` for each ability of `kind` that `id` has, whatever its zone.
  template <class Visit>
  void each_clause(Id id, Effect::Kind kind, const Visit& visit) const {
    each_grant(id, [&](const Grant& grant, const Granted*) {
      if (!grant.clause_kinds.has(kind)) return;
      for (const Clause* clause : grant.clauses) {
        if (clause->effect.kind == kind && (!clause->keyword || state_[id].view.has(*clause->keyword))) visit(*clause);
      }
    });
  }

  [[nodiscard]] int instances(Id id, Keyword keyword) const;
  /// How many rules of `kind` on `id` have `other` among their objects.
  [[nodiscard]] int rules_about(Id id, Rule::Kind kind, Id other) const;

 private:
  [[nodiscard]] bool matches(const Filter& filter, Id id, const View& view, const Context& context) const;
  [[nodiscard]] bool passes(const Filter& filter, Id id, const View& view, const Context& context) const;
  [[nodiscard]] bool is_related(const Filter& filter, Id id, const Context& context) const;
  [[nodiscard]] bool is_ref(const Filter& filter, Id id, const Context& context) const;
  [[nodiscard]] bool names(const Filter& filter, Id id, const Context& context) const;
  [[nodiscard]] bool looks_in_zone_of(const Filter& filter, Id id) const;
  /// The most cards that no one has named and that may pass `filter`.
  [[nodiscard]] int unknown_among(const Filter& filter, const Context& context) const;
  void require_known_zone(const Filter& filter, const Context& context) const;
  [[nodiscard]] bool compared(const Condition& condition, const Context& context) const;
  [[nodiscard]] bool is_modified(Id id) const;
  [[nodiscard]] bool is_pointed_at(Id id) const;
  [[nodiscard]] Colors colors(Id id, const View& view) const;
  [[nodiscard]] std::int64_t measure(const Amount& amount, Id id) const;
  [[nodiscard]] std::int64_t variety(const Amount& amount, const Context& context) const;
  [[nodiscard]] std::int64_t combine(const Amount& amount, const Context& context) const;
  [[nodiscard]] Context context_of_rule(Id id, const Granted* granted) const;

  const Setup& setup_;
  const State& state_;
};

/// `number`, if the engine can hold it. Throws `InputError` past a thousand million.
[[nodiscard]] int within_range(std::int64_t number);

}  // namespace maximin::combat::engine
