maximin_part(json USES maximin::core maximin::questions maximin::heaps)

maximin_test(json SOURCES tests/host_test.cpp tests/reader_test.cpp USES maximin::json)
