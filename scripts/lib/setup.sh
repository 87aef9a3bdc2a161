# shellcheck shell=bash
# Installs and builds, for the scripts that source this file. It reads:
#
#   LLVM                  22 (the default), built in build/, or 19, in build-19/
#   CC, CXX               GCC 16 or later (gcc and g++)
#   OCLLOWER_CMAKE_FLAGS  more options for CMake
#   OCLLOWER_CACHE        the directory for conda-forge's tools (~/.cache/ocllower)
#   OCLLOWER_SKIP_TOOLS   the tools not to fetch, such as "intel pocl"

log() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }
die() { log "error: $*" && exit 1; }

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${OCLLOWER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ocllower}
llvm=${LLVM:-22}
llvm_prefix=/usr/lib/llvm-$llvm
# The interpreter that Debian's python3-* packages install into.
python=/usr/bin/python3
c_compiler=${CC:-gcc}
cxx_compiler=${CXX:-g++}

case $llvm in
  22)
    build=$root/build
    builds_tools=ON
    tool_packages=(libclang-22-dev lld-22 spirv-tools libzstd-dev zlib1g-dev)
    ;;
  19)
    build=$root/build-19
    builds_tools=OFF
    tool_packages=()
    ;;
  *) die "LLVM must be 22 or 19, not '$llvm'" ;;
esac

# require_version NAME MINIMUM ACTUAL: exits if ACTUAL is empty or below MINIMUM.
require_version() {
  [[ -n $3 ]] || die "$1 $2 or later is required, but none was found"
  printf '%s\n' "$2" "$3" | sort --version-sort --check=quiet ||
    die "$1 $2 or later is required, but the version found is $3"
}

# Debian 12 packages neither, so they are not installed here.
check_toolchain() {
  require_version CMake 4.4 "$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p')"
  require_version GCC 16 "$("${CXX:-g++}" -dumpfullversion 2>/dev/null)"
}

# Installs the build dependencies and the Debian packages given as arguments.
install_packages() {
  check_toolchain
  command -v dpkg-query >/dev/null ||
    die "this script is for Debian; elsewhere, build with CMake as README.md describes"

  local package missing=() as_root=()
  for package in ninja-build python3 spirv-headers "clang-$llvm" "llvm-$llvm-dev" \
    "${tool_packages[@]}" "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  log "installing Debian's packages: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo; install them as root and run this again"
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  "${apt[@]}" update >&2 || log "apt-get update failed; using the cached package lists"
  apt-cache show "clang-$llvm" &>/dev/null ||
    die "apt has no LLVM $llvm; on Debian 12, add bookworm-security to its sources"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# fetch_tool NAME PACKAGE...: creates the conda environment $cache/NAME, if
# micromamba is installed.
# Each tool has its own, because they need different LLVMs.
fetch_tool() {
  local name=$1 prefix=$cache/$1
  shift
  [[ " ${OCLLOWER_SKIP_TOOLS:-} " != *" $name "* ]] || return 0
  [[ ! -d $prefix/conda-meta || -e $prefix.incomplete ]] || return 0
  command -v micromamba >/dev/null || return 0

  log "installing from conda-forge into $prefix: $*"
  mkdir -p "$cache"
  touch "$prefix.incomplete"
  if micromamba create -qy -p "$prefix" --override-channels -c conda-forge "$@" >&2; then
    rm "$prefix.incomplete"
  else
    log "could not install $name"
  fi
}

# Configures $build, with the CMake options given.
configure() {
  local options
  read -ra options <<<"${OCLLOWER_CMAKE_FLAGS:-}"
  options=("$@" "${options[@]}")
  grep -qsx "OCLLOWER_BUILD_TOOLS:BOOL=$builds_tools" "$build/CMakeCache.txt" ||
    options=("-DOCLLOWER_BUILD_TOOLS=$builds_tools" "${options[@]}")
  if [[ ! -e $build/build.ninja && ! -e $build/Makefile ]]; then
    options=(
      -G Ninja -DCMAKE_BUILD_TYPE=Release -DOCLLOWER_PRECOMPILE=ON
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
      "-DCMAKE_C_COMPILER=$c_compiler"
      "-DCMAKE_CXX_COMPILER=$cxx_compiler"
      "-DLLVM_DIR=$llvm_prefix/lib/cmake/llvm"
      "-DPython3_EXECUTABLE=$python"
      "${options[@]}"
    )
  fi
  ((${#options[@]})) || return 0
  cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" >&2
}

# An upgraded package installs headers with an old mtime, so Ninja keeps a stale
# precompiled header. The headers' ctime shows the upgrade.
remove_stale_precompiled_headers() {
  local precompiled headers
  find "$build" -name '*.[gp]ch' -printf '%P\n' | while read -r precompiled; do
    mapfile -t headers < <(ninja -C "$build" -t deps "$precompiled" | grep -o '/usr/.*')
    ((${#headers[@]})) || continue
    [[ -z $(find -L "${headers[@]}" -cnewer "$build/$precompiled" -print -quit) ]] ||
      rm "$build/$precompiled"
  done
}

build_targets() {
  remove_stale_precompiled_headers
  cmake --build "$build" --parallel "$(nproc)" --target "$@" |
    sed -u '/^ninja: no work to do/d' >&2
}

# Installs the Debian packages given, and builds all that the tests run.
build_tests() {
  install_packages "llvm-$llvm-tools" libgtest-dev ocl-icd-opencl-dev python3 "$@"
  configure -DOCLLOWER_BUILD_TESTS=ON
  build_targets ocllower-test-depends
}
