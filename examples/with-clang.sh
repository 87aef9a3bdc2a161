#!/usr/bin/env bash
# OpenCL C to SPIR-V in one run of Clang 22.
#
#   with-clang.sh OCLLower.so KERNEL.cl OUT.spv [Clang options]
set -euo pipefail
plugin=$1 kernel=$2 output=$3

clang-22 --target=spirv64 -cl-std=CL2.0 -fpass-plugin="$plugin" "${@:4}" \
  -c "$kernel" -o "$output"
