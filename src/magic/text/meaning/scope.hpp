#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/term.hpp"
#include "maximin/combat/card_source.hpp"
#include "meaning/names.hpp"

/// From terms to effects. This is where pronouns are resolved and targets are numbered. The parts of a term are taken
/// in the order in which its rule lists them, so a rule lists them in the order of the words.
namespace maximin::cards {

/// The words parse, but what they say is in doubt or is not in the data model. The line is then not read.
struct Unreadable : std::exception {};

inline void require(bool understood) {
  if (!understood) throw Unreadable();
}

/// The value that the term names.
template <class Enum>
[[nodiscard]] Enum value_of(const Term& term) {
  const std::optional<Enum> value = value_called<Enum>(term.head);
  require(value.has_value());
  return *value;
}

/// Something that was spoken of, and that a pronoun may stand for.
struct Mention {
  combat::Filter objects;
  /// What it was called, against which "that creature" is checked. With no parts, any noun fits.
  combat::Filter noun{};
  bool player = false;
  bool plural = false;
  /// It is "that creature", and never "it": the other object of an event.
  bool in_background = false;
  /// No `Ref` leads to it, or none does any longer. A pronoun for it is not read.
  bool lost = false;
};

/// What is known at one point in one ability.
struct Scope {
  /// The ability so far.
  combat::Effect effect{};
  std::vector<Mention> mentions{};
  /// How often a pronoun was resolved, and to which mention last.
  int pronouns = 0;
  std::size_t last_antecedent = 0;
  /// The subject of the verb.
  combat::Filter doer = combat::just(combat::Ref::you);
  /// From an "until end of turn" that opens the sentence.
  std::optional<combat::Duration> duration{};
  /// From "where X is".
  const Term* x_definition = nullptr;
  std::optional<combat::Amount> x{};
  /// Of the last action on objects.
  std::optional<combat::Action::Kind> last_verb{};
  /// The card was put onto the battlefield again, so that `Ref::self` is no longer what `~` means.
  bool self_returned = false;
  /// Only a head is being read, for which something that holds more often than the words will do.
  bool for_head = false;
  /// After "if this spell was kicked", the "it" of "it deals" may be the spell or its target.
  bool spoke_of_spell = false;
  /// In what takes the place of damage that the card deals, it is the card.
  bool replaces_own_damage = false;
  /// The trigger is one for each counter, which is played only if it can trigger once a turn.
  bool for_each_counter = false;
  bool x_is_paid = false;
  bool event_has_amount = false;
  /// Whether the optional cost of this spell, such as a kicker, was paid. Empty where that is not known.
  std::optional<bool> extra_cost_paid{};
  /// Likewise, whether it was cast with flashback.
  std::optional<bool> from_graveyard{};
};

// Each of these throws `Unreadable`, and is linear in its term.

[[nodiscard]] int number_of(const Term& term);
[[nodiscard]] combat::Colors colors_of(const Term& term);
/// The heads of the term's parts, with spaces between them; `+1/+1` for a bonus.
[[nodiscard]] std::string words_in(const Term& term);

/// A noun phrase, which becomes a mention.
[[nodiscard]] combat::Filter filter_of(const Term& term, Scope& scope);
/// The same, where no pronoun can refer back to it unless it is a target or a player.
[[nodiscard]] combat::Filter inner_filter_of(const Term& term, Scope& scope);
/// Both filters, with no nested `all_of`.
[[nodiscard]] combat::Filter both(combat::Filter first, combat::Filter second);
[[nodiscard]] bool is_ref(const combat::Filter& filter, combat::Ref ref);
[[nodiscard]] bool only_players(const combat::Filter& filter);
/// For a spell that is still in the hand when it is asked whether it can be cast, or paid for.
[[nodiscard]] combat::Filter without_zone(combat::Filter filter);

[[nodiscard]] combat::Amount amount_of(const Term& term, Scope& scope);
[[nodiscard]] combat::Amount times(combat::Amount first, combat::Amount second);
[[nodiscard]] combat::Condition condition_of(const Term& term, Scope& scope);
/// The same, but where the term holds a `perhaps`, a condition that holds at least whenever it does.
[[nodiscard]] combat::Condition bound_of(const Term& term, Scope& scope);
[[nodiscard]] combat::Condition both(combat::Condition first, combat::Condition second);
/// Gives X the meaning `definition` while `body` runs.
template <class Body>
void with_x(const Term& definition, Scope& scope, Body body) {
  scope.x_definition = &definition;
  body();
  // An "its" in the definition was resolved where X stands, and must mean the same where the definition does.
  require(scope.x && *scope.x == amount_of(definition, scope));
  scope.x_definition = nullptr;
  scope.x.reset();
}

void add_change(const Term& term, Scope& scope, combat::Modification& modification);
[[nodiscard]] combat::Replacement replacement_of(const Term& term, Scope& scope);
[[nodiscard]] std::shared_ptr<const combat::Card> token_of(const Term& term, Scope& scope);

/// One verb of the data model.
[[nodiscard]] combat::Action action_of(const Term& term, Scope& scope);
/// `{g}{g}` is two mana; `any({r} {g})` is one of either.
void add_mana(const Term& term, std::vector<combat::ManaKinds>& mana);
/// `text(sentence ...)`, where "if you do", "otherwise" and "instead" speak of the sentence before.
void add_sentences(const Term& term, Scope& scope, std::vector<combat::Action>& actions);
/// Any of those, or clauses.
[[nodiscard]] std::vector<combat::Action> actions_of(const Term& term, Scope& scope);
void add_actions(const Term& term, Scope& scope, std::vector<combat::Action>& actions);
void add_cost(const Term& term, Scope& scope, combat::Cost& cost);
/// Fills `scope.effect.script`.
void add_script(const Term& term, Scope& scope);
/// Fills `scope.effect.triggers`, and mentions the event's objects.
void add_triggers(const Term& term, Scope& scope);
/// A static ability or a replacement, in `scope.effect`.
void add_static(const Term& term, Scope& scope);

/// Adds what a line stands for to the card's abilities and effects.
void add_line(const Term& term, const Scope& scope, combat::Card& card);

/// For "costs `mana` less if it targets a `kind`": a second effect, which costs less and has its one target narrowed.
[[nodiscard]] combat::Effect discounted(combat::Effect effect, const Term& mana, const Term& kind);

/// `adding(term field=...)` is the term with those fields too.
[[nodiscard]] Term with_fields_added(const Term& term);

/// The term of rules text that a rule spells out, as a phrase of `kind`.
[[nodiscard]] Term spelled_out(const Term& term, std::string_view kind);

}  // namespace maximin::cards
