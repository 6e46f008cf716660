#include "board.hpp"

#include <utility>

#include "maximin/cards/store.hpp"
#include "maximin/internal/land_types.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::cli {
namespace {

/// The options of one player, as in `--attacker-hand`. Those of the defender that a block has always had go without
/// that word, as does the attacker's `--exalted`.
void apply_seat_options(const Arguments& arguments, combat::Side side, combat::Seat& seat) {
  const bool attacker = side == combat::Side::attackers;
  const std::string whose = attacker ? "--attacker-" : "--defender-";
  const std::string usual = attacker ? whose : "--";
  if (const auto life = arguments.integer(usual + "life", 1, combat::max_number)) seat.life = life;
  seat.poison = static_cast<int>(arguments.integer(usual + "poison", 0, combat::max_poison).value_or(seat.poison));
  seat.exalted = static_cast<int>(
      arguments.integer(attacker ? "--exalted" : "--defender-exalted", 0, combat::max_number).value_or(seat.exalted));
  if (const auto lands = arguments.text(usual + "lands")) {
    seat.lands.clear();
    for (const std::string_view land : split_at(*lands, ", ")) seat.lands.push_back(combat::parse_land_type(land));
  }
  const auto add = [&](const std::string& zone, std::vector<combat::Piece>& list) {
    const auto read = [](std::string_view text) { return combat::parse_pieces(text, card_store()); };
    if (const auto more = arguments.parsed(whose + zone, read)) list.insert(list.end(), more->begin(), more->end());
  };
  add("permanents", seat.permanents);
  add("hand", seat.hand);
  add("graveyard", seat.graveyard);
}

void apply_weights(const Arguments& arguments, combat::Weights& weights) {
  const auto set = [&](std::string_view option, Points& weight) { weight = arguments.points(option).value_or(weight); };
  set("--life-weight", weights.life);
  set("--poison-weight", weights.poison);
  set("--loyalty-weight", weights.loyalty);
  set("--counter-weight", weights.counter);
  set("--card-weight", weights.card);
  set("--token-weight", weights.token);
}

void apply_table_options(const Arguments& arguments, combat::Table& table) {
  arguments.refuse_both("--strict", no_strict_option.name);
  for (const combat::Side side : {combat::Side::attackers, combat::Side::defenders}) {
    apply_seat_options(arguments, side, table.seat(side));
  }
  apply_weights(arguments, table.weights);
  if (const auto floor = arguments.integer("--life-floor", 0, combat::max_number)) table.life_floor = floor;
  if (const auto turns = arguments.integer("--turns", 1, combat::max_number)) table.turns = turns;
  if (const auto goal = arguments.text("--goal")) table.goal = goal == "win" ? combat::Goal::win : combat::Goal::score;
  if (arguments.has("--strict")) table.strict = true;
  if (arguments.has(no_strict_option.name)) table.strict = false;
  if (arguments.has(after_attack_triggers_option.name)) table.moment = combat::Moment::after_attack_triggers;
  if (arguments.has(after_beginning_option.name)) table.moment = combat::Moment::declaring_attackers;
}

}  // namespace

combat::CardSource* card_store() {
  static cards::Store store;
  return &store;
}

questions::StatedMove read_board(std::string_view text, const Arguments& arguments, combat::Side asker,
                                 questions::CombatQuestions& asked) {
  questions::StatedMove stated = questions::read_board(text, card_store(), asker, asked);
  apply_table_options(arguments, asked.table);
  std::ignore = arguments.parsed("--may-have", [&](std::string_view cards) {
    questions::add_may_have(cards, card_store(), asked);
    return true;
  });
  validate(asked.table);
  return stated;
}

}  // namespace maximin::cli
