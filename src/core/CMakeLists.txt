# utfcpp is only headers, so the host's copy serves a cross build too.
find_path(UTFCPP_INCLUDE_DIR utf8/unchecked.h PATHS /usr/include /usr/local/include PATH_SUFFIXES utf8cpp
          NO_CMAKE_FIND_ROOT_PATH)
if(NOT UTFCPP_INCLUDE_DIR)
  message(FATAL_ERROR "maximin needs utfcpp 3.2 or later. Install it (apt install libutfcpp-dev, dnf install "
                      "utf8cpp-devel, brew install utf8cpp or conda install utfcpp), or name its prefix in the "
                      "environment variable CMAKE_PREFIX_PATH.")
endif()

maximin_part(core)
target_include_directories(maximin_core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_compile_definitions(maximin_core PRIVATE MAXIMIN_VERSION="${PROJECT_VERSION}")

if(MAXIMIN_TESTS)
  add_library(maximin_text_kit INTERFACE)
  add_library(maximin::text_kit ALIAS maximin_text_kit)
  target_include_directories(maximin_text_kit INTERFACE tests/kit)
  target_link_libraries(maximin_text_kit INTERFACE maximin::core)
endif()
maximin_test(core SOURCES tests/text_test.cpp tests/values_test.cpp USES maximin::text_kit)
