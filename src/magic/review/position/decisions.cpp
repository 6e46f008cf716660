#include "maximin/arena/decisions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "position/numbering.hpp"
#include "position/other_zones.hpp"
#include "position/position.hpp"

namespace maximin::arena {
namespace {

using combat::Keyword;
using combat::Moment;
using combat::Piece;
using combat::Side;

/// No real game has so many. It bounds the work on a damaged log.
constexpr std::size_t most_objects = 2000;

bool shows(const Object& object, int ability) { return std::ranges::count(object.abilities, ability) > 0; }

/// By flying and reach alone.
bool plainly_may_block(const Object& blocker, const Object& attacker) {
  return !shows(attacker, ability::flying) || shows(blocker, ability::flying) || shows(blocker, ability::reach);
}

bool plainly_may_attack(const Object& object) {
  return has_type(object, "Creature") && !object.tapped && !shows(object, ability::defender) &&
         (!object.summoning_sick || shows(object, ability::haste));
}

/// Makes one decision of one combat.
class DecisionMaker {
 public:
  DecisionMaker(const GameRecord& game, const CombatRecord& combat, Moment moment, CardFinder& finder)
      : combat_(combat),
        snapshot_(asks_attack(moment) ? combat.before_attack.value() : combat.before_block.value()),
        seat_(asks_attack(moment) ? combat.attacking_seat : other_seat(combat.attacking_seat)),
        mine_(seat_ == game.seat),
        doubt_{combat.gap ? "messages are missing from the log, so the board may be wrong" : ""},
        maker_(snapshot_, seat_, finder, doubt_),
        position_(position_of(snapshot_, combat.attacking_seat, moment, maker_, doubt_)) {
    add_other_zones(finder);
  }

  Decision attack() {
    Decision decision;
    if (!combat_.attackers) doubt_ = {"the game ended before attackers were declared"};
    // A creature that came to attack by an effect was not chosen.
    for (const int id : combat_.attackers.value_or(std::vector<int>())) {
      if (const std::optional<int> index = position_.creature(id, Side::attackers)) decision.attack.push_back(*index);
    }
    if (combat_.legal_attackers) keep_to(*combat_.legal_attackers);
    check_rules();
    return finish(std::move(decision));
  }

  Decision block() {
    Decision decision;
    if (!combat_.blocks) doubt_ = {"the game ended before blockers were declared"};
    for (const auto& [blocker, attackers] : combat_.blocks.value_or(Blocks())) {
      const std::optional<int> defender = position_.creature(blocker, Side::defenders);
      for (const int attacker : attacker_indices(attackers)) {
        if (defender) decision.blocks.push_back({*defender, attacker});
      }
    }
    std::ranges::sort(decision.blocks);
    combat_.legal_blocks ? keep_to(*combat_.legal_blocks) : check_rules();
    if (combat_.blocks && !combat_.played_after_block && !combat_.cut_short) decision.damage = real_damage();
    return finish(std::move(decision));
  }

 private:
  using Blocks = std::map<int, std::vector<int>>;

  /// The opponent's hand is hidden from the log, but for what they went on to cast in this combat.
  void add_other_zones(CardFinder& finder) {
    combat::Table& table = position_.table;
    const bool attacks = asks_attack(table.moment);
    const Player& player = snapshot_.player(seat_);
    std::vector<Object> hand = mine_ ? player.hand : std::vector<Object>();
    for (auto spell = combat_.spells.begin() + (attacks ? 0 : combat_.spells_before_block);
         !mine_ && spell != combat_.spells.end(); ++spell) {
      if (spell->controller == seat_) hand.push_back(*spell);
    }
    fill_hand(attacks ? table.attacker : table.defender, hand, player.cards_in_hand, attacks, finder, doubt_);
    fill_graveyards(table, snapshot_.player(combat_.attacking_seat),
                    snapshot_.player(other_seat(combat_.attacking_seat)), finder);
  }

  [[nodiscard]] std::vector<int> attacker_indices(const std::vector<int>& ids) const {
    std::vector<int> indices;
    for (const int id : ids) {
      if (const std::optional<int> index = position_.creature(id, Side::attackers)) indices.push_back(*index);
    }
    std::ranges::sort(indices);
    return indices;
  }

  Piece* piece_for(const Object& object, Side side) {
    const std::optional<int> index = position_.creature(object.id, side);
    return index ? &position_.table.seat(side).creatures.at(static_cast<std::size_t>(*index)) : nullptr;
  }

  void keep_to(const std::vector<int>& legal_attackers) {
    for (const Object& object : snapshot_.battlefield) {
      Piece* piece = piece_for(object, Side::attackers);
      if (piece == nullptr) continue;
      if (std::ranges::binary_search(legal_attackers, object.id)) {
        piece->body.summoning_sick = false;
      } else if (plainly_may_attack(object) && !has(piece->body, Keyword::cant_attack)) {
        add_for_this_turn(*piece, {Keyword::cant_attack});
      }
    }
  }

  /// `can_block` would stand for later turns too, so it is set only where flying and reach do not explain the log.
  void keep_to(const Blocks& legal_blocks) {
    for (const Object& object : snapshot_.battlefield) {
      Piece* piece = piece_for(object, Side::defenders);
      if (piece == nullptr) continue;
      std::vector<int> expected;
      for (const Object& attacker : snapshot_.battlefield) {
        if (attacker.attacks && plainly_may_block(object, attacker)) expected.push_back(attacker.id);
      }
      const auto offered = legal_blocks.find(object.id);
      const std::vector<int> legal =
          offered == legal_blocks.end() ? std::vector<int>() : attacker_indices(offered->second);
      const bool cant_block = has(piece->body, Keyword::cant_block) || has(piece->body, Keyword::decayed);
      if (legal != (cant_block ? std::vector<int>() : attacker_indices(expected))) piece->body.can_block = legal;
    }
  }

  void check_rules() {
    for (const Object& object : snapshot_.battlefield) {
      for (const Side side : {Side::attackers, Side::defenders}) {
        const Piece* piece = piece_for(object, side);
        if (piece == nullptr || !maker_.has_unknown_rule(object)) continue;
        doubt_.raise(fmt::format("{} is under an effect that the log only numbers", piece->body.name));
      }
    }
  }

  [[nodiscard]] std::vector<combat::Event> real_damage() const {
    std::vector<combat::Event> damage;
    const auto& places = position_.places;
    for (const Hit& hit : combat_.hits) {
      if (!places.contains(hit.source) || !places.contains(hit.target)) continue;
      damage.push_back({.kind = combat::Event::Kind::damage,
                        .phase = hit.first_strike ? combat::Phase::first_strike_damage : combat::Phase::combat_damage,
                        .object = places.at(hit.target),
                        .source = places.at(hit.source),
                        .amount = hit.amount});
    }
    return damage;
  }

  Decision finish(Decision decision) {
    decision.turn = combat_.turn;
    decision.mine = mine_;
    combat::After& happened = decision.happened;
    for (const int id : combat_.gone) {
      if (const auto index = position_.creature(id, Side::attackers)) happened.dead_attackers.push_back(*index);
      if (const auto index = position_.creature(id, Side::defenders)) happened.dead_defenders.push_back(*index);
    }
    happened.attacker_life = combat_.life.at(combat_.attacking_seat == 1 ? 0 : 1);
    happened.life = combat_.life.at(combat_.attacking_seat == 1 ? 1 : 0);
    decision.table = std::move(position_.table);
    decision.doubt = std::move(doubt_.reason);
    decision.lacks_card = doubt_.lacks_card;
    return decision;
  }

  const CombatRecord& combat_;
  const Snapshot& snapshot_;
  /// Of the player who decides.
  int seat_;
  bool mine_;
  Doubt doubt_;
  PieceMaker maker_;
  Position position_;
};

template <class Test>
bool seat_has(const std::optional<Snapshot>& snapshot, int seat, Test test) {
  return snapshot && snapshot->battlefield.size() <= most_objects &&
         std::ranges::any_of(snapshot->battlefield,
                             [&](const Object& object) { return object.controller == seat && test(object); });
}

bool had_an_attack(const GameRecord& game, const CombatRecord& combat) {
  const bool attacked = combat.attackers && !combat.attackers->empty();
  // Arena asks the log's owner whenever they have an attack.
  if (!attacked && combat.attacking_seat == game.seat && !combat.legal_attackers) return false;
  return seat_has(combat.before_attack, combat.attacking_seat, [&](const Object& object) {
    return attacked || combat.legal_attackers ? has_type(object, "Creature") : plainly_may_attack(object);
  });
}

bool had_a_block(const CombatRecord& combat) {
  const auto attacks = [](const Object& object) { return has_type(object, "Creature") && object.attacks; };
  const auto untapped = [](const Object& object) { return has_type(object, "Creature") && !object.tapped; };
  return seat_has(combat.before_block, combat.attacking_seat, attacks) &&
         seat_has(combat.before_block, other_seat(combat.attacking_seat), untapped);
}

}  // namespace

std::vector<Decision> decisions_of(const GameRecord& game, combat::CardSource* cards) {
  CardFinder finder(cards);
  std::vector<Decision> decisions;
  for (const CombatRecord& combat : game.combats) {
    if (had_an_attack(game, combat)) {
      decisions.push_back(DecisionMaker(game, combat, Moment::declaring_attackers, finder).attack());
    }
    if (had_a_block(combat)) {
      decisions.push_back(DecisionMaker(game, combat, Moment::after_attack_triggers, finder).block());
    }
  }
  return decisions;
}

}  // namespace maximin::arena
