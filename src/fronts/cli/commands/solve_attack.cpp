#include <fmt/core.h>

#include <array>
#include <utility>

#include "board.hpp"
#include "combat/teller.hpp"
#include "layout.hpp"
#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/questions/board.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

/// Tells a player the answers to their questions about an attack.
class AttackTeller {
 public:
  AttackTeller(const questions::AttackQuestions& asked, const questions::AttackReport& report, bool in_detail)
      : asked_(asked), report_(report), teller_(asked, report, report.best.prelude, in_detail) {}

  void tell() const {
    teller_.tell_board();
    tell_best();
    teller_.tell_remarks();
    tell_obvious();
    if (report_.given) tell_given(*report_.given);
    if (report_.ranking) tell_ranking(*report_.ranking);
  }

 private:
  void tell_best() const {
    const combat::AttackPlan& best = report_.best;
    print_heading(fmt::format("Best attack{}: {}", teller_.standing(best.proven, best.forecast),
                              attack_in_words(best.attack, teller_.cast())));
    const std::vector<std::string> permanents = labels(asked_.table.defender.permanents);
    for (std::size_t place = 0; place < best.targets.size(); ++place) {
      if (const std::optional<int> target = best.targets[place]) {
        print_line(
            fmt::format("  {} attacks {}.", teller_.cast().attacker(best.attack.at(place)), permanents.at(*target)));
      }
    }
    teller_.tell_story(*report_.story);
    teller_.tell_worth(questions::worth_of(best), "");
    if (best.proven) return;
    print_unproven(best.stop, best.bound.score ? "no attack scores more than " + to_string(*best.bound.score) : "");
  }

  void tell_obvious() const {
    if (report_.everything->attack == report_.stay_home->attack) return;
    print_heading("Other attacks");
    print_table({"Attack", teller_.worth_heading()},
                {{"With everything", worth_in_words(report_.everything->worth)},
                 {report_.stay_home->attack.empty() ? "Stay home" : "With only those that must",
                  worth_in_words(report_.stay_home->worth)}},
                "lr");
  }

  void tell_given(const combat::GradedAttack& grade) const {
    const auto worth = questions::worth_of(grade);
    if (!grade.legal && grade.stop == Stop::none) {
      print_heading("Your attack is illegal");
      print_line("  " + printable(grade.reason));
    } else if (!worth) {
      print_heading(fmt::format("Your attack was not graded: {}", describe(grade.stop)));
    } else {
      print_heading("Your attack: " + attack_in_words(*asked_.given, teller_.cast()));
      teller_.tell_story(*report_.given_story);
      teller_.tell_worth(worth, teller_.against_best(*worth, questions::worth_of(report_.best), report_.best.proven));
    }
  }

  void tell_ranking(const combat::RankedAttacks& ranking) const {
    print_heading(fmt::format("Best attacks that differ{}", uniqueness(ranking.unique)));
    std::vector<Row> rows;
    rows.reserve(ranking.attacks.size());
    for (const combat::RankedAttack& ranked : ranking.attacks) {
      rows.push_back({worth_in_words(questions::worth_of(ranked)), attack_in_words(ranked.attack, teller_.cast())});
    }
    print_moves({teller_.worth_heading(), "Attack"}, rows, "rl", ranking.stop);
  }

  const questions::AttackQuestions& asked_;
  const questions::AttackReport& report_;
  Teller teller_;
};

void tell_lethal(const questions::CombatQuestions& asked, const questions::LethalReport& report, bool in_detail) {
  const combat::LethalPlan& plan = report.plan;
  const Teller teller(asked, report, plan.prelude, in_detail);
  teller.tell_board();
  if (!plan.lethal) {
    print_heading("No lethal attack was found so far, but there may be one");
  } else {
    print_heading((*plan.lethal ? "You have lethal" : "You do not have lethal") + teller.standing(true));
  }
  if (plan.damage) {
    print_labelled("Damage", fmt::format("{} can be forced{}", *plan.damage, plan.proven ? ", and no more" : ""));
  }
  if (plan.lethal == true || plan.damage) print_labelled("Attack", attack_in_words(plan.attack, teller.cast()));
  if (plan.damage && !plan.attack.empty()) print_labelled("Held by", block_in_words(plan.blocks, teller.cast()));
  if (report.story) teller.tell_story(*report.story);
  if (!plan.proven) print_unproven(plan.stop, plan.lethal ? "more damage may be possible" : "");
  if (!asked.table.defender.life && plan.lethal == false) print_line("Their life is unlimited; give it with --life.");
  teller.tell_remarks();
}

Status run_lethal(const Arguments& arguments) {
  for (const std::string_view option : {"--attack", "--turns", "--top", "--goal"}) {
    arguments.refuse_both("--lethal", option);
  }
  const bool as_json = arguments.has(json_option.name);
  questions::CombatQuestions asked;
  if (read_board(position_text(arguments), arguments, combat::Side::attackers, asked).attack) {
    throw InputError("the board states an attack, which does not go with --lethal");
  }
  // Where spells and abilities may be needed, the attack alone is not the whole answer.
  asked.explain = arguments.has("--explain") || (!as_json && questions::has_choices(asked.table.attacker));
  asked.table.goal = combat::Goal::score;
  const auto detail =
      arguments.has("--yes-or-no") ? combat::LethalDetail::yes_or_no : combat::LethalDetail::most_damage;
  const questions::LethalReport report = report_lethal(asked, detail, search_limits(arguments));
  if (as_json) {
    print_json([&](json::Writer& out) { write_lethal_report(out, asked, report, {.board = true, .events = true}); });
  } else {
    tell_lethal(asked, report, arguments.has("--explain"));
  }
  return report.stop == Stop::none ? Status::done : Status::unproven;
}

Status run_solve_attack(const Arguments& arguments) {
  if (arguments.has("--lethal")) return run_lethal(arguments);
  if (arguments.has("--yes-or-no")) throw InputError("--yes-or-no goes only with --lethal");
  const bool as_json = arguments.has(json_option.name);
  questions::AttackQuestions asked;
  asked.top = arguments.integer("--top", 1, combat::max_ranked_blocks);
  asked.explain = arguments.has("--explain") || !as_json;
  asked.given = read_board(position_text(arguments), arguments, combat::Side::attackers, asked).attack;
  if (auto attack =
          arguments.parsed("--attack", [&](std::string_view text) { return parse_attack(text, asked.table); })) {
    asked.given = std::move(attack);
  }
  const questions::AttackReport report = report_attack(asked, search_limits(arguments));
  if (as_json) {
    print_json(
        [&](json::Writer& out) { write_attack_report(out, asked, report, {.board = true, .events = asked.explain}); });
  } else {
    AttackTeller(asked, report, arguments.has("--explain")).tell();
  }
  return report.stop == Stop::none ? Status::done : Status::unproven;
}

constexpr auto attack_options = join_options(
    std::to_array<Option>({
        {"--lethal", "", "Ask only whether an attack wins now, or else for the most damage that can be forced"},
        {"--yes-or-no", "", "With --lethal, leave out the most damage, which is far quicker on large boards"},
        {"--attack", "ATTACK", "Grade this attack, as in \"3/4 and 2/2\", \"all\" or \"none\""},
        {"--top", "K", "List the best K attacks that really differ, and say whether the best is unique"},
        {"--explain", "", "Tell each event, with its cause"},
        after_beginning_option,
    }),
    board_options, std::array{json_option, input_option, time_limit_option, node_limit_option});

constexpr auto attack_examples = std::to_array<std::string_view>({
    R"(maximin solve attack --life 8 --attacker-life 4 "2x 6/4 trample, 3/4, 2/2 vs 2/2, 1/1, 1/1, 0/1")",
    R"(maximin solve attack --lethal --life 3 "3/3 flying, 1/1 vs 5/5 lifelink")",
    R"(maximin solve attack --turns 2 --life 12 --attacker-life 5 --attack all "4/4 flying, 2/3, 2/2 vs 3/3, 2/2")",
});

}  // namespace

constinit const Command solve_attack_command{
    .name = "solve attack",
    .operands = "[BOARD]",
    .summary = "Find the best attack in Magic combat, against perfect blocks",
    .description =
        "BOARD is all your creatures, \"vs\", and theirs, by their numbers and keywords or by their card names. "
        "Without it, the board is read from --input or standard input.\n\nIf both life totals are known, it plays to "
        "win: what is forced is proven, and the rest is estimated. With --turns or --goal score, a forced win beats "
        "every score, and a forced "
        "loss is below all. The score is the value of your survivors, less the value of theirs, plus the life weight "
        "times the change in your life less the change in theirs.",
    .options = attack_options,
    .examples = attack_examples,
    .run = run_solve_attack,
};

}  // namespace maximin::cli
