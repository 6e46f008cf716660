#include <algorithm>
#include <climits>

#include "maximin/internal/combat_view.hpp"

namespace maximin::combat {
namespace {

using referee::Assignment;
using referee::Permanent;

Lineup line_up(const referee::Player& player, const auto& belongs) {
  Lineup lineup;
  for (int index = 0; index < std::ssize(player.creatures); ++index) {
    const Permanent& permanent = player.creatures[index];
    if (permanent.dead || !belongs(permanent)) continue;
    const auto narrowed = [](std::int64_t number) { return int(std::clamp<std::int64_t>(number, INT_MIN, INT_MAX)); };
    Creature& creature = lineup.creatures.emplace_back(*permanent.card);
    creature.count = 1;
    creature.power = narrowed(permanent.power());
    creature.toughness = narrowed(permanent.toughness());
    creature.damage = narrowed(permanent.marked);
    creature.tapped = permanent.tapped && !permanent.attacking;
    creature.summoning_sick = permanent.summoning_sick;
    lineup.indices.push_back(index);
  }
  return lineup;
}

std::vector<Assignment> legal_splits(const Arena::Position& position) {
  const bool first = position.game.phase == Arena::Phase::first_strike;
  return legal_assignments(position.game.table, first ? Step::first_strike : Step::regular);
}

}  // namespace

int Lineup::place_of(int index) const {
  return static_cast<int>(std::ranges::lower_bound(indices, index) - indices.begin());
}

View view_of(const Arena::Position& position) {
  const referee::Table& table = position.game.table;
  const auto in_front = [&](const Permanent& creature) {
    return creature.attacking || position.game.phase == Arena::Phase::attack;
  };
  return {.attackers = line_up(table.attacking, in_front),
          .at_home = line_up(table.attacking, [&](const Permanent& creature) { return !in_front(creature); }),
          .defenders = line_up(table.defending, [](const Permanent&) { return true; })};
}

std::vector<Share> open_shares(const Arena::Position& position) {
  const referee::Table& table = position.game.table;
  const std::vector<Assignment> splits = legal_splits(position);
  std::vector<Share> open;
  for (int attacker = 0; attacker < std::ssize(table.attacking.creatures); ++attacker) {
    std::vector<Share> shares;
    for (int blocker = 0; blocker < std::ssize(table.defending.creatures); ++blocker) {
      if (table.defending.creatures[blocker].blocking == attacker) shares.push_back({attacker, blocker});
    }
    shares.push_back({attacker});
    std::erase_if(shares, [&](const Share& share) {
      return std::ranges::all_of(splits,
                                 [&](const Assignment& split) { return share.in(split) == share.in(splits[0]); });
    });
    std::int64_t total = 0;
    for (const Share& share : shares) total += share.in(splits[0]);
    for (const Share& share : shares) open.push_back({attacker, share.blocker, total});
  }
  return open;
}

Assignment split_of(const Arena::Position& position, std::span<const std::int64_t> amounts) {
  Assignment split = legal_splits(position).front();
  for (std::size_t i = 0; const Share& share : open_shares(position)) {
    (share.blocker == referee::nobody ? split.to_target[share.attacker] : split.to_blocker[share.blocker]) =
        amounts[i++];
  }
  return split;
}

Harm harm_done(const Arena::Position& before, const Arena::Position& after, bool to_attacker) {
  const bool roles_changed = before.game.turns_left != after.game.turns_left;
  const referee::Player& then = to_attacker ? before.game.table.attacking : before.game.table.defending;
  const referee::Player& now = to_attacker != roles_changed ? after.game.table.attacking : after.game.table.defending;
  Harm harm{.life_lost = now.life_lost - then.life_lost, .poison = now.poison - then.poison};
  for (int index = 0; index < std::ssize(now.creatures); ++index) {
    if (now.creatures[index].dead && !then.creatures[index].dead) harm.dead.push_back(index);
  }
  return harm;
}

}  // namespace maximin::combat
