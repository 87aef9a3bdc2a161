// These are relaxed, and at device scope even in local memory.
// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_core:
void test_core(OUT, global int *g, local uint *l, global float *f, int i, uint u, float x) {
  KEEP(atomic_add(g, i));        // CHECK: = AtomicIAdd.i32(g, Device, Global, i)
  KEEP(atomic_sub(l, u));        // CHECK: = AtomicISub.i32(l, Device, Local, u)
  KEEP(atomic_xchg(g, i));       // CHECK: = AtomicExchange.i32(g, Device, Global, i)
  KEEP(atomic_xchg(f, x));       // CHECK: = {{.*}}AtomicExchange.i32(f, Device, Global, Bitcast.i32(x))
  KEEP(atomic_inc(g));           // CHECK: = AtomicIIncrement.i32(g, Device, Global)
  KEEP(atomic_dec(l));           // CHECK: = AtomicIDecrement.i32(l, Device, Local)
  KEEP(atomic_cmpxchg(g, 7, i)); // CHECK: = AtomicCompareExchange.i32(g, Device, Global, Global, i, 7)
  KEEP(atomic_min(g, i));        // CHECK: = AtomicSMin.i32(g, Device, Global, i)
  KEEP(atomic_min(l, u));        // CHECK: = AtomicUMin.i32(l, Device, Local, u)
  KEEP(atomic_max(g, i));        // CHECK: = AtomicSMax.i32(g, Device, Global, i)
  KEEP(atomic_max(l, u));        // CHECK: = AtomicUMax.i32(l, Device, Local, u)
  KEEP(atomic_and(g, i));        // CHECK: = AtomicAnd.i32(g, Device, Global, i)
  KEEP(atomic_or(g, i));         // CHECK: = AtomicOr.i32(g, Device, Global, i)
  KEEP(atomic_xor(g, i));        // CHECK: = AtomicXor.i32(g, Device, Global, i)
}

// CHECK-LABEL: function test_extensions:
void test_extensions(OUT, global long *g, local ulong *l, long i, ulong u) {
  KEEP(atom_inc(g));             // CHECK: = AtomicIIncrement.i64(g, Device, Global)
  KEEP(atom_cmpxchg(l, 7ul, u)); // CHECK: = AtomicCompareExchange.i64(l, Device, Local, Local, u, 7)
  KEEP(atom_min(g, i));          // CHECK: = AtomicSMin.i64(g, Device, Global, i)
  KEEP(atom_max(l, u));          // CHECK: = AtomicUMax.i64(l, Device, Local, u)
}
