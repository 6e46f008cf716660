find_package(ZLIB 1.2.11 REQUIRED)

maximin_part(unpack USES maximin::core ZLIB::ZLIB)
