// A hint that the optimizer has not applied reaches the driver. An unroll count needs SPIR-V 1.4,
// and never raises the version.
// RUN: %write -O0 %s -o %t && %spirv-text %t | FileCheck %s --check-prefixes=CHECK,COUNT
// RUN: %check-values %t 5 0
// RUN: %write --target=spirv64v1.0 -O0 %s -o %t
// RUN: %spirv-text %t | FileCheck %s --check-prefixes=CHECK,NO-COUNT
// RUN: %write -O2 %s -o %t && %spirv-text %t | FileCheck %s --check-prefix=OPTIMIZED
// RUN: %check-values %t 5 0
// RUN: %if tools %{ %ocl2spv -O0 %s -o %t && %spirv-dis %t | grep 'Version: 1.0' %}
// VALUES: 5 43

// OPTIMIZED: OpLoopMerge {{.*}} DontUnroll

kernel void k(global int *p) {
  int n = p[0];
  // CHECK: OpLoopMerge {{.*}} DontUnroll{{$}}
#pragma nounroll
  for (int i = 0; i < n; ++i)
    p[1] += i;

  // CHECK: OpLoopMerge {{.*}} Unroll{{$}}
#pragma unroll
  for (int i = 0; i < 3; ++i)
    p[1] += i;

  // COUNT: OpLoopMerge {{.*}} Unroll|PartialCount 4{{$}}
  // NO-COUNT: OpLoopMerge {{.*}} Unroll{{$}}
  __attribute__((opencl_unroll_hint(4)))
  for (int i = 0; i < n; ++i)
    p[1] += i;

  // This loop has two back edges and two exits, and an inner loop without a hint.
  // CHECK: OpLoopMerge {{.*}} DontUnroll{{$}}
  // CHECK-NOT: OpLoopMerge
  __attribute__((opencl_unroll_hint(1)))
  while (n-- > 0) {
    if (n == 3)
      continue;
    if (n == 0)
      break;
    for (int i = 0; i < n; ++i)
      p[1] += 2;
    p[1] += 2;
  }
}
