# The Debian package that `cpack` makes.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The maximin authors" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "perfect play of Magic combat and other two-player games")
set(CPACK_PACKAGE_DESCRIPTION
"Gives the best move, the exact value and the reason in Magic combat, coin
stacks, the rectangle game of IOI 2005 and heap games. It also judges other
programs and serves a web page. The C and C++ libraries are included.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap (>= 0.6)")
# `cards update` checks a certificate, and `judge` compiles what it is given.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, g++")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fp-compiler, libfmt-dev, python3")

if(MAXIMIN_JSON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
endif()
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)

include(CPack)
