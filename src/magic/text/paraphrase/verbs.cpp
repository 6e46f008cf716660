#include <fmt/core.h>

#include "maximin/internal/phrases.hpp"
#include "meaning/names.hpp"
#include "paraphrase/paraphrase.hpp"

namespace maximin::cards {

using combat::Action;
using combat::Effect;

namespace {

std::string action_words(const std::vector<Action>& actions);

std::string mana_words(const std::vector<combat::ManaKinds>& mana) {
  constexpr std::string_view letters = "WUBRGC";
  std::string words;
  for (const combat::ManaKinds kinds : mana) {
    for (std::size_t bit = 0, shown = 0; bit < letters.size(); ++bit) {
      if ((kinds >> bit & 1) != 0) words.append(shown++ == 0 ? "{" : "/") += letters[bit];
    }
    words += '}';
  }
  return words;
}

std::string limit_words(const std::optional<combat::ManaLimit>& limit) {
  if (!limit) return "";
  if (limit->unread) return " at most, " + std::string(unread_mark);
  std::vector<std::string> uses;
  if (!limit->spells.parts.empty()) uses.push_back("spells " + paraphrase(limit->spells));
  if (!limit->abilities.parts.empty()) uses.push_back("abilities of " + paraphrase(limit->abilities));
  if (limit->all_else) uses.emplace_back("other payments");
  return " only for " + listed(uses);
}

std::string token_words(const combat::Card& token) {
  const combat::Creature& body = token.creature;
  std::vector<std::string> parts = {paraphrase(body.colors, " ") + ' ' + joined(body.types, " ")};
  if (token.is_creature) parts[0] = fmt::format("{}/{} {} creature", body.power, body.toughness, parts[0]);
  for (const combat::Ability& ability : body.abilities) parts.push_back(to_string(ability));
  for (const Effect& effect : token.effects) parts.push_back('"' + paraphrase(effect) + '"');
  return '(' + listed(parts) + ')';
}

std::string object_words(const Action& action) {
  if (!action.selection) return paraphrase(action.objects);
  const combat::Selection& selection = *action.selection;
  return fmt::format("{}{}{} of {}, chosen by {}", selection.up_to ? "up to " : "",
                     selection.by_total_power ? "total power " : "", paraphrase(selection.count),
                     paraphrase(action.objects), paraphrase(selection.chooser));
}

std::string duration_words(combat::Duration duration) {
  const bool has_end = duration < combat::Duration::while_self_remains;
  return (has_end ? "until " : "") + with_spaces(name_of(duration));
}

std::string branch_words(const Action& action) {
  return (action.then.empty() ? "" : " {" + action_words(action.then) + '}') +
         (action.otherwise.empty() ? "" : " or else {" + action_words(action.otherwise) + '}');
}

/// For the actions that hold others.
std::string compound_words(const Action& action) {
  using enum Action::Kind;
  const std::string objects = paraphrase(action.objects);
  switch (action.kind) {
    case optional:
      return objects + " may" + branch_words(action);
    case pay:
      return fmt::format("{} may pay <{}>{}", objects, paraphrase(action.cost[0]), branch_words(action));
    case one_of:
      return objects + " chooses one of" + branch_words(action);
    case conditional:
      return "if " + paraphrase(action.condition) + branch_words(action);
    case for_each:
      return "for each " + objects + branch_words(action);
    case delay:
      return fmt::format("{}, {} {{{}}}", action.repeats ? "each time" : "once", duration_words(action.duration),
                         paraphrase(action.effects[0]));
    default:
      return '{' + action_words(action.then) + '}';
  }
}

std::string action_words(const Action& action) {
  using enum Action::Kind;
  if (action.kind >= optional) return compound_words(action);
  std::string name = with_spaces(name_of(action.kind));
  const std::string objects = object_words(action);
  const std::string amount = paraphrase(action.amount);
  const std::string_view state = !action.attacking ? (action.tapped ? ", tapped" : "")
                                 : action.tapped   ? ", tapped and attacking"
                                                   : ", attacking";
  switch (action.kind) {
    case unread:
      return std::string(unread_mark);
    case nothing:
      return name;
    case deal_damage:
    case divide_damage:
      return fmt::format("{} {} {} damage to {}", paraphrase(action.source),
                         action.by_each_source        ? "each deal"
                         : action.kind == deal_damage ? "deals"
                                                      : "divides",
                         amount, objects);
    case fight:
    case attach:
      return fmt::format("{}: {} {}", paraphrase(action.source), action.kind == fight ? "fight" : "attach to", objects);
    case put_counters:
    case remove_counters:
    case divide_counters:
      return fmt::format("{}: {} {} on {}", name, amount, action.word, objects);
    case copy_counters:
      return fmt::format("put {} of each kind of counter that {} has on {}", action.amount.number == 0 ? "all" : amount,
                         paraphrase(action.source), objects);
    case mark:
      return fmt::format("mark {} {} {}", objects, action.word, duration_words(action.duration));
    case put_on_battlefield:
      return fmt::format("{} {}{}{}", name, objects, state,
                         action.word.empty() ? "" : " with " + amount + ' ' + action.word);
    case create_token:
      return fmt::format("{}: {} {} {}{}", objects, action.token->token ? "create" : "find", amount,
                         token_words(*action.token), state);
    case gain_control:
      return fmt::format("gain control of {} {}", objects, duration_words(action.duration));
    case modify:
      return fmt::format("{}: {}, {}", objects, paraphrase(action.modification), duration_words(action.duration));
    case establish:
      return fmt::format("{} {{{}}}", duration_words(action.duration), paraphrase(action.effects[0]));
    case add_mana:
      return fmt::format("{}: add {} x {}", objects, amount, mana_words(action.mana)) + limit_words(action.mana_limit) +
             (action.duration == combat::Duration::for_good ? ", kept this turn" : "");
    default:
      if (action.kind >= draw && action.kind != discard && action.amount == combat::Amount{}) return "nothing";
      if (action.or_more) return fmt::format("{}: {} {} or more", objects, name, amount);
      if (action.exiles) return fmt::format("{} {}, and exile it", name, objects);
      if (action.amount != combat::Amount{}) return fmt::format("{}: {} {}", objects, name, amount);
      return fmt::format("{} {}{}", name, objects, action.cant_be_regenerated ? ", with no regeneration" : "");
  }
}

std::string action_words(const std::vector<Action>& actions) {
  std::vector<std::string> parts;
  parts.reserve(actions.size());
  for (const Action& action : actions) parts.push_back(action_words(action));
  return joined(parts, "; ");
}

std::string rule_words(const combat::Rule& rule) {
  std::string words = with_spaces(name_of(rule.kind));
  if (rule.kind == combat::Rule::Kind::extra_mana) return words + ' ' + mana_words({combat::ManaKinds(rule.number)});
  if (rule.number != 0) words += ' ' + (rule.number == combat::max_number ? "any number" : std::to_string(rule.number));
  if (rule.objects != combat::Filter{}) words += ' ' + paraphrase(rule.objects);
  if (rule.amount != combat::Amount{}) words += ' ' + paraphrase(rule.amount);
  return words;
}

std::string damage_words(combat::DamageKind damage) {
  return damage == combat::DamageKind::any ? "" : fmt::format(" ({})", name_of(damage));
}

std::string replacement_words(const combat::Replacement& replacement) {
  std::string words = with_spaces(name_of(replacement.kind)) + damage_words(replacement.damage);
  if (replacement.amount != combat::Amount{}) words += ' ' + paraphrase(replacement.amount);
  if (!replacement.word.empty()) words += ' ' + replacement.word;
  if (replacement.source != combat::Filter{}) words += " from " + paraphrase(replacement.source);
  return words + " for " + paraphrase(replacement.objects);
}

std::string event_words(const combat::Trigger& trigger) {
  using enum combat::Happening;
  std::string verb = with_spaces(name_of(trigger.happening == blocks_creature ? blocks : trigger.happening));
  if (trigger.happening == always || trigger.happening == never) return verb;
  const std::string subject = paraphrase(trigger.subject);
  if (trigger.happening <= end_step) return verb + " of " + subject;
  if (trigger.damage != combat::DamageKind::any)
    verb.insert(verb.find("damage"), std::string(name_of(trigger.damage)) + ' ');
  // The verb is in the third person, which "you" does not take.
  std::string words = (subject == "you" ? "its controller" : subject) + ' ' + verb;
  if (trigger.at_least > 0) words = fmt::format("{} or more of {}", trigger.at_least, words);
  if (!trigger.word.empty()) words += ' ' + trigger.word;
  return trigger.other == combat::Filter{} ? words : words + ' ' + paraphrase(trigger.other);
}

std::string trigger_words(const Effect& effect) {
  std::vector<std::string> parts;
  parts.reserve(effect.triggers.size());
  for (const combat::Trigger& trigger : effect.triggers) parts.push_back(event_words(trigger));
  const bool narrowed = effect.trigger_condition != combat::Condition{};
  return parts.empty()
             ? "at once"
             : "when " + joined(parts, " or ") + (narrowed ? " while " + paraphrase(effect.trigger_condition) : "");
}

std::string body_words(const Effect& effect) {
  switch (effect.kind) {
    case Effect::Kind::static_ability:
      return paraphrase(effect.affects) + ": " + paraphrase(effect.modification);
    case Effect::Kind::replacement:
      return replacement_words(effect.replacement);
    case Effect::Kind::triggered:
      return trigger_words(effect) + " -> " + paraphrase(effect.script);
    case Effect::Kind::activated:
      return fmt::format("pay <{}> -> {}", paraphrase(effect.cost), paraphrase(effect.script));
    case Effect::Kind::spell:
      if (effect.cost == combat::Cost{} && !effect.replaces_mana_cost) return "cast -> " + paraphrase(effect.script);
      return fmt::format("cast {} <{}> -> {}", effect.replaces_mana_cost ? "for" : "with", paraphrase(effect.cost),
                         paraphrase(effect.script));
    case Effect::Kind::unread:
      break;
  }
  return trigger_words(effect) + " -> " + std::string(unread_mark);
}

}  // namespace

std::string paraphrase(const combat::Modification& change) {
  std::vector<std::string> parts;
  if (change.loses_card_types) parts.emplace_back("loses its types");
  if (change.loses_creature_types) parts.emplace_back("loses its creature types");
  if (!change.adds_types.empty()) parts.push_back("is also " + joined(change.adds_types, " "));
  if (!change.removes_types.empty()) parts.push_back("is no " + joined(change.removes_types, " "));
  if (change.sets_colors) parts.push_back("is " + paraphrase(*change.sets_colors, " and "));
  if (change.loses_all_abilities) parts.emplace_back("loses all abilities");
  for (const combat::Keyword keyword : change.removes_keywords)
    parts.push_back("loses " + to_string(combat::Ability{keyword}));
  for (const combat::Ability& ability : change.adds_keywords) parts.push_back(to_string(ability));
  for (const combat::Rule& rule : change.adds_rules) parts.push_back(rule_words(rule));
  for (const Effect& effect : change.adds_effects) parts.push_back('"' + paraphrase(effect) + '"');
  const std::string base = change.defines_star ? "printed " : "base ";
  if (change.sets_power) parts.push_back(base + "power " + paraphrase(*change.sets_power));
  if (change.sets_toughness) parts.push_back(base + "toughness " + paraphrase(*change.sets_toughness));
  if (change.power != combat::Amount{} || change.toughness != combat::Amount{}) {
    const auto with_sign = [](const combat::Amount& amount) {
      return (amount.number < 0 ? "" : "+") + paraphrase(amount);
    };
    parts.push_back(with_sign(change.power) + '/' + with_sign(change.toughness));
  }
  if (change.switches_power_and_toughness) parts.emplace_back("power and toughness switched");
  return listed(parts);
}

std::string paraphrase(const combat::Cost& cost) {
  std::vector<std::string> parts;
  if (cost.mana != combat::ManaCost{}) parts.push_back((cost.waterbend ? "waterbend " : "") + to_string(cost.mana));
  if (cost.tap) parts.emplace_back("{T}");
  if (cost.untap) parts.emplace_back("{Q}");
  if (cost.discount != combat::Amount{}) parts.push_back("less " + paraphrase(cost.discount));
  if (cost.power_up) parts.emplace_back("less its mana cost if it is new");
  if (!cost.actions.empty()) parts.push_back(action_words(cost.actions));
  return parts.empty() ? "nothing" : listed(parts);
}

std::string paraphrase(const combat::Script& script) {
  if (!script.modes.empty()) {
    return fmt::format("choose {} to {} • {}", script.least_modes, script.most_modes,
                       paraphrase_all(script.modes, " • "));
  }
  std::string words = script.extra_cost == combat::ManaCost{} ? "" : "for " + to_string(script.extra_cost) + " more: ";
  for (std::size_t i = 0; i < script.targets.size(); ++i) {
    const combat::TargetSpec& target = script.targets[i];
    const std::string count =
        target.least == 1 && target.most == 1 ? "" : fmt::format("{} to {} of ", target.least, target.most);
    words += fmt::format("target {} is {}{}; ", i + 1, count, paraphrase(target.objects));
  }
  return words + action_words(script.actions);
}

std::string paraphrase(const Effect& effect) {
  std::vector<std::string> limits;
  const combat::Zone usual = effect.kind == Effect::Kind::spell ? combat::Zone::hand : combat::Zone::battlefield;
  if (effect.zone != usual) limits.push_back("in " + std::string(name_of(effect.zone)));
  if (effect.sorcery_speed) limits.emplace_back("as a sorcery");
  if (effect.instant_speed) limits.emplace_back("as an instant");
  if (effect.loyalty_ability) limits.emplace_back("one loyalty ability a turn");
  if (effect.once_each_turn) limits.emplace_back("once each turn");
  if (effect.only_once) limits.emplace_back("only once");
  if (effect.condition != combat::Condition{}) limits.push_back("if " + paraphrase(effect.condition));
  return (limits.empty() ? "" : listed(limits) + ": ") + body_words(effect);
}

}  // namespace maximin::cards
