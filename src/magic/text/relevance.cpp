#include "relevance.hpp"

#include <algorithm>

#include "hints.hpp"
#include "maximin/internal/phrases.hpp"
#include "old_wording.hpp"

namespace maximin::cards {
namespace {

constexpr auto npos = std::string_view::npos;

/// What changes a creature's numbers or abilities. A slash is in every bonus and in every token's size.
constexpr std::string_view stat_words =
    "/|get|gets|power|toughness|counter on|counters on|counter from|counters from|flying|reach|trample|strike|"
    "deathtouch|lifelink|menace|indestructible|protection|infect|wither|toxic|fear|intimidate|shadow|skulk|"
    "horsemanship|flanking|bushido|exalted|banding|plainswalk|islandwalk|swampwalk|mountainwalk|forestwalk|landwalk|"
    "melee|mentor|afflict|rampage|lose all|become|becomes|monstrosity|adapt|transform|flip ~|all abilities|"
    "activated abilities of";

/// What else can change a fight, its price, or a life total.
constexpr std::string_view fight_words =
    "block*|unblocked|damage|destroy*|regenerate*|prevent*|fight*|life|poison|die|dies|died|dying|sacrific*|tap|"
    "untap target|untap another|untap all|untap each|attacking|combat|control of|copy of|phase*|explore*|connive*|"
    "endure*|proliferate|populate|amass|bolster|support|manifest*|cloak|suspect|earthbend|airbend|blight|attach|"
    "mobilize|annihilator|afterlife|modular|soulshift|exile ~|exile it|exile target creature|exile another|"
    "exile up to|exile all|exile that creature|exile target nonland|exile target permanent|owner's hand|owners' hands|"
    "owner's library|owner shuffles|the battlefield|face up|face down|win|wins|lose|loses|trigger|end the turn|"
    "venture|ring tempts";

constexpr std::string_view attack_words = "attack|attacks|haste|vigilance|defender|goad*|exert";

/// Effects that move only cards and mana.
constexpr std::string_view idle_effects =
    "add|draw*|scry|surveil|mill*|discard*|look at|looks at|reveal*|search*|shuffle*|investigate|treasure|clue|food|"
    "blood|map|counter target|counter it|counter that|graveyard*|library|your hand|mana|activate|spell*|hexproof|"
    "shroud|play|cast|the rest|learn|seek|conjure|cost*|only once";

/// What static abilities speak of when they concern other zones and other times.
constexpr std::string_view idle_topics =
    "spell*|cast*|cost*|enter|enters|entering|escapes|untap step*|hand|library|libraries|land|lands|draft*|deck|"
    "commander|hexproof|shroud|ward|mana|draw*|graveyard*|vote|voting|crews|saddles|dice|coin|target of|targets of|"
    "be created|would create|is colorless|skip|mill|discard*|scry|be enchanted|be equipped|legend rule";

bool touches_a_fight(std::string_view words) { return mentions(words, stat_words) || mentions(words, fight_words); }

bool is_idle_effect(std::string_view effect) {
  return std::ranges::all_of(split_at(effect, "."), [](std::string_view sentence) {
    if (opens_with(sentence, "add|activate|spend this mana") && !mentions(sentence, "and")) return true;
    return mentions(sentence, idle_effects) && !touches_a_fight(sentence) && !mentions(sentence, attack_words);
  });
}

/// For an effect or a static ability that is known to matter.
Concern concern_by_topic(std::string_view words, std::string_view last_resort = hints::resolve) {
  if (mentions(words, "must be blocked|able to block|blocks ~|block ~ this|blocks this")) return {hints::requirement};
  if (mentions(words, "can't block|can't be blocked|can block|attack or block")) return {hints::evasion};
  if (mentions(words, "prevent*|regenerate")) return {hints::prevention};
  if (mentions(words, "would die|would be put into")) return {hints::value};
  const bool rules_attacks = mentions(words, "can't attack|attack each combat|attacks each combat") &&
                             !mentions(words, "/|has|have|block*|damage");
  if (rules_attacks || (mentions(words, attack_words) && !touches_a_fight(words))) {
    return {hints::attack, Reach::choice_of_attackers};
  }
  return {mentions(words, stat_words) && !mentions(words, "create*|deals|destroy") ? hints::bonus : last_resort};
}

/// What happened before the combat is in the board that the user gives. It matters only by what it leaves waiting.
std::optional<Concern> lasting_concern(std::string_view effect) {
  if (mentions(effect, "until ~ leaves|for as long as ~|as long as you control ~")) return Concern{hints::value};
  if (mentions(effect, "become the monarch|take the initiative")) return Concern{hints::hit};
  return std::nullopt;
}

/// For "at the beginning of" a step.
std::optional<Concern> step_concern(std::string_view step, std::string_view effect) {
  if (mentions(step, "combat")) {
    // It resolves before every attack, and leaves nothing on the table to remind the user of it.
    if (!mentions(effect, "until end of|this turn|this combat") || is_idle_effect(effect)) return std::nullopt;
    Concern concern = concern_by_topic(effect);
    if (concern.scope == Reach::any_combat && mentions(step, "your")) concern.scope = Reach::own_side_attacks;
    return concern;
  }
  // A later step can look back at the combat, or take the creature away in any case.
  if (!mentions(step, "end step|second main|postcombat")) return std::nullopt;
  if (mentions(effect, "dealt|lost|gained")) return Concern{hints::hit};
  if (mentions(effect, "died|blocked|left the battlefield|sacrifice ~|exile ~|return ~ to its|descended|put into")) {
    return Concern{hints::value};
  }
  if (mentions(effect, "attack|attacked|is tapped|is untapped|tapped creature*|untapped creature*")) {
    return Concern{hints::value, Reach::choice_of_attackers};
  }
  return std::nullopt;
}

/// The event of a trigger. It ends at the first comma that is not inside a list: "a Rat, Bat, or Cat attacks".
std::string_view event_of(std::string_view words) {
  const std::string_view head = words.substr(0, words.find(", "));
  if (mentions(head, "attack*|block*|die|dies|deal*|dealt|enter*|leaves|beginning|end of")) return head;
  for (std::size_t comma = words.find(", "); comma != npos;) {
    const std::size_t next = words.find(", ", comma + 1);
    const std::string_view item = words.substr(comma + 2, next == npos ? npos : next - comma - 2);
    if (opens_with(item, "or|and") && next != npos) return words.substr(0, next);
    if (std::ranges::count(item, ' ') > 3) break;
    comma = next;
  }
  return head;
}

/// Whether the event is its own side's attack or hit, and nothing that could happen to that side as it defends.
bool needs_own_attack(std::string_view event) {
  return match_wording(
             "when(ever|) (~|you|a creature you control|one or more creatures you control) "
             "(attacks|attack|attacks alone|attacks while saddled|attacks and isn't blocked|becomes blocked|"
             "becomes blocked by a creature|deals combat damage to a player|deal combat damage to a player|"
             "deals combat damage to an opponent|deals combat damage to a player or planeswalker|"
             "and at least two other creatures attack)",
             event)
      .has_value();
}

std::optional<Concern> event_concern(std::string_view event, std::string_view effect) {
  if (opens_with(event, "at the beginning") && !mentions(event, "whenever")) return step_concern(event, effect);
  if (mentions(event, "isn't blocked|aren't blocked")) return Concern{hints::hit};
  if (mentions(event, "block*")) return Concern{mentions(effect, "/|gains") ? hints::block_bonus : hints::value};
  if (mentions(event, "die|dies|leaves the|leave the|from the battlefield|graveyard from anywhere|end of combat") ||
      (mentions(event, "put into") && mentions(event, "graveyard") && !mentions(event, "from"))) {
    return Concern{hints::value};
  }
  if (mentions(event, "damage") && !mentions(event, "noncombat")) {
    return Concern{mentions(event, "is dealt|to a creature|to ~") ? hints::value : hints::hit};
  }
  if (mentions(event, "life|poison|-1/-1")) return Concern{hints::other};
  const bool is_state = opens_with(event, "when") && !mentions(event, "enters|cast");
  if (is_state && mentions(event, "no|power|toughness|has flying")) return Concern{hints::value};
  if (mentions(event, "attack*|tapped|exert") && !mentions(event, "for mana")) {
    // An attack trigger that only draws cards or makes mana has resolved by the time of the block.
    if (is_idle_effect(effect)) return Concern{hints::other, Reach::choice_of_attackers};
    return concern_by_topic(effect);
  }
  return lasting_concern(effect);
}

std::optional<Concern> trigger_concern(std::string_view words) {
  const std::string_view event = event_of(words);
  const std::string_view effect = words.substr(std::min(event.size() + 2, words.size()));
  std::optional<Concern> concern = event_concern(event, effect);
  const bool alone = !mentions(effect, "when ~|whenever");
  if (concern && concern->scope == Reach::any_combat && alone && needs_own_attack(event)) {
    concern->scope = Reach::own_side_attacks;
  }
  return concern;
}

std::optional<Concern> activation_concern(std::string_view cost, std::string_view effect) {
  if (mentions(effect, "only as a sorcery|during your upkeep|during any upkeep|before attackers are declared")) {
    return lasting_concern(effect);
  }
  // On the battlefield, an ability that works from the hand or the graveyard does nothing.
  if (mentions(cost, "discard ~|~ from your") || mentions(effect, "~ from your")) return std::nullopt;
  if (!is_idle_effect(effect)) return concern_by_topic(effect);
  // A creature that is about to die can be spent for nothing.
  const bool spends_a_creature = mentions(cost, "sacrifice|exile ~|return") &&
                                 !mentions(cost, "a land|lands|a food|a clue|a treasure|a forest|an island");
  return spends_a_creature ? std::optional(Concern{hints::value}) : std::nullopt;
}

/// For "~ enters with ..." and "as ~ enters, ...": the creature may never have been as it is printed.
std::optional<Concern> arrival_concern(std::string_view words) {
  if (mentions(words, "/|shield|indestructible|flying|lifelink|deathtouch|trample|strike|menace|reach|power")) {
    return Concern{mentions(words, "counter*") ? hints::counters : hints::bonus};
  }
  return mentions(words, "copy of|text box") ? std::optional(Concern{hints::resolve}) : std::nullopt;
}

std::optional<Concern> static_concern(std::string_view words) {
  // While it is a creature, it is attached to nothing.
  if (opens_with(words, "enchanted creature|equipped creature") && !mentions(words, "~")) return std::nullopt;
  if (opens_with(words, "draft|as you draft|reveal ~ as you draft|instant and sorcery spells")) return std::nullopt;
  if (mentions(words, "~ enters|it enters|~ escapes|~ enter|~ is turned face up")) return arrival_concern(words);
  if (mentions(words, "each other player's untap step")) return Concern{hints::attack, Reach::choice_of_attackers};
  const bool grants = mentions(words, "have \"|has \"");
  const bool about_casting = opens_with(words, "this spell|as an additional cost|cast this spell|you may cast") ||
                             mentions(words, "less to cast|more to cast|rather than pay|can't be countered");
  if (about_casting && !grants && !mentions(words, "get|gets|when|whenever|block*")) return std::nullopt;
  const bool idle = mentions(words, idle_topics) && !touches_a_fight(words) && !mentions(words, attack_words);
  if (idle && !grants && !mentions(words, "are|is a|is an")) return std::nullopt;
  return concern_by_topic(words, hints::other);
}

std::optional<Concern> ability_concern(std::string_view words) {
  if (opens_with(words, "when|whenever|at")) return trigger_concern(words);
  // A colon inside quotes belongs to an ability that this one grants.
  const std::size_t colon = words.find(':');
  if (colon < words.find('"')) return activation_concern(words.substr(0, colon), words.substr(colon + 1));
  return static_concern(words);
}

}  // namespace

std::optional<Concern> concern_about(std::string_view words) {
  if (const auto conditional = match_wording("(max speed|solved) — {}", words)) words = *conditional;
  if (const std::optional<Concern> concern = ability_concern(words)) return concern;
  // A line may hold a second ability: "When ~ enters, exile a card. When ~ dies, return it."
  for (const std::string_view sentence : split_at(words, ".")) {
    if (!opens_with(sentence, "when ~|whenever ~")) continue;
    if (const std::optional<Concern> concern = trigger_concern(sentence)) return concern;
  }
  return std::nullopt;
}

}  // namespace maximin::cards
