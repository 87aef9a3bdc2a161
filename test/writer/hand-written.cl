// Calls that are already SPIR-V friendly pass through, beside lowered ones.
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %spirv-dis %t | FileCheck %s --check-prefix=SPEC
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

#define FRIENDLY __attribute__((overloadable))
FRIENDLY float __spirv_ocl_sin(float);
FRIENDLY int __spirv_BitCount(int);
FRIENDLY int __spirv_AtomicIAdd(global int *, int, int, int);
FRIENDLY void __spirv_ControlBarrier(int, int, int);
FRIENDLY size_t __spirv_BuiltInWorkgroupId(int);
FRIENDLY int __spirv_SpecConstant(int, int);

// SPEC: OpDecorate [[CONSTANT:%[a-z_0-9]+]] SpecId 7
// SPEC: [[CONSTANT]] = OpSpecConstant %uint 42

// CHECK-LABEL: function mixed:
void mixed(OUT, global int *p, float x, float y, int i) {
  KEEP(__spirv_ocl_sin(x));                 // CHECK: = sin.f32(x)
  KEEP(sin(y));                             // CHECK: = sin.f32(y)
  KEEP(__spirv_BitCount(i));                // CHECK: = BitCount.i32(i)
  KEEP(__spirv_AtomicIAdd(p, 3, 0x202, i)); // CHECK: = AtomicIAdd.i32(p, Subgroup, Acquire|Global, i)
  __spirv_ControlBarrier(2, 1, 0x210);      // CHECK: ControlBarrier(Workgroup, Device, SeqCst|Global)
  KEEP(__spirv_BuiltInWorkgroupId(1));      // CHECK: = CompositeExtract.i64(*WorkgroupId, 1)
  KEEP(abs(__spirv_SpecConstant(7, 42)));   // CHECK: = s_abs.i32(SpecConstant.i32(42))
}
