maximin_part(combat_notation USES maximin::combat_model maximin::rules_text)

maximin_test(notation USES maximin::combat_notation
  SOURCES tests/board_test.cpp tests/move_test.cpp tests/plain_board_test.cpp tests/round_trip_test.cpp
          tests/table_test.cpp tests/every_word_test.cpp)
