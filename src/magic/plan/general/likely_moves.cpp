#include <algorithm>
#include <utility>

#include "general/solver.hpp"
#include "maximin/combat/block.hpp"

/// Guesses at good declarations. An exact search tries them first; an estimate tries nothing else.
namespace maximin::combat::general {
namespace {

/// With no more declarations than this, to try them all is cheaper than to guess.
constexpr double few_blocks = 16;
constexpr double few_blocks_for_an_estimate = 64;
constexpr std::size_t few_attackers = 4;
/// What the block solver may spend on a guess.
constexpr std::uint64_t nodes_for_a_guess = 2000;

void add_once(std::vector<engine::Move>& moves, std::vector<engine::Pair> pairs) {
  engine::Move move{.pairs = std::move(pairs)};
  if (std::ranges::count(moves, move) == 0) moves.push_back(std::move(move));
}

}  // namespace

/// The best blocks as the creatures stand, with all effects left out; for `several`, at a range of prices for life.
/// Empty where all should be tried.
std::vector<engine::Move> Solver::likely_blocks(const engine::Reader& reader, const engine::BlockRules& rules,
                                                bool several, bool with_last_best) {
  double declarations = 1;
  for (const engine::BlockRules::Blocker& blocker : rules.blockers())
    declarations *= static_cast<double>(blocker.may_block.size() + 1);
  if (declarations <= (several ? few_blocks_for_an_estimate : few_blocks)) return {};

  std::vector<engine::Move> blocks;
  const auto consider = [&](std::vector<engine::Pair> pairs) {
    int steps = 0;
    const auto tired = [&] { return ++steps > 100'000; };
    if (rules.restriction_on(pairs).empty() &&
        (!rules.has_requirements() || (rules.fault_of(pairs, tired).empty() && !tired()))) {
      add_once(blocks, std::move(pairs));
    }
  };
  const auto is_here = [&](engine::Pair pair) { return std::max(pair.first, pair.second) < reader.state().size(); };
  if (last_best_block_ && with_last_best && !several && std::ranges::all_of(last_best_block_->pairs, is_here))
    consider(last_best_block_->pairs);
  LoweredCombat sketch = sketch_combat(reader, rules);
  const Limits limits{.nodes = nodes_for_a_guess};
  if (!several) {
    consider(sketch.pairs_of(solve_block(sketch.board, limits).blocks));
    return blocks;
  }
  for (const std::int64_t price : {500, 100, 1200, 4000}) {
    sketch.board.weights.life = Points::from_thousandths(price);
    const Ranking ranking = best_blocks(sketch.board, 3, limits);
    for (const RankedBlock& ranked : ranking.blocks) consider(sketch.pairs_of(ranked.blocks));
    if (ranking.blocks.empty()) consider(sketch.pairs_of(solve_block(sketch.board, limits).blocks));
  }
  consider({});
  return blocks;
}

/// Never empty.
std::vector<engine::Move> Solver::likely_attacks(const engine::Reader& reader) const {
  const engine::AttackRules rules(reader);
  const std::vector<engine::Id>& candidates = rules.candidates();
  const std::vector<engine::Id> targets = attackable(reader.state());
  std::vector<engine::Move> attacks;
  const auto consider = [&](const auto& attacks_with) {
    for (const engine::Id target : targets) {
      std::vector<engine::Pair> pairs;
      for (const engine::Id id : candidates) {
        const std::vector<engine::Id> own = rules.targets_of(id);
        if (attacks_with(id)) pairs.push_back({id, own.size() == 1 ? own.front() : target});
      }
      if (rules.fault_of(pairs).empty()) add_once(attacks, std::move(pairs));
    }
  };
  const engine::State& opening = *setup().opening;
  for (const std::vector<engine::Id>& idea : attack_ideas_) {
    const auto is_in_it = [&](engine::Id id) { return std::ranges::count(idea, id) > 0; };
    consider(is_in_it);
    consider([&](engine::Id id) {
      return is_in_it(id) || id >= opening.size() || reader.state()[id].view != opening[id].view;
    });
  }
  add_once(attacks, rules.smallest());
  add_once(attacks, rules.largest());
  if (candidates.size() * targets.size() <= few_attackers) {
    rules.list([&](engine::Move move) { add_once(attacks, std::move(move.pairs)); }, [] { return false; });
  }
  return attacks;
}

}  // namespace maximin::combat::general
