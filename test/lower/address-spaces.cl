// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_casts:
void test_casts(OUT, int *p) {
  KEEP(to_global(p));  // CHECK: = GenericCastToPtrExplicit.CrossWorkgroup(p, CrossWorkgroup)
  KEEP(to_local(p));   // CHECK: = GenericCastToPtrExplicit.Workgroup(p, Workgroup)
  KEEP(to_private(p)); // CHECK: = GenericCastToPtrExplicit.Function(p, Function)
}

// WorkgroupMemory and CrossWorkgroupMemory, bits 8 and 9, become the flags 1 and 2.
// CHECK-LABEL: function test_fence_flags:
void test_fence_flags(OUT, int *p, const float *q) {
  KEEP(get_fence(p) & 3); // CHECK: = BitwiseAnd.i32(ShiftRightLogical.i32(GenericPtrMemSemantics.i32(p), 8), 3)
  KEEP(get_fence(q) & 3); // CHECK: = BitwiseAnd.i32(ShiftRightLogical.i32(GenericPtrMemSemantics.i32(q), 8), 3)
}
