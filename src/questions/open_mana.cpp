#include <algorithm>
#include <memory>

#include "maximin/cards/face.hpp"
#include "maximin/questions/moves.hpp"
#include "trick_search.hpp"

namespace maximin::questions {
namespace {

/// Few players leave more untapped.
constexpr int most_open_mana = 10;

bool is_land(const combat::Piece& piece) { return std::ranges::count(piece.body.types, "land") > 0; }

bool has_mana_sink(const combat::Piece& piece) {
  const auto costs_mana = [](const combat::Effect& effect) {
    return effect.kind == combat::Effect::Kind::activated && effect.zone == combat::Zone::battlefield &&
           !effect.sorcery_speed && effect.cost.mana != combat::ManaCost();
  };
  return (piece.card && std::ranges::any_of(piece.card->effects, costs_mana)) ||
         std::ranges::any_of(piece.attached, has_mana_sink);
}

combat::Piece land_of_any_color() {
  return combat::piece_of(
      std::make_shared<const combat::Card>(cards::read_card({.name = "open mana",
                                                             .type_line = "Land",
                                                             .text = "{T}: Add one mana of any color.",
                                                             .colors = combat::Colors::none,
                                                             .mana_cost = ""})));
}

}  // namespace

std::optional<OpenMana> try_open_mana(const combat::Table& table, const Move& move, const Limits& limits) {
  const combat::Side side = opponent_at(table.moment);
  const combat::Seat& seat = table.seat(side);
  if (std::ranges::any_of(seat.permanents, is_land)) return std::nullopt;
  if (std::ranges::none_of(seat.creatures, has_mana_sink) && std::ranges::none_of(seat.permanents, has_mana_sink)) {
    return std::nullopt;
  }
  combat::Table one_combat = table;
  one_combat.turns = 1;
  one_combat.goal = combat::Goal::score;
  const SharedLimits shared(limits);
  OpenMana result;
  try {
    const std::optional<Worth> usual = grade_move(one_combat, move, limits).worth;
    if (!usual || usual->forecast.outcome == combat::Outcome::loss) return std::nullopt;
    combat::Piece& lands = one_combat.seat(side).permanents.emplace_back(land_of_any_color());
    for (int mana = 1; mana <= most_open_mana && !result.loses_at; ++mana) {
      lands.body.count = mana;
      const std::optional<Worth> worth = grade_move(one_combat, move, shared.rest()).worth;
      if (!worth) break;
      result.tried = mana;
      if (result.unchanged_up_to == mana - 1 && same_worth(*worth, *usual)) result.unchanged_up_to = mana;
      if (worth->forecast.outcome == combat::Outcome::loss) result.loses_at = mana;
    }
  } catch (const combat::UnreadText&) {
    // So much mana pays for an ability that is not understood. What was tried still holds.
    return result;
  }
  return result;
}

}  // namespace maximin::questions
