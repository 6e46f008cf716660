find_package(benchmark REQUIRED)

# One Google Benchmark program for all the games; pick with --benchmark_filter.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(maximin_bench ${sources})
maximin_compile_options(maximin_bench)
target_include_directories(maximin_bench PRIVATE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(maximin_bench PRIVATE maximin::search maximin::combat maximin::coins maximin::rectangle
                                            maximin::heaps fmt::fmt benchmark::benchmark_main)

# Our side of bench/run. It lists the peers' model with the solver's own parts, so it sees their private headers.
add_executable(maximin_boards peers/boards.cpp)
maximin_compile_options(maximin_boards)
target_include_directories(maximin_boards PRIVATE ${PROJECT_SOURCE_DIR}/src/magic/solvers)
target_link_libraries(maximin_boards PRIVATE maximin::search maximin::combat fmt::fmt)

foreach(program IN ITEMS commander hard_boards nodes)
  add_executable(maximin_${program} ${program}.cpp)
  maximin_compile_options(maximin_${program})
  target_link_libraries(maximin_${program} PRIVATE maximin::search maximin::combat fmt::fmt)
endforeach()

# Checks the reader of rules text against a file of real cards.
if(MAXIMIN_FRONTS)
  add_executable(maximin_read_cards read_cards.cpp)
  maximin_compile_options(maximin_read_cards)
  target_link_libraries(maximin_read_cards PRIVATE maximin::card_import maximin::rules_text maximin::support fmt::fmt)
endif()

if(TARGET maximin::json)
  add_executable(maximin_time_requests time_requests.cpp)
  maximin_compile_options(maximin_time_requests)
  target_link_libraries(maximin_time_requests PRIVATE maximin::json maximin::card_catalog fmt::fmt)
endif()

# Whole games. It fits the evaluation, so it sees the solvers' private headers.
file(GLOB game_sources CONFIGURE_DEPENDS games/*.cpp)
add_executable(maximin_games ${game_sources})
maximin_compile_options(maximin_games)
target_include_directories(maximin_games PRIVATE ${PROJECT_SOURCE_DIR}/src/magic/solvers)
target_link_libraries(maximin_games PRIVATE maximin::search maximin::combat_solvers fmt::fmt)
