#pragma once

#include <cstdint>
#include <vector>

#include "maximin/internal/engine/prospects.hpp"

namespace maximin::combat {

/// How far ahead a lowering must be true.
enum class Span : std::uint8_t {
  /// From the declaration of blockers to the end of the turn.
  rest_of_combat,
  /// From before an attack, over any number of turns.
  whole_race,
};

/// Which static abilities keep doing what they do now, whatever creatures die in combat, so long as nothing else
/// happens. Such an ability can be written into the numbers and keywords of the creatures.
class Steadiness {
 public:
  Steadiness(const engine::Reader& reader, Span span);

  /// Whether combat may take `id` off the battlefield.
  [[nodiscard]] bool is_mortal(engine::Id id) const { return mortal_[static_cast<std::size_t>(id)]; }
  [[nodiscard]] bool has_protection() const { return has_protection_; }
  /// Some creature has wither or infect.
  [[nodiscard]] bool has_wither() const { return wither_; }

  /// Whether `ability`, a static one, gives the same to each creature for as long as that lives.
  [[nodiscard]] bool is_steady(const engine::Live& ability) const;
  /// The same, were `holder` sure to stay.
  [[nodiscard]] bool has_steady_terms(const engine::Live& ability) const;
  /// Whether all that it gives has ceased to matter within the span, as flying has once blocks are declared.
  [[nodiscard]] bool is_spent(const engine::Clause& clause) const;
  /// Whether the fast solvers can do without the rules that apply to `id`.
  [[nodiscard]] bool has_no_telling_rule(engine::Id id) const;

 private:
  /// For whom a term is read, and the one mortal object that it may look at: the creature that it changes.
  struct Scope {
    engine::Context context;
    engine::Id subject;
    bool gives_toughness;
  };

  [[nodiscard]] bool is_steady_test(const Filter& filter, const Scope& scope) const;
  [[nodiscard]] bool is_steady_set(const Filter& filter, const Scope& scope) const;
  [[nodiscard]] bool is_steady(const Amount& amount, const Scope& scope) const;
  [[nodiscard]] bool is_steady(const Condition& condition, const Scope& scope) const;
  [[nodiscard]] bool matters(Rule::Kind rule) const;

  engine::Reader reader_;
  Span span_;
  std::vector<bool> mortal_;
  bool wither_ = false;
  bool has_protection_ = false;
  /// Such as bushido, which the fast solvers play.
  bool has_keyword_triggers_ = false;
  /// Combat may change a creature's numbers or a permanent's counters.
  bool numbers_move_ = false;
  bool counters_move_ = false;
};

/// The keywords that do nothing once blockers are declared.
inline constexpr engine::SetOf<Keyword> spent_keywords{Keyword::without_effect,
                                                       Keyword::by_rules_text,
                                                       Keyword::flying,
                                                       Keyword::reach,
                                                       Keyword::menace,
                                                       Keyword::fear,
                                                       Keyword::intimidate,
                                                       Keyword::shadow,
                                                       Keyword::horsemanship,
                                                       Keyword::skulk,
                                                       Keyword::landwalk,
                                                       Keyword::cant_be_blocked,
                                                       Keyword::cant_be_blocked_by,
                                                       Keyword::cant_be_blocked_except_by,
                                                       Keyword::cant_be_blocked_by_power_at_most,
                                                       Keyword::cant_be_blocked_by_power_at_least,
                                                       Keyword::cant_be_blocked_by_more_than_one,
                                                       Keyword::cant_be_blocked_except_by_three,
                                                       Keyword::cant_block,
                                                       Keyword::cant_block_power_at_least,
                                                       Keyword::can_block_only_fliers,
                                                       Keyword::exalted,
                                                       Keyword::battle_cry,
                                                       Keyword::bonus_when_attacking,
                                                       Keyword::vigilance,
                                                       Keyword::haste,
                                                       Keyword::defender,
                                                       Keyword::cant_attack,
                                                       Keyword::cant_attack_alone,
                                                       Keyword::attacks_each_combat};

}  // namespace maximin::combat
