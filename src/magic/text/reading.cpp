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

/// Whether all that the card exiles is unseen cards from the top of a library.
bool exiles_only_unseen(const std::vector<LineEffects>& readings) {
  bool some = false;
  for (const LineEffects& reading : readings) {
    const Words& words = reading.line.words;
    for (std::size_t at = 0; at < words.size(); ++at) {
      if (words[at].text != "exile" && words[at].text != "exiles") continue;
      if (!has_words(slice(words, at + 1, at + 3), "the top")) return false;
      some = true;
    }
  }
  return some;
}

/// What a line says of playing cards, where that turns on the rest of the face.
void add_ways_to_play(const Face& face, std::vector<LineEffects>& readings) {
  const bool has_flash = std::ranges::any_of(readings, [](const LineEffects& reading) {
    return !reading.line.words.empty() && reading.line.words[0].text == "flash";
  });
  for (LineEffects& reading : readings) {
    const Words& words = reading.line.words;
    const auto add = [&](std::string_view term) { add_line(parse_term(term), {}, reading.given); };
    if (!reading.parse && has_words(words, "~ has flash|cast ~") && has_words(words, "has flash|had flash")) {
      add(has_words(words, "without paying|rather than") ? "any_time(alternative(unknown unread))"
                                                         : "any_time(spell({0} unread))");
    }
    // A card that is exiled unseen is priced, and never cast.
    if (!reading.parse && has_words(words, "exiled with ~") && !has_words(words, "then|and you|if you do") &&
        exiles_only_unseen(readings) && parse(Grammar::of_rules_text(), "leave-to-play", words)) {
      reading.given = {};
    }
    // Its other door may be unlocked.
    if (&reading == readings.data() && face.type_line.ends_with(" Room"))
      add("activated({1} text(unread limit(sorcery_speed)))");
    // Static abilities do not reach a graveyard.
    for (Effect& way : reading.given.effects) {
      way.instant_speed |= has_flash && way.kind == Effect::Kind::spell && way.zone == combat::Zone::graveyard;
    }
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
  } else {
    const bool has_optional_cost = face.text.find("Kicker") != std::string::npos;
    for (PrintedLine& line : lines_of(face)) readings.push_back(read_line(std::move(line), has_optional_cost));
  }
  add_ways_to_play(face, readings);
  for (LineEffects& reading : readings) label(reading.given.effects, reading.line.printed);
  return readings;
}

}  // namespace maximin::cards
