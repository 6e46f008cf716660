#include "phrases/books.hpp"

// Noun phrases: which objects and players.
const std::string_view maximin::cards::books::objects = R"book(
color:
  <:white|blue|black|red|green>

card-type:
  creature(s) => type(creature)
  artifact(s) => type(artifact)
  enchantment(s) => type(enchantment)
  land(s) => type(land)
  planeswalker(s) => type(planeswalker)
  battle(s) => type(battle)
  instant(s) => type(instant)
  [sorcery|sorceries] => type(sorcery)

supertype:
  <:legendary|basic|snow> => type($1)

noun:
  <card-type>
  permanent(s) => not(player)
  token(s) => token
  outlaw(s) => any(type(assassin) type(mercenary) type(pirate) type(rogue) type(warlock))
  <subtype> => type($1)

compound:
  <noun>
  <noun> <compound> => all($1 $2)

# In "artifact or creature with flying", only the creature needs to fly.
last-noun:
  creature(s) <fighting-trait> => all(type(creature) $1)
  <compound>

list-end:
  [or|and|and/or] <last-noun>
  , [or|and|and/or] <last-noun> ~> $1
  , <compound> <list-end> => any($1 $2)

subtype-list:
  <subtype> [or|and|and/or|, or|, and|, and/or] <subtype> => any(type($1) type($2))
  <subtype> , <subtype-list> => any(type($1) $2)

nouns:
  <compound>
  <subtype-list> creature(s) => all($1 type(creature))
  <compound> <list-end> => any($1 $2)

state:
  <:attacking|blocking|blocked|unblocked|tapped|modified|multicolored>
  untapped => not(tapped)
  [face-down|face down] => face_down
  <color> => color($1)
  colorless => not(color(white blue black red green))
  monocolored => all(color(white blue black red green) not(multicolored))
  <supertype>
  historic => any(type(artifact) type(legendary) type(saga))
  enchanted => bears(type(aura))
  equipped => bears(type(equipment))
  <:monstrous|renowned|saddled|prepared|solved|harnessed> => has_counter($1)
  non <noun> => not($1)
  non <state> => not($1)
  <size> => of_size($1)
  face-up ~> not(face_down)

states:
  <state>
  <state> [or|and/or] <state> => any($1 $2)
  <state> , <state> , or <state> => any($1 $2 $3)

described:
  enchanted creature(s) or enchantment creature(s) => all(any(bears(type(aura)) type(enchantment)) type(creature))
  <nouns>
  <states> [|,] <described> => all($1 $2)
  other <described> => all(another $1)

# What stands before "card" or "spell".
sort:
  permanent => not(any(type(instant) type(sorcery)))
  non creature or <subtype> => any(not(type(creature)) type($1))
  <states>
  <states> [|,] <sort> => all($1 $2)
  <subtype> permanent => all(type($1) not(any(type(instant) type(sorcery))))
  <nouns>

bound:
  <count> or [more|greater] => at_least($1)
  <count> or [less|fewer] => at_most($1)
  at least <count> ~> at_least($1)
  exactly <count> => equal($1)
  [less|fewer] than <amount> => less($1)
  [greater|more] than <amount> => greater($1)
  less than or equal to <amount> ~> at_most($1)
  greater than or equal to <amount> ~> at_least($1)
  equal to <amount> ~> equal($1)
  <n> ~> equal($1)

counter:
  <bonus>
  <:first strike|double strike>
  <word>

fighting-trait:
  with <keyword> => keyword($1)
  without <keyword> => not(keyword($1))
  with <keyword> or <keyword> => any(keyword($1) keyword($2))
  without <keyword> or <keyword> => not(any(keyword($1) keyword($2)))
  with power <bound> => power($1)
  with toughness <bound> => toughness($1)
  with power or toughness <bound> => any(power($1) toughness($1))
  with lesser power ~> power(less(power(it)))
  with greater power ~> power(greater(power(it)))
  with lesser toughness ~> toughness(less(toughness(it)))

trait:
  [that's|that is] attacking alone => attacking_alone
  with toughness greater than [its|their] power => toughness_above_power
  <fighting-trait>
  <player> control(s) => controlled_by($1)
  you don't control => not(controlled_by(you))
  you own => owned
  with [mana value|converted mana cost] <bound> => mana_value($1)
  with [a|one or more|] counter(s) on [it|them] => has_counter
  with [a|an|one or more|] <counter> counter(s) on [it|them] => has_counter($1)
  [with no|without a] <counter> counter(s) on [it|them] => not(has_counter($1))
  with no counters on [it|them] => not(has_counter)
  named ~ => named
  named <name> => named($1)
  not named ~ => not(named)
  other than <thing> => not($1)
  blocking <thing> => blocks($1)
  blocked by <thing> => blocked_by($1)
  <thing> ['s|is] blocking ~> blocked_by($1)
  blocking or blocked by <thing> => any(blocks($1) blocked_by($1))
  attached to <thing> => attached_to($1)
  attached to [a|an] <kind> ~> attached_to($1)
  attacking you => all(attacking controlled_by(opponent))
  banded with ~ => banded_with_self
  on the battlefield => all
  that entered [|under your control] this turn => entered_this_turn
  that attacked this turn => attacked_this_turn
  that didn't attack this turn => not(attacked_this_turn)
  that [was|were] dealt damage this turn => damaged_this_turn
  dealt damage by ~ this turn => damaged_by_self
  [that's|that is|that are] <predicate> ~> $1
  that [isn't|aren't] <predicate> ~> not($1)
  <thing> blocked this combat ~> blocked_by($1)
  [that's|that are] one or more colors => color(white blue black red green)
  your team controls ~> controlled_by(you)
  <player> [doesn't|don't] control ~> not(controlled_by($1))
  with the greatest power among <kind> => power(at_least(greatest_power($1)))
  with equal or lesser power => power(at_most(power(it)))
  with equal or lesser toughness => toughness(at_most(toughness(it)))
  that didn't enter this turn => not(entered_this_turn)
  that you've put one or more <counter> counters on this turn => perhaps(has_counter($1))
  of the chosen creature type => perhaps(any(type(creature) type(kindred)))
  of the chosen color => perhaps(color(white blue black red green))
  that are <subtype> and/or <noun> ~> any(type($1) $2)

traits:
  <trait>
  <trait> [|and] <traits> => all($1 $2)

# What follows "is".
predicate:
  <states>
  [a|an] <described> ~> $1
  [a|an] <described> or [a|an] <described> ~> any($1 $2)
  another <described> ~> all(not(self) $1)
  <subtype> ~> type($1)
  attached to [a|an] <kind> => attached_to($1)
  on the battlefield => in_zone(battlefield)
  attacking alone => attacking_alone

cards:
  card(s) => all
  <sort> card(s)
  <sort> card(s) <traits> => all($1 $2)
  card(s) <traits> ~> $1
  other <cards> => all(not(self) $1)

graveyard:
  your graveyard => all(in_zone(graveyard) controlled_by(you))
  [a graveyard|all graveyards|graveyards|each graveyard] => in_zone(graveyard)
  [an opponent's graveyard|your opponents' graveyards|each opponent's graveyard]
    => all(in_zone(graveyard) controlled_by(opponent))
  <possessor> graveyard => all(in_zone(graveyard) controlled_by($1))

spell-trait:
  that targets <thing> => targets($1)
  that targets [a|an|one or more] <kind> ~> targets($1)
  <trait>

spells:
  spell(s) => in_zone(stack)
  <sort> spell(s) => all($1 in_zone(stack))
  spell(s) <spell-trait> => all(in_zone(stack) $1)
  <sort> spell(s) <spell-trait> => all($1 in_zone(stack) $2)

permanents:
  <described>
  <described> <traits> => all($1 $2)

kind:
  <permanents>
  <cards> [in|from] <graveyard> => all($1 $2)
  <cards> [in|from] <graveyard> <traits> ~> all($1 $2 $3)
  <spells>
  <described> <traits> or <permanents> => any(all($1 $2) $3)
  <described> or <states> <permanents> => any($1 all($2 $3))

targeted:
  <kind>
  player => player
  opponent => opponent
  <:player|opponent> or <noun> => any($1 $2)
  <noun> or <:player|opponent> => any($1 $2)
  <noun> , <noun> , or <:player|opponent> => any($1 $2 $3)
  spell or <noun> => any(in_zone(stack) $1)

targets:
  target <targeted> => target($1)
  another target <targeted> ~> target(all(another $1))
  up to <n> target <targeted> => target($2 least=0 most=$1)
  up to <n> other target <targeted> ~> target(all(another $2) least=0 most=$1)
  <n> target <targeted> => target($2 least=$1 most=$1)
  one or two target <targeted> => target($1 least=1 most=2)
  one, two, or three target <targeted> => target($1 least=1 most=3)
  any number of target <targeted> ~> target($1 least=0 most=10000)
  any target => target(any(type(creature) player type(planeswalker) type(battle)))
  any other target => target(all(another any(type(creature) player type(planeswalker) type(battle))))
  <n> other target <targeted> ~> target(all(another $2) least=$1 most=$1)
  any number of other target <targeted> ~> target(all(another $1) least=0 most=10000)
  one or two targets => target(any(type(creature) player type(planeswalker) type(battle)) least=1 most=2)
  up to <n> targets => target(any(type(creature) player type(planeswalker) type(battle)) least=0 most=$1)
  <n> targets => target(any(type(creature) player type(planeswalker) type(battle)) least=$1 most=$1)

# One object that needs no describing.
thing:
  [~|he|she|him] => self
  [enchanted|equipped|fortified] [creature|permanent|land|artifact|enchantment|planeswalker] => host
  enchanted <subtype> => host(type($1))
  it => it
  [that|the|the chosen] <noun> => that($1)
  that card => that(all)
  [that source|that creature or planeswalker] ~> that(all)
  [that spell|the spell] => that(in_zone(stack))
  the other creature ~> that(type(creature))
  the [sacrificed|tapped] [creature|artifact|permanent|land|enchantment] => paid_with

group:
  [each|all|] <kind> => every($1)
  <kind> and <kind> => together($1 $2)

subject:
  <thing>
  <targets>
  [those|the chosen] <noun> => those($1)
  [they|each of them] => them
  each of those <noun> ~> those($1)
  <group>
  <thing> and <group> => together($1 $2)
  <thing> and <targets> => together($1 $2)
  <targets> and <targets> => together($1 $2)
  <thing> and <thing> => together($1 $2)
  <targets> and <group> => together($1 $2)
  all <kind> and all <kind> ~> together($1 $2)

objects:
  it => it(object)
  her ~> self
  them ~> them
  both creatures => together(subject other)
  each of <targets> ~> $1
  <subject>

# Objects that are chosen as the action is carried out.
chosen:
  [a|an] <kind> [|of their choice] => pick($1)
  another <kind> => pick(all(another(source) $1))
  <count> <kind> [|of their choice] => pick($2 count=$1)
  up to <count> <kind> => pick($2 count=$1 up_to=yes)
  any number of <kind> ~> pick($1 count=10000 up_to=yes)
  [a|an] <kind> or [a|an] <kind> ~> pick(any($1 $2))
  another <kind> or [a|an] <kind> ~> pick(any(all(another(source) $1) $2))

operand:
  <objects>
  <chosen>

player:
  you => you
  [each opponent|an opponent|your opponent|your opponents|opponents] => opponent
  [each player|players] => player
  target <:player|opponent> => target($1)
  [that player|the player|that opponent] => that_player
  [they|he or she] => that_player(they)
  [defending player|the defending player] => defending_player
  [attacking player|the attacking player|the active player] => active_player
  <possessor> controller => controller_of($1)
  you and each opponent each ~> player
  each other player => other_player

possessor:
  its => it
  [his|her] ~> self
  <thing> 's ~> $1
  <targets> 's ~> $1
  [their|his or her|that player's] => that_player
  its controller's ~> controller_of(it)
  <thing> 's controller's ~> controller_of($1)
  defending player's => defending_player

recipient:
  [itself|himself|herself] => doer
  it => it(recipient)
  [them|him or her] => they
  <player>
  <objects>
  [that permanent or player|that creature or player|that player or planeswalker] ~> that(all)
  each <kind> and each <:player|opponent> => together($1 $2)
  each <:player|opponent> and each <kind> ~> together($1 $2)
  each <kind> and each <kind> => together(every($1) $2)
  you and <group> => together(you $1)
  the player or planeswalker [it's|that creature is] attacking => attacked
  <thing> and to <group> ~> together($1 $2)
)book";
