# shellcheck shell=bash
# Builds the project. Set `root` to the checkout, then source this file.

: "${root:?}"
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# shellcheck disable=SC2034  # for the scripts that source this one
build_packages=(g++ cmake ninja-build pkg-config libfmt-dev libutfcpp-dev libcli11-dev libsimdjson-dev libsqlite3-dev
  zlib1g-dev libcurl4-openssl-dev libmicrohttpd-dev libseccomp-dev bubblewrap)

cores() { getconf _NPROCESSORS_ONLN; }

# build PRESET TARGET [CMAKE_OPTION...]: configures and builds in build/PRESET, talking on standard error only.
build() (
  local preset=$1 target=$2 folder=$root/build/$1
  shift 2
  cd "$root" || exit
  mkdir -p "$folder"
  exec >&2 </dev/null 9>"$folder/lock"
  if command -v flock >/dev/null; then flock 9; fi
  # CMake refuses a cache that was made in another place, as in a checkout that has been moved.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -f "$folder/CMakeCache.txt"
  cmake --preset "$preset" --log-level=WARNING "$@" >/dev/null &&
    cmake --build "$folder" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(cores)}"
)
