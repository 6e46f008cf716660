#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "maximin/internal/engine/play.hpp"
#include "rules/mana.hpp"
#include "rules/narrator.hpp"

namespace maximin::combat::engine {

/// Something that a trigger may wait for.
struct Occurrence {
  Happening happening = Happening::always;
  Id subject = nothing;
  Id other = nothing;
  std::int64_t amount = 0;
  bool in_combat = false;
  int counter = -1;
};

/// How a permanent comes onto the battlefield.
struct Arrival {
  const Prototype* prototype = nullptr;
  Side controller = Side::attackers;
  /// The card that it was; `nothing` for a token.
  Id card = nothing;
  Id attached_to = nothing;
  bool tapped = false;
  bool attacking = false;
  int x = 0;
  CounterPile counters{};
};

/// When what `action` starts will end.
[[nodiscard]] Expiry expiry_of(const Action& action, const Context& context);

/// One run of the rules, from a state to the next decision that the given moves do not answer.
///
/// Where a player decides, the code calls `choose`. Once the moves are used up, that notes the decision and answers 0,
/// so that the step in hand runs to its end; the result of that is thrown away.
class Engine {
 public:
  Engine(const Setup& setup, std::shared_ptr<const State> from, std::vector<Move> moves, Narrator* narrator = nullptr);

  [[nodiscard]] Position run() &&;
  [[nodiscard]] State after_cleanup() &&;
  [[nodiscard]] bool can_pay_for(Id card) const;

 private:
  // choices.cpp
  [[nodiscard]] bool is_waiting() const { return next_.decision != Decision::none; }
  /// Lets later runs start from here. Only between two steps.
  void checkpoint();
  /// Between two steps: the next move, or null, and then the run is over and the state is gone.
  const Move* decide(Decision decision, Side chooser, std::vector<Option> options = {});
  /// `objects`, if given, are what the first options stand for.
  int choose(std::size_t options, Side chooser, const std::vector<Id>& objects = {});
  std::vector<Id> choose_some(const std::vector<Id>& candidates, int least, int most, Side chooser,
                              const Context& context);
  void get_stuck(Side side);

  // turn.cpp
  void step();
  void begin_phase();
  [[nodiscard]] bool is_idle_window() const;
  void end_phase();
  void end_combat();
  void untap_step();
  void clean_up();
  void end_quietly();
  template <class Ended>
  void expire(const Ended& ended);
  void expire_with_sources();
  void refresh();
  /// Only if a static ability asks about one of `changed`.
  void refresh_after(SetOf<Aspect> changed);

  // combat.cpp
  void declare();
  void form_bands();
  void attackers_declared();
  void blockers_declared();
  void assign_damage();
  void remove_from_combat(Id id);
  void number_creature(Id id);

  // checks.cpp
  void settle();
  bool check_state();
  void check_losses();
  [[nodiscard]] bool falls_off(Id id) const;
  void cancel_counters();
  void defeat(Id battle);

  // triggers.cpp
  void raise(const Occurrence& occurrence) {
    if (setup_.climate.listens.has(occurrence.happening)) occurrences_.push_back(occurrence);
  }
  void fire_triggers();
  bool fire(const Clause& clause, const Context& context, bool once);
  [[nodiscard]] bool awaits(const Trigger& trigger, const Occurrence& occurrence, const Context& context) const;
  [[nodiscard]] std::vector<std::size_t> triggers_to_stack_next(Side side) const;
  void stack_a_trigger();
  [[nodiscard]] int uses_of(Id id, const Clause* clause) const;
  void count_use(Id id, const Clause* clause);
  [[noreturn]] void reach_unread(const Clause& clause, Id holder) const;

  // stack.cpp
  [[nodiscard]] std::vector<Id> legal_targets(const TargetSpec& spec, const Context& context) const;
  [[nodiscard]] bool has_a_target(const TargetSpec& spec, const Context& context) const;
  [[nodiscard]] bool has_targets(const Script& script, const Context& context) const;
  bool choose_modes(Item& item);
  bool choose_targets(Item& item);
  bool choose_targets(const Script& script, Context& context, const Context& earlier);
  void put_on_stack(Item item);
  void resolve();
  void finish_spell(const Item& item, bool resolved);
  void counter_item(Id source, const Context& by);

  // priority.cpp
  void give_priority();
  void list_plays(Side side, std::vector<Option>& plays);
  [[nodiscard]] bool can_wait_for_own_spell(Side side) const;
  [[nodiscard]] bool is_timely(const Play& play) const;
  [[nodiscard]] bool is_pointless(const Play& play) const;
  [[nodiscard]] bool is_allowed(const Play& play) const;
  [[nodiscard]] Price price_of(const Play& play, int x, const std::vector<int>& modes = {}) const;
  [[nodiscard]] bool is_affordable(const Play& play, int x) const;
  void reveal(Id card);
  void make(Play play);

  // costs.cpp
  [[nodiscard]] bool can_carry_out(const Action& action, const Context& context) const;
  [[nodiscard]] bool can_pay(const Cost& cost, const Price& price, const Context& context) const;
  /// Whether the mana came from lands that do nothing else.
  bool pay(const Cost& cost, const Price& price, Context& context);
  void pay_but_mana(const Cost& cost, Context& context);
  bool pay_mana(const Price& price, const Context& paid_for);
  void reduce(const Play& play, ManaCost& mana) const;
  int mana_spent(const Item& spell, const Price& price);
  void offer(const Play& play);
  void tapped_for_mana(Id id);
  [[nodiscard]] bool may_play_land(Side side) const;

  // actions.cpp
  void carry_out(const std::vector<Action>& actions, Context& context);
  void carry_out(const Action& action, Context& context);
  bool steer(const Action& action, Context& context);
  [[nodiscard]] bool is_down_to_the_score() const;
  void find_lands(const Action& action, Id player, const Context& context);
  [[nodiscard]] std::vector<Id> candidates_of(const Action& action, const Context& context, bool in_full) const;
  std::vector<Id> objects_of(const Action& action, const Context& context);
  [[nodiscard]] Side chooser_of(const Selection& selection, const Context& context) const;
  void act_on_all(const Action& action, std::vector<Id>& objects, Context& context);
  void modify(const Action& action, Id id, Context context);
  void linger(const Action& action, const Context& context);

  // actions_on_one.cpp
  std::int64_t act_on(const Action& action, Id id, int amount, const Context& context);
  std::int64_t act_on_player(const Action& action, Side side, int amount, const Context& context);
  std::int64_t discard(Side side, int count, const Context& context, bool puts_away);
  std::int64_t remove_counters(Id id, std::string_view name, int count, Side chooser);
  void tap(Id id);
  void bury_unknown(Side side, int count);
  void untap(Id id);
  std::int64_t put_counters(Id id, int kind, std::int64_t count, Side by);
  std::int64_t copy_counters(const std::vector<Id>& sources, Id id, int of_each_kind, Side by);
  void turn_over(Id id);
  void phase(Id id, bool out);
  void change_control(Id id, Side side);

  // zones.cpp
  Id add_object(const Prototype* prototype, Side owner, Zone zone, Id card);
  std::vector<Id> enter(const std::vector<Arrival>& arrivals);
  void complete_arrival(Id id, const Arrival& arrival);
  void keep_one_legend(Id id);
  /// Returns what the objects have become.
  std::vector<Id> move(const std::vector<Id>& objects, Zone to, bool sacrificed = false);
  /// Whether regeneration or the like takes the place of its destruction.
  bool is_saved(Id id, bool may_regenerate, std::vector<Id>& doomed);
  std::vector<Id> destroy(const std::vector<Id>& objects, bool may_regenerate);
  [[nodiscard]] bool is_current(Id card) const;
  void leave_graveyard(Id card);
  /// Where a card goes that is bound for a graveyard.
  [[nodiscard]] Zone graveyard_for(Id card);

  // damage.cpp
  /// Calls `visit(replacement, context, lingering)` for each replacement of `kinds` that holds and is about `id`.
  template <class Visit>
  void each_replacement(SetOf<Replacement::Kind> kinds, Id id, const Visit& visit);
  std::int64_t replaced(std::int64_t amount, Id id, Replacement::Kind adds, Replacement::Kind multiplies,
                        int counter = -1);
  std::int64_t after_prevention(const Blow& blow, bool in_combat, std::vector<Id>& shields);
  std::int64_t deal_damage(std::vector<Blow> blows, bool in_combat);
  void suffer(const Blow& blow, bool in_combat);
  void suffer_as_player(const Blow& blow, bool in_combat);
  void raise_damage(const std::vector<Blow>& blows, bool in_combat);
  std::int64_t gain_life(Side side, std::int64_t amount);
  void lose_life(Side side, std::int64_t amount);
  void tally(Side side, Tally what, std::int64_t amount = 1);

  /// Tells the narrator, if there is one.
  void note(Event::Kind kind, Id object, Id source = nothing, std::int64_t amount = 0, std::string_view words = {}) {
    if (narrator_ != nullptr) narrator_->note(state_, {kind, object, source, amount, words});
  }
  void because(std::string_view cause, Id source = nothing) {
    if (narrator_ != nullptr) narrator_->because(cause, source);
  }

  const Setup& setup_;
  State state_;
  Reader reader_;
  Narrator* narrator_;
  /// What the run returns: where to start again, the moves from there, and the decision once one is met.
  Position next_;
  std::size_t moves_used_ = 0;
  std::vector<Occurrence> occurrences_;
  /// The clause that is being paid for or is resolving.
  const Clause* running_ = nullptr;
  /// The state is that of a decision `priority` which the first move answers, so its plays need not be listed again.
  bool at_start_;
  /// The last combat is over: nothing triggers any more, and no one loses.
  bool quiet_ = false;
};

template <class Visit>
void Engine::each_replacement(SetOf<Replacement::Kind> kinds, Id id, const Visit& visit) {
  if (!setup_.climate.replacements.meets(kinds)) return;
  const auto consider = [&](const Clause& clause, Context context, Lingering* lingering) {
    const Replacement& replacement = clause.effect.replacement;
    context.each = id;
    if (clause.effect.kind == Effect::Kind::replacement && kinds.has(replacement.kind) &&
        reader_.matches(replacement.objects, id, context) && reader_.holds(clause.effect.condition, context)) {
      visit(replacement, context, lingering);
    }
  };
  for (Id holder = 0; holder < state_.size(); ++holder) {
    if (state_[holder].phased_out) continue;
    reader_.each_clause(holder, Effect::Kind::replacement, [&](const Clause& clause) {
      if (clause.effect.zone == state_[holder].zone) consider(clause, reader_.context_of(holder), nullptr);
    });
  }
  for (Lingering& effect : state_.lingering) {
    if (effect.guards == nothing || effect.guards == id) consider(*effect.clause, *effect.context, &effect);
  }
}

}  // namespace maximin::combat::engine
