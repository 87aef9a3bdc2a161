// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_votes:
void test_votes(OUT, int i) {
  KEEP(work_group_all(i)); // CHECK: = Select.i32(GroupAll.bool(Workgroup, INotEqual.bool(i, 0)), 1, 0)
  KEEP(work_group_any(i)); // CHECK: = Select.i32(GroupAny.bool(Workgroup, INotEqual.bool(i, 0)), 1, 0)
}

// CHECK-LABEL: function test_broadcasts:
void test_broadcasts(OUT, float f, size_t x) {
  KEEP(work_group_broadcast(f, x));       // CHECK: = GroupBroadcast.f32(Workgroup, f, x)
  KEEP(work_group_broadcast(f, 1, 2));    // CHECK: = GroupBroadcast.f32(Workgroup, f, {1, 2})
  KEEP(work_group_broadcast(f, 1, 2, 3)); // CHECK: = GroupBroadcast.f32(Workgroup, f, {1, 2, 3})
}

// CHECK-LABEL: function test_arithmetic:
void test_arithmetic(OUT, int i, ulong u, float f, half h) {
  KEEP(work_group_reduce_add(i));         // CHECK: = GroupIAdd.i32(Workgroup, Reduce, i)
  KEEP(work_group_scan_inclusive_add(u)); // CHECK: = GroupIAdd.i64(Workgroup, InclusiveScan, u)
  KEEP(work_group_scan_exclusive_add(f)); // CHECK: = GroupFAdd.f32(Workgroup, ExclusiveScan, f)
  KEEP(work_group_scan_inclusive_min(i)); // CHECK: = GroupSMin.i32(Workgroup, InclusiveScan, i)
  KEEP(work_group_scan_exclusive_min(u)); // CHECK: = GroupUMin.i64(Workgroup, ExclusiveScan, u)
  KEEP(work_group_reduce_min(h));         // CHECK: = GroupFMin.f16(Workgroup, Reduce, h)
  KEEP(work_group_scan_exclusive_max(i)); // CHECK: = GroupSMax.i32(Workgroup, ExclusiveScan, i)
  KEEP(work_group_reduce_max(u));         // CHECK: = GroupUMax.i64(Workgroup, Reduce, u)
  KEEP(work_group_scan_inclusive_max(f)); // CHECK: = GroupFMax.f32(Workgroup, InclusiveScan, f)
}

// Clang's headers lack cl_khr_work_group_uniform_arithmetic.
#define DECLARE(Type, Name) __attribute__((overloadable, convergent)) Type work_group_##Name(Type)
DECLARE(int, reduce_mul);
DECLARE(float, scan_inclusive_mul);
DECLARE(int, scan_exclusive_and);
DECLARE(int, reduce_or);
DECLARE(int, scan_inclusive_xor);
DECLARE(int, reduce_logical_and);
DECLARE(int, scan_inclusive_logical_or);
DECLARE(int, scan_exclusive_logical_xor);

// CHECK-LABEL: function test_uniform_arithmetic:
void test_uniform_arithmetic(OUT, int i, float f) {
  KEEP(work_group_reduce_mul(i));                 // CHECK: = GroupIMulKHR.i32(Workgroup, Reduce, i)
  KEEP(work_group_scan_inclusive_mul(f));         // CHECK: = GroupFMulKHR.f32(Workgroup, InclusiveScan, f)
  KEEP(work_group_scan_exclusive_and(i));         // CHECK: = GroupBitwiseAndKHR.i32(Workgroup, ExclusiveScan, i)
  KEEP(work_group_reduce_or(i));                  // CHECK: = GroupBitwiseOrKHR.i32(Workgroup, Reduce, i)
  KEEP(work_group_scan_inclusive_xor(i));         // CHECK: = GroupBitwiseXorKHR.i32(Workgroup, InclusiveScan, i)
  KEEP(work_group_reduce_logical_and(i));         // CHECK: = Select.i32(GroupLogicalAndKHR.bool(Workgroup, Reduce, INotEqual.bool(i, 0)), 1, 0)
  KEEP(work_group_scan_inclusive_logical_or(i));  // CHECK: = Select.i32(GroupLogicalOrKHR.bool(Workgroup, InclusiveScan, INotEqual.bool(i, 0)), 1, 0)
  KEEP(work_group_scan_exclusive_logical_xor(i)); // CHECK: = Select.i32(GroupLogicalXorKHR.bool(Workgroup, ExclusiveScan, INotEqual.bool(i, 0)), 1, 0)
}
