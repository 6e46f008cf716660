#include "phrases/books.hpp"

// Lines of which only the head is understood: when they can apply, and not what they then do.
const std::string_view maximin::cards::books::heads = R"book(
keyword-head:
  # Other ways to cast the card.
  <:evoke|dash|blitz|bestow|warp|mutate|overload|surge|prowl|spectacle|emerge|awaken|cleave|freerunning|web-slinging|
    more than meets the eye|impending|foretell|plot> <head-price> => alternative(unknown unread wording=of($1 $2))
  <:kicker|multikicker|offspring|squad|replicate|buyback|entwine> <mana> => alternative($2 unread wording=$1)
  <:morph|megamorph|disguise> <head-price> => and(alternative({3} unread wording=$1) while(is(self face_down)
    activated($2 unread)))
  commander ninjutsu <mana>
    => in(hand activated(and($1 return_to_hand(objects=pick(all(unblocked controlled_by(you))))) unread))
  <:cycling|transmute> <head-price> => in(hand activated($2 unread wording=$1))
  <:flashback|disturb|mayhem> <head-price> => in(graveyard alternative($2 unread wording=$1))
  recover <head-price> => in(graveyard activated($1 unread))
  <:harmonize> <head-price> => in(graveyard alternative(unknown unread wording=of($1 $2)))
  <:unearth|embalm|eternalize|encore|scavenge> <head-price>
    => in(graveyard activated($2 text(unread limit(sorcery_speed)) wording=$1))
  <:reconfigure|transfigure|fortify|specialize> <head-price>
    => activated($2 text(unread limit(sorcery_speed)) wording=$1)
  station => activated(unknown text(unread limit(sorcery_speed)))
  <:madness> <head-price> => in(hand unread(event(you on(discards)) wording=of($1 $2)))
  <:cascade|storm|delve|improvise|assist|conspire|demonstrate|gravestorm|rebound|cipher|fuse|undaunted|epic|bargain|
    compleated|paradigm> => alternative(unknown unread wording=$1)
  <:retrace|jump-start|aftermath> => in(graveyard activated(unknown unread wording=$1))
  <:riot|sunburst|exploit|soulbond|ravenous|living weapon|job select|for mirrodin !|read ahead>
    => unread(event(self on(enters)) wording=$1)
  <:bloodthirst|devour|amplify|tribute|backup|hideaway> <count> => unread(event(self on(enters)) wording=of($1 $2))
  graft <n> => and(means(`~ enters with` $1 `+1/+1 counters on it`) unread(event(type(creature) on(enters))))
  <:daybound|nightbound> => unread(step(untap_step player) wording=$1)
  <:fading|vanishing> <n> => unread(step(upkeep you) wording=of($1 $2))
  <:echo|cumulative upkeep> <head-price> => unread(step(upkeep you) wording=of($1 $2))
  enlist => unread(event(self on(attacks)))
  haunt => unread(event(self on(dies)))
  dredge <n> => in(graveyard unread(event(you on(draws)) wording=$1))
  # No card that is drawn is cast.
  miracle <mana> => idle(miracle $1)
  <:partner|choose a background|doctor's companion|friends forever|hidden agenda|double agenda> => idle($1)
  # As they may be typed on a board, without their costs.
  <:affinity|kicker|evoke|dash|mutate|morph|megamorph|disguise> => alternative(unknown unread wording=$1)
  <:cycling|madness|ninjutsu> => in(hand unread(event(you on(holds_card)) wording=$1))
  <:unearth|embalm|eternalize> => in(graveyard activated(unknown text(unread limit(sorcery_speed)) wording=$1))
  echo => unread(step(upkeep you))
  ward => unread(event(self on(becomes_target)))

head-price:
  <mana>
  — <rest> => unknown($1)

# Each is one line to its end. `<any>` keeps within a sentence, so that a second ability cannot hide in it.
head:
  partner with <rest> => unread(event(self on(enters)))
  [partner —|companion —] <rest> => idle
  champion <rest> => unread(or(event(self on(enters)) event(self on(leaves))))
  [a deck can have|draft|as you draft|reveal ~ as you draft|remove ~ from your deck|starting intensity] <rest> => idle
  [~ can be your commander|you may look at the top card of your library any time|you have no maximum hand size|
    play with the top card of your library revealed|players have no maximum hand size] => idle
  # A card of a library is never cast.
  [|once each turn ,] you may [play|cast|look at] <from-library> => idle
  you may play lands from your graveyard => activated(unknown text(unread limit(and(sorcery_speed
    exists(all(type(land) in_zone(graveyard) controlled_by(you)))))))
  the " legend rule " <rest> => unread(event(type(legendary) on(enters)))
  each <any> card in your hand has miracle <mana> => idle
  sneak <mana> => any_time(alternative(and($1 return_to_hand(objects=pick(all(unblocked controlled_by(you))))) unread))
  if ~ is in your opening hand, <rest> => idle
  <any> [rather than pay ~'s mana cost|cast ~ without paying its mana cost] => alternative(unknown unread)
  <any> [rather than pay ~'s mana cost|cast ~ without paying its mana cost] <rest> => alternative(unknown unread)
  you may cast ~ from your graveyard => in(graveyard spell({0} unread))
  you may cast ~ from your graveyard <rest> => in(graveyard alternative(unknown unread))
  # Such a line also gets a way to be cast at any time.
  you may cast ~ as though it had flash <rest> => spell({0} unread)
  [~ costs|as an additional cost to cast ~ ,|cast ~ only|you may cast ~|spend only|you can't cast ~|gift|prototype|
    affinity for|splice onto|casualty|suspend|teamwork|kicker|buyback|entwine|escalate|enchant|awaken|emerge|impending]
    <rest>
    => alternative(unknown unread)
  flashback <mana> => in(graveyard alternative($1 unread))
  escape — <mana> , <rest> => in(graveyard alternative($1 unread))
  [escape|flashback] <rest> => in(graveyard alternative(unknown unread))
  [craft with|equip] <rest> => activated(unknown text(unread limit(sorcery_speed)))
  ward <rest> => unread(event(self on(becomes_target other=controlled_by(opponent))))
  hexproof from <rest> => unread(or(event(self on(becomes_target)) event(opponent on(holds_card))))
  [reinforce|forecast] <rest> => in(hand activated(unknown unread))
  you may have ~ enter <rest> => unread(event(all on(always)))
  [~ enters|as ~ enters ,|~ escapes] <rest> => unread(event(self on(enters)))
  if <any> , [~|it] enters <rest> => unread(event(self on(enters)))
  <any> [enter|enters] [tapped|untapped] => unread(event(all on(enters)))
  <any> [enter|enters] with <any> => unread(event(all on(enters)))
  as ~ transforms into <rest> => unread(event(self on(transforms)))
  <any> entering [|the battlefield] don't cause abilities <any> => unread(event(all on(enters)))
  <any> abilities <any> cost [{1}|{2}|{3}] less to activate
    [|. this effect can't reduce the mana in that cost to less than one mana] => unread(event(you on(may_activate)))
  ~ has all activated abilities of all <kind> => while(exists($1) unread(event(all on(always))))
  as ~ is turned face up, <rest> => unread(event(self on(is_turned_face_up)))
  you may choose not to untap ~ during your untap step => unread(or(step(untap_step you) event(self on(leaves))))
  [~|enchanted creature|equipped creature] doesn't untap <any> => unread(step(untap_step player))
  untap <any> during each other player's untap step => unread(step(untap_step player))
  skip your draw step => idle
  <any> can be activated an additional time => unread(event(you on(activates)))
  each <any> has hexproof from <any> => unread(event(all on(becomes_target)))
  as long as ~ is in your graveyard <rest> => in(graveyard unread(event(all on(always))))
  [your maximum hand size is|each opponent's maximum hand size is|while voting ,|
    you may reveal ~ from your opening hand|players play with|your opponents play with] <rest> => idle
  you may look at <any> => idle
  <chapters> — <rest> => unread(or(step(first_main_phase you) event(self on(gets_counters)) event(self on(enters))))
  to solve — <rest> => unread(step(end_step you))
  if it's neither day nor night, <rest> => unread(or(event(self on(enters)) step(untap_step player)))
  [cumulative upkeep|echo] <rest> => unread(step(upkeep you))
  [devour|squad|ripple|hideaway] <rest> => unread(or(event(self on(enters)) event(you on(casts))))
  ~ [crews|saddles] <any>
    => while(exists(all(any(type(vehicle) type(mount)) controlled_by(you))) unread(event(all on(always))))
  ~ can be attached only to <any> => unread(event(all on(activates)))
  ~ can't be the target of <any> => unread(event(self on(becomes_target)))
  [you don't|players don't|if you would] lose unspent <any> => unread(event(player on(has_mana)))
  [you may|you can|players may] spend <any> => unread(event(player on(has_mana)))
  <any> [cost|costs] <mana> more to activate <any> => unread(event(player on(activates)))
  <any> [cost|costs] <mana> more to activate => unread(event(player on(activates)))
  if a spell or ability an opponent controls causes you to discard <any> => in(hand unread(event(you on(discards))))
  if <any> entering <any> triggers an additional time => unread(event(all on(enters)))
  if <any> dying <any> triggers an additional time => unread(event(all on(dies)))
  [creatures can't attack you|creatures with flying can't attack you|~ can't attack you]
    => unread(event(player on(choosing_attackers)))
  <any> can't attack [you|you or planeswalkers you control] unless <any>
    => unread(event(opponent on(choosing_attackers)))
  [players can't|each opponent can't|your opponents can't|each player can't|you can't] [draw|search] <any>
    => unread(or(event(player on(draws)) event(player on(gains_card))))
  [once during each of your turns ,|during your turn ,|] you may cast <from-graveyard>
    => while(exists(all(in_zone(graveyard) controlled_by(you))) unread(event(all on(always))))
  [each|during your turn, each] <any> [card|cards] in your graveyard has <rest>
    => while(exists(all(in_zone(graveyard) controlled_by(you))) unread(event(all on(always))))
  <any> [card|cards] in your hand [has|have|without] <rest> => unread(event(you on(holds_card)))
  you control enchanted <noun> => unread(or(event(self on(enters)) event(self on(leaves))))
  you may exert ~ as <rest> => unread(or(event(you on(choosing_attackers)) event(self on(attacks))))
  ~ can't attack or block <any> => unread(or(event(you on(choosing_attackers)) event(player on(choosing_blockers))))
  ~ can't attack [unless|if|during|a player] <any> => unread(event(you on(choosing_attackers)))
  ~ can't block <any> => unread(event(player on(choosing_blockers)))
  ~ can't be blocked <any> => unread(or(event(self on(attacks)) event(opponent on(choosing_blockers))))
  # Lines about other spells. What only forbids or taxes a spell cannot matter until one is cast.
  <any> had flash => unread(event(player on(holds_card)))
  <any> less to cast <any> => unread(event(player on(may_cast)))
  <any> can't cast <any> activate <any> => unread(event(player or(on(casts) on(activates) on(taps_for_mana))))
  spells and abilities can't be countered => unread(or(event(player on(casts)) event(all on(becomes_target))))
  <forbidding> => unread(event(player on(casts)))
  <cast-spells> [cost|costs|have|has] <any> => unread(event(player on(may_cast other=$1)))
  <easing> => unread(event(player on(may_cast)))

forbidding:
  <any> [costs|cost] <mana> more to cast [|for each target] => unread
  <any> can't be countered => unread
  each opponent can cast spells only <any> => unread
  [spells with the chosen name|noncreature spells with mana value] <any> can't be cast => unread
  [players|each player|your opponents|each opponent|you] can't cast <any> => unread

easing:
  <any> [costs|cost] <any> to cast => unread
  <any> [costs|cost] <any> to cast <any> => unread
  <any> [spells you cast|spell you cast each turn|spells you control|you cast from your hand|you cast from exile]
    [have|has] <any> => unread
  you may <any> rather than pay the mana cost for <any> you cast => unread
  you may <any> rather than pay the mana cost for spells you cast => unread

from-library:
  <any> from the top of your library [|any time] => idle
  <any> from the top of your library . if you cast [a spell|a creature spell] this way, <any> => idle

from-graveyard:
  <any> from your graveyard => idle
  <any> from your graveyard [. if|by] <rest> => idle

leave-to-play:
  [|once each turn ,|during your turn ,|once during each of your turns ,] you may [play|cast] <any> => idle
  <trigger> , [|until end of turn ,] you may [play|cast] <any> => idle

# The sentences of a mana ability.
about-mana:
  [add|spend this mana only|this mana can't be spent|activate only] <any> => idle
  for each <any> , add <any> => idle
  choose a color => idle

chapters:
  <:i|ii|iii|iv|v|vi>
  <:i|ii|iii|iv|v|vi> , <chapters> => and($1 $2)
)book";
