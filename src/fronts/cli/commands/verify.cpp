#include <fmt/core.h>

#include <array>
#include <limits>

#include "maximin/coins/verify.hpp"
#include "maximin/combat/verify.hpp"
#include "maximin/error.hpp"
#include "maximin/heaps/verify.hpp"
#include "maximin/internal/interrupt.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/rectangle/verify.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

struct VerifiedGame {
  std::string_view name;
  search::Verification (*verify)(const search::VerifyOptions&);
};

constexpr auto verified_games = std::to_array<VerifiedGame>({
    {"block", combat::verify_block},
    {"attack", combat::verify_attack},
    {"engine", combat::verify_engine},
    {"effects", combat::verify_effects},
    {"coins", coins::verify},
    {"rectangle", rectangle::verify},
    {"heaps", heaps::verify},
});

constexpr Option random_cases_option{"--random", "N", "Random positions after the small ones (default 1000)"};
constexpr Option verify_seed_option{"--seed", "N", "The seed of the random positions (default 1)"};
constexpr Option verify_time_option{"--time-limit", "SECONDS", "Stop each game after this long (default: never)"};
constexpr std::array verify_options{random_cases_option, verify_seed_option, verify_time_option};
constexpr auto verify_examples = std::to_array<std::string_view>({
    "maximin verify coins",
    "maximin verify rectangle --random 100 --seed 7",
});

search::Verification verify_with_progress(const VerifiedGame& game, search::VerifyOptions options) {
  Progress small(fmt::format("{}, small positions", game.name));
  Progress random(fmt::format("{}, random positions", game.name));
  options.progress = [&](const search::Verification& so_far) {
    if (so_far.random == 0) return small.update(so_far.small, 0);
    small.clear();
    random.update(so_far.random, options.random);
  };
  return game.verify(options);
}

void print_verification(std::string_view game, const search::Verification& report) {
  const std::string counts = fmt::format("{} small and {} random positions", report.small, report.random);
  if (report.disagreement) {
    print_line(fmt::format("{}: {} after {}", game, styled(Style::red, "the solvers disagree"), counts));
    print_line(fmt::format("  smallest: {}", report.disagreement->position));
    print_line(fmt::format("  {}", report.disagreement->difference));
  } else if (report.stop != Stop::none) {
    print_line(
        fmt::format("{}: {}; {} after {}", game, styled(Style::yellow, "not finished"), describe(report.stop), counts));
  } else {
    print_line(fmt::format("{}: {} on {}", game, styled(Style::green, "the solvers agree"), counts));
    print_line(styled(Style::dim, fmt::format("  small: {}", report.scope)));
  }
  flush();
}

Status run_verify(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() > 1) throw InputError("verify takes one game, or none for all");
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  search::VerifyOptions options;
  options.seed = arguments.integer(verify_seed_option.name, 0, most).value_or(options.seed);
  options.random = arguments.integer(random_cases_option.name, 0, most).value_or(options.random);
  options.limits.time = arguments.duration(verify_time_option.name).value_or(options.limits.time);
  catch_interrupt();
  options.limits.cancelled = interrupted;

  Status status = Status::done;
  for (const VerifiedGame& game : verified_games) {
    if (!operands.empty() && operands.front() != game.name) continue;
    const search::Verification report = verify_with_progress(game, options);
    print_verification(game.name, report);
    if (report.disagreement) status = Status::failed;
    if (report.stop != Stop::none && status == Status::done) status = Status::unproven;
    if (report.stop == Stop::cancelled) break;
  }
  return status;
}

}  // namespace

constinit const Command verify_command{
    .name = "verify",
    .operands = "[GAME]",
    .summary = "Hold the fast solvers against an exhaustive search of the rules",
    .description =
        "GAME is block, attack, engine, effects, coins, rectangle or heaps; without one, all are verified. Each is "
        "tried on all small "
        "positions and then on seeded random ones. The smallest disagreement is printed, with exit status 1.",
    .options = verify_options,
    .examples = verify_examples,
    .run = run_verify,
    .first_operand_choices = "block|attack|engine|effects|coins|rectangle|heaps",
};

}  // namespace maximin::cli
