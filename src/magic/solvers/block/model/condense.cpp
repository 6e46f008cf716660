#include "block/model/condense.hpp"

#include "maximin/error.hpp"

namespace maximin::combat {
namespace {

/// Whether it is one creature that is nothing but a power, a toughness and a label.
inline bool is_bare(const Creature& creature) {
  // Every field is named, so a new one does not compile until it is dealt with here.
  const auto& [power, toughness, abilities, count, damage, value, tapped, summoning_sick, colors, types, name, target,
               commander_damage, min_blockers, max_blockers, hit_value, can_block, must_block, block_bonus] = creature;
  return count == 1 && abilities.empty() && types.empty() && must_block.empty() && damage == 0 && !value && !tapped &&
         !summoning_sick && colors == Colors::none && target == Target::player && !commander_damage &&
         min_blockers == 1 && !max_blockers && hit_value == Points() && !can_block && block_bonus == Bonus();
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
    // As in `is_bare`, every field is named.
    const auto& [attackers, defenders, life, poison, lands, exalted, weights, life_floor] = board;
    spare = {{}, {}, life, poison, lands, exalted, weights, life_floor};
    condense(attackers, spare.attackers);
    condense(defenders, spare.defenders);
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
