// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

#define LOCAL CLK_LOCAL_MEM_FENCE
#define GLOBAL CLK_GLOBAL_MEM_FENCE
#define IMAGE CLK_IMAGE_MEM_FENCE

// CHECK-LABEL: function test_barriers:
void test_barriers(void) {
  barrier(LOCAL);                                     // CHECK: ControlBarrier(Workgroup, Workgroup, AcqRel|Local)
  barrier(LOCAL | GLOBAL);                            // CHECK: ControlBarrier(Workgroup, Workgroup, AcqRel|Local|Global)
  work_group_barrier(IMAGE);                          // CHECK: ControlBarrier(Workgroup, Workgroup, AcqRel|Image)
  work_group_barrier(GLOBAL, memory_scope_device);    // CHECK: ControlBarrier(Workgroup, Device, AcqRel|Global)
  sub_group_barrier(LOCAL);                           // CHECK: ControlBarrier(Subgroup, Subgroup, AcqRel|Local)
  sub_group_barrier(GLOBAL, memory_scope_work_group); // CHECK: ControlBarrier(Subgroup, Workgroup, AcqRel|Global)
}

// CHECK-LABEL: function test_fences:
void test_fences(void) {
  mem_fence(GLOBAL);                                         // CHECK: MemoryBarrier(Workgroup, AcqRel|Global)
  read_mem_fence(LOCAL);                                     // CHECK: MemoryBarrier(Workgroup, Acquire|Local)
  write_mem_fence(GLOBAL);                                   // CHECK: MemoryBarrier(Workgroup, Release|Global)
  atomic_work_item_fence(IMAGE, memory_order_acq_rel, memory_scope_work_item);
  // CHECK: MemoryBarrier(Invocation, AcqRel|Image)
}

// The lowering runs before the inliner, so these operands are not constants. The
// optimizer then constant-folds the run-time mapping.
static void fence(uint flags, memory_order order, memory_scope scope) {
  atomic_work_item_fence(flags, order, scope);
}

// CHECK-LABEL: function test_constant_folding:
void test_constant_folding(void) {
  fence(LOCAL, memory_order_acquire, memory_scope_sub_group);
  // CHECK: MemoryBarrier(Subgroup, Acquire|Local)
  fence(GLOBAL, memory_order_release, memory_scope_work_group);
  // CHECK: MemoryBarrier(Workgroup, Release|Global)
  fence(IMAGE, memory_order_acq_rel, memory_scope_work_item);
  // CHECK: MemoryBarrier(Invocation, AcqRel|Image)
  fence(LOCAL | GLOBAL | IMAGE, memory_order_seq_cst, memory_scope_device);
  // CHECK: MemoryBarrier(Device, SeqCst|Local|Global|Image)
  fence(GLOBAL, memory_order_seq_cst, memory_scope_all_svm_devices);
  // CHECK: MemoryBarrier(CrossDevice, SeqCst|Global)
}

// CHECK-LABEL: function test_run_time_operands:
void test_run_time_operands(uint flags, memory_scope scope) {
  work_group_barrier(flags, scope); // CHECK: ControlBarrier(Workgroup, Select.i32({{.*}}scope{{.*}}), BitwiseOr.i32({{.*}}flags
}
