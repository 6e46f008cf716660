#include "entry/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "board/facts.hpp"
#include "maximin/combat/board.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/spelling.hpp"
#include "vocabulary/abilities.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

void add_change(const Scanner& in, Size change, std::int64_t times, Size& sum) {
  const std::int64_t power = sum.power + change.power * times;
  const std::int64_t toughness = sum.toughness + change.toughness * times;
  if (std::max(std::abs(power), std::abs(toughness)) > max_number) {
    in.fail(fmt::format("the changes add up to more than {}", max_number));
  }
  sum = {static_cast<int>(power), static_cast<int>(toughness)};
}

/// "+2/+0", "+3/+3 until end of turn", "two +1/+1 counters", "-1/-1 counter x2".
bool read_counters(Scanner& in, EntryDraft& draft) {
  Scanner ahead = in;
  std::optional<int> times = read_quantity(ahead);
  if (times) ahead.accept("x");
  const std::optional<Size> change = read_change(ahead);
  if (!change) return false;
  if (ahead.accept("counter|counters") && !times && ahead.sees("x") && sees_amount(ahead.next())) {
    ahead.advance();
    times = read_amount(ahead);
  }
  add_change(in, *change, times.value_or(1), draft.change);
  if (ahead.accept("until|till ?the end of ?the turn") || ahead.accept("?until|till eot|ueot") ||
      ahead.accept("this turn")) {
    add_change(in, *change, times.value_or(1), draft.passing_change);
  }
  in = ahead;
  return true;
}

/// "damage 2", "2 damage marked", "has taken 2 damage", "12 commander damage".
bool read_damage(Scanner& in, Creature& creature) {
  Scanner ahead = in;
  ahead.accept("?already taken|took|marked ?with");
  std::optional<int> amount = read_amount(ahead);
  if (amount) ahead.accept("point|points of");
  const bool commander = ahead.accept("commander");
  const bool named = ahead.accept("?marked damage|dmg|damaged ?already ?marked|dealt|taken") || ahead.accept("marked");
  const bool implied = in.sees("marked") && amount && !commander;  // "marked with 2"
  if (!named && !implied) return false;
  if (!amount) {
    ahead.accept(":|=|for|by");
    amount = read_amount(ahead);
  }
  if (!amount) return false;
  if (commander) {
    creature.commander_damage = amount;
  } else {
    creature.damage = *amount;
  }
  in = ahead;
  return true;
}

/// What follows "can block": `[0 2]`.
std::vector<int> expect_index_list(Scanner& in) {
  std::vector<int> indices;
  for (; !in.accept("]"); in.accept(",")) indices.push_back(expect_integer(in, "an attacker", 0, max_creatures - 1));
  return indices;
}

/// The fields through which a caller states the result of rules that are not modelled.
bool read_engine_field(Scanner& in, Creature& creature) {
  if (in.accept("can block ?:|= [")) {
    creature.can_block = expect_index_list(in);
  } else if (in.accept("must block ?:|= [")) {
    creature.must_block = expect_index_list(in);
  } else if (in.accept("min blockers ?:|=")) {
    creature.min_blockers = expect_integer(in, "min blockers", 0, max_number);
  } else if (in.accept("max blockers ?:|=")) {
    creature.max_blockers = expect_integer(in, "max blockers", 0, max_number);
  } else if (in.accept("hit value ?:|=")) {
    creature.hit_value = expect_points(in, "the hit value", max_value);
  } else if (in.accept("block bonus ?:|=")) {
    const Scanner start = in;
    const std::optional<Size> bonus = read_change(in);
    if (!bonus || bonus->power < 0 || bonus->toughness < 0) start.expected("a bonus such as +0/+2");
    creature.block_bonus = {bonus->power, bonus->toughness};
  } else if (in.accept("attacking|attacks|target|at ?:|= ?a|my|their|the planeswalker|pw")) {
    creature.target = Target::planeswalker;
  } else {
    return false;
  }
  return true;
}

void append_types(std::vector<std::string> types, Creature& creature) {
  std::ranges::move(types, std::back_inserter(creature.types));
}

bool read_state(Scanner& in, Creature& creature) {
  if (in.accept("tapped")) {
    creature.tapped = true;
  } else if (in.accept("untapped") || in.accept("not tapped")) {
    creature.tapped = false;
  } else if (in.accept("?summoning|summon sick|sickness")) {
    creature.summoning_sick = true;
  } else if (Scanner number = in;
             number.accept("value|worth|valued ?:|=|at|of") && (number.is(TokenKind::number) || number.sees("-"))) {
    in = number;
    creature.value = expect_points(in, "the value", max_value);
    in.accept("points|point");
  } else if (in.accept("commander")) {
    creature.commander_damage = creature.commander_damage.value_or(0);
  } else if (in.accept("type|types ?:|=")) {
    append_types(expect_word_list(in, "a type", lower_case), creature);
  } else if (in.sees("artifact|enchantment|legendary")) {
    creature.types.push_back(in.key());
    in.advance();
  } else if (const Colors color = color_named(in.key()); color != Colors::none) {
    creature.colors = creature.colors | color;
    in.advance();
  } else {
    return false;
  }
  return true;
}

bool read_keywords(Scanner& in, EntryDraft& draft) {
  if (in.sees("keyword") && in.next().is(TokenKind::quoted)) {
    in.advance();
    draft.typed.abilities.push_back(in.placing_errors([&] { return parse_ability(in.content()); }));
    in.advance();
    return true;
  }
  Scanner ahead = in;
  const bool lost = ahead.accept("without|loses|lost|no|non") || ahead.accept("w / o");
  const bool counter = !lost && ahead.accept("a|an");
  std::vector<Ability> abilities = read_abilities(ahead);
  if (abilities.empty() || (!ahead.accept("counter") && counter)) return false;
  if (draft.typed.abilities.size() + abilities.size() > longest_list) in.fail("this creature has too many abilities");
  for (Ability& ability : abilities) {
    if (!lost) {
      draft.typed.abilities.push_back(std::move(ability));
    } else if (std::ranges::find(draft.lost, ability.keyword) == draft.lost.end()) {
      draft.lost.push_back(ability.keyword);
    }
  }
  if (!ahead.accept("until|till ?the end of ?the turn")) ahead.accept("?until|till eot|ueot");
  in = ahead;
  return true;
}

/// "x3" or "*3".
bool read_times(Scanner& in, EntryDraft& draft) {
  if (!in.sees("x|*|times") || !sees_amount(in.next())) return false;
  if (draft.count.value_or(1) != 1) in.fail("this creature has two counts");
  in.advance();
  draft.count = read_amount(in);
  return true;
}

bool accept_filler(Scanner& in) {
  return in.accept("w /") || in.accept("on it|them|each") || in.accept("of them|which|those|these|my|their") ||
         in.accept("in play") || in.accept("on ?the board|battlefield") || in.accept("at home") ||
         in.accept(
             "with|has|have|having|gets|gains|that|thats|which|who|is|are|it|its|each|both|all|also|the|token|tokens|"
             "creature|creatures|vanilla|colorless|colourless|attacker|attackers|blocker|blockers|named|called|:|=|/");
}

/// Adds what was typed to what is printed. To repeat a printed ability, as in "Samurai (bushido 1)", adds nothing.
void add_printed(const Creature& printed, Creature& creature) {
  for (const Ability& ability : printed.abilities) {
    const auto repeat = std::ranges::find(creature.abilities, ability);
    if (repeat != creature.abilities.end()) creature.abilities.erase(repeat);
  }
  creature.abilities.insert(creature.abilities.begin(), printed.abilities.begin(), printed.abilities.end());
  for (const std::string& type : printed.types) std::erase(creature.types, type);
  creature.types.insert(creature.types.begin(), printed.types.begin(), printed.types.end());
  creature.colors = creature.colors | printed.colors;
  if (creature.name.empty()) creature.name = printed.name;
  if (!creature.value) creature.value = printed.value;
  if (!creature.max_blockers) creature.max_blockers = printed.max_blockers;
  if (creature.min_blockers == 1) creature.min_blockers = printed.min_blockers;
  if (creature.hit_value == Points()) creature.hit_value = printed.hit_value;
  if (creature.block_bonus == Bonus()) creature.block_bonus = printed.block_bonus;
}

void set_size(const EntryDraft& draft, const Scanner& text, Creature& creature) {
  const Card* card = draft.card.get();
  if (!draft.size && (card->variable_power || card->variable_toughness)) {
    text.fail_at(draft.offset,
                 fmt::format("{} has * for its {}; give its numbers as they are now, as in {}",
                             quoted_excerpt(creature.name), card->variable_power ? "power" : "toughness",
                             quoted_excerpt(fmt::format("{} {}/{}", creature.name,
                                                        card->variable_power ? 3 : card->creature.power,
                                                        card->variable_toughness ? 4 : card->creature.toughness))));
  }
  const Size base = draft.size ? *draft.size : Size{card->creature.power, card->creature.toughness};
  creature.power = base.power + draft.change.power;
  creature.toughness = base.toughness + draft.change.toughness;
  if (creature.toughness < 1 && (card == nullptr || card->is_creature)) {
    text.fail_at(draft.offset, fmt::format("{} has toughness {} and would be dead; give its counters or its numbers",
                                           creature.name.empty() ? "this creature" : quoted_excerpt(creature.name),
                                           creature.toughness));
  }
  if (const auto [power, toughness] = draft.passing_change; !creature.value && (power != 0 || toughness != 0)) {
    creature.value = value_of({creature.power - power, std::max(creature.toughness - toughness, 0)});
  }
}

/// The rules' own objection, with a line and a column in place of the name of a field.
void validate_in_place(const Creature& creature, std::size_t offset, const Scanner& text) {
  try {
    validate(Board{.attackers = {{.toughness = creature.toughness,
                                  .abilities = has(creature, Keyword::indestructible)
                                                   ? std::vector<Ability>{{Keyword::indestructible}}
                                                   : std::vector<Ability>(),
                                  .damage = creature.damage,
                                  .commander_damage = creature.commander_damage}}});
  } catch (const InputError& error) {
    const std::string_view cause = error.cause();
    text.fail_at(offset, std::string(cause.substr(cause.find('.') + 1)));
  }
}

}  // namespace

bool read_modifier(Scanner& in, EntryDraft& draft) {
  // An ability comes before a change, for "+0/+2 when blocking"; "must block [0]" before the ability "must block".
  return read_engine_field(in, draft.typed) || read_keywords(in, draft) || read_counters(in, draft) ||
         read_damage(in, draft.typed) || read_state(in, draft.typed) || read_times(in, draft) ||
         (draft.card == nullptr && in.accept("no abilities|keywords")) || accept_filler(in);
}

Piece finish(const EntryDraft& draft, const Scanner& text) {
  Creature creature = draft.typed;
  creature.count = draft.count.value_or(1);
  if (draft.card != nullptr) add_printed(draft.card->creature, creature);
  set_size(draft, text, creature);
  for (const Ability& doubt : draft.doubts) {
    if (has(creature, doubt.keyword)) continue;
    text.fail_at(draft.offset, fmt::format("is {} an ability or part of the name {}? Put an ability after the numbers, "
                                           "or a name in quotes",
                                           quoted_excerpt(to_string(doubt)), quoted_excerpt(creature.name)));
  }
  for (const Keyword keyword : draft.lost) {
    std::erase_if(creature.abilities, [keyword](const Ability& ability) { return ability.keyword == keyword; });
  }
  if (creature.damage > 0 || creature.commander_damage || has(creature, Keyword::persist) ||
      has(creature, Keyword::undying)) {
    validate_in_place(creature, draft.offset, text);
  }
  Piece piece = draft.card ? piece_of(draft.card) : Piece();
  piece.body = std::move(creature);
  piece.variable_power = piece.variable_toughness = false;
  return piece;
}

}  // namespace maximin::combat::notation
