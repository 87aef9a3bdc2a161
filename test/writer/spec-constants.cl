// RUN: %write -O0 %s -o %t && %spirv-text %t | FileCheck %s
// RUN: %write -O2 %s -o %t && %spirv-text %t | FileCheck %s
// RUN: %check-values %t 0 0 0 0 0 1
// VALUES: 1 -3 256 5 84 11

#define FRIENDLY __attribute__((overloadable))
FRIENDLY bool __spirv_SpecConstant(int, bool);
FRIENDLY short __spirv_SpecConstant(int, short);
FRIENDLY int __spirv_SpecConstant(int, int);
FRIENDLY long __spirv_SpecConstant(int, long);
FRIENDLY float __spirv_SpecConstant(int, float);

// CHECK-DAG: OpDecorate [[BOOL:%[0-9]+]] SpecId 1
// CHECK-DAG: [[BOOL]] = OpSpecConstantTrue %bool
// CHECK-DAG: OpDecorate [[SHORT:%[0-9]+]] SpecId 2
// CHECK-DAG: [[SHORT]] = OpSpecConstant %ushort 65533
// CHECK-DAG: OpDecorate [[LONG:%[0-9]+]] SpecId 3
// CHECK-DAG: [[LONG]] = OpSpecConstant %ulong 1099511627776
// CHECK-DAG: OpDecorate [[FLOAT:%[0-9]+]] SpecId 4
// CHECK-DAG: [[FLOAT]] = OpSpecConstant %float 2.5

// Two calls with one id are one constant.
// RUN: %spirv-dis %t | grep -c 'SpecId 5' | grep -x 1

kernel void k(global int *out) {
  out[0] = __spirv_SpecConstant(1, (bool)true);
  out[1] = __spirv_SpecConstant(2, (short)-3);
  out[2] = __spirv_SpecConstant(3, 1L << 40) >> 32;
  out[3] = __spirv_SpecConstant(4, 2.5f) * 2;
  out[4] = __spirv_SpecConstant(5, 42) + __spirv_SpecConstant(5, 42);
  // The optimizer must not merge these calls.
  out[5] = out[5] ? __spirv_SpecConstant(6, 11) : __spirv_SpecConstant(7, 12);
}
