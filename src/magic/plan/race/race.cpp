#include "race/race.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace maximin::combat {
namespace {

/// The pieces that are one seat's creatures on the lowered board, by index.
std::vector<const Piece*> creature_pieces(const Seat& seat) {
  std::vector<const Piece*> pieces = by_index(seat.creatures);
  for (const Piece* piece : by_index(seat.permanents)) {
    if (!piece->card || piece->card->is_creature) pieces.push_back(piece);
  }
  return pieces;
}

/// `side` without what ends with the first turn; empty if that is nothing.
std::vector<Creature> faded(const std::vector<Creature>& side, const std::vector<const Piece*>& pieces) {
  if (std::ranges::all_of(pieces, [](const Piece* piece) { return piece->fading == Fading(); })) return {};
  std::vector<Creature> later;
  for (const Creature* creature : by_index(side)) {
    const Fading fading = later.size() < pieces.size() ? pieces[later.size()]->fading : Fading();
    Creature& one = later.emplace_back(*creature);
    one.count = 1;
    one.power -= fading.power;
    one.toughness -= fading.toughness;
    for (const Ability& ability : fading.abilities) {
      if (const auto found = std::ranges::find(one.abilities, ability); found != one.abilities.end())
        one.abilities.erase(found);
    }
  }
  return later;
}

Forecast forecast_of(const std::optional<Prospect>& prospect) {
  if (!prospect) return {};
  return {prospect->value.outcome, prospect->turns, prospect->ends_in, prospect->chance};
}

/// Of a search of one or two turns, in which each player can win in only one.
Forecast forecast_of(const std::optional<AttackValue>& value, int turns) {
  Forecast forecast{value.value_or(AttackValue()).outcome, turns};
  if (forecast.outcome != Outcome::open) forecast.ends_in = forecast.outcome == Outcome::win ? 1 : 2;
  return forecast;
}

Forecast lost_at_once(const Race& race) {
  if (race.goal == Goal::win) return {Outcome::loss, 1, 1, 0.0};
  return {Outcome::loss, race.board.turns, 1};
}

void require_rankable(int count) {
  if (count >= 1 && count <= max_ranked_blocks) return;
  throw InputError(fmt::format("top: must be from 1 to {}, not {}", max_ranked_blocks, count));
}

Story story_of(LineOfPlay line) {
  Story story{.combats = std::move(line.combats), .stop = line.stop};
  if (story.combats.empty()) return story;
  const Combat& first = story.combats.front();
  story.after = {.life = first.life, .attacker_life = first.attacker_life};
  for (const Fight& fight : first.fights) {
    if (fight.attacker_dies) story.after.dead_attackers.push_back(fight.attacker);
    std::ranges::copy(fight.dead_defenders, std::back_inserter(story.after.dead_defenders));
  }
  std::ranges::sort(story.after.dead_defenders);
  return story;
}

/// The defending player after each step in which something happens.
std::vector<Check> checks_of(const std::vector<Fight>& fights, const AttackBoard& board) {
  std::vector<Check> checks;
  Check check{.poison = board.poison};
  for (const Step step : {Step::triggers, Step::first_strike, Step::regular, Step::end_of_turn}) {
    bool happens = false;
    for (const Fight& fight : fights) {
      const auto told = std::ranges::find(fight.steps, step, &FightStep::step);
      if (told == fight.steps.end()) continue;
      happens = true;
      check.life_lost += told->life_lost;
      check.poison += told->poison;
    }
    check.step = step;
    if (board.life) check.life = *board.life - check.life_lost;
    if (happens) checks.push_back(check);
  }
  return checks;
}

}  // namespace

Background background_of(const Seat& seat) {
  Background background;
  for (const Piece* piece : creature_pieces(seat)) {
    background.mana_values.push_back(piece->card && piece->card->mana_cost ? mana_value(*piece->card->mana_cost) : 0);
  }
  const auto known = static_cast<int>(by_index(seat.hand).size());
  if (seat.unknown_cards || known > 0) background.cards = known + seat.unknown_cards.value_or(0);
  const auto is_land = [](const Piece& piece) { return std::ranges::count(piece.body.types, "land") > 0; };
  const bool is_tapped_out =
      std::ranges::any_of(seat.permanents, is_land) &&
      std::ranges::none_of(seat.permanents, [&](const Piece& piece) { return is_land(piece) && !piece.body.tapped; });
  background.may_have_trick = !is_tapped_out && seat.unknown_cards.value_or(known > 0 ? 0 : 1) > 0;
  return background;
}

PlainRace::PlainRace(const Table& table, AttackBoard board) : race_{std::move(board), goal_of(table)} {
  race_.board.turns = table.turns.value_or(race_.goal == Goal::win ? farthest_foresight : 1);
  race_.sure_turns = table.turns.value_or(1);
  validate(race_.board);
  if (race_.board.turns == 1 && race_.goal == Goal::score && asks_attack(table.moment)) return;
  const std::vector<const Piece*> attackers = creature_pieces(table.attacker);
  const std::vector<const Piece*> defenders = creature_pieces(table.defender);
  race_.backgrounds = {background_of(table.attacker), background_of(table.defender)};
  race_.later_attackers = faded(race_.board.attackers, attackers);
  race_.later_defenders = faded(race_.board.defenders, defenders);
  if (!asks_attack(table.moment)) declare_first(race_, static_cast<int>(by_index(table.attacker.creatures).size()));
}

Board PlainRace::first_combat() const { return declared_combat(race_); }

/// With the goal `win` it is the score of this combat alone, which tells what the move costs or gains at once.
std::optional<Points> PlainRace::score_of(const RatedMove& rated, const Limits& limits) const {
  if (!rated.prospect) return std::nullopt;
  if (race_.goal == Goal::score) return rated.prospect->value.score;
  if (race_.declared) return combat::grade_block(first_combat(), rated.move.block, limits).score;
  if (rated.prospect->value.outcome != Outcome::open) return std::nullopt;
  AttackBoard one_turn = race_.board;
  one_turn.turns = 1;
  // The best block of a large board can take longer than all the advice, and the score is then left out.
  constexpr std::uint64_t most_nodes = 5000;
  Limits brief = limits;
  brief.nodes = std::min(limits.nodes.value_or(most_nodes), most_nodes);
  return combat::grade_attack(one_turn, rated.move.attack, brief).value.value_or(AttackValue()).score;
}

BlockPlan PlainRace::solve_block(const Limits& limits) const {
  const RaceRanking ranking = rank_moves(race_, 1, limits);
  if (ranking.moves.empty()) {
    // After a limit there is still time for a block that is good in this combat.
    Limits rest = limits;
    if (ranking.stop == Stop::time) rest.time /= 10;
    BlockPlan plan{combat::solve_block(first_combat(), rest)};
    if (plan.survives == false) {
      plan.forecast = lost_at_once(race_);
    } else {
      plan.score = plan.bound = std::nullopt;
      plan.proven = false;
      plan.stop = ranking.stop;
    }
    return plan;
  }
  const RatedMove& best = ranking.moves.front();
  BlockPlan plan{{.blocks = best.move.block, .survives = true, .score = score_of(best, limits)},
                 forecast_of(best.prospect)};
  plan.proven = ranking.stop == Stop::none;
  plan.stop = ranking.stop;
  plan.nodes = ranking.nodes;
  if (plan.proven) plan.bound = plan.score;
  if (race_.board.life && race_.board.life_floor) {
    Board above_floor = first_combat();
    *above_floor.life -= *std::exchange(above_floor.life_floor, std::nullopt);
    plan.holds_floor = *above_floor.life > 0 && combat::grade_block(above_floor, plan.blocks, limits).survives == true;
  }
  return plan;
}

GradedBlock PlainRace::grade_block(const Block& block, const Limits& limits) const {
  GradedBlock grade{combat::grade_block(first_combat(), block, limits)};
  if (grade.survives == false) grade.forecast = lost_at_once(race_);
  if (grade.survives != true) return grade;
  const RaceRanking rated = rate_move(race_, {.block = block}, limits);
  const std::optional<Prospect>& prospect = rated.moves.front().prospect;
  if (race_.goal == Goal::score || !prospect) grade.score = score_of(rated.moves.front(), limits);
  grade.forecast = forecast_of(prospect);
  grade.stop = rated.stop;
  return grade;
}

RankedBlocks PlainRace::best_blocks(int count, const Limits& limits) const {
  require_rankable(count);
  const RaceRanking ranking = rank_moves(race_, std::max(count, 2), limits);
  RankedBlocks ranked{{.unique = ranking.unique, .stop = ranking.stop}};
  for (const RatedMove& rated : ranking.moves) {
    if (!rated.prospect || std::ssize(ranked.blocks) == count) break;
    ranked.blocks.push_back({rated.move.block, score_of(rated, limits).value_or(Points())});
    ranked.forecasts.push_back(forecast_of(rated.prospect));
  }
  return ranked;
}

Story PlainRace::tell_block(const Block& block, const Limits& limits) const {
  Explanation explanation = explain_block(first_combat(), block, limits);
  if (explanation.stop != Stop::none) return {.stop = explanation.stop};
  const LineOfPlay line = play_out(race_, {.block = block}, limits);
  Story story = story_of(line);
  if (story.stop != Stop::none) return story;
  if (!explanation.loss) {
    // The damage is split for the whole line, which may not be what is best for this combat.
    explanation.fights = story.combats.front().fights;
    explanation.checks = checks_of(explanation.fights, race_.board);
    if (line.value->score) explanation.score = line.value->score;
  }
  story.explanation = std::move(explanation);
  return story;
}

/// Whether attack.hpp answers the question by itself.
bool PlainRace::is_for_attack_solver() const {
  return race_.goal == Goal::score && race_.board.turns <= 2 && race_.later_attackers.empty() &&
         race_.later_defenders.empty();
}

AttackPlan PlainRace::solve_attack(const Limits& limits) const {
  if (is_for_attack_solver()) {
    AttackPlan plan{combat::solve_attack(race_.board, limits)};
    plan.forecast = forecast_of(plan.value, race_.board.turns);
    return plan;
  }
  RaceRanking ranking = rank_moves(race_, 1, limits);
  RatedMove& best = ranking.moves.front();
  if (best.prospect) best.prospect->value.score = score_of(best, limits);
  return {best_attack_of(ranking), {}, forecast_of(best.prospect)};
}

GradedAttack PlainRace::grade_attack(const Attack& attack, const Limits& limits) const {
  if (is_for_attack_solver()) {
    GradedAttack grade{combat::grade_attack(race_.board, attack, limits)};
    grade.forecast = forecast_of(grade.value, race_.board.turns);
    return grade;
  }
  GradedAttack grade{{.reason = attack_fault(race_.board, attack)}};
  grade.legal = grade.reason.empty();
  if (!grade.legal) return grade;
  const RaceRanking ranking = rate_move(race_, {attack}, limits);
  const RatedMove& rated = ranking.moves.front();
  if (rated.prospect) grade.value = AttackValue{rated.prospect->value.outcome, score_of(rated, limits)};
  grade.forecast = forecast_of(rated.prospect);
  grade.stop = ranking.stop;
  return grade;
}

RankedAttacks PlainRace::best_attacks(int count, const Limits& limits) const {
  require_rankable(count);
  const RaceRanking ranking = rank_moves(race_, std::max(count, 2), limits);
  RankedAttacks ranked{.unique = ranking.unique, .stop = ranking.stop};
  for (const RatedMove& rated : ranking.moves) {
    if (!rated.prospect || std::ssize(ranked.attacks) == count) break;
    ranked.attacks.push_back(
        {rated.move.attack, {rated.prospect->value.outcome, score_of(rated, limits)}, forecast_of(rated.prospect)});
  }
  return ranked;
}

Story PlainRace::tell_attack(const Attack& attack, const Limits& limits) const {
  if (is_for_attack_solver()) return story_of(explain_attack(race_.board, attack, limits));
  if (const std::string fault = attack_fault(race_.board, attack); !fault.empty()) throw InputError("attack: " + fault);
  return story_of(play_out(race_, {attack}, limits));
}

}  // namespace maximin::combat
