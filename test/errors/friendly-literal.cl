// SPIR-V encodes a group operation as a literal, so the operand must be a constant.
// REQUIRES: writer
// RUN: rm -f %t
// RUN: not %clang --target=spirv64 -cl-std=CL2.0 -gline-tables-only -fpass-plugin=%plugin \
// RUN:   -c %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not test -e %t

__attribute__((overloadable)) int __spirv_GroupIAdd(int, int, int);

// CHECK: friendly-literal.cl:[[@LINE+1]]:{{[0-9]+}}: error: '__spirv_GroupIAdd' needs a constant as operand 2
int f(int operation, int x) { return __spirv_GroupIAdd(2, operation, x); }
