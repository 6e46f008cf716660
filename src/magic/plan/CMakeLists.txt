maximin_part(combat_plan USES maximin::combat_solvers
  PRIVATE maximin::combat_engine maximin::rules_text maximin::combat_notation maximin::search)
