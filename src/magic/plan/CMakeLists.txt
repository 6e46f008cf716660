maximin_part(combat_plan USES maximin::combat_solvers
  PRIVATE maximin::combat_engine maximin::rules_text maximin::combat_notation maximin::search)

maximin_test(plan USES maximin::combat_plan maximin::combat_notation
  SOURCES tests/effects_test.cpp tests/lowering_test.cpp tests/rules_text_play_test.cpp tests/story_test.cpp
          tests/tricks_test.cpp)
