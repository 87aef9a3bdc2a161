#!/usr/bin/env bash
# OpenCL C to SPIR-V with Clang 19 and the Khronos translator.
#
#   with-translator.sh OCLLower.so KERNEL.cl OUT.spv [Clang options]
set -euo pipefail
plugin=$1 kernel=$2 output=$3

clang-19 --target=spir64 -cl-std=CL2.0 -fpass-plugin="$plugin" "${@:4}" \
  -c -emit-llvm "$kernel" -o - |
  "${LLVM_SPIRV:-llvm-spirv-19}" -o "$output"
