find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75)

set(page "${PROJECT_SOURCE_DIR}/src/fronts/web/page")
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS "${page}/*")
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${page}" "-DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS embed.cmake ${page_files}
  COMMENT "Embedding the page"
  VERBATIM)

add_executable(maximin-serve
  clients.cpp heap_meter.cpp http_server.cpp listener.cpp main.cpp own_names.cpp site.cpp solve_gate.cpp
  "${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp")
maximin_compile_options(maximin-serve)
target_include_directories(maximin-serve PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(maximin-serve PRIVATE maximin::support maximin::json maximin::cards fmt::fmt
                                            PkgConfig::microhttpd Threads::Threads)
# The compiler must not see through the replaced operator new, or it takes its free for a mismatch.
set_source_files_properties(heap_meter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
maximin_helper(maximin-serve)

maximin_test(server SOURCES tests/server_test.cpp clients.cpp heap_meter.cpp own_names.cpp solve_gate.cpp
                    USES maximin::core Threads::Threads)
