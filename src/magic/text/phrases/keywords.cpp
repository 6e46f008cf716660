#include "phrases/books.hpp"

// Keyword abilities (702), and the rules text for which they stand.
const std::string_view maximin::cards::books::keywords = R"book(
keywords:
  <keyword>
  <keyword> [,|;] <keywords> => and($1 $2)

protected:
  <:white|blue|black|red|green|everything|creatures|artifacts|enchantments|multicolored|monocolored|colorless>
    => ability(`protection from` $1)
  [all colors|each color] => ability(`protection from all colors`)
  <subtype> [|creatures] => ability(`protection from` plural($1))
  <:legendary|snow> [creatures|] => ability(`protection from` $1)
  <kind> => rule(protection objects=$1)

protections:
  from <protected>
  from <protected> [and|, and|,] <protections> => and($1 $2)

price:
  <mana>
  — <costs> ~> $1
  <n> => generic_mana($1)

keyword:
  cycling <price> => activated(and($1 from(hand discard(objects=self))) draw(amount=1))
  <:basic
    landcycling|plainscycling|islandcycling|swampcycling|mountaincycling|forestcycling|wizardcycling|slivercycling|
    halflingcycling|artifact landcycling> <price>
    => activated(and($2 from(hand discard(objects=self))) gain_card(amount=1 wording=$1))
  ninjutsu <mana> => in(hand activated(and($1 return_to_hand(objects=pick(all(unblocked controlled_by(you)))))
    put_on_battlefield(objects=self state=attacking)))
  sneak <mana> => any_time(alternative(and($1 return_to_hand(objects=pick(all(unblocked controlled_by(you)))))
    text(put_on_battlefield(objects=self state=attacking) limit(during(declare_blockers declare_blockers)))))
  # Speed rises once a turn. One above 1 has done so if the opponent lost life earlier in the turn.
  start your engines ! => and(triggered(event(all on(always)) mark(objects=you word=of(speed) duration=for_good)
    if=not(is(you has_counter(speed)))) triggered(event(opponent on(loses_life while=all(your_turn
    any(compare(this_turn(opponent tally=life_lost) equal(of_event)) compare(counters(you word=of(speed)) equal(1))))))
    and(put_counters(amount=1 word=of(speed)) put_counters(amount=1 word=of(`sped up this turn`)))
    if=all(compare(counters(you word=of(speed)) less(4)) not(is(you has_counter(`sped up this turn`))))))
  increment => triggered(event(you on(casts)) put_counters(objects=self amount=1 word=of(+1/+1))
    if=is(self any(power(less(mana_spent)) toughness(less(mana_spent)))))
  <:flying|trample|vigilance|reach|first strike|double strike|deathtouch|lifelink|menace|indestructible|haste|defender|
    wither|infect|fear|intimidate|shadow|horsemanship|skulk|decayed|changeling|devoid|exalted|battle cry|flanking|
    persist|undying|plainswalk|islandwalk|swampwalk|mountainwalk|forestwalk|desertwalk|nonbasic landwalk|
    legendary landwalk|snow landwalk|artifact landwalk> => ability($1)
  <:toxic|bushido|rampage|afflict> <n> => ability($1 $2)
  protection <protections>
  <:hexproof|shroud|banding|flash|convoke|phasing> => rule($1)
  hexproof from <sort> => rule(hexproof objects=$1)
  split second => rule(split_second)
  [umbra|totem] armor => rule(umbra_armor)
  trample over planeswalkers => rule(trample_over_planeswalkers)
  can block an additional creature => rule(blocks_additional number=1)
  can block any number of creatures => rule(blocks_additional number=1000000)
  ward <price> => triggered(event(self on(becomes_target other=controlled_by(opponent)))
    unless(counter_spell(objects=other) opponent $1))
  prowess => means(`whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn`)
  extort => means(`whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain life
    equal to the life lost this way`)
  provoke => triggered(event(self on(attacks)) may(and(modify(objects=target(all(type(creature)
    controlled_by(defending_player))) change=rule(must_block objects=self) duration=end_of_combat) untap(objects=it))))
  annihilator <n> => means(`whenever ~ attacks, defending player sacrifices` $1 permanents)
  # There is one opponent.
  melee => and(means(`whenever ~ attacks a player, it gets +1/+1 until end of turn`)
    triggered(event(self on(attacks other=not(player))) unread))
  myriad => idle(myriad)
  dethrone => triggered(event(self on(attacks other=player while=compare(life(opponent) at_least(life(you)))))
    put_counters(objects=self amount=1 word=of(+1/+1)))
  mentor => means(`whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power`)
  training => triggered(event(self on(attacks while=exists(all(attacking power(greater(power(self)))))))
    put_counters(objects=self amount=1 word=of(+1/+1)))
  frenzy <n>
    => triggered(event(self on(attacks_unblocked)) modify(objects=self change=bonus($1 0) duration=end_of_turn))
  absorb <n> => replacement(kind=prevent_some objects=self amount=$1)
  mobilize <n> => triggered(event(self on(attacks)) and(create_token(amount=$1 state=attacking
    token=and(size(1 1) color(red) adds_types(all(type(warrior) type(creature)))))
    delay(sacrifice(objects=affected) event=step(end_step player) duration=for_good)))
  firebending <n> => triggered(event(self on(attacks)) add_mana(mana={r} amount=$1 duration=end_of_combat))
  poisonous <n> => means(`whenever ~ deals combat damage to a player, that player gets` $1 `poison counters`)
  renown <n> => triggered(event(self on(deals_damage_to damage=combat other=player))
    and(put_counters(objects=self amount=$1 word=of(+1/+1)) mark(objects=self word=of(renowned) duration=for_good))
    if=not(is(self has_counter(renowned))))
  afterlife <n> => means(`when ~ dies, create` $1 `1/1 white and black Spirit creature tokens with flying`)
  modular <n> => and(means(`~ enters with` $1 `+1/+1 counters on it`) means(`when ~ dies, you may put a +1/+1 counter on
    target artifact creature for each +1/+1 counter on ~`))
  soulshift <n> => means(`when ~ dies, you may return target Spirit card with mana value` $1
    `or less from your graveyard to your hand`)
  ingest => triggered(event(self on(deals_damage_to damage=combat other=player)) nothing)
  evolve => triggered(event(all(type(creature) controlled_by(you)) on(enters))
    put_counters(objects=self amount=1 word=of(+1/+1))
    if=is(subject any(power(greater(power(self))) toughness(greater(toughness(self))))))
  unleash => and(as_long_as(ability(`can't block`) is(self has_counter(+1/+1))) unread(event(self on(enters))))
  goaded => ability(`attacks each combat`)
  suspected => and(ability(menace) ability(`can't block`))
  firebreathing => means(`{R}: ~ gets +1/+0 until end of turn`)
  [regenerate|regeneration] => activated({0} regenerate(objects=self))
  regenerate <mana> => activated($1 regenerate(objects=self))
  equip <price>
    => activated($1 text(attach(objects=target(all(type(creature) controlled_by(you)))) limit(sorcery_speed)))
  equip planeswalker <mana>
    => activated($1 text(attach(objects=target(all(type(planeswalker) controlled_by(you)))) limit(sorcery_speed)))
  equip <described> <mana> => activated($2 text(attach(objects=target(all($1 type(creature) controlled_by(you))))
    limit(sorcery_speed)))
  enchant <targeted> => spell({0} choose(target($1)))
  crew <n> => activated(tap(objects=pick(all(type(creature) controlled_by(you) not(self) not(tapped)) count=$1
    total_power=yes)) modify(objects=self change=adds_types(all(type(artifact) type(creature))) duration=end_of_turn))
  saddle <n> => activated(tap(objects=pick(all(type(creature) controlled_by(you) not(self) not(tapped)) count=$1
    total_power=yes)) text(mark(objects=self word=of(saddled) duration=end_of_turn) limit(sorcery_speed)))
  level up <mana> => means($1 `: put a level counter on ~. Activate only as a sorcery`)
  outlast <mana> => means($1 `, {T}: put a +1/+1 counter on ~. Activate only as a sorcery`)
  affinity for <described> => rule(costs_less amount=count(all($1 controlled_by(you))))
  fabricate <n> => means(`when ~ enters, put` $1 `+1/+1 counters on it or create` $1
    `1/1 colorless Servo artifact creature tokens`)
  ascend => triggered(event(all on(always)) mark(word=of(`city's blessing`) duration=for_good)
    if=all(not(is(you has_counter(`city's blessing`)))
    compare(count(all(not(player) controlled_by(you))) at_least(10))))
  storied => triggered(event(all on(always)) mark(word=of(`enduring story`) duration=for_good)
    if=all(not(is(you has_counter(`enduring story`)))
    compare(count(all(any(type(artifact) type(legendary) type(saga)) controlled_by(you))) at_least(3))))
  <keyword-head>
)book";
