#include "maximin/coins/notation.hpp"
#include "maximin/coins/solve.hpp"
#include "maximin/internal/json_coins.hpp"
#include "request.hpp"

namespace maximin::json {

void write_totals(Writer& out, std::string_view name, coins::Totals totals) {
  out.key(name).begin_object().field("top", totals.top).field("bottom", totals.bottom).end_object();
}

void write_coins_answer(Writer& out, const coins::Position& position, bool explain) {
  const coins::Answer answer = coins::solve(position);
  out.field("value", answer.value).field("outcome", answer.value > 0 ? "win" : answer.value < 0 ? "loss" : "draw");
  write_totals(out, "totals", answer.totals);
  out.key("move");
  if (answer.move) {
    out.begin_object().field("stack", *answer.move).end_object();
  } else {
    out.null();
  }
  out.field("proven", true);
  out.objects("moves", coins::move_values(position), [&](const coins::MoveValue& move) {
    out.field("stack", move.stack).field("coin", move.coin).field("value", move.value);
  });
  if (!explain) return;
  // A ply takes twenty times the bytes of its coin, so the whole game of the largest request would take gigabytes.
  constexpr std::size_t max_plies = 1'000'000;
  out.objects("line", coins::line_of_play(position, max_plies), [&](const coins::Ply& ply) {
    out.field("player", to_string(ply.player)).field("stack", ply.stack).field("coin", ply.coin);
  });
}

Status answer_coins(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"stacks", "turn"});
  static constexpr std::array players{to_string(coins::Player::top), to_string(coins::Player::bottom)};
  request.fields.allow_only({own_fields, common_fields});
  coins::Position position;
  const Node stacks = request.fields.get("stacks");
  for (const Node stack : stacks.elements()) {
    if (position.stacks.size() == coins::max_written_stacks) {
      stacks.refuse("at most " + std::to_string(coins::max_written_stacks) + " stacks are allowed");
    }
    coins::Stack& read = position.stacks.emplace_back();
    for (const Node coin : stack.elements()) {
      read.push_back(static_cast<coins::Coin>(coin.integer(-coins::max_coin, coins::max_coin)));
    }
  }
  if (const auto turn = request.fields.find("turn")) position.turn = coins::Player(turn->one_of(players));
  write_coins_answer(out, position, request.explain);
  return Status::proven;
}

}  // namespace maximin::json
