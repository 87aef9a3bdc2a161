// An initializer may hold the address of any part of another variable.
// PoCL crashes on an array of addresses.
// RUN: %write -O0 %s -o %t && %spirv-text %t | FileCheck %s
// RUN: %if intel-runtime %{ %check-values %t 0 0 0 0 0 0 0 %}
// RUN: %write -O2 %s -o %t && %spirv-val %t
// RUN: %if intel-runtime %{ %check-values %t 0 0 0 0 0 0 0 %}
// RUN: %write --target=spirv32v1.0 -O2 %s -o %t && %spirv-val --target-env spv1.0 %t
// VALUES: 30 40 6 20 99 77 1

// CHECK-DAG: OpSpecConstantOp %_ptr_CrossWorkgroup_uchar {{(InBounds)?}}PtrAccessChain {{%[0-9]+}} %uint_8
// CHECK-DAG: OpSpecConstantOp %_ptr_Generic_uchar PtrCastToGeneric

struct Record {
  char tag;
  short cells[2][3];
};

// The definition comes later in the module than its use.
extern global int later;
global int *global forward = &later;
global int later = 77;

global int table[4] = {10, 20, 30, 40};
global struct Record records[2] = {{0}, {1, {{1, 2, 3}, {4, 5, 6}}}};
int *global element = &table[2];
global int *global end = table + 4;
global short *global cell = &records[1].cells[1][2];
global int *global list[3] = {table, &table[1], 0};
global int *global *global indirect = &list[1];
constant char *constant suffix = &"abc"[2];

kernel void k(global int *out) {
  out[0] = *element;
  out[1] = end[-1];
  out[2] = *cell;
  out[3] = **indirect;
  out[4] = *suffix;
  out[5] = *forward;
  out[6] = list[2] == 0;
}
