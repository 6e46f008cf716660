#include "board/placing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "board/doubts.hpp"
#include "board/likeness.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

bool is_on_battlefield(const Holding& holding) { return holding.place == Place::battlefield; }

/// Whether it is one of the attacker's creatures, or a Vehicle that is said to attack.
bool could_attack(const Holding& holding, Side asker) {
  if (holding.side != Side::attackers || !is_on_battlefield(holding)) return false;
  const bool listed = holding.stance == Stance::listed && asker == Side::defenders;
  return is_creature(holding.draft) ||
         (has_type(*holding.draft.card, "vehicle") && (listed || holding.stance == Stance::attacking));
}

/// "I have a Giant Growth" means in hand, and "Shock and Fog in the graveyard" means both.
void place_spells(std::list<Holding>& holdings, const Script& script) {
  const Holding* next = nullptr;
  for (auto holding = holdings.rbegin(); holding != holdings.rend(); next = &*holding++) {
    const Mention& mention = *holding->mention;
    if (!is_on_battlefield(*holding) || holding->draft.place || !holding->draft.card || !is_spell(*holding->draft.card))
      continue;
    if (next != nullptr && next->place >= Place::hand && next->mention->group == mention.group &&
        next->mention->sentence == mention.sentence && next->side == holding->side) {
      holding->place = next->place;
    } else if (holding->stance == Stance::owned && !mention.after_with && !script.groups[mention.group].possessive) {
      holding->place = Place::hand;
    }
  }
}

/// For a block: decides which of the attacker's creatures attack, and sends the others home.
void settle_attackers(std::list<Holding>& holdings, const Scanner& text) {
  bool declared = false;
  bool picked = false;
  std::array<bool, 2> owned_by_tapped{};
  std::map<std::size_t, bool> marked_groups;
  for (const Holding& holding : holdings) {
    if (!could_attack(holding, Side::defenders)) continue;
    declared = declared || holding.stance == Stance::attacking;
    picked = picked || holding.picked;
    if (holding.mention->draft.stance == Stance::attacking) marked_groups[holding.mention->group] = true;
    if (holding.stance == Stance::owned && !cannot_attack(holding.draft) &&
        !has_keyword(holding.draft, Keyword::vigilance)) {
      owned_by_tapped.at(holding.draft.typed.body.tapped ? 1 : 0) = true;
    }
  }
  for (Holding& holding : holdings) {
    if (!could_attack(holding, Side::defenders)) continue;
    const std::size_t offset = holding.draft.offset;
    const bool is_untapped = holding.draft.untapped && !has_keyword(holding.draft, Keyword::vigilance);
    if ((holding.stance == Stance::listed && !picked && marked_groups.contains(holding.mention->group)) ||
        (holding.stance == Stance::owned && !declared && is_untapped && !cannot_attack(holding.draft))) {
      text.fail_at(offset, "does this attack? Write \"attacking\" or \"at home\" after it");
    }
    if (holding.stance == Stance::owned && !declared && owned_by_tapped[0] && holding.draft.typed.body.tapped) {
      text.fail_at(offset,
                   "is this tapped because it attacks? Say which creatures do, as in \"they attack with the 5/5\"");
    }
    const bool stays = holding.stance == Stance::home || (holding.stance == Stance::listed && picked) ||
                       (holding.stance == Stance::owned && (declared || cannot_attack(holding.draft)));
    holding.place = stays && holding.fights.empty() ? Place::permanents : Place::creatures;
  }
}

/// For an attack: whether the text picks some of the creatures, and does not just list them all.
bool states_attack(const std::list<Holding>& holdings) {
  const auto any = [&](auto test) {
    return std::ranges::any_of(holdings, [&](const Holding& h) { return could_attack(h, Side::attackers) && test(h); });
  };
  return any([](const Holding& holding) { return holding.picked; }) ||
         (any([](const Holding& holding) { return holding.stance == Stance::attacking; }) &&
          any([](const Holding& holding) { return holding.stance == Stance::owned; }));
}

void settle_the_rest(std::list<Holding>& holdings, Side asker) {
  for (Holding& holding : holdings) {
    if (!is_on_battlefield(holding)) continue;
    const bool in_combat = holding.side == Side::attackers
                               ? could_attack(holding, asker) && holding.stance != Stance::home
                               : is_creature(holding.draft);
    holding.place = in_combat ? Place::creatures : Place::permanents;
  }
}

std::vector<Piece>& list_of(Seat& seat, Place place) {
  if (place == Place::creatures) return seat.creatures;
  if (place == Place::hand) return seat.hand;
  if (place == Place::graveyard) return seat.graveyard;
  return place == Place::may_have ? seat.may_have : seat.permanents;
}

using Indices = std::map<const Holding*, int>;

/// The index in its list of each holding's first card.
Indices index_holdings(const std::list<Holding>& holdings, const Scanner& text) {
  Indices indices;
  std::map<std::pair<Side, Place>, int> sizes;
  for (const Holding& holding : holdings) {
    int& size = sizes[{holding.side, holding.place}];
    indices[&holding] = size;
    size += holding.count();
    if (size > max_creatures)
      text.fail_at(holding.draft.offset, fmt::format("a side has at most {} creatures", max_creatures));
  }
  return indices;
}

/// The attacker that `blocker` blocks when the text names none: any, if all are alike.
int only_attacker(const Holding& blocker, const Table& table, const Scanner& text) {
  const std::vector<Piece>& attackers = table.attacker.creatures;
  const auto is_like_first = [&](Piece piece) {
    piece.body.count = attackers[0].body.count;
    return piece == attackers[0];
  };
  if (attackers.empty() || !std::ranges::all_of(attackers, is_like_first)) {
    text.fail_at(blocker.draft.offset,
                 "which attacker does this block? Write it like \"I block the 5/5 with the 3/3\"");
  }
  return 0;
}

std::optional<Block> stated_block(const std::list<Holding>& holdings, const Indices& indices, const Script& script,
                                  const Table& table, const Scanner& text) {
  std::map<int, int> attacker_of_fight;
  bool stated = script.fights > 0 || script.no_block;
  bool owned = false;
  bool blocking = false;
  for (const Holding& holding : holdings) {
    if (!holding.fights.empty() && holding.place != Place::creatures) {
      text.fail_at(holding.draft.offset, "this is no creature in combat, so it cannot take part in a block");
    }
    if (holding.place != Place::creatures) continue;
    if (holding.side == Side::defenders) {
      stated = stated || holding.picked;
      owned = owned || holding.stance != Stance::blocking;
      blocking = blocking || holding.stance == Stance::blocking;
      continue;
    }
    for (const int fight : holding.fights) {
      if (holding.count() != 1 || !attacker_of_fight.emplace(fight, indices.at(&holding)).second) {
        text.fail_at(holding.draft.offset, "name one attacker at a time");
      }
    }
  }
  // Alone, "I block with a 3/3" may only list the creatures.
  stated = stated || (blocking && (owned || by_index(table.attacker.creatures).size() == 1));
  if (!stated) return std::nullopt;
  Block block;
  for (const Holding& holding : holdings) {
    if (holding.side != Side::defenders || holding.place != Place::creatures || holding.stance != Stance::blocking)
      continue;
    std::vector<int> attackers;
    for (const int fight : holding.fights) {
      if (attacker_of_fight.contains(fight)) attackers.push_back(attacker_of_fight[fight]);
    }
    if (attackers.empty()) {
      const bool several = (holding.count() > 1 || !block.empty()) && by_index(table.attacker.creatures).size() > 1;
      attackers.push_back(only_attacker(holding, several ? Table() : table, text));
    }
    for (int copy = 0; copy < holding.count(); ++copy) {
      for (const int attacker : attackers) block.push_back({indices.at(&holding) + copy, attacker});
    }
  }
  if (script.no_block && !block.empty()) text.fail_at(*script.no_block, "this contradicts the block that is stated");
  std::ranges::sort(block);
  return block;
}

std::vector<int> stated_attack(const std::list<Holding>& holdings, const Indices& indices) {
  std::vector<int> attack;
  for (const Holding& holding : holdings) {
    if (holding.side != Side::attackers || holding.place != Place::creatures || holding.stance != Stance::attacking)
      continue;
    for (int copy = 0; copy < holding.count(); ++copy) attack.push_back(indices.at(&holding) + copy);
  }
  return attack;
}

void settle_controllers(Holding& holding, const Seating& seating) {
  for (EntryDraft& attachment : holding.draft.attached) {
    if (attachment.owner) attachment.typed.opponents = seating.side_of(*attachment.owner) != holding.side;
  }
}

}  // namespace

void place_holdings(std::list<Holding> holdings, const Script& script, const Seating& seating, Side asker,
                    const Scanner& text, ParsedTable& parsed) {
  place_spells(holdings, script);
  check_places(holdings, script, asker, text);
  const bool grades_attack = asker == Side::attackers && states_attack(holdings);
  if (asker == Side::defenders) settle_attackers(holdings, text);
  for (Holding& holding : holdings) {
    // In "I attack with the 4/4 and keep the 2/2 home", to attack with the 2/2 too is still a move.
    if (grades_attack && holding.stance == Stance::home && holding.mention->draft.stance != Stance::home)
      holding.stance = Stance::owned;
    settle_controllers(holding, seating);
  }
  settle_the_rest(holdings, asker);
  check_numbers(holdings, script, asker, text);

  const Indices indices = index_holdings(holdings, text);
  for (const Holding& holding : holdings) {
    Piece piece = finish(holding.draft, text);
    if (holding.target != nullptr) {
      if (holding.target->place != Place::permanents)
        text.fail_at(holding.draft.offset, "a creature cannot be attacked");
      piece.attacks = indices.at(holding.target);
    }
    list_of(parsed.table.seat(holding.side), holding.place).push_back(std::move(piece));
  }
  if (grades_attack) parsed.attack = stated_attack(holdings, indices);
  if (asker == Side::defenders) {
    parsed.block = stated_block(holdings, indices, script, parsed.table, text);
    return;
  }
  const auto in_fight = std::ranges::find_if(script.groups, [](const Group& group) { return group.fight.has_value(); });
  if (in_fight != script.groups.end())
    text.fail_at(in_fight->offset, "a block can be stated only when you ask for a block");
}

}  // namespace maximin::combat::notation
