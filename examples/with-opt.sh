#!/usr/bin/env bash
# OpenCL C to SPIR-V one tool at a time, with LLVM 22. The lowered IR is written
# to OUT.ll.
#
#   with-opt.sh OCLLower.so KERNEL.cl OUT.spv [Clang options]
set -euo pipefail
plugin=$1 kernel=$2 output=$3
lowered=${output%.spv}.ll

clang-22 --target=spirv64 -cl-std=CL2.0 "${@:4}" -c -emit-llvm "$kernel" -o - |
  opt-22 -load-pass-plugin="$plugin" -passes=ocl-lower -S -o "$lowered"

# With the plugin, llc uses the SPIR-V writer of OCLLower.
llc-22 -load-pass-plugin="$plugin" -filetype=obj "$lowered" -o "$output"
