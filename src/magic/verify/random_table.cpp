#include <fmt/core.h>

#include <utility>

#include "made_up_cards.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/table_trials.hpp"

namespace maximin::combat::referee {
namespace {

class TableDealer {
 public:
  explicit TableDealer(search::Random& random) : random_(random) {}

  combat::Table deal() {
    const bool with_mana = random_.one_in(3);
    const bool attack = random_.one_in(4);
    combat::Table table{.moment = attack ? Moment::before_attack : Moment::attackers_declared, .goal = Goal::score};
    table.turns = random_.one_in(6) ? 2 : 1;
    const int most = with_mana || table.turns == 2 ? 2 : attack ? 3 : 4;
    table.attacker = seat(most, with_mana);
    table.defender = seat(most, with_mana);
    if (random_.one_in(8)) {
      table.defender.permanents.insert(
          table.defender.permanents.begin(),
          piece_of(own_card({.name = "Walker", .type_line = "Planeswalker", .loyalty = "2"})));
      if (!attack) table.attacker.creatures.front().attacks = 0;
    }
    if (!attack && random_.one_in(8)) table.life_floor = number(0, 3);
    return table;
  }

 private:
  int number(int least, int most) { return static_cast<int>(random_.between(least, most)); }
  const auto& one_of(const auto& list) {
    return list[static_cast<std::size_t>(number(0, static_cast<int>(list.size()) - 1))];
  }

  Piece card(const MadeUpCard& made_up) {
    const bool creature = made_up.type_line.starts_with("Creature");
    return piece_of(own_card({"Card", std::string(made_up.type_line), creature ? "2" : "", creature ? "1" : "",
                              Colors::red, std::string(made_up.mana_cost), "", std::string(made_up.text)}));
  }

  Piece creature() {
    std::string text;
    for (int lines = number(0, 2); lines > 0; --lines) text += fmt::format("{}\n", one_of(made_up_lines));
    Piece piece = piece_of(
        own_card({"Fighter", random_.one_in(2) ? "Creature — Elf" : "Creature — Goblin", std::to_string(number(0, 3)),
                  std::to_string(number(1, 3)), random_.one_in(2) ? Colors::red : Colors::green, "{1}", "", text}));
    if (random_.one_in(10)) piece.counters = {{random_.one_in(2) ? "+1/+1" : "shield", 1}};
    if (random_.one_in(10)) piece.attached = {card(one_of(made_up_attachments))};
    return piece;
  }

  Seat seat(int most, bool with_mana) {
    Seat seat{.life = random_.one_in(2) ? number(1, 6) : 20};
    for (int left = number(1, most); left > 0; left -= seat.creatures.back().body.count) {
      seat.creatures.push_back(creature());
      if (left > 1 && random_.one_in(5)) seat.creatures.back().body.count = 2;
    }
    if (random_.one_in(6)) seat.permanents.push_back(creature());
    for (int lands = with_mana ? number(0, 2) : 0; lands > 0; --lands) {
      seat.permanents.push_back(card({random_.one_in(2) ? "Basic Land — Forest" : "Basic Land — Mountain", "", ""}));
    }
    for (int cards = with_mana ? number(0, 2) : 0; cards > 0; --cards) {
      (random_.one_in(6) ? seat.may_have : seat.hand).push_back(card(one_of(made_up_spells)));
    }
    return seat;
  }

  search::Random& random_;
};

}  // namespace

combat::Table random_table(search::Random& random) { return TableDealer(random).deal(); }

void simpler_tables(const combat::Table& table, Sink<combat::Table> add) {
  for (const Side side : {Side::attackers, Side::defenders}) {
    for (const auto list : {&Seat::creatures, &Seat::permanents, &Seat::hand, &Seat::may_have}) {
      for (std::size_t at = 0; at < (table.seat(side).*list).size(); ++at) {
        const Piece& piece = (table.seat(side).*list)[at];
        const auto add_with = [&](std::optional<Piece> simpler) {
          combat::Table changed = table;
          std::vector<Piece>& pieces = changed.seat(side).*list;
          if (simpler) {
            pieces[at] = std::move(*simpler);
          } else {
            pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at));
          }
          add(std::move(changed));
        };
        if (!piece.card || !piece.card->loyalty) add_with(std::nullopt);
        if (piece.card && list == &Seat::creatures) add_with(Piece{{piece.body.power, piece.body.toughness}});
      }
    }
  }
}

}  // namespace maximin::combat::referee
