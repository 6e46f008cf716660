#include "meaning/heads.hpp"

#include <algorithm>

#include "grammar/grammar.hpp"
#include "meaning/cues.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;
using combat::Happening;

namespace {

/// Whether the comma at `comma` stands in a list: "attacks, blocks, or dies", "a Rat, Bat, or Cat".
bool list_goes_on(const Words& words, std::size_t comma) {
  constexpr std::size_t longest_item = 4;
  for (std::size_t at = comma; at + 1 < words.size(); at = find_word(words, ",", at + 1)) {
    const std::string& first = words[at + 1].text;
    if (first == "or" || first == "and/or" || (first == "and" && at == comma)) return true;
    if (find_word(words, ",", at + 1) - at - 1 > longest_item && !first.ends_with('s')) return false;
  }
  return false;
}

/// Runs `build` on the term of `words`, if they parse and are readable, and only then keeps what it did to `scope`.
template <class Build>
bool try_part(std::string_view kind, const Words& words, Scope& scope, Build build) {
  const std::optional<Parse> parsed = parse(Grammar::of_rules_text(), kind, words);
  if (!parsed) return false;
  try {
    Scope trial = scope;
    trial.for_head = true;
    build(parsed->term, trial);
    scope = std::move(trial);
    return true;
  } catch (const Unreadable&) {
    return false;
  }
}

/// Adds the effect in each zone from which the line may work.
void add_in_zones(const Words& words, Effect effect, combat::Card& card) {
  if (effect.kind != Effect::Kind::unread) effect.script.actions = {{}};
  const auto add = [&](combat::Zone zone) { card.effects.emplace_back(effect).zone = zone; };
  const bool in_graveyard =
      has_words(words, "~ from your graveyard|~ is in your graveyard|~ is in a graveyard") ||
      (has_words(words, "~ and|~ is the only|above ~|~ is on") && has_words(words, "your graveyard"));
  const bool in_hand = has_words(words, "discard ~|~ from your hand|cycle ~|cast ~|~ is in your hand");
  // What it says in quotation marks is about another card, and what it says of casting may be about a later time.
  const bool only_there =
      effect.kind == Effect::Kind::activated && !has_words(words, "~ and|or from|on the battlefield|cast ~") &&
      has_words(slice(words, 0, find_word(words, "\"")), "your graveyard|a graveyard|discard ~|your hand");
  if (in_graveyard) add(combat::Zone::graveyard);
  if (in_hand) add(combat::Zone::hand);
  if (!only_there || !(in_graveyard || in_hand)) add(combat::Zone::battlefield);
}

void add_always(const Words& words, combat::Card& card) { add_in_zones(words, {.triggers = {{}}}, card); }

/// An ability that has no legal target does nothing. So the first target of `text` is read, if it is surely needed.
void add_first_target(const Words& text, Scope& scope) {
  const Words sentence = slice(text, 0, std::min(find_word(text, "."), find_word(text, "\"")));
  const std::size_t at = find_word(sentence, "target");
  if (at == sentence.size() ||
      has_words(sentence, "spree|tiered|•|up to|any number|choose|when|whenever|for each|x|next|the target") ||
      (has_words(text, "instead") && find_word(text, "target", at + 1) < text.size())) {
    return;
  }
  for (std::size_t end = sentence.size(); end > at + 1; --end) {
    // What follows must not be able to widen the phrase, or to move it to another zone.
    const bool ends_here =
        end == sentence.size() ||
        has_words(slice(sentence, end, end + 1), "gets|gains|becomes|loses|can't|to|onto|until|unless|deals|into");
    const auto add = [](const Term& term, Scope& trial) { static_cast<void>(filter_of(term, trial)); };
    if (ends_here && try_part("targets", slice(sentence, at, end), scope, add)) return;
  }
}

/// Reads the condition of "if ..., " or "as long as ..., " from `begin`. The place of its comma, if it is understood.
std::optional<std::size_t> add_leading_condition(const Words& words, std::size_t begin, Scope& scope) {
  const std::size_t comma = find_word(words, ",", begin);
  const auto add = [](const Term& term, Scope& trial) { trial.effect.condition = condition_of(term, trial); };
  const bool read = comma < words.size() && !list_goes_on(words, comma) &&
                    try_part("condition", slice(words, begin, comma), scope, add);
  return read ? std::optional(comma) : std::nullopt;
}

/// The comma that ends the event of a trigger or of "if ... would".
std::size_t end_of_event(const Words& words) {
  std::size_t comma = find_word(words, ",");
  for (; comma < words.size(); comma = find_word(words, ",", comma + 1)) {
    const Words event = slice(words, 0, comma);
    // A state, such as "when you control no Islands", has no verb that is a cue.
    const bool has_verb =
        !cued_triggers(event).empty() || has_words(event, "no|has|have|are|is|control|controls|would");
    if (has_verb && !list_goes_on(words, comma)) break;
  }
  return comma;
}

void add_trigger_head(const Words& words, combat::Card& card) {
  const std::size_t comma = end_of_event(words);
  if (comma == words.size()) return add_always(words, card);
  const Words event = slice(words, 0, comma);
  Scope scope{.effect = {.kind = Effect::Kind::triggered}};
  if (try_part("trigger", event, scope, add_triggers)) {
    const bool has_if = comma + 1 < words.size() && words[comma + 1].text == "if";
    if (has_if && !has_words(words, "otherwise")) add_leading_condition(words, comma + 2, scope);
    add_first_target(slice(words, comma), scope);
  } else if (Scope state; add_leading_condition(words, 1, state) == comma && !has_words(event, "this turn")) {
    // A state trigger (603.8).
    scope.effect = {.condition = state.effect.condition, .triggers = {{}}};
  } else if (scope.effect.triggers = cued_triggers(event); scope.effect.triggers.empty()) {
    return add_always(words, card);
  } else if (has_words(event, "you cast ~|you cycle ~|cast or cycle ~")) {
    // By then the card has left the hand.
    if (has_words(event, "cast ~|cast or cycle ~")) add_line(parse_term("spell({0} unread)"), {}, card);
    if (has_words(event, "cycle ~"))
      add_line(parse_term("in(graveyard unread(event(you on(discards while=exists(all(self other))))))"), {}, card);
    if (!has_words(event, "or|and")) return;
  }
  add_in_zones(words, std::move(scope.effect), card);
}

/// Adds what is understood of one part of a cost, or something that is no harder to pay.
void add_cost_part(Words part, Scope& scope) {
  // Snow mana is mana.
  for (Word& word : part) {
    for (std::size_t at = 0; (at = word.text.find("{s}")) != std::string::npos;) word.text[at + 1] = '1';
  }
  const auto add = [](const Term& term, Scope& trial) {
    combat::Cost more = trial.effect.cost;
    add_cost(term, trial, more);
    trial.effect.cost = std::move(more);
  };
  if (try_part("cost", part, scope, add) || part.size() < 2 || has_words(part, "or|x|any|all|up to|hand")) return;
  if (part[0].text == "discard") try_part("cost", words_of("discard a card"), scope, add);
  if (part[0].text == "exile" && has_words(part, "from your graveyard")) {
    try_part("cost", words_of("exile a card from your graveyard"), scope, add);
  }
}

/// Whether the ability surely does nothing but add mana, with limits on that.
bool only_adds_mana(const Words& text) {
  for (std::size_t begin = 0; begin < text.size(); begin = find_word(text, ".", begin) + 1) {
    const Words sentence = slice(text, begin, find_word(text, ".", begin));
    if (!parse(Grammar::of_rules_text(), "about-mana", sentence) ||
        has_words(sentence, "target|then|and you|and put|and draw|and that spell|\"|instead")) {
      return false;
    }
  }
  return has_words(text, "add");
}

/// What is not understood of the cost and the limits is left out, which can only make the ability easier to use.
void add_activation_head(const Words& words, std::size_t colon, combat::Card& card) {
  Scope scope{.effect = {.kind = Effect::Kind::activated}};
  const Words cost = slice(words, find_word(words, "—") < colon ? find_word(words, "—") + 1 : 0, colon);
  const bool cost_is_read = parse(Grammar::of_rules_text(), "costs", cost).has_value();
  for (std::size_t begin = 0; begin < cost.size(); begin = find_word(cost, ",", begin) + 1) {
    const std::size_t end = find_word(cost, ",", begin);
    // "Sacrifice an artifact, creature, or land" is one cost.
    if (end < cost.size() && end - begin > 1 && list_goes_on(cost, end)) break;
    add_cost_part(slice(cost, begin, end), scope);
  }
  if (has_words(words, "less to activate")) {
    const bool by_one = has_words(words, "costs {1} less to activate if");
    scope.effect.cost.mana = by_one ? scope.effect.cost.mana : combat::ManaCost{};
    scope.effect.cost.mana.generic = std::max(scope.effect.cost.mana.generic - 1, 0);
  }
  add_first_target(slice(words, colon), scope);
  const std::size_t quote = find_word(words, "\"");
  for (std::size_t begin = colon + 1; begin < words.size(); begin = find_word(words, ".", begin) + 1) {
    const Words sentence = slice(words, begin, find_word(words, ".", begin));
    const bool in_quotes = begin > quote && find_word(words, "\"", begin) < words.size();
    if (sentence.empty() || sentence[0].text != "activate" || in_quotes) continue;
    scope.effect.sorcery_speed |= has_words(sentence, "only as a sorcery");
    try_part("text", sentence, scope, add_script);
  }
  scope.effect.cost.power_up = has_words(words, "power-up —");
  const Words text = slice(words, colon + 1);
  // With a cost that is left out, mana could be made for ever.
  if (!only_adds_mana(text) || !cost_is_read || !(scope.effect.cost.tap || scope.effect.once_each_turn) ||
      has_words(cost, "~ from|discard ~")) {
    return add_in_zones(words, scope.effect, card);
  }
  const bool one = has_words(slice(text, 0, 3), "add one mana") && !has_words(text, "for each|of each");
  add_script(parse_term(std::string("add_mana(mana=any(any_color {c}) limit=unread amount=") + (one ? "1)" : "30)")),
             scope);
  card.effects.push_back(std::move(scope.effect));
}

constexpr std::string_view static_verbs =
    "get|gets|have|has|are|is|can't|can|lose|loses|assign|assigns|must|don't|doesn't";

/// A sentence about some objects cannot apply while there are none.
bool add_subject_head(const Words& words, combat::Card& card) {
  const auto is_verb = [&](std::size_t at) { return has_words(slice(words, at, at + 1), static_verbs); };
  std::size_t verb = 0;
  while (verb < words.size() && !is_verb(verb)) ++verb;
  // It must have no second subject: outside quotes, each further verb directly follows "and" or a comma.
  bool in_quotes = false;
  for (std::size_t at = verb + 1; at < words.size(); ++at) {
    in_quotes ^= words[at].text == "\"";
    const bool joined = words[at - 1].text == "and" || words[at - 1].text == ",";
    if (!in_quotes && (words[at].text == "." || (is_verb(at) && !joined))) return false;
  }
  Scope scope;
  const auto add = [](const Term& term, Scope& trial) {
    trial.effect.condition = {.kind = combat::Condition::Kind::exists, .objects = filter_of(term, trial)};
    require(!is_ref(trial.effect.condition.objects, combat::Ref::self) && trial.effect.script.targets.empty());
  };
  if (has_words(slice(words, 0, verb), "spell|spells") || !try_part("subject", slice(words, 0, verb), scope, add))
    return false;
  scope.effect.triggers = {{}};
  card.effects.push_back(std::move(scope.effect));
  return true;
}

/// "As long as you control an Elf, ..." cannot apply unless you do.
bool add_conditional_head(const Words& words, combat::Card& card) {
  if (has_words(words, "otherwise|~ is in your graveyard") || find_word(words, ".") < words.size()) return false;
  Scope scope;
  std::optional<std::size_t> comma;
  if (has_words(slice(words, 0, 3), "as long as")) comma = add_leading_condition(words, 3, scope);
  if (has_words(slice(words, 0, 4), "during your turn ,")) {
    comma = 3;
    scope.effect.condition = {combat::Condition::Kind::your_turn};
  }
  Words rest = slice(words, comma.value_or(0) + 1);
  // At the end of the sentence, "as long as" may govern its last part only, so it must have no other.
  for (std::size_t at = 1; !comma && at < words.size() && !has_words(slice(words, at, at + 1), "and|,|only|\""); ++at) {
    const std::size_t length = words[at].text == "if" ? 1 : has_words(slice(words, at, at + 3), "as long as") ? 3 : 0;
    const auto add = [](const Term& term, Scope& trial) { trial.effect.condition = condition_of(term, trial); };
    if (length == 0 || !try_part("condition", slice(words, at + length), scope, add)) continue;
    comma = at;
    rest = slice(words, 0, at);
  }
  if (!comma) return false;
  const std::size_t before = card.effects.size();
  add_head(rest, card);
  for (std::size_t i = before; i < card.effects.size(); ++i) {
    card.effects[i].condition = both(scope.effect.condition, card.effects[i].condition);
  }
  return true;
}

/// "If ... would ..., instead" applies no sooner than its event.
bool add_replacement_head(const Words& words, combat::Card& card) {
  const Words event = slice(words, 0, end_of_event(words));
  if (words[0].text != "if" || !has_words(event, "would") || has_words(event, "the game|begin|skip|life total"))
    return false;
  std::vector<combat::Trigger> triggers = cued_triggers(event);
  if (triggers.empty()) return false;
  add_in_zones(words, {.triggers = std::move(triggers)}, card);
  return true;
}

/// Whether its first sentence says a second thing, as in "... cost {1} less to activate and ~ gets +1/+1".
bool has_second_clause(const Words& words) {
  constexpr std::string_view verbs = "get|gets|have|has|can't|cost|costs|enter|enters|don't|doesn't|lose|loses";
  const Words sentence = slice(words, 0, find_word(words, "."));
  for (std::size_t at = find_word(sentence, "and"); at < sentence.size(); at = find_word(sentence, "and", at + 1)) {
    if (has_words(slice(sentence, 0, at), verbs) && has_words(slice(sentence, at), verbs)) return true;
  }
  return false;
}

bool add_listed_head(const Words& words, combat::Card& card) {
  Scope scope;
  const bool is_about_entering = has_words(slice(words, 0, 3), "as ~ enters|if") || has_words(words, "on it and with");
  // Each mode that is chosen as it enters is an ability of its own.
  if (is_about_entering && has_words(words, "•")) return false;
  return (is_about_entering || !has_second_clause(words)) &&
         try_part("head", words, scope, [&](const Term& term, Scope& trial) { add_line(term, trial, card); });
}

}  // namespace

std::vector<combat::TargetSpec> needed_targets(const Words& text) {
  Scope scope;
  // A target may be needed only with a kicker or the like.
  if (!has_words(slice(text, 0, find_word(text, ".")), "if")) add_first_target(text, scope);
  return scope.effect.script.targets;
}

void add_head(const Words& words, combat::Card& card) {
  if (words.empty()) return;
  const std::string& first = words[0].text;
  const std::size_t colon = find_word(words, ":");
  const bool is_chapter = find_word(words, "—") < colon && has_words(slice(words, 0, 1), "i|ii|iii|iv|v|vi");
  if (words.size() > most_words || has_words(words, "any player may activate|opponents may activate")) {
    return add_always(words, card);
  }
  if (first == "when" || first == "whenever" || first == "at") {
    add_trigger_head(words, card);
  } else if (has_words(slice(words, 0, 3), "max speed —|solved —")) {
    add_head(slice(words, find_word(words, "—") + 1), card);
  } else if (colon < find_word(words, "\"") && colon < find_word(words, ".") && !is_chapter) {
    add_activation_head(words, colon, card);
  } else if (!add_conditional_head(words, card) && !add_listed_head(words, card) && !add_subject_head(words, card) &&
             !add_replacement_head(words, card)) {
    add_always(words, card);
  }
}

}  // namespace maximin::cards
