maximin_test(attack SOURCES attack/tests/attack_test.cpp attack/tests/endings_test.cpp
  USES maximin::combat_solvers maximin::combat_notation maximin::twin)
