maximin_part(rules_text USES maximin::combat_model)

maximin_test(rules_text USES maximin::rules_text
  SOURCES tests/grammar_test.cpp tests/meaning_test.cpp tests/rules_text_test.cpp)
