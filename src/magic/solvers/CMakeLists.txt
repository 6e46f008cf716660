maximin_part(combat_solvers USES maximin::combat_model PRIVATE maximin::combat_notation)

include(block/tests.cmake)
include(attack/tests.cmake)
include(race/tests.cmake)
