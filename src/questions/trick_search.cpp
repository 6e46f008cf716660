#include "trick_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "maximin/internal/spelling.hpp"
#include "maximin/questions/moves.hpp"

namespace maximin::questions {
namespace {

using combat::Piece;
using combat::Table;

bool is_of_a_set(const CombatQuestions& questions, const std::string& name) {
  const auto is_named = [&](const Piece& piece) { return piece.body.name == name; };
  const auto holds = [&](const TrickSet& set) {
    return std::ranges::any_of(set.cards, [&](const auto& card) { return card->creature.name == name; });
  };
  return std::ranges::any_of(questions.sets, holds) &&
         std::ranges::none_of(questions.table.seat(opponent_at(questions.table.moment)).may_have, is_named);
}

/// Values the plain best move against one card at a time, and looks for a better move where the card hurts.
class CardByCard {
 public:
  CardByCard(Table table, const Limits& limits, TrickReport& report)
      : without_(std::move(table)), limits_(limits), shared_(limits_), report_(&report) {
    without_.seat(opponent_at(without_.moment)).may_have.clear();
    ValuedMove plain = shared_.noted(best_move(without_, limits_));
    report.plain = std::move(plain.move);
    report.worth = plain.worth;
    report.stop = shared_.stop();
  }

  void add(const Piece& card) {
    if (report_->stop != Stop::none || !report_->worth) return;
    if (std::optional<TrickGroup> group = study(card, *report_->worth)) {
      const auto same = std::ranges::find_if(report_->groups, [&](const TrickGroup& other) {
        return other.best == group->best && same_worth(other.plain, group->plain) &&
               same_worth(other.worth, group->worth);
      });
      TrickGroup& home = same != report_->groups.end() ? *same : report_->groups.emplace_back(std::move(*group));
      home.cards.push_back(card.body.name);
    }
    report_->stop = shared_.stop();
  }

 private:
  std::optional<TrickGroup> study(const Piece& card, const Worth& usual) {
    Table with = without_;
    with.seat(opponent_at(with.moment)).may_have = {card};
    const ValuedMove plain = shared_.noted(grade_move(with, report_->plain, shared_.rest()));
    if (plain.stop != Stop::none) return std::nullopt;
    // A card that is cast before the block can make the plain block illegal.
    const Worth against = plain.worth.value_or(usual);
    TrickGroup group{.plain = against,
                     .harm = shortfall(usual, against, without_),
                     .best = report_->plain,
                     .worth = against,
                     .cost = shortfall(usual, usual, without_)};
    // The card only gives the opponent a choice, so no move gains by it: one that loses nothing is still the best.
    if (plain.worth && same_worth(against, usual)) return group;

    const ValuedMove best = shared_.noted(best_move(with, shared_.rest()));
    if (!best.worth) return std::nullopt;
    if (!plain.worth) {
      group.plain = group.worth = *best.worth;
      group.harm = shortfall(usual, *best.worth, without_);
    }
    if (plain.worth && same_worth(*best.worth, against)) return group;
    group.best = best.move;
    group.worth = *best.worth;
    const ValuedMove in_vain = shared_.noted(grade_move(without_, best.move, shared_.rest()));
    if (in_vain.stop != Stop::none) return std::nullopt;
    if (in_vain.worth) group.cost = shortfall(usual, *in_vain.worth, without_);
    return group;
  }

  Table without_;
  Limits limits_;
  SharedLimits shared_;
  TrickReport* report_;
};

/// True too where text that is not understood leaves it open; the search will name that text.
bool may_pay_for(const Table& table, combat::Side side, const Piece& card) {
  try {
    return can_pay_for(table, side, card);
  } catch (const combat::UnreadText&) {
    return true;
  }
}

/// Leaves each card either in a group or among the unpayable: one that does harm was paid for after all.
void sort_out_unpayable(TrickReport& tricks) {
  for (TrickGroup& group : tricks.groups) {
    const bool harmless = tricks.worth && same_worth(group.plain, *tricks.worth) && group.best == tricks.plain;
    std::vector<std::string>& from = harmless ? group.cards : tricks.unpayable;
    const std::vector<std::string>& kept = harmless ? tricks.unpayable : group.cards;
    std::erase_if(from, [&](const std::string& name) { return std::ranges::count(kept, name) > 0; });
  }
  std::erase_if(tricks.groups, [](const TrickGroup& group) { return group.cards.empty(); });
}

void sort_by_harm(std::vector<TrickGroup>& groups) {
  std::ranges::stable_sort(groups, {}, [](const TrickGroup& group) {
    return std::tuple(group.plain.forecast.outcome, group.plain.forecast.chance, group.plain.score);
  });
}

}  // namespace

TrickSet trick_set(std::string code, combat::CardSource* cards) {
  auto tricks = cards == nullptr ? std::nullopt : cards->tricks_of_set(code);
  if (!tricks) {
    throw InputError(fmt::format("no imported card is of the set {}; check its code, or run maximin cards update",
                                 quoted_excerpt(code)));
  }
  return {std::move(code), std::move(*tricks)};
}

bool has_tricks(const CombatQuestions& questions) {
  return !questions.sets.empty() || !questions.table.seat(opponent_at(questions.table.moment)).may_have.empty();
}

WorstCase::WorstCase(const CombatQuestions& questions, CombatReport& report, SharedLimits& shared, bool card_by_card)
    : questions_(&questions), report_(&report) {
  if (!has_tricks(questions)) return;
  TrickReport& tricks = report.tricks.emplace();
  const combat::Side side = opponent_at(questions.table.moment);
  validate(questions.table);
  std::vector<Piece>& cards = widened_.emplace(questions.table).seat(side).may_have;
  for (const TrickSet& set : questions.sets) {
    for (const auto& card : set.cards) {
      const auto is_same = [&](const Piece& piece) { return piece.body.name == card->creature.name; };
      if (std::ranges::none_of(cards, is_same)) cards.push_back(piece_of(card));
    }
  }
  for (const Piece& card : cards) {
    if (!may_pay_for(questions.table, side, card)) tricks.unpayable.push_back(card.body.name);
  }
  const auto is_unpayable = [&](const Piece& card) { return std::ranges::count(tricks.unpayable, card.body.name) > 0; };
  // A card that was asked for by name stays, for play may yet bring the mana.
  std::erase_if(cards, [&](const Piece& card) { return is_unpayable(card) && is_of_a_set(questions, card.body.name); });
  if (!card_by_card) return;
  CardByCard study(questions.table, shared.half_of_rest(), tricks);
  for (const Piece& card : std::vector(cards)) {
    try {
      study.add(card);
    } catch (const combat::UnreadText& unread) {
      // It may be another card's text that this one sets off.
      std::vector<combat::CardNote> lines = unread.lines();
      for (combat::CardNote& line : lines) line.card = card.body.name;
      if (!leave_out(lines)) throw;
    }
  }
  sort_out_unpayable(tricks);
  sort_by_harm(tricks.groups);
  shared.note(tricks.stop);
}

bool WorstCase::leave_out(const std::vector<combat::CardNote>& lines) {
  if (!widened_ || !report_->tricks) return false;
  std::vector<Piece>& cards = widened_->seat(opponent_at(widened_->moment)).may_have;
  const std::size_t before = cards.size();
  for (const combat::CardNote& line : lines) {
    if (!is_of_a_set(*questions_, line.card)) continue;
    if (std::erase_if(cards, [&](const Piece& card) { return card.body.name == line.card; }) == 0) continue;
    report_->tricks->unread.push_back(line);
    for (TrickGroup& group : report_->tricks->groups) std::erase(group.cards, line.card);
  }
  std::erase_if(report_->tricks->groups, [](const TrickGroup& group) { return group.cards.empty(); });
  return cards.size() < before;
}

}  // namespace maximin::questions
