maximin_part(combat_engine USES maximin::combat_model PRIVATE maximin::rules_text)
