// PoCL crashes on an OpBitcast of a local variable itself.
// RUN: %write -O0 %s -o %t && %spirv-val %t && %spirv-dis %t | FileCheck %s
// CHECK: [[ADDRESS:%[^ ]+]] = OpInBoundsPtrAccessChain {{.*}} %k_scratch
// CHECK: OpBitcast {{%[^ ]+}} [[ADDRESS]]

void fill(local int *scratch);

kernel void k() {
  local int scratch[4];
  fill(scratch);
}
