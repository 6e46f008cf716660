maximin_part(twin USES maximin::combat_plan maximin::combat_notation maximin::search PRIVATE maximin::combat_engine)

maximin_test(twin SOURCES tests/block_twin_test.cpp tests/effects_twin_test.cpp tests/examples_test.cpp USES maximin::twin maximin::game_kit)
