#include "block/model/condense.hpp"

#include "maximin/error.hpp"

namespace maximin::combat {
namespace {

/// Whether it is one creature that is nothing but a power and a toughness.
inline bool is_bare(const Creature& c) {
  return c.count == 1 && c.abilities.empty() && c.types.empty() && c.must_block.empty() && c.damage == 0 && !c.value &&
         !c.tapped && c.colors == Colors::none && c.target == Target::player && !c.commander_damage &&
         c.min_blockers == 1 && !c.max_blockers && c.hit_value == Points() && !c.can_block && c.block_bonus == Bonus();
}

void condense(const std::vector<Creature>& side, std::vector<Creature>& condensed) {
  condensed.reserve(32);
  for (auto first = side.begin(), end = first; first != side.end(); first = end) {
    const auto differs = [&](const Creature& c) {
      return c.power != first->power || c.toughness != first->toughness || !is_bare(c);
    };
    end = is_bare(*first) ? std::find_if(first + 1, side.end(), differs) : first + 1;
    condensed.push_back(*first);
    condensed.back().count *= static_cast<int>(end - first);
  }
}

/// A guess from a few places, so that a board without such rows is not copied for nothing.
bool seems_to_repeat(const std::vector<Creature>& side) {
  constexpr std::size_t probes = 8;
  if (side.size() < 8 * probes || side.size() > max_creatures) return false;
  std::size_t hits = 0;
  for (std::size_t probe = 0; probe < probes; ++probe) {
    const Creature* pair = &side[probe * side.size() / probes];
    if (pair[0].power == pair[1].power && pair[0].toughness == pair[1].toughness && is_bare(*pair)) ++hits;
  }
  return 2 * hits > probes;
}

}  // namespace

const Board& validated_and_condensed(const Board& board, Board& spare) {
  if (seems_to_repeat(board.attackers) || seems_to_repeat(board.defenders)) {
    spare = {{}, {}, board.life, board.poison, board.lands, board.exalted, board.weights, board.life_floor};
    condense(board.attackers, spare.attackers);
    condense(board.defenders, spare.defenders);
    try {
      validate(spare);
      return spare;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // Thrown again below, with the entry that the caller knows.
    }
  }
  validate(board);
  return board;  // NOLINT(bugprone-return-const-ref-from-parameter): it outlives the question that is asked of it.
}

}  // namespace maximin::combat
