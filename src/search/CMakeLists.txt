maximin_part(search SOURCES result.cpp USES maximin::core)

if(MAXIMIN_TESTS)
  # The checks that the tests of every game share.
  add_library(maximin_game_kit INTERFACE)
  add_library(maximin::game_kit ALIAS maximin_game_kit)
  target_include_directories(maximin_game_kit INTERFACE tests/kit)
  target_link_libraries(maximin_game_kit INTERFACE maximin::search)
endif()

maximin_test(search SOURCES tests/claims_test.cpp tests/pruned_test.cpp tests/retrograde_test.cpp tests/solver_test.cpp
             USES maximin::game_kit)
