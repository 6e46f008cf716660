#include "maximin/internal/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "maximin/internal/utf8.hpp"

namespace maximin {

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t cap) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= cap) return cap;
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> previous(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return std::min(row.back(), cap);
}

std::string quoted_excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string excerpt = "\"";
  while (!text.empty() && excerpt.size() <= longest) text.remove_prefix(append_harmless(excerpt, text));
  return excerpt + (text.empty() ? "\"" : "...\"");
}

}  // namespace maximin
