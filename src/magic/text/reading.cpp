#include "reading.hpp"

#include <algorithm>

#include "casting.hpp"
#include "meaning/heads.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;

namespace {

combat::Condition condition_for(const Tier& tier) {
  const auto bound = [&](combat::Comparison comparison, int number) {
    const combat::Amount counters{
        .kind = combat::Amount::Kind::counters, .objects = just(combat::Ref::self), .word = tier.counter};
    return combat::Condition{.kind = combat::Condition::Kind::compare,
                             .comparison = comparison,
                             .amounts = {counters, combat::exactly(number)}};
  };
  const combat::Condition least = bound(combat::Comparison::at_least, tier.least);
  return tier.most == combat::max_number ? least : both(least, bound(combat::Comparison::at_most, tier.most));
}

/// What a line may have set up before play began, and a board does not show. It has no answer where that would tell.
void add_hidden_state(LineEffects& reading) {
  const Words& words = reading.line.words;
  const auto add = [&](std::string_view term) { add_line(parse_term(term), {}, reading.given); };
  const bool lasts = has_words(words, "for as long as ~|for as long as you control ~");
  if (lasts && has_words(words, "doesn't untap|don't untap|can't become untapped"))
    add("unread(step(untap_step player))");
  const bool holds =
      lasts && (has_words(words, "gain control") || !has_words(words, "untap|untapped|you may cast|you may play"));
  if (holds || has_words(words, "until ~ leaves|until ~ leave")) add("unread(event(self on(leaves)))");
  if (has_words(words, "become the monarch|becomes the monarch|take the initiative")) {
    add("unread(event(player on(is_dealt_damage damage=combat)))");
  }
  // While it is prepared, its controller may cast a copy of its other face.
  if (has_words(words, "~ becomes prepared|enters prepared")) {
    add("while(is(self has_counter(prepared)) unread(event(you on(has_mana))))");
  }
}

/// Gives the line's text to its effects, and to those that they grant or set up.
void label(std::vector<Effect>& effects, const std::string& text);

void label(std::vector<combat::Action>& actions, const std::string& text) {
  for (combat::Action& action : actions) {
    label(action.then, text);
    label(action.otherwise, text);
    label(action.effects, text);
    label(action.modification.adds_effects, text);
    if (!action.token || action.token->effects.empty()) continue;
    combat::Card token = *action.token;
    label(token.effects, text);
    action.token = std::make_shared<const combat::Card>(std::move(token));
  }
}

void label(std::vector<Effect>& effects, const std::string& text) {
  for (Effect& effect : effects) {
    if (effect.text.empty()) effect.text = text;
    label(effect.modification.adds_effects, effect.text);
    label(effect.script.actions, effect.text);
    for (combat::Script& mode : effect.script.modes) label(mode.actions, effect.text);
  }
}

}  // namespace

bool parse_as(std::string_view kind, LineEffects& reading) {
  reading.parse = parse(Grammar::of_rules_text(), kind, reading.line.words);
  reading.kind = kind;
  return reading.parse.has_value();
}

bool read_as(std::string_view kind, const Scope& scope, LineEffects& reading) {
  if (!parse_as(kind, reading)) return false;
  try {
    add_line(reading.parse->term, scope, reading.given);
    return true;
  } catch (const Unreadable&) {
    reading.given = {};
    reading.parse.reset();
    return false;
  }
}

LineEffects read_line(PrintedLine line, bool has_optional_cost) {
  LineEffects reading{std::move(line)};
  const Words& words = reading.line.words;
  Scope scope;
  if (reading.line.tier) scope.effect.condition = condition_for(*reading.line.tier);
  // To cast a permanent with its optional cost is not read. So in play that has an answer, one that enters was not.
  if (has_optional_cost && has_words(words, "enters")) scope.extra_cost_paid = false;
  const bool is_level = reading.line.tier && read_as("level-size", scope, reading);
  if (!is_level && !read_as("exact-keyword", scope, reading) && !read_as("line", scope, reading)) {
    add_head(words, reading.given);
    const auto is_blind = [](const Effect& effect) { return effect.triggers == std::vector<combat::Trigger>{{}}; };
    if (may_be_about_casting(reading.line) && std::ranges::any_of(reading.given.effects, is_blind)) {
      add_line(parse_term("alternative(unknown unread)"), {}, reading.given);
    }
    for (Effect& effect : reading.given.effects) effect.condition = both(scope.effect.condition, effect.condition);
  }
  add_hidden_state(reading);
  label(reading.given.effects, reading.line.printed);
  return reading;
}

std::vector<LineEffects> read_lines(const Face& face) {
  std::vector<LineEffects> readings;
  const auto is = [&](std::string_view type) { return face.type_line.find(type) != std::string::npos; };
  if (is("Instant") || is("Sorcery") || is("instant") || is("sorcery")) {
    for (PrintedLine& line : lines_of(face)) readings.push_back({std::move(line)});
    read_spell(face, readings);
    for (LineEffects& reading : readings) label(reading.given.effects, reading.line.printed);
    return readings;
  }
  const bool has_optional_cost = face.text.find("Kicker") != std::string::npos;
  for (PrintedLine& line : lines_of(face)) readings.push_back(read_line(std::move(line), has_optional_cost));
  return readings;
}

}  // namespace maximin::cards
