#pragma once

#include <optional>
#include <vector>

#include "maximin/combat/effect.hpp"

namespace maximin::combat::engine {

/// Calls `visit(node)` for every filter, target, amount, modification and action of an effect, inner ones first. It
/// does not enter the effects that those hold.
template <class Visitor>
class Walk {
 public:
  explicit Walk(Visitor& visit) : visit_(visit) {}

  /// What is asked or paid before it goes on the stack.
  void head_of(Effect& effect) {
    all(effect.trigger_condition, effect.cost);
    for (Trigger& trigger : effect.triggers) all(trigger.subject, trigger.other);
  }

  /// All the rest.
  void body_of(Effect& effect) {
    all(effect.condition, effect.script);
    if (effect.kind == Effect::Kind::static_ability) all(effect.affects, effect.modification);
    if (effect.kind == Effect::Kind::replacement) {
      all(effect.replacement.objects, effect.replacement.source, effect.replacement.amount);
    }
  }

 private:
  void operator()(Modification& modification) {
    all(modification.sets_power, modification.sets_toughness, modification.power, modification.toughness);
    for (Rule& rule : modification.adds_rules) all(rule.objects, rule.amount);
    visit_(modification);
  }

  void all(auto&... nodes) { ((*this)(nodes), ...); }

  template <class Node>
  void operator()(std::vector<Node>& nodes) {
    for (Node& node : nodes) (*this)(node);
  }
  template <class Node>
  void operator()(std::optional<Node>& node) {
    if (node) (*this)(*node);
  }

  void operator()(Filter& filter) {
    all(filter.amount, filter.parts);
    visit_(filter);
  }
  void operator()(Amount& amount) {
    if (amount.kind != Amount::Kind::number) all(amount.objects, amount.parts);
    visit_(amount);
  }
  void operator()(Condition& condition) { all(condition.objects, condition.amounts, condition.parts); }
  void operator()(Cost& cost) { all(cost.actions, cost.discount); }
  void operator()(Selection& selection) { all(selection.count, selection.chooser); }
  void operator()(TargetSpec& target) {
    all(target.objects);
    visit_(target);
  }
  void operator()(Script& script) { all(script.targets, script.actions, script.modes); }
  void operator()(Action& action) {
    using enum Action::Kind;
    all(action.objects, action.selection, action.amount, action.condition, action.cost, action.then, action.otherwise);
    if (action.kind == deal_damage || action.kind == divide_damage || action.kind == fight || action.kind == attach ||
        action.kind == copy_counters) {
      all(action.source);
    }
    if (action.mana_limit) all(action.mana_limit->spells, action.mana_limit->abilities);
    if (action.kind == modify) all(action.modification);
    visit_(action);
  }

  Visitor& visit_;
};

}  // namespace maximin::combat::engine
