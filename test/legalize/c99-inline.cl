// A C99 inline function that is not inlined keeps its body. The listing fails on an import.
// DEFINE: %{check} = %s -o %t && %spirv-listing %t | FileCheck %s
// RUN: %to-spirv -O2 -fno-inline %{check} && %check-values %t 5
// RUN: %to-spirv -O1 -mllvm -inline-threshold=-10000 -mllvm -inlinehint-threshold=-10000 %{check}
// RUN: %if tools %{ %ocl2spv -O0 %{check} %}
// CHECK: function triple:
// VALUES: 15

inline int triple(int x) { return 3 * x; }

kernel void k(global int *p) { *p = triple(*p); }
