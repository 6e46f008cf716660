#include "setup/keyword_effects.hpp"

#include <utility>

namespace maximin::combat::engine {
namespace {

Effect when(std::initializer_list<Happening> happenings, Action action, const Filter& subject = just(Ref::self)) {
  Effect effect{.kind = Effect::Kind::triggered};
  for (const Happening happening : happenings) effect.triggers.push_back({.happening = happening, .subject = subject});
  effect.script.actions.push_back(std::move(action));
  return effect;
}

Action gets(Filter objects, Amount power, Amount toughness) {
  Action action{.kind = Action::Kind::modify, .objects = std::move(objects)};
  action.modification.power = std::move(power);
  action.modification.toughness = std::move(toughness);
  return action;
}

Action self_gets(Bonus bonus) { return gets(just(Ref::self), exactly(bonus.power), exactly(bonus.toughness)); }

/// 702.25a.
Effect flanking() {
  Effect effect = when({Happening::becomes_blocked_by}, gets(just(Ref::other), exactly(-1), exactly(-1)));
  effect.triggers[0].other = {.kind = Filter::Kind::keyword, .negated = true, .keyword = Keyword::flanking};
  return effect;
}

/// 702.23a.
Effect rampage(int size) {
  using enum Amount::Kind;
  const Amount blockers{.kind = count, .objects = {.kind = Filter::Kind::blocks, .parts = {just(Ref::self)}}};
  const Amount beyond_the_first{.kind = greatest, .parts = {{.kind = sum, .parts = {blockers, exactly(-1)}}, {}}};
  const Amount bonus{.kind = product, .parts = {beyond_the_first, exactly(size)}};
  return when({Happening::becomes_blocked}, gets(just(Ref::self), bonus, bonus));
}

/// 702.79a and 702.93a.
Effect returns_with(const char* counter) {
  Effect effect = when(
      {Happening::dies},
      {.kind = Action::Kind::put_on_battlefield, .objects = just(Ref::self), .amount = exactly(1), .word = counter});
  effect.triggers[0].subject =
      all_of({just(Ref::self), {.kind = Filter::Kind::has_counter, .negated = true, .word = counter}});
  return effect;
}

/// 702.147a.
Effect decayed() {
  Effect effect = when({Happening::end_of_combat}, {.kind = Action::Kind::sacrifice, .objects = just(Ref::self)}, {});
  effect.trigger_condition = {.kind = Condition::Kind::exists,
                              .objects = all_of({just(Ref::self), {.kind = Filter::Kind::attacked_this_turn}})};
  return effect;
}

std::optional<Effect> unnamed_trigger_of(const Ability& ability) {
  using enum Happening;
  switch (ability.keyword) {
    case Keyword::exalted:
      return exalted_times(1);
    case Keyword::battle_cry:
      return when({attacks},
                  gets(all_of({{.kind = Filter::Kind::attacking}, other_than(just(Ref::self))}), exactly(1), {}));
    case Keyword::bushido:
      return bonus_in_a_block({ability.number, ability.number});
    case Keyword::flanking:
      return flanking();
    case Keyword::rampage:
      return rampage(ability.number);
    case Keyword::afflict:
      return when({becomes_blocked},
                  {.kind = Action::Kind::lose_life, .objects = just(Ref::opponent), .amount = exactly(ability.number)});
    case Keyword::bonus_when_attacking:
      return when({attacks}, self_gets(ability.bonus));
    case Keyword::bonus_when_blocking:
      return when({blocks}, self_gets(ability.bonus));
    case Keyword::bonus_when_blocked:
      return when({becomes_blocked}, self_gets(ability.bonus));
    case Keyword::persist:
      return returns_with("-1/-1");
    case Keyword::undying:
      return returns_with("+1/+1");
    case Keyword::decayed:
      return decayed();
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Effect> trigger_of(const Ability& ability) {
  std::optional<Effect> effect = unnamed_trigger_of(ability);
  if (effect) effect->text = to_string(ability);
  return effect;
}

Effect bonus_in_a_block(Bonus bonus) {
  Effect effect = when({Happening::blocks, Happening::becomes_blocked}, self_gets(bonus));
  effect.text = "its bonus in a block";
  return effect;
}

Effect exalted_times(int instances) {
  Effect effect = when({Happening::attacks_alone}, gets(just(Ref::subject), exactly(instances), exactly(instances)),
                       controlled_by(Ref::you));
  effect.text = "exalted";
  return effect;
}

}  // namespace maximin::combat::engine
