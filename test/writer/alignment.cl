// Variables and accesses keep their alignment, and packed structs their layout.
// RUN: %write -O0 %s -o %t && %spirv-text %t | FileCheck %s
// RUN: %check-values %t 0 0 0 0
// RUN: %write -O2 %s -o %t && %spirv-val %t && %check-values %t 0 0 0 0
// VALUES: 0 0 0 1000

// A natural alignment needs no decoration.
// RUN: %spirv-text %t | FileCheck %s --check-prefix=NATURAL
// NATURAL-NOT: OpDecorate %out Alignment

// CHECK-DAG: OpDecorate %page Alignment 4096
// CHECK-DAG: OpDecorate %k_shared Alignment 128
// CHECK-DAG: OpDecorate %line Alignment 256
// CHECK-DAG: OpDecorate %struct_Packed CPacked
// CHECK-DAG: %struct_Packed = OpTypeStruct %uchar %uint
// CHECK: OpStore {{%.*}} %uint_7 Aligned 4096
// CHECK: OpStore {{%.*}} %uint_1000 Volatile|Aligned 1{{$}}

struct __attribute__((packed)) Packed {
  char tag;
  int value;
};

global int page __attribute__((aligned(4096)));
global volatile struct Packed records[2];

uint get_misalignment(volatile void *pointer, uint alignment) {
  volatile uintptr_t address = (uintptr_t)pointer;
  return address % alignment;
}

kernel void k(global int *out) {
  local int shared[2] __attribute__((aligned(128)));
  char line[3] __attribute__((aligned(256)));
  page = 7;
  records[out[3] + 1].value = 1000;
  out[0] = get_misalignment(&page, 4096);
  out[1] = get_misalignment(shared, 128);
  out[2] = get_misalignment(line, 256);
  global volatile uchar *bytes = (global volatile uchar *)records;
  out[3] = bytes[6] | bytes[7] << 8;
}
