// ocl-raise<std=1.2> emits the barriers and the atomics of OpenCL C 1.x.
// RUN: %{to-ir} --target=spir64 -cl-std=CL1.2 %s \
// RUN:   | %{opt} -passes='function(sroa),ocl-raise<std=1.2>' \
// RUN:   | FileCheck %s --implicit-check-not=__spirv_ --implicit-check-not='call spir_func'

#include "Inputs/friendly.h"

// CHECK-LABEL: @test_barriers(
void test_barriers(void) {
  // CHECK: call spir_func void @_Z7barrierj(i32 3)
  __spirv_ControlBarrier(Workgroup, Workgroup, SeqCst | LocalMemory | GlobalMemory);
  // Local memory is not visible outside the work-group, so the scope does not matter.
  // CHECK: call spir_func void @_Z7barrierj(i32 1)
  __spirv_ControlBarrier(Workgroup, Device, SeqCst | LocalMemory);
  // CHECK: call spir_func void @_Z17sub_group_barrierj(i32 1)
  __spirv_ControlBarrier(Subgroup, Subgroup, SeqCst | LocalMemory);
  // CHECK: call spir_func void @_Z9mem_fencej(i32 2)
  __spirv_MemoryBarrier(Workgroup, AcquireRelease | GlobalMemory);
  // CHECK: call spir_func void @_Z14read_mem_fencej(i32 1)
  __spirv_MemoryBarrier(Workgroup, Acquire | LocalMemory);
  // CHECK: call spir_func void @_Z15write_mem_fencej(i32 2)
  __spirv_MemoryBarrier(Workgroup, Release | GlobalMemory);
}

// CHECK-LABEL: @test_relaxed(
void test_relaxed(global int *g, global long *wide, local int *l, int x, int y) {
  // CHECK: call spir_func i32 @_Z10atomic_decPU3AS1Vi(ptr addrspace(1) %g)
  __spirv_AtomicIDecrement(g, Device, 0);
  // CHECK: call spir_func i32 @_Z10atomic_maxPU3AS1Vjj(ptr addrspace(1) %g, i32 %x)
  __spirv_AtomicUMax(g, Workgroup, GlobalMemory, x);
  // CHECK: call spir_func i64 @_Z8atom_addPU3AS1Vll(ptr addrspace(1) %wide, i64 5)
  __spirv_AtomicIAdd(wide, Device, 0, 5L);
  // The comparator comes first.
  // CHECK: call spir_func i32 @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %g, i32 %y, i32 %x)
  __spirv_AtomicCompareExchange(g, Device, 0, 0, x, y);
  // CHECK: call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %g, i32 0)
  __spirv_AtomicLoad(g, Device, 0);
  // CHECK: call spir_func i32 @_Z11atomic_xchgPU3AS3Vii(ptr addrspace(3) %l, i32 %x)
  __spirv_AtomicStore(l, Workgroup, 0, x);
}

// A non-relaxed order emits a fence before and after the atomic.
// CHECK-LABEL: @test_ordered(
// CHECK: call spir_func void @_Z9mem_fencej(i32 3)
// CHECK: [[OLD:%.+]] = call spir_func i32 @_Z11atomic_xchgPU3AS1Vii(ptr addrspace(1) %g, i32 1)
// CHECK: call spir_func void @_Z9mem_fencej(i32 3)
// CHECK: [[WAS_SET:%.+]] = icmp ne i32 [[OLD]], 0
// CHECK: ret i1 [[WAS_SET]]
bool test_ordered(global int *g) { return __spirv_AtomicFlagTestAndSet(g, Workgroup, SeqCst); }
