#include "phrases/books.hpp"

// Verbs: what a player does, and what an object does.
const std::string_view maximin::cards::books::actions = R"book(
duration:
  [until end of turn|this turn] => end_of_turn
  [until end of combat|this combat] => end_of_combat
  until your next turn => your_next_turn
  for as long as [~ remains on the battlefield|you control ~] => while_self_remains

mana-choice:
  <mana> [or|, or] <mana> => any($1 $2)
  <mana> , <mana-choice> => any($1 $2)

energy:
  {e} => 1
  {e}{e} => 2
  {e}{e}{e} => 3
  {e}{e}{e}{e} => 4
  <count> {e} ~> $1

how:
  tapped => tapped
  tapped and attacking => attacking
  attacking => only_attacking

# Those that "for each" can multiply.
countable:
  gain(s) <count> life => gain_life(amount=$1)
  lose(s) <count> life => lose_life(amount=$1)
  draw(s) <count> [|additional] card(s) => draw(amount=$1)
  discard(s) <count> card(s) => discard(amount=$1)
  mill(s) <count> card(s) => mill(amount=$1)
  put(s) <count> [|additional] <counter> counter(s) on <operand> => put_counters(objects=$3 amount=$1 word=of($2))
  create(s) <count> <token> => create_token(amount=$1 token=$2)
  create(s) <count> tapped <token> => create_token(amount=$1 token=$2 state=tapped)
  create(s) <count> <token> [that's|that are] <how> ~> create_token(amount=$1 token=$2 state=$3)
  create(s) <count> tapped and attacking <token> => create_token(amount=$1 token=$2 state=attacking)
  add(s) [|an additional] <mana> => add_mana(mana=$1 amount=1)
  get(s) <energy> => put_counters(objects=doer amount=$1 word=of(energy))
  get(s) <count> <:poison|experience> counter(s) => put_counters(objects=doer word=of($2) amount=$1)

counters:
  <count> <counter> counter(s) => put_counters(objects=doer amount=$1 word=of($2))
  <count> <counter> counter(s) [and|, and|,] <counters> => and(put_counters(objects=doer amount=$1 word=of($2)) $3)

hand:
  to [its owner's hand|their owners' hands|their owner's hand|your hand|his owner's hand|her owner's hand]
    => return_to_hand

arrival:
  [to|onto] the battlefield [|under its owner's control|under their owners' control|under his owner's control|
    under her owner's control] => put_on_battlefield(state=untapped)
  [to|onto] the battlefield <how> [|under its owner's control] => put_on_battlefield(state=$1)
  [to|onto] the battlefield [|under its owner's control|under his owner's control|under her owner's control] with
    <count> [|additional] <counter> counter(s) on [it|him|her]
    => put_on_battlefield(amount=$1 word=of($2))
  [to|onto] the battlefield <how> [|under its owner's control] with <count> <counter> counter(s) on it
    => put_on_battlefield(state=$1 amount=$2 word=of($3))

deed:
  <countable>
  <countable> for each <counted> => adding($1 per=$2)
  gain(s) life equal to <amount> ~> gain_life(amount=$1)
  lose(s) life equal to <amount> ~> lose_life(amount=$1)
  put(s) <count> card(s) from [your|their] hand [on top of your library|on top of your library in any order|
    on the bottom of your library|on top of their library|on the bottom of their library] => put_away(amount=$1)
  exile(s) <count> card(s) from [your|their] hand => put_away(amount=$1 wording=exile)
  draw(s) cards equal to <amount> ~> draw(amount=$1)
  mill(s) cards equal to <amount> ~> mill(amount=$1)
  lose(s) half [their|your] life, rounded up => lose_life(amount=half_rounded_up(life(doer)))
  lose(s) the game => lose_game
  win the game => lose_game(objects=opponent)
  exile ~ from your graveyard => from(graveyard exile(objects=self))
  <:destroy|exile|tap|untap|regenerate|transform> <operand> => $1(objects=$2)
  [sacrifice|sacrifices] <operand> => sacrifice(objects=$1)
  exiles <chosen> ~> exile(objects=$1)
  tap or untap <objects> => with($1 either(tap(objects=doer) untap(objects=doer)))
  exile <objects> until ~ leaves the battlefield => exile_while_self_remains(objects=$1)
  exile(s) <graveyard> => exile(objects=every($1))
  counter <objects> => counter_spell(objects=$1)
  remove <objects> from combat => remove_from_combat(objects=$1)
  return ~ from your graveyard to your hand => from(graveyard return_to_hand(objects=self))
  return ~ from your graveyard <arrival> => from(graveyard adding($1 objects=self))
  return(s) <operand> <hand> => $2(objects=$1)
  [return|put] <operand> <arrival> => adding($2 objects=$1)
  put <objects> <library-place> => put_in_library(objects=$1 wording=$2)
  shuffle <objects> into [its owner's|your] library => put_in_library(objects=$1 wording=shuffled)
  put(s) a number of <counter> counters on <objects> equal to <amount> ~> put_counters(objects=$2 amount=$3 word=of($1))
  put(s) a number of <counter> counters equal to <amount> on <objects> ~> put_counters(amount=$2 objects=$3 word=of($1))
  put(s) <counter> counters on <objects> equal to <amount> ~> put_counters(objects=$2 amount=$3 word=of($1))
  put <counters> on <objects> => with($2 $1)
  put <count> <counter> counter(s) on <objects> and <count> <counter> counter(s) on <objects>
    ~> and(put_counters(objects=$3 amount=$1 word=of($2)) put_counters(objects=$6 amount=$4 word=of($5)))
  distribute <count> <counter> counters among <targets> => divide_counters(amount=$1 word=of($2) objects=$3)
  remove <count> <counter> counter(s) from <operand> => remove_counters(objects=$3 amount=$1 word=of($2))
  remove all <counter> counters from <thing> => with($2 remove_counters(objects=doer amount=counters(doer word=of($1))
    word=of($1)))
  double the number of <counter> counters on <subject>
    => each($2 put_counters(objects=each amount=counters(each word=of($1)) word=of($1)))
  double <possessor> power <duration> => each($1 modify(objects=each change=bonus(power(each) 0) duration=$2))
  double the power of <subject> <duration> ~> each($1 modify(objects=each change=bonus(power(each) 0) duration=$2))
  switch <possessor> power and toughness <duration> => modify(objects=$1 change=switch duration=$2)
  create(s) a number of <token> equal to <amount> ~> create_token(token=$1 amount=$2)
  create <count> <token> and <count> <token> ~> and(create_token(amount=$1 token=$2) create_token(amount=$3 token=$4))
  create <name> , a <token> ~> create_token(amount=1 token=and($2 named($1)))
  create a <token> or a <token> ~> either(create_token(amount=1 token=$1) create_token(amount=1 token=$2))
  gain control of <objects> <duration> => gain_control(objects=$1 duration=$2)
  gain control of <objects> => gain_control(objects=$1 duration=open)
  attach <objects> to <operand> => attach(source=$1 objects=$2)
  add <mana-choice> => add_mana(mana=$1 amount=1)
  add one mana of any color => add_mana(mana=any_color amount=1)
  add <count> mana in any combination of colors => add_mana(mana=any_color amount=$1)
  add <count> mana of any one color => either(add_mana(mana={w} amount=$1) add_mana(mana={u} amount=$1)
    add_mana(mana={b} amount=$1) add_mana(mana={r} amount=$1) add_mana(mana={g} amount=$1))
  add an amount of <mana> equal to <amount> ~> add_mana(mana=$1 amount=$2)
  choose <targets> => choose($1)
  prevent all <damage> <prevented> this turn => establish(adding($2 damage=$1 kind=prevent_all))
  prevent all <damage> that would be dealt to and dealt by <objects> this turn => with($2 and(
    establish(replacement(kind=prevent_all damage=$1 objects=doer))
    establish(replacement(kind=prevent_all damage=$1 source=doer))))
  prevent all <damage> that would be dealt this turn by <source>
    ~> establish(replacement(kind=prevent_all damage=$1 source=$2))
  prevent all <damage> that would be dealt this turn to <recipient>
    ~> establish(replacement(kind=prevent_all damage=$1 objects=$2))
  prevent all <damage> that would be dealt to <recipient> this turn by <source>
    ~> establish(replacement(kind=prevent_all damage=$1 objects=$2 source=$3))
  prevent the next <count> damage that would be dealt to <recipient> this turn
    => establish(replacement(kind=prevent_next amount=$1 objects=$2))
  <keyword-action>
  <card-deed>
  exert ~ => skip_untap(objects=self)
  goad <objects> => modify(objects=$1 change=ability(`attacks each combat`) duration=your_next_turn)
  [return|put] <operand> [to|onto] the battlefield under your control => yours($1 put_on_battlefield(state=untapped))
  [return|put] <operand> [to|onto] the battlefield <how> under your control => yours($1 put_on_battlefield(state=$2))
  [return|put] <operand> [to|onto] the battlefield under your control <how> ~> yours($1 put_on_battlefield(state=$2))
  put <operand> into [your|its owner's] hand ~> return_to_hand(objects=$1)
  put <objects> on [your choice of|] the top or bottom of its owner's library
    ~> put_in_library(objects=$1 wording=chosen)
  remove <count> counter(s) from <operand> => remove_counters(objects=$2 amount=$1)
  remove all counters from <thing> => with($1 remove_counters(objects=doer amount=counters(doer)))
  put your choice of a <counter> counter or a <counter> counter on <objects>
    => with($3 either(put_counters(objects=doer amount=1 word=of($1)) put_counters(objects=doer amount=1 word=of($2))))
  double <possessor> power and toughness <duration>
    => each($1 modify(objects=each change=bonus(power(each) toughness(each)) duration=$2))
  double the power and toughness of <subject> <duration>
    ~> each($1 modify(objects=each change=bonus(power(each) toughness(each)) duration=$2))
  double your life total => gain_life(amount=life(you))
  gain(s) <count> life plus <count> life for each <counted> ~> gain_life(amount=sum($1 times($2 $3)))
  add <count> mana in any combination of <mana> and/or <mana> => add_mana(mana=any($2 $3) amount=$1)
  add <count> <mana> ~> add_mana(mana=$2 amount=$1)
  discard ~ => from(hand discard(objects=self))
  turn <objects> face up => turn_face_up(objects=$1)
  put [its|those] counters on <objects> => copy_counters(source=it objects=$1 amount=0)
  put ~'s counters on <objects> => copy_counters(source=self objects=$1 amount=0)
  add one mana of any color. ~ becomes that color until end of turn => either(
    and(add_mana(mana={w} amount=1) modify(objects=self change=color(white) duration=end_of_turn))
    and(add_mana(mana={u} amount=1) modify(objects=self change=color(blue) duration=end_of_turn))
    and(add_mana(mana={b} amount=1) modify(objects=self change=color(black) duration=end_of_turn))
    and(add_mana(mana={r} amount=1) modify(objects=self change=color(red) duration=end_of_turn))
    and(add_mana(mana={g} amount=1) modify(objects=self change=color(green) duration=end_of_turn)))
  # A second Role would push out the first (704.5y), which is not played.
  create [a|an] <role> role token attached to <objects> => with($2 if(exists(all(doer in_zone(battlefield))) and(
    if(is(doer bears(type(role))) unread)
    create_token(objects=you amount=1 token=and(adds_types(all(type(enchantment) type(aura) type(role))) $1))
    attach(source=affected objects=doer))))
  attach [a|an] <kind> to <thing> => with($2 each(pick($1) attach(source=each objects=doer)))
  remove up to three counters from <targets> => and(may(remove_counters(objects=$1 amount=1))
    may(remove_counters(objects=it amount=1)) may(remove_counters(objects=it amount=1)))

library-place:
  on top of [its owner's|your|their owners'] [library|libraries] => top
  on the bottom of [its owner's|your|their owners'] [library|libraries] => bottom
  into its owner's library <:second|third> from the top

deeds:
  <deed>
  <deed> [and|, then|, and|,] <deeds> => and($1 $2)
  <deed> or <deed> => either($1 $2)
  may play an additional land this turn => modify(objects=doer change=rule(more_lands number=1) duration=end_of_turn)
  may <optional>
  <player-rule> <duration> => modify(objects=doer change=$1 duration=$2)

# Rule 701
keyword-action:
  investigate(s) => means(`create a Clue token`)
  investigate twice => means(`create two Clue tokens`)
  monstrosity <count> => if(not(is(self has_counter(monstrous)))
    and(put_counters(objects=self amount=$1 word=of(+1/+1)) mark(objects=self word=of(monstrous) duration=for_good)))
  adapt <count> => if(not(is(self has_counter(+1/+1))) put_counters(objects=self amount=$1 word=of(+1/+1)))
  blight(s) <count> => put_counters(objects=pick(all(type(creature) controlled_by(doer))) amount=$1 word=of(-1/-1))
  support <n> => put_counters(objects=target(all(type(creature) not(self)) least=0 most=$1) amount=1 word=of(+1/+1))
  amass <count> ~> means(`amass Zombies` $1)
  amass <subtype> <count> => and(if(not(exists(all(type(army) controlled_by(you))))
    create_token(amount=1 token=and(size(0 0) color(black) adds_types(all(type($1) type(army) type(creature))))))
    put_counters(objects=pick(all(type(army) controlled_by(you))) amount=$2 word=of(+1/+1))
    modify(objects=affected change=adds_types(type($1)) duration=for_good))
  earthbend <count> => with(target(all(type(land) controlled_by(you)))
    and(modify(objects=doer duration=for_good change=and(size(0 0) adds_types(type(creature)) ability(haste)))
    put_counters(objects=doer amount=$1 word=of(+1/+1))
    delay(put_on_battlefield(objects=subject state=tapped) event=event(doer on(leaves)) duration=for_good)))
  suspect <objects> => modify(objects=$1 change=and(ability(menace) ability(`can't block`)) duration=for_good)
  detain <objects> => modify(objects=$1 change=and(ability(`can't attack`) ability(`can't block`) rule(cant_activate))
    duration=your_next_turn)
  bolster <count> => put_counters(amount=$1 word=of(+1/+1) objects=pick(all(type(creature) controlled_by(you)
    toughness(at_most(least_toughness(all(type(creature) controlled_by(you))))))))
  proliferate => each(every(has_counter) may(copy_counters(source=each objects=each amount=1)))
  recruit => and(draw(amount=1) discard(amount=1) if(unseen means(`create a 1/1 white Human Soldier creature token`)))
  # To cast it again, for {2}, is not played.
  airbend <targets> => each($1 and(if(any(is(each has_flash) during(main main) during(second_main second_main)) unread)
    if(not(is(each token)) with(controller_of(each) gain_card(amount=1))) exile(objects=each)
    delay(unread event=or(step(first_main_phase player) step(second_main_phase player)) duration=for_good)))

dealt:
  <count> damage to <recipient> => deal_damage(source=doer objects=$2 amount=$1)
  damage equal to <amount> to <recipient> ~> deal_damage(source=doer amount=$1 objects=$2)
  damage to <recipient> equal to <amount> ~> deal_damage(source=doer objects=$1 amount=$2)

divided:
  one, two, or three targets => target(any(type(creature) player type(planeswalker) type(battle)) least=1 most=3)
  any number of targets => target(any(type(creature) player type(planeswalker) type(battle)) least=0 most=10000)
  <targets>

act:
  <changes> <duration> => modify(objects=doer change=$1 duration=$2)
  get(s) [|an additional] <bonus> <duration> for each <counted> ~> modify(objects=doer change=per($1 $3) duration=$2)
  <restriction-this-turn> ~> modify(objects=doer change=restriction($1) duration=end_of_turn)
  gain(s) [your choice of|] <granted-choice> <duration> => lasting($2 $1)
  get(s) <bonus> and gain(s) your choice of <granted-choice> <duration>
    => lasting($3 and(modify(objects=doer change=$1) $2))
  get(s) <bonus> or <bonus> <duration>
    => lasting($3 either(modify(objects=doer change=$1) modify(objects=doer change=$2)))
  gain(s) your choice of <granted-choice> ~> $1
  become(s) <:prepared|solved> => mark(objects=doer word=of($1) duration=for_good)
  become(s) <form> => modify(objects=doer change=becomes($1) duration=open)
  <changes> => modify(objects=doer change=$1)
  deal damage equal to their power to <recipient>
    => deal_damage(source=doer objects=$1 amount=power(each) by_each_source=yes)
  deal(s) <dealt>
  deal(s) <dealt> for each <counted> => adding($1 per=$2)
  deal(s) <dealt> [and|, and] <dealt> => and($1 $2)
  deal(s) <count> damage divided as you choose among <divided> => divide_damage(source=doer amount=$1 objects=$2)
  fight(s) <objects> => fight(source=doer objects=$1)
  [doesn't|don't] untap during [its controller's|their controller's|their controllers'|your] next untap step(s)
    => skip_untap(objects=doer)
  phase(s) out => phase_out(objects=doer)
  # It is not played. With this rule a Map token can be created all the same.
  explores => unread(wording=explore)
  connive(s) => and(draw(objects=controller_of(doer) amount=1) discard(objects=controller_of(doer) amount=1)
    if(unseen put_counters(objects=doer amount=1 word=of(+1/+1))))
  endures <count> => either(put_counters(objects=doer amount=$1 word=of(+1/+1))
    create_token(objects=you amount=1 token=and(size($1 $1) color(white) adds_types(all(type(spirit) type(creature))))))
  gain(s) protection from the color of your choice <duration> => lasting($1 either(
    modify(objects=doer change=ability(`protection from white`)) modify(objects=doer
    change=ability(`protection from blue`))
    modify(objects=doer change=ability(`protection from black`)) modify(objects=doer
    change=ability(`protection from red`))
    modify(objects=doer change=ability(`protection from green`))))
  become(s) the color of your choice <duration> => lasting($1 either(
    modify(objects=doer change=color(white)) modify(objects=doer change=color(blue))
    modify(objects=doer change=color(black)) modify(objects=doer change=color(red))
    modify(objects=doer change=color(green))))

acts:
  <act>
  <act> [and|, then|, and] <acts> => and($1 $2)

cost:
  <mana>
  <:{t}|{q}>
  <loyalty> => loyalty($1)
  pay <mana> ~> $1
  pay(s) <count> life => lose_life(amount=$1)
  pay life equal to <amount> ~> lose_life(amount=$1)
  pay <energy> => remove_counters(objects=doer amount=$1 word=of(energy))
  <deed>
  waterbend <mana> => waterbend($1)

costs:
  <cost>
  <cost> [,|and] <costs> => and($1 $2)
)book";
