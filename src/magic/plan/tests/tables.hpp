#pragma once

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "maximin/combat/notation.hpp"
#include "maximin/combat/plan.hpp"

/// Tables of made-up cards, for the tests of plan.hpp.
namespace maximin::combat::kit {

inline Piece creature(int power, int toughness, const std::string& text = "", const std::string& name = "") {
  return piece_of(
      own_card({.name = name, .power = std::to_string(power), .toughness = std::to_string(toughness), .text = text}));
}

inline Piece card(const std::string& type_line, const std::string& text, const std::string& cost = "{1}") {
  return piece_of(own_card({.name = "Card", .type_line = type_line, .mana_cost = cost, .text = text}));
}

inline Piece instant(const std::string& cost, const std::string& text) { return card("Instant", text, cost); }

inline Piece times(int count, Piece piece) {
  piece.body.count = count;
  return piece;
}

inline Piece lands(int count, const std::string& type) { return times(count, card("Basic Land — " + type, "", "")); }

inline Piece with(Piece host, Piece attachment) {
  host.attached.push_back(std::move(attachment));
  return host;
}

/// One combat, for the score, with the attacker at 20 life.
inline Table block_table(Seat attacker, Seat defender, int life = 20) {
  attacker.life = attacker.life.value_or(20);
  defender.life = life;
  return {.attacker = std::move(attacker), .defender = std::move(defender), .turns = 1};
}

inline Table attack_table(Seat attacker, Seat defender, int life = 20) {
  Table table = block_table(std::move(attacker), std::move(defender), life);
  table.moment = Moment::before_attack;
  return table;
}

/// The least life at which some block survives, each total being asked for itself.
inline int life_to_survive(const Seat& attacker, const Seat& defender) {
  for (int life = 1;; ++life) {
    const BlockPlan plan = solve_block(block_table(attacker, defender, life));
    EXPECT_TRUE(plan.proven);
    if (plan.survives != false) return life;
  }
}

inline After after(const Seat& attacker, const Seat& defender, const Block& block) {
  return tell_block(block_table(attacker, defender), block).after;
}

}  // namespace maximin::combat::kit
