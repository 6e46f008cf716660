find_package(PkgConfig REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp>=2.5)
include(${PROJECT_SOURCE_DIR}/cmake/SelfContained.cmake)

# Appends to VARIABLE a SourceFile for each of the PATHS, named by its path from BASE, or by its file name if BASE is "".
function(embed_sources variable base)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    if(base)
      cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${base} OUTPUT_VARIABLE name)
    endif()
    file(READ ${path} text)
    string(APPEND ${variable} "{\"${name}\", R\"source(${text})source\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

set(contest ${PROJECT_SOURCE_DIR}/contest)
embed_sources(library_files "" library/creclib.c library/game.c library/log.h library/opponent.h library/preclib.pas
              ${contest}/ioi2005/creclib.h)
file(GLOB parts CONFIGURE_DEPENDS ${contest}/package/*/* ${contest}/solutions/block/* ${contest}/solutions/coins/*
                                  ${contest}/solutions/protocol/*)
embed_sources(package_files ${contest} ${parts})
embed_sources(package_files "" library/opponent.h ${contest}/package/strict_input.h ${contest}/package/verdict.h)
configure_file(library/sources.cpp.in sources.cpp @ONLY)

set(shared_with_keeper process/call_filter.cpp process/descriptor.cpp process/keeper.cpp)

maximin_part(judge
  SOURCES answers.cpp build.cpp judge.cpp tools.cpp ${CMAKE_CURRENT_BINARY_DIR}/sources.cpp
          batch/block_tests.cpp batch/coins_tests.cpp package/package.cpp
          ${shared_with_keeper} process/runner.cpp process/sandbox.cpp process/scratch.cpp
          rectangle/dialogue.cpp rectangle/games.cpp rectangle/linked.cpp rectangle/protocol.cpp rectangle/referee.cpp
  USES maximin::core maximin::combat maximin::coins maximin::rectangle
  PRIVATE maximin::search maximin::support PkgConfig::seccomp)

add_executable(maximin-keeper keeper/descendants.cpp keeper/main.cpp ${shared_with_keeper})
maximin_compile_options(maximin-keeper)
target_include_directories(maximin-keeper PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(maximin-keeper PRIVATE maximin::core fmt::fmt)
# In a sandbox it finds only the system's libraries, and it forks for every test.
maximin_self_contained(maximin-keeper seccomp)
target_link_libraries(maximin-keeper PRIVATE PkgConfig::seccomp)
maximin_helper(maximin-keeper)

maximin_test(judge SOURCES tests/answers_test.cpp tests/rectangle_test.cpp USES maximin::judge maximin::search)
