#include "phrases/books.hpp"

// What only moves cards that nobody has seen. It is priced as draws, mills and scries, and is not played out.
const std::string_view maximin::cards::books::cards = R"book(
top-cards:
  that many cards from the top of your library => of_event
  the top card of your library => 1
  the top <count> cards of your library

the-rest:
  [the rest|the other|the other cards|the rest of the cards] on the bottom [of your library|]
    [|in a random order|in any order] => nothing(wording=bottom)
  [the rest|the other] into your graveyard => mill(amount=1 or_more=yes)

# How many cards are taken. One that may not be there is counted as if it were.
wanted:
  [a|an] <cards> => gain_card(amount=1 wording=$1)
  up to <count> <cards> => gain_card(amount=$1 wording=$2)
  <count> of [them|those cards] => gain_card(amount=$1)

taken:
  put <wanted> [|from among them] into your hand
  you may put <wanted> [from among them|from among the milled cards|from among those cards|milled this way|
    from among the cards milled this way|] into your hand => and($1)
  you may return <wanted> [from among them|milled this way] to your hand ~> and($1)
  you may reveal <wanted> from among them and put [it|that card|them|the revealed cards] into your hand
    => and($1 nothing(wording=reveal))

basic-land:
  basic <:plains|island|swamp|mountain|forest> => found(adds_types(all(type(basic) type(land) type($1))))
  basic [land|plains, island, or swamp|island, swamp, or mountain|swamp, mountain, or forest|mountain, forest, or
    plains|forest, plains, or island|plains, swamp, or forest|island, mountain, or plains|swamp, forest, or island|
    mountain, plains, or swamp|forest, island, or mountain]
    => found(adds_types(all(type(basic) type(land))) activated({t} add_mana(mana=any_color amount=1 limit=unread)))

lands:
  a <basic-land> card => create_token(amount=1 token=$1)
  up to <count> <basic-land> card(s) => create_token(amount=$1 token=$2)

card-deed:
  discard <n> cards unless you discard [a|an] <cards>
    => text(if(all(exists(all(in_zone(hand) controlled_by(doer))) compare(cards_in_hand(doer)
    at_most(count(all(in_zone(hand) controlled_by(doer)))))) unread) otherwise(discard(amount=1 wording=of($1 $2))))
  # A search may find nothing (701.23b).
  search(es) [your|their] library for <lands> [, put|, puts|and put|. put] [it|that card|them|those cards] onto the
    battlefield tapped [, then|. then] shuffle(s) [|your library|their library] => may(adding($1 state=tapped))
  search(es) [your|their] library for <lands> [, put|, puts|and put] [it|that card|them|those cards] onto the
    battlefield [, then|. then] shuffle(s) [|your library|their library] => may($1)
  search your library for up to two <basic-land> cards, [reveal them|reveal those cards] , [put|and put] one onto the
    battlefield tapped and the other into your hand, then shuffle
    => and(may(create_token(amount=1 token=$1 state=tapped)) gain_card(amount=1))
  discard up to two cards, then draw that many cards
    => may(and(either(discard(amount=1) discard(amount=2)) draw(amount=of_last_action)))
  exile the top <count> cards of target opponent's library => with(target(opponent) gain_card(amount=0 wording=top($1)))
  exiles cards from the top of their library until they exile a nonland card => gain_card(amount=0 wording=until)
  [scry|scries] <count> => scry(amount=$1)
  surveil(s) <count> => surveil(amount=$1)
  discard(s) [your hand|their hand|all the cards in your hand|all the cards in their hand]
    => discard(amount=cards_in_hand(doer))
  # Which card goes is not the discarder's choice. That is played only for a hand of which no card is known.
  discard(s) <count> card(s) at random
    => text(if(exists(all(in_zone(hand) controlled_by(doer))) unread) otherwise(discard(amount=$1)))
  discard(s) [your hand|their hand|all the cards in your hand|all the cards in their hand] , then draw(s) that many
    cards
    => and(discard(amount=cards_in_hand(doer)) draw(amount=of_last_action))
  shuffle(s) [|your library|their library] => nothing
  reveal(s) [your|their] hand => gain_card(amount=0 wording=reveal)
  look at <possessor> hand => with($1 gain_card(amount=0 wording=look))
  [look at|reveal] <top-cards> => gain_card(amount=0 wording=see($1))
  exile <top-cards> => gain_card(amount=0 wording=exile($1))
  exiles the top card of their library => gain_card(amount=0 wording=exiles(1))
  exiles the top <count> cards of their library => gain_card(amount=0 wording=exiles($1))
  learn => gain_card(amount=1 wording=learn)
  return the beheld card to its owner's hand => gain_card(amount=1 wording=beheld)
  discard any number of cards, then draw that many cards
    => and(discard(amount=0 or_more=yes) draw(amount=of_last_action))
  mill(s) half their library, rounded [up|down] => mill(amount=1 or_more=yes wording=half)
  draft a card from ~'s spellbook => gain_card(amount=1 wording=spellbook)
  search your library for <wanted> [, reveal it|, reveal that card|, reveal them|] [, put|and put|, and put]
    [it|that card|them] into your hand [, then|. then] shuffle [|your library]
  search your library for [a|an] <cards> [, reveal it|] , then shuffle and put [that card|it] on top
    => scry(amount=0 wording=search($1))
  look at <top-cards> , then put them back in any order => scry(amount=0 wording=reorder($1))
  put [a|an] <cards> from your hand onto the battlefield [|tapped|tapped and attacking]
    => if(compare(cards_in_hand(doer) at_least(1)) unread(wording=$1))
  search your library for <wanted> , reveal it, put it into your hand or graveyard, then shuffle
    => either($1 mill(amount=1 wording=search))

# Those of several sentences.
card-sentences:
  [look at|reveal] <top-cards> [.|, then|,] <taken> [and|. put|, then put|. then put|and put] <the-rest>
    => and(gain_card(amount=0 wording=see($1)) $2 $3)
  mill <count> card(s) [.|, then|. then] <taken> => and(mill(amount=$1 wording=dig) $2)
  exile <top-cards> . <permission> => gain_card(amount=$1 wording=exiled($2))
  reveal cards from the top of your library until you reveal [a|an] <cards> . put that card into your hand and
    <the-rest>
    => and(gain_card(amount=1 wording=until($1)) $2)
  <player> reveals their hand. you choose [a|an] <cards> from it. that player discards that card
    => with($1 text(if(exists(all(in_zone(hand) controlled_by(doer))) unread) otherwise(discard(amount=1 wording=$2))))
  exile the top x cards of your library, where x is <amount> . <permission> ~> gain_card(amount=$1 wording=exiled($2))
  [reveal|look at] the top card of your library. if it's [a|an] <cards> , [draw a card|put it into your hand|
    you may reveal it and put it into your hand] => gain_card(amount=1 wording=top($1))
  exile <top-cards> . choose one of them. <permission> => gain_card(amount=1 wording=exiled($1 $2))
  discard any number of cards, then draw that many cards plus <n>
    => and(discard(amount=0 or_more=yes) draw(amount=sum(of_last_action $1)))
  <player> reveals the top card of their library. if it's [a|an] <cards> , that player puts it into their hand
    => with($1 gain_card(amount=1 wording=top($2)))
  look at <top-cards> . <taken> and <the-rest> . put each of those cards into your hand instead if <condition>
    => text(if($4 gain_card(amount=$1)) otherwise(and($2 $3)))

permission:
  you may [play|cast] [that card|it|them|those cards] <play-time>
  <play-time> , you may [play|cast] [that card|it|them|those cards] ~> $1

play-time:
  <:this turn|until end of turn|until the end of your next turn|until your next end step|until your next turn|
    for as long as it remains exiled|for as long as they remain exiled>
)book";
