#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "entry/modifiers.hpp"
#include "phrase/facts.hpp"
#include "vocabulary/abilities.hpp"

namespace maximin::combat::notation {
namespace {

/// Kinds of counter that need no quotes. Any other word might be a slip, as "sheild" is.
constexpr std::string_view counter_kinds =
    "loyalty|defense|shield|stun|charge|oil|time|lore|finality|level|quest|age|fade|ki|spore|verse|divinity|ice|"
    "storage|study|page|growth|bounty|slumber|blood|soul|flood|omen|energy|experience|depletion|doom|egg|fuse|luck";

void add_change(const Scanner& in, Size change, std::int64_t times, Size& sum) {
  const std::int64_t power = sum.power + change.power * times;
  const std::int64_t toughness = sum.toughness + change.toughness * times;
  if (std::max(std::abs(power), std::abs(toughness)) > max_number) {
    in.fail(fmt::format("the changes add up to more than {}", max_number));
  }
  sum = {static_cast<int>(power), static_cast<int>(toughness)};
}

std::optional<std::string> read_counter_name(Scanner& in) {
  std::string name;
  if (const std::optional<Size> change = read_change(in)) {
    // A zero takes the other part's sign: "-0/-1".
    const char sign = change->power < 0 || change->toughness < 0 ? '-' : '+';
    const auto part = [&](int n) { return n == 0 ? fmt::format("{}0", sign) : fmt::format("{:+}", n); };
    return part(change->power) + "/" + part(change->toughness);
  }
  if (in.is(TokenKind::quoted) || in.sees(counter_kinds)) {
    name = in.is(TokenKind::quoted) ? in.content() : in.key();
    in.advance();
    return name;
  }
  if (!in.next().sees("counter|counters|strike")) return std::nullopt;
  const std::vector<Ability> abilities = read_abilities(in);
  return abilities.size() == 1 ? std::optional(to_string(abilities[0])) : std::nullopt;
}

/// "3 loyalty", "loyalty 3", "monstrous".
std::optional<Counters> read_unsaid_counters(Scanner& in) {
  if (in.sees("monstrous|renowned")) {
    Counters mark{in.key(), 1};
    in.advance();
    return mark;
  }
  Scanner ahead = in;
  ahead.accept("at|on");
  std::optional<int> amount = read_amount(ahead);
  const std::string name = ahead.key();
  if (!ahead.accept("loyalty|defense")) return std::nullopt;
  if (!amount) {
    ahead.accept(":|=|of");
    amount = read_amount(ahead);
  }
  if (!amount) return std::nullopt;
  ahead.accept("counter|counters");
  in = ahead;
  return Counters{name, *amount};
}

std::optional<Counters> read_named_counters(Scanner& in) {
  Scanner ahead = in;
  std::optional<int> count = read_quantity(ahead);
  if (count) ahead.accept("x");
  std::optional<std::string> name = read_counter_name(ahead);
  const Scanner noun = ahead;
  if (!name || !ahead.accept("counter|counters")) return std::nullopt;
  if (!count && ahead.sees("x|:") && sees_amount(ahead.next())) {
    ahead.advance();
    count = read_amount(ahead);
  }
  if (!count && noun.sees("counters")) return std::nullopt;
  in = ahead;
  return Counters{std::move(*name), count.value_or(1)};
}

}  // namespace

bool accept_until_end_of_turn(Scanner& in) {
  return in.accept("until|till|til ?the end of ?the turn") || in.accept("?until|till|til eot|ueot") ||
         in.accept("this turn");
}

bool read_counters(Scanner& in, EntryDraft& draft) {
  std::optional<Counters> counters = read_unsaid_counters(in);
  if (!counters) counters = read_named_counters(in);
  if (counters) {
    if (draft.typed.counters.size() == longest_list) in.fail("this card has too many kinds of counter");
    draft.typed.counters.push_back(std::move(*counters));
    return true;
  }
  Scanner ahead = in;
  const bool included = ahead.accept("including");
  const std::optional<int> times = read_quantity(ahead);
  if (times) ahead.accept("x");
  const std::optional<Size> change = read_change(ahead);
  if (!change) return false;
  const bool passing = accept_until_end_of_turn(ahead);
  if (included) {
    if (!passing) ahead.expected("\"until end of turn\"");
    draft.typed.fading.power = change->power;
    draft.typed.fading.toughness = change->toughness;
  } else {
    add_change(in, *change, times.value_or(1), draft.change);
    if (passing) add_change(in, *change, times.value_or(1), draft.passing_change);
  }
  in = ahead;
  return true;
}

}  // namespace maximin::combat::notation
