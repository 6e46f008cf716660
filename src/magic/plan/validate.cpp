#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "maximin/combat/plan.hpp"
#include "maximin/internal/lowering.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/path_error.hpp"

namespace maximin::combat {
namespace {

/// How deep attachments may be on attachments.
constexpr int deepest_attachment = 4;

void require_range(const std::string& path, std::int64_t number, std::int64_t least, std::int64_t most) {
  if (number < least || number > most)
    throw PathError(path, fmt::format("must be from {} to {}, not {}", least, most, number));
}

void validate_counters(const std::vector<Counters>& all, const std::string& path) {
  for (const Counters& counters : all) {
    if (counters.name.empty()) throw PathError(path, "a counter needs a name");
    require_range(path, counters.count, 0, max_number);
    if (counters.name.size() > 40) throw PathError(path, quoted_excerpt(counters.name) + " is no counter's name");
  }
}

/// The body as a `Board` would take it. What a table allows beyond that is checked apart, or settled in play.
Creature as_on_a_board(const Piece& piece) {
  Creature body = piece.body;
  std::erase_if(body.abilities, [](const Ability& ability) {
    return ability.keyword == Keyword::by_rules_text || ability.keyword == Keyword::persist ||
           ability.keyword == Keyword::undying;
  });
  if (body.toughness >= -max_number) body.toughness = std::max(body.toughness, 1);
  if (body.damage >= body.toughness && body.damage < max_number) body.toughness = body.damage + 1;
  return body;
}

std::vector<Creature> as_on_a_board(const std::vector<Piece>& pieces) {
  std::vector<Creature> side;
  side.reserve(pieces.size());
  for (const Piece& piece : pieces) side.push_back(as_on_a_board(piece));
  return side;
}

/// Checks the bodies of a list other than the two of creatures.
void validate_bodies(const std::vector<Piece>& pieces, const std::string& list) {
  try {
    validate(Board{.attackers = as_on_a_board(pieces)});
  } catch (const PathError& error) {
    const std::size_t side = std::string_view("attackers").size();
    throw PathError(list + error.path().substr(side), error.cause().substr(error.path().size() + 2));
  }
}

/// Returns how many objects the pieces make.
std::int64_t validate_pieces(const std::vector<Piece>& pieces, const std::string& list, int depth = 0) {
  std::int64_t objects = 0;
  for (std::size_t entry = 0; entry < pieces.size(); ++entry) {
    const Piece& piece = pieces[entry];
    std::int64_t each = 1;
    if (!piece.counters.empty() || !piece.attached.empty() || piece.fading != Fading{}) {
      const std::string path = fmt::format("{}[{}]", list, entry);
      validate_counters(piece.counters, path + ".counters");
      require_range(path + ".until_end_of_turn", piece.fading.power, -max_number, max_number);
      require_range(path + ".until_end_of_turn", piece.fading.toughness, -max_number, max_number);
      if (!piece.attached.empty() && depth == deepest_attachment) throw PathError(path + ".attached", "too deep");
      validate_bodies(piece.attached, path + ".attached");
      each += validate_pieces(piece.attached, path + ".attached", depth + 1);
    }
    objects += each * piece.body.count;
    if (objects > 2 * max_creatures) throw PathError(list, fmt::format("more than {} objects", 2 * max_creatures));
  }
  return objects;
}

void validate_seat(const Seat& seat, const std::string& who) {
  validate_pieces(seat.creatures, who + "s");
  const auto validate_list = [&](const std::vector<Piece>& pieces, const std::string& list) {
    if (pieces.empty()) return;
    validate_bodies(pieces, list);
    validate_pieces(pieces, list);
  };
  validate_list(seat.permanents, who + "_permanents");
  validate_list(seat.hand, who + "_hand");
  validate_list(seat.graveyard, who + "_graveyard");
  validate_list(seat.may_have, "may_have");
  validate_counters(seat.counters, who + "_counters");
  require_range(who + "_cards", seat.unknown_cards.value_or(0), 0, max_number);
  for (const int count : seat.this_turn) require_range(who + "_this_turn", count, 0, max_number);
  for (std::size_t entry = 0; entry < seat.permanents.size(); ++entry) {
    const std::vector<std::string>& types = seat.permanents[entry].body.types;
    if (std::ranges::count(types, "instant") + std::ranges::count(types, "sorcery") > 0) {
      throw PathError(fmt::format("{}_permanents[{}]", who, entry),
                      quoted_excerpt(seat.permanents[entry].body.name) + " is no permanent; put it in the hand");
    }
  }
}

void validate_targets(const Table& table) {
  const std::vector<const Piece*> permanents = by_index(table.defender.permanents);
  for (std::size_t entry = 0; entry < table.attacker.creatures.size(); ++entry) {
    const Piece& attacker = table.attacker.creatures[entry];
    const auto path = [&](const char* field) { return fmt::format("attackers[{}].{}", entry, field); };
    if (attacker.band) require_range(path("band"), *attacker.band, 0, max_number);
    if (!attacker.attacks) continue;
    if (*attacker.attacks < 0 || *attacker.attacks >= std::ssize(permanents)) {
      throw PathError(path("target"), fmt::format("there is no permanent {}; the defender's {} count from 0",
                                                  *attacker.attacks, permanents.size()));
    }
    const Creature& target = permanents[static_cast<std::size_t>(*attacker.attacks)]->body;
    if (std::ranges::count(target.types, "planeswalker") + std::ranges::count(target.types, "battle") == 0) {
      throw PathError(path("target"), quoted_excerpt(target.name) + " is no planeswalker and no battle");
    }
  }
}

}  // namespace

void validate(const Table& table) {
  require_range("turns", table.turns.value_or(1), 1, max_number);
  AttackBoard board{.weights = table.weights,
                    .life = table.defender.life,
                    .poison = table.defender.poison,
                    .life_floor = table.life_floor,
                    .defender_exalted = table.defender.exalted,
                    .attacker_life = table.attacker.life,
                    .attacker_poison = table.attacker.poison,
                    .exalted = table.attacker.exalted};
  if (std::optional<Board> bare = lower_block(table)) {
    board.attackers = std::move(bare->attackers);
    board.defenders = std::move(bare->defenders);
  } else {
    board.attackers = as_on_a_board(table.attacker.creatures);
    board.defenders = as_on_a_board(table.defender.creatures);
  }
  validate(board);
  for (const auto& [name, price] :
       {std::pair("card_weight", table.weights.card), {"token_weight", table.weights.token}}) {
    if (price < Points{} || price > max_weight) {
      throw PathError(name, fmt::format("must be from 0 to {}, not {}", to_string(max_weight), to_string(price)));
    }
  }
  validate_seat(table.attacker, "attacker");
  validate_seat(table.defender, "defender");
  validate_targets(table);
}

}  // namespace maximin::combat
