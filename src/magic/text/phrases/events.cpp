#include "phrases/books.hpp"

// What a triggered ability waits for.
const std::string_view maximin::cards::books::events = R"book(
some:
  [a|an] <kind>
  another <kind> => all(not(self) $1)

event-subject:
  ~ => self
  <thing>
  <some>
  <thing> or <some> => any($1 $2)
  <n> or more <kind> => several($1 $2)
  <thing> or <thing> => any($1 $2)
  <some> or <some> => any($1 $2)

victim:
  a player => player
  [an opponent|one of your opponents] => opponent
  you => you
  defending player => defending_player
  [a player|one or more players] or [|a] <noun> => any(player $1)
  an opponent or [|a] <noun> => any(opponent $1)
  you or a planeswalker you control => any(you all(type(planeswalker) controlled_by(you)))
  <thing>
  <some>

targeter:
  a spell or ability => any(not(player) in_zone(stack))
  a spell or ability <trait> => all(any(not(player) in_zone(stack)) $1)
  [a|an] <spells>

happens:
  attack(s) => on(attacks)
  attack(s) <victim> => on(attacks other=$1)
  attacks alone => on(attacks_alone)
  attacks while saddled => on(attacks subject=has_counter(saddled))
  attacks and isn't blocked => on(attacks_unblocked)
  attacks a player and isn't blocked => on(attacks_unblocked other=player)
  block(s) => on(blocks)
  blocks <some> => on(blocks_creature other=$1)
  become(s) blocked => on(becomes_blocked)
  becomes blocked by <some> => on(becomes_blocked_by other=$1)
  blocks or becomes blocked by <some> => or(on(blocks_creature other=$1) on(becomes_blocked_by other=$1))
  deal(s) <damage> => on(deals_damage damage=$1)
  deal(s) <damage> to <victim> => on(deals_damage_to damage=$1 other=$2)
  [is|are|'s] dealt <damage> => on(is_dealt_damage damage=$1)
  [dies|die|is put into a graveyard from the battlefield|are put into a graveyard from the battlefield] => on(dies)
  is put into your graveyard from the battlefield => on(dies subject=controlled_by(you))
  leave(s) the battlefield => on(leaves)
  enter(s) => on(enters)
  enter(s) under your control => on(enters subject=controlled_by(you))
  enter(s) under an opponent's control => on(enters subject=controlled_by(opponent))
  become(s) tapped => on(becomes_tapped)
  become(s) untapped => on(becomes_untapped)
  become(s) the target of <targeter> => on(becomes_target other=$1)
  is turned face up => on(is_turned_face_up)
  transforms [|into ~] => on(transforms)
  attacks for the first time each turn ~> on(attacks)
  is returned to [its owner's|your] hand => on(leaves subject=perhaps(not(in_zone(graveyard))))
  becomes tapped to pay a teamwork cost => on(becomes_tapped while=perhaps(exists(in_zone(stack))))
  become(s) the target of <targeter> for the first time each turn => on(becomes_target other=$1 first=yes)

happenings:
  <happens>
  <happens> [or|, or|,] <happenings> => or($1 $2)

actor:
  you => you
  a player => player
  an opponent => opponent

ordinal:
  first => 1
  second => 2
  third => 3
  fourth => 4
  fifth => 5

does:
  gain(s) life => on(gains_life)
  lose(s) life => on(loses_life)
  gain or lose life => or(on(gains_life) on(loses_life))
  cast(s) [a|an] <spells> => on(casts other=$1)
  # No copy of a spell is read.
  cast or copy [a|an] <spells> ~> on(casts other=$1)
  cycle or discard a card ~> on(discards)
  cast(s) [a|an] <spells> or [a|an] <spells> ~> on(casts other=any($1 $2))
  cast(s) [your|their] first non creature spell each turn
    => on(casts other=not(type(creature)) while=compare(this_turn(subject tally=noncreature_spells_cast) equal(1)))
  expend <n> => on(casts while=perhaps(any(compare(this_turn(you tally=spells_cast) greater(1))
    compare(mana_spent at_least($1)))))
  # To unlock a door of a Room on the battlefield is not read.
  fully unlock a room => on(never)
  gain life for the first time during each of your turns
    => on(gains_life while=all(your_turn compare(this_turn(you tally=life_gained) equal(of_event))))
  cast(s) [your|their] <ordinal> spell each turn
    => on(casts while=compare(this_turn(subject tally=spells_cast) equal($1)))
  draw(s) a card => on(draws)
  draw(s) [your|their] <ordinal> card each turn
    => on(draws while=compare(this_turn(subject tally=cards_drawn) equal($1)))
  discard(s) a card => on(discards)
  discard(s) one or more cards => on(discards at_least=1)
  scry => on(scries)
  surveil => on(surveils)
  scry or surveil => or(on(scries) on(surveils))
  commit(s) a crime => on(commits_crime)
  gain life for the first time each turn
    => on(gains_life while=compare(this_turn(you tally=life_gained) equal(of_event)))
  lose(s) life for the first time each turn
    => on(loses_life while=compare(this_turn(subject tally=life_lost) equal(of_event)))
  [is|are] dealt <damage> => on(is_dealt_damage damage=$1)

event:
  <event-subject> <happenings> => event($1 $2)
  <actor> <does> => event($1 $2)
  you attack => event(several(1 controlled_by(you)) on(attacks))
  you attack with <n> or more <kind> ~> event(several($1 all($2 controlled_by(you))) on(attacks))
  ~ and at least <n> other <kind> attack
    => event(self on(attacks while=compare(count(all($2 not(self) attacking)) at_least($1))))
  you sacrifice <event-subject> => event($1 on(is_sacrificed subject=controlled_by(you)))
  a player sacrifices <event-subject> => event($1 on(is_sacrificed))
  an opponent sacrifices <event-subject> => event($1 on(is_sacrificed subject=controlled_by(opponent)))
  [one or more] <counter> counters are put on <event-subject> => event($2 on(gets_counters word=of($1)))
  [one or more] counters are put on <event-subject> => event($1 on(gets_counters))
  you put one or more <counter> counters on <event-subject> => event($2 on(gets_counters word=of($1) other=you))
  you put one or more counters on <event-subject> => event($1 on(gets_counters other=you))
  you put [a|an] <counter> counter on <event-subject> => event($2 on(gets_counters word=of($1) other=you singly=yes))
  you put a counter on <event-subject> => event($1 on(gets_counters other=you singly=yes))
  the <ordinal> <counter> counter is put on ~ => event(self on(gets_counters word=of($2) while=all(
    compare(counters(self word=of($2)) at_least($1)) compare(counters(self word=of($2)) less(sum($1 of_event))))))
  [a|an] <cards> leaves your graveyard => event(all($1 controlled_by(you)) on(leaves_graveyard))
  you attack a player with one or more <kind> ~> event(several(1 all($1 controlled_by(you))) on(attacks other=player))
  one or more <cards> leave your graveyard => event(several(1 all($1 controlled_by(you))) on(leaves_graveyard))
  you're dealt <damage> ~> event(you on(is_dealt_damage damage=$1))
  <damage> is dealt to <victim> ~> event($2 on(is_dealt_damage damage=$1))
  a source deals <damage> to <victim> ~> event(any(not(player) in_zone(stack)) on(deals_damage_to damage=$1 other=$2))
  a source <trait> deals <damage> to <victim>
    ~> event(all(any(not(player) in_zone(stack)) $1) on(deals_damage_to damage=$2 other=$3))
  ~ and another <kind> attack ~> event(self on(attacks while=exists(all($1 not(self) attacking))))

events:
  <event>
  <event> [or|and whenever|or whenever|or when|and when] <event> => or($1 $2)
  <event> while <condition> => while($1 $2)
  <event> during your turn ~> while($1 your_turn)
  <event> during an opponent's turn ~> while($1 not(your_turn))
  # It is asked of the attack as it was declared.
  <event> , if you attacked with creatures with total power <bound> this combat
    => while($1 compare(power(all(attacking controlled_by(you))) $2))
  <event> during combat => while($1 during(beginning_of_combat end_of_combat))

step:
  upkeep(s) => upkeep
  draw step => draw_step
  end step(s) => end_step
  [first|precombat] main phase(s) => first_main_phase
  [second|postcombat] main phase(s) => second_main_phase

whose:
  [your|each of your] => you
  [each|the|each player's] => player
  each opponent's => opponent

trigger:
  [when|whenever] <events>
  at the beginning of <whose> <step> => step($2 $1)
  at the beginning of the <step> of <player> ~> step($1 $2)
  at the beginning of combat on <whose> turn => step(beginning_of_combat $1)
  at the beginning of [each combat|combat] ~> step(beginning_of_combat player)
  at [end|the end] of combat => step(end_of_combat player)
  at end of combat on your turn => step(end_of_combat you)
  at the beginning of the <step> of enchanted <noun> 's controller ~> step($1 controller_of(host($2)))
)book";
