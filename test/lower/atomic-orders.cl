// Without the generic address space, the pointer's address space selects the storage class.
// DEFINE: %{named} = -cl-std=CL3.0 -Xclang \
// DEFINE:   -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue
// RUN: %to-spirv %keep %{named} -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep %{named} -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_constants:
void test_constants(OUT, global atomic_int *g, local atomic_int *l) {
  KEEP(atomic_load_explicit(g, memory_order_acquire));       // CHECK: = AtomicLoad.i32(g, Device, Acquire|Global)
  KEEP(atomic_load_explicit(l, memory_order_seq_cst, memory_scope_work_group));
  // CHECK: = AtomicLoad.i32(l, Workgroup, SeqCst|Local|Global)
  atomic_store_explicit(l, 1, memory_order_release, memory_scope_sub_group);
  // CHECK: AtomicStore(l, Subgroup, Release|Local, 1)
  KEEP(atomic_fetch_add_explicit(g, 2, memory_order_relaxed, memory_scope_all_devices));
  // CHECK: = AtomicIAdd.i32(g, CrossDevice, Global, 2)
  KEEP(atomic_exchange_explicit(l, 3, memory_order_acq_rel));
  // CHECK: = AtomicExchange.i32(l, Device, AcqRel|Local, 3)
}

// CHECK-LABEL: function test_private_comparator:
// CHECK: AtomicCompareExchange.i32(g, Device, Release|Global, Global, 1, old)
void test_private_comparator(global atomic_int *g, int old) {
  atomic_compare_exchange_strong_explicit(g, &old, 1, memory_order_release, memory_order_relaxed);
}

// The lowering runs before the inliner, so these operands are not constants. The
// optimizer then constant-folds the run-time mapping.
static void add(global atomic_int *g, memory_order order, memory_scope scope) {
  atomic_fetch_add_explicit(g, 1, order, scope);
}
static void load(local atomic_int *l, memory_order order) { atomic_load_explicit(l, order); }
static void store(local atomic_int *l, memory_order order) { atomic_store_explicit(l, 1, order); }

// CHECK-LABEL: function test_constant_folding:
void test_constant_folding(global atomic_int *g, local atomic_int *l) {
  add(g, memory_order_relaxed, memory_scope_sub_group);   // CHECK: AtomicIAdd.i32(g, Subgroup, Global, 1)
  add(g, memory_order_acquire, memory_scope_work_group);  // CHECK: AtomicIAdd.i32(g, Workgroup, Acquire|Global, 1)
  add(g, memory_order_release, memory_scope_device);      // CHECK: AtomicIAdd.i32(g, Device, Release|Global, 1)
  add(g, memory_order_acq_rel, memory_scope_all_devices); // CHECK: AtomicIAdd.i32(g, CrossDevice, AcqRel|Global, 1)
  add(g, memory_order_seq_cst, memory_scope_device);      // CHECK: AtomicIAdd.i32(g, Device, SeqCst|Local|Global, 1)
  // SPIR-V forbids a load that releases and a store that acquires.
  load(l, memory_order_acq_rel);  // CHECK: AtomicLoad.i32(l, Device, Acquire|Local)
  store(l, memory_order_acq_rel); // CHECK: AtomicStore(l, Device, Release|Local, 1)
}

// CHECK-LABEL: function test_run_time_operands:
void test_run_time_operands(global atomic_int *g, memory_order order, memory_scope scope) {
  add(g, order, scope); // CHECK: AtomicIAdd.i32(g, Select.i32({{.*}}scope{{.*}}), Select.i32({{.*}}order{{.*}}), 1)
}
