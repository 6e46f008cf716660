maximin_test(race SOURCES race/tests/race_test.cpp race/tests/advice_test.cpp
  USES maximin::combat_solvers maximin::combat_notation maximin::twin)
