#include <fmt/core.h>

#include <array>

#include "board.hpp"
#include "combat/teller.hpp"
#include "layout.hpp"
#include "maximin/combat/contest.hpp"
#include "maximin/internal/json_combat.hpp"
#include "maximin/internal/terminal.hpp"
#include "maximin/internal/text.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

/// Tells a player the answers to their questions about a block.
class BlockTeller {
 public:
  BlockTeller(const questions::BlockQuestions& asked, const questions::BlockReport& report, bool in_detail)
      : asked_(asked), report_(report), teller_(asked, report, report.best.prelude, in_detail) {}

  void tell() const {
    teller_.tell_board();
    tell_best();
    teller_.tell_remarks();
    if (report_.given) tell_given(*report_.given);
    if (report_.ranking) tell_ranking(*report_.ranking);
    if (report_.tradeoff) tell_tradeoff(*report_.tradeoff);
  }

 private:
  void tell_best() const {
    const combat::BlockPlan& best = report_.best;
    print_heading(headline());
    tell_play(best.blocks, *report_.story);
    if (best.survives == true) teller_.tell_worth(questions::worth_of(best), fmt::format(" ({})", without_blocks()));
    if (best.holds_floor) {
      print_labelled("Floor", fmt::format("{} above {}", *best.holds_floor ? "life stays" : "no block keeps life",
                                          *asked_.table.life_floor));
    }
    if (!best.proven)
      print_unproven(best.stop, best.bound ? "no block scores more than " + to_string(*best.bound) : "");
  }

  [[nodiscard]] std::string headline() const {
    const combat::BlockPlan& best = report_.best;
    if (!best.survives) return "No surviving block was found so far, but there may be one";
    if (*best.survives) {
      return fmt::format("Best block{}{}", teller_.standing(best.proven, best.forecast),
                         best.blocks.empty() ? ": do not block" : "");
    }
    // That none survives is sure even where a limit cut short the search for the life that would do.
    const std::string standing = best.proven || !report_.unread.empty() ? teller_.standing(true) : "";
    if (best.life_needed)
      return fmt::format("No block survives{}. This one would at {} life", standing, *best.life_needed);
    return fmt::format("No block survives{}{}", best.proven ? ", whatever your life" : "", standing);
  }

  [[nodiscard]] std::string without_blocks() const {
    const combat::GradedBlock& grade = *report_.no_block;
    if (grade.survives == true) return "not blocking: " + worth_in_words(questions::worth_of(grade));
    if (grade.stop != Stop::none) return "not blocking was not scored";
    return grade.legal ? "not blocking loses the game" : "not blocking is illegal";
  }

  void tell_play(const combat::Block& block, const combat::Story& story) const {
    if (story.stop != Stop::none) print_line("  " + block_in_words(block, teller_.cast()));
    teller_.tell_story(story);
  }

  void tell_given(const combat::GradedBlock& grade) const {
    if (grade.stop != Stop::none) {
      print_heading(fmt::format("Your block was not graded: {}", describe(grade.stop)));
    } else if (!grade.legal) {
      print_heading("Your block is illegal");
      print_line("  " + printable(grade.reason));
    } else {
      print_heading("Your block, against the attacker's best play");
      tell_play(*asked_.given, *report_.given_story);
      const auto worth = questions::worth_of(grade);
      if (!worth || grade.survives != true) return;
      teller_.tell_worth(worth, teller_.against_best(*worth, questions::worth_of(report_.best), report_.best.proven));
    }
  }

  void tell_ranking(const combat::RankedBlocks& ranking) const {
    print_heading(fmt::format("Best blocks that differ{}", uniqueness(ranking.unique)));
    std::vector<Row> rows;
    rows.reserve(ranking.blocks.size());
    for (const combat::RankedBlock& ranked : ranking.blocks) {
      rows.push_back({worth_in_words(questions::worth_of(ranked, ranking.forecasts.at(rows.size()))),
                      block_in_words(ranked.blocks, teller_.cast())});
    }
    print_moves({teller_.worth_heading(), "Block"}, rows, "rl", ranking.stop);
  }

  void tell_tradeoff(const combat::Tradeoff& tradeoff) const {
    print_heading("Life against material");
    std::vector<Row> rows;
    rows.reserve(tradeoff.points.size());
    for (const combat::TradeoffPoint& point : tradeoff.points) {
      const bool too_low = !report_.holds_floor.empty() && !report_.holds_floor.at(rows.size());
      rows.push_back({std::to_string(point.life_lost), to_string(point.material),
                      block_in_words(point.blocks, teller_.cast()) +
                          (too_low ? styled(Style::yellow, " (breaks the life floor)") : "")});
    }
    print_moves({"Life lost", "Material", "Block"}, rows, "rrl", tradeoff.stop);
  }

  const questions::BlockQuestions& asked_;
  const questions::BlockReport& report_;
  Teller teller_;
};

constexpr auto block_question_options = std::to_array<Option>({
    {"--explain", "", "Tell each event, with its cause"},
    {"--blocks", "BLOCK", "Grade this block, as in \"1/4 and 1/1 block 2/2; 0/1 blocks 3/3\""},
    {"--top", "K", "List the best K blocks that really differ, and say whether the best is unique"},
    {"--tradeoff", "", "For each amount of life lost, list the block that keeps the most material"},
    after_attack_triggers_option,
    json_option,
});

Status solve_contest_block(const Arguments& arguments) {
  for (const Option& option : join_options(board_options, block_question_options))
    arguments.refuse_both("--contest", option.name);
  const combat::Board board = combat::parse_contest_board(decode_text(position_text(arguments)));
  const combat::BlockAnswer answer = solve_block(board, search_limits(arguments));
  print(combat::format_contest_block(answer.blocks));
  if (answer.proven) return Status::done;
  print_error(fmt::format("maximin: the block is not proven: {}\n", describe(answer.stop)));
  return Status::unproven;
}

Status run_solve_block(const Arguments& arguments) {
  if (arguments.has("--contest")) return solve_contest_block(arguments);
  const bool as_json = arguments.has(json_option.name);
  questions::BlockQuestions asked;
  asked.top = arguments.integer("--top", 1, combat::max_ranked_blocks);
  asked.tradeoff = arguments.has("--tradeoff");
  asked.explain = arguments.has("--explain") || !as_json;
  asked.given = read_board(position_text(arguments), arguments, combat::Side::defenders, asked).block;
  if (auto block =
          arguments.parsed("--blocks", [&](std::string_view text) { return parse_block(text, asked.table); })) {
    asked.given = std::move(block);
  }
  const questions::BlockReport report = report_block(asked, search_limits(arguments));
  if (as_json) {
    print_json(
        [&](json::Writer& out) { write_block_report(out, asked, report, {.board = true, .events = asked.explain}); });
  } else {
    BlockTeller(asked, report, arguments.has("--explain")).tell();
  }
  return report.stop == Stop::none ? Status::done : Status::unproven;
}

constexpr auto block_options =
    join_options(board_options, block_question_options,
                 std::array{Option{"--contest", "", "Read and print the format of Code Golf question 55197"},
                            input_option, time_limit_option, node_limit_option});

constexpr auto block_examples = std::to_array<std::string_view>({
    R"(maximin solve block "2/2, 3/3 vs 1/4, 1/1, 0/1")",
    R"(maximin solve block --life 4 --explain "11/11 menace trample vs 2x 4/4")",
    R"(maximin solve block --blocks "1/4 blocks 3/3" --top 3 --tradeoff "2/2, 3/3 vs 1/4, 1/1, 0/1")",
    R"(maximin solve block --may-have "+3/+3, removal" "3/3, 2/2 vs 4/4, 1/1, I'm at 5")",
    R"(maximin solve block --contest "[[2,2],[3,3]] [[1,4],[1,1],[0,1]]")",
});

}  // namespace

constinit const Command solve_block_command{
    .name = "solve block",
    .operands = "[BOARD]",
    .summary = "Find the best block in Magic combat",
    .description =
        "BOARD is the attackers, \"vs\", and your creatures, by their numbers and keywords or by their card names. "
        "Without it, the board is read from --input or standard input.\n\nIf both life totals are known, it plays to "
        "win: what is forced is proven, and the rest is estimated. Otherwise survival comes first, and the score is "
        "then the "
        "value of your survivors, less the value of theirs, less the life that you lose times the life weight, after "
        "the attacker's best play. A creature is worth its power plus its toughness unless the board says "
        "otherwise, as in \"2/2 value 10\".",
    .options = block_options,
    .examples = block_examples,
    .run = run_solve_block,
};

}  // namespace maximin::cli
