#include "phrases/books.hpp"

// What only moves cards that nobody has seen. It is priced as draws, mills and scries, and is not played out.
const std::string_view maximin::cards::books::cards = R"book(
top-cards:
  the top card of your library => 1
  the top <count> cards of your library

the-rest:
  [the rest|the other|the other cards] on the bottom [of your library|] [|in a random order|in any order] => bottom
  [the rest|the other] into your graveyard => graveyard

to-hand:
  put <count> of [them|those cards] into your hand

card-deed:
  [scry|scries] <count> => scry(amount=$1)
  surveil(s) <count> => surveil(amount=$1)
  discard(s) [your|their] hand => discard(amount=cards_in_hand(doer))
  shuffle(s) [|your library|their library] => nothing
  reveal(s) [your|their] hand => nothing(wording=reveal)
  look at <possessor> hand => and(with($1 nothing) nothing(wording=look))
  learn => gain_card(amount=1 wording=learn)
  search your library for [a|an] <cards> [, reveal it|, reveal that card|] [, put|and put|, and put] [it|that card]
    into your hand [, then|. then] shuffle [|your library] => gain_card(amount=1 wording=search($1))
  look at <top-cards> , then put them back in any order => scry(amount=$1 wording=reorder)

# Those of several sentences.
card-sentences:
  look at <top-cards> [. |, then|,] <to-hand> [and|. put|, then put] <the-rest> => gain_card(amount=$2 wording=of($1 $3))
  exile <top-cards> . <permission> => gain_card(amount=$1 wording=exiled($2))

permission:
  you may play [that card|it|them|those cards] <play-time>
  <play-time> , you may play [that card|it|them|those cards] ~> $1

play-time:
  <:this turn|until end of turn|until the end of your next turn|until your next end step|until your next turn>
)book";
