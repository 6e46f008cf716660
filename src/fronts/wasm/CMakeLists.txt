# maximin.wasm, and maximin.js, which gives it a clock and memory. scripts/site builds them with Emscripten.
add_executable(maximin_wasm binding.cpp)
maximin_compile_options(maximin_wasm)
set_target_properties(maximin_wasm PROPERTIES OUTPUT_NAME maximin)
target_link_libraries(maximin_wasm PRIVATE maximin::json maximin::card_catalog fmt::fmt)
target_link_options(maximin_wasm PRIVATE
  # At a higher level Emscripten would run Binaryen, and it wants a later one than its conda package brings.
  -O1 --no-entry -sMODULARIZE -sEXPORT_ES6 -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sINCOMING_MODULE_JS_API=instantiateWasm
  # It is handed its compiled module and opens nothing, so the same code runs in a worker of Node.
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  # With the stack at the lowest addresses, an overflow traps and overwrites nothing.
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB LINKER:--stack-first)

# The module is downloaded before the first answer, and these parts take little of an answer's time.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-Os")
  foreach(part arena card_catalog combat_notation json questions rules_text)
    target_compile_options(maximin_${part} PRIVATE -Oz)
  endforeach()
endif()
