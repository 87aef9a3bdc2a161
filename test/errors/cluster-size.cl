// OpenCL C and SPIR-V both require a constant cluster size.
// RUN: rm -f %t
// RUN: not %clang --target=%if writer %{spirv64%} %else %{spir64 -emit-llvm%} -cl-std=CL2.0 \
// RUN:   -gline-tables-only -fpass-plugin=%plugin -c %s -o %t 2>&1 \
// RUN:   | FileCheck %s
// RUN: not test -e %t

// CHECK-DAG: cluster-size.cl:[[@LINE+1]]:{{[0-9]+}}: error: 'sub_group_clustered_reduce_add' {{.*}}constant
int reduce_cluster(int x, uint size) { return sub_group_clustered_reduce_add(x, size); }

// CHECK-DAG: cluster-size.cl:[[@LINE+1]]:{{[0-9]+}}: error: 'sub_group_clustered_rotate' {{.*}}constant
int rotate_cluster(int x, uint size) { return sub_group_clustered_rotate(x, 1, size); }
