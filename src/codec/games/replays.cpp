#include "maximin/coins/notation.hpp"
#include "maximin/internal/json_coins.hpp"
#include "maximin/questions/replay.hpp"
#include "maximin/rectangle/notation.hpp"
#include "request.hpp"

namespace maximin::json {
namespace {

/// `play(move)` for each of the request's `moves`, with its refusals made to point at the move.
template <class Play>
void play_moves(const Request& request, const Play& play) {
  const std::optional<Node> moves = request.fields.find("moves");
  if (!moves) return;
  for (const Node move : moves->elements()) {
    try {
      play(move);
    } catch (const PathError&) {
      throw;
    } catch (const InputError& error) {
      move.refuse(error.cause());
    }
  }
}

/// As strings, which JavaScript does not round.
std::vector<std::string> as_text(const std::vector<rectangle::Length>& lengths) {
  std::vector<std::string> texts;
  texts.reserve(lengths.size());
  for (const rectangle::Length length : lengths) texts.push_back(std::to_string(length));
  return texts;
}

void write_cut_fields(Writer& out, rectangle::Cut cut) {
  out.field("side", cut.side).field("position", std::to_string(cut.position));
}

void write_cut(Writer& out, std::string_view name, std::optional<rectangle::Cut> cut) {
  if (!cut) {
    out.key(name).null();
    return;
  }
  write_cut_fields(out.key(name).begin_object(), *cut);
  out.end_object();
}

}  // namespace

Status answer_coins_replay(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"board", "turn", "moves"});
  static constexpr std::array players{to_string(coins::Player::top), to_string(coins::Player::bottom)};
  request.fields.allow_only({own_fields, common_fields});
  questions::CoinsGame game = parse_text_field(
      request, "board", [](const std::string& text) { return questions::CoinsGame(coins::parse_position(text)); });
  const coins::Position& now = game.position;
  if (const auto turn = request.fields.find("turn")) game.position.turn = coins::Player(turn->one_of(players));
  play_moves(request,
             [&](const Node& move) { game.play(static_cast<int>(move.integer(0, std::ssize(now.stacks) - 1))); });

  const coins::Answer answer = coins::solve(now);
  const std::int64_t lead = game.taken.lead(now.turn);
  out.field("stacks", now.stacks).field("turn", to_string(now.turn));
  out.objects("history", game.history, [&](const questions::GradedPly& graded) {
    out.field("player", to_string(graded.ply.player)).field("stack", graded.ply.stack).field("coin", graded.ply.coin);
    out.field("best", graded.best).field("cost", graded.cost);
  });
  write_totals(out, "taken", game.taken);
  write_totals(out, "totals", {game.taken.top + answer.totals.top, game.taken.bottom + answer.totals.bottom});
  out.field("value", lead + answer.value).field("move", answer.move);
  out.objects("moves", coins::move_values(now), [&](const coins::MoveValue& move) {
    out.field("stack", move.stack).field("coin", move.coin).field("value", lead + move.value);
  });
  return Status::proven;
}

Status answer_rectangle_replay(const Request& request, Writer& out) {
  static constexpr auto own_fields = std::to_array<std::string_view>({"board", "moves", "next"});
  request.fields.allow_only({own_fields, common_fields});
  questions::RectangleGame game = parse_text_field(request, "board", [](const std::string& text) {
    return questions::RectangleGame(rectangle::parse_position(text));
  });
  const auto play = [&](const std::string& cut) { game.play(rectangle::parse_cut(cut, game.path.back())); };
  play_moves(request, [&](const Node& move) { play(move.string()); });
  if (request.fields.find("next")) parse_text_field(request, "next", play);

  const rectangle::Position& now = game.path.back();
  const rectangle::Answer answer = rectangle::solve(now);
  out.field("sides", as_text(now.sides)).key("path").begin_array();
  for (const rectangle::Position& position : game.path) out.value(as_text(position.sides));
  out.end_array().objects("history", game.history, [&](const questions::GradedCut& graded) {
    write_cut_fields(out, graded.cut);
    write_cut(out, "better", graded.better);
  });
  out.field("wins", answer.wins).field("grundy", std::to_string(answer.grundy));
  write_cut(out.field("plies", std::to_string(answer.plies.value_or(0))), "move", answer.move);
  out.objects("winning_cuts", answer.winning_cuts, [&](rectangle::Cut cut) {
    write_cut_fields(out, cut);
    out.field("mirror", std::to_string(mirror_of(cut, now).position));
  });
  const questions::OutcomeMap map = outcome_map(game);
  out.key("map").begin_object().field("widths", as_text(map.widths)).field("heights", as_text(map.heights));
  out.field("rows", map.rows).field("first_ply", map.first_ply).end_object();
  return Status::proven;
}

}  // namespace maximin::json
