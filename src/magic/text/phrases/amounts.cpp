#include "phrases/books.hpp"

// How much, and whether.
const std::string_view maximin::cards::books::amounts = R"book(
count:
  <n>
  [a|an] ~> 1
  x => x
  [that many|that much] => of_event
  twice <count> => times(2 $1)

# What "for each" and "the number of" count.
counted:
  <kind> => count($1)
  of <thing> 's colors => distinct_colors($1)
  card(s) in your hand => cards_in_hand(you)
  card(s) in <possessor> hand => cards_in_hand($1)
  <counter> counter(s) on <objects> => counters($2 word=of($1))
  counter(s) on <objects> => counters($1)
  <counter> counter(s) <player> [have|has] => counters($2 word=of($1))
  color(s) among <kind> => distinct_colors($1)
  card type(s) among <kind> => distinct_card_types($1)
  basic land type(s) among <kind> => distinct_basic_land_types($1)
  different power(s) among <kind> => distinct_powers($1)
  creature(s) that died this turn => this_turn(player tally=creatures_died)
  creature(s) that died under your control this turn => this_turn(you tally=creatures_died)
  card(s) you've drawn this turn => this_turn(you tally=cards_drawn)
  card(s) your opponents have drawn this turn => this_turn(opponent tally=cards_drawn)
  counter(s) among <kind> ~> counters($1)
  spell(s) you've cast this turn => this_turn(you tally=spells_cast)
  opponent(s) [|you have] => count(opponent)
  <kind> and [each|for each] <kind> => sum(count($1) count($2))
  of its colors ~> distinct_colors(it)
  graveyard with <n> or more cards in it => sum(one_if(count(all(in_zone(graveyard) controlled_by(you))) $1)
    one_if(count(all(in_zone(graveyard) controlled_by(opponent))) $1))
  card(s) in all players' hands => cards_in_hand(player)
  [poison counter your opponents have|poison counters your opponents have] ~> counters(opponent word=of(poison))
  <counter> counter(s) among <kind> ~> counters($2 word=of($1))
  <kind> beyond the first => greatest(0 sum(count($1) -1))
  of [those creatures|them] => count(them)
  <noun> <done> this way => this_way($2 $1)

measure:
  power => power
  toughness => toughness
  [mana value|converted mana cost] => mana_value

amount:
  <count>
  the [number|total number] of <counted>
  <possessor> <measure> => $2($1)
  your life total => life(you)
  your speed ~> counters(you word=of(speed))
  your devotion to <color> => devotion(controlled_by(you) colors=$1)
  your devotion to <color> and <color> => devotion(controlled_by(you) colors=and($1 $2))
  the greatest power among <kind> => greatest_power($1)
  the greatest toughness among <kind> => greatest_toughness($1)
  the total <measure> of <kind> ~> $1($2)
  the [amount of life|life] [you gained|you've gained] this turn => this_turn(you tally=life_gained)
  the [amount of life|life] [you lost|you've lost] this turn => this_turn(you tally=life_lost)
  [the damage dealt|the life lost] this way => of_last_action
  [that damage|the amount of life you gained] ~> of_event
  twice <amount> ~> times(2 $1)
  <n> times <amount> => times($1 $2)
  <n> plus <amount> => sum($1 $2)
  <n> minus <amount> => sum($1 times(-1 $2))
  the number of <counted> plus <amount> ~> sum($1 $2)
  half <amount> , rounded down => half_rounded_down($1)
  half <amount> , rounded up => half_rounded_up($1)
  the difference between <possessor> power and toughness
    => greatest(sum(power($1) times(-1 toughness($1))) sum(toughness($1) times(-1 power($1))))
  <possessor> life total => life($1)
  the amount of {e} you have ~> counters(you word=of(energy))
  x plus <n> ~> sum(x $1)
  the amount of damage [it|~] dealt to that player ~> of_event
  the greatest mana value among <kind> => greatest_mana_value($1)
  the highest mana value among <kind> ~> greatest_mana_value($1)
  the amount of mana spent to cast [that spell|it] => mana_spent

# Conditions on the subject, `doer`.
holding:
  no other <kind> ~> not(exists(all(another(source) $1 controlled_by(doer))))
  [a|an] <kind> => exists(all($1 controlled_by(doer)))
  another <kind> => exists(all(another(source) $1 controlled_by(doer)))
  no <kind> => not(exists(all($1 controlled_by(doer))))
  <bound> <kind> => compare(count(all($2 controlled_by(doer))) $1)
  <bound> <kind> with different powers => compare(distinct_powers(all($2 controlled_by(doer))) $1)
  more <kind> than <player> ~> compare(count(all($1 controlled_by(doer))) greater(count(all($1 controlled_by($2)))))

holdings:
  <holding>
  <holding> and <holding> => all($1 $2)
  <holding> or <holding> => any($1 $2)

how-many:
  <bound>
  [a|an] ~> at_least(1)
  no ~> at_most(0)

did:
  gained life => compare(this_turn(doer tally=life_gained) at_least(1))
  gained <bound> life => compare(this_turn(doer tally=life_gained) $1)
  lost life => compare(this_turn(doer tally=life_lost) at_least(1))
  lost <bound> life => compare(this_turn(doer tally=life_lost) $1)
  gained or lost life => compare(sum(this_turn(doer tally=life_gained) this_turn(doer tally=life_lost)) at_least(1))
  [drawn|drew] <how-many> card(s) => compare(this_turn(doer tally=cards_drawn) $1)
  cast <how-many> spell(s) => compare(this_turn(doer tally=spells_cast) $1)
  cast <how-many> non creature spell(s) => compare(this_turn(doer tally=noncreature_spells_cast) $1)
  attacked [|with a creature] => compare(this_turn(doer tally=attackers_declared) at_least(1))
  attacked with <bound> creatures => compare(this_turn(doer tally=attackers_declared) $1)

player-state:
  control(s) <holdings>
  [don't|doesn't] control <holding> ~> not($1)
  [have|has] <bound> life => compare(life(doer) $1)
  [have|has] more life than <player> ~> compare(life(doer) greater(life($1)))
  [have|has] <how-many> card(s) in hand => compare(cards_in_hand(doer) $1)
  [have|has] more cards in hand than <player> ~> compare(cards_in_hand(doer) greater(cards_in_hand($1)))
  [have|has] <how-many> <counter> counter(s) => compare(counters(doer word=of($2)) $1)
  [have|has] <how-many> <cards> in [your|their] graveyard
    => compare(count(all($2 in_zone(graveyard) controlled_by(doer))) $1)
  is poisoned ~> compare(counters(doer word=of(poison)) at_least(1))
  [are|is] the monarch => exists(all(doer has_counter(monarch)))
  have the city's blessing => exists(all(doer has_counter(`city's blessing`)))
  have an enduring story => exists(all(doer has_counter(`enduring story`)))
  have max speed ~> compare(counters(doer word=of(speed)) at_least(4))
  [|have|has] <did> this turn
  [haven't|hasn't] <did> this turn => not($1)
  control(s) <thing> => is($1 controlled_by(doer))

object-state:
  [is|'s|was] <predicate> => is(doer $1)
  [isn't|'s not|is not|wasn't] <predicate> => not(is(doer $1))
  [has|had] <keyword> => is(doer keyword($1))
  doesn't have <keyword> => not(is(doer keyword($1)))
  [has|had] <how-many> <counter> counter(s) on [it|him|her] => compare(counters(doer word=of($2)) $1)
  [has|had] <how-many> counter(s) on [it|him|her] => compare(counters(doer) $1)
  [has|had] counters on [it|him|her] ~> compare(counters(doer) at_least(1))
  [doesn't|didn't] have [a|an] <counter> counter on it ~> compare(counters(doer word=of($1)) at_most(0))
  [has|had] <measure> <bound> => compare($1(doer) $2)
  has greater power or toughness than <thing> => is(doer any(power(greater(power($1)))
    toughness(greater(toughness($1)))))
  entered this turn => is(doer entered_this_turn)
  attacked this turn => is(doer attacked_this_turn)
  didn't attack this turn => not(is(doer attacked_this_turn))
  was dealt damage this turn => is(doer damaged_this_turn)
  [is|'s] blocking or blocked by [a|an] <kind> => is(doer any(blocks($1) blocked_by($1)))
  [is|'s] blocking [a|an] <kind> => is(doer blocks($1))
  [is|'s] [enchanted or equipped|equipped or enchanted] ~> is(doer any(bears(type(aura)) bears(type(equipment))))

fact:
  it's your turn => your_turn
  [it's not your turn|it isn't your turn|it's an opponent's turn] ~> not(your_turn)
  [~ was kicked|it was kicked|~ was bargained|the gift was promised|~'s additional cost was paid|
    ~ was cast using teamwork] => extra_cost_paid
  the gift wasn't promised => not(extra_cost_paid)
  you've <did> this turn ~> about(you $1)
  you're the monarch ~> exists(all(you has_counter(monarch)))
  [a player|any player] <player-state> => any(about(you $1) about(opponent $1))
  <player> <player-state> => about($1 $2)
  <thing> <object-state> => about($1 $2)
  <possessor> <measure> [is|was] <bound> ~> about($1 compare($2(doer) $3))
  your life total is <bound> ~> compare(life(you) $1)
  your devotion to <color> is <bound> => compare(devotion(controlled_by(you) colors=$1) $2)
  your devotion to <color> and <color> is <bound> => compare(devotion(controlled_by(you) colors=and($1 $2)) $3)
  there [are|is|'s] <how-many> <counted> => compare($2 $1)
  <how-many> <cards> [are|is] in <graveyard> ~> compare(count(all($2 $3)) $1)
  <how-many> <permanents> [are|is] <predicate> ~> compare(count(all($2 $3)) $1)
  <kind> have total <measure> <bound> => compare($2($1) $3)
  <how-many> creature(s) died this turn ~> compare(this_turn(player tally=creatures_died) $1)
  a creature died under your control this turn ~> compare(this_turn(you tally=creatures_died) at_least(1))
  [a permanent left the battlefield under your control|a permanent you controlled left the battlefield] this turn
    => compare(this_turn(you tally=permanents_left) at_least(1))
  [a land entered under your control|you had a land enter under your control] this turn
    => compare(this_turn(you tally=lands_entered) at_least(1))
  <how-many> creature(s) entered under your control this turn => compare(this_turn(you tally=creatures_entered) $1)
  a creature is attacking you ~> exists(all(attacking controlled_by(opponent)))
  <how-many> <permanents> [are|is] attached to <thing> ~> compare(count(all($2 attached_to($3))) $1)
  <how-many> <kind> [are|is] on the battlefield ~> compare(count($2) $1)
  another creature entered under your control this turn
    => compare(this_turn(you tally=creatures_entered) greater(count(all(self entered_this_turn))))
  <possessor> life total is <bound> => compare(life($1) $2)
  # It may have left again.
  [an|a] <:artifact|enchantment> entered under your control this turn => exists(all(type($1) controlled_by(you)
    entered_this_turn any(in_zone(battlefield) in_zone(graveyard) in_zone(hand) in_zone(elsewhere))))
  it's your main phase => all(your_turn any(during(main main) during(second_main second_main)))
  it isn't your main phase => not(all(your_turn any(during(main main) during(second_main second_main))))
  <bound> mana was spent to cast [that spell|it] => compare(mana_spent $1)
  [a card|one or more cards] left your graveyard this turn => exists(all(you has_counter(`left graveyard this turn`)))
  [an|a] <cards> and [a|an] <cards> are in <graveyard> => all(exists(all($1 $3)) exists(all($2 $3)))
  no other creature has greater power => not(exists(all(type(creature) power(greater(power(it))))))
  # A board does not say these. Each holds at most when its `perhaps` does, which is enough for a head.
  you've cast another <spells> this turn
    => perhaps(compare(this_turn(you tally=spells_cast) greater(count(all(self in_zone(stack))))) $1)
  you've cast an instant or sorcery spell this turn
    => perhaps(compare(this_turn(you tally=noncreature_spells_cast) at_least(1)))
  [his|her|its] sneak cost was paid [|this turn]
    => perhaps(exists(all(self attacking entered_this_turn not(attacked_this_turn))))
  you've cast [a|an] <spells> this turn => perhaps(compare(this_turn(you tally=spells_cast) at_least(1)) $1)
  you've put one or more <counter> counters on <thing> this turn => perhaps(is($2 has_counter($1)))
  you cast ~ during your main phase ~> all(your_turn any(during(main main) during(second_main second_main)))
  ~ was cast from a graveyard => from_graveyard

condition:
  <fact>
  <fact> [and|and if] <fact> => all($1 $2)
  <fact> [or|or if] <fact> => any($1 $2)

done:
  tapped => tap
  sacrificed => sacrifice
  destroyed => destroy
)book";
