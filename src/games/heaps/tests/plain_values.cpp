#include "plain_values.hpp"

#include <array>

namespace maximin::heaps {

std::vector<int> plain_values(const Rule& rule, int count) {
  std::vector<int> values(count);
  for (int heap = 1; heap < count; ++heap) {
    std::array<bool, 1024> reached{};
    for (const Take& take : rule.takes()) {
      const Heap rest = heap - take.counters;
      if (rest == 0 && take.may_leave_nothing) reached[0] = true;
      if (rest > 0 && take.may_leave_one) reached.at(values[rest]) = true;
      if (!take.may_leave_two) continue;
      for (Heap part = 1; 2 * part + (rule.kind() == Rule::Kind::grundy ? 1 : 0) <= rest; ++part)
        reached.at(values[part] ^ values[rest - part]) = true;
    }
    while (reached.at(values[heap])) ++values[heap];
  }
  return values;
}

}  // namespace maximin::heaps
