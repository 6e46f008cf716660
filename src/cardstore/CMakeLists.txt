find_package(SQLite3 3.37 REQUIRED)

# Looking cards up is apart from importing them, so that a solve loads no simdjson.
maximin_part(cards USES maximin::card_catalog PRIVATE SQLite::SQLite3
  SOURCES store/database.cpp store/schema.cpp store/store.cpp)

# The Python module only looks cards up.
if(NOT MAXIMIN_FRONTS)
  return()
endif()

# Its package refuses a request for any version but its own.
find_package(simdjson REQUIRED)
if(simdjson_VERSION VERSION_LESS 1.0)
  message(FATAL_ERROR "maximin needs simdjson 1.0 or later, not ${simdjson_VERSION}")
endif()

maximin_part(card_import USES maximin::cards PRIVATE simdjson::simdjson maximin::unpack
  SOURCES import/card_file.cpp import/card_object.cpp import/import.cpp import/json_window.cpp
          import/replacement.cpp)

maximin_test(cards USES maximin::card_import maximin::text_kit maximin::unpack
  SOURCES tests/card_file_test.cpp tests/store_test.cpp)
