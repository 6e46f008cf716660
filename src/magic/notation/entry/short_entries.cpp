#include "entry/short_entries.hpp"

#include <algorithm>

#include "entry/label.hpp"
#include "scan/characters.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

bool are_pips(std::string_view word) { return word.size() < 10 && word.find_first_not_of("WUBRGC") == word.npos; }

}  // namespace

bool accept_nothing(Scanner& in, CardFinder& cards) {
  Scanner ahead = in;
  if (!ahead.accept("nothing|none|nobody ?else") && !ahead.accept("?an empty ?board") &&
      !ahead.accept(
          "no ?other ?untapped creatures|creature|blockers|blocker|attackers|attacker|defenders|blocks|one")) {
    return false;
  }
  if (ahead.sees("in hand")) return false;
  if (!ahead.accept("at home") && !ahead.accept("in play")) ahead.accept("on ?the board|battlefield");
  if (sees_name_word(ahead)) return false;
  if (Scanner name = in; in.typed() == "Nobody" && cards.read(name) != nullptr) return false;
  in = ahead;
  return true;
}

std::optional<EntryDraft> read_pronoun(Scanner& in, bool picks) {
  Scanner ahead = in;
  EntryDraft draft{.offset = in.offset(), .pointer = {.definite = true, .plural = true}};
  if (picks && ahead.accept("both ?of ?them ?creatures")) {
    draft.count = 2;
  } else if (Scanner some = in; picks && read_amount(some) && some.accept("of them")) {
    draft.count = read_amount(ahead);
    ahead = some;
  } else if (picks && ahead.accept("it")) {
    draft.pointer.plural = false;
  } else if (!ahead.accept("the rest|others") && !ahead.accept("everything|everyone else") &&
             !(picks && (ahead.accept("everything|everyone|them ?all") || ahead.accept("the|my ?whole team") ||
                         ahead.accept("all ?of ?them|my|his|her|their ?creatures|guys")))) {
    return std::nullopt;
  }
  if (ahead.accept("?at home") || ahead.accept("back")) draft.stance = Stance::home;
  if (!sees_separator(ahead) && !ahead.sees("with|into|vs|:|except|stay|stays|attack|attacks")) return std::nullopt;
  in = ahead;
  return draft;
}

std::vector<EntryDraft> read_open_mana(Scanner& in) {
  constexpr std::size_t most_symbols = 20;
  Scanner ahead = in;
  std::vector<EntryDraft> lands;
  const auto add = [&](char symbol, std::optional<int> count) {
    lands.push_back({.offset = in.offset(), .count = count, .card = mana_source(to_lower(symbol)), .untapped = true});
  };
  bool colored = false;
  while (lands.size() < most_symbols) {
    const bool braced = ahead.accept("{");
    if (ahead.is(TokenKind::number) && !sees_size(ahead) && (braced || (lands.empty() && ahead.next().glued()))) {
      add('c', read_amount(ahead));
    } else if (ahead.is(TokenKind::word) && are_pips(ahead.typed())) {
      for (const char symbol : ahead.typed()) add(symbol, 1);
      colored = true;
      ahead.advance();
    } else {
      if (braced) return {};
      break;
    }
    if (braced && !ahead.accept("}")) return {};
  }
  if ((!colored && !in.sees("{")) || !ahead.accept("?mana open|up|available|untapped|floating")) return {};
  in = ahead;
  return lands;
}

std::optional<std::string> read_set_code(Scanner& in) {
  if (!in.accept("set :|=")) return std::nullopt;
  const auto in_code = [&] { return in.is(TokenKind::word) || in.is(TokenKind::number); };
  if (!in_code()) in.expected("a set's code, such as fdn");
  std::string code;
  for (; in_code() && code.size() < 8 && (code.empty() || in.glued()); in.advance()) code += in.key();
  return code;
}

}  // namespace maximin::combat::notation
