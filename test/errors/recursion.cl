// Each call graph cycle produces one error. Two paths to the same function are not a cycle.
// DEFINE: %{clang} = %clang --target=spir64 -O0 -gline-tables-only -fpass-plugin=%plugin \
// DEFINE:   -c -emit-llvm %s -o %t
// RUN: %{clang}
// RUN: not %{clang} -DCYCLES 2>&1 | FileCheck %s --implicit-check-not=error:

int leaf(int n) { return n + 1; }
int left(int n) { return leaf(n) + leaf(-n); }
int right(int n) { return leaf(n) * left(n); }
kernel void k(global int *p) { *p = left(*p) + right(*p); }

#ifdef CYCLES
// CHECK-DAG: recursion.cl:[[@LINE+1]]:{{[0-9]+}}: error: 'fibonacci' is called recursively
int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

int first(int n), second(int n), third(int n);
int first(int n) { return n ? second(n - 1) : leaf(n); }
int second(int n) { return third(n); }
// CHECK-DAG: recursion.cl:{{[0-9:]+}} error: '{{first|second|third}}' is called recursively
int third(int n) { return first(n); }
#endif
