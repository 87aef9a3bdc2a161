// The optimizer makes a null event or queue the operand of a phi.
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_chained_copies:
// CHECK: GroupWaitEvents(Workgroup, 1,
void test_chained_copies(global int *g, local int *l, int n) {
  event_t e = 0;
  for (int i = 0; i < n; i++)
    e = async_work_group_copy(l + i, g + i, 1, e);
  wait_group_events(1, &e);
}

// CHECK-LABEL: function test_null_queue:
void test_null_queue(OUT, int n, clk_event_t *done) {
  queue_t q = CLK_NULL_QUEUE;
  if (n)
    q = get_default_queue();
  KEEP(enqueue_marker(q, 0, NULL, done)); // CHECK: = EnqueueMarker.i32(
}
