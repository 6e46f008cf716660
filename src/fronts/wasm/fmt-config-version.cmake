# The native build checks the version of the same headers.
set(PACKAGE_VERSION_COMPATIBLE TRUE)
