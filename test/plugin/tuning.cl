// The optimizer leaves kernels in a form that drivers can vectorize.
// REQUIRES: llvm-22
// DEFINE: %{clang} = %clang --target=spirv64 -O2 -S -emit-llvm %s -o -
// DEFINE: %{check} = FileCheck %s --implicit-check-not=ocllower.data_layout --check-prefixes

// RUN: %{clang} | %{check}=CHECK,WIDE,ROLLED
// RUN: %{clang} -fpass-plugin=%plugin | %{check}=CHECK,NARROW,UNROLLED

// -fno-unroll-loops and -Os disable ocl-unroll.
// RUN: %{clang} -fpass-plugin=%plugin -fno-unroll-loops | %{check}=CHECK,NARROW,ROLLED
// RUN: %{clang} -fpass-plugin=%plugin -Os | %{check}=CHECK,NARROW,ROLLED

// The pipeline prints in a form that parses.
// RUN: %opt -load-pass-plugin=%plugin -passes='default<O2>' -print-pipeline-passes \
// RUN:   -disable-output /dev/null | FileCheck %s --check-prefix=PIPELINE
// PIPELINE: ocl-lower,ocl-prepare,ocl-merge-bodies,ocl-hide-widths,{{.*}},ocl-unroll
// PIPELINE-SAME: ocl-restore-widths,ocl-export-bodies,ocl-legalize

// CHECK: target datalayout = "{{.*}}-n8:16:32:64

// CHECK-LABEL: spir_kernel void @sum(
// WIDE: phi i64
// NARROW-NOT: phi i64
// CHECK: {{^}}}
kernel void sum(global const float *in, global float *out, int count, int step) {
  float total = 0;
  for (int i = get_global_id(0); i < count; i += step)
    total += in[i];
  *out = total;
}

// CHECK-LABEL: spir_kernel void @blur(
// ROLLED: phi
// UNROLLED-NOT: phi
// CHECK: {{^}}}
kernel void blur(global const float *in, global float *out, int x, int y, int side) {
  float total = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      total += (2 - dx * dx) * (2 - dy * dy) *
               in[clamp(y + dy, 0, side - 1) * side + clamp(x + dx, 0, side - 1)];
  *out = total;
}

// A wrap flag on the increment would let the driver widen the index.
// CHECK-LABEL: spir_kernel void @row(
// NARROW: [[COUNTER:%[0-9]+]] = phi i32
// NARROW: add nsw i32 [[COUNTER]], %
// NARROW: add i32 [[COUNTER]], 16
// CHECK: {{^}}}
kernel void row(global float *data, int count) {
  int x = get_global_id(0);
  for (int i = 0; i < count; i += 16)
    data[i + x] *= 2;
}
