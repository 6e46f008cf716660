#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "board.hpp"
#include "combat/teller.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"
#include "solve.hpp"

namespace maximin::cli {
namespace {

using combat::Event;

std::array<Cast, 2> casts_of(const combat::Table& table, const combat::Prelude& prelude) {
  const auto creatures = [&](combat::Side side, const std::vector<combat::Creature>& more) {
    std::vector<combat::Creature> all = present(table, side).creatures;
    all.insert(all.end(), more.begin(), more.end());
    return all;
  };
  const auto attackers = creatures(combat::Side::attackers, prelude.more_attackers);
  const auto defenders = creatures(combat::Side::defenders, prelude.more_defenders);
  return {Cast(attackers, defenders), Cast(defenders, attackers)};
}

/// Whether a table of fights leaves it out.
bool is_beyond_fights(const Event& event) {
  using enum Event::Kind;
  return event.kind == cast || event.kind == activate || event.kind == trigger || event.kind == change ||
         event.kind == enter || event.kind == leave || event.kind == cards;
}

void tell_counters(std::string_view whose, const std::vector<int>& counters, const Cast& cast,
                   decltype(&Cast::attackers) names) {
  std::map<int, std::vector<int>> by_amount;
  for (int index = 0; index < std::ssize(counters); ++index) {
    if (counters[index] > 0) by_amount[counters[index]].push_back(index);
  }
  for (const auto& [amount, indices] : by_amount) {
    print_line(fmt::format("  {0} {1} {2} -{3}/-{3} in counters.", whose, listed((cast.*names)(indices), " and "),
                           indices.size() == 1 ? "has" : "have", amount));
  }
}

/// A number at the start, and each other that it comes to.
class Course {
 public:
  explicit Course(std::optional<std::int64_t> start) : last_(start), text_(std::to_string(start.value_or(0))) {}

  void go_to(std::optional<std::int64_t> number) {
    if (!last_ || !number || number == last_) return;
    text_ += fmt::format(" -> {}", *(last_ = number));
    changed_ = true;
  }
  void add(std::int64_t more) { go_to(last_.value_or(0) + more); }
  void add_line(std::string_view name, std::vector<std::string>& lines) const {
    if (changed_) lines.push_back(fmt::format("  {}: {}", name, text_));
  }

 private:
  std::optional<std::int64_t> last_;
  std::string text_;
  bool changed_ = false;
};

/// The totals of a defender who asks about one combat.
void tell_defender(const combat::Table& table, const combat::Explanation& play) {
  static constexpr std::array losses{"the game, at 0 life or less", "the game, by poison",
                                     "the game, by commander damage"};
  const combat::Seat& seat = table.defender;
  const combat::Check last = play.checks.empty() ? combat::Check{.poison = seat.poison} : play.checks.back();
  if (seat.life) print_labelled("Life", fmt::format("{} -> {}", *seat.life, *seat.life - last.life_lost));
  if (last.poison != seat.poison) print_labelled("Poison", fmt::format("{} -> {}", seat.poison, last.poison));
  if (play.loss) print_labelled("You lose", styled(Style::red, losses.at(static_cast<std::size_t>(*play.loss))));
}

}  // namespace

Teller::Teller(const questions::CombatQuestions& asked, const questions::CombatReport& report,
               const combat::Prelude& prelude, bool in_detail)
    : asked_(&asked),
      report_(&report),
      prelude_(&prelude),
      casts_(casts_of(asked.table, prelude)),
      in_detail_(in_detail) {}

bool Teller::asker_attacks(std::size_t combat) const { return asks_attack(asked_->table.moment) == (combat % 2 == 0); }

void Teller::tell_board() const {
  print_board(*asked_, report_->unread);
  if (prelude_->events.empty()) return;
  print_heading(asks_attack(asked_->table.moment) ? "Before the attack" : "Before the block");
  print_events(prelude_->events);
}

void Teller::tell_later_attack(const combat::Combat& combat, std::size_t index) const {
  const Cast& cast = casts_.at(index % 2);
  const std::string_view whose = asker_attacks(index) ? "Your" : "Their";
  const std::string when = index == 1 ? "back" : fmt::format("in turn {}", index + 1);
  print_heading(fmt::format("{} best attack {}: {}", whose, when, attack_in_words(combat.attack, cast)));
  tell_counters(whose, combat.counters_on_attackers, cast, &Cast::attackers);
  tell_counters(asker_attacks(index) ? "Their" : "Your", combat.counters_on_defenders, cast, &Cast::defenders);
}

void Teller::tell_fights(const std::vector<combat::Fight>& fights, const combat::Story& story,
                         std::size_t index) const {
  print_fights(fights, casts_.at(index % 2));
  std::vector<Event> events;
  for (std::size_t place = story.before_declaration; place < story.events.size(); ++place) {
    const Event& event = story.events[place];
    // The table shows who attacks and who blocks.
    const bool declares = event.kind == Event::Kind::attack || event.kind == Event::Kind::block;
    if (std::cmp_equal(event.turn, index + 1) && !declares) events.push_back(event);
  }
  if (in_detail_ || std::ranges::any_of(events, is_beyond_fights)) print_events(events);
}

void Teller::tell_totals(const combat::Story& story) const {
  const combat::Table& table = asked_->table;
  std::array lives{Course(table.defender.life), Course(table.attacker.life)};
  std::array poisons{Course(table.defender.poison), Course(table.attacker.poison)};
  for (std::size_t index = 0; index < story.combats.size(); ++index) {
    lives[0].go_to(story.combats[index].life);
    lives[1].go_to(story.combats[index].attacker_life);
    poisons.at(index % 2).add(story.combats[index].poison);
  }
  const std::size_t yours = asker_attacks(0) ? 1 : 0;
  std::vector<std::string> lines;
  lives.at(1 - yours).add_line("Their life", lines);
  lives.at(yours).add_line("Your life", lines);
  poisons.at(1 - yours).add_line("Their poison", lines);
  poisons.at(yours).add_line("Your poison", lines);
  if (!lines.empty()) print_line("\n" + joined(lines, "\n"));
}

void Teller::tell_story(const combat::Story& story) const {
  if (story.stop != Stop::none) {
    print_line(styled(Style::yellow, fmt::format("  It is not played out: {}.\n", describe(story.stop))));
    return;
  }
  if (!asker_attacks(0)) tell_fights(story.explanation.fights, story, 0);
  // With the goal `win` the later turns rest on an estimate, so they are told only if they are forced or asked for.
  const bool forced = !story.combats.empty() && story.combats.back().loss;
  const bool all_turns = in_detail_ || forced || goal_of(asked_->table) == combat::Goal::score;
  combat::Story told = story;
  if (!all_turns && told.combats.size() > 1) told.combats.resize(1);
  for (std::size_t index = asker_attacks(0) ? 0 : 1; index < told.combats.size(); ++index) {
    const combat::Combat& combat = told.combats[index];
    if (index > 0) tell_later_attack(combat, index);
    if (!combat.attack.empty()) {
      print_line(combat.loss ? "  No block survives. One try:"
                             : fmt::format("  {} best block:", asker_attacks(index) ? "Their" : "Your"));
    }
    tell_fights(combat.fights, told, index);
  }
  const bool one_block = !asker_attacks(0) && told.combats.size() <= 1;
  if (!one_block) tell_totals(told);
  print_line();
  if (!one_block) return;
  tell_defender(asked_->table, story.explanation);
  const std::optional<int> theirs = asked_->table.attacker.life;
  if (theirs && story.after.attacker_life && *story.after.attacker_life != *theirs) {
    print_labelled("Their life", fmt::format("{} -> {}", *theirs, *story.after.attacker_life));
  }
}

}  // namespace maximin::cli
