maximin_part(rules_text USES maximin::combat_model)

maximin_test(rules_text SOURCES tests/rules_text_test.cpp USES maximin::rules_text maximin::text_kit)
