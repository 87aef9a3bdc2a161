// DEFINE: %{clang} = %clang -fpass-plugin=%plugin -c %s -o %t
// RUN: %{clang} --target=spirv64v1.1 %if !writer %{ -emit-llvm %}
// RUN: not %{clang} --target=spirv64v1.0 %if !writer %{ -emit-llvm %} 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:

// CHECK: sub-group-size.cl:[[@LINE+1]]:{{[0-9]+}}: error: a required sub-group size needs SPIR-V 1.1
__attribute__((intel_reqd_sub_group_size(8))) kernel void k(global int *p) { *p = 1; }
