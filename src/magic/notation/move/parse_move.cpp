#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "maximin/combat/contest.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "move/name_index.hpp"
#include "print/labels.hpp"

namespace maximin::combat {
namespace notation {
namespace {

void skip_move_separators(Scanner& in) {
  while (in.is(TokenKind::newline) || in.sees(",|;|.|&|+|and|[|]|(|)")) in.advance();
}

bool says_only(Scanner in, std::string_view phrase) {
  skip_move_separators(in);
  in.accept(phrase);
  skip_move_separators(in);
  return in.is(TokenKind::end);
}

bool says_none(const Scanner& in) {
  return says_only(in, "none|nothing|nobody|pass|-") ||
         says_only(in, "no|dont ?block|blocks|blockers|attack|attackers");
}

struct TypedFight {
  std::vector<Selection> blockers;
  std::optional<Selection> attacker;
};

bool accept_blocks_verb(Scanner& in) {
  return in.accept("?both|all ?chump|double|triple|gang blocks|block|chumps|on") || in.accept("?-|= >") ||
         in.accept(":|=|-");
}

/// "A and B" after "with" or "blocked by". A comma ends it unless a blocker and no verb follows.
std::vector<Selection> expect_trailing_blockers(Scanner& in, const NameIndex& defenders) {
  std::vector<Selection> blockers{defenders.expect(in)};
  for (Scanner ahead = in; ahead.accept(", ?and") || ahead.accept("and|&|+"); in = ahead) {
    std::optional<Selection> blocker = defenders.read(ahead);
    if (!blocker || ahead.sees("blocks|block|on|with|is|blocked|-|>|<|:")) break;
    blockers.push_back(std::move(*blocker));
  }
  return blockers;
}

/// Whether the attacker comes first, as in "Angel with Wall" and "Angel is blocked by Wall".
bool sees_attacker_first(Scanner in) {
  for (int tokens = 0; tokens < most_label_tokens && !in.at_line_end() && !in.sees(";|>|blocks|block|on"); ++tokens) {
    if (in.sees("with|blocked|<")) return true;
    in.advance();
  }
  return false;
}

TypedFight expect_fight(Scanner& in, const NameIndex& defenders, const NameIndex& attackers) {
  TypedFight fight;
  const bool imperative = in.accept("?i ?chump|double|triple|gang block|chump");
  if (Scanner ahead = in; imperative || sees_attacker_first(in)) {
    fight.attacker = imperative ? attackers.expect(ahead) : attackers.read(ahead);
    if (fight.attacker && (ahead.accept("with") || ahead.accept("?is blocked by") || ahead.accept("< ?-"))) {
      in = ahead;
      fight.blockers = expect_trailing_blockers(in, defenders);
      return fight;
    }
    if (imperative) ahead.expected("\"with\" and a blocker");
  }
  do {
    fight.blockers.push_back(defenders.expect(in));
  } while (in.accept(", ?and") || in.accept("and|&|+"));
  if (!accept_blocks_verb(in)) in.expected("\"blocks\" or \"->\" and an attacker");
  fight.attacker = attackers.expect(in);
  return fight;
}

Block expect_block(Scanner& in, const Board& board, int first_index) {
  NameIndex defenders(board.defenders, "blocker", first_index);
  NameIndex attackers(board.attackers, "attacker", first_index);
  std::vector<TypedFight> fights;
  for (skip_move_separators(in); !in.is(TokenKind::end); skip_move_separators(in)) {
    if (fights.size() == max_creatures) in.fail(fmt::format("a block has at most {} pairs", max_creatures));
    fights.push_back(expect_fight(in, defenders, attackers));
    for (const Selection& blocker : fights.back().blockers) defenders.reserve(blocker);
    attackers.reserve(*fights.back().attacker);
  }
  Block block;
  for (const auto& [blockers, attacker] : fights) {
    if (attacker->count != 1) attacker->place.fail("name one attacker at a time");
    // Said twice, the name of equal attackers may mean one gang or two fights.
    if (attackers.was_picked(*attacker)) attackers.refuse_as_ambiguous(*attacker);
    const int target = attackers.pick(*attacker)[0];
    for (const Selection& blocker : blockers) {
      for (const int defender : defenders.pick(blocker)) block.push_back({defender, target});
    }
  }
  return block;
}

std::vector<int> expect_attack(Scanner& in, const std::vector<Creature>& creatures, int first_index) {
  NameIndex names(creatures, "attacker", first_index);
  in.accept("?i attack|swing ?with");
  std::vector<int> attack;
  if (!in.is(TokenKind::end) && says_only(in, "all|everything|everyone")) {
    attack.resize(names.size());
    std::iota(attack.begin(), attack.end(), 0);
    return attack;
  }
  std::vector<Selection> selections;
  for (skip_move_separators(in); !in.is(TokenKind::end); skip_move_separators(in)) {
    if (std::ssize(selections) > names.size()) in.fail("this names more creatures than there are");
    selections.push_back(names.expect(in));
    names.reserve(selections.back());
  }
  std::vector<bool> attacks(names.size());
  for (const Selection& selection : selections) {
    for (const int index : names.pick(selection)) {
      if (attacks[index]) selection.place.fail(fmt::format("{} is named twice", quoted_excerpt(selection.typed)));
      attacks[index] = true;
      attack.push_back(index);
    }
  }
  return attack;
}

}  // namespace
}  // namespace notation

Block parse_block(std::string_view text, const Board& board, int first_index) {
  const std::string decoded = decode_text(text);
  Block block;
  if (decoded.find_first_not_of("0123456789[](),; \t\n") == std::string::npos) {
    block = parse_contest_block(decoded, board, first_index);
  } else if (notation::Scanner in(decoded); !notation::says_none(in)) {
    block = notation::expect_block(in, board, first_index);
  }
  std::ranges::sort(block);
  return block;
}

Block parse_block(std::string_view text, const Table& table, int first_index) {
  const Board board{notation::bodies(table.attacker.creatures), notation::bodies(table.defender.creatures)};
  return parse_block(text, board, first_index);
}

std::vector<int> parse_attack(std::string_view text, const Table& table, int first_index) {
  return parse_attack(text, notation::bodies(table.attacker.creatures), first_index);
}

std::vector<int> parse_attack(std::string_view text, const std::vector<Creature>& creatures, int first_index) {
  const std::string decoded = decode_text(text);
  notation::Scanner in(decoded);
  if (notation::says_none(in) || notation::says_only(in, "stay home")) return {};
  std::vector<int> attack = notation::expect_attack(in, creatures, first_index);
  std::ranges::sort(attack);
  return attack;
}

}  // namespace maximin::combat
