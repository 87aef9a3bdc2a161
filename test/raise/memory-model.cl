// Constant scopes and semantics become flags, orders and scopes. In OpenCL C
//   flags   local 1, global 2, image 4
//   orders  relaxed 0, acquire 2, release 3, acq_rel 4, seq_cst 5
//   scopes  work_item 0, work_group 1, device 2, all_devices 3, sub_group 4
// RUN: %{to-ir} --target=spir64 -cl-std=CL2.0 %s | %{round-trip} \
// RUN:   | FileCheck %s --implicit-check-not=__spirv_

#include "Inputs/friendly.h"

// CHECK-LABEL: @test_barriers(
void test_barriers(void) {
  // CHECK: @_Z18work_group_barrierj12memory_scope(i32 1, i32 1)
  __spirv_ControlBarrier(Workgroup, Workgroup, SeqCst | LocalMemory);
  // CHECK: @_Z18work_group_barrierj12memory_scope(i32 6, i32 2)
  __spirv_ControlBarrier(Workgroup, Device, AcquireRelease | GlobalMemory | ImageMemory);
  // CHECK: @_Z17sub_group_barrierj12memory_scope(i32 0, i32 4)
  __spirv_ControlBarrier(Subgroup, Subgroup, 0);
  // CHECK: @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 2, i32 3, i32 3)
  __spirv_MemoryBarrier(CrossDevice, Release | GlobalMemory);
  // CHECK: @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 4, i32 4, i32 0)
  __spirv_MemoryBarrier(Invocation, AcquireRelease | ImageMemory);
}

// CHECK-LABEL: @test_atomics(
void test_atomics(global int *g, local int *l, int x) {
  // CHECK: @_Z20atomic_load_explicitPU3AS4VU7_Atomici{{.*}}, i32 2, i32 2)
  __spirv_AtomicLoad(g, Device, Acquire | GlobalMemory);
  // CHECK: @_Z21atomic_store_explicitPU3AS4VU7_Atomicii{{.*}}, i32 %x, i32 5, i32 1)
  __spirv_AtomicStore(l, Workgroup, SeqCst, x);
  // CHECK: @_Z25atomic_fetch_sub_explicitPU3AS4VU7_Atomicii{{.*}}, i32 1, i32 0, i32 4)
  __spirv_AtomicIDecrement(g, Subgroup, GlobalMemory);
  // The opcode determines the signedness, regardless of the mangled parameter types.
  // CHECK: @_Z25atomic_fetch_max_explicitPU3AS4VU7_Atomicjj{{.*}}, i32 %x, i32 4, i32 3)
  __spirv_AtomicUMax(g, CrossDevice, AcquireRelease, x);
}

// CHECK-LABEL: @test_exchange(
// CHECK: store i32 %comparator, ptr [[EXPECTED:%.+]], align
// CHECK: [[GENERIC:%.+]] = addrspacecast ptr [[EXPECTED]] to
// CHECK: @_Z39atomic_compare_exchange_strong_explicit{{.*}} [[GENERIC]], i32 %value, i32 4, i32 2, i32 2)
// CHECK: [[OLD:%.+]] = load i32, ptr [[EXPECTED]]
// CHECK: ret i32 [[OLD]]
int test_exchange(global int *g, int value, int comparator) {
  return __spirv_AtomicCompareExchange(g, Device, AcquireRelease, Acquire, value, comparator);
}
