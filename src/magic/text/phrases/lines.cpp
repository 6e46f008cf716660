#include "phrases/books.hpp"

// Whole abilities.
const std::string_view maximin::cards::books::lines = R"book(
line:
  <keywords>
  <trigger> , if <condition> , <script> => triggered($1 $3 if=$2)
  <trigger> , <script> => triggered($1 $2)
  <costs> : <script> => activated($1 $2)
  <statics>
  exhaust — <line> => exhaust($1)
  boast — <costs> : <text>
    => while(is(self attacked_this_turn) activated($1 text($2 limit(once_each_turn))))
  max speed — <line> ~> while(compare(counters(you word=of(speed)) at_least(4)) $1)
  solved — <line> => while(is(self has_counter(solved)) $1)
  ∞ — <line> => while(is(self has_counter(harnessed)) $1)
  power-up — <costs> : <script> => exhaust(activated(and($1 power_up) $2))
  <cycled>
  <costs> : <text> . this ability costs <discount> => activated(and($1 discount($3)) $2)
  # The two that follow are mana abilities, which use no stack (605.1b).
  whenever you tap [a|an] <kind> for mana, add <extra-mana> => static(every(all($1 controlled_by(you))) $2)
  whenever <thing> is tapped for mana, its controller adds <extra-mana> => static($1 $2)
  mobilize x, where x is <amount> => triggered(event(self on(attacks)) and(create_token(amount=$1 state=attacking
    token=and(size(1 1) color(red) adds_types(all(type(warrior) type(creature)))))
    delay(sacrifice(objects=affected) event=step(end_step player) duration=for_good)))
  # Exerting is chosen as the trigger resolves, a moment later than the rules have it.
  you may exert ~ as [it|he|she] attacks => triggered(event(self on(attacks)) may(skip_untap(objects=self)))
  you may exert ~ as [it|he|she] attacks. when you do, <script>
    => triggered(event(self on(attacks)) text(may(skip_untap(objects=self)) if_done(delay($1))))
  when ~ is put into a graveyard from anywhere, <script>
    => and(triggered(event(self on(dies)) $1) in(hand unread(event(you on(discards)))))
  firebending x, where x is <amount>
    => triggered(event(self on(attacks)) add_mana(mana={r} amount=$1 duration=end_of_combat))
  <mana> : level <n> => activated($1 text(unread limit(sorcery_speed)) wording=$2)
  as long as ~ entered this turn, you may activate [her|his|its] loyalty abilities any time you could cast an instant
    => while(is(self entered_this_turn) rule(flash))
  <costs> : <text> . this ability costs <mana> less to activate if it targets [a|an] <kind>
    => discounted(activated($1 $2) $3 $4)

# Of all discards, only that of a card's own ability is seen from the graveyard.
cycled:
  when you cycle ~ , <script> => in(graveyard triggered(event(you on(discards while=exists(all(self other)))) $1))

discount:
  <mana> less to activate for each <counted> => times(generic($1) $2)
  <mana> less to activate if you control [a|an] <kind>
    => times(generic($1) one_if(count(all($2 controlled_by(you))) 1))

extra-mana:
  [an additional|] <mana> => rule(extra_mana mana=$1)
  an additional one mana of any color => rule(extra_mana mana=any_color)

# Sentences that say the same as a keyword of the fast solvers.
exact-keyword:
  whenever ~ <fights> , [it|~|he|she] gets <bonus> until end of turn => ability($2 $1)
  whenever ~ <fights> or <fights> , [it|~|he|she] gets <bonus> until end of turn => and(ability($3 $1) ability($3 $2))
  whenever ~ becomes blocked, defending player loses <n> life => ability(afflict $1)
  whenever a creature you control attacks alone, [it|that creature] gets +1/+1 until end of turn => ability(exalted)
  whenever ~ attacks, [each other attacking creature gets|other attacking creatures get] +1/+0 until end of turn
    ~> ability(`battle cry`)
  prevent all combat damage that would be dealt to ~ => ability(`takes no damage`)
  creatures with power greater than ~'s power can't block [it|~] ~> ability(skulk)

fights:
  attacks => `when attacking`
  blocks => `when blocking`
  becomes blocked => `when blocked`

entering:
  tapped => replacement(kind=enters_tapped)
  with <count> [|additional] <counter> counter(s) on [it|him|her|them]
    => replacement(kind=enters_with_counters amount=$1 word=of($2))
  with <count> [|additional] <counter> counter(s) on [it|him|her|them] for each <counted>
    ~> replacement(kind=enters_with_counters amount=times($1 $3) word=of($2))
  with a number of <counter> counters on [it|him|her] equal to <amount>
    ~> replacement(kind=enters_with_counters amount=$2 word=of($1))

static:
  creatures with power less than ~'s power can't block it
    => static(self rule(cant_be_blocked_by objects=all(type(creature) power(less(power(self))))))
  <subject> [|each|also] <changes> => static($1 $2)
  <player> <player-rule> => static($1 $2)
  all creatures able to block <thing> do so => static($1 ability(lure))
  <kind> can't block <thing> => static($2 rule(cant_be_blocked_by objects=$1))
  <possessor> power and toughness are each equal to <amount> => static($1 and(star size($2 $2)))
  <possessor> power is equal to <amount> => static($1 and(star base_power($2)))
  <possessor> toughness is equal to <amount> => static($1 and(star base_toughness($2)))
  <possessor> power is equal to <amount> and its toughness is equal to that number plus 1
    => static($1 and(star base_power($2) one_more_toughness))
  <possessor> activated abilities can't be activated ~> static($1 rule(cant_activate))
  activated abilities of <kind> can't be activated ~> static(every($1) rule(cant_activate))
  you may have <thing> assign [its|his|her] combat damage as though [it|he|she] weren't blocked
    => static($1 rule(may_assign_as_unblocked))
  no more than <n> creature(s) can attack each combat => static(every(player) rule(max_attackers number=$1))
  no more than <n> creature(s) can block each combat => static(every(player) rule(max_blockers number=$1))
  damage can't be prevented => static(every(player) rule(damage_cant_be_prevented))
  <subject> enter(s) <entering> => adding($2 objects=$1)
  ~ enters tapped and <restriction> ~> and(replacement(kind=enters_tapped objects=self) static(self restriction($1)))
  prevent all <damage> <prevented> => adding($2 damage=$1 kind=prevent_all)
  prevent all <damage> that would be dealt to and dealt by <thing>
    => and(replacement(kind=prevent_all damage=$1 objects=$2) replacement(kind=prevent_all damage=$1 source=$2))
  if <damage-event> , prevent <count> of that damage => adding($1 kind=prevent_some amount=$2)
  if <damage-event> , prevent that damage => adding($1 kind=prevent_all)
  if <damage-event> , [it|that source] deals [double|twice] that [|much] damage
    [|to that permanent or player|to that player|to that creature|to that player or permanent] instead
    => adding($1 kind=multiply_damage amount=2)
  if <damage-event> , it deals triple that damage
    [|to that permanent or player|to that player|to that creature|to that player or permanent] instead
    => adding($1 kind=multiply_damage amount=3)
  if <damage-event> , it deals that much damage plus <n>
    [|to that permanent or player|to that player|to that creature|to that player or permanent] instead
    => adding($1 kind=add_damage amount=$2)
  if you would gain life, you gain that much life plus <n> instead => replacement(kind=add_life objects=you amount=$1)
  if you would gain life, you gain twice that much life instead => replacement(kind=multiply_life objects=you amount=2)
  if <event-subject> would die, exile it instead => replacement(kind=exile_instead_of_dying objects=$1)
  if ~ would be put into a graveyard from anywhere, <elsewhere> instead
    => replacement(kind=exile_instead_of_dying objects=self wording=$1)
  if a card or token would be put into a graveyard from anywhere, exile it instead
    => replacement(kind=exile_instead_of_graveyard objects=all)
  if [a|an] <cards> would be put into <whose-graveyard> from anywhere, exile [it|that card] instead
    => replacement(kind=exile_instead_of_graveyard objects=all($1 not(token) $2))
  double all damage <thing> would deal ~> replacement(kind=multiply_damage source=$1 amount=2)
  if one or more counters would be put on <event-subject> , twice that many of each of those kinds of counters are put
    on [it|that creature|that permanent] instead => replacement(kind=multiply_counters objects=$1 amount=2)
  if one or more <counter> counters would be put on <event-subject> , that many plus <n> <counter> counters are put on
    [it|that creature|that permanent] instead
    => replacement(kind=add_counters word=of($1) objects=$2 amount=$3 same=of($4))
  if one or more <counter> counters would be put on <event-subject> , twice that many <counter> counters are put on
    [it|that creature|that permanent] instead
    => replacement(kind=multiply_counters word=of($1) objects=$2 amount=2 same=of($3))
  if [one or more tokens would be created under your control|an effect would create one or more tokens under your
    control] ,
    [twice that many of those tokens are created|it creates twice that many of those tokens] instead
    => replacement(kind=multiply_tokens objects=you amount=2)
  <own-discount>
  <kind> can't attack you or planeswalkers you control
    => static(every(all($1 controlled_by(opponent))) ability(`can't attack`))
  all <kind> able to block <thing> do so => static(every(all($1 controlled_by(opponent))) rule(must_block objects=$2))
  ~ is also [a|an] <subtype> , <subtype> , <subtype> , and <subtype>
    => static(self adds_types(all(type($1) type($2) type($3) type($4))))
  if <damage-event> , instead it deals that much damage plus <count> => adding($1 kind=add_damage amount=$2)
  you and <group> have hexproof ~> static(together(you $1) rule(hexproof))
  if [a triggered|an] ability of <event-subject> triggers, [it|that ability] triggers an additional time
    => static($1 rule(triggers_again))
  you may cast ~ as though it had flash ~> rule(flash)
  [|each] <cast-spells> cost(s) <cheaper>
    => static(every(all(any(in_zone(hand) in_zone(stack)) $1)) rule(costs_less amount=$2))
  you may cast <some-spells> as though they had flash
    => static(every(all($1 in_zone(hand) controlled_by(you))) rule(flash))
  your opponents can't cast spells or activate abilities of <kind>
    => and(static(opponent rule(cant_cast)) static(every(all($1 controlled_by(opponent))) rule(cant_activate)))
  the second spell you cast each turn costs <cheaper> => while(compare(this_turn(you tally=spells_cast) equal(1))
    static(every(all(in_zone(hand) controlled_by(you))) rule(costs_less amount=$1)))
  each player can't cast more than one spell each turn => and(
    while(compare(this_turn(you tally=spells_cast) at_least(1)) static(you rule(cant_cast)))
    while(compare(this_turn(opponent tally=spells_cast) at_least(1)) static(opponent rule(cant_cast))))
  <thing> is <added-form> . it's still a land ~> static($1 becomes($2))

cheaper:
  <mana> less to cast => generic($1)
  <mana> less to cast for each <counted> => times(generic($1) $2)
  <mana> more to cast => times(-1 generic($1))

whose-graveyard:
  a graveyard => all
  your graveyard => controlled_by(you)
  an opponent's graveyard => controlled_by(opponent)

elsewhere:
  exile it => exile
  reveal ~ and shuffle it into its owner's library => shuffle

damage-source:
  a source => all
  a source <trait> ~> $1
  [a|an] <sort> source ~> $1
  [a|an] <sort> source <trait> ~> all($1 $2)
  <thing>
  <some>

damaged:
  [a permanent or player|a player or permanent] => all
  an opponent or a permanent an opponent controls => controlled_by(opponent)
  <victim>

damage-event:
  <damage-source> would deal <damage> to <damaged> => replacement(source=$1 damage=$2 objects=$3)
  <damage> would be dealt to <damaged> => replacement(damage=$1 objects=$2)
  <damage-source> would deal <damage> => replacement(source=$1 damage=$2)

static-clause:
  <static>
  <static> , where x is <amount> => where($1 $2)

static-sentence:
  <static-clause>
  <static-clause> [and|, and] <static-clause> => and($1 $2)
  <static-clause> [as long as|if] <condition> => as_long_as($1 $2)
  <static-clause> unless <condition> ~> as_long_as($1 not($2))
  <static-clause> during your turn ~> as_long_as($1 your_turn)
  [as long as|if] <condition> , <static-sentence> => while($1 $2)
  during your turn, <static-sentence> ~> while(your_turn $1)
  during turns other than yours, <static-sentence> ~> while(not(your_turn) $1)

statics:
  <static-clause> as long as <condition> . otherwise, <static-clause> => and(as_long_as($1 $2) as_long_as($3 not($2)))
  as long as <condition> , <static-clause> . otherwise, <static-clause> => and(while($1 $2) while(not($1) $3))
  <static-sentence>
  <static-sentence> . <statics> ~> and($1 $2)

# The lines of an instant or a sorcery that are not what it does.
spell-line:
  <keywords>
  ~ can't be countered => rule(cant_be_countered)
  <own-discount>
  <own-discount> [if|as long as] <condition> => while($2 $1)
  <own-discount> during your turn ~> while(your_turn $1)
  <own-discount> , where x is <amount> => where($1 $2)
  <cycled>
  ~ can't be copied => idle(copied)
  when you cast ~ , copy it if <condition> . you may choose new targets for the copy => while($1 spell({0} unread))

own-discount:
  ~ costs <cheaper> => rule(costs_less amount=$1)
  ~ costs <cheaper> if you've cast another spell this turn
    => rule(costs_less amount=times($1 one_if(this_turn(you tally=spells_cast) 1)))

level-size:
  <size> => static(self $1)

additional-cost:
  as an additional cost to cast ~ , you may <deed> => optional_cost($1)
  as an additional cost to cast ~ , <costs> => cost($1)
  as an additional cost to cast ~ , <cost> or <cost> => cost(either($1 $2))
  kicker <price> => optional_cost($1)
  bargain => optional_cost(sacrifice(objects=pick(any(type(artifact) type(enchantment) token))))
  teamwork <n> => optional_cost(tap(objects=pick(all(type(creature) controlled_by(you) not(tapped)) count=$1
    total_power=yes)))
  ~ costs <mana> less to cast if it targets [a|an] <kind> => discount($1 $2)
  gift a <gift> => gift($1)
  sneak <mana> => sneak($1)
  flashback <mana> => flashback($1)

spell-text:
  <script>
  spree <modes> ~> modes(range(1 10000) $1)
  tiered <modes> ~> modes(range(1 1) $1)

gift:
  card => with(opponent draw(amount=1))
  tapped fish => with(opponent means(`create a tapped 1/1 blue Fish creature token`))
  <known-token> => with(opponent create_token(amount=1 token=$1))

# These name no zone.
some-spells:
  spell(s) => all
  <sort> spell(s)
  <sort> spells and <sort> spells ~> any($1 $2)

cast-spells:
  <some-spells> you cast => all($1 controlled_by(you))
  <some-spells> you cast <trait> => all($1 controlled_by(you) $2)
  <some-spells> <trait> you cast ~> all($1 controlled_by(you) $2)
  <some-spells> your opponents cast => all($1 controlled_by(opponent))
  <some-spells>
)book";
