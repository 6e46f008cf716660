# With MAXIMIN_FUZZ each target is the libFuzzer program fuzz-NAME; scripts/fuzz builds and runs them. With the tests,
# CTest replays the corpus through the same targets.
option(MAXIMIN_FUZZ "Build the fuzzers, which need clang" OFF)
if(NOT MAXIMIN_FRONTS OR NOT (MAXIMIN_FUZZ OR MAXIMIN_TESTS))
  return()
endif()

add_library(maximin_fuzz_needs INTERFACE)
target_link_libraries(maximin_fuzz_needs INTERFACE maximin::json maximin::card_import maximin::judge fmt::fmt)
target_include_directories(maximin_fuzz_needs INTERFACE
  . ../src/core/tests/kit ../src/magic/notation/tests ../src/fronts/judge)

file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
if(MAXIMIN_TESTS)
  maximin_test(fuzz_corpus SOURCES replay_test.cpp ${sources} USES maximin_fuzz_needs)
  target_compile_definitions(fuzz_corpus_test PRIVATE MAXIMIN_CORPUS="${CMAKE_CURRENT_SOURCE_DIR}/corpus")
endif()

if(MAXIMIN_FUZZ)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(fuzz-${name} entry.cpp ${source})
    maximin_compile_options(fuzz-${name})
    target_compile_definitions(fuzz-${name} PRIVATE MAXIMIN_FUZZ_TARGET=${name})
    target_link_libraries(fuzz-${name} PRIVATE maximin_fuzz_needs)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    list(APPEND fuzzers fuzz-${name})
  endforeach()
  add_custom_target(fuzzers DEPENDS ${fuzzers})
endif()
