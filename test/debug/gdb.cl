// gdb stops in a kernel on Intel's runtime, and shows its variables and callers.
// REQUIRES: gdb, intel-runtime
// DEFINE: %{debug} = env BUILD_OPTIONS='-g -cl-opt-disable' gdb -batch -nx \
// DEFINE:   -ex 'set exec-wrapper %on-intel' -ex 'set breakpoint pending on' \
// DEFINE:   -ex 'break gdb.cl:26' -ex run -ex 'info locals' -ex 'print *node->next' \
// DEFINE:   -ex up -ex 'print tile[1]' -ex 'print table' \
// DEFINE:   --args %run-kernel %t.spv 3 | FileCheck %s
// RUN: %ocl2spv -g -O0 -cl-std=CL2.0 %s -o %t.spv && %{debug}
// RUN: %ocl2spv -O0 %t.spv -o %t.linked.spv && mv %t.linked.spv %t.spv && %{debug}
// RUN: %write -g -O0 %s -o %t.spv && %{debug}

enum Sign { Negative = -1, Positive = 1 };
struct Node {
  struct Node *next;
  int value;
};
constant int table[2] = {10, 20};

int add_values(int scale, struct Node *node) {
  int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
  float3 lanes = (float3)(0.5f, 2, scale);
  enum Sign sign = Negative;
  union { int integer; float real; } bits = {.real = 1};
  {
    long inner = node->value * scale;
    return inner + grid[1][1] + lanes.y + sign + bits.real;
  }
}
// CHECK: hit Breakpoint 1, add_values (scale=3, node=0x{{.*}}gdb.cl:26
// CHECK-DAG: inner = 33
// CHECK-DAG: grid = {{..}}1, 2, 3}, {4, 5, 6}}
// CHECK-DAG: lanes = {0.5, 2, 3}
// CHECK-DAG: sign = Negative
// CHECK-DAG: bits = {integer = 1065353216, real = 1}
// CHECK: $1 = {next = 0x0, value = 22}

kernel void k(global int *out) {
  local int tile[4];
  tile[1] = 55;
  struct Node second = {0, 22}, first = {&second, 11};
  // CHECK: #1 {{.*}} k (out=0x{{.*}}gdb.cl:[[@LINE+1]]
  out[0] = add_values(out[0], &first) + tile[1] + table[out[0] & 1];
}
// CHECK: $2 = 55
// CHECK: $3 = {10, 20}
