maximin_part(combat_model USES maximin::core)

maximin_test(model SOURCES tests/ability_test.cpp tests/validate_test.cpp USES maximin::combat_model)
if(MAXIMIN_TESTS)
  target_compile_definitions(model_test PRIVATE MAXIMIN_DOCS="${PROJECT_SOURCE_DIR}/docs")
endif()
