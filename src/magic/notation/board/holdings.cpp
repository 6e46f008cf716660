#include "board/holdings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "board/likeness.hpp"
#include "entry/links.hpp"
#include "maximin/internal/spelling.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

using Found = std::vector<std::list<Holding>::iterator>;

/// How a message calls what a pointer points at.
std::string called(const EntryDraft& pointer) {
  if (!pointer.pointer.words.empty()) return quoted_excerpt(pointer.pointer.words);
  return pointer.size ? fmt::format("{}/{}", pointer.size->power, pointer.size->toughness) : "such creature";
}

/// Keeps those that pass `test`, if any does.
template <class Test>
void prefer(Found& found, Test test) {
  if (std::ranges::any_of(found, [&](auto holding) { return test(*holding); })) {
    std::erase_if(found, [&](auto holding) { return !test(*holding); });
  }
}

class Gatherer {
 public:
  Gatherer(const Script& script, const Seating& seating, CardFinder& cards, const Scanner& text)
      : script_(script), seating_(seating), cards_(cards), text_(text) {}

  std::list<Holding> gather() {
    for (const Mention& mention : script_.mentions) {
      if (mention.host.empty()) take(mention);
    }
    // These may point at what is named later.
    for (const Mention& mention : script_.mentions) {
      if (!mention.host.empty()) attach(mention);
    }
    for (Holding& holding : holdings_) {
      if (!holding.draft.target.empty()) aim(holding);
    }
    for (const PlacedFact& placed : script_.facts) {
      if (placed.fact.kind == Fact::Kind::commander_damage) give_commander_damage(placed);
    }
    return std::move(holdings_);
  }

 private:
  [[nodiscard]] const Group& group_of(const Mention& mention) const { return script_.groups[mention.group]; }

  [[nodiscard]] std::optional<Side> side_of(const Mention& mention) const {
    return mention.draft.owner ? seating_.side_of(*mention.draft.owner) : seating_.side_of_group(mention.group);
  }

  [[nodiscard]] Stance stance_of(const Mention& mention) const {
    const EntryDraft& draft = mention.draft;
    return draft.stance.value_or(draft.target.empty() ? group_of(mention).stance : Stance::attacking);
  }

  [[nodiscard]] Place place_of(const Mention& mention) const {
    const EntryDraft& draft = mention.draft;
    const Group& group = group_of(mention);
    if (draft.place) return *draft.place;
    // "He may have Giant Growth, with 2 Forests open".
    const bool is_mana =
        draft.untapped || (mention.after_with && draft.card && has_type(*draft.card, "land")) ||
        (group.place == Place::may_have && !group.heading && draft.card && has_type(*draft.card, "land"));
    return group.place >= Place::hand && is_mana ? Place::battlefield : group.place;
  }

  template <class Test>
  Found find(Side side, std::size_t offset, Test test) {
    constexpr std::size_t most_work = 1'000'000;
    work_ += holdings_.size();
    if (work_ > most_work) text_.fail_at(offset, "this board is too long to speak of its cards twice; list each once");
    Found found;
    for (auto holding = holdings_.begin(); holding != holdings_.end(); ++holding) {
      if (holding->side == side && holding->place < Place::hand && test(*holding)) found.push_back(holding);
    }
    return found;
  }

  Found find_like(const EntryDraft& pointer, Side side) {
    return find(side, pointer.offset, [&](const Holding& earlier) { return fits(pointer, earlier.draft); });
  }

  /// The earlier cards that `mention` may be.
  Found candidates(const Mention& mention, std::optional<Side> side) {
    const EntryDraft& draft = mention.draft;
    const Group& group = group_of(mention);
    const Stance stance = stance_of(mention);
    const bool acts = stance == Stance::attacking || stance == Stance::blocking || group.fight;
    if (draft.pointer.definite || draft.pointer.unknown || !side) {
      Found found = side ? find_like(draft, *side) : Found();
      // "The 5/5 has trample" may follow either player's list.
      const bool starts_list = &mention == script_.mentions.data() || (&mention - 1)->group != mention.group;
      const bool starts_sentence = !starts_list && (&mention - 1)->sentence != mention.sentence;
      if (side && (acts || mention.after_possessive || starts_list || !(found.empty() || starts_sentence)))
        return found;
      for (const Side other : {Side::attackers, Side::defenders}) {
        if (other != side) std::ranges::copy(find_like(draft, other), std::back_inserter(found));
      }
      return found;
    }
    if (draft.pointer.another || group.also || !is_creature(draft) || !has_other_group(*side, mention.group)) return {};
    // "I have a 3/3. I block with a 3/3" is one creature.
    const bool picks = acts || mention.after_possessive || stance == Stance::home;
    Found found = find(*side, draft.offset, [&](const Holding& earlier) {
      const bool is_free = earlier.stance == Stance::owned || group.fight || mention.after_possessive ||
                           (earlier.stance == Stance::listed && (stance == Stance::blocking || !group.heading));
      const bool in_doubt = !picks && (stance == Stance::owned || earlier.stance == Stance::owned);
      return earlier.mention->group != mention.group && earlier.stance != Stance::home &&
             (picks ? is_free && (stance != Stance::home || earlier.stance == Stance::owned) : in_doubt) &&
             fits(draft, earlier.draft) && fits_in_detail(draft, earlier.draft);
    });
    if (!picks && !found.empty()) {
      text_.fail_at(draft.offset,
                    fmt::format("is this the {} that is named before? Write \"the\" if so, and \"another\" "
                                "if not",
                                called(draft)));
    }
    return found;
  }

  /// Whether that side has creatures in another group. Most boards have not, and need no search.
  [[nodiscard]] bool has_other_group(Side side, std::size_t group) const {
    const std::optional<std::size_t> first = first_group_.at(static_cast<std::size_t>(side));
    return first && first != group;
  }

  /// Makes `count` of the holding's cards a holding of their own, just after it.
  std::list<Holding>::iterator split(std::list<Holding>::iterator whole, int count) {
    if (count == whole->count()) return whole;
    const auto part = holdings_.insert(std::next(whole), *whole);
    whole->draft.count = whole->count() - count;
    part->draft.count = count;
    return part;
  }

  /// Those of `found` that `pointer` means, split off from any equal ones.
  Found choose(Found found, const EntryDraft& pointer) {
    prefer(found, [&](const Holding& holding) { return fits_in_detail(pointer, holding.draft); });
    prefer(found, [](const Holding& holding) { return !holding.picked; });
    const bool one_name = pointer.card && found.size() == 1 && found[0]->count() == 1;
    if (pointer.pointer.plural && !pointer.count && (pointer.pointer.definite || one_name || !pointer.card))
      return found;
    int wanted = pointer.count.value_or(1);
    int total = 0;
    for (const auto& holding : found) total += holding->count();
    if (total < wanted)
      text_.fail_at(pointer.offset, fmt::format("only {} like this {} named before", total, total == 1 ? "is" : "are"));
    const auto is_like_first = [&](auto holding) {
      return holding->side == found[0]->side && holding->stance == found[0]->stance &&
             one_of(holding->draft) == one_of(found[0]->draft);
    };
    if (total > wanted && !std::ranges::all_of(found, is_like_first)) {
      text_.fail_at(pointer.offset,
                    "this could be more than one creature; give the one that you mean a label, as in "
                    "\"Bob (2/2)\", and use that");
    }
    Found chosen;
    for (auto holding = found.begin(); wanted > 0; ++holding) {
      chosen.push_back(split(*holding, std::min(wanted, (*holding)->count())));
      wanted -= chosen.back()->count();
    }
    return chosen;
  }

  [[nodiscard]] Piece one_of(const EntryDraft& draft) const {
    Piece piece = finish(draft, text_);
    piece.body.count = 1;
    return piece;
  }

  void take(const Mention& mention) {
    const std::optional<Side> side = side_of(mention);
    const Place place = place_of(mention);
    const bool is_elsewhere = place >= Place::hand || group_of(mention).place == Place::permanents;
    Found found = is_elsewhere ? Found() : candidates(mention, side);
    const Stance stance = stance_of(mention);
    if (!mention.draft.has_body() && stance == Stance::attacking && mention.draft.pointer.plural) {
      prefer(found, [](const Holding& holding) { return !cannot_attack(holding.draft); });
    }
    if (found.empty()) return add(mention, side, place);
    const std::optional<int> fight = group_of(mention).fight;
    for (const auto& holding : choose(std::move(found), mention.draft)) {
      merge(holding->draft, mention.draft, true, text_);
      if (fight) holding->fights.push_back(*fight);
      if (stance == Stance::listed || stance == Stance::owned) continue;
      // To say what an attacker attacks picks no attackers.
      const bool only_aims = holding->stance != Stance::owned && !mention.draft.target.empty();
      holding->picked = holding->picked || (stance != Stance::home && !only_aims);
      if (!only_aims) holding->stance = stance;
    }
  }

  void add(const Mention& mention, std::optional<Side> side, Place place) {
    EntryDraft draft = mention.draft;
    const Group& group = group_of(mention);
    if (draft.pointer.unknown) {
      draft.card = cards_.require(draft.pointer.words, text_, draft.pointer.words_offset);
      draft.typed.body.name.clear();
      draft.typed.body.types.clear();
    }
    const bool must_point = !draft.card && (draft.pointer.definite || group.fight) && side &&
                            has_other_group(*side, mention.group) &&
                            (draft.pointer.definite || *side == Side::attackers);
    if (!side || must_point || !draft.has_body() ||
        (draft.pointer.definite && draft.pointer.plural && !draft.count && !draft.card)) {
      text_.fail_at(draft.offset, fmt::format("no {} is named before this", called(draft)));
    }
    std::optional<std::size_t>& first = first_group_.at(static_cast<std::size_t>(*side));
    if (!first && is_creature(draft) && place < Place::hand) first = mention.group;
    Holding holding{std::move(draft), *side, place, stance_of(mention), &mention};
    if (group.fight) holding.fights.push_back(*group.fight);
    holdings_.push_back(std::move(holding));
  }

  /// "Fury Mantle on the 2/2".
  void attach(const Mention& mention) {
    const EntryDraft& host = mention.host[0];
    const std::optional<Side> owner = side_of(mention);
    Found found;
    for (const Side side : {Side::attackers, Side::defenders}) {
      if (host.owner && seating_.side_of(*host.owner) != side) continue;
      std::ranges::copy(find_like(host, side), std::back_inserter(found));
    }
    if (found.empty()) text_.fail_at(host.offset, fmt::format("no {} is on this board", called(host)));
    for (const auto& holding : choose(std::move(found), host)) {
      EntryDraft attachment = mention.draft;
      // A sentence of its own does not say whose it is, unless it starts with "my".
      const bool is_listed = &mention == script_.mentions.data() || (&mention - 1)->group != mention.group ||
                             (&mention - 1)->sentence == mention.sentence || mention.after_possessive;
      attachment.typed.opponents = owner && is_listed && holding->side != owner;
      merge(holding->draft, host, true, text_);
      holding->draft.attached.push_back(std::move(attachment));
    }
  }

  /// Finds the planeswalker or battle that `attacker` attacks among the defender's cards, or puts it there.
  void aim(Holding& attacker) {
    EntryDraft target = attacker.draft.target[0];
    if (attacker.side != Side::attackers) text_.fail_at(target.offset, "only an attacker can attack this");
    if (target.owner && seating_.side_of(*target.owner) != Side::defenders &&
        !(target.card && has_type(*target.card, "battle"))) {
      text_.fail_at(target.offset, "a creature cannot attack its own player's planeswalker; check who attacks");
    }
    const std::vector<Counters>& loyalty = target.typed.counters;

    Found found = find(Side::defenders, target.offset, [&](const Holding& held) {
      return held.draft.card && can_be_attacked(*held.draft.card) && fits(target, held.draft) &&
             (loyalty.empty() || held.draft.typed.counters.empty() || held.draft.typed.counters == loyalty);
    });
    if (found.size() > 1) text_.fail_at(target.offset, "this could be more than one planeswalker; name it in full");
    if (found.size() == 1) {
      if (!loyalty.empty()) found[0]->draft.typed.counters = loyalty;
      attacker.target = &*found[0];
      return;
    }
    if (target.pointer.unknown && loyalty.empty() && cards_.likely_names(target.pointer.words).empty()) {
      text_.fail_at(target.offset, fmt::format("no planeswalker is named {}; give its loyalty, as in \"(3 loyalty)\"",
                                               called(target)));
    }
    if (target.pointer.unknown) {
      target.card = loyalty.empty() ? cards_.require(target.pointer.words, text_, target.pointer.words_offset)
                                    : unnamed_planeswalker(target.pointer, cards_, text_);
    }
    if (loyalty.empty() && target.card->spelling == "planeswalker") {
      attacker.draft.typed.body.target = Target::planeswalker;
      return;
    }
    attacker.target = &holdings_.emplace_back(
        Holding{std::move(target), Side::defenders, Place::battlefield, Stance::owned, attacker.mention});
  }

  /// "I'm at 30, 14 commander damage" tells of the commander that dealt it.
  void give_commander_damage(const PlacedFact& placed) {
    const Fact& fact = placed.fact;
    const Side side = other_side(seating_.side_of(fact.player).value_or(Side::defenders));
    Found found = find(side, fact.offset, [](const Holding& holding) { return is_creature(holding.draft); });
    prefer(found, [](const Holding& holding) { return holding.draft.typed.body.commander_damage.has_value(); });
    prefer(found, [&](const Holding& holding) { return holding.draft.offset == placed.after_entry; });
    const bool marked = found.size() == 1 && (found[0]->draft.typed.body.commander_damage ||
                                              found[0]->draft.offset == placed.after_entry || !placed.after_entry);
    if (!marked || found[0]->count() != 1) {
      text_.fail_at(fact.offset,
                    "which creature dealt this? Write it on the commander, as in \"7/7 (commander damage 14)\"");
    }
    found[0]->draft.typed.body.commander_damage = fact.number;
  }

  const Script& script_;
  const Seating& seating_;
  CardFinder& cards_;
  const Scanner& text_;
  std::list<Holding> holdings_;
  /// By side, the group of its first creature.
  std::array<std::optional<std::size_t>, 2> first_group_;
  std::size_t work_ = 0;
};

}  // namespace

bool cannot_attack(const EntryDraft& draft) {
  return has_keyword(draft, Keyword::defender) || has_keyword(draft, Keyword::cant_attack) ||
         (draft.typed.body.summoning_sick && !has_keyword(draft, Keyword::haste));
}

std::list<Holding> gather_holdings(const Script& script, const Seating& seating, CardFinder& cards,
                                   const Scanner& text) {
  return Gatherer(script, seating, cards, text).gather();
}

}  // namespace maximin::combat::notation
