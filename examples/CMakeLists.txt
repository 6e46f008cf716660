# Each example is a program that needs only maximin::search.
foreach(name berzerk connect_four kalah one_position tic_tac_toe tutorial wythoff)
  add_executable(example_${name} ${name}.cpp)
  maximin_compile_options(example_${name})
  target_link_libraries(example_${name} PRIVATE maximin::search)
endforeach()

maximin_test(example_rules SOURCES tests/rules_test.cpp USES maximin::game_kit)
add_test(NAME examples COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tests/output_test.py)
set_tests_properties(examples PROPERTIES ENVIRONMENT "EXAMPLES=$<TARGET_FILE_DIR:example_tutorial>")
