#include <utility>

#include "maximin/combat/notation.hpp"
#include "maximin/questions/board.hpp"
#include "reading.hpp"
#include "values.hpp"
#include "writing.hpp"

namespace maximin::json {
namespace {

using combat::Piece;

struct NamedList {
  std::string_view name;
  combat::Side side;
  std::vector<Piece> combat::Seat::*list;
};

constexpr auto named_lists = std::to_array<NamedList>({
    {"attackers", combat::Side::attackers, &combat::Seat::creatures},
    {"defenders", combat::Side::defenders, &combat::Seat::creatures},
    {"attacker_permanents", combat::Side::attackers, &combat::Seat::permanents},
    {"defender_permanents", combat::Side::defenders, &combat::Seat::permanents},
    {"attacker_hand", combat::Side::attackers, &combat::Seat::hand},
    {"defender_hand", combat::Side::defenders, &combat::Seat::hand},
    {"attacker_graveyard", combat::Side::attackers, &combat::Seat::graveyard},
    {"defender_graveyard", combat::Side::defenders, &combat::Seat::graveyard},
});

questions::Edit read_edit(const Node& object, combat::CardSource* cards) {
  static constexpr auto edit_fields = std::to_array<std::string_view>({"list", "entry", "copies", "with"});
  std::array<std::string_view, named_lists.size()> names;
  std::ranges::transform(named_lists, names.begin(), &NamedList::name);
  const Fields fields(object);
  fields.allow_only({edit_fields});
  const NamedList& list = named_lists.at(fields.get("list").one_of(names));
  const std::optional<Node> piece = fields.find("with");
  return {.side = list.side,
          .list = list.list,
          .entry = fields.integer("entry", 0, combat::max_creatures),
          .copies = fields.integer("copies", 1, combat::max_creatures),
          .piece = piece ? std::optional(read_piece(*piece, cards)) : std::nullopt};
}

/// What a front draws for one piece, which stands as `now`.
void write_view(Writer& out, Piece piece, const combat::Creature& now) {
  piece.body.count = 1;
  out.field("text", to_string(piece)).field("is_creature", questions::has_numbers(piece));
  write_creature(out.key("present").begin_object(), now);
  out.end_object();
  if (const auto printed = questions::printed_numbers(piece)) {
    out.field("printed", std::vector{printed->power, printed->toughness});
  }
  if (!piece.card) return;
  if (piece.card->mana_cost) out.field("mana_cost", to_string(*piece.card->mana_cost));
  std::vector<std::string> lines;
  for (const combat::Effect& effect : piece.card->effects) {
    if (lines.empty() || lines.back() != effect.text) lines.push_back(effect.text);
  }
  out.field("lines", lines);
}

void write_views(Writer& out, const NamedList& named, const combat::Table& table, const combat::Present& now) {
  const std::vector<Piece>& pieces = table.seat(named.side).*named.list;
  const std::vector<std::string> names = labels(pieces);
  auto next_name = names.begin();
  std::size_t entry = 0;
  out.objects(named.name, pieces, [&](const Piece& piece) {
    const auto first_name = std::exchange(next_name, next_name + piece.body.count);
    out.field("labels", std::vector(first_name, next_name));
    write_view(out, piece,
               named.list == &combat::Seat::creatures    ? now.creatures.at(entry)
               : named.list == &combat::Seat::permanents ? now.permanents.at(entry)
                                                         : piece.body);
    ++entry;
  });
}

}  // namespace

Status answer_board(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"question", "edit", "turn_round"});
  static constexpr auto question_names = std::to_array<std::string_view>({"block", "attack"});
  const std::optional<Node> question = request.fields.find("question");
  const bool attack = question && question->one_of(question_names) == 1;
  questions::CombatQuestions asked;
  questions::StatedMove stated =
      read_table(request, attack ? combat::Side::attackers : combat::Side::defenders, own_fields, asked);
  // An editor must be able to take back what the text says.
  request.fields.for_each([&](const Fields::Field& field) {
    if (field.value.is_null() && field.name == "life") asked.table.defender.life.reset();
    if (field.value.is_null() && field.name == "attacker_life") asked.table.attacker.life.reset();
  });
  if (const auto edit = request.fields.find("edit")) {
    questions::apply(read_edit(*edit, request.cards), asked.table);
    stated = {};
  }
  validate(asked.table);
  if (const auto next = request.fields.find("turn_round")) {
    turn_round(asked, next->one_of(question_names) == 1 ? combat::Side::attackers : combat::Side::defenders);
    stated = {};
  }
  const combat::Side me = stated.me.value_or(other_side(questions::opponent_at(asked.table.moment)));
  out.field("text", board_text(asked)).field("me", me == combat::Side::attackers ? "attackers" : "defenders");
  write_request(out.key("request").begin_object(), asked.table, asked.sets);
  if (stated.block) write_blocks(out, *stated.block);
  if (stated.attack) out.field("attack", stated.attack);
  out.end_object();
  const std::array now{present(asked.table, combat::Side::attackers), present(asked.table, combat::Side::defenders)};
  for (const NamedList& list : named_lists)
    write_views(out, list, asked.table, now.at(static_cast<std::size_t>(list.side)));
  write_notes(out, unread_lines(asked.table));
  return Status::proven;
}

Status answer_card(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"name"});
  request.fields.allow_only({common_fields, own_fields});
  const std::string name = request.fields.get("name").string();
  const bool can_look = request.cards != nullptr && !name.empty();
  constexpr std::size_t most_names = 12;
  std::vector<std::string> names = can_look ? request.cards->complete(name, most_names) : std::vector<std::string>();
  if (can_look && names.empty()) names = request.cards->suggest(name);
  out.field("names", names).key("card");
  if (auto card = can_look ? request.cards->find(name) : nullptr) {
    const Piece piece = piece_of(std::move(card));
    write_view(out.begin_object(), piece, piece.body);
    out.end_object();
  } else {
    out.null();
  }
  return Status::proven;
}

}  // namespace maximin::json
