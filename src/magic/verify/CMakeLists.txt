maximin_part(twin USES maximin::combat_solvers maximin::combat_notation maximin::search
  SOURCES attackers.cpp block_twin.cpp blockers.cpp combat_game.cpp compare_attack.cpp compare_block.cpp compare_race.cpp
          damage.cpp
          qualities.cpp random_board.cpp replay.cpp simpler_boards.cpp table.cpp verify_attack.cpp verify_block.cpp)

maximin_test(twin SOURCES tests/block_twin_test.cpp tests/examples_test.cpp USES maximin::twin maximin::game_kit)
