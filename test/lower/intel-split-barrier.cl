// REQUIRES: writer
// DEFINE: %{options} = -cl-std=CL2.0 -include %build-dir/include/OCLLower/opencl-c-extensions.h
// RUN: %to-spirv %keep %{options} -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %clang --target=spir64 %keep %{options} -O0 -Xclang -disable-O0-optnone -S -emit-llvm %s -o - \
// RUN:   | %opt -load-pass-plugin=%plugin -S '-passes=function(sroa),ocl-lower,ocl-raise' \
// RUN:   | FileCheck %s --check-prefix=RAISE --implicit-check-not=__spirv_

// CHECK-LABEL: function test_barriers:
// RAISE-LABEL: @test_barriers(
void test_barriers(void) {
  // CHECK: ControlBarrierArrive{{INTEL|EXT}}(Workgroup, Workgroup, Release|Local)
  // RAISE: call {{.*}}@_Z31intel_work_group_barrier_arrivej12memory_scope(i32 1, i32 1)
  intel_work_group_barrier_arrive(CLK_LOCAL_MEM_FENCE);
  // CHECK: ControlBarrierWait{{INTEL|EXT}}(Workgroup, Device, Acquire|Global)
  // RAISE: call {{.*}}@_Z29intel_work_group_barrier_waitj12memory_scope(i32 2, i32 2)
  intel_work_group_barrier_wait(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
}
