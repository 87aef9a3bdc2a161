// An OpenCL 1.2 environment has only sequentially consistent fences.
// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL1.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s

void run_barrier(uint flags) { barrier(flags); }

// CHECK-LABEL: function test_fences:
void test_fences(void) {
  barrier(CLK_LOCAL_MEM_FENCE);          // CHECK: ControlBarrier(Workgroup, Workgroup, SeqCst|Local)
  run_barrier(CLK_GLOBAL_MEM_FENCE);     // CHECK: ControlBarrier(Workgroup, Workgroup, SeqCst|Global)
  mem_fence(CLK_GLOBAL_MEM_FENCE);       // CHECK: MemoryBarrier(Workgroup, SeqCst|Global)
  read_mem_fence(CLK_LOCAL_MEM_FENCE);   // CHECK: MemoryBarrier(Workgroup, SeqCst|Local)
  write_mem_fence(CLK_GLOBAL_MEM_FENCE); // CHECK: MemoryBarrier(Workgroup, SeqCst|Global)
}
