#include "entry/nouns.hpp"

#include <utility>

#include "entry/label.hpp"
#include "entry/modifiers.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {

bool read_determiner(Scanner& in, EntryDraft& draft) {
  Pointer& pointer = draft.pointer;
  if (in.accept("the") || in.accept("of the|my|their|his|her|your") ||
      (in.sees("that|this|those|these") && (sees_size(in.next()) || sees_name_word(in.next())) &&
       in.accept(in.key()))) {
    pointer.definite = true;
  } else if (in.accept("more|other|second|third")) {
    pointer.another = !pointer.definite;
  } else if (in.sees("attacking|blocking|defending") && !in.sees("attacking permanent")) {
    if (in.sees("attacking") && sees_modifier(in)) return false;
    if (in.sees("attacking")) draft.stance = Stance::attacking;
    in.advance();
  } else {
    return false;
  }
  return true;
}

bool read_face_down_noun(Scanner& in, EntryDraft& draft) {
  Scanner end = in;
  if (!end.accept("morph|morphs|manifest|manifests|megamorph") && !end.accept("face down creature|creatures|card"))
    return false;
  if (sees_name_word(end)) return false;
  draft.pointer.plural = end.typed_since(in).ends_with('s');
  draft.typed.face_down = draft.usual_size = true;
  in = end;
  return true;
}

std::shared_ptr<const Card> read_unplayed_card(Scanner& in, CardFinder& cards) {
  in.accept("a|an");
  if (std::shared_ptr<const Card> trick = read_nameless_trick(in)) return trick;
  return sees_capitalised(in) && sees_modifier(in) ? cards.read(in) : nullptr;
}

std::optional<std::string> read_numbered_noun(Scanner& in) {
  Scanner end = in;
  if (!end.accept("attacker|blocker|defender|creature|token ?#")) return std::nullopt;
  if (!end.is(TokenKind::number) || sees_size(end)) return std::nullopt;
  end.advance();
  Scanner size = end;
  if (!sees_size(size)) size.accept("(|[|:|=|-");
  if (!sees_size(size)) return std::nullopt;
  const Scanner start = std::exchange(in, end);
  return std::string(in.typed_since(start));
}

bool sees_size_soon(Scanner in) {
  in.accept("token|tokens");
  in.accept("(|[|:");
  return sees_size(in);
}

bool sees_inner_with(Scanner in) {
  if (in.sees("w / o")) return true;
  in.accept("with|w ?/");
  if (in.sees("both|all|each|it|that|creature|creatures|attacker|attackers|blocker|blockers")) return false;
  if (in.accept("untapped|open|tapped|available|white|blue|black|red|green|colorless")) {
    return !sees_name_word(in) && !sees_size(in);
  }
  return in.sees("(") || sees_modifier(in);
}

}  // namespace maximin::combat::notation
