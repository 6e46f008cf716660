#include <tuple>
#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/land_types.hpp"
#include "reading.hpp"
#include "values.hpp"

namespace maximin::json {
namespace {

using combat::Moment;
using combat::Seat;
using combat::Side;

using questions::StatedMove;

struct TableReading {
  questions::CombatQuestions& asked;
  combat::CardSource* cards;
  combat::Table& table = asked.table;
};

template <Side Whose, std::vector<combat::Piece> Seat::*List>
void read_zone(const Node& list, TableReading& to) {
  to.table.seat(Whose).*List = read_pieces(list, to.cards);
}

/// `validate` has the true ranges.
template <Side Whose, auto Number>
void read_seat_number(const Node& number, TableReading& to) {
  to.table.seat(Whose).*Number = read_number(number);
}

template <Side Whose>
void read_lands(const Node& list, TableReading& to) {
  to.table.seat(Whose).lands =
      read_list(list, most_words, [](const Node& word) { return parse_string(word, combat::parse_land_type); });
}

template <Side Whose>
void read_seat_counters(const Node& object, TableReading& to) {
  to.table.seat(Whose).counters = read_counters(object);
}

template <Side Whose>
void read_this_turn(const Node& object, TableReading& to) {
  const Fields fields(object);
  fields.allow_only({tally_names});
  for (std::size_t kind = 0; kind < tally_names.size(); ++kind) {
    to.table.seat(Whose).this_turn.at(kind) = fields.integer(tally_names.at(kind), 0, combat::max_number).value_or(0);
  }
}

template <Points combat::Weights::*Weight>
void read_weight(const Node& weight, TableReading& to) {
  to.table.weights.*Weight = weight.points();
}

/// `Early` and `Late` are the two moments of one question.
template <Moment Early, Moment Late>
void read_moment(const Node& late, TableReading& to) {
  if (asks_attack(to.table.moment) != asks_attack(Early)) {
    late.refuse(asks_attack(Early) ? "goes only with an attack" : "goes only with a block");
  }
  to.table.moment = late.boolean() ? Late : Early;
}

void read_may_have(const Node& value, TableReading& to) {
  std::vector<combat::Piece>& pieces = to.table.seat(questions::opponent_at(to.table.moment)).may_have;
  pieces.clear();
  to.asked.sets.clear();
  const auto add = [&](const Node& entry) {
    if (pieces.size() + to.asked.sets.size() >= most_words)
      value.refuse(fmt::format("at most {} are allowed", most_words));
    if (!entry.is_string()) return pieces.push_back(read_piece(entry, to.cards));
    parse_string(entry, [&](std::string_view text) { add_may_have(text, to.cards, to.asked); });
  };
  if (value.is_string()) return add(value);
  for (const Node entry : value.elements()) add(entry);
}

constexpr auto table_readers = FieldReaders(std::to_array<FieldReader<TableReading>>({
    {"attackers", read_zone<Side::attackers, &Seat::creatures>},
    {"defenders", read_zone<Side::defenders, &Seat::creatures>},
    {"life", read_seat_number<Side::defenders, &Seat::life>},
    {"attacker_life", read_seat_number<Side::attackers, &Seat::life>},
    {"poison", read_seat_number<Side::defenders, &Seat::poison>},
    {"attacker_poison", read_seat_number<Side::attackers, &Seat::poison>},
    {"lands", read_lands<Side::defenders>},
    {"attacker_lands", read_lands<Side::attackers>},
    {"exalted", read_seat_number<Side::attackers, &Seat::exalted>},
    {"defender_exalted", read_seat_number<Side::defenders, &Seat::exalted>},
    {"attacker_permanents", read_zone<Side::attackers, &Seat::permanents>},
    {"defender_permanents", read_zone<Side::defenders, &Seat::permanents>},
    {"attacker_hand", read_zone<Side::attackers, &Seat::hand>},
    {"defender_hand", read_zone<Side::defenders, &Seat::hand>},
    {"attacker_graveyard", read_zone<Side::attackers, &Seat::graveyard>},
    {"defender_graveyard", read_zone<Side::defenders, &Seat::graveyard>},
    {"attacker_unknown_cards", read_seat_number<Side::attackers, &Seat::unknown_cards>},
    {"defender_unknown_cards", read_seat_number<Side::defenders, &Seat::unknown_cards>},
    {"attacker_counters", read_seat_counters<Side::attackers>},
    {"defender_counters", read_seat_counters<Side::defenders>},
    {"attacker_this_turn", read_this_turn<Side::attackers>},
    {"defender_this_turn", read_this_turn<Side::defenders>},
    {"may_have", read_may_have},
    {"life_weight", read_weight<&combat::Weights::life>},
    {"poison_weight", read_weight<&combat::Weights::poison>},
    {"loyalty_weight", read_weight<&combat::Weights::loyalty>},
    {"counter_weight", read_weight<&combat::Weights::counter>},
    {"card_weight", read_weight<&combat::Weights::card>},
    {"token_weight", read_weight<&combat::Weights::token>},
    {"after_attack_triggers", read_moment<Moment::attackers_declared, Moment::after_attack_triggers>},
    {"after_beginning_of_combat", read_moment<Moment::before_attack, Moment::declaring_attackers>},
    {"life_floor", [](const Node& value, TableReading& to) { to.table.life_floor = read_number(value); }},
    {"turns", [](const Node& value, TableReading& to) { to.table.turns = read_number(value); }},
    {"goal", [](const Node& value, TableReading& to) { to.table.goal = combat::Goal(value.one_of(goal_names)); }},
    {"strict", [](const Node& value, TableReading& to) { to.table.strict = value.boolean(); }},
}));
constexpr auto text_fields = std::to_array<std::string_view>({"board"});

StatedMove read_board_text(const Request& request, Side asker, questions::CombatQuestions& asked) {
  const Fields& fields = request.fields;
  if (fields.find("attackers") || fields.find("defenders")) {
    fields.get("board").refuse("does not go with attackers or defenders");
  }
  return parse_text_field(request, "board",
                          [&](const std::string& text) { return read_board(text, request.cards, asker, asked); });
}

}  // namespace

StatedMove read_table(const Request& request, Side asker, Fields::Names own_fields, questions::CombatQuestions& asked) {
  const Fields& fields = request.fields;
  const auto refuse_unknown = [&] {
    fields.allow_only({common_fields, table_readers.names(), own_fields, text_fields});
  };
  StatedMove stated;
  if (fields.find("board")) {
    stated = read_board_text(request, asker, asked);
  } else {
    if (!fields.find("attackers") || !fields.find("defenders")) {
      // A misspelling is the likeliest reason why one is missing.
      refuse_unknown();
      std::ignore = fields.get(fields.find("attackers") ? "defenders" : "attackers");
    }
    asked.table.moment = asker == Side::attackers ? Moment::before_attack : Moment::attackers_declared;
  }
  TableReading reading{asked, request.cards};
  table_readers.read(fields, reading, [&](std::string_view name) {
    const auto has = [&](Fields::Names names) { return std::ranges::find(names, name) != names.end(); };
    if (!has(common_fields) && !has(own_fields) && !has(text_fields)) refuse_unknown();
  });
  return stated;
}

Shown read_extras(const Request& request, questions::CombatQuestions& asked) {
  const Fields& fields = request.fields;
  const std::optional<Node> board = fields.find("show_board");
  const Shown shown{.board = board ? board->boolean() : fields.find("board").has_value(),
                    .events = request.explain,
                    .next_turn = fields.flag("next_turn")};
  asked.top = fields.integer("top", 1, combat::max_ranked_blocks);
  asked.explain = request.explain || shown.next_turn;
  return shown;
}

}  // namespace maximin::json
