// SPIR-V has no forward reference to a variable, so it cannot encode a cycle among initializers.
// RUN: rm -f %t
// RUN: not %ocl2spv -cl-std=CL2.0 -O0 -DNEXT=head %s -o %t 2>&1 | FileCheck %s
// RUN: not %ocl2spv -cl-std=CL2.0 -O2 -DNEXT=tail %s -o %t 2>&1 | FileCheck %s
// RUN: not %write -gline-tables-only -DNEXT=tail %s -o %t 2>&1 | FileCheck %s
// RUN: not test -e %t
// CHECK: initializer-cycle.cl:{{[0-9]+}}:{{.*}}the initializer of '{{head|tail}}' depends on that variable's own address

struct Node {
  global struct Node *next;
};
extern global struct Node tail;
global struct Node head = {&NEXT};
global struct Node tail = {&head};

kernel void k(global ulong *out) { *out = (ulong)head.next->next++; }
