find_package(CURL 7.81 REQUIRED)
find_package(simdjson REQUIRED)

add_executable(maximin-cards http.cpp importing.cpp main.cpp update.cpp)
maximin_compile_options(maximin-cards)
target_link_libraries(maximin-cards PRIVATE maximin::card_import maximin::support CURL::libcurl simdjson::simdjson
                                            fmt::fmt)
# CURLOPT_PROTOCOLS is deprecated, but its successor came only in 7.85.
target_compile_definitions(maximin-cards PRIVATE CURL_DISABLE_DEPRECATION)
maximin_helper(maximin-cards)
