#include "review/words.hpp"

#include <fmt/core.h>

#include <map>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::questions {
namespace {

using combat::Outcome;
using combat::Side;

std::vector<std::string> labels_of_some(const combat::Table& table, Side side, const std::vector<int>& indices) {
  const std::vector<std::string> all = labels(table.seat(side).creatures);
  std::vector<std::string> some;
  some.reserve(indices.size());
  for (const int index : indices) {
    some.push_back(index >= 0 && index < std::ssize(all) ? all[static_cast<std::size_t>(index)] : "a token");
  }
  return some;
}

std::string names_of_some(const combat::Table& table, Side side, const std::vector<int>& indices) {
  return listed(labels_of_some(table, side, indices), " and ");
}

/// The creatures that `side` loses: those that could fight, and then those that stood by.
std::vector<std::string> losses_of(const combat::Table& table, const combat::Story& story, Side side) {
  std::vector<std::string> lost =
      labels_of_some(table, side, side == Side::attackers ? story.after.dead_attackers : story.after.dead_defenders);
  for (const combat::Event& event : story.events) {
    if (event.kind != combat::Event::Kind::die) continue;
    for (const combat::Standing& dead : event.changed) {
      const bool stood_by = dead.object.side == side && dead.object.list == combat::ObjectId::List::permanent;
      if (stood_by && dead.object == event.object) lost.push_back(dead.label);
    }
  }
  return lost;
}

/// The player who decides and their opponent, as the log's owner would be told of them.
struct Persons {
  explicit Persons(bool mine)
      : subject(mine ? "you" : "they"), self(mine ? "you" : "them"), other(mine ? "them" : "you") {}

  std::string_view subject;
  std::string_view self;
  std::string_view other;
};

/// `kills Ogre, loses Elf and takes you to 12`, with the move as its subject.
std::string ending_text(const combat::Table& table, const combat::Story& story, const Persons& who) {
  const combat::After& after = story.after;
  const bool attacks = asks_attack(table.moment);
  const Side own = attacks ? Side::attackers : Side::defenders;
  const std::vector<std::string> lost = losses_of(table, story, own);
  const std::vector<std::string> killed = losses_of(table, story, other_side(own));
  std::vector<std::string> parts;
  if (!killed.empty()) parts.push_back("kills " + listed(killed, " and "));
  if (!lost.empty()) parts.push_back("loses " + listed(lost, " and "));
  if (after.life && after.life != table.defender.life) {
    parts.push_back(fmt::format("takes {} to {}", attacks ? who.other : who.self, *after.life));
  }
  if (parts.empty()) return attacks ? "deals no damage" : "loses nothing";
  return listed(parts, parts.size() > 2 || lost.size() > 1 || killed.size() > 1 ? ", and " : " and ");
}

std::string race_text(const combat::Table& table, const Assessment& graded, const Persons& who) {
  const combat::Forecast& played = graded.played_worth.forecast;
  const std::string_view move = asks_attack(table.moment) ? "attack" : "block";
  if (played.outcome != Outcome::loss) {
    return fmt::format("The best {} wins by force in {} if no card changes the board, and this one lets that go.", move,
                       counted(graded.best_worth.forecast.ends_in.value_or(1), "combat"));
  }
  if (asks_attack(table.moment) && played.ends_in == 2) {
    return fmt::format("After this the swing back kills {}, and after the best attack it does not.", who.self);
  }
  return fmt::format("After this {} lose the race in {} if no card changes the board, and after the best {} {} do not.",
                     who.subject, counted(played.ends_in.value_or(1), "combat"), move, who.subject);
}

}  // namespace

std::string move_text(const combat::Table& table, const Move& move) {
  if (asks_attack(table.moment)) {
    return move.attack.empty() ? "no attack" : "attack with " + names_of_some(table, Side::attackers, move.attack);
  }
  std::map<int, std::vector<int>> gangs;
  for (const combat::Pairing& pair : move.blocks) gangs[pair.attacker].push_back(pair.defender);
  std::vector<std::string> fights;
  fights.reserve(gangs.size());
  for (const auto& [attacker, gang] : gangs) {
    fights.push_back(fmt::format("{} {} {}", names_of_some(table, Side::defenders, gang),
                                 gang.size() == 1 ? "blocks" : "block",
                                 names_of_some(table, Side::attackers, {attacker})));
  }
  return fights.empty() ? "no block" : joined(fights, "; ");
}

std::string unread_text(const combat::UnreadText& unread) {
  const combat::CardNote& line = unread.lines().at(0);
  return fmt::format("{} has text that can matter and is not understood: \"{}\"", line.card, line.text);
}

std::string ending_in_words(const combat::Table& table, const combat::After& after) {
  std::vector<std::string> gone;
  if (!after.dead_attackers.empty()) gone.push_back(names_of_some(table, Side::attackers, after.dead_attackers));
  if (!after.dead_defenders.empty()) gone.push_back(names_of_some(table, Side::defenders, after.dead_defenders));
  return fmt::format("{} died or left; the defender ended at {} and the attacker at {}",
                     gone.empty() ? "nothing" : joined(gone, " and "), after.life.value_or(0),
                     after.attacker_life.value_or(0));
}

std::string shortfall_text(const combat::Table& table, const Assessment& graded, const Endings& endings, bool mine) {
  const Persons who(mine);
  const bool attacks = asks_attack(table.moment);
  if (graded.slip == Slip::missed_lethal) {
    return attacks ? "The best attack wins at once against every block." : "The best block wins the game at once.";
  }
  if (graded.slip == Slip::avoidable_death) {
    const bool has_life = endings.best && endings.best->after.life && !attacks;
    return fmt::format("This loses the game at once, and the best {} survives{}.", attacks ? "attack" : "block",
                       has_life ? fmt::format(" at {}", *endings.best->after.life) : "");
  }
  if (graded.slip == Slip::lost_race) return race_text(table, graded, who);
  if (!endings.played || !endings.best) return "The best move leaves a better race.";
  const std::string played = ending_text(table, *endings.played, who);
  const std::string best = ending_text(table, *endings.best, who);
  if (!attacks) {
    return played == best ? "Both end this combat alike, and the best block leaves a better board."
                          : fmt::format("This {}; the best block {}.", played, best);
  }
  if (graded.played.attack.empty())
    return fmt::format("Staying home does nothing; against the best block, the best attack {}.", best);
  if (graded.best.attack.empty()) {
    return fmt::format("Against the best block this {}; staying home keeps every blocker.", played);
  }
  return played == best ? "Both end this combat alike, and the best attack leaves a better defence."
                        : fmt::format("Against the best block this {}; the best attack {}.", played, best);
}

}  // namespace maximin::questions
