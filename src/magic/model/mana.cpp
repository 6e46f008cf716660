#include "maximin/combat/mana.hpp"

#include <algorithm>
#include <charconv>

#include "maximin/internal/letters.hpp"

namespace maximin::combat {
namespace {

/// In the order of the bits of `ManaKinds`.
constexpr std::string_view mana_letters = "wubrgc";
constexpr int max_generic = 1'000'000;

bool add_symbol(std::string_view inside, ManaCost& cost) {
  if (inside == "x") return ++cost.x < max_generic;
  int number = 0;
  const char* const end = inside.data() + inside.size();
  if (const auto read = std::from_chars(inside.data(), end, number); read.ec == std::errc() && read.ptr == end) {
    return number >= 0 && number <= max_generic && (cost.generic += number) <= max_generic;
  }
  if (inside.size() % 2 == 0) return false;
  ManaSymbol symbol;
  for (std::size_t at = 0; at < inside.size(); at += 2) {
    if (at > 0 && inside[at - 1] != '/') return false;
    if (const std::size_t bit = mana_letters.find(inside[at]); bit != std::string_view::npos) {
      symbol.kinds |= 1U << bit;
    } else if (inside[at] == 'p') {
      symbol.or_two_life = true;
    } else if (inside[at] == '2') {
      symbol.or_two_generic = true;
    } else {
      return false;
    }
  }
  cost.symbols.push_back(symbol);
  return symbol.kinds != 0;
}

std::string symbol_text(const ManaSymbol& symbol) {
  std::string letters;
  for (std::size_t bit = 0; bit < mana_letters.size(); ++bit) {
    if ((symbol.kinds >> bit & 1) != 0) letters += "WUBRGC"[bit];
  }
  // A pair is printed the short way round the colour wheel, and colourless comes first.
  if (letters.size() == 2 && (letters == "WR" || letters == "WG" || letters == "UG" || letters[1] == 'C')) {
    std::ranges::reverse(letters);
  }
  if (symbol.or_two_generic) letters.insert(0, "2");
  if (symbol.or_two_life) letters += 'P';
  std::string text;
  for (const char letter : letters) text += {text.empty() ? '{' : '/', letter};
  return text + '}';
}

}  // namespace

std::optional<ManaCost> parse_mana_cost(std::string_view text) {
  const std::string lower = lower_case(text);
  ManaCost cost;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::size_t close = rest.find('}');
    if (rest[0] != '{' || close == std::string_view::npos || !add_symbol(rest.substr(1, close - 1), cost)) return {};
    rest.remove_prefix(close + 1);
  }
  return text.empty() ? std::nullopt : std::optional(cost);
}

std::string to_string(const ManaCost& cost) {
  std::string text;
  for (int i = 0; i < cost.x; ++i) text += "{X}";
  if (cost.generic > 0 || cost == ManaCost()) text += '{' + std::to_string(cost.generic) + '}';
  for (const ManaSymbol& symbol : cost.symbols) text += symbol_text(symbol);
  return text;
}

int mana_value(const ManaCost& cost) {
  int value = cost.generic;
  for (const ManaSymbol& symbol : cost.symbols) value += symbol.or_two_generic ? 2 : 1;
  return value;
}

}  // namespace maximin::combat
