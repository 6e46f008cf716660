#include "phrases/books.hpp"

// What an object gets, has, is, or cannot do.
const std::string_view maximin::cards::books::changes = R"book(
granted:
  <keyword>
  " <line> " => quote($1)
  " <quoted> " => unknown_quote($1)

granted-list:
  <granted>
  <granted> [and|, and|,] <granted-list> => and($1 $2)

granted-choice:
  <granted> [or|, or] <granted> => either(modify(objects=doer change=$1) modify(objects=doer change=$2))
  <granted> , <granted-choice> => either(modify(objects=doer change=$1) $2)

colors:
  <color> => color($1)
  <color> [and|, and|,] <colors> => color($1 $2)
  colorless => color
  all colors => color(white blue black red green)

type-word:
  <card-type>
  <supertype>
  <subtype> => type($1)

type-words:
  <type-word>
  <type-word> <type-words> => all($1 $2)

# A "4/4 white Angel creature", whose types are added to the object's own, or take their place.
looks:
  <size>
  <colors>
  <size> <colors> => and($1 $2)

features:
  with <granted-list>
  with base power and toughness <size> ~> $1
  with base power and toughness <size> [and|,] <granted-list> => and($1 $2)
  with base power and toughness each equal to <amount> ~> size($1 $1)
  with all creature types ~> ability(changeling)

added-form:
  [a|an|] <type-words> => adds_types($1)
  [a|an|] <looks> <type-words> => and($1 adds_types($2))
  [a|an|] <type-words> <features> => and(adds_types($1) $2)
  [a|an|] <looks> <type-words> <features> => and($1 adds_types($2) $3)

new-form:
  <colors>
  [a|an|] <type-words> => sets_types($1)
  [a|an|] <looks> <type-words> => and($1 sets_types($2))
  [a|an|] <type-words> <features> => and(sets_types($1) $2)
  [a|an|] <looks> <type-words> <features> => and($1 sets_types($2) $3)

form:
  <added-form> [in addition to its other types|in addition to their other types|in addition to his other types|
    in addition to her other types|in addition to its other creature types|in addition to their other creature types|
    that's still a land|that are still lands|that's still a planeswalker]
  <new-form>
  goaded => restriction(ability(`attacks each combat`))
  <supertype> => adds_types($1)
  [every creature type|all creature types] => ability(changeling)

# The blockers that a keyword of the fast solvers can name.
quality:
  <color> creatures
  artifact creatures => artifacts
  creatures with flying => fliers
  <subtype> [|creatures] => plural($1)

qualities:
  <quality>
  <quality> [and/or|or] <qualities> => or($1 $2)

can't:
  block => ability(`can't block`)
  attack => ability(`can't attack`)
  be blocked => ability(`can't be blocked`)
  [attack or block|block or attack] => and(ability(`can't attack`) ability(`can't block`))
  block or be blocked => and(ability(`can't block`) ability(`can't be blocked`))
  <:attack|block> alone => ability(`can't` $1 alone)
  attack or block alone => and(ability(`can't attack alone`) ability(`can't block alone`))
  block creatures with power <n> or greater => ability(`can't block power` $1 `or greater`)
  block <subject> => rule(cant_block objects=$1)
  be blocked <blockers>
  be regenerated => rule(cant_be_regenerated)
  become untapped => and(rule(doesnt_untap) unread(event(self on(becomes_untapped))))
  have counters put on it => unread(event(self on(gets_counters)))
  attack, block, or crew vehicles => and(ability(`can't attack`) ability(`can't block`)
    unread(event(you on(activates other=type(vehicle)))))
  be countered => rule(cant_be_countered)
  be the target(s) of spells or abilities => rule(shroud)
  be the target(s) of spells or abilities your opponents control => rule(hexproof)
  block or be blocked by <kind> => and(rule(cant_block objects=$1) rule(cant_be_blocked_by objects=$1))

blockers:
  by creatures with power <n> or <:less|greater> => ability(`can't be blocked by power` $1 or $2)
  by creatures with greater power => ability(skulk)
  by more than one creature => ability(`can't be blocked by more than one`)
  except by two or more creatures => ability(menace)
  except by three or more creatures => ability(`can't be blocked except by three or more`)
  except by <n> or more creatures => rule(min_blockers number=$1)
  by <qualities> => ability(`can't be blocked by` $1)
  except by <qualities> => ability(`can't be blocked except by` $1)
  by <kind> => rule(cant_be_blocked_by objects=$1)
  except by <kind> => rule(cant_be_blocked_by objects=not($1))

restriction:
  can't <can't>
  attack(s) each [combat|turn] if able => ability(`attacks each combat`)
  block(s) each [combat|turn] if able => ability(`blocks each combat`)
  attacks or blocks each combat if able => and(ability(`attacks each combat`) ability(`blocks each combat`))
  must be blocked [|each combat] if able => ability(`must be blocked`)
  can block only creatures with flying => ability(`can block only fliers`)
  can block only <kind> => rule(cant_block objects=not($1))
  can block an additional creature [each combat|] => rule(blocks_additional number=1)
  can block an additional <n> creatures [each combat|] ~> rule(blocks_additional number=$1)
  can block any number of creatures => rule(blocks_additional number=1000000)
  can only attack alone => rule(attacks_only_alone)
  can attack as though [it|they] didn't have defender => rule(attacks_despite_defender)
  assign(s) combat damage equal to [its|their] toughness rather than [its|their] power => rule(assigns_by_toughness)
  assign(s) no combat damage => ability(`deals no damage`)
  [doesn't|don't] untap during [your|its controller's|their controllers'] untap step(s) => rule(doesnt_untap)
  [its|their] activated abilities can't be activated => rule(cant_activate)
  [its|their] activated abilities can't be activated unless they're mana abilities => rule(only_mana_abilities)

# A restriction with "this turn" in the middle.
restriction-this-turn:
  can't be blocked this turn <blockers>
  attack(s) this turn if able => ability(`attacks each combat`)
  block(s) this turn if able => ability(`blocks each combat`)
  attacks or blocks this turn if able => and(ability(`attacks each combat`) ability(`blocks each combat`))
  block(s) <thing> this turn if able => rule(must_block objects=$1)
  must be blocked this turn if able => ability(`must be blocked`)
  can attack this turn as though [it|they] didn't have defender => rule(attacks_despite_defender)

change:
  get(s) [|an additional] <bonus>
  get(s) [|an additional] <bonus> for each <counted> => per($1 $2)
  [has|have|gains|gain] <granted-list> => and($1)
  lose(s) <granted-list> => loses($1)
  lose(s) all [|other] abilities => loses_all
  lose(s) all creature types => loses_creature_types
  [has|have] base power and toughness <size>
  [has|have] base power <count> => base_power($1)
  [has|have] base toughness <count> => base_toughness($1)
  [is|are|'s|becomes|become] <form> => becomes($1)
  is <new-form> and loses all other card types and abilities => and(becomes($1) loses_all)
  is <new-form> named <name> => and(becomes($1) named($2))
  gain(s) all creature types ~> ability(changeling)
  [isn't a|'s not a] <card-type> => removes_types($1)
  <restriction> => restriction($1)
  [has|have|gain|gains] all basic land types
    => adds_types(all(type(plains) type(island) type(swamp) type(mountain) type(forest)))
  [has|have] base power and toughness each equal to <amount> ~> size($1 $1)

changes:
  <change>
  <change> [and|, and|,] <changes> => and($1 $2)

player-rule:
  can't gain life => rule(cant_gain_life)
  can't lose the game => rule(cant_lose)
  can't cast <spells> => rule(cant_cast objects=$1)
  may play an additional land on each of [your|their] turns => rule(more_lands number=1)
  may play <n> additional lands on each of your turns ~> rule(more_lands number=$1)
  [have|has] <:hexproof|shroud> => rule($1)
  can't lose the game and your opponents can't win the game ~> rule(cant_lose)
  can't be the target of spells or abilities your opponents control ~> rule(hexproof)

damage:
  damage => any
  combat damage => combat
  non combat damage => noncombat

source:
  <objects>
  sources => all
  <sort> sources ~> $1
  sources <trait> ~> $1

# What is prevented.
prevented:
  that would be dealt to <recipient> => replacement(objects=$1)
  that would be dealt by <source> => replacement(source=$1)
  that would be dealt to <recipient> by <source> => replacement(objects=$1 source=$2)
  [|that] <source> would deal ~> replacement(source=$1)
  [|that] <source> would deal to <recipient> ~> replacement(source=$1 objects=$2)
  that would be dealt => replacement

token-looks:
  <type-words> token(s) => adds_types($1)
  <looks> <type-words> token(s) => and($1 adds_types($2))
  legendary <looks> <type-words> token(s) => and(adds_types(type(legendary)) $1 adds_types($2))

token:
  <known-token> token(s)
  <token-looks>
  <token-looks> with <granted-list> => and($1 $2)
  <token-looks> named <name> => and($1 named($2))
  <token-looks> with <granted-list> named <name> => and($1 $2 named($3))
  <token-looks> named <name> with <granted-list> ~> and($1 $3 named($2))
  <token-looks> . [it has|they have] <granted-list> ~> and($1 $2)

# 111.10
known-token:
  treasure => and(adds_types(all(type(artifact) type(treasure)))
    means(`{T}, Sacrifice ~: Add one mana of any color`))
  food => and(adds_types(all(type(artifact) type(food)))
    means(`{2}, {T}, Sacrifice ~: You gain 3 life`))
  gold => and(adds_types(all(type(artifact) type(gold)))
    means(`Sacrifice ~: Add one mana of any color`))
  clue => and(adds_types(all(type(artifact) type(clue)))
    means(`{2}, Sacrifice ~: Draw a card`))
  blood => and(adds_types(all(type(artifact) type(blood)))
    means(`{1}, {T}, Discard a card, Sacrifice ~: Draw a card`))
  mutagen => and(adds_types(all(type(artifact) type(mutagen)))
    means(`{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. Activate only as a sorcery`))
  map => and(adds_types(all(type(artifact) type(map)))
    means(`{1}, {T}, Sacrifice ~: Target creature you control explores. Activate only as a sorcery`))
  powerstone => and(adds_types(all(type(artifact) type(powerstone)))
    means(`{T}: Add {C}. This mana can't be spent to cast a nonartifact spell`))
  lander => and(adds_types(all(type(artifact) type(lander)))
    means(`{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, then
    shuffle`))
  junk => and(adds_types(all(type(artifact) type(junk)))
    means(`{T}, Sacrifice ~: Exile the top card of your library. You may play that card this turn. Activate only as a
    sorcery`))
  walker => and(size(2 2) color(black) adds_types(all(type(zombie) type(creature))) named(walker))
  shard => and(adds_types(all(type(enchantment) type(shard))) means(`{2}, Sacrifice ~: Scry 1, then draw a card`))

role:
  monster => means(`enchanted creature gets +1/+1 and has trample`)
  royal => means(`enchanted creature gets +1/+1 and has ward {1}`)
  cursed => means(`enchanted creature has base power and toughness 1/1`)
  virtuous => means(`enchanted creature gets +1/+1 for each enchantment you control`)
  wicked => and(means(`enchanted creature gets +1/+1`) means(`when ~ dies, each opponent loses 1 life`))
  sorcerer => means(`enchanted creature gets +1/+1 and has "whenever ~ attacks, scry 1"`)
  young hero => means(`enchanted creature has "whenever ~ attacks, if its toughness is 3 or less, put a +1/+1 counter on
    it"`)
)book";
