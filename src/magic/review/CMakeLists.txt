maximin_part(arena USES maximin::combat_plan maximin::combat_notation maximin::rules_text)
