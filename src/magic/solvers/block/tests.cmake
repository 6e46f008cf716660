maximin_test(block USES maximin::combat_solvers maximin::combat_notation maximin::twin
  SOURCES block/tests/fight_test.cpp block/tests/large_board_test.cpp block/tests/packing_test.cpp
          block/tests/pruning_test.cpp block/tests/questions_test.cpp block/tests/subsets_test.cpp)
if(MAXIMIN_TESTS)
  target_compile_definitions(block_test PRIVATE MAXIMIN_DOCS="${PROJECT_SOURCE_DIR}/docs")
endif()
