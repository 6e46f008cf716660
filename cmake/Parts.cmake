# The functions with which each folder declares its library and its tests.

find_package(fmt 8.1 QUIET)
if(NOT fmt_FOUND)
  message(FATAL_ERROR "maximin needs fmt 8.1 or later. Install it (apt install libfmt-dev, dnf install fmt-devel, "
                      "brew install fmt or conda install fmt), or name its prefix in the environment variable "
                      "CMAKE_PREFIX_PATH.")
endif()

# A project that embeds maximin keeps its own BUILD_TESTING to itself.
if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
  set(MAXIMIN_TESTS ON)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
endif()

# Gives TARGET the project's language level and warnings.
function(maximin_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                           $<$<BOOL:${MAXIMIN_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 sees overlapping copies in plain string concatenation (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    # In fmt 12.2, <fmt/core.h> declares fmt::format only on request.
    target_compile_definitions(${target} PRIVATE FMT_DEPRECATED_HEAVY_CORE)
  endif()
endfunction()

# maximin_part(NAME [SOURCES ...] [USES ...] [PRIVATE ...])
#
# Declares the static library maximin::NAME. Other parts see its include/ folder only if they link it, which is what
# enforces the layers. Headers under include/maximin/internal/ are for those parts and are not installed.
# Without SOURCES it takes every .cpp file below the folder, but for those in tests/.
function(maximin_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;USES;PRIVATE")
  set(target maximin_${name})
  if(NOT part_SOURCES)
    file(GLOB_RECURSE part_SOURCES CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER part_SOURCES EXCLUDE REGEX "(^|/)tests/")
  endif()
  add_library(${target} STATIC ${part_SOURCES})
  add_library(maximin::${name} ALIAS ${target})
  maximin_compile_options(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                                             CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                                       PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${part_USES} PRIVATE fmt::fmt ${part_PRIVATE})
endfunction()

# maximin_test(NAME SOURCES ... USES ...)
#
# Declares the GoogleTest program NAME_test, which CTest runs as NAME. It sees the private headers of its folder.
function(maximin_test name)
  if(NOT MAXIMIN_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;USES")
  add_executable(${name}_test ${test_SOURCES})
  maximin_compile_options(${name}_test)
  # Test code is mostly macros, which are slow to optimise and gain little from it.
  target_compile_options(${name}_test PRIVATE -O0)
  target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_test PRIVATE ${test_USES} fmt::fmt GTest::gmock_main rapidcheck)
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=55197")
endfunction()

# maximin_helper(TARGET)
#
# Installs the program TARGET where helper_path() finds it.
function(maximin_helper target)
  install(TARGETS ${target} RUNTIME DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/maximin")
  set_property(GLOBAL APPEND PROPERTY MAXIMIN_HELPERS ${target})
endfunction()
