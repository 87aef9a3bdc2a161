// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_copies:
void test_copies(global float4 *g, local float4 *l, size_t n, size_t stride) {
  event_t events[2];
  events[0] = async_work_group_copy(l, g, n, 0);             // CHECK: = GroupAsyncCopy.event(Workgroup, l, g, n, 1, 0)
  events[1] = async_work_group_strided_copy(g, l, n, stride, 0);
  // CHECK: = GroupAsyncCopy.event(Workgroup, g, l, n, stride, 0)
  wait_group_events(2, events);                              // CHECK: GroupWaitEvents(Workgroup, 2, {{.*}}events
  prefetch(g, n);                                            // CHECK: prefetch(g, n)
}

// CHECK-LABEL: function test_printf:
void test_printf(OUT, int i, double d, int2 v) {
  KEEP(printf("%d %f %v2d\n", i, d, v)); // CHECK: = printf.i32({{.*(str|UniformConstant).*}}, i, d, v)
  KEEP(printf("no operands\n"));         // CHECK: = printf.i32({{.*(str.1|UniformConstant).*}})
}
