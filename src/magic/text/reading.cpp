#include "reading.hpp"

#include <algorithm>

#include "meaning/heads.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;

namespace {

bool parse_as(std::string_view kind, LineEffects& reading) {
  reading.parse = parse(Grammar::of_rules_text(), kind, reading.line.words);
  reading.kind = kind;
  return reading.parse.has_value();
}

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

/// The ways to cast an instant or a sorcery, from all its lines.
class Casting {
 public:
  explicit Casting(const Face& face)
      : mana_cost_(combat::parse_mana_cost(face.mana_cost.value_or("?"))),
        has_x_(face.mana_cost.value_or("{X}").find("{X}") != std::string::npos),
        is_instant_(face.type_line.find("Instant") != std::string::npos) {}

  /// Takes the line if it is a cost of the spell or a part of what it does.
  void add(LineEffects& reading) {
    reading.part_of_spell = true;
    // With sneak a sorcery is cast in combat, which only the keyword's head allows for.
    if (parse_as("additional-cost", reading) && (is_instant_ || reading.parse->term.head != "sneak")) {
      const Term& term = reading.parse->term;
      std::optional<Term>& place = term.head == "cost"                               ? cost_
                                   : term.head == "discount" || term.head == "sneak" ? discount_
                                                                                     : option_;
      understood_ &= !place;
      place = term;
    } else if (read_as("spell-line", {}, reading) || is_about_the_card(reading)) {
      reading.part_of_spell = false;
    } else if (parse_as("spell-text", reading)) {
      text_.push_back(reading.parse->term);
    } else {
      understood_ = false;
    }
  }

  /// Empty if it is not understood.
  [[nodiscard]] std::vector<Effect> effects() const {
    if (!understood_) return {};
    std::vector<Term> costs = {cost_ ? (*cost_)[0] : Term{"{0}"}};
    if (costs[0].head == "either") costs = std::vector(costs[0].parts);
    combat::Card card;
    try {
      for (const Term& cost : costs) {
        add_way(cost, script(), false, card);
        if (!option_) continue;
        if (option_->head == "gift") {
          require(script().head != "modes");
          add_way(cost, {.head = "text", .parts = {(*option_)[0], {"new_line"}, script()}}, true, card);
        } else {
          add_way({.head = "and", .parts = {cost, (*option_)[0]}}, script(), true, card);
        }
      }
    } catch (const Unreadable&) {
      return {};
    }
    return card.effects;
  }

 private:
  /// A line that is not understood, and is surely not what the spell does: a keyword, a cost, an ability in another
  /// zone.
  static bool is_about_the_card(LineEffects& reading) {
    const Words& words = reading.line.words;
    if (!has_words(words, "when you cycle ~") && !has_words(words, "from your graveyard :") &&
        !parse_as("head", reading)) {
      return false;
    }
    reading.parse.reset();
    add_head(words, reading.given);
    const bool elsewhere = std::ranges::none_of(
        reading.given.effects, [](const Effect& effect) { return effect.zone == combat::Zone::battlefield; });
    if (elsewhere && !reading.given.effects.empty()) return true;
    reading.given = {};
    return false;
  }

  void add_way(const Term& cost, const Term& text, bool with_option, combat::Card& card) const {
    const std::optional<bool> paid = option_ ? std::optional(with_option) : std::nullopt;
    add_line({.head = "spell", .parts = {cost, text}}, {.x_is_paid = has_x_, .extra_cost_paid = paid}, card);
    if (!discount_) return;
    if (discount_->head == "sneak") return add_sneak(card);
    // A further way, for less, with its one target narrowed.
    Effect cheaper = card.effects.back();
    const combat::ManaCost less = *combat::parse_mana_cost((*discount_)[0].head);
    require(mana_cost_ && less.symbols.empty() && cheaper.script.targets.size() == 1 &&
            cheaper.cost.mana == combat::ManaCost{});
    cheaper.replaces_mana_cost = true;
    cheaper.cost.mana = *mana_cost_;
    cheaper.cost.mana.generic = std::max(mana_cost_->generic - less.generic, 0);
    combat::TargetSpec& target = cheaper.script.targets[0];
    Scope scope;
    target.objects = both(target.objects, filter_of((*discount_)[1], scope));
    require(target.least == 1 && target.most == 1);
    card.effects.push_back(std::move(cheaper));
  }

  void add_sneak(combat::Card& card) const {
    Effect sneak = card.effects.back();
    Scope scope{.effect = {.kind = Effect::Kind::spell}};
    add_cost((*discount_)[0], scope, sneak.cost);
    add_cost(parse_term("return_to_hand(objects=pick(all(unblocked controlled_by(you))))"), scope, sneak.cost);
    sneak.condition =
        both(sneak.condition, condition_of(parse_term("during(declare_blockers declare_blockers)"), scope));
    sneak.replaces_mana_cost = true;
    card.effects.push_back(std::move(sneak));
  }

  [[nodiscard]] Term script() const {
    if (text_.size() == 1) return text_[0];
    Term all{"text"};
    for (const Term& line : text_) all.parts.insert(all.parts.end(), {line, {"new_line"}});
    return all;
  }

  std::optional<combat::ManaCost> mana_cost_;
  bool has_x_;
  bool is_instant_;
  bool understood_ = true;
  std::optional<Term> cost_;
  /// A kicker or the like, or a gift.
  std::optional<Term> option_;
  std::optional<Term> discount_;
  std::vector<Term> text_;
};

void read_spell(const Face& face, std::vector<LineEffects>& readings) {
  Casting casting(face);
  for (LineEffects& reading : readings) casting.add(reading);
  std::vector<Effect> ways = casting.effects();
  const bool understood = !ways.empty();
  if (!understood) ways = {{.kind = Effect::Kind::spell, .zone = combat::Zone::hand, .script = {.actions = {{}}}}};
  std::string text;
  for (LineEffects& reading : readings) {
    if (!reading.part_of_spell) continue;
    if (!understood) reading.parse.reset();
    text.append(text.empty() ? "" : " ") += reading.line.printed;
  }
  const auto first = std::ranges::find_if(readings, &LineEffects::part_of_spell);
  if (first == readings.end()) return;
  for (Effect& way : ways) way.text = text;
  first->given.effects = std::move(ways);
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
