# shellcheck shell=bash
# The build under ASan and UBSan, in build-sanitize/, with libFuzzer's coverage
# instrumentation. It uses Clang 22, and clang-tidy reads its compilation database.

# shellcheck source=scripts/lib/setup.sh
LLVM=22 source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"
build=$root/build-sanitize
c_compiler=$llvm_prefix/bin/clang
cxx_compiler=$llvm_prefix/bin/clang++

# LLVM's headers poison memory that its libraries, built without ASan, then reuse.
# A finding aborts, so that no test mistakes it for an expected error.
export ASAN_OPTIONS=allow_user_poisoning=0:abort_on_error=1
export UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1
export ASAN_SYMBOLIZER_PATH=$llvm_prefix/bin/llvm-symbolizer

# Builds the targets given. A build type without flags keeps the assertions.
build_sanitized() {
  local flags=(-O1 -gline-tables-only '-fsanitize=address,undefined,fuzzer-no-link'
    -fno-sanitize-recover=all)
  install_packages libclang-rt-22-dev llvm-22-tools libgtest-dev python3
  configure -DCMAKE_BUILD_TYPE=Sanitize "-DCMAKE_CXX_FLAGS=${flags[*]}" \
    -DOCLLOWER_BUILD_TESTS=ON -DOCLLOWER_LIBFUZZER=ON
  build_targets "$@"
}
