# fmt::fmt for WebAssembly, compiled from this system's headers. They are copied, since the folder that holds them also
# holds the headers of this system's C library.
if(TARGET fmt::fmt)
  return()
endif()
find_path(MAXIMIN_FMT_HEADERS fmt/format-inl.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY "${MAXIMIN_FMT_HEADERS}/fmt" DESTINATION "${PROJECT_BINARY_DIR}/fmt-headers")

add_library(maximin_wasm_fmt STATIC "${PROJECT_SOURCE_DIR}/cmake/fmt.cpp")
add_library(fmt::fmt ALIAS maximin_wasm_fmt)
target_compile_features(maximin_wasm_fmt PUBLIC cxx_std_20)
target_include_directories(maximin_wasm_fmt SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/fmt-headers")
