#include "lowering/range.hpp"

#include <algorithm>

#include "lowering/gains.hpp"
#include "lowering/steadiness.hpp"

namespace maximin::combat {

Range range_of(const Amount& amount, const engine::Context& context, const engine::State& state,
               const engine::Possibilities& may) {
  if (amount.kind == Amount::Kind::number) return {amount.number, amount.number};
  if (amount.kind == Amount::Kind::count) {
    const auto may_count = [&](const engine::Object& object) {
      return may.may_be(true, amount.objects, static_cast<engine::Id>(&object - state.objects.data()), context);
    };
    return {0, may.has_newcomers() ? no_end : std::ranges::count_if(state.objects, may_count)};
  }
  if (amount.kind == Amount::Kind::counters || amount.kind == Amount::Kind::cards_in_hand) return {0, no_end};
  if (amount.kind != Amount::Kind::sum && amount.kind != Amount::Kind::product) return {-no_end, no_end};
  const bool sum = amount.kind == Amount::Kind::sum;
  Range total{sum ? 0 : 1, sum ? 0 : 1};
  for (const Amount& part : amount.parts) {
    const Range range = range_of(part, context, state, may);
    if (!sum && range.least < 0) return {-no_end, no_end};
    total = {sum ? total.least + range.least : total.least * range.least,
             std::min(sum ? total.most + range.most : total.most * range.most, no_end)};
    total.least = std::min(total.least, no_end);
  }
  return total;
}

bool is_bendable(const engine::Change& change) {
  engine::SetOf<Keyword> keywords = change.grant.keywords;
  keywords.remove(spent_keywords);
  const Modification& data = *change.data;
  return keywords.within(helpful_keywords) && !change.changes_types && !data.switches_power_and_toughness &&
         !data.loses_all_abilities && data.removes_keywords.empty() && change.grant.rules.empty() &&
         (!change.sets_numbers || data.defines_star) &&
         std::ranges::none_of(change.grant.clauses,
                              [](const engine::Clause* given) { return given->native || given->change != nullptr; });
}

}  // namespace maximin::combat
