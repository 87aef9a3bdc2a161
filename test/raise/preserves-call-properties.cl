// A raised call has the debug location and fast-math flags of the original call.
// RUN: %{to-ir} --target=spir64 -cl-std=CL2.0 -g -cl-finite-math-only %s > %t.ll
// RUN: %{round-trip} %t.ll > %t.raised.ll && FileCheck %s < %t.raised.ll

// ocl-raise is idempotent.
// RUN: %{opt} -passes=ocl-raise < %t.raised.ll > %t.twice.ll
// RUN: %{opt} < %t.raised.ll | diff - %t.twice.ll

// A module for a non-SPIR target is unchanged.
// RUN: %{opt} -passes=ocl-lower %t.ll | %{opt} -mtriple=x86_64 -passes=ocl-raise \
// RUN:   | FileCheck %s --check-prefix=OTHER
// OTHER: call {{.*}}__spirv_ocl_sin

// CHECK: call nnan ninf {{.*}}@_Z3sinf({{.*}} !dbg [[SIN:![0-9]+]]
// CHECK: call {{.*}}@_Z39atomic_compare_exchange_strong_explicit{{.*}} !dbg [[EXCHANGE:![0-9]+]]
// CHECK-NEXT: load i32, {{.*}} !dbg [[EXCHANGE]]
// CHECK: call {{.*}}@_Z18work_group_barrier{{.*}} !dbg [[BARRIER:![0-9]+]]
// CHECK: declare {{.*}}@_Z18work_group_barrier{{.*}} [[BARRIER_ATTRS:#[0-9]+]]
// CHECK: attributes [[BARRIER_ATTRS]] = { {{.*}}convergent
void f(global float *x, global int *p) {
  // CHECK: [[SIN]] = !DILocation(line: [[#@LINE+1]], column: 8
  *x = sin(*x);
  // CHECK: [[EXCHANGE]] = !DILocation(line: [[#@LINE+1]], column: 10
  p[1] = atomic_cmpxchg(p, 1, 2);
  // CHECK: [[BARRIER]] = !DILocation(line: [[#@LINE+1]], column: 3
  barrier(CLK_GLOBAL_MEM_FENCE);
}
