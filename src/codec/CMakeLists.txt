maximin_part(json USES maximin::core maximin::combat maximin::coins maximin::rectangle maximin::heaps
  SOURCES attack.cpp block.cpp board.cpp coins.cpp combat.cpp error.cpp heaps.cpp json.cpp reader.cpp rectangle.cpp
          syntax.cpp writer.cpp)

maximin_test(json SOURCES tests/host_test.cpp tests/reader_test.cpp USES maximin::json)
