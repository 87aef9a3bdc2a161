// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL3.0 -O0 %s -o %t && %spirv-listing %t

// CHECK: Capability Int64Atomics

// Without _explicit an atomic is seq_cst at device scope.
// CHECK-LABEL: function test_implicit:
void test_implicit(OUT, atomic_int *a, atomic_ulong *b, atomic_flag *flag, int i, ulong u) {
  atomic_init(a, i);                         // CHECK: a = i
  atomic_store(a, i);                        // CHECK: AtomicStore(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_load(b));                      // CHECK: = AtomicLoad.i64(b, Device, SeqCst|Local|Global)
  KEEP(atomic_exchange(a, i));               // CHECK: = AtomicExchange.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_add(a, i));              // CHECK: = AtomicIAdd.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_sub(b, u));              // CHECK: = AtomicISub.i64(b, Device, SeqCst|Local|Global, u)
  KEEP(atomic_fetch_or(a, i));               // CHECK: = AtomicOr.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_xor(a, i));              // CHECK: = AtomicXor.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_and(a, i));              // CHECK: = AtomicAnd.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_min(a, i));              // CHECK: = AtomicSMin.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_min(b, u));              // CHECK: = AtomicUMin.i64(b, Device, SeqCst|Local|Global, u)
  KEEP(atomic_fetch_max(a, i));              // CHECK: = AtomicSMax.i32(a, Device, SeqCst|Local|Global, i)
  KEEP(atomic_fetch_max(b, u));              // CHECK: = AtomicUMax.i64(b, Device, SeqCst|Local|Global, u)
  KEEP((int)atomic_flag_test_and_set(flag)); // CHECK: = Select.i32(AtomicFlagTestAndSet.bool(flag, Device, SeqCst|Local|Global), 1, 0)
  atomic_flag_clear(flag);                   // CHECK: AtomicFlagClear(flag, Device, SeqCst|Local|Global)
}

// The new value comes before the comparator, which a failure overwrites.
// CHECK-LABEL: function test_compare_exchange:
// CHECK: Out = [[SEEN:AtomicCompareExchange.i32\(a, Workgroup, AcqRel\|Local\|Global, Acquire\|Local\|Global, desired, old\)]]
// CHECK: Out = Select.i32(IEqual.bool([[SEEN]], old), 1, 0)
void test_compare_exchange(OUT, atomic_int *a, int old, int desired) {
  int done = atomic_compare_exchange_weak_explicit(a, &old, desired, memory_order_acq_rel,
                                                   memory_order_acquire, memory_scope_work_group);
  KEEP(+old);
  KEEP(+done);
}

// A successful exchange must not store to *old, which other work-items can read.
// CHECK-LABEL: function test_compare_exchange_shared:
// CHECK-NEXT: BranchConditional(IEqual.bool([[SEEN:AtomicCompareExchange.i32\(a, Device, SeqCst\|Local\|Global, SeqCst\|Local\|Global, desired, \*old\)]], *old)
// CHECK-NEXT: old = [[SEEN]]
void test_compare_exchange_shared(atomic_int *a, int *old, int desired) {
  atomic_compare_exchange_strong(a, old, desired);
}

// Loads, stores and exchanges bitcast to an integer.
// CHECK-LABEL: function test_floats:
void test_floats(OUT, atomic_float *a, atomic_double *b, float f, double d) {
  atomic_store(a, f);           // CHECK: AtomicStore(a, Device, SeqCst|Local|Global, Bitcast.i32(f))
  KEEP(atomic_load(b));         // CHECK: = {{.*}}AtomicLoad.i64(b, Device, SeqCst|Local|Global)
  KEEP(atomic_exchange(b, d));  // CHECK: = {{.*}}AtomicExchange.i64(b, Device, SeqCst|Local|Global, Bitcast.i64(d))
  KEEP(atomic_fetch_add(a, f)); // CHECK: = AtomicFAddEXT.f32(a, Device, SeqCst|Local|Global, f)
  KEEP(atomic_fetch_sub(b, d)); // CHECK: = AtomicFAddEXT.f64(b, Device, SeqCst|Local|Global, FNegate.f64(d))
  KEEP(atomic_fetch_min(a, f)); // CHECK: = AtomicFMinEXT.f32(a, Device, SeqCst|Local|Global, f)
  KEEP(atomic_fetch_max(b, d)); // CHECK: = AtomicFMaxEXT.f64(b, Device, SeqCst|Local|Global, d)
}
