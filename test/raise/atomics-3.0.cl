// OpenCL C 3.0 declares atomics on named address spaces for devices without the
// generic one, and ocl-raise emits those overloads for such a program.
// RUN: %{to-ir} --target=spir64 -cl-std=CL3.0 %s -Xclang \
// RUN:   -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue \
// RUN:   | %{round-trip} | FileCheck %s --implicit-check-not='addrspace(4)'

// CHECK: call {{.*}} @_Z25atomic_fetch_add_explicitPU3AS1VU7_Atomicii12memory_order12memory_scope(
// CHECK: call {{.*}} @_Z39atomic_compare_exchange_strong_explicitPU3AS3VU7_AtomicjPjj12memory_order
void test_named_address_spaces(global atomic_int *g, local atomic_uint *l, global uint *expected) {
  atomic_fetch_add(g, 1);
  atomic_compare_exchange_strong(l, expected, 2);
}
