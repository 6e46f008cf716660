#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maximin/combat/block.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/combat_arena.hpp"

namespace maximin::combat {
namespace {

using referee::CombatGame;
using search::Prospect;
using search::Seat;
using search::Worth;

constexpr double most_splits_to_offer = 20'000;
constexpr double most_splits_to_list = 500'000;

bool deals_damage(Arena::Phase phase) { return phase == Arena::Phase::first_strike || phase == Arena::Phase::regular; }

/// An upper bound on the ways to split the attackers' damage: in one step, or with `both_steps` in the whole combat.
double count_splits(const referee::Table& table, bool both_steps) {
  std::vector<int> blockers(table.attacking.creatures.size());
  for (const referee::Permanent& defender : table.defending.creatures) {
    if (defender.blocking != referee::nobody) ++blockers[defender.blocking];
  }
  double splits = 1;
  for (std::size_t i = 0; i < blockers.size(); ++i) {
    const referee::Permanent& attacker = table.attacking.creatures[i];
    const auto power = static_cast<double>(std::max<std::int64_t>(attacker.power(), 0));
    double ways = 1;
    for (int k = 1; k < blockers[i] + int{attacker.has(Keyword::trample)}; ++k) ways *= (power + k) / k;
    splits *= both_steps && attacker.has(Keyword::double_strike) ? ways * ways : ways;
  }
  return splits;
}

std::vector<Arena::Move> listed_moves(const Arena::Position& position) {
  return search::legal_moves(CombatGame(), position.game);
}

Worth worth_of(Value value) {
  if (value == CombatGame::win) return {Prospect::win};
  return value == -CombatGame::win ? Worth{Prospect::loss} : Worth{Prospect::even, value};
}

/// From the indices of the first combat to those of the table.
Block on_the_table(Block block, const Attack& attack) {
  for (Pairing& pairing : block) pairing.attacker = attack[pairing.attacker];
  return block;
}

/// The reverse. A creature that does not attack gets an index out of range.
Block in_the_combat(Block block, const Attack& attack) {
  for (Pairing& pairing : block) {
    pairing.attacker = static_cast<int>(std::ranges::find(attack, pairing.attacker) - attack.begin());
  }
  return block;
}

/// Changes one creature's part in a declaration, at random.
void alter(Attack& attack, const Arena::Position& position, search::Random& random) {
  const auto creature = static_cast<int>(random.between(0, std::ssize(position.game.table.attacking.creatures) - 1));
  if (std::erase(attack, creature) == 0) attack.insert(std::ranges::lower_bound(attack, creature), creature);
}

void alter(Block& block, const Arena::Position& position, search::Random& random) {
  const auto defender = static_cast<int>(random.between(0, std::ssize(position.game.table.defending.creatures) - 1));
  std::erase_if(block, [&](Pairing pairing) { return pairing.defender == defender; });
  if (const std::int64_t choice = random.between(-1, std::ssize(position.attack) - 1); choice >= 0) {
    const Pairing pairing{defender, position.attack[choice]};
    block.insert(std::ranges::lower_bound(block, pairing), pairing);
  }
}

void refuse_floor(std::optional<int> life_floor) {
  if (life_floor) throw InputError("a game has no life floor; block as carefully as you like");
}

}  // namespace

void Arena::BoundedGame::moves(const Position& position, Sink<Move> add) {
  if (deals_damage(position.phase) && count_splits(position.table, false) > most_splits_to_list) {
    throw InputError("these creatures have too many ways to split their damage for a game of two turns");
  }
  CombatGame::moves(position, add);
}

Arena::Arena(Board board, Limits limits) : board_(std::move(board)), limits_(std::move(limits)), solver_({}, limits_) {
  validate(std::get<Board>(board_));
  refuse_floor(std::get<Board>(board_).life_floor);
}

Arena::Arena(AttackBoard board, Limits limits)
    : board_(std::move(board)), limits_(std::move(limits)), solver_({}, limits_) {
  const AttackBoard& table = std::get<AttackBoard>(board_);
  validate(table);
  refuse_floor(table.life_floor);
  if (table.turns > 1 &&
      std::max(by_index(table.attackers).size(), by_index(table.defenders).size()) > most_for_two_turns) {
    throw InputError(fmt::format("a game of two turns has at most {} creatures a side", most_for_two_turns));
  }
}

Arena::Position Arena::start() const {
  Position position{std::visit([](const auto& board) { return CombatGame::start(board); }, board_)};
  if (position.game.phase == Phase::block) {
    position.attack.resize(position.game.table.attacking.creatures.size());
    std::iota(position.attack.begin(), position.attack.end(), 0);
  }
  return position;
}

Seat Arena::attacker(const Position& position) const {
  return position.game.turns_left == turns() ? Seat::first : Seat::second;
}

Worth Arena::result(const Position& position, Seat seat) const {
  const Value for_defender = CombatGame::result(position.game).value();
  return worth_of(seat == attacker(position) ? -for_defender : for_defender);
}

std::optional<Seat> Arena::mover(const Position& position) const {
  if (position.game.phase == Phase::over) return std::nullopt;
  return (attacker(position) == Seat::first) == (position.game.phase != Phase::block) ? Seat::first : Seat::second;
}

std::optional<Arena::Move> Arena::automatic(const Position& position) const {
  const referee::Table& table = position.game.table;
  if (position.plan) {
    const Step step = position.game.phase == Phase::first_strike ? Step::first_strike : Step::regular;
    return referee::reported_assignment(table, *position.plan, step);
  }
  if (in_opening(position)) {
    if (position.game.phase == Phase::attack)
      return table.attacking.creatures.empty() ? std::optional<Move>(Attack()) : std::nullopt;
    return position.attack.empty() || table.defending.creatures.empty() ? std::optional<Move>(Block()) : std::nullopt;
  }
  std::vector<Move> moves = search::legal_moves(BoundedGame(), position.game);
  return moves.size() == 1 ? std::optional(std::move(moves.front())) : std::nullopt;
}

search::Advice<Arena::Move> Arena::best(const Position& position) {
  if (!in_opening(position)) {
    const auto solution = solver_.solve(position.game);
    if (solution.proven()) return {solution->move.value()};
    return {listed_moves(position).front(), false};
  }
  if (position.game.phase == Phase::attack) {
    const AttackAnswer answer = solve_attack(std::get<AttackBoard>(board_), limits_);
    return {answer.attack, answer.proven};
  }
  if (turns() > 1) {
    const LineOfPlay line = explain_attack(std::get<AttackBoard>(board_), position.attack, limits_);
    if (!line.combats.empty()) return {line.combats.front().blocks};
  }
  const BlockAnswer answer = solve_block(first_combat(position), limits_);
  return {on_the_table(answer.blocks, position.attack), answer.proven && turns() == 1};
}

Arena::Move Arena::random_move(const Position& position, search::Random& random) const {
  if (!in_opening(position)) {
    const std::vector<Move> moves = listed_moves(position);
    return moves[random.between(0, std::ssize(moves) - 1)];
  }
  // There are too many declarations to list, so this is a random walk through legal ones.
  const auto wander = [&](auto declaration) -> Move {
    for (int steps = 100; steps > 0; --steps) {
      auto next = declaration;
      for (std::int64_t changes = random.between(1, 3); changes > 0; --changes) alter(next, position, random);
      if (objection(position, next).empty()) declaration = std::move(next);
    }
    return declaration;
  };
  if (position.game.phase == Phase::attack) return wander(smallest_attack(std::get<AttackBoard>(board_)));
  return wander(on_the_table(solve_block(first_combat(position), limits_).blocks, position.attack));
}

std::optional<Worth> Arena::worth(const Position& position, const Move& move) {
  if (in_opening(position) && position.game.phase == Phase::attack) {
    const auto value = grade_attack(std::get<AttackBoard>(board_), std::get<Attack>(move), limits_).value;
    if (!value) return std::nullopt;
    return value->score ? Worth{Prospect::even, value->score->thousandths()}
                        : Worth{value->outcome == Outcome::win ? Prospect::win : Prospect::loss};
  }
  if (in_opening(position) && turns() == 1) {
    const BlockGrade grade =
        grade_block(first_combat(position), in_the_combat(std::get<Block>(move), position.attack), limits_);
    if (!grade.survives) return std::nullopt;
    return grade.score ? Worth{Prospect::even, grade.score->thousandths()} : Worth{Prospect::loss};
  }
  const CombatGame::Position next = CombatGame::play(position.game, move);
  const auto evaluation = solver_.evaluate(next);
  if (!evaluation.proven()) return std::nullopt;
  return worth_of(CombatGame::turn(next) == CombatGame::turn(position.game) ? evaluation->value : -evaluation->value);
}

void Arena::play(Position& position, const Move& move) const {
  if (const std::string why = objection(position, move); !why.empty()) throw InputError(why);
  Position next{CombatGame::play(position.game, move), position.attack, position.plan};
  if (in_opening(position) && position.game.phase == Phase::attack) next.attack = std::get<Attack>(move);
  if (position.game.phase == Phase::block && turns() == 1 &&
      count_splits(next.game.table, true) > most_splits_to_offer) {
    Explanation best =
        explain_block(first_combat(position), in_the_combat(std::get<Block>(move), position.attack), limits_);
    if (best.stop != Stop::none) throw InputError("a limit came before the damage split for that block was found");
    for (Fight& fight : best.fights) fight.attacker = position.attack[fight.attacker];
    next.plan = std::move(best.fights);
  }
  position = std::move(next);
}

int Arena::turns() const {
  const auto* board = std::get_if<AttackBoard>(&board_);
  return board != nullptr ? board->turns : 1;
}

bool Arena::in_opening(const Position& position) const {
  return position.game.turns_left == turns() && !deals_damage(position.game.phase);
}

Board Arena::first_combat(const Position& position) const {
  const auto* board = std::get_if<AttackBoard>(&board_);
  return board != nullptr ? declare_attack(*board, position.attack) : std::get<Board>(board_);
}

std::string Arena::objection(const Position& position, const Move& move) const {
  if (position.plan) return "";
  const Phase phase = position.game.phase;
  if (!in_opening(position)) {
    if (std::ranges::count(listed_moves(position), move) > 0) return "";
    if (!deals_damage(phase)) return phase == Phase::attack ? "that attack is not legal" : "that block is not legal";
    return "each attacker deals all its damage, and tramples over only after lethal damage to its blockers";
  }
  if (phase == Phase::block) {
    const BlockGrade grade =
        grade_block(first_combat(position), in_the_combat(std::get<Block>(move), position.attack), limits_);
    return grade.reason;
  }
  try {
    static_cast<void>(declare_attack(std::get<AttackBoard>(board_), std::get<Attack>(move)));
  } catch (const InputError& error) {
    return error.cause();
  }
  return "";
}

}  // namespace maximin::combat
