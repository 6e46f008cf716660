maximin_part(combat_plan USES maximin::combat_solvers
  PRIVATE maximin::combat_engine maximin::rules_text maximin::combat_notation maximin::search)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # At -O3, g++ takes the base of an answer that is built in braces for uninitialised, on the path of an exception.
  target_compile_options(maximin_combat_plan PRIVATE -Wno-maybe-uninitialized)
endif()

maximin_test(plan USES maximin::combat_plan maximin::combat_notation
  SOURCES tests/casting_test.cpp tests/effects_test.cpp tests/lowering_test.cpp tests/rules_text_play_test.cpp
          tests/story_test.cpp tests/tricks_test.cpp)
