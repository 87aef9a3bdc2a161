// A kernel gets ContractionOff if its call graph has a product and a sum that must not be fused.
// DEFINE: %{check} = %s -o %t && %spirv-text %t | FileCheck %s --implicit-check-not=ContractionOff
// RUN: %write -O0 %{check}
// RUN: %write -O2 %{check}

// CHECK: OpExecutionMode %strict ContractionOff
kernel void strict(global float *p, float a, float b, float c) {
#pragma OPENCL FP_CONTRACT OFF
  *p = a * b + c;
}

kernel void one_expression(global float *p, float a, float b, float c) { *p = a * b + c; }

// CHECK: OpExecutionMode %two_statements ContractionOff
kernel void two_statements(global float *p, float a, float b, float c) {
  float product = a * b;
  *p = product - c;
}

__attribute__((noinline)) float multiply(float a, float b) { return a * b; }

// CHECK: OpExecutionMode %through_call ContractionOff
kernel void through_call(global float *p, float a, float b, float c) { *p = multiply(a, b) + c; }

float imported(float);

// CHECK: OpExecutionMode %through_import ContractionOff
kernel void through_import(global float *p, float a, float c) { *p = imported(a) + c; }

kernel void only_sum(global float *p, float a) { *p += a; }

kernel void only_product(global float *p, float a, float b) { *p = multiply(a, b); }

kernel void contractable(global float *p, float a, float b, float c) {
#pragma clang fp contract(fast)
  float product = a * b;
  *p = product + c;
}
