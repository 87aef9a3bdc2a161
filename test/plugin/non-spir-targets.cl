// Modules for any other target pass through unchanged.
// DEFINE: %{target} =
// DEFINE: %{clang} = %clang --target=%{target} -nogpulib -Xclang -finclude-default-header \
// DEFINE:   -Xclang -fdeclare-opencl-builtins -cl-std=CL1.2 -O2 -w -S %s
// DEFINE: %{check} = %{clang} -emit-llvm -o %t.without && FileCheck %s < %t.without && \
// DEFINE:   %{clang} -emit-llvm -fpass-plugin=%plugin -o %t.with && diff %t.without %t.with

// REDEFINE: %{target} = amdgcn-amd-amdhsa
// RUN: %{check}
// REDEFINE: %{target} = nvptx64-nvidia-nvcl
// RUN: %{check}
// REDEFINE: %{target} = x86_64-linux-gnu
// RUN: %{check}

// The target's own code generator still runs.
// RUN: %{clang} -o %t.without && %{clang} -fpass-plugin=%plugin -o %t.with
// RUN: diff %t.without %t.with

// Vulkan SPIR-V modules are also unchanged.
// RUN: %opt -mtriple=spirv-unknown-vulkan1.3 -load-pass-plugin=%plugin -passes=ocl-lower \
// RUN:   -S %S/required-pass.ll | FileCheck %s

// CHECK: call {{.*}}@_Z3sinf(
kernel void k(global float *x) { x[get_global_id(0)] = sin(*x); }
