maximin_part(combat_model USES maximin::core)

maximin_test(model SOURCES tests/ability_test.cpp tests/validate_test.cpp USES maximin::combat_model)
