#include <fmt/core.h>

#include <utility>

#include "board.hpp"
#include "combat/teller.hpp"
#include "maximin/questions/moves.hpp"
#include "play/games.hpp"

namespace maximin::cli {
namespace {

/// A game of one move: the declaration that a table asks for. It is its own arena.
class TableHost {
 public:
  using Arena = TableHost;
  using Move = questions::Move;
  /// The move, once it is made.
  using Position = std::optional<Move>;

  TableHost(const questions::CombatQuestions& asked, Limits limits, search::Seat person)
      : asked_(asked), table_(asked.table), limits_(std::move(limits)), person_(person) {
    if (!table_.strict) report_.unread = unread_lines(table_);
    if (asks_attack(table_.moment)) {
      combat::AttackPlan plan = solve_attack(table_, limits_);
      best_ = {{.attack = plan.attack}, plan.proven};
      prelude_ = std::move(plan.prelude);
    } else {
      combat::BlockPlan plan = solve_block(table_, limits_);
      best_ = {{.blocks = plan.blocks}, plan.proven};
      prelude_ = std::move(plan.prelude);
    }
  }

  [[nodiscard]] std::optional<search::Seat> mover(const Position& made) const {
    return made ? std::nullopt : std::optional(person_);
  }
  static std::optional<Move> automatic(const Position& /*made*/) { return std::nullopt; }
  [[nodiscard]] search::Advice<Move> best(const Position& /*made*/) const { return best_; }
  /// Never asked: the only move is the person's.
  [[nodiscard]] Move random_move(const Position& /*made*/, search::Random& /*random*/) const { return best_.move; }

  [[nodiscard]] std::optional<search::Worth> worth(const Position& /*made*/, const Move& move) const {
    const std::optional<questions::Worth> worth = questions::grade_move(table_, move, limits_).worth;
    if (!worth) return std::nullopt;
    const combat::Outcome outcome = worth->forecast.outcome;
    if (outcome == combat::Outcome::open && worth->score) return {{.score = worth->score->thousandths()}};
    return {{outcome == combat::Outcome::win ? search::Prospect::win : search::Prospect::loss}};
  }

  void play(Position& made, const Move& move) const {
    const questions::ValuedMove graded = questions::grade_move(table_, move, limits_);
    if (!graded.objection.empty()) throw InputError(graded.objection);
    made = move;
  }

  void draw(const Position& /*made*/) const {
    print_line();
    teller().tell_board();
    print_line();
  }

  [[nodiscard]] std::string how_to_move(const Position& /*made*/) const {
    return asks_attack(table_.moment) ? R"(Type your attackers, by name or from 1: "1, 3", "all" or "none".)"
                                      : R"(Type your block, by name or from 1: "1->2, 3->2" or "none".)";
  }

  [[nodiscard]] Move parse(std::string_view text, const Position& /*made*/) const {
    const combat::Table named = questions::with_newcomers(table_, prelude_);
    if (!asks_attack(table_.moment)) return {.blocks = combat::parse_block(text, named, 1)};
    return {.attack = text == "stay home" ? combat::Attack() : combat::parse_attack(text, named, 1)};
  }

  [[nodiscard]] std::string describe(const Move& move, const Position& /*made*/) const {
    return teller().move_in_words(move);
  }

  void narrate(const Position& /*before*/, const Move& move, const Position& /*after*/) const {
    print_line();
    teller().tell_story(questions::tell_move(table_, move, limits_));
  }

  static std::string amount(std::int64_t thousandths) { return points_in_words(thousandths); }

  [[nodiscard]] std::string result(const Position& made) const {
    const std::optional<questions::Worth> worth = questions::grade_move(table_, made.value_or(Move()), limits_).worth;
    const bool scored = worth && worth->forecast.outcome == combat::Outcome::open;
    return fmt::format("{} {}{}.", scored ? "Your score is" : "The result:", worth_in_words(worth),
                       report_.unread.empty() ? "" : ", if that text does nothing");
  }

 private:
  [[nodiscard]] Teller teller() const { return {asked_, report_, prelude_, true}; }

  const questions::CombatQuestions& asked_;
  const combat::Table& table_;
  Limits limits_;
  search::Seat person_;
  search::Advice<Move> best_{};
  combat::Prelude prelude_;
  questions::CombatReport report_;
};

}  // namespace

std::string points_in_words(std::int64_t thousandths) {
  return to_string(Points::from_thousandths(thousandths)) + (thousandths == Points::scale ? " point" : " points");
}

void play_table(const PlaySetup& setup, const questions::CombatQuestions& asked, const Limits& limits,
                search::Seat seat) {
  const bool attacks = asks_attack(asked.table.moment);
  if (attacks != (seat == search::Seat::first)) {
    throw InputError("on this board only the first move is yours, so leave out --as");
  }
  if (!asked.sets.empty()) throw InputError("a game takes no set of tricks; name the cards that they may have");
  TableHost host(asked, limits, seat);
  const std::string rules =
      fmt::format("You {}. All else is then played perfectly for both players.", attacks ? "attack" : "block");
  setup.play(rules, host, host, std::nullopt, seat);
}

}  // namespace maximin::cli
