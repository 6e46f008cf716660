#include "meaning/heads.hpp"

#include <algorithm>
#include <array>

#include "grammar/grammar.hpp"
#include "maximin/internal/phrases.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;
using combat::Happening;

namespace {

struct Cue {
  /// Parted by `|`.
  std::string_view words;
  Happening happening;
};

/// The words by which a trigger can speak of something that the engine plays, each with a happening that comes no
/// later.
constexpr auto cues = std::to_array<Cue>({
    {"upkeep|upkeeps", Happening::upkeep},
    {"draw step", Happening::draw_step},
    {"main phase|main phases", Happening::first_main_phase},
    {"main phase|main phases", Happening::second_main_phase},
    {"beginning of combat|beginning of each combat", Happening::beginning_of_combat},
    {"end of combat", Happening::end_of_combat},
    {"end step|end steps", Happening::end_step},
    {"phases in|phase in|phases out|phase out", Happening::untap_step},
    {"attack|attacks|attacked|exert", Happening::attacks},
    {"block|blocks|become blocked|becomes blocked", Happening::blocks},
    {"damage|fights|fight", Happening::deals_damage},
    {"die|dies|leaves the battlefield|leave the battlefield|sacrifice|sacrifices|sacrificed|put into|exiled|returned|"
     "destroys|unattached|lose control|forage",
     Happening::leaves},
    {"enter|enters|create|creates|investigate", Happening::enters},
    {"tap|taps|becomes tapped|become tapped|is tapped|crews|saddles|crewed|becomes saddled|regenerates",
     Happening::becomes_tapped},
    {"untap|untaps|becomes untapped|become untapped", Happening::becomes_untapped},
    {"the target|the targets", Happening::becomes_target},
    {"are put on|is put on|you put|becomes monstrous|becomes renowned|evolves|trains|get one or more",
     Happening::gets_counters},
    {"transforms|transform", Happening::transforms},
    {"face up", Happening::is_turned_face_up},
    {"your graveyard|a graveyard|'s graveyard", Happening::leaves_graveyard},
    {"life", Happening::gains_life},
    {"life", Happening::loses_life},
    {"cast|casts|expend|counters a spell|is countered|copy", Happening::casts},
    {"activate|activates|activated|waterbend|becomes attached|cycle|cycles", Happening::activates},
    {"firebend", Happening::attacks},
    {"crime", Happening::commits_crime},
    {"draw|draws", Happening::draws},
    {"discard|discards|discarded|put into", Happening::discards},
    {"mill|mills|milled|put into", Happening::mills},
    {"scry|scries", Happening::scries},
    {"surveil|surveils|put into", Happening::surveils},
    {"search|searches|shuffle|shuffles|reveal|reveals|exiled|put into|play a card", Happening::gains_card},
    // Each of these takes a line that is not read, so that play stops before it.
    {"roll|rolls|flip|coin|mutates|explores|explore|connives|exploits|dungeon|tempts|ring-bearer|clash|vote|voting|"
     "proliferate|discover|specializes|unlock|play a land|plays a land|conjure|seek|collect evidence|manifest dread|"
     "becomes night|becomes day|foretell|plotted|give a gift|becomes level|championed|solve|attraction",
     Happening::never},
});

Words slice(const Words& words, std::size_t begin, std::size_t end) {
  return {words.begin() + std::min(begin, end), words.begin() + end};
}

std::size_t next(const Words& words, std::string_view mark, std::size_t from = 0) {
  while (from < words.size() && words[from].text != mark) ++from;
  return std::min(from, words.size());
}

bool has_any(const Words& words, std::string_view phrases) {
  return std::ranges::any_of(split_at(phrases, "|"), [&](std::string_view phrase) { return has_words(words, phrase); });
}

std::vector<combat::Trigger> cued_triggers(const Words& words) {
  std::vector<combat::Trigger> triggers;
  const std::string text = ' ' + spaced(words) + ' ';
  for (const Cue& cue : cues) {
    const auto occurs = [&](std::string_view phrase) {
      return text.find(' ' + std::string(phrase) + ' ') != text.npos;
    };
    if (std::ranges::any_of(split_at(cue.words, "|"), occurs)) triggers.push_back({cue.happening});
  }
  return triggers;
}

/// Whether the comma at `comma` stands in a list: "attacks, blocks, or dies", "a Rat, Bat, or Cat".
bool list_goes_on(const Words& words, std::size_t comma) {
  constexpr std::size_t longest_item = 4;
  for (std::size_t at = comma; at + 1 < words.size(); at = next(words, ",", at + 1)) {
    const std::string& first = words[at + 1].text;
    if (first == "or" || first == "and/or" || (first == "and" && at == comma)) return true;
    if (next(words, ",", at + 1) - at - 1 > longest_item && !first.ends_with('s')) return false;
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
    build(parsed->term, trial);
    scope = std::move(trial);
    return true;
  } catch (const Unreadable&) {
    return false;
  }
}

/// Adds the effect in each zone from which the line may work.
void add_in_zones(const Words& words, Effect effect, combat::Card& card) {
  effect.script = {.actions = {{}}};
  if (effect.kind == Effect::Kind::unread) effect.script = {};
  const auto add = [&](combat::Zone zone) { card.effects.emplace_back(effect).zone = zone; };
  const bool from_graveyard = has_any(words, "~ from your graveyard|~ is in your graveyard|~ is in a graveyard|~ and");
  const bool in_hand = has_any(words, "discard ~|~ from your hand|cycle ~|cast ~|~ is in your hand");
  const bool only_there = effect.kind == Effect::Kind::activated && !has_any(words, "~ and|or from|on the battlefield");
  if (from_graveyard && has_words(words, "graveyard")) add(combat::Zone::graveyard);
  if (in_hand) add(combat::Zone::hand);
  if (!only_there || !(from_graveyard || in_hand)) add(combat::Zone::battlefield);
}

void add_trigger_head(const Words& words, combat::Card& card) {
  std::size_t comma = next(words, ",");
  while (comma < words.size() && (cued_triggers(slice(words, 0, comma)).empty() || list_goes_on(words, comma))) {
    // A state, such as "when you control no Islands", has no verb that could be a cue.
    if (has_any(slice(words, 0, comma), "no|has|have|are|is") && !list_goes_on(words, comma)) break;
    comma = next(words, ",", comma + 1);
  }
  const Words head = slice(words, 0, comma);
  Scope scope{.effect = {.kind = Effect::Kind::triggered}};
  if (!try_part("trigger", head, scope, add_triggers)) {
    scope.effect.triggers = comma < words.size() ? cued_triggers(head) : std::vector<combat::Trigger>{};
    if (scope.effect.triggers.empty()) return add_in_zones(words, {.triggers = {{}}}, card);
    if (has_any(head, "when you cast ~|when you cycle ~") && !has_any(head, "or|and")) {
      card.effects.push_back(
          {.kind = Effect::Kind::unread, .zone = combat::Zone::hand, .triggers = scope.effect.triggers});
      return;
    }
  } else if (const std::size_t end = next(words, ",", comma + 1);
             end < words.size() && words[comma + 1].text == "if" && !list_goes_on(words, end)) {
    try_part("condition", slice(words, comma + 2, end), scope,
             [](const Term& term, Scope& trial) { trial.effect.condition = condition_of(term, trial); });
  }
  add_in_zones(words, std::move(scope.effect), card);
}

/// What is not understood of the cost and the limits is left out, which can only make the ability easier to use.
void add_activation_head(const Words& words, std::size_t colon, combat::Card& card) {
  Scope scope{.effect = {.kind = Effect::Kind::activated}};
  const Words cost = slice(words, next(words, "—") < colon ? next(words, "—") + 1 : 0, colon);
  for (std::size_t begin = 0; begin < cost.size(); begin = next(cost, ",", begin) + 1) {
    const std::size_t end = next(cost, ",", begin);
    // "Sacrifice an artifact, creature, or land" is one cost.
    if (end < cost.size() && end - begin > 1 && list_goes_on(cost, end)) break;
    try_part("cost", slice(cost, begin, end), scope, [](const Term& term, Scope& trial) {
      combat::Cost more = trial.effect.cost;
      add_cost(term, trial, more);
      trial.effect.cost = std::move(more);
    });
  }
  if (has_any(words, "less to activate|power-up")) scope.effect.cost.mana.generic = 0;
  if (has_words(words, "power-up")) scope.effect.cost.mana = {};
  const std::size_t quote = next(words, "\"");
  for (std::size_t begin = colon + 1; begin < words.size(); begin = next(words, ".", begin) + 1) {
    const Words sentence = slice(words, begin, next(words, ".", begin));
    if (sentence.empty() || sentence[0].text != "activate" ||
        (begin > quote && next(words, "\"", begin) < words.size())) {
      continue;
    }
    if (has_any(sentence, "only during your upkeep|only during any upkeep|only during an opponent 's upkeep")) {
      return add_in_zones(words, {.triggers = {{Happening::upkeep}}}, card);
    }
    scope.effect.sorcery_speed |= has_words(sentence, "only as a sorcery");
    if (has_words(sentence, "before attackers are declared")) {
      scope.effect.condition = {
          .kind = combat::Condition::Kind::exists, .negated = true, .objects = {combat::Filter::Kind::attacking}};
    }
    try_part("text", sentence, scope, add_script);
  }
  add_in_zones(words, std::move(scope.effect), card);
}

bool add_static_head(const Words& words, combat::Card& card) {
  Scope scope;
  return try_part("head", words, scope, [&](const Term& term, Scope& trial) { add_line(term, trial, card); });
}

}  // namespace

bool has_words(const Words& words, std::string_view phrase) {
  const std::vector<std::string_view> wanted = split_at(phrase, " ");
  return !std::ranges::search(words, wanted, {}, &Word::text).empty();
}

void add_head(const Words& words, combat::Card& card) {
  if (words.empty()) return;
  const std::string& first = words[0].text;
  const std::size_t colon = next(words, ":");
  if (words.size() > most_words * 2 || has_any(words, "any player may activate|opponents may activate")) {
    add_in_zones(words, {.triggers = {{}}}, card);
  } else if (first == "when" || first == "whenever" || first == "at") {
    add_trigger_head(words, card);
  } else if (colon < next(words, "\"") && colon < next(words, ".")) {
    add_activation_head(words, colon, card);
  } else if (words.size() > 3 && (first == "solved" || has_words(slice(words, 0, 3), "max speed —"))) {
    add_head(slice(words, next(words, "—") + 1, words.size()), card);
  } else if (!add_static_head(words, card)) {
    add_in_zones(words, {.triggers = {{}}}, card);
  }
}

}  // namespace maximin::cards
