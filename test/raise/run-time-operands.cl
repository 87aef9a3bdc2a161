// Scopes and semantics that are not constant are mapped at run time. Inlining
// after ocl-raise constant-folds it; memory-model.cl explains the numbers.
// RUN: %{to-ir} --target=spir64 -cl-std=CL2.0 %s \
// RUN:   | %{opt} -passes='ocl-raise,always-inline,function(sroa,instcombine)' | FileCheck %s

#include "Inputs/friendly.h"

static __attribute__((always_inline)) void fence(int scope, int semantics) {
  __spirv_MemoryBarrier(scope, semantics);
}
static __attribute__((always_inline)) void run_barrier(int scope, int semantics) {
  __spirv_ControlBarrier(Workgroup, scope, semantics);
}
static __attribute__((always_inline)) void add(global long *p, int scope, int semantics) {
  __spirv_AtomicIAdd(p, scope, semantics, 7L);
}

// CHECK-LABEL: @test_operands(
void test_operands(global long *p) {
  fence(Invocation, 0);                        // CHECK: atomic_work_item_fence{{.*}}(i32 0, i32 0, i32 0)
  fence(Workgroup, Acquire | LocalMemory);     // CHECK: atomic_work_item_fence{{.*}}(i32 1, i32 2, i32 1)
  fence(Device, Release | GlobalMemory);       // CHECK: atomic_work_item_fence{{.*}}(i32 2, i32 3, i32 2)
  fence(CrossDevice, SeqCst | ImageMemory);    // CHECK: atomic_work_item_fence{{.*}}(i32 4, i32 5, i32 3)
  fence(Subgroup, AcquireRelease);             // CHECK: atomic_work_item_fence{{.*}}(i32 0, i32 4, i32 4)
  run_barrier(Device, SeqCst | LocalMemory | GlobalMemory); // CHECK: work_group_barrier{{.*}}(i32 3, i32 2)
  add(p, Workgroup, GlobalMemory);             // CHECK: atomic_fetch_add_explicit{{.*}}, i64 7, i32 0, i32 1)
  add(p, CrossDevice, Release | GlobalMemory); // CHECK: atomic_fetch_add_explicit{{.*}}, i64 7, i32 3, i32 3)
}
