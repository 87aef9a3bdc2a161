// Clang defines these as integers cast to the type, which SPIR-V cannot represent.
// Clang 22's front end fails on CLK_NULL_EVENT; tool/null-event.test covers ocl2spv.
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s %if llvm-19 %{ --check-prefixes=CHECK,EVENT %}
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_null_objects:
void test_null_objects(OUT) {
  KEEP((int)is_valid_reserve_id(CLK_NULL_RESERVE_ID)); // CHECK: = Select.i32(IsValidReserveId.bool(0), 1, 0)
#if __clang_major__ < 22
  KEEP((int)is_valid_event(CLK_NULL_EVENT)); // EVENT: = Select.i32(IsValidEvent.bool(0), 1, 0)
#endif
}
