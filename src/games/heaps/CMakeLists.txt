maximin_part(heaps USES maximin::search
  SOURCES game.cpp misere.cpp notation.cpp octal_values.cpp period.cpp rules.cpp sequence.cpp solve.cpp verify.cpp)

maximin_test(heaps SOURCES tests/heaps_test.cpp tests/plain_values.cpp
             USES maximin::heaps maximin::game_kit maximin::text_kit)
# The quadratic twin is most of the tests' time.
set_source_files_properties(tests/plain_values.cpp PROPERTIES COMPILE_OPTIONS -O2)
