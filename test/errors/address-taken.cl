// RUN: rm -f %t
// RUN: not %clang --target=%if writer %{spirv64%} %else %{spir64 -emit-llvm%} -cl-std=CL2.0 \
// RUN:   -gline-tables-only -fpass-plugin=%plugin -c %s -o %t 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:
// RUN: not test -e %t

#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable

__attribute__((overloadable)) float sqrt(float);
void apply(float (*)(float));

void f(global float *x) {
  *x = sqrt(*x);
  // CHECK: address-taken.cl:[[@LINE+1]]:3: error: 'sqrt' is a builtin, so its address cannot be taken
  apply(sqrt);
}
