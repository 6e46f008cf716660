# shellcheck shell=bash
# Installs what a script needs. Source this file, then call need_packages or need_conda_tools.

# provided PACKAGE: whether the command or header for which we want that Debian package is here, wherever it came from.
provided() {
  local header
  case $1 in
    g++) command -v c++ >/dev/null; return ;;
    ninja-build) command -v ninja >/dev/null; return ;;
    bubblewrap) command -v bwrap >/dev/null; return ;;
    xz-utils) command -v xz >/dev/null; return ;;
    fp-compiler) command -v fpc >/dev/null; return ;;
    dpkg-dev) command -v dpkg-shlibdeps >/dev/null; return ;;
    python3-jsonschema) python3 -c 'import jsonschema' 2>/dev/null; return ;;
    libbenchmark-dev) header=benchmark/benchmark.h ;;
    libcli11-dev) header=CLI/App.hpp ;;
    libcurl4-openssl-dev) header=curl/curl.h ;;
    libfmt-dev) header=fmt/core.h ;;
    libgmock-dev) header=gmock/gmock.h ;;
    libgtest-dev) header=gtest/gtest.h ;;
    libutfcpp-dev) header=utf8cpp/utf8.h ;;
    zlib1g-dev) header=zlib.h ;;
    lib*-dev) header=${1#lib} && header=${header%-dev}.h ;;
    *) command -v "$1" >/dev/null; return ;;
  esac
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$header" | c++ -E -x c++ - >/dev/null 2>&1
}

# need_packages PACKAGE...: installs those of the Debian packages that are missing, saying which on standard error.
# Where it cannot install, it names them and fails.
need_packages() {
  local missing=() package installed
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || provided "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "maximin: install your system's equivalents of these Debian packages: ${missing[*]}" >&2
    return 1
  fi
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "maximin: there is no sudo; run this as root: apt-get install ${missing[*]}" >&2
    return 1
  fi
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  echo "maximin: installing ${missing[*]}" >&2
  # One unreachable source fails the update, but need not fail the install.
  "${apt[@]}" update >&2 </dev/null || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need_conda_tools FOLDER SPEC...: makes FOLDER an environment of these conda-forge packages, unless it is one already.
need_conda_tools() {
  local folder=$1
  shift
  [[ -f $folder/specs && $(<"$folder/specs") == "$*" ]] && return 0
  if ! command -v micromamba >/dev/null; then
    echo "maximin: install micromamba, which is needed to get $* from conda-forge" >&2
    return 1
  fi
  echo "maximin: installing $* from conda-forge into $folder" >&2
  micromamba create -q -y -p "$folder" -c conda-forge "$@" >&2 </dev/null || return
  echo "$*" >"$folder/specs"
}

# need_node_modules FOLDER: installs the npm packages of FOLDER's lock file, unless they are as new as it.
need_node_modules() {
  command -v npm >/dev/null || need_packages nodejs npm
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] || npm ci --prefix "$1" --ignore-scripts --loglevel error >&2
}
