find_package(CLI11 2.1 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/SelfContained.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(maximin ${sources})
maximin_compile_options(maximin)
target_include_directories(maximin PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(maximin PRIVATE maximin::support maximin::json maximin::practice maximin::cards maximin::judge
                                      maximin::unpack CLI11::CLI11 fmt::fmt)
maximin_self_contained(maximin sqlite3 seccomp z)
if(MAXIMIN_SELF_CONTAINED AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Relocating those libraries' tables is a tenth of a start. The server, which faces the network, is its own program.
  target_link_options(maximin PRIVATE -no-pie)
endif()
# CLI11 is slow to compile, and no other file needs it.
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

get_property(helpers GLOBAL PROPERTY MAXIMIN_HELPERS)
add_dependencies(maximin ${helpers})

install(TARGETS maximin)

# The program describes itself, so a cross build has no man page and no completions.
if(NOT CMAKE_CROSSCOMPILING)
  set(kinds man bash zsh fish)
  set(places ${CMAKE_INSTALL_MANDIR}/man1/maximin.1 ${CMAKE_INSTALL_DATADIR}/bash-completion/completions/maximin
             ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions/_maximin
             ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/maximin.fish)
  foreach(kind place IN ZIP_LISTS kinds places)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/maximin.${kind})
    cmake_path(GET place PARENT_PATH folder)
    cmake_path(GET place FILENAME name)
    add_custom_command(TARGET maximin POST_BUILD COMMAND maximin generate ${kind} > ${file} BYPRODUCTS ${file} VERBATIM)
    install(FILES ${file} DESTINATION ${folder} RENAME ${name})
  endforeach()
endif()
