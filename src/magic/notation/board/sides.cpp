#include "board/sides.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maximin/internal/card_lookup.hpp"

namespace maximin::combat::notation {
namespace {

template <class T>
bool differ(const std::optional<T>& a, const std::optional<T>& b) {
  return a && b && a != b;
}

bool are_different(Player a, Player b) { return differ(a.role, b.role) || differ(a.person, b.person); }
bool are_same(Player a, Player b) { return (a.role && a.role == b.role) || (a.person && a.person == b.person); }

Side opposite(Side side) { return side == Side::attackers ? Side::defenders : Side::attackers; }

void set_once(std::optional<int>& number, const Fact& fact, std::string_view what, const Scanner& text) {
  if (fact.kind == Fact::Kind::life ? fact.number < 1 : fact.number > max_poison) {
    text.fail_at(fact.offset, fmt::format("a player with {} {} has lost already", fact.number, what));
  }
  if (differ(number, std::optional(fact.number))) {
    text.fail_at(fact.offset, fmt::format("one player's {} is given as both {} and {}; say whose each is, as in "
                                          "\"I'm at 4, they're at 9\"",
                                          what, *number, fact.number));
  }
  number = fact.number;
}

}  // namespace

void Sides::add(EntryDraft entry, const Scanner& place) {
  List& list = lists_[current_];
  list.creatures += std::max(entry.count.value_or(1), 1);
  if (list.creatures > max_creatures) place.fail(fmt::format("a side has at most {} creatures", max_creatures));
  list.entries.push_back(std::move(entry));
}

void Sides::add(Fact fact, bool beside_entry, const Scanner& place) {
  if (facts_.size() == longest_list) place.fail("too much is said of life, poison and lands");
  const List& list = lists_[current_];
  const bool begun = list.player.known() || !list.entries.empty() || parted_;
  const bool under_heading = list.player.known() && list.entries.empty();
  facts_.push_back({std::move(fact), begun ? std::optional(current_) : std::nullopt, under_heading, beside_entry});
}

void Sides::turn(const Scanner& place) {
  if (parted_ && (current_ == 0 || !entries().empty())) place.fail("a board has two sides, and this starts a third");
  current_ = 1;
  parted_ = versus_ = true;
}

void Sides::open(Player player, const Scanner& place) {
  const List& list = lists_[current_];
  const List& other = lists_[1 - current_];
  const bool stays = !are_different(list.player, player) && !are_same(other.player, player) &&
                     (list.entries.empty() || are_same(list.player, player));
  if (!stays) {
    if (!other.entries.empty() && !other.player.known()) {
      place.fail("it is unclear which side this is; put each side under a heading such as \"Attackers:\"");
    }
    current_ = 1 - current_;
    parted_ = true;
  }
  describe(player, place);
}

void Sides::claim(Player player, const Scanner& place) {
  if (!versus_ && are_different(lists_[current_].player, player)) return open(player, place);
  describe(player, place);
}

void Sides::conclude(Player player, const Scanner& place) {
  List& first = lists_[0];
  if (!parted_ && differ(first.player.role, player.role) && concluded_ > 0 && concluded_ < first.entries.size()) {
    std::vector<EntryDraft> later(first.entries.begin() + static_cast<std::ptrdiff_t>(concluded_), first.entries.end());
    first.entries.resize(concluded_);
    current_ = 1;
    parted_ = true;
    for (EntryDraft& entry : later) add(std::move(entry), place);
  }
  concluded_ = entries().size();
  describe(player, place);
}

void Sides::describe(Player player, const Scanner& place) {
  Player& known = lists_[current_].player;
  if (are_different(known, player) || are_same(lists_[1 - current_].player, player)) {
    place.fail("this contradicts what was said before of whose creatures these are");
  }
  if (player.role) known.role = player.role;
  if (player.person) known.person = player.person;
}

std::size_t Sides::attacking_list(Side asker, const Scanner& end) const {
  if (!parted_) {
    end.fail_at(0,
                lists_[0].entries.empty()
                    ? "there is no board here; write one like \"2/2, 3/3 vs 1/4, 1/1\""
                    : "only one side is given; put \"vs\" between attackers and blockers, or end with \"vs nothing\"");
  }
  for (const std::size_t i : {0, 1}) {
    if (const std::optional<Side> role = lists_[i].player.role) return *role == Side::attackers ? i : 1 - i;
  }
  const std::optional<Person> first = lists_[0].player.person;
  const bool first_attacks = first ? (*first == Person::me) == (asker == Side::attackers)
                                   : (lists_[1].player.person == Person::me) == (asker == Side::defenders);
  if (!versus_) return first_attacks ? 0 : 1;
  if (first && !first_attacks) {
    end.fail_at(0,
                fmt::format("who attacks? The side before \"vs\" does, but it is called {}; swap the sides, or write "
                            "\"Attackers:\" and \"Blockers:\"",
                            *first == Person::me ? "yours" : "the opponent's"));
  }
  return 0;
}

Side Sides::side_of(const PlacedFact& placed, std::size_t attacking, Side asker, bool both_stated) const {
  const auto side_of_list = [&](std::size_t list) { return list == attacking ? Side::attackers : Side::defenders; };
  const Player player = placed.fact.player;
  if (player.role) return *player.role;
  if (player.person) {
    for (const std::size_t i : {0, 1}) {
      if (const auto person = lists_[i].player.person) return side_of_list(person == player.person ? i : 1 - i);
    }
    return player.person == Person::me ? asker : opposite(asker);
  }
  // The attacker's life plays no part in a block, so a lone "at 5 life" is the defender's wherever it stands.
  const bool by_place = placed.under_heading || placed.fact.kind == Fact::Kind::lands ||
                        (placed.fact.kind == Fact::Kind::life && both_stated) ||
                        (asker == Side::attackers && placed.beside_entry);
  return by_place && placed.list ? side_of_list(*placed.list) : Side::defenders;
}

void Sides::finish(Side asker, const Scanner& end, ParsedTable& parsed) const {
  const std::size_t attacking = attacking_list(asker, end);
  for (const std::size_t i : {attacking, 1 - attacking}) {
    Seat& seat = i == attacking ? parsed.table.attacker : parsed.table.defender;
    for (const EntryDraft& draft : lists_[i].entries) seat.creatures.push_back(notation::finish(draft, end));
  }
  parsed.me = side_of({.fact = {.player = {.person = Person::me}}}, attacking, asker, false);

  const auto is_bare_life = [](const PlacedFact& p) {
    return p.fact.kind == Fact::Kind::life && !p.fact.player.known();
  };
  const bool both_stated = std::ranges::count_if(facts_, is_bare_life) > 1;
  std::optional<int> poison;
  for (const PlacedFact& placed : facts_) {
    const Fact& fact = placed.fact;
    const bool defending = side_of(placed, attacking, asker, both_stated) == Side::defenders;
    if (fact.kind == Fact::Kind::life) {
      set_once(defending ? parsed.table.defender.life : parsed.table.attacker.life, fact, "life", end);
    } else if (!defending) {
      // They cannot matter in a block, but they would in the swing back.
      if (asker == Side::attackers) end.fail_at(fact.offset, "board text has poison and lands only for the defender");
    } else if (fact.kind == Fact::Kind::poison) {
      set_once(poison, fact, "poison", end);
    } else {
      parsed.table.defender.lands.insert(parsed.table.defender.lands.end(), fact.lands.begin(), fact.lands.end());
    }
  }
  parsed.table.defender.poison = poison.value_or(0);
}

}  // namespace maximin::combat::notation
