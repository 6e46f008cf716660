include(${PROJECT_SOURCE_DIR}/cmake/SelfContained.cmake)

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python3_add_library(maximin_python MODULE WITH_SOABI
  footprint.cpp module.cpp requests.cpp rules.cpp solvers.cpp)
maximin_compile_options(maximin_python)
target_link_libraries(maximin_python PRIVATE maximin::json maximin::search pybind11::headers fmt::fmt)

# Card names need SQLite. Everything else works without it.
find_package(SQLite3 QUIET)
if(SQLite3_FOUND)
  if(NOT TARGET maximin::cards)
    add_subdirectory(${PROJECT_SOURCE_DIR}/src/cardstore ${PROJECT_BINARY_DIR}/src/cardstore)
  endif()
  target_link_libraries(maximin_python PRIVATE maximin::cards)
  target_compile_definitions(maximin_python PRIVATE MAXIMIN_WITH_CARDS)
else()
  message(STATUS "No SQLite: the Python module will not look up card names")
endif()

maximin_self_contained(maximin_python)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # `pthread_exit` unwinds with the shared unwinder, which aborts on frames that use a static one. See `call_python`.
  target_link_libraries(maximin_python PRIVATE gcc_s)
endif()

# With the sources linked in beside the extension, PYTHONPATH=BUILD/python imports the package from the build.
set(package ${PROJECT_BINARY_DIR}/python/maximin)
set_target_properties(maximin_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package}
                                                CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
file(MAKE_DIRECTORY ${package}/answers)
file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/maximin CONFIGURE_DEPENDS maximin/*.py)
foreach(source IN LISTS sources)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/maximin/${source} ${package}/${source} SYMBOLIC COPY_ON_ERROR)
endforeach()

# A library from a prefix of the user's, such as a conda environment, must still be found after the install.
set_target_properties(maximin_python PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS maximin_python LIBRARY DESTINATION maximin COMPONENT python EXCLUDE_FROM_ALL)

if(MAXIMIN_TESTS)
  add_test(NAME python COMMAND Python3::Interpreter -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/tests -p *_test.py)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
