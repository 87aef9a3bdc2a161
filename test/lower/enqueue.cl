// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL2.0 -m32 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL3.0 -m32 -O2 %s -o %t && %spirv-listing %t

// CHECK: Capability DeviceEnqueue
// CHECK-COUNT-4: EntryPoint "__{{[a-z_]+}}_block_invoke_kernel"

// A block literal has a 16-byte header, followed by the captured variables.
// CHECK-LABEL: function test_basic:
// CHECK: = EnqueueKernel.i32(q, flags, {{.+}}, 0, 0, 0, __test_basic_block_invoke_kernel, {{.*}}block{{.*}}, 24, 8){{$}}
void test_basic(OUT, queue_t q, int flags, global int *p) {
  int status = enqueue_kernel(q, flags, ndrange_1D(1), ^{ *p = 1; });
  KEEP(+status);
}

// CHECK-LABEL: function test_with_events:
// CHECK: = EnqueueKernel.i32(q, flags, {{.+}}, n, waits, done, __test_with_events_block_invoke_kernel, {{.*}}block_literal_global{{.*}}, 16, 8){{$}}
void test_with_events(OUT, queue_t q, int flags, uint n, clk_event_t *waits, clk_event_t *done) {
  int status = enqueue_kernel(q, flags, ndrange_1D(1), n, waits, done, ^{});
  KEEP(+status);
}

// CHECK-LABEL: function test_with_sizes:
// CHECK: [[FIRST:[^ ]*block_sizes.*]] = UConvert.i64(a)
// CHECK: [[SECOND:[^ ]*block_sizes.*]] = UConvert.i64(b)
// CHECK: = EnqueueKernel.i32(q, flags, {{.+}}, 0, 0, 0, __test_with_sizes_block_invoke_kernel, {{.+}}, 16, 8, {{.*}}block_sizes{{.*}}, {{.*}}block_sizes
void test_with_sizes(OUT, queue_t q, int flags, uint a, uint b) {
  int status = enqueue_kernel(q, flags, ndrange_1D(1), ^(local void *x, local void *y){}, a, b);
  KEEP(+status);
}

// CHECK-LABEL: function test_with_events_and_sizes:
// CHECK: = EnqueueKernel.i32(q, flags, {{.+}}, 1, waits, 0, __test_with_events_and_sizes_block_invoke_kernel, {{.+}}, 24, 8, {{.*}}block_sizes
void test_with_events_and_sizes(OUT, queue_t q, int flags, clk_event_t *waits, global int *p) {
  void (^const block)(local void *) = ^(local void *x) { *p = 1; };
  int status = enqueue_kernel(q, flags, ndrange_1D(1), 1, waits, NULL, block, 64u);
  KEEP(+status);
}

// The instruction takes the global size, the local size and then the offset.
// CHECK-LABEL: function test_ranges:
void test_ranges(size_t g, size_t l, size_t o, private size_t *gs, private size_t *ls, private size_t *os) {
  ndrange_1D(g);          // CHECK: = BuildNDRange.struct(g, 0, 0)
  ndrange_1D(g, l);       // CHECK: = BuildNDRange.struct(g, l, 0)
  ndrange_1D(o, g, l);    // CHECK: = BuildNDRange.struct(g, l, o)
  ndrange_2D(gs, ls);     // CHECK: = BuildNDRange.struct({{.*}}gs{{.*}}, {{.*}}ls{{.*}}, 0)
  ndrange_3D(os, gs, ls); // CHECK: = BuildNDRange.struct({{.*}}gs{{.*}}, {{.*}}ls{{.*}}, {{.*}}os{{.*}})
}

// CHECK-LABEL: function test_events:
void test_events(OUT, clk_event_t e, clk_event_t *waits, clk_event_t *done, global ulong *times) {
  KEEP(enqueue_marker(get_default_queue(), 2, waits, done)); // CHECK: = EnqueueMarker.i32(GetDefaultQueue.queue(), 2, waits, done)
  retain_event(e);                                           // CHECK: RetainEvent(e)
  release_event(create_user_event());                        // CHECK: ReleaseEvent(CreateUserEvent.deviceevent())
  KEEP((int)is_valid_event(e));                              // CHECK: = Select.i32(IsValidEvent.bool(e), 1, 0)
  set_user_event_status(e, 5);                               // CHECK: SetUserEventStatus(e, 5)
  capture_event_profiling_info(e, CLK_PROFILING_COMMAND_EXEC_TIME, times);
  // CHECK: CaptureEventProfilingInfo(e, 1, times)
}
