#include "phrases/books.hpp"

// Clauses, and how they join into the text of a spell or an ability.
const std::string_view maximin::cards::books::sentences = R"book(
payment:
  pay(s) <mana>
  pay(s) <mana> and <count> life => and($1 lose_life(amount=$2))
  pay(s) <count> life => lose_life(amount=$1)
  pay(s) <energy> => remove_counters(objects=doer amount=$1 word=of(energy))

optional:
  <payment> => may_pay($1)
  <payment> and <deed> => may_pay(and($1 $2))
  have <subject> <acts> => may(with($1 $2))
  have <player> <deeds> => may(with($1 $2))
  <commands> => may($1)

commands:
  <!s> <deed>
  <!s> <deed> [and|, then|, and|,] <commands> => and($1 $2)
  <!s> <deed> or <!s> <deed> => either($1 $2)

later:
  at end of combat => step(end_of_combat player)
  at the beginning of the next end step => step(end_step player)
  at the beginning of your next end step => step(end_step you)
  at the beginning of [the next turn's|the next] upkeep => step(upkeep player)
  at the beginning of your next upkeep => step(upkeep you)

simple-clause:
  <!s> <deed>
  <player> [|also] <deeds> => with($1 $2)
  <subject> [|each|also] <acts> => with($1 $2)
  <!s> <deed> or <!s> <deed> => either($1 $2)
  your life total becomes <amount> => set_life(objects=you amount=$1)
  <possessor> life total becomes <amount> => set_life(objects=$1 amount=$2)
  all creatures able to block <subject> this turn do so => modify(objects=$1 change=ability(lure) duration=end_of_turn)
  damage can't be prevented this turn => establish(static(every(player) rule(damage_cant_be_prevented)))
  <possessor> owner puts it on [their choice of|] the top or bottom of their library
    => put_in_library(objects=$1 wording=chosen)
  the owner of <targets> puts it on [their choice of|] the top or bottom of their library
    ~> put_in_library(objects=$1 wording=chosen)
  <possessor> owner shuffles it into their library => put_in_library(objects=$1 wording=owner)
  the owner of <targets> puts it into their library second from the top or on the bottom
    => put_in_library(objects=$1 wording=second_or_bottom)
  <thing> 's base power and toughness become <size> <duration> ~> modify(objects=$1 change=$2 duration=$3)
  <possessor> base power and toughness become equal to <thing> 's power and toughness <duration>
    => modify(objects=$1 change=size(power($2) toughness($2)) duration=$3)
  <possessor> base power becomes [equal to|] <amount> <duration> => modify(objects=$1 change=base_power($2) duration=$3)
  <possessor> owner shuffles [it|him|her] into their library and draws <count> cards
    => and(put_in_library(objects=$1 wording=owner) with(controller_of(it) draw(amount=$2)))
  for each opponent, create a <token> that's tapped and attacking that player or a planeswalker they control
    ~> create_token(amount=1 token=$1 state=attacking)
  its owner shuffles their graveyard into their library
    => put_in_library(objects=every(all(in_zone(graveyard) controlled_by(controller_of(it)))) wording=all)

clause:
  <simple-clause>
  <simple-clause> if <condition> => only_if($1 $2)
  <simple-clause> unless <player> <payment> => unless($1 $2 $3)
  <simple-clause> unless <player> <deed> ~> unless($1 $2 $3)
  <simple-clause> unless <condition> => only_if($1 not($2))
  <simple-clause> <later> => delay($1 event=$2 duration=for_good)

clauses:
  <clause>
  <clause> [and|, then|, and|,] <clauses> => and($1 $2)

statement:
  <subject> become(s) <added-form> <duration> . [it's still a land|they're still lands]
    => modify(objects=$1 change=becomes($2) duration=$3)
  <duration> , <subject> become(s) <added-form> . [it's still a land|they're still lands]
    ~> modify(objects=$2 change=becomes($3) duration=$1)
  <subject> become(s) <added-form> . [it's still a land|they're still lands]
    => modify(objects=$1 change=becomes($2) duration=open)
  <clauses>
  <clauses> , where x is <amount> => where($1 $2)
  <duration> , <statement> => lasting($1 $2)
  <later> , <statement> ~> delay($2 event=$1 duration=for_good)
  <card-sentences>

limit:
  as a sorcery => sorcery_speed
  [once each turn|once per turn] => once_each_turn
  once => only_once
  during your turn => your_turn
  during an opponent's turn => not(your_turn)
  if <condition>
  during your turn, before attackers are declared => all(your_turn during(untap beginning_of_combat))
  before attackers are declared => during(untap beginning_of_combat)
  before blockers are declared => during(untap declare_attackers)
  before the combat damage step => during(untap declare_blockers)
  during your upkeep => all(your_turn during(upkeep upkeep))
  during any upkeep step => during(upkeep upkeep)
  during combat => during(beginning_of_combat end_of_combat)
  during combat before blockers are declared => during(beginning_of_combat declare_attackers)
  during combat after blockers are declared => during(declare_blockers end_of_combat)
  during the declare attackers step => during(declare_attackers declare_attackers)
  during the declare blockers step => during(declare_blockers declare_blockers)
  during the end of combat step => during(end_of_combat end_of_combat)

limits:
  <limit>
  <limit> [and only|, and only|, only] <limits> => and($1 $2)

sentence:
  cast ~ only <limits> => limit($1 wording=cast)
  spend this mana only to <mana-uses> => mana_limit($1)
  this mana can't be spent to cast [a|an|] <spells> => mana_limit(and(spells(not($1)) abilities(all) all_else))
  activate [|this ability] only <limits> => limit($1)
  this ability triggers only once each turn ~> limit(once_each_turn)
  if [you do|they do|the player does|that player does] , <statement> => if_done($1)
  if [you don't|you can't|they don't|the player doesn't|that player doesn't] , <statement> => if_not_done($1)
  otherwise, <statement> => otherwise($1)
  [it|they|that creature] can't be regenerated => no_regeneration
  if <objects> would die this turn, exile it instead => establish(replacement(kind=exile_instead_of_dying objects=$1))
  if a <noun> dealt damage by ~ would die this turn, exile it instead
    => establish(replacement(kind=exile_instead_of_dying objects=all($1 damaged_by_self)))
  until end of turn, you don't lose this mana as steps and phases end => keeps_mana
  if that spell is countered this way, exile it instead of putting it into its owner's graveyard => exiled_if_countered
  if <condition> , [~|it] deals <count> damage [|to that creature|to it|to that permanent or player] instead
    => instead($1 more_damage($2))
  [~|it] deals <count> damage [|to that creature|to it|to that permanent or player] instead if <condition>
    ~> instead($2 more_damage($1))
  if <condition> , <statement> instead => instead($1 $2)
  if <condition> , instead <statement> ~> instead($1 $2)
  <statement> instead if <condition> ~> instead($2 $1)
  [|then] if <condition> , <statement> => if($1 $2)
  <statement>
  then <statement> => next($1)

text:
  when you do, <script> => text(if_done(delay($1)))
  [when|whenever] <events> this turn, <text> => text(delay($2 event=$1 duration=end_of_turn repeats=yes))
  until end of turn, whenever <events> , <text> ~> text(delay($2 event=$1 duration=end_of_turn repeats=yes))
  <sentence> => text($1)
  <sentence> . <text> => text($1 $2)

modes:
  • <text>
  • <text> . <modes> => or($1 $2)
  [+|•] <mana> — <text> => costing($1 $2)
  [+|•] <mana> — <text> . <modes> => or(costing($1 $2) $3)

mode-count:
  <n> => range($1 $1)
  up to <n> => range(0 $1)
  one or both => range(1 2)
  one or more => range(1 10000)

script:
  choose <mode-count> — <modes> => modes($1 $2)
  choose one. if <condition> , choose both instead. <modes> => modes(range(1 1) $2 both_if=$1)
  <text>

mana-use:
  cast [a|an|] <spells> => spells($1)
  activate [an ability|abilities] => abilities(all)
  activate [an ability of a|an ability of an|abilities of] <sort> [|source|sources] => abilities($1)

mana-uses:
  <mana-use>
  <mana-use> [or|and|or to] <mana-use> => and($1 $2)
)book";
