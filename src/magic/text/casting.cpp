#include "casting.hpp"

#include <algorithm>

#include "meaning/heads.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Effect;

namespace {

/// The ways to cast an instant or a sorcery, from all its lines.
class Casting {
 public:
  explicit Casting(const Face& face)
      : mana_cost_(combat::parse_mana_cost(face.mana_cost.value_or("?"))),
        has_x_(face.mana_cost.value_or("{X}").find("{X}") != std::string::npos) {}

  /// Takes the line if it is a cost of the spell or a part of what it does.
  void add(LineEffects& reading) {
    reading.part_of_spell = true;
    if (parse_as("additional-cost", reading)) {
      const Term& term = reading.parse->term;
      std::optional<Term>& place = place_of(term.head);
      understood_ &= !place;
      place = term;
    } else if (!limits_its_casting(reading) && (read_as("spell-line", {}, reading) || is_about_the_card(reading))) {
      reading.part_of_spell = false;
      // Such as ascend, which on a spell applies as it resolves.
      for (Effect& effect : reading.given.effects) {
        if (effect.kind == Effect::Kind::triggered && effect.triggers[0].happening == combat::Happening::always) {
          effect = {.condition = effect.condition, .triggers = effect.triggers};
        }
        if (effect.kind == Effect::Kind::unread && effect.zone == combat::Zone::battlefield)
          effect.zone = combat::Zone::hand;
      }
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
      if (flashback_) add_flashback(card);
    } catch (const Unreadable&) {
      return {};
    }
    return card.effects;
  }

 private:
  /// Such a line is a part of the spell, though it has a head too.
  static bool limits_its_casting(LineEffects& reading) {
    return has_words(reading.line.words, "cast ~ only") && parse_as("spell-text", reading);
  }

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

  std::optional<Term>& place_of(std::string_view head) {
    if (head == "cost" || head == "flashback") return head == "cost" ? cost_ : flashback_;
    return head == "discount" || head == "sneak" ? discount_ : option_;
  }

  void add_flashback(combat::Card& card) const {
    require(!discount_);
    Casting again = *this;
    again.flashback_.reset();
    again.from_graveyard_ = true;
    for (Effect way : again.effects()) {
      Scope scope;
      add_cost((*flashback_)[0], scope, way.cost);
      way.zone = combat::Zone::graveyard;
      way.replaces_mana_cost = true;
      card.effects.push_back(std::move(way));
    }
    require(card.effects.back().zone == combat::Zone::graveyard);
  }

  void add_way(const Term& cost, const Term& text, bool with_option, combat::Card& card) const {
    const std::optional<bool> paid = option_ ? std::optional(with_option) : std::nullopt;
    add_line({.head = "spell", .parts = {cost, text}},
             {.x_is_paid = has_x_, .extra_cost_paid = paid, .from_graveyard = from_graveyard_}, card);
    if (!discount_) return;
    if (discount_->head == "sneak") return add_sneak(card);
    Effect way = card.effects.back();
    require(mana_cost_ && way.cost.mana == combat::ManaCost{});
    way.replaces_mana_cost = true;
    way.cost.mana = *mana_cost_;
    card.effects.push_back(discounted(std::move(way), (*discount_)[0], (*discount_)[1]));
  }

  void add_sneak(combat::Card& card) const {
    Effect sneak = card.effects.back();
    Scope scope{.effect = {.kind = Effect::Kind::spell}};
    add_cost((*discount_)[0], scope, sneak.cost);
    add_cost(parse_term("return_to_hand(objects=pick(all(unblocked controlled_by(you))))"), scope, sneak.cost);
    sneak.condition =
        both(sneak.condition, condition_of(parse_term("during(declare_blockers declare_blockers)"), scope));
    sneak.replaces_mana_cost = sneak.instant_speed = true;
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
  bool understood_ = true;
  bool from_graveyard_ = false;
  std::optional<Term> cost_;
  /// A kicker or the like, or a gift.
  std::optional<Term> option_;
  std::optional<Term> discount_;
  std::optional<Term> flashback_;
  std::vector<Term> text_;
};

/// For a spell that is not understood: every way in which it may be castable.
std::vector<Effect> unread_ways(const std::vector<LineEffects>& readings) {
  combat::Card card;
  add_line(parse_term("spell({0} unread)"), {}, card);
  Words text;
  bool plain = true;
  for (const LineEffects& reading : readings) {
    if (!reading.part_of_spell) continue;
    const Words& words = reading.line.words;
    const bool is_cost = reading.parse && reading.kind == "additional-cost";
    if (!is_cost) text.insert(text.end(), words.begin(), words.end());
    if (!is_cost) text.push_back({"."});
    if (!may_be_about_casting(reading.line)) continue;
    // An unknown keyword may change the targets too, as overload does.
    plain &= is_cost;
    if (words[0].text == "flashback" || (is_cost && words[0].text == "sneak")) {
      add_head(words, card);
    } else {
      add_line(parse_term("alternative(unknown unread)"), {}, card);
    }
  }
  for (Effect& way : card.effects) way.script.targets = plain ? needed_targets(text) : way.script.targets;
  return card.effects;
}

}  // namespace

bool may_be_about_casting(const PrintedLine& line) {
  if (line.words.empty() || has_words(slice(line.words, 0, 1), "kicker|bargain|teamwork|gift")) return false;
  const bool is_keyword = line.printed.find_first_of(".\"") == std::string::npos;
  return is_keyword || has_words(line.words, "~ costs|~ 's mana cost|may cast ~");
}

void read_spell(const Face& face, std::vector<LineEffects>& readings) {
  Casting casting(face);
  for (LineEffects& reading : readings) casting.add(reading);
  const auto first = std::ranges::find_if(readings, &LineEffects::part_of_spell);
  if (first == readings.end()) return;
  std::vector<Effect> ways = casting.effects();
  const bool understood = !ways.empty();
  if (!understood) ways = unread_ways(readings);
  std::string text;
  for (LineEffects& reading : readings) {
    if (!reading.part_of_spell) continue;
    if (!understood) reading.parse.reset();
    text.append(text.empty() ? "" : " ") += reading.line.printed;
  }
  for (Effect& way : ways) way.text = text;
  first->given.effects = std::move(ways);
}

}  // namespace maximin::cards
