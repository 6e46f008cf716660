#include <fmt/core.h>

#include "maximin/questions/review.hpp"
#include "review/words.hpp"

namespace maximin::questions {

Reenactment reenact(const arena::Decision& block, const Limits& limits) {
  if (!block.doubt.empty()) return {.remark = block.doubt};
  if (!block.damage) return {.remark = "something was cast or activated after blocks, or a player gave up"};
  combat::Table table = block.table;
  table.turns = 1;
  table.goal = combat::Goal::score;
  table.defender.hand.clear();
  try {
    const std::optional<bool> agrees = can_end_as(table, block.blocks, block.happened, limits, *block.damage);
    if (agrees != false) return {agrees, agrees ? "" : "a limit came"};
    return {false, fmt::format("in the log, {}; with our best play, {}", ending_in_words(table, block.happened),
                               ending_in_words(table, tell_block(table, block.blocks, limits).after))};
  } catch (const combat::UnreadText& unread) {
    return {.remark = unread_text(unread)};
  } catch (const InputError& error) {
    return {false, error.cause()};
  }
}

}  // namespace maximin::questions
