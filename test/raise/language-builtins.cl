// The builtins that Clang implements itself, and that no header declares,
// round-trip to the symbols and types that Clang emits.
// DEFINE: %{check} = -cl-std=CL2.0 %s > %t.ll && %{round-trip} %t.ll > %t.raised.ll \
// DEFINE:   && %python %S/Inputs/same_symbols.py %t.ll %t.raised.ll
// RUN: %{to-ir} --target=spir64 %{check}
// RUN: FileCheck %s < %t.raised.ll
// RUN: %{to-ir} --target=spir %{check}
// RUN: %{to-ir} --target=spirv64 %{check}

typedef struct { int x, y, z; } Packet;

#define DEFINE_PIPE_TEST(access)                                                             \
  void test_##access(access##_only pipe Packet p, Packet *packet, reserve_id_t id, uint n) { \
    access##_pipe(p, packet);                                                                \
    access##_pipe(p, id, n, packet);                                                         \
    commit_##access##_pipe(p, reserve_##access##_pipe(p, n));                                \
    work_group_commit_##access##_pipe(p, work_group_reserve_##access##_pipe(p, n));          \
    sub_group_commit_##access##_pipe(p, sub_group_reserve_##access##_pipe(p, n));            \
    packet->x = get_pipe_num_packets(p) + get_pipe_max_packets(p);                           \
  }

// CHECK-LABEL: define {{.*}} @test_read(
// CHECK: @__read_pipe_2({{.*}} %p, ptr addrspace(4) %packet, i32 12, i32 4)
// CHECK: @__read_pipe_4({{.*}} %p, {{.*}} %id, i32 %n, ptr addrspace(4) %packet, i32 12, i32 4)
DEFINE_PIPE_TEST(read)
DEFINE_PIPE_TEST(write)

void test_address_space_casts(int *p, global int **g, local int **l, private int **private_ptr) {
  *g = to_global(p);
  *l = to_local(p);
  *private_ptr = to_private(p);
}

// CHECK-LABEL: define {{.*}} @test_enqueue(
// CHECK: @__enqueue_kernel_basic({{.*}} %q, i32 %flags, {{.*}}@__test_enqueue_block_invoke_kernel
// CHECK: @__enqueue_kernel_basic_events({{.*}} i32 %n, ptr addrspace(4) %wait_list, ptr addrspace(4) %event_ret,
// CHECK: @__enqueue_kernel_varargs({{.*}}, i32 2, ptr %
// CHECK: @__enqueue_kernel_events_varargs({{.*}} %wait_list, {{.*}} %event_ret, {{.*}}, i32 1, ptr %
void test_enqueue(queue_t q, int flags, uint n, clk_event_t *wait_list, clk_event_t *event_ret,
              global int *p) {
  ndrange_t range = ndrange_1D(n);
  enqueue_kernel(q, flags, range, ^{ *p = 1; });
  enqueue_kernel(q, flags, range, n, wait_list, event_ret, ^{});
  enqueue_kernel(q, flags, range, ^(local void *a, local void *b){}, n, 8u);
  enqueue_kernel(q, flags, range, n, wait_list, event_ret, ^(local void *a){}, n);
}

void test_kernel_queries(global uint *p) {
  void (^const block)(void) = ^{ *p = 1; };
  ndrange_t range = ndrange_1D(64);
  p[0] = get_kernel_work_group_size(block);
  p[1] = get_kernel_preferred_work_group_size_multiple(block);
  p[2] = get_kernel_sub_group_count_for_ndrange(range, block);
  p[3] = get_kernel_max_sub_group_size_for_ndrange(range, block);
}

// CHECK-LABEL: define {{.*}} @test_printf(
// CHECK: call spir_func i32 (ptr addrspace(2), ...) @printf({{.*}}, i32 {{(noundef )?}}%n, <2 x float> {{(noundef )?}}%v)
void test_printf(int n, float2 v) { printf("%d %v2hlf", n, v); }
