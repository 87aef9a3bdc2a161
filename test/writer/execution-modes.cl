// Each kernel attribute becomes an execution mode of that kernel alone.
// DEFINE: %{check} = FileCheck %s --match-full-lines --implicit-check-not=OpExecutionMode
// RUN: %write -O0 %s -o %t && %spirv-text %t | %{check}
// RUN: %write -O2 %s -o %t && %spirv-text %t | %{check}

// CHECK: OpExecutionMode %required LocalSize 8 4 2
__attribute__((reqd_work_group_size(8, 4, 2))) kernel void required(void) {}

// CHECK: OpExecutionMode %hinted LocalSizeHint 64 1 1
__attribute__((work_group_size_hint(64, 1, 1))) kernel void hinted(void) {}

// CHECK: OpExecutionMode %sub_group SubgroupSize 16
__attribute__((intel_reqd_sub_group_size(16))) kernel void sub_group(void) {}

// The high 16 bits are the lane count, and the low 16 bits the element type.
// CHECK: OpExecutionMode %float4_hint VecTypeHint 262149
__attribute__((vec_type_hint(float4))) kernel void float4_hint(void) {}

// CHECK: OpExecutionMode %ulong_hint VecTypeHint 3
__attribute__((vec_type_hint(ulong))) kernel void ulong_hint(void) {}

kernel void no_attributes(void) {}
