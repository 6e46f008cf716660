# Installs the C++ libraries with their CMake package, and the documents. Each front has its own install rules.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/maximin")

install(TARGETS maximin_solvers maximin_combat EXPORT maximin COMPONENT cpp)
foreach(part core search combat_model rules_text combat_notation combat_solvers combat_engine combat_plan arena twin
             coins rectangle heaps questions json)
  if(TARGET maximin_${part})
    get_target_property(folder maximin_${part} SOURCE_DIR)
    install(TARGETS maximin_${part} EXPORT maximin COMPONENT cpp)
    install(DIRECTORY "${folder}/include/" TYPE INCLUDE COMPONENT cpp PATTERN internal EXCLUDE)
  endif()
endforeach()
install(EXPORT maximin NAMESPACE maximin:: FILE maximin-targets.cmake DESTINATION "${package_folder}" COMPONENT cpp)

write_basic_package_version_file(maximin-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/maximin-config.cmake "${PROJECT_BINARY_DIR}/maximin-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT cpp)

install(DIRECTORY schema DESTINATION "${CMAKE_INSTALL_DATADIR}/maximin" COMPONENT docs)
install(DIRECTORY docs TYPE DOC COMPONENT docs)
install(FILES README.md TYPE DOC COMPONENT docs OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT docs)

if(PROJECT_IS_TOP_LEVEL AND MAXIMIN_FRONTS)
  include(cmake/Package.cmake)
endif()
