#include "board/doubts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/likeness.hpp"
#include "maximin/internal/spelling.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

/// Whether some line of the card, understood or not, passes `test`.
template <class Test>
bool any_line(const Card& card, Test test) {
  return std::ranges::any_of(card.effects, [&](const Effect& effect) { return test(std::string_view(effect.text)); });
}

bool says(std::string_view line, std::string_view words) { return line.find(words) != std::string_view::npos; }

/// These go by the words, so that a line which is not understood raises the doubt too.
bool has_static_bonus(const Card& card) {
  return any_line(card, [](std::string_view line) {
    return (says(line, "/+") || says(line, "/-")) && (says(line, "get ") || says(line, "gets ")) &&
           !says(line, "until end of turn");
  });
}

bool has_attack_bonus(const Card& card) {
  return any_line(card, [](std::string_view line) {
    return says(line, "Whenever") && says(line, " attack") && (says(line, "/+") || says(line, "double"));
  });
}

/// Whether a trigger of the holding changes numbers as attackers are declared: its own if `itself`, or else another's.
bool boosts_on_attack(const Holding& holding, bool itself) {
  const EntryDraft& draft = holding.draft;
  const auto boosts = [&](const Ability& ability) {
    const std::string_view word = std::string_view(ability.quality).substr(0, ability.quality.find(' '));
    return ability.keyword == Keyword::exalted ||
           (itself ? ability.keyword == Keyword::bonus_when_attacking || is_one_of(word, "training|melee|dethrone")
                   : ability.keyword == Keyword::battle_cry || word == "mentor");
  };
  return std::ranges::any_of(draft.typed.body.abilities, boosts) ||
         (draft.card &&
          (std::ranges::any_of(draft.card->creature.abilities, boosts) || has_attack_bonus(*draft.card))) ||
         std::ranges::any_of(draft.attached,
                             [](const EntryDraft& on) { return on.card && has_attack_bonus(*on.card); });
}

std::string name_of(const Holding& holding) {
  const std::string& name = holding.draft.card ? holding.draft.card->creature.name : holding.draft.typed.body.name;
  return name.empty() ? "this creature" : quoted_excerpt(name);
}

std::optional<std::string> doubt_of_noncreature(const Holding& holding, const Mention* before, Side asker) {
  const Card& card = *holding.draft.card;
  if (is_spell(card)) {
    return "is no permanent; write \"in hand\" after it or \"may have\" before it, or state its result, as in \"+3/+3 "
           "until end of turn\"";
  }
  const bool on_player = any_line(card, [](std::string_view line) { return says(line, "nchanted player"); });
  if (has_type(card, "aura") && !on_player && !has_type(card, "curse")) {
    return "is an Aura; write it after its creature and \"with\", or write \"in hand\" after it";
  }
  if (has_type(card, "equipment") && before != nullptr && !before->draft.attached.empty()) {
    return "may be attached to the creature before it; join it with \"and\" if so, and write \"unattached\" if not";
  }
  if (card.spelling == "planeswalker" && holding.draft.typed.counters.empty()) {
    return "needs its loyalty, as in \"a planeswalker (3 loyalty)\"";
  }
  const bool may_attack = asker == Side::defenders && holding.side == Side::attackers && !holding.draft.untapped &&
                          (holding.stance == Stance::listed || holding.stance == Stance::attacking);
  if (may_attack && has_type(card, "land") &&
      any_line(card, [](std::string_view line) { return says(line, "becomes a") && says(line, "creature"); })) {
    return "can become a creature; give its numbers if it attacks, and write \"at home\" if not";
  }
  return std::nullopt;
}

[[noreturn]] void refuse_holding(const Holding& holding, const Scanner& text, std::string_view cause) {
  text.fail_at(holding.draft.offset, fmt::format("{} {}", name_of(holding), cause));
}

/// Words that may tell of the entry `before` the holding, too.
void check_neighbours(const Holding& holding, const Mention& before, const Script& script, const Scanner& text) {
  const EntryDraft& draft = holding.draft;
  const Mention& mention = *holding.mention;
  const Group& group = script.groups[mention.group];
  // "Moss Bears and Dawn Angel in hand" may be one card in hand, or two.
  const bool shares_zone = draft.place >= Place::hand && group.place < Place::hand && !mention.after_with &&
                           group.stance == Stance::owned && !before.draft.place && before.draft.card &&
                           !before.draft.untapped && !is_spell(*before.draft.card);
  if (shares_zone && draft.card && (draft.place == Place::graveyard || !is_spell(*draft.card))) {
    text.fail_at(before.draft.offset,
                 "is this on the battlefield? Write \"in play\" after it, or list the others under "
                 "\"Hand:\" or \"Graveyard:\"");
  }
  if (!draft.target.empty() && draft.target[0].offset > draft.offset && mention.after_and && !mention.draft.stance &&
      is_creature(before.draft) && before.draft.target.empty() && !before.draft.stance) {
    text.fail_at(draft.target[0].offset,
                 "do both creatures attack this? Write \"both attacking\" if so, and part them "
                 "with a comma if not");
  }
  if (before.after_possessive && !is_creature(before.draft) && is_creature(draft) && !mention.after_possessive &&
      script.versus && mention.group > script.versus->after) {
    refuse_holding(holding, text, "may be either player's; write \"my\" or \"their\" before it");
  }
  if (mention.after_and && draft.pointer.plural && draft.pointer.words.empty() && !draft.count) {
    refuse_holding(holding, text, "is in the plural; give its count, or say it of each creature alone");
  }
}

void check_place(const Holding& holding, const Script& script, Side asker, const Scanner& text) {
  const EntryDraft& draft = holding.draft;
  const Mention& mention = *holding.mention;
  const Group& group = script.groups[mention.group];
  const Group& root = script.groups[group.parent.value_or(mention.group)];
  const Mention* before = &mention == script.mentions.data() ? nullptr : &mention - 1;
  if (before != nullptr && (before->group != mention.group || before->sentence != mention.sentence)) before = nullptr;
  const auto refuse = [&](std::string_view cause) { refuse_holding(holding, text, cause); };

  if (holding.place == Place::battlefield && !is_creature(draft)) {
    if (const auto doubt = doubt_of_noncreature(holding, before, asker)) refuse(*doubt);
  }
  if (holding.place >= Place::hand && !draft.card && !draft.place && !(group.heading && group.player.role)) {
    refuse("is not on the battlefield here; start a new sentence for it, or write \"in hand\" after it");
  }
  if (holding.place == Place::hand && asker == Side::attackers && !root.player.known() && !draft.owner &&
      holding.side == Side::defenders) {
    refuse("may be in either hand; write \"in my hand\" or \"in their hand\"");
  }
  if (before != nullptr) check_neighbours(holding, *before, script, text);
  if (draft.stance == Stance::attacking && (holding.side != Side::attackers || holding.place >= Place::hand)) {
    refuse("is said to attack, but is not among the attacker's creatures; start a new sentence for it");
  }
  if (draft.loose_commander_damage && holding.side == Side::defenders && asker == Side::defenders) {
    refuse("is a blocker; write commander damage on the attacker that dealt it, as in \"7/7 (commander damage 14)\"");
  }
}

/// The numbers that the rules would refuse, with a line and a column.
void check_alive(const Holding& holding, const Scanner& text) {
  const Piece piece = finish(holding.draft, text);
  const Creature& body = piece.body;
  if (piece.face_down || (!piece.toughness_shown && (piece.variable_toughness || !piece.attached.empty()))) return;
  const int toughness = body.toughness + (piece.toughness_shown ? 0 : counters_change(piece).toughness);
  if (toughness < 1) {
    text.fail_at(holding.draft.offset,
                 fmt::format("{} has toughness {} and would be dead; give its counters or its numbers",
                             name_of(holding), toughness));
  }
  if (body.damage >= toughness && !has(body, Keyword::indestructible) && piece.attached.empty() &&
      std::ranges::find(piece.counters, "indestructible", &Counters::name) == piece.counters.end()) {
    text.fail_at(holding.draft.offset, fmt::format("damage: {} is lethal to toughness {}, so it would be dead already",
                                                   body.damage, toughness));
  }
}

}  // namespace

void check_places(const std::list<Holding>& holdings, const Script& script, Side asker, const Scanner& text) {
  for (const Holding& holding : holdings) check_place(holding, script, asker, text);
}

void check_numbers(const std::list<Holding>& holdings, const Script& script, Side asker, const Scanner& text) {
  const Holding* lord = nullptr;
  const Holding* booster = nullptr;
  int boosters = 0;
  bool any_effect = false;
  for (const Holding& holding : holdings) {
    if (holding.place >= Place::hand) continue;
    const Card* card = holding.draft.card.get();
    any_effect = any_effect || (card != nullptr && !card->effects.empty());
    if (card != nullptr && !is_attachment(*card) && has_static_bonus(*card)) lord = &holding;
    if (holding.side == Side::attackers && boosts_on_attack(holding, false)) {
      booster = &holding;
      boosters += holding.count();
    }
  }
  for (const Holding& holding : holdings) {
    const EntryDraft& draft = holding.draft;
    if (holding.place >= Place::hand || !is_creature(draft)) continue;
    const bool overrules = overrules_numbers(draft);
    if (overrules && lord != nullptr) refuse_numbers(draft, "the bonus of " + name_of(*lord), text);
    const bool attacks =
        asker == Side::defenders && holding.side == Side::attackers && holding.place == Place::creatures;
    const bool boosted = boosters > 1 || (boosters == 1 && booster != &holding) || boosts_on_attack(holding, true);
    if (attacks && !script.settings.moment && (overrules || draft.shows_size()) && boosted) {
      text.fail_at(draft.offset,
                   fmt::format("are the attack triggers in the numbers of {}? Add \"after attack triggers\" "
                               "if so, and \"before attack triggers\" if not",
                               name_of(holding)));
    }
    const bool may_be_dead = draft.typed.body.damage > 0 || !draft.size || draft.size->toughness < 1 ||
                             draft.change.toughness < 0 || !draft.typed.counters.empty() || draft.shown_toughness;
    if (may_be_dead && (lord == nullptr || !any_effect || draft.shown_toughness == 0)) check_alive(holding, text);
  }
}

}  // namespace maximin::combat::notation
