#include "board/seating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/internal/spelling.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

constexpr std::string_view contradiction = "this contradicts what was said before of whose creatures these are";
constexpr std::string_view unclear_side =
    "it is unclear which side this is; put each side under a heading such as \"Attackers:\"";

void set_once(std::optional<int>& number, const Fact& fact, std::string_view what, const Scanner& text) {
  if (number && number != fact.number) {
    text.fail_at(fact.offset, fmt::format("one player's {} is given as both {} and {}; say whose each is, as in "
                                          "\"I'm at 4, they're at 9\"",
                                          what, *number, fact.number));
  }
  number = fact.number;
}

void apply_fact(const Fact& fact, Seat& seat, std::optional<int>& poison, const Scanner& text) {
  using Kind = Fact::Kind;
  if ((fact.kind == Kind::life && fact.number < 1) || (fact.kind == Kind::poison && fact.number > max_poison)) {
    text.fail_at(fact.offset, fmt::format("a player with {} {} has lost already", fact.number,
                                          fact.kind == Kind::life ? "life" : "poison"));
  }
  switch (fact.kind) {
    case Kind::life:
      return set_once(seat.life, fact, "life", text);
    case Kind::poison:
      return set_once(poison, fact, "poison", text);
    case Kind::unknown_cards:
      return set_once(seat.unknown_cards, fact, "hand", text);
    case Kind::land_types:
      seat.lands.insert(seat.lands.end(), fact.words.begin(), fact.words.end());
      return;
    case Kind::counters:
      return seat.counters.push_back({fact.words[0], fact.number});
    case Kind::exalted:
      seat.exalted = fact.number;
      return;
    case Kind::tally:
      seat.this_turn.at(fact.tally) = fact.number;
      return;
    case Kind::tapped_out:
      for (Piece& piece : seat.permanents) piece.body.tapped |= piece.card && has_type(*piece.card, "land");
      return;
    case Kind::commander_damage:
    case Kind::turn:
      return;
  }
}

}  // namespace

Seating::Seating(const Script& script, Side asker, const Scanner& text)
    : script_(script), asker_(asker), by_position_(script.groups.size()) {
  for (const Group& group : script.groups) {
    if (group.player.role && group.player.person) learn(*group.player.person, *group.player.role, group.offset, text);
  }
  for (const PlacedFact& placed : script.facts) {
    const Fact& fact = placed.fact;
    if (fact.kind == Fact::Kind::turn && fact.player.person)
      learn(*fact.player.person, Side::attackers, fact.offset, text);
  }
  if (script.versus) seat_versus(text);
  seat_first_group(text);
  check_sides(text);
}

void Seating::learn(Person person, Side side, std::size_t offset, const Scanner& text) {
  const Side mine = person == Person::me ? side : other_side(side);
  if (me_ && me_ != mine) text.fail_at(offset, std::string(contradiction));
  me_ = mine;
}

std::optional<Side> Seating::side_of(Player player) const {
  return player.role || !player.person ? player.role : side_of(*player.person);
}

std::optional<Side> Seating::side_of_group(std::size_t group) const {
  const std::size_t root = script_.groups[group].parent.value_or(group);
  return by_position_[root] ? by_position_[root] : side_of(script_.groups[root].player);
}

void Seating::seat_versus(const Scanner& text) {
  const auto [before, after] = script_.versus.value_or(Script::Versus());
  const Group& first = script_.groups[before];
  const Group& second = script_.groups[after];
  Side side = Side::attackers;
  if (first.player.role || second.player.role) {
    side = first.player.role.value_or(other_side(second.player.role.value_or(Side::defenders)));
  } else if (first.player.person) {
    side = side_of(*first.player.person);
    // "My 2/2 vs his 4/4" is clear. In "I have a 2/2 vs a 4/4", the order says one thing and the question another.
    if (side == Side::defenders && !me_ && !second.player.person && !first.possessive) {
      text.fail_at(0, fmt::format("who attacks? The side before \"vs\" does, but it is called {}; swap the sides, or "
                                  "write \"Attackers:\" and \"Blockers:\"",
                                  first.player.person == Person::me ? "yours" : "the opponent's"));
    }
  } else if (second.player.person && me_) {
    side = other_side(side_of(*second.player.person));
  }
  if (second.player.role == side) text.fail_at(second.offset, std::string(contradiction));
  if (first.player.person) learn(*first.player.person, side, first.offset, text);
  if (second.player.person) learn(*second.player.person, other_side(side), second.offset, text);
  by_position_[before] = side;
  by_position_[after] = other_side(side);
  if (first.player.known()) return;
  for (std::size_t group = 0; group < after; ++group) {
    const Group& between = script_.groups[group];
    if (between.creatures > 0 && between.place == Place::battlefield && side_of_group(group) != side) {
      text.fail_at(between.offset, std::string(unclear_side));
    }
  }
}

/// What stands before any cue is the other side's, if all the cues are one side's: "2/2, 3/3. I have a 1/4".
void Seating::seat_first_group(const Scanner& text) {
  const auto is_in_first = [&](const Mention& mention) {
    return script_.groups[mention.group].parent.value_or(mention.group) == 0;
  };
  const auto first = std::ranges::find_if(script_.mentions, is_in_first);
  if (side_of_group(0) || first == script_.mentions.end()) return;
  std::array<bool, 2> listed{};
  for (std::size_t group = 1; group < script_.groups.size(); ++group) {
    const std::optional<Side> side = side_of_group(group);
    const Group& other = script_.groups[group];
    if (side && other.place == Place::battlefield && !other.fight && (other.creatures > 0 || other.entries == 0)) {
      listed.at(static_cast<std::size_t>(*side)) = true;
    }
  }
  if (listed[0] && listed[1]) text.fail_at(first->draft.offset, std::string(unclear_side));
  if (listed[0] || listed[1]) by_position_[0] = listed[0] ? Side::defenders : Side::attackers;
}

void Seating::check_sides(const Scanner& text) const {
  std::array<bool, 2> given{};
  std::array<bool, 2> headed{};
  for (std::size_t index = 0; index < script_.groups.size(); ++index) {
    const Group& group = script_.groups[index];
    const std::optional<Side> side = side_of_group(index);
    if (!side || group.place != Place::battlefield) continue;
    const auto seat = static_cast<std::size_t>(*side);
    given.at(seat) = true;
    if (group.announced && group.announced != group.creatures) {
      text.fail_at(group.offset, fmt::format("this announces {} creatures, but {} follow; if it is a life total, write "
                                             "\"{} life\"",
                                             *group.announced, group.creatures, *group.announced));
    }
    const bool is_opponent = group.heading && group.player.person == Person::opponent && !group.player.role &&
                             group.stance == Stance::owned && group.creatures > 0;
    if (is_opponent && std::exchange(headed.at(seat), true)) {
      text.fail_at(group.offset, "is this a second opponent? A board has two players; list one's cards together");
    }
  }
  if (given[0] && given[1]) return;
  for (const Mention& mention : script_.mentions) {
    const Pointer& name = mention.draft.pointer;
    if (name.unknown) text.fail_at(name.words_offset, fmt::format("cannot read {}", quoted_excerpt(name.words)));
  }
  text.fail_at(0,
               script_.mentions.empty()
                   ? "there is no board here; write one like \"2/2, 3/3 vs 1/4, 1/1\""
                   : "only one side is given; put \"vs\" between attackers and blockers, or end with \"vs nothing\"");
}

void apply_facts(const Script& script, const Seating& seating, Side asker, const Scanner& text, Table& table) {
  const auto is_bare_life = [](const PlacedFact& placed) {
    return placed.fact.kind == Fact::Kind::life && !placed.fact.player.known() && !placed.fact.of_both;
  };
  const bool both_stated = std::ranges::count_if(script.facts, is_bare_life) > 1;
  std::array<std::optional<int>, 2> poison;
  for (const PlacedFact& placed : script.facts) {
    const Fact& fact = placed.fact;
    // The defender's life is the one that a combat is about, so a lone "at 5 life" is theirs wherever it stands.
    const bool by_place = placed.under_heading || (fact.kind != Fact::Kind::life && fact.kind != Fact::Kind::poison) ||
                          (fact.kind == Fact::Kind::life && both_stated) ||
                          (placed.beside_entry && (asker == Side::attackers || script.groups[placed.group].heading));
    const bool begun = placed.group > 0 || placed.beside_entry || placed.after_entry;
    std::optional<Side> owner = seating.side_of(fact.player);
    if (!owner && by_place && begun) owner = seating.side_of_group(placed.group);
    for (const Side side : {Side::attackers, Side::defenders}) {
      if (!fact.of_both && side != owner.value_or(Side::defenders)) continue;
      apply_fact(fact, table.seat(side), poison.at(static_cast<std::size_t>(side)), text);
    }
  }
  table.attacker.poison = poison[0].value_or(0);
  table.defender.poison = poison[1].value_or(0);
}

}  // namespace maximin::combat::notation
