#include "maximin/questions/worth.hpp"

#include <algorithm>
#include <array>

namespace maximin::questions {
namespace {

using combat::Outcome;

std::optional<Worth> worth_of_block(std::optional<bool> survives, std::optional<Points> score,
                                    combat::Forecast forecast) {
  if (!survives) return std::nullopt;
  if (!*survives) {
    forecast.outcome = Outcome::loss;
    forecast.ends_in = 1;
  }
  return Worth{forecast, score};
}

std::optional<Worth> worth_of_attack(const std::optional<combat::AttackValue>& value, combat::Forecast forecast) {
  if (!value) return std::nullopt;
  forecast.outcome = value->outcome;
  return Worth{forecast, value->score};
}

double chance_of(const combat::Forecast& forecast) {
  if (forecast.outcome == Outcome::open) return forecast.chance.value_or(0.5);
  return forecast.outcome == Outcome::win ? 1 : 0;
}

/// So that a verdict does not depend on the scale of an engine's own values.
Points average_value(const combat::Table& table) {
  std::int64_t total = 0;
  std::int64_t creatures = 0;
  for (const combat::Seat* seat : {&table.attacker, &table.defender}) {
    for (const combat::Piece& piece : seat->creatures) {
      total += value_of(piece.body).thousandths() * piece.body.count;
      creatures += piece.body.count;
    }
  }
  return Points::from_thousandths(total / std::max<std::int64_t>(creatures, 1));
}

Verdict verdict_by_chance(double lost) {
  return lost <= 0.005  ? Verdict::best
         : lost <= 0.05 ? Verdict::good
         : lost <= 0.2  ? Verdict::mistake
                        : Verdict::blunder;
}

Verdict verdict_by_score(Points lost, const combat::Table& table) {
  if (lost == Points()) return Verdict::best;
  // Only a block that gives up the life floor scores more than the best.
  if (lost < Points()) return table.life_floor ? Verdict::mistake : Verdict::best;
  const Points creature = average_value(table);
  return lost * 4 <= creature ? Verdict::good : lost * 2 <= creature * 3 ? Verdict::mistake : Verdict::blunder;
}

/// For two moves that both win, or both lose.
Verdict verdict_by_speed(const combat::Forecast& best, const combat::Forecast& move) {
  const int delay = move.ends_in.value_or(1) - best.ends_in.value_or(1);
  return (best.outcome == Outcome::win ? delay > 0 : delay < 0) ? Verdict::good : Verdict::best;
}

}  // namespace

std::optional<Worth> worth_of(const combat::BlockPlan& plan) {
  return worth_of_block(plan.survives, plan.score, plan.forecast);
}

std::optional<Worth> worth_of(const combat::GradedBlock& grade) {
  return worth_of_block(grade.survives, grade.score, grade.forecast);
}

std::optional<Worth> worth_of(const combat::AttackPlan& plan) { return worth_of_attack(plan.value, plan.forecast); }

std::optional<Worth> worth_of(const combat::GradedAttack& grade) {
  return worth_of_attack(grade.value, grade.forecast);
}

Worth worth_of(const combat::RankedBlock& ranked, const combat::Forecast& forecast) {
  // Over several turns, a forced end leaves no score.
  return {forecast,
          forecast.outcome == Outcome::open || forecast.turns == 1 ? std::optional(ranked.score) : std::nullopt};
}

Worth worth_of(const combat::RankedAttack& ranked) {
  Worth worth{ranked.forecast, ranked.value.score};
  worth.forecast.outcome = ranked.value.outcome;
  return worth;
}

std::string_view to_string(Verdict verdict) noexcept {
  constexpr std::array names{"best", "good", "mistake", "blunder"};
  return names[static_cast<std::size_t>(verdict)];
}

Shortfall shortfall(const Worth& best, const Worth& move, const combat::Table& table) {
  Shortfall gap;
  if (best.score && move.score) gap.points = *best.score - *move.score;
  if (best.forecast.chance || move.forecast.chance) gap.chance = chance_of(best.forecast) - chance_of(move.forecast);
  if (move.forecast.outcome < best.forecast.outcome) {
    gap.verdict = gap.chance ? std::max(verdict_by_chance(*gap.chance), Verdict::mistake) : Verdict::blunder;
  } else if (move.forecast.outcome > best.forecast.outcome) {
    gap.verdict = Verdict::best;
  } else if (best.forecast.outcome != Outcome::open) {
    gap.verdict = verdict_by_speed(best.forecast, move.forecast);
  } else if (gap.chance) {
    gap.verdict = verdict_by_chance(*gap.chance);
  } else if (gap.points) {
    gap.verdict = verdict_by_score(*gap.points, table);
  }
  return gap;
}

}  // namespace maximin::questions
