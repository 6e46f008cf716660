#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "board.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/combat_view.hpp"
#include "maximin/internal/lowering.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/whole_number.hpp"
#include "play/card_row.hpp"
#include "play/games.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

using combat::referee::nobody;
using search::Seat;

/// The labels of the creatures at `indices` on the table.
std::vector<std::string> labels_in(const combat::Lineup& lineup, const std::vector<int>& indices) {
  const std::vector<std::string> all = labels(lineup.creatures);
  std::vector<std::string> chosen;
  chosen.reserve(indices.size());
  for (const int index : indices) chosen.push_back(all.at(lineup.place_of(index)));
  return chosen;
}

std::string label_in(const combat::Lineup& lineup, int index) { return labels_in(lineup, {index}).front(); }

/// Whole numbers, parted by blanks, commas or semicolons.
std::vector<std::int64_t> amounts_in(std::string_view text) {
  std::vector<std::int64_t> amounts;
  for (const std::string_view word : split_at(text, " \t,;")) amounts.push_back(parse_whole_number(word));
  return amounts;
}

class CombatHost {
 public:
  using Arena = combat::Arena;
  using Position = Arena::Position;

  CombatHost(const Arena& arena, Seat person) : arena_(arena), person_(person) {}

  void draw(const Position& position) const {
    const combat::referee::Table& table = position.game.table;
    const combat::View view = view_of(position);
    const bool you_attack = attacks(position);
    const bool declared = position.game.phase != Arena::Phase::attack;
    print_heading(
        fmt::format("{} {}{}", owner(you_attack), declared ? "attackers" : "creatures", standing(table.attacking)));
    draw_cards(view.attackers.creatures, std::vector<std::string>(view.attackers.creatures.size()));
    if (!view.at_home.creatures.empty()) print_line("  At home: " + to_string(view.at_home.creatures));

    std::vector<std::string> blocking;
    for (const int index : view.defenders.indices) {
      const int attacker = table.defending.creatures[index].blocking;
      const bool fights = attacker != nobody && !table.attacking.creatures[attacker].dead;
      blocking.push_back(fights ? fmt::format("blocks {}", view.attackers.place_of(attacker) + 1) : "");
    }
    print_line(styled(Style::bold, fmt::format("{} creatures{}", owner(!you_attack), standing(table.defending))));
    draw_cards(view.defenders.creatures, blocking);
    print_line();
  }

  [[nodiscard]] std::string how_to_move(const Position& position) const {
    if (position.game.phase == Arena::Phase::attack) return R"(Type your attackers: "1, 3", "all" or "none".)";
    if (position.game.phase == Arena::Phase::block) {
      return R"(Type your block, each blocker before its attacker: "1->2, 3->2" or "none".)";
    }
    const combat::View view = view_of(position);
    std::string text =
        position.game.phase == Arena::Phase::first_strike ? "Split your first-strike damage." : "Split your damage.";
    text += " Type a number for each of these, in order:";
    for (const combat::Share& share : open_shares(position)) {
      text += fmt::format("\n  of the {} from {}, to {}", share.total, label_in(view.attackers, share.attacker),
                          receiver(share, view, position));
    }
    return text;
  }

  static Arena::Move parse(std::string_view text, const Position& position) {
    const combat::View view = view_of(position);
    if (position.game.phase == Arena::Phase::attack) {
      constexpr std::string_view opening = "attack with ";
      if (text.starts_with(opening)) text.remove_prefix(opening.size());
      combat::Attack attack = parse_attack(text, view.attackers.creatures, 1);
      for (int& attacker : attack) attacker = view.attackers.indices[attacker];
      return attack;
    }
    if (position.game.phase == Arena::Phase::block) {
      combat::Block block = combat::parse_block(text, {view.attackers.creatures, view.defenders.creatures}, 1);
      for (auto& [defender, attacker] : block) {
        defender = view.defenders.indices[defender];
        attacker = view.attackers.indices[attacker];
      }
      return block;
    }
    const std::vector<std::int64_t> amounts = amounts_in(text.substr(0, text.find('(')));
    if (const auto wanted = std::ssize(open_shares(position)); std::ssize(amounts) != wanted) {
      throw InputError("expected " + counted(wanted, "number"));
    }
    return split_of(position, amounts);
  }

  [[nodiscard]] std::string describe(const Arena::Move& move, const Position& position) const {
    const combat::View view = view_of(position);
    if (const auto* attack = std::get_if<combat::Attack>(&move)) {
      return "attack with " + (attack->empty() ? "none" : listed(labels_in(view.attackers, *attack), " and "));
    }
    if (const auto* block = std::get_if<combat::Block>(&move)) return describe_block(*block, view);
    std::vector<std::string> amounts;
    std::map<int, std::vector<std::string>> dealt;
    for (const combat::Share& share : open_shares(position)) {
      const std::int64_t amount = share.in(std::get<combat::referee::Assignment>(move));
      amounts.push_back(std::to_string(amount));
      if (amount > 0) dealt[share.attacker].push_back(fmt::format("{} to {}", amount, receiver(share, view, position)));
    }
    std::vector<std::string> clauses;
    clauses.reserve(dealt.size());
    for (const auto& [attacker, parts] : dealt) {
      clauses.push_back(fmt::format("{} deals {}", label_in(view.attackers, attacker), listed(parts, " and ")));
    }
    return attacks(position) ? fmt::format("{} ({})", joined(amounts, " "), joined(clauses, "; "))
                             : joined(clauses, "; ");
  }

  void narrate(const Position& before, const Arena::Move& move, const Position& after) const {
    if (after.plan && !before.plan) print_line("There are too many ways to split the damage, so the best is taken.");
    const combat::View view = view_of(before);
    std::vector<std::string> events;
    for (const bool attacker : {true, false}) {
      const bool yours = attacker == attacks(before);
      const combat::Harm harm = harm_done(before, after, attacker);
      std::vector<std::string> losses = labels_in(attacker ? view.attackers : view.defenders, harm.dead);
      if (harm.life_lost > 0) losses.push_back(fmt::format("{} life", harm.life_lost));
      const auto tell = [&](std::string_view verb, const std::string& what) {
        events.push_back(fmt::format("{} {}{} {}.", yours ? "You" : "The engine", verb, yours ? "" : "s", what));
      };
      if (!losses.empty()) tell("lose", listed(losses, " and "));
      if (harm.life_lost < 0) tell("gain", fmt::format("{} life", -harm.life_lost));
      if (harm.poison > 0) tell("get", fmt::format("{} poison", harm.poison));
    }
    if (events.empty()) return;
    const bool first_strike = before.game.phase == Arena::Phase::first_strike;
    const std::string_view step = !std::holds_alternative<combat::referee::Assignment>(move) ? "Triggers:"
                                  : first_strike                                             ? "First strike:"
                                                                                             : "Damage:";
    print_line(fmt::format("{} {}", styled(Style::yellow, step), joined(events, " ")));
  }

  static std::string amount(std::int64_t thousandths) { return points_in_words(thousandths); }

  [[nodiscard]] std::string result(const Position& position) const {
    const search::Worth worth = arena_.result(position, person_);
    if (worth.score) return fmt::format("Your score is {}.", to_string(Points::from_thousandths(*worth.score)));
    return worth.prospect == search::Prospect::win ? "You win: the engine does not survive."
                                                   : "You lose: you do not survive.";
  }

 private:
  [[nodiscard]] bool attacks(const Position& position) const { return arena_.attacker(position) == person_; }

  static std::string_view owner(bool you) { return you ? "Your" : "The engine's"; }

  static std::string standing(const combat::referee::Player& player) {
    std::vector<std::string> facts;
    if (player.starting_life) facts.push_back(fmt::format("{} life", *player.starting_life - player.life_lost));
    if (player.poison > 0) facts.push_back(fmt::format("{} poison", player.poison));
    return facts.empty() ? "" : fmt::format(" ({})", listed(facts));
  }

  [[nodiscard]] std::string receiver(const combat::Share& share, const combat::View& view,
                                     const Position& position) const {
    if (share.blocker != nobody) return label_in(view.defenders, share.blocker);
    const combat::Target target = view.attackers.creatures[view.attackers.place_of(share.attacker)].target;
    return target == combat::Target::planeswalker ? "the planeswalker" : attacks(position) ? "the engine" : "you";
  }

  /// In labels that `parse_block` reads back.
  static std::string describe_block(const combat::Block& block, const combat::View& view) {
    const std::vector<std::string> attackers = labels(view.attackers.creatures);
    const std::vector<std::string> defenders = labels(view.defenders.creatures);
    std::map<int, std::vector<std::string>> gangs;
    for (const auto [defender, attacker] : block) {
      gangs[view.attackers.place_of(attacker)].push_back(defenders[view.defenders.place_of(defender)]);
    }
    std::vector<std::string> fights;
    fights.reserve(gangs.size());
    for (const auto& [attacker, gang] : gangs) {
      fights.push_back(
          fmt::format("{} {} {}", listed(gang, " and "), gang.size() == 1 ? "blocks" : "block", attackers[attacker]));
    }
    return fights.empty() ? "no block" : joined(fights, "; ");
  }

  const Arena& arena_;
  Seat person_;
};

Limits limits_of(const PlaySetup& setup) {
  Limits limits;
  limits.time = setup.arguments.duration(time_limit_option.name).value_or(limits.time);
  return limits;
}

/// The board as the player in `seat` has typed it, for a game that starts with an attack or with a block.
questions::CombatQuestions given_table(const PlaySetup& setup, Seat seat, bool attack) {
  questions::CombatQuestions asked;
  const combat::Side side = seat == Seat::first ? combat::Side::attackers : combat::Side::defenders;
  const questions::StatedMove stated = read_board(*setup.position, setup.arguments, side, asked);
  if (stated.block || stated.attack) throw InputError("the board states a move; in a game, you type it when asked");
  combat::Table& table = asked.table;
  if (asks_attack(table.moment) != attack) {
    table.moment = attack ? combat::Moment::before_attack : combat::Moment::attackers_declared;
  }
  table.goal = combat::Goal::score;
  // The referee's game has no way to refuse a line later on.
  if (auto unread = unread_lines(table); table.strict && !unread.empty()) throw combat::UnreadText(std::move(unread));
  return asked;
}

void play_combat(const PlaySetup& setup, auto board, Seat seat, std::string_view turns) {
  const std::string rules = fmt::format(
      "You {}. Survival comes first.\nThen a creature counts its power plus its toughness, and a point of life {}.",
      turns, to_string(board.weights.life));
  combat::Arena arena(std::move(board), limits_of(setup));
  setup.play(rules, CombatHost(arena, seat), arena, arena.start(), seat);
}

void play_plain_attack(const PlaySetup& setup, combat::AttackBoard board, Seat seat) {
  const std::string_view part = seat == Seat::first ? (board.turns == 1 ? "attack" : "attack, then block")
                                                    : (board.turns == 1 ? "block" : "block, then attack");
  play_combat(setup, std::move(board), seat, part);
}

void show_unread(const questions::CombatQuestions& asked) {
  const std::vector<combat::CardNote> unread = unread_lines(asked.table);
  if (unread.empty()) return;
  print_board(asked, unread);
  print_heading("The game is played as if that text does nothing");
}

}  // namespace

void play_block(const PlaySetup& setup) {
  const Seat seat = setup.seat("attacker", "defender", Seat::second);
  const std::string_view part = seat == Seat::first ? "split the attackers' damage" : "block";
  search::Random random(setup.seed);
  if (!setup.position) return play_combat(setup, combat::deal_block(random, seat), seat, part);
  const questions::CombatQuestions asked = given_table(setup, seat, false);
  std::optional<combat::Board> board = lower_block(asked.table);
  if (!board || asked.table.turns > 1 || !asked.sets.empty()) return play_table(setup, asked, limits_of(setup), seat);
  show_unread(asked);
  play_combat(setup, std::move(*board), seat, part);
}

void play_attack(const PlaySetup& setup) {
  const Seat seat = setup.seat("attacker", "defender", Seat::first);
  if (!setup.position) {
    search::Random random(setup.seed);
    const auto turns = static_cast<int>(setup.arguments.integer("--turns", 1, 2).value_or(1));
    return play_plain_attack(setup, combat::deal_attack(random, turns), seat);
  }
  const questions::CombatQuestions asked = given_table(setup, seat, true);
  std::optional<combat::AttackBoard> board = lower_race(asked.table, asked.table.turns.value_or(1));
  // The referee knows two turns, and no bonus that ends between them.
  const auto fades = [](const combat::Piece& piece) { return piece.fading != combat::Fading(); };
  if (!board || board->turns > 2 || !asked.sets.empty() || std::ranges::any_of(asked.table.attacker.creatures, fades) ||
      std::ranges::any_of(asked.table.defender.creatures, fades)) {
    return play_table(setup, asked, limits_of(setup), seat);
  }
  show_unread(asked);
  play_plain_attack(setup, std::move(*board), seat);
}

}  // namespace maximin::cli
