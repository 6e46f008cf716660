#include "board/script_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

namespace maximin::combat::notation {
namespace {

/// Far more than two sides of `max_creatures` need, so that a long text cannot fill the memory.
constexpr std::size_t most_mentions = 5 * std::size_t{max_creatures};

template <class T>
bool are_at_odds(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b && a != b;
}

bool are_different(Player a, Player b) { return are_at_odds(a.role, b.role) || are_at_odds(a.person, b.person); }

void describe(Player& known, Player more) {
  if (more.role) known.role = more.role;
  if (more.person) known.person = more.person;
}

int creatures_in(const Mention& mention) { return is_creature(mention.draft) ? mention.draft.count.value_or(1) : 0; }

}  // namespace

Mention* ScriptWriter::last_mention() {
  return script_.mentions.empty() || script_.mentions.back().group != current_ ? nullptr : &script_.mentions.back();
}

bool ScriptWriter::both_listed() const { return script_.versus && script_.groups[script_.versus->after].entries > 0; }

std::size_t ScriptWriter::root_of(std::size_t group) const { return script_.groups[group].parent.value_or(group); }

void ScriptWriter::add(Mention mention, const Scanner& place) {
  mention.group = current_;
  mention.sentence = sentence_;
  ++group().entries;
  group().creatures += creatures_in(mention);
  if (group().creatures > max_creatures || script_.mentions.size() == most_mentions) {
    place.fail(fmt::format("a side has at most {} creatures", max_creatures));
  }
  const bool is_list = group().place == Place::battlefield && !group().fight && !group().loose;
  if (is_list && group().creatures > 0 && group().stance != Stance::blocking) main_ = current_;
  whole_ = script_.mentions.size();
  script_.mentions.push_back(std::move(mention));
}

void ScriptWriter::amend(const Entry& entry, const Scanner& place) {
  if (group().place == Place::hand || group().place == Place::may_have) place.expected("a card's name");
  if (entry.partial) split_off(entry.draft.count.value_or(1), entry.draft.untapped, place);
  const std::size_t meant = sees_collective(place) ? entries_meant(place) : 1;
  for (Mention& mention : std::span(script_.mentions).last(meant)) {
    if (meant > 1 && !is_creature(mention.draft) && !entry.draft.untapped && !entry.draft.typed.body.tapped) continue;
    merge(mention.draft, entry.draft, false, place);
    if (!entry.draft.count || entry.partial) continue;
    if (mention.draft.count.value_or(1) != 1) place.fail("this creature has two counts");
    group().creatures -= creatures_in(mention);
    mention.draft.count = entry.draft.count;
    group().creatures += creatures_in(mention);
  }
}

/// Of how many entries "both", "all" or "each" speaks: the last if it is several, or else the whole group.
std::size_t ScriptWriter::entries_meant(const Scanner& word) const {
  constexpr int most_entries = 20;
  const std::vector<Mention>& mentions = script_.mentions;
  int entries = 0;
  for (auto m = mentions.rbegin(); m != mentions.rend() && m->group == current_ && entries <= most_entries; ++m) {
    ++entries;
  }
  const int last = mentions.back().draft.count.value_or(1);
  if (entries == 1 || (word.sees("both") && last == 2) || (word.sees("each") && last > 1)) return 1;
  const bool two = entries == 2 && mentions[mentions.size() - 2].draft.count.value_or(1) == 1;
  if (last == 1 && (word.sees("both") ? two : entries <= most_entries)) return entries;
  word.fail("it is unclear which creatures this means; say it of each one");
}

/// Makes `count` of the latest entry an entry of their own. In "5 lands, 2 untapped", the rest are tapped.
void ScriptWriter::split_off(int count, bool taps_the_rest, const Scanner& place) {
  std::vector<Mention>& mentions = script_.mentions;
  const std::size_t index = std::min(whole_, mentions.size() - 1);
  EntryDraft& whole = mentions[index].draft;
  const int left = whole.count.value_or(1);
  if (count < 1 || count > left || (left == 1 && index + 1 == mentions.size())) {
    place.fail("the creatures before this are too few to pick from; give these their own power and toughness");
  }
  // Each part is a copy, so a long one would make the work quadratic.
  if (place.offset() - whole.offset > 1000) place.fail("give these creatures their own power and toughness");
  Mention part = mentions[index];
  part.draft.count = count;
  whole.count = left - count;
  whole.typed.body.tapped = whole.typed.body.tapped || taps_the_rest;
  if (left == count) {
    mentions.erase(mentions.begin() + static_cast<std::ptrdiff_t>(index));
    whole_ = mentions.size();
  }
  mentions.push_back(std::move(part));
}

void ScriptWriter::push(Group group, const Scanner& place) {
  if (script_.groups.size() == most_mentions) place.fail("this board has too many parts");
  group.offset = place.offset();
  current_ = script_.groups.size();
  run_ = script_.mentions.size();
  script_.groups.push_back(group);
}

void ScriptWriter::turn(const Scanner& place) {
  if (script_.versus) {
    if (both_listed() || current_ != script_.versus->after)
      place.fail("a board has two sides, and this starts a third");
    return;
  }
  const Group& first = script_.groups[0];
  const bool is_list = group().place == Place::battlefield && !group().loose;
  const bool first_waits = first.entries > 0 && !first.player.known();
  const std::size_t before = first_waits ? 0 : root_of(is_list ? current_ : main_);
  push({}, place);
  script_.versus = {before, current_};
  main_ = current_;
  lasts_ = true;
}

void ScriptWriter::open(Group opened, bool lasts, const Scanner& place) {
  Group& now = group();
  const bool on_battlefield = opened.place == Place::battlefield && now.place == Place::battlefield;
  // After "vs" or "Opponent:", a heading such as "Blockers:" says more of the same list.
  const bool waits = now.entries == 0 && !now.has_facts && !now.parent && !now.loose && !now.fight && !opened.fight &&
                     ((script_.versus && script_.versus->after == current_) ||
                      (now.heading && !now.player.role && !opened.player.person));
  if (on_battlefield && waits && opened.player.known() && !are_different(now.player, opened.player)) {
    describe(opened.player, now.player);
    opened.offset = place.offset();
    now = opened;
    return;
  }
  if (!opened.player.known() && !opened.loose) opened.parent = root_of(now.loose ? main_ : current_);
  push(opened, place);
  lasts_ = lasts;
  if (lasts && opened.place == Place::battlefield) main_ = current_;
}

void ScriptWriter::claim(Person person, const Scanner& place) {
  Group& now = group();
  const std::optional<Person> known = script_.groups[root_of(current_)].player.person;
  if (known == person) return;
  const bool may_describe = now.entries == 0 || (current_ == 0 && now.creatures > 0) || now.player.role.has_value();
  if (!known && !now.parent && !now.loose && may_describe && (now.entries == 0 || !now.player.role)) {
    now.player.person = person;
    now.possessive = true;
    return;
  }
  // "My Jace" among the attackers is not one of them. Their own card is, and its group tells the seating so.
  const bool goes_on = !known && now.player.role && now.place == Place::battlefield && !now.fight;
  push({.player = {.person = person}, .stance = goes_on ? Stance::listed : Stance::owned, .possessive = true}, place);
  lasts_ = false;
}

void ScriptWriter::move(Mention& mention, std::size_t to) {
  for (const auto& [index, sign] : {std::pair(mention.group, -1), std::pair(to, 1)}) {
    script_.groups[index].entries += sign;
    script_.groups[index].creatures += sign * creatures_in(mention);
  }
  mention.group = to;
}

std::vector<Mention*> ScriptWriter::conclude(const Group& said, bool only_last, const Scanner& place) {
  std::vector<Mention>& mentions = script_.mentions;
  std::vector<Mention*> run;
  for (std::size_t i = only_last ? mentions.size() - 1 : std::min(run_, mentions.size() - 1); i < mentions.size();
       ++i) {
    run.push_back(&mentions[i]);
  }
  const std::size_t from = current_;
  Group& now = group();
  const bool whole = std::ssize(run) >= now.entries;
  const bool elsewhere = run[0]->draft.pointer.definite && !run[0]->after_possessive && !whole;
  if (said.fight || now.loose || elsewhere || (are_at_odds(now.player.role, said.player.role) && !whole)) {
    Group moved = said;
    if (now.possessive && whole) describe(moved.player, {.person = now.player.person});
    push(moved, place);
    for (Mention* mention : run) move(*mention, current_);
    lasts_ = false;
    if (script_.groups[from].entries == 0 && script_.groups[from].possessive) script_.groups[from].player = {};
  } else if (are_different(now.player, said.player)) {
    place.fail("this contradicts what was said before of whose creatures these are");
  } else {
    describe(script_.groups[root_of(current_)].player, said.player);
  }
  for (Mention* mention : run) {
    if (said.stance != Stance::listed && !mention->draft.stance) mention->draft.stance = said.stance;
  }
  run_ = mentions.size();
  return run;
}

void ScriptWriter::move_last_mention(Group group, const Scanner& place) {
  push(group, place);
  move(script_.mentions.back(), current_);
}

void ScriptWriter::end_sentence() {
  ++sentence_;
  run_ = script_.mentions.size();
  if (!lasts_ && group().entries > 0 && current_ != main_) current_ = main_;
  if (!lasts_ && group().loose) current_ = main_;
}

}  // namespace maximin::combat::notation
