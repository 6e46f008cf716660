#include "maximin/questions/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "maximin/error.hpp"

namespace maximin::questions {
namespace {

using rectangle::Length;

/// The map shows every size up to this one, or else skips those that the last few positions do not come near.
constexpr Length max_whole_map = 40;
constexpr std::size_t positions_on_large_map = 7;

std::vector<Length> map_axis(std::span<const rectangle::Position> path, int side) {
  constexpr Length corner = 12;
  const Length longest = path.front().sides[side];
  std::set<Length> axis;
  for (Length length = 1; length <= (longest <= max_whole_map ? std::max(longest, corner) : corner); ++length) {
    axis.insert(length);
  }
  for (const rectangle::Position& position : path) {
    const Length length = position.sides[side];
    for (Length near = std::max<Length>(length - 2, 1); near <= length; ++near) axis.insert(near);
  }
  return {axis.begin(), axis.end()};
}

}  // namespace

CoinsGame::CoinsGame(coins::Position start) : position(std::move(start)) {
  std::size_t count = 0;
  for (const coins::Stack& stack : position.stacks) count += std::max<std::size_t>(stack.size(), 1);
  if (count > max_replayed_coins) {
    throw InputError(fmt::format("a game is played with up to {} coins; more can only be solved", max_replayed_coins));
  }
}

void CoinsGame::play(int stack) {
  const coins::Player player = position.turn;
  const coins::Answer best = coins::solve(position);
  const std::vector<coins::MoveValue> values = coins::move_values(position);
  const coins::Coin coin = coins::play(position, stack);
  const std::int64_t kept = std::ranges::find(values, stack, &coins::MoveValue::stack)->value;
  history.push_back({{player, stack, coin}, best.move.value_or(stack), best.value - kept});
  taken[player] += coin;
}

RectangleGame::RectangleGame(rectangle::Position start) : path{std::move(start)} {
  if (path.front().sides.size() != 2) {
    throw InputError("a game is played on a width and a height, such as 4 x 3; more sides can only be solved");
  }
}

void RectangleGame::play(rectangle::Cut cut) {
  if (history.size() == max_replayed_cuts) throw InputError(fmt::format("a game has up to {} cuts", max_replayed_cuts));
  rectangle::Position position = path.back();
  const rectangle::Answer before = rectangle::solve(position);
  rectangle::play(position, cut);
  history.push_back({cut, before.wins && rectangle::solve(position).wins ? before.move : std::nullopt});
  path.push_back(std::move(position));
}

OutcomeMap outcome_map(const RectangleGame& game) {
  const std::span path(game.path);
  const auto fits = [](const rectangle::Position& position) {
    return std::ranges::max(position.sides) <= max_whole_map;
  };
  const std::size_t first_whole = std::ranges::find_if(path, fits) - path.begin();
  const std::size_t first = std::min(first_whole, path.size() - std::min(path.size(), positions_on_large_map));
  OutcomeMap map{.widths = map_axis(path.subspan(first), rectangle::vertical),
                 .heights = map_axis(path.subspan(first), rectangle::horizontal),
                 .first_ply = first};
  for (const Length height : map.heights) {
    std::string& row = map.rows.emplace_back();
    for (const Length width : map.widths) row += rectangle::solve({{width, height}}).wins ? 'W' : 'L';
  }
  return map;
}

}  // namespace maximin::questions
